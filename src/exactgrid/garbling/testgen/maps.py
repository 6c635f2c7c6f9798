"""Maps that are built for the cycles that a pass makes of them."""

from collections import deque
from collections.abc import Callable, Sequence
from math import isqrt

from exactgrid.garbling.rules import block_at, turn
from exactgrid.testgen.generating import RandomSource, into_rows
from exactgrid.testgen.patterns import pattern, tiled

MIXES = ((1, 1, 1), (1, 1, 0), (1, 0, 1), (0, 1, 1), (12, 1, 1), (1, 12, 1), (1, 1, 4))
LONG_CYCLE_MIXES = {  # on a large map these give cycles of thousands of cells, or hundreds of long ones, all unlike
    "mostly-l": (24, 1, 1),
    "mostly-r": (1, 24, 1),
    "l-with-stray-r": (100, 1, 0),
    "r-with-stray-l": (1, 100, 0),
    "l-with-stray-n": (100, 0, 1),
    "r-with-stray-n": (0, 100, 1),
    "l-and-n": (1, 0, 1),
    "r-and-n": (0, 1, 1),
}


def filled(rng: RandomSource, mask: Sequence[str], mix: Sequence[int]) -> list[str]:
    """N for each `.`, and for each `*` a random letter. `mix` weighs L, R and N."""
    cells = "".join(mask)
    letters = rng.rows(1, len(cells), "LRN", mix)[0]
    return into_rows(cells.replace(".", "N").replace("*", "{}").format(*letters), len(mask[0]))


def comb(height: int, width: int) -> list[str]:
    """Blocks that join up as a tree and cover nearly every cell.

    A turn that shares just one cell with a cycle adds its other three to it, so k joined blocks make a cycle of 3k + 1.
    """
    even, odd = ".." + "*." * width, ".*" * width
    return tiled([even, odd, "*" + "." * width, odd, even, ".*" + "." * width], height, width)


def tree(height: int, width: int) -> list[str]:
    """Blocks grown from the first, on the same principle. It covers less than a comb, but no edge cuts a part off."""
    mask, is_moved = ["."] * (height * width), bytearray(b"\1".ljust((height + 1) * (width + 1), b"\0"))
    blocks = deque([(0, 0)])
    while blocks:
        row, column = blocks.popleft()
        cells = block_at(row * (width + 1) + column, width + 1)
        if 0 <= row < height and 0 <= column < width and sum(is_moved[cell] for cell in cells) == 1:
            mask[row * width + column] = "*"
            for cell in cells:
                is_moved[cell] = 1
            blocks += [(row + down, column + across) for down in (-1, 1) for across in (-1, 1)]
    return into_rows("".join(mask), width)


def growing_cycles(rng: RandomSource, height: int, width: int) -> list[str]:
    """Zigzags of 1, 2, 3 and more blocks, packed into bands of two rows, the longest first."""
    bands = ["" for _ in range(max(1, (height + 1) // 3))]
    blocks = max(1, min(width, isqrt(2 * len(bands) * width) - 2))
    for length in range(blocks, 0, -1):
        if roomy := [number for number, band in enumerate(bands) if len(band) + length <= width]:
            bands[roomy[0]] += "*" * length + "."
    mask = []
    for band in bands:
        marks = list(enumerate(band.ljust(width, ".")[:width]))
        mask += ["".join(mark if column % 2 == row else "." for column, mark in marks) for row in range(3)]
    return filled(rng, [*mask, "." * width][:height], (1, 1, 0))


def patchwork(rng: RandomSource, height: int, width: int) -> list[str]:
    """Combs of all sizes, kept apart by lines of N. Stray turns give their cycles other lengths than 3k + 1."""
    mask: list[str] = []
    while len(mask) < height:
        strip = [""] * rng.choice([2, 5, 5, 8, 11])
        while len(strip[0]) < width:
            patch = comb(len(strip), rng.randint(1, width))
            strip = [f"{left}{right}." for left, right in zip(strip, patch)]
        mask += [*(row[:width] for row in strip), "." * width]
    for _ in range(height * width // 300):
        row, column = rng.randrange(height), rng.randrange(width)
        mask[row] = f"{mask[row][:column]}*{mask[row][column + 1 :]}"
    return filled(rng, mask[:height], (1, 1, 0))


def staircase(rng: RandomSource, height: int, width: int) -> list[str]:
    """R carries the first number right, and L carries it down, each time to the next place that is written."""
    corners = [0, *sorted(rng.randrange(width) for _ in range(height - 1)), width - 1]
    return [("N" * left + "R" * (right - left) + "L").ljust(width, "N") for left, right in zip(corners, corners[1:])]


def patterned(rng: RandomSource, height: int, width: int) -> list[str]:
    mask = pattern(rng, height, width)
    if rng.randrange(3):
        letters = str.maketrans("*.", "".join(rng.sample("LRN", 2)))
        return [row.translate(letters) for row in mask]
    return filled(rng, mask, (1, 1, 0))


def regions(rng: RandomSource, height: int, width: int) -> list[str]:
    """Four random maps of different mixes, side by side. Cycles of all lengths run along their borders."""
    above, before = rng.randint(0, height), rng.randint(0, width)
    maps = [rng.rows(height, width, "LRN", mix) for mix in rng.sample([*MIXES, *LONG_CYCLE_MIXES.values()], 4)]
    return [
        maps[2 * (row >= above)][row][:before] + maps[2 * (row >= above) + 1][row][before:] for row in range(height)
    ]


def random_map(mix: Sequence[int]) -> Callable[[RandomSource, int, int], list[str]]:
    return lambda rng, *sides: rng.rows(*sides, "LRN", mix)


def one_odd_letter(rng: RandomSource, height: int, width: int) -> list[str]:
    usual, odd = rng.sample("LRN", 2)
    place = rng.choice([0, width - 1, (height - 1) * width, height * width - 1, rng.randrange(height * width)])
    return into_rows((usual * place + odd).ljust(height * width, usual), width)


MAPS: dict[str, Callable[[RandomSource, int, int], list[str]]] = {
    "random": random_map((1, 1, 1)),
    "skewed": lambda rng, *sides: rng.rows(*sides, "LRN", rng.choice(MIXES)),
    "mostly-n": lambda rng, *sides: rng.rows(*sides, "LRN", (1, 1, rng.choice([8, 30, 60]))),
    **{name: random_map(mix) for name, mix in LONG_CYCLE_MIXES.items()},
    "regions": regions,
    "all-l": lambda _, height, width: ["L" * width] * height,
    "all-r": lambda _, height, width: ["R" * width] * height,
    "all-n": lambda _, height, width: ["N" * width] * height,
    "one-odd-letter": one_odd_letter,
    "tiles": lambda rng, *sides: tiled(rng.rows(rng.randint(1, 4), rng.randint(1, 4), "LRN", (1, 1, 1)), *sides),
    "pattern": patterned,
    "one-cycle": lambda rng, *sides: filled(rng, comb(*sides), rng.choice([(1, 1, 0), (1, 0, 0), (0, 1, 0)])),
    "tree": lambda rng, *sides: filled(rng, tree(*sides), (1, 1, 0)),
    "broken-cycle": lambda rng, *sides: filled(rng, comb(*sides), (127, 127, rng.choice([1, 2, 8]))),
    "growing-cycles": growing_cycles,
    "patchwork": patchwork,
    "four-cycles": lambda rng, *sides: filled(rng, tiled(["*.", ".."], *sides), (1, 1, 0)),
    "staircase": staircase,
}


def cycle_lengths(rows: Sequence[str]) -> list[int]:
    """Of the permutation that one pass over this map makes."""
    width = len(rows[0]) + 1
    numbers = list(range((len(rows) + 1) * width))
    for row, letters in enumerate(rows):
        for cell, letter in enumerate(letters, row * width):
            turn(numbers, cell, letter, width)
    lengths = []
    for cell in range(len(numbers)):
        length = 0
        while numbers[cell] >= 0:
            numbers[cell], cell, length = -1, numbers[cell], length + 1
        if length:
            lengths.append(length)
    return lengths
