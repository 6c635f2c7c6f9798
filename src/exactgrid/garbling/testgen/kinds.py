"""Kinds of garbling input: presets of the generator, each named for what it breaks."""

from exactgrid.garbling.problem import Problem
from exactgrid.garbling.testgen.generator import mixed
from exactgrid.testgen.generating import RandomSource


def random(rng: RandomSource) -> Problem:
    """any size, map and n"""
    limits = rng.limits
    rng.overriding(rows=(2, limits.rows), columns=(2, limits.columns), digits=(1, limits.digits))
    return mixed(rng.overriding(map="random", unit="moves", count="full-length", extra_moves="any"))


def smallest(rng: RandomSource) -> Problem:
    """a 2 x 2 matrix and under ten moves"""
    return random(rng.overriding(rows=2, columns=2, digits=1))


def largest(rng: RandomSource) -> Problem:
    """the most cells and digits"""
    return random(rng.overriding(rows=rng.limits.rows, columns=rng.limits.columns, digits=rng.limits.digits))


def thin(rng: RandomSource) -> Problem:
    """a map of one row or one column"""
    return random(rng.overriding(**{rng.choice(["rows", "columns"]): 2}))


def no_moves(rng: RandomSource) -> Problem:
    """n = 0"""
    return random(rng.overriding(moves=0))


def few_moves(rng: RandomSource) -> Problem:
    """under two passes"""
    passes = "0" if "digits" in rng.asked else rng.choice("01")
    return random(rng.overriding(digits=rng.limits.digits, unit="passes", count=passes))


def whole_passes(rng: RandomSource) -> Problem:
    """n ends exactly with a pass"""
    return in_passes(rng, "0")


def nearly_whole_passes(rng: RandomSource) -> Problem:
    """n ends one move before or after a pass"""
    return in_passes(rng, rng.choice(["1", "all-but-1"]))


def in_passes(rng: RandomSource, extra_moves: str) -> Problem:
    limits = rng.limits
    fewest_digits = min(limits.digits, len(str(limits.rows * limits.columns)) + 1)
    return random(rng.overriding(digits=(fewest_digits, limits.digits), unit="passes", extra_moves=extra_moves))


def past_64_bits(rng: RandomSource) -> Problem:
    """n, or the number of passes, is just past 2^64 or 2^128"""
    rng.overriding(unit=rng.choice(["moves", "passes"]), exponent=rng.choice([64, 64, 128]))
    return random(rng.overriding(digits=rng.limits.digits, count="past-power-of-2"))


def past_32_bits(rng: RandomSource) -> Problem:
    """n fits 64 bits, but not 32"""
    return past_64_bits(rng.overriding(unit="moves", exponent=rng.choice([32, 32, 48, 63])))


def round_moves(rng: RandomSource) -> Problem:
    """n is all nines or ends in zeros, for carries and for counts that are 0 modulo 100,000"""
    digits, count = rng.size("digits", 1, rng.limits.digits), rng.choice(["nines", "power-of-10"])
    return random(rng.overriding(digits=digits, count=count, exponent=digits - (count != "nines")))


def one_long_cycle(rng: RandomSource) -> Problem:
    """a pass takes every number that it moves round a single cycle"""
    return random(rng.overriding(rows=(4, rng.limits.rows), columns=(4, rng.limits.columns), map="tree"))


def all_n(rng: RandomSource) -> Problem:
    """nothing turns, so every number is a cycle of its own"""
    return random(rng.overriding(map="all-n"))


def mostly_n(rng: RandomSource) -> Problem:
    """a few turns, for many short cycles of different lengths"""
    return random(rng.overriding(map="mostly-n"))


def all_l(rng: RandomSource) -> Problem:
    """every turn is anticlockwise, so that one pass carries a number down a whole column"""
    return random(rng.overriding(map="all-l"))


def all_r(rng: RandomSource) -> Problem:
    """every turn is clockwise, so that one pass writes a number all along a row"""
    return random(rng.overriding(map="all-r"))


def longest_cycle(rng: RandomSource) -> Problem:
    """nearly every number is on one cycle, and n ends near the start, the middle or the end of a lap"""
    return mixed(rng.overriding(map="one-cycle", unit="laps"))


def many_cycle_lengths(rng: RandomSource) -> Problem:
    """cycles of 4, 7, 10 and so on, so that their common period is vast"""
    return mixed(rng.overriding(map="growing-cycles"))


def staircase(rng: RandomSource) -> Problem:
    """one number is carried from corner to corner, and written as often as a pass can write it"""
    return mixed(rng.overriding(map="staircase"))


def patterned(rng: RandomSource) -> Problem:
    """letters in a lattice, a maze, rings or another pattern"""
    return mixed(rng.overriding(map="pattern"))


def limb_runs(rng: RandomSource) -> Problem:
    """n, or the number of passes or laps, has runs of lowest and highest digits, in decimal or binary"""
    return mixed(rng.overriding(count=rng.choice(["decimal-runs", "binary-runs"])))


def near_modulus(rng: RandomSource) -> Problem:
    """the counts on the longest cycle are at or just under a multiple of 100,000"""
    count, rest = rng.choice([("modulus-multiple", "0"), ("modulus-multiple-less-1", "all-but-1")])
    return mixed(rng.overriding(unit="laps", count=count, extra_passes=rest))
