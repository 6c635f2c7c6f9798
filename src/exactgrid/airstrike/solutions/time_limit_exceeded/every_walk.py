"""Follows each of up to 5^T walks."""

height, width, turns = map(int, input().split())
grid = [input() for _ in range(height)]
leads = [0, *(int(input()) for _ in range(turns - 1)), turns]
counts = [[0] * width for _ in range(height)]
steps = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def walk(turn: int, row: int, column: int, facing: int, missiles: list[tuple[int, int, int]]) -> None:
    if turn > turns:
        counts[row][column] += 1
        return
    lead = leads[turn]
    missiles = [*missiles, (turn + lead, row + lead * steps[facing][0], column + lead * steps[facing][1])]
    for new_facing, (down, across) in [(facing, (0, 0)), *enumerate(steps)]:
        r, c = row + down, column + across
        if 0 <= r < height and 0 <= c < width and grid[r][c] != "*" and (turn, r, c) not in missiles:
            walk(turn + 1, r, c, new_facing, missiles)


for start_row, line in enumerate(grid):
    for start_column, symbol in enumerate(line):
        if symbol.isdigit():
            walk(1, start_row, start_column, int(symbol), [])
for counts_row in counts:
    print(*(count % 1_000_000_007 for count in counts_row))
