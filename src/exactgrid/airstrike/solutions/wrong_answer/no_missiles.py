"""Counts every walk, as if no missile ever hit."""

height, width, turns = map(int, input().split())
grid = [input() for _ in range(height)]
free = [(row, column) for row in range(height) for column in range(width) if grid[row][column] != "*"]
walks = {(row, column): int(grid[row][column] != ".") for row, column in free}
moves = [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)]
for _ in range(turns):
    walks = {(r, c): sum(walks.get((r - dr, c - dc), 0) for dr, dc in moves) % 1_000_000_007 for r, c in free}
for row in range(height):
    print(*(walks.get((row, column), 0) for column in range(width)))
