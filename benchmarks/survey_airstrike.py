"""Search for the airstrike corpus, and rewrite its file: `python -m benchmarks.survey_airstrike`.

It takes some 10^9 counts to find one, so thousands of grids without missiles are walked side by side.
"""

from collections.abc import Iterator

import numpy as np

from benchmarks.bench import HERE
from exactgrid.airstrike.problem import CONTEST, MODULUS

STORE = HERE.parent / "src" / "exactgrid" / "airstrike" / "testgen" / "corpus.txt"
SIDE, GRIDS = 8, 1024
RESIDUES = {
    0: "count-a-multiple-of-the-modulus",
    1: "count-1-past-a-multiple",
    MODULUS - 1: "count-1-short-of-a-multiple",
}
LARGE_FROM = 18  # the turn by which most counts have passed the modulus


def finds() -> Iterator[tuple[int, int, list[str]]]:
    """A residue, the turn in which some count has it, and the rows."""
    lot = np.random.default_rng(1)
    while True:
        free = (lot.random((SIDE, SIDE, GRIDS)) > 0.15).astype(np.uint32)
        row, column = lot.integers(SIDE, size=2)
        free[row, column] = 1
        framed = np.zeros((SIDE + 2, SIDE + 2, GRIDS), np.uint32)
        counts = framed[1:-1, 1:-1]
        counts[row, column] = 1
        for turn in range(1, CONTEST.turns + 1):
            total = reduced(reduced(framed[:-2, 1:-1] + framed[2:, 1:-1] + framed[1:-1, :-2] + framed[1:-1, 2:], 2), 1)
            total = reduced(total + counts, 1) * free
            if turn >= LARGE_FROM and (rare := ((total <= 1) | (total == MODULUS - 1)) & (counts > 1)).any():
                for *cell, grid in np.argwhere(rare):
                    symbols = np.where(free[..., grid], ".", "*")
                    symbols[row, column] = "0"
                    yield int(total[(*cell, grid)]), turn, list(map("".join, symbols))
            counts[...] = total


def reduced(sums: np.ndarray, times: int) -> np.ndarray:
    """Less `times` the modulus, where that leaves them no less than 0."""
    return np.minimum(sums, sums - np.uint32(times * MODULUS))


def main() -> None:
    lines: dict[int, str] = {}
    for residue, turns, rows in finds():
        lines.setdefault(residue, f"{RESIDUES[residue]} {turns} {' '.join(rows)}\n")
        if len(lines) == len(RESIDUES):
            STORE.write_text("".join(lines[residue] for residue in RESIDUES))
            return


if __name__ == "__main__":
    main()
