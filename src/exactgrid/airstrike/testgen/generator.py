"""Draw the sizes, the terrain, the dog and the leads, each without regard to the others."""

from collections.abc import Callable, Iterator
from itertools import product

from exactgrid.airstrike.problem import MAX_CELLS, Problem, check_size
from exactgrid.core.errors import require
from exactgrid.testgen.generating import RandomSource
from exactgrid.testgen.patterns import SIDE_STEPS, distinct_images, every_grid, pattern, with_cell

FACINGS = {"down": 0, "right": 1, "up": 2, "left": 3}
CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
STARTS = (*CORNERS, "edge", "middle", "a-lead-from-the-edge", "anywhere")
OVERFLOW_TURNS = (13, 14, 15, 16, 28, 29, 30, 31, 32, 33)  # counts pass the modulus, 32 bits and 64 bits about here
TINY_SHAPES = ((1, 1), (1, 2), (1, 3), (2, 2), (1, 4))
TINY_TURNS, TINY_LEAD = 4, 2


def mixed(rng: RandomSource) -> Problem:
    """sizes, terrain, dog and leads drawn independently, each often at an extreme"""
    limits = rng.limits
    most_work = work((limits.rows, limits.columns, limits.turns, limits.lead))
    height, width, turns, longest = rng.affordable(lambda: draw_sizes(rng), lambda sizes: work(sizes) / most_work)
    height, width = rng.fitted(height, width, MAX_CELLS)
    check_size(height, width, turns)
    shortest = rng.sizes.get("min_lead", 1)
    shortest = require("min lead", shortest if "min_lead" in rng.asked else max(1, min(shortest, longest)), 1)
    longest = require("max lead", longest if "max_lead" in rng.asked else max(shortest, longest), shortest)
    leads = draw_leads(rng, turns, shortest, longest)
    return Problem(with_dog(rng, draw_terrain(rng, height, width), leads[0] if leads else 1), leads)


def work(sizes: tuple[int, int, int, int]) -> int:
    """The steps of the usual dynamic programme."""
    height, width, turns, lead = sizes
    return height * width * (turns + 2) * (lead + 2) ** 2


def draw_sizes(rng: RandomSource) -> tuple[int, int, int, int]:
    """A missile can hit only if a side and the turns both pass its lead. They are often near it, and seldom below."""
    limits = rng.limits
    lead = rng.number("max_lead", 1, limits.lead, (2, 3, 4))
    near_lead = (lead, lead + 1, lead + 1, lead + 2, 2 * lead + 1)
    height, width = rng.number("rows", 1, limits.rows, near_lead), rng.number("columns", 1, limits.columns, near_lead)
    turns = rng.number("turns", 1, limits.turns, near_lead + OVERFLOW_TURNS)
    if lead >= min(max(height, width), turns) and "max_lead" not in rng.sizes and rng.randrange(4):
        lead = rng.number("max_lead", 1, max(1, min(max(height, width), turns) - 1))
        rng.drawn["max_lead"] = "shortened"
    return height, width, turns, lead


def draw_terrain(rng: RandomSource, height: int, width: int) -> list[str]:
    terrain = rng.pick("terrain", ["open", "open", "one-obstacle", "sparse", "sparse", "pattern", "pattern", "dense"])
    if terrain == "pattern" and "obstacles" not in rng.sizes:
        return pattern(rng, height, width)
    if terrain == "one-obstacle" and "obstacles" not in rng.sizes:
        return with_cell(["." * width] * height, rng.randrange(height), rng.randrange(width), "*")
    percent = {"sparse": rng.randint(4, 20), "dense": rng.choice([30, 40, 50, 100])}.get(terrain, 0)
    percent = require("obstacles", rng.sizes.get("obstacles", percent), 0, 100)
    return rng.rows(height, width, "*.", [percent, 100 - percent])


def with_dog(rng: RandomSource, rows: list[str], first_lead: int) -> list[str]:
    bottom, right = len(rows) - 1, len(rows[0]) - 1
    facing, start = rng.pick_from("facing", FACINGS), rng.pick("start", STARTS)
    row, column = rng.randint(0, bottom), rng.randint(0, right)
    if start == "middle":
        row, column = bottom // 2, right // 2
    elif start == "edge":
        row, column = rng.choice([(0, column), (bottom, column), (row, 0), (row, right)])
    elif start == "a-lead-from-the-edge":
        down, across = SIDE_STEPS[facing]
        row = {1: max(0, bottom - first_lead), -1: min(bottom, first_lead)}.get(down, row)
        column = {1: max(0, right - first_lead), -1: min(right, first_lead)}.get(across, column)
    elif start != "anywhere":
        row, column = bottom * start.startswith("bottom"), right * start.endswith("right")
    return with_cell(rows, row, column, str(facing))


def draw_leads(rng: RandomSource, turns: int, shortest: int, longest: int) -> list[int]:
    choices, shift = longest - shortest + 1, rng.randrange(longest)
    burst = rng.randint(longest // 2 + 2, longest + 2)
    chosen_turn = rng.choice([1, turns - 1, rng.randint(1, turns), turns - longest])
    orders: dict[str, Callable[[int], int]] = {
        "any": lambda _: shortest + int(rng.random() * choices),
        "long": lambda _: longest - int(rng.random() * (choices + 2) / 3),
        "extreme": lambda _: longest if rng.random() < 0.6 else shortest,
        "equal": lambda _: longest,
        "falling": lambda turn: longest - (turn + shift) % choices,  # they land together
        "falling-by-2": lambda turn: longest - 2 * (turn + shift) % choices,  # they land in reverse order
        "rising": lambda turn: shortest + (turn + shift) % choices,
        "alternating": lambda turn: longest if (turn + shift) % 2 else shortest + shift % choices,
        "bursts": lambda turn: longest if (turn + shift) % burst else rng.randint(shortest, longest),
        "one-long": lambda turn: longest if turn == chosen_turn else shortest,
        "one-short": lambda turn: shortest + shift % choices if turn == chosen_turn else longest,
        "landing-last": lambda turn: turns - turn,
        "landing-too-late": lambda turn: turns - turn + 1,
    }
    lead_of = orders[rng.pick("leads", ["any", "any", "any", *orders])]
    return [max(shortest, min(lead_of(turn), longest)) for turn in range(1, turns)]


def tiny(rng: RandomSource) -> Iterator[Problem]:
    """Every grid of up to 4 cells, with up to 4 turns and leads of 1 and 2."""
    limits = rng.limits
    grids = (rows for shape in TINY_SHAPES for rows in every_grid(*shape, ".*0") if "".join(rows).count("0") == 1)
    faced = ([row.replace("0", facing) for row in rows] for rows in grids for facing in "0123")
    for images in distinct_images(faced, "0123"):
        if fitting := [rows for rows in images if len(rows) <= limits.rows and len(rows[0]) <= limits.columns]:
            for launches in range(TINY_TURNS):
                for leads in product(range(1, TINY_LEAD + 1), repeat=launches):
                    yield Problem(rng.choice(fitting), leads)
