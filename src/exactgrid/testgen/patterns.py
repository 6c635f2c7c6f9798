"""Grids with structure that chance never makes, and a grid's symmetries.

A pattern is rows of `*` (marked) and `.`. Each problem decides what a mark stands for.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

from exactgrid.testgen.generating import RandomSource, Unfit, into_rows

MAX_TILE = 36  # a larger pattern repeats, which keeps it quick to draw
SYMMETRIES = ("identity", "mirror", "quarter-turn", "diagonal", "half-turn", "mirror", "quarter-turn", "diagonal")
SIDE_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def marked(height: int, width: int, holds: Callable[[int, int], object]) -> list[str]:
    return ["".join(["*" if holds(row, column) else "." for column in range(width)]) for row in range(height)]


def scatter(rng: RandomSource, height: int, width: int) -> list[str]:
    percent = rng.choice([3, 10, 20, 35, 50])
    return rng.rows(height, width, "*.", [percent, 100 - percent])


def lattice(rng: RandomSource, height: int, width: int) -> list[str]:
    down, across = rng.randint(1, 4), rng.randint(2, 5)
    top, left = rng.randrange(down), rng.randrange(across)
    return tiled(marked(down, across, lambda row, column: (row, column) == (top, left)), height, width)


def diagonals(rng: RandomSource, height: int, width: int) -> list[str]:
    """With a period of 2, a chessboard."""
    period, slope, shift = rng.randint(2, 5), rng.choice([1, -1, 2]), rng.randrange(5)
    return tiled(
        marked(period, period, lambda row, column: (slope * row + column + shift) % period == 0), height, width
    )


def tiles(rng: RandomSource, height: int, width: int) -> list[str]:
    return tiled(rng.rows(rng.randint(1, 4), rng.randint(1, 4), "*.", [1, 2]), height, width)


def winding(rng: RandomSource, height: int, width: int) -> list[str]:
    """Walls with a gap at alternate ends."""
    lane, wall = ["." * width] * rng.randint(1, 3), "*" * (width - 1)
    return tiled([*lane, wall + ".", *lane, "." + wall], height, width)


def rings(rng: RandomSource, height: int, width: int) -> list[str]:
    period, first = rng.choice([2, 3, MAX_TILE]), rng.randrange(2)
    return marked(height, width, lambda r, c: min(r, c, height - 1 - r, width - 1 - c) % period == first)


def clusters(rng: RandomSource, height: int, width: int) -> list[str]:
    cells = set()
    for _ in range(rng.randint(2, 4)):
        row, column = rng.randrange(height), rng.randrange(width)
        for _ in range(rng.randint(1, 2 + height * width // 12)):
            cells.add((row, column))
            down, across = rng.choice(SIDE_STEPS)
            row, column = row + down, column + across
    return marked(height, width, lambda *cell: cell in cells)


def mirrored(rng: RandomSource, height: int, width: int) -> list[str]:
    """The same left to right, and top to bottom."""
    half = [row + row[: width // 2][::-1] for row in scatter(rng, (height + 1) // 2, (width + 1) // 2)]
    return half + half[: height // 2][::-1]


def maze(rng: RandomSource, height: int, width: int) -> list[str]:
    """One way from any unmarked cell to any other."""
    dug, trail = {(0, 0)}, [(0, 0)]
    while trail:
        row, column = trail[-1]
        rooms = [(row + 2 * down, column + 2 * across) for down, across in SIDE_STEPS]
        rooms = [(r, c) for r, c in rooms if 0 <= r < height and 0 <= c < width and (r, c) not in dug]
        if rooms:
            r, c = rng.choice(rooms)
            dug |= {(r, c), ((row + r) // 2, (column + c) // 2)}
            trail.append((r, c))
        else:
            trail.pop()
    return marked(height, width, lambda *cell: cell not in dug)


PATTERNS = {
    draw.__name__: draw for draw in (scatter, lattice, diagonals, tiles, winding, rings, clusters, mirrored, maze)
}


def pattern(rng: RandomSource, height: int, width: int) -> list[str]:
    """One of the patterns, upright or on its side."""
    draw = rng.pick_from("pattern", PATTERNS)
    down, across = min(height, MAX_TILE), min(width, MAX_TILE)
    return tiled(draw(rng, down, across) if rng.randrange(2) else transposed(draw(rng, across, down)), height, width)


def tiled(tile: Sequence[str], height: int, width: int) -> list[str]:
    rows = [(row * (width // len(row) + 1))[:width] for row in tile]
    return (rows * (height // len(rows) + 1))[:height]


def with_cell(rows: Sequence[str], row: int, column: int, symbol: str) -> list[str]:
    return [*rows[:row], rows[row][:column] + symbol + rows[row][column + 1 :], *rows[row + 1 :]]


def padded(rng: RandomSource, rows: Sequence[str], height: int, width: int, filler: str) -> list[str]:
    """The rows, somewhere in a grid of this size."""
    if height < len(rows) or width < len(rows[0]):
        raise Unfit
    above, before = rng.randint(0, height - len(rows)), rng.randint(0, width - len(rows[0]))
    lines = [""] * above + list(rows) + [""] * (height - len(rows) - above)
    return [(filler * before + line).ljust(width, filler) for line in lines]


def transposed(rows: Sequence[str]) -> list[str]:
    return list(map("".join, zip(*rows)))


def images(rows: Sequence[str], arrows: str = "") -> list[list[str]]:
    """The grid under each of the SYMMETRIES. `arrows` are the symbols that point down, right, up and left."""
    flip, transpose = (
        str.maketrans(arrows[::2], arrows[::2][::-1]),
        str.maketrans(arrows, arrows[1::-1] + arrows[:1:-1]),
    )
    found = [list(rows)]
    for _ in range(4):
        found.append([row.translate(flip) for row in reversed(found[-1])])
        found.append([row.translate(transpose) for row in transposed(found[-1])])
    return found[:8]


def every_grid(height: int, width: int, symbols: str) -> Iterator[list[str]]:
    return (into_rows("".join(cells), width) for cells in product(symbols, repeat=height * width))


def distinct_images(grids: Iterator[list[str]], arrows: str = "") -> Iterator[list[list[str]]]:
    """The images of each grid that is not itself an image of an earlier one."""
    seen: set[tuple[str, ...]] = set()
    for grid in grids:
        if tuple(grid) not in seen:
            found = images(grid, arrows)
            seen.update(map(tuple, found))
            yield found
