"""Draw the sides, the map and n, each without regard to the others."""

from collections.abc import Iterator

from exactgrid.core.errors import require
from exactgrid.core.text.reading import MAX_DIGITS
from exactgrid.garbling.problem import MAX_CELLS, Problem, check_size
from exactgrid.garbling.testgen.maps import MAPS
from exactgrid.garbling.testgen.move_counts import draw_moves
from exactgrid.testgen.generating import RandomSource
from exactgrid.testgen.patterns import every_grid

ROUND_NUMBERS = (4, 8, 10, 16, 20, 32, 50, 64, 100, 128, 150, 200, 250, 256)
NOTABLE_SIDES = [side + more for side in ROUND_NUMBERS for more in (0, 1)]  # the matrix's side or the map's is round
TINY_MAPS = ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2))


def mixed(rng: RandomSource) -> Problem:
    """sides, map and n drawn independently, each often at an extreme"""
    limits = rng.limits
    height, width = rng.affordable(
        lambda: (
            rng.number("rows", 2, limits.rows, NOTABLE_SIDES),
            rng.number("columns", 2, limits.columns, NOTABLE_SIDES),
        ),
        lambda sides: sides[0] * sides[1] / (limits.rows * limits.columns),
    )
    height, width = rng.fitted(height, width, MAX_CELLS)
    check_size(height, width, 0)
    rows = MAPS[rng.pick("map", ["random", "random", "skewed", *MAPS])](rng, height - 1, width - 1)
    if "moves" in rng.sizes:
        return Problem(rows, rng.sizes["moves"])
    digits = require("digits", rng.sizes.get("digits", limits.digits), 1, MAX_DIGITS)
    return Problem(rows, draw_moves(rng, rows, 10**digits - 1))


def tiny(_: RandomSource) -> Iterator[Problem]:
    """Every map of up to 4 letters, with every n up to three passes and one move. Moves have no symmetry."""
    for height, width in TINY_MAPS:
        for rows in every_grid(height, width, "NLR"):
            yield from (Problem(rows, moves) for moves in range(3 * height * width + 2))
