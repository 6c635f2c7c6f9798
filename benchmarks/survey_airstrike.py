"""Search for what the airstrike corpus lacks, and add it to its file: `python -m benchmarks.survey_airstrike`.

It takes some 10^9 counts to find one, so thousands of grids without missiles are walked side by side.
"""

from collections.abc import Callable

import numpy as np

from benchmarks.bench import HERE
from exactgrid.airstrike.problem import CONTEST, MODULUS

STORE = HERE.parent / "src" / "exactgrid" / "airstrike" / "testgen" / "corpus.txt"
GRIDS = 2048
TURNS = range(18, CONTEST.turns - 5)  # most counts have passed the modulus by then, and some turns can follow

type Counts = np.ndarray  # by row, column and grid, with a frame of obstacles
type Wish = Callable[[Counts, Counts, Counts], np.ndarray]  # takes the free cells, the last counts and these ones


def with_residue(residue: int) -> Wish:
    return lambda _, last, counts: (counts == residue) & (last > 1)


def in_a_dead_end(free: Counts, last: Counts, counts: Counts) -> np.ndarray:
    """Every walk there has one facing, so a program's single states come to 0 too, whatever else they hold."""
    zeros = ((counts == 0) & (last > 1))[1:-1, 1:-1]
    return zeros & (free[:-2, 1:-1] + free[2:, 1:-1] + free[1:-1, :-2] + free[1:-1, 2:] == 1) if zeros.any() else zeros


def in_all(_: Counts, last: Counts, counts: Counts) -> np.ndarray:
    return counts.sum((0, 1), np.uint64) % MODULUS == 0


WISHES = {  # with the side of the grid, and its share of obstacles
    "count-a-multiple-of-the-modulus": (with_residue(0), 8, 0.15),
    "count-1-past-a-multiple": (with_residue(1), 8, 0.15),
    "count-1-short-of-a-multiple": (with_residue(MODULUS - 1), 8, 0.15),
    "dead-end-count-a-multiple": (in_a_dead_end, 8, 0.27),
    "all-counts-add-up-to-a-multiple": (in_all, 6, 0.2),
}


def find(wish: Wish, side: int, obstacles: float) -> tuple[int, list[str]]:
    """The turn in which the wish comes true, and the rows."""
    lot = np.random.default_rng(1)
    while True:
        free, counts = np.zeros((2, side + 2, side + 2, GRIDS), np.uint32)
        free[1:-1, 1:-1] = lot.random((side, side, GRIDS), np.float32) > obstacles
        row, column = lot.integers(2, side, size=2)
        free[row - 1 : row + 2, column] = counts[row, column] = 1  # so that the dog starts in no dead end
        last = counts.copy()
        for turn in range(1, TURNS.stop):
            last, counts = counts, last
            total = reduced(reduced(last[:-2, 1:-1] + last[2:, 1:-1] + last[1:-1, :-2] + last[1:-1, 2:], 2), 1)
            counts[1:-1, 1:-1] = reduced(total + last[1:-1, 1:-1], 1) * free[1:-1, 1:-1]
            if turn in TURNS and (found := wish(free, last, counts)).any():
                symbols = np.where(free[..., np.argwhere(found)[0, -1]], ".", "*")
                symbols[row, column] = "0"
                return turn, list(map("".join, symbols[1:-1, 1:-1]))


def reduced(sums: np.ndarray, times: int) -> np.ndarray:
    """Less `times` the modulus, where that leaves them no less than 0."""
    return np.minimum(sums, sums - np.uint32(times * MODULUS))


def main() -> None:
    lines = {line.split()[0]: line for line in STORE.read_text().splitlines()}
    for name in [name for name in WISHES if name not in lines]:
        turns, rows = find(*WISHES[name])
        lines[name] = f"{name} {turns} {' '.join(rows)}"
        STORE.write_text("".join(f"{line}\n" for line in lines.values()))


if __name__ == "__main__":
    main()
