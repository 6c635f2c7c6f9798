"""Merges the walks that agree in cell, facing and missiles in flight. Leads up to A give a cell some 5^A states."""

from collections import defaultdict

height, width, turns = map(int, input().split())
grid = [input() for _ in range(height)]
leads = [int(input()) for _ in range(turns - 1)]
steps = [(1, 0), (0, 1), (-1, 0), (0, -1)]
free = {(r, c): symbol for r, line in enumerate(grid) for c, symbol in enumerate(line) if symbol != "*"}

State = tuple[tuple[int, int], int, frozenset[tuple[int, tuple[int, int]]]]  # a missile is a landing turn and a cell
states: dict[State, int] = {(cell, int(symbol), frozenset()): 1 for cell, symbol in free.items() if symbol != "."}
for turn, lead in enumerate([*leads, 0], 1):
    after: dict[State, int] = defaultdict(int)
    for ((row, column), facing, missiles), count in states.items():
        target = row + lead * steps[facing][0], column + lead * steps[facing][1]
        flying = [missile for missile in missiles if missile[0] > turn]
        launched = [(turn + lead, target)] if lead and target in free else []
        later = frozenset(flying + launched)
        for new_facing, (down, across) in [(facing, (0, 0)), *enumerate(steps)]:
            cell = row + down, column + across
            if cell in free and (turn, cell) not in missiles:
                after[cell, new_facing, later] += count
    states = after

counts = [[0] * width for _ in range(height)]
for ((row, column), _facing, _missiles), count in states.items():
    counts[row][column] += count
for counts_row in counts:
    print(*(count % 1_000_000_007 for count in counts_row))
