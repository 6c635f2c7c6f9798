"""Kinds of airstrike input, each named for what it breaks."""

from __future__ import annotations

from collections.abc import Callable

from exactgrid.airstrike.problem import MAX_CELLS, Problem, check_size
from exactgrid.airstrike.testgen.generator import mixed
from exactgrid.core.errors import require
from exactgrid.testgen.generating import Dice
from exactgrid.testgen.patterns import with_cell

Range = tuple[int, int]
TURNS_PAST_64_BITS = 40


def build(
    dice: Dice,
    rows: Range | None = None,
    columns: Range | None = None,
    turns: Range | None = None,
    leads: Range | None = None,
    obstacles: int | None = None,
    lead_of: Callable[[int, int, int], int] | None = None,
    at_corner: bool = False,
) -> Problem:
    """A range left out is all that the limits allow. `lead_of(turn, least, most)` replaces the random leads."""
    limits = dice.limits
    height, width = dice.sides(rows or (1, limits.rows), columns or (1, limits.columns), MAX_CELLS)
    turn_count = dice.size("turns", *(turns or (1, limits.turns)))
    check_size(height, width, turn_count)
    least, most = leads or (1, dice.choice([min(max(height, width), limits.lead), dice.randint(1, limits.lead)]))
    least = require("min lead", dice.sizes.get("min_lead", min(least, dice.sizes.get("max_lead", least))), 1)
    most = require("max lead", dice.sizes.get("max_lead", max(least, most)), least)
    percent = dice.choice([0, 5, 15, 30]) if obstacles is None else obstacles
    percent = require("obstacles", dice.sizes.get("obstacles", percent), 0, 100)
    grid = dice.rows(height, width, "*.", [percent, 100 - percent])
    row, column = (dice.choice([0, side - 1]) if at_corner else dice.randrange(side) for side in (height, width))
    grid = with_cell(grid, row, column, dice.choice("0123"))
    lead_of = lead_of or (lambda _, least, most: dice.randint(least, most))
    return Problem(grid, [lead_of(turn, least, most) for turn in range(1, turn_count)])


def random(dice: Dice) -> Problem:
    """any size, obstacles and leads"""
    return build(dice)


def smallest(dice: Dice) -> Problem:
    """one cell and one turn"""
    return build(dice, (1, 1), (1, 1), (1, 1))


def largest(dice: Dice) -> Problem:
    """the most cells and turns"""
    rows, columns, turns = dice.limits.rows, dice.limits.columns, dice.limits.turns
    return build(dice, (rows, rows), (columns, columns), (turns, turns), (1, dice.limits.lead), dice.choice([0, 10]))


def one_turn(dice: Dice) -> Problem:
    """no launch, and so no leads to read"""
    return build(dice, turns=(1, 1))


def corridor(dice: Dice) -> Problem:
    """one row or one column"""
    is_row, _ = dice.sample([True, False], 2)
    rows, columns = ((1, 1), (2, dice.limits.columns)) if is_row else ((2, dice.limits.rows), (1, 1))
    return build(dice, rows, columns, obstacles=0)


def boxed_in(dice: Dice) -> Problem:
    """so many obstacles that the dog can hardly move, and missiles fly over them"""
    return build(dice, obstacles=dice.choice([45, 60, 100]))


def corner(dice: Dice) -> Problem:
    """the dog starts in a corner, with targets off the grid"""
    return build(dice, at_corner=True)


def shortest_leads(dice: Dice) -> Problem:
    """every lead is 1"""
    return build(dice, leads=(1, 1))


def longest_leads(dice: Dice) -> Problem:
    """leads of 11 and 12, with room and time for them to hit"""
    limits, lead = dice.limits, dice.limits.lead
    rows, columns, turns = (lead + 1, limits.rows), (lead + 1, limits.columns), (2 * lead + 2, limits.turns)
    return build(dice, rows, columns, turns, (lead - dice.randrange(2), lead), obstacles=0)


def landing_together(dice: Dice) -> Problem:
    """falling leads, so that several missiles land in one turn"""
    rows, turns = (3, dice.limits.rows), (5, dice.limits.turns)
    return build(dice, rows, turns=turns, lead_of=lambda turn, least, most: most - turn % (most - least + 1))


def overtaking(dice: Dice) -> Problem:
    """short leads among long ones, so that later missiles land first"""
    return build(dice, turns=(5, dice.limits.turns), lead_of=lambda _, least, most: dice.choice([least, most, most]))


def past_modulus(dice: Dice) -> Problem:
    """an open grid and many turns, so that the counts pass the modulus and 64 bits"""
    limits = dice.limits
    return build(dice, (4, limits.rows), (4, limits.columns), (TURNS_PAST_64_BITS, limits.turns), obstacles=0)


def maze(dice: Dice) -> Problem:
    """narrow passages, with missiles that fly over the walls"""
    return mixed(dice.asking(terrain="pattern", pattern="maze"))


def patterned(dice: Dice) -> Problem:
    """obstacles in a lattice, rings, clusters or another pattern"""
    return mixed(dice.asking(terrain="pattern"))


def edge_to_edge(dice: Dice) -> Problem:
    """the longest lead just spans the grid, so that it hits only at an edge"""
    side = dice.sizes.get("rows", dice.sizes.get("columns")) or dice.size("side", 2, dice.limits.lead + 1)
    turns = dice.size("turns", 2 * min(side, dice.limits.lead + 1), dice.limits.turns)
    return mixed(dice.asking(rows=side, columns=side, turns=turns, max_lead=max(1, side - 1), terrain="open"))


def busiest(dice: Dice) -> Problem:
    """the most cells and turns, all open, with long leads: the most states for the usual methods"""
    limits = dice.limits
    dice.asking(rows=limits.rows, columns=limits.columns, turns=limits.turns, max_lead=limits.lead)
    return mixed(dice.asking(terrain="open", start="middle", leads=dice.choice(["equal", "long"])))
