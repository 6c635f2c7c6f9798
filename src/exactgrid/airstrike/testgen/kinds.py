"""Kinds of airstrike input, each named for what it breaks."""

from __future__ import annotations

from collections.abc import Callable

from exactgrid.airstrike.problem import MAX_CELLS, Problem, check_size
from exactgrid.airstrike.testgen.generator import mixed
from exactgrid.core.errors import require
from exactgrid.testgen.generating import RandomSource
from exactgrid.testgen.patterns import with_cell

Range = tuple[int, int]
TURNS_PAST_64_BITS = 40


def build(
    rng: RandomSource,
    rows: Range | None = None,
    columns: Range | None = None,
    turns: Range | None = None,
    leads: Range | None = None,
    obstacles: int | None = None,
    lead_of: Callable[[int, int, int], int] | None = None,
    at_corner: bool = False,
) -> Problem:
    """A range left out is all that the limits allow. `lead_of(turn, least, most)` replaces the random leads."""
    limits = rng.limits
    height, width = rng.sides(rows or (1, limits.rows), columns or (1, limits.columns), MAX_CELLS)
    turn_count = rng.size("turns", *(turns or (1, limits.turns)))
    check_size(height, width, turn_count)
    least, most = leads or (1, rng.choice([min(max(height, width), limits.lead), rng.randint(1, limits.lead)]))
    least = require("min lead", rng.sizes.get("min_lead", min(least, rng.sizes.get("max_lead", least))), 1)
    most = require("max lead", rng.sizes.get("max_lead", max(least, most)), least)
    percent = rng.choice([0, 5, 15, 30]) if obstacles is None else obstacles
    percent = require("obstacles", rng.sizes.get("obstacles", percent), 0, 100)
    grid = rng.rows(height, width, "*.", [percent, 100 - percent])
    row, column = (rng.choice([0, side - 1]) if at_corner else rng.randrange(side) for side in (height, width))
    grid = with_cell(grid, row, column, rng.choice("0123"))
    lead_of = lead_of or (lambda _, least, most: rng.randint(least, most))
    return Problem(grid, [lead_of(turn, least, most) for turn in range(1, turn_count)])


def random(rng: RandomSource) -> Problem:
    """any size, obstacles and leads"""
    return build(rng)


def smallest(rng: RandomSource) -> Problem:
    """one cell and one turn"""
    return build(rng, (1, 1), (1, 1), (1, 1))


def largest(rng: RandomSource) -> Problem:
    """the most cells and turns"""
    rows, columns, turns = rng.limits.rows, rng.limits.columns, rng.limits.turns
    return build(rng, (rows, rows), (columns, columns), (turns, turns), (1, rng.limits.lead), rng.choice([0, 10]))


def one_turn(rng: RandomSource) -> Problem:
    """no launch, and so no leads to read"""
    return build(rng, turns=(1, 1))


def corridor(rng: RandomSource) -> Problem:
    """one row or one column"""
    is_row, _ = rng.sample([True, False], 2)
    rows, columns = ((1, 1), (2, rng.limits.columns)) if is_row else ((2, rng.limits.rows), (1, 1))
    return build(rng, rows, columns, obstacles=0)


def boxed_in(rng: RandomSource) -> Problem:
    """so many obstacles that the dog can hardly move, and missiles fly over them"""
    return build(rng, obstacles=rng.choice([45, 60, 100]))


def corner(rng: RandomSource) -> Problem:
    """the dog starts in a corner, with targets off the grid"""
    return build(rng, at_corner=True)


def shortest_leads(rng: RandomSource) -> Problem:
    """every lead is 1"""
    return build(rng, leads=(1, 1))


def longest_leads(rng: RandomSource) -> Problem:
    """leads of 11 and 12, with room and time for them to hit"""
    limits, lead = rng.limits, rng.limits.lead
    rows, columns, turns = (lead + 1, limits.rows), (lead + 1, limits.columns), (2 * lead + 2, limits.turns)
    return build(rng, rows, columns, turns, (lead - rng.randrange(2), lead), obstacles=0)


def landing_together(rng: RandomSource) -> Problem:
    """falling leads, so that several missiles land in one turn"""
    rows, turns = (3, rng.limits.rows), (5, rng.limits.turns)
    return build(rng, rows, turns=turns, lead_of=lambda turn, least, most: most - turn % (most - least + 1))


def overtaking(rng: RandomSource) -> Problem:
    """short leads among long ones, so that later missiles land first"""
    return build(rng, turns=(5, rng.limits.turns), lead_of=lambda _, least, most: rng.choice([least, most, most]))


def past_modulus(rng: RandomSource) -> Problem:
    """an open grid and many turns, so that the counts pass the modulus and 64 bits"""
    limits = rng.limits
    return build(rng, (4, limits.rows), (4, limits.columns), (TURNS_PAST_64_BITS, limits.turns), obstacles=0)


def maze(rng: RandomSource) -> Problem:
    """narrow passages, with missiles that fly over the walls"""
    return mixed(rng.overriding(terrain="pattern", pattern="maze"))


def patterned(rng: RandomSource) -> Problem:
    """obstacles in a lattice, rings, clusters or another pattern"""
    return mixed(rng.overriding(terrain="pattern"))


def edge_to_edge(rng: RandomSource) -> Problem:
    """the longest lead just spans the grid, so that it hits only at an edge"""
    side = rng.sizes.get("rows", rng.sizes.get("columns")) or rng.size("side", 2, rng.limits.lead + 1)
    turns = rng.size("turns", 2 * min(side, rng.limits.lead + 1), rng.limits.turns)
    return mixed(rng.overriding(rows=side, columns=side, turns=turns, max_lead=max(1, side - 1), terrain="open"))


def busiest(rng: RandomSource) -> Problem:
    """the most cells and turns, all open, with long leads: the most states for the usual methods"""
    limits = rng.limits
    rng.overriding(rows=limits.rows, columns=limits.columns, turns=limits.turns, max_lead=limits.lead)
    return mixed(rng.overriding(terrain="open", start="middle", leads=rng.choice(["equal", "long"])))
