"""Makes each of up to 10^100 moves."""

height, width, moves = map(int, input().split())
letters = "".join(input() for _ in range(height - 1))
matrix = list(range(height * width))
counts = [0] * len(matrix)
for move in range(moves):
    row, column = divmod(move % len(letters), width - 1)
    corner = row * width + column
    counts[matrix[corner]] += 1
    block = [corner, corner + 1, corner + width + 1, corner + width]
    numbers = [matrix[cell] for cell in block]
    shift = "NR.L".index(letters[move % len(letters)])
    for place, cell in enumerate(block):
        matrix[cell] = numbers[place - shift]
print("\n".join(str(count % 100_000) for count in counts))
