"""Plays one pass, and then takes each number round its cycle by itself: up to (r * c)^2 steps."""

height, width, moves = map(int, input().split())
letters = "".join(input() for _ in range(height - 1))
passes, last_moves = divmod(moves, len(letters))
matrix = list(range(height * width))
writes, extra = [0] * len(matrix), [0] * len(matrix)
for move, letter in enumerate(letters):
    corner = move + move // (width - 1)
    writes[matrix[corner]] += 1
    extra[matrix[corner]] += move < last_moves
    block = [corner, corner + 1, corner + width + 1, corner + width]
    numbers = [matrix[cell] for cell in block]
    for place, cell in enumerate(block):
        matrix[cell] = numbers[place - "NR.L".index(letter)]
goes_to = sorted(range(len(matrix)), key=matrix.__getitem__)

for number in range(len(matrix)):
    cycle = [number]
    while goes_to[cycle[-1]] != number:
        cycle.append(goes_to[cycle[-1]])
    laps, rest = divmod(passes, len(cycle))
    written = [writes[cell] for cell in cycle]
    print((laps * sum(written) + sum(written[:rest]) + extra[cycle[rest]]) % 100_000)
