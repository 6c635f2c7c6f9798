"""Kinds of airstrike input: presets of the generator, each named for what it breaks."""

from exactgrid.airstrike.problem import Problem
from exactgrid.airstrike.testgen.generator import CORNERS, mixed
from exactgrid.testgen.generating import RandomSource

TURNS_PAST_64_BITS = 40


def random(rng: RandomSource) -> Problem:
    """any size, obstacles and leads"""
    limits = rng.limits
    rng.overriding(rows=(1, limits.rows), columns=(1, limits.columns), turns=(1, limits.turns))
    rng.overriding(max_lead=rng.choice([limits.lead, rng.randint(1, limits.lead)]), leads="any")
    return mixed(rng.overriding(obstacles=rng.choice([0, 5, 15, 30]), start="anywhere"))


def smallest(rng: RandomSource) -> Problem:
    """one cell and one turn"""
    return random(rng.overriding(rows=1, columns=1, turns=1))


def largest(rng: RandomSource) -> Problem:
    """the most cells and turns"""
    limits = rng.limits
    rng.overriding(rows=limits.rows, columns=limits.columns, turns=limits.turns, max_lead=limits.lead)
    return random(rng.overriding(obstacles=rng.choice([0, 10])))


def one_turn(rng: RandomSource) -> Problem:
    """no launch, and so no leads to read"""
    return random(rng.overriding(turns=1))


def corridor(rng: RandomSource) -> Problem:
    """one row or one column"""
    across, along = rng.sample(["rows", "columns"], 2)
    sides = {across: (1, 1), along: (2, rng.limits.sizes()[along])}
    return random(rng.overriding(**sides, obstacles=0))


def boxed_in(rng: RandomSource) -> Problem:
    """so many obstacles that the dog can hardly move, and missiles fly over them"""
    return random(rng.overriding(obstacles=rng.choice([45, 60, 100])))


def corner(rng: RandomSource) -> Problem:
    """the dog starts in a corner, with targets off the grid"""
    return random(rng.overriding(start=rng.choice(CORNERS)))


def shortest_leads(rng: RandomSource) -> Problem:
    """every lead is 1"""
    return random(rng.overriding(max_lead=1))


def longest_leads(rng: RandomSource) -> Problem:
    """leads of 11 and 12, with room and time for them to hit"""
    limits, lead = rng.limits, rng.limits.lead
    rng.overriding(rows=(lead + 1, limits.rows), columns=(lead + 1, limits.columns), turns=(2 * lead + 2, limits.turns))
    return random(rng.overriding(min_lead=lead - rng.randrange(2), max_lead=lead, obstacles=0))


def landing_together(rng: RandomSource) -> Problem:
    """falling leads, so that several missiles land in one turn"""
    return random(rng.overriding(rows=(3, rng.limits.rows), turns=(5, rng.limits.turns), leads="falling"))


def overtaking(rng: RandomSource) -> Problem:
    """short leads among long ones, so that later missiles land first"""
    return random(rng.overriding(turns=(5, rng.limits.turns), leads="extreme"))


def past_modulus(rng: RandomSource) -> Problem:
    """an open grid and many turns, so that the counts pass the modulus and 64 bits"""
    limits = rng.limits
    rng.overriding(rows=(4, limits.rows), columns=(4, limits.columns), turns=(TURNS_PAST_64_BITS, limits.turns))
    return random(rng.overriding(obstacles=0))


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
