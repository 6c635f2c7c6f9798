"""Counts the visits to each cell, as if the numbers never moved."""

height, width, moves = map(int, input().split())
passes, rest = divmod(moves, (height - 1) * (width - 1))
for row in range(height):
    for column in range(width):
        is_on_map = row < height - 1 and column < width - 1
        print((passes + (row * (width - 1) + column < rest)) % 100_000 if is_on_map else 0)
