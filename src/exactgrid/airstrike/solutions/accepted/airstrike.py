"""Airstrike: count the walks turn by turn, remembering only the missiles that can still hit.

A missile hits only a dog that keeps its facing and stays exactly once during the flight. So the missiles that matter
are "waiting" for that stay, or "armed" by it. A stay arms the waiting ones and escapes the armed ones, and a change
of facing escapes them all. Walks that agree in facing and in those two sets share a table of counts, one for each cell.

A table is one big integer with a lane of bits for each cell, so a step of all its walks is a shift and a mask.
With leads up to A there are O(A^2) tables, which makes O(T * A^2) operations on integers of O(N * M * T) bits.
"""

import sys
from collections import defaultdict

MODULUS = 1_000_000_007


def count_walks(grid: list[str], leads: list[int]) -> list[list[int]]:
    height, width = len(grid), len(grid[0]) + 1
    cells = "".join(row + "*" for row in grid)  # the extra obstacle keeps a step from wrapping into the next row
    lane: int = (5 ** (len(leads) + 1)).bit_length()  # five choices a turn, so no count outgrows its lane
    full_lane = (1 << lane) - 1
    free = sum(full_lane << lane * cell for cell, symbol in enumerate(cells) if symbol != "*")

    def step(table: int, facing: int) -> int:
        shift = lane * [width, 1, -width, -1][facing]
        return (table << shift if shift > 0 else table >> -shift) & free

    # A key is (facing, waiting, armed). Bit k of either set stands for a missile that lands k turns from now.
    tables = {(int(symbol), 0, 0): 1 << lane * cell for cell, symbol in enumerate(cells) if symbol.isdigit()}
    for lead in [*leads, 0]:  # the last turn has no launch
        launched = 1 << lead if 0 < lead < max(height, width) else 0
        after: dict[tuple[int, int, int], int] = defaultdict(int)
        by_facing = [0, 0, 0, 0]
        for (facing, waiting, armed), table in tables.items():
            waiting |= launched
            by_facing[facing] += table
            if not waiting & 1:  # stay; of the missiles that this arms, only the first to land matters
                after[facing, 0, (waiting & -waiting) >> 1] += table
            if not armed & 1:  # step ahead
                after[facing, waiting >> 1, armed >> 1] += step(table, facing)
        for facing in range(4):  # step another way
            after[facing, 0, 0] += step(sum(by_facing) - by_facing[facing], facing)
        tables = after

    total = sum(tables.values())
    counts = [(total >> lane * cell & full_lane) % MODULUS for cell in range(len(cells))]
    return [counts[start : start + width - 1] for start in range(0, len(cells), width)]


if __name__ == "__main__":
    rows, _columns, _turns, *tokens = sys.stdin.read().split()
    answer = count_walks(tokens[: int(rows)], [int(lead) for lead in tokens[int(rows) :]])
    sys.stdout.write("".join(" ".join(map(str, line)) + "\n" for line in answer))
