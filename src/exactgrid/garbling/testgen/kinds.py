"""Kinds of garbling input, each named for what it breaks."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from exactgrid.core.errors import require
from exactgrid.core.text.reading import MAX_DIGITS
from exactgrid.garbling.problem import MAX_CELLS, MODULUS, Problem, check_size
from exactgrid.garbling.testgen.generator import mixed
from exactgrid.testgen.generating import RandomSource, into_rows

Range = tuple[int, int]


def build(
    rng: RandomSource,
    rows: Range | None = None,
    columns: Range | None = None,
    digits: Range | None = None,
    mix: Sequence[int] = (1, 1, 1),
    moves_of: Callable[[int, int], int] = lambda drawn, _: drawn,
) -> Problem:
    """`mix` weighs L, R and N. `moves_of(drawn, moves in a pass)` turns a random number into n."""
    limits = rng.limits
    height, width = rng.sides(rows or (2, limits.rows), columns or (2, limits.columns), MAX_CELLS)
    check_size(height, width, 0)
    length = require("digits", rng.size("digits", *(digits or (1, limits.digits))), 1, MAX_DIGITS)
    moves = moves_of(rng.randrange(10**length // 10, 10**length), (height - 1) * (width - 1))
    return Problem(rng.rows(height - 1, width - 1, "LRN", mix), rng.sizes.get("moves", moves))


def random(rng: RandomSource) -> Problem:
    """any size, map and n"""
    return build(rng, mix=[rng.randint(1, 4) for _ in "LRN"])


def smallest(rng: RandomSource) -> Problem:
    """a 2 x 2 matrix and under ten moves"""
    return build(rng, (2, 2), (2, 2), (1, 1))


def largest(rng: RandomSource) -> Problem:
    """the most cells and digits"""
    mix = rng.choice([(1, 1, 1), (1, 1, 1), (1, 9, 1), (9, 1, 1)])
    rows, columns, digits = rng.limits.rows, rng.limits.columns, rng.limits.digits
    return build(rng, (rows, rows), (columns, columns), (digits, digits), mix)


def thin(rng: RandomSource) -> Problem:
    """a map of one row or one column"""
    rows, columns = rng.sample([(2, 2), None], 2)
    return build(rng, rows, columns)


def no_moves(rng: RandomSource) -> Problem:
    """n = 0"""
    return build(rng, moves_of=lambda *_: 0)


def few_moves(rng: RandomSource) -> Problem:
    """under three passes"""
    return build(rng, moves_of=lambda _, one_pass: rng.randrange(rng.choice([1, 3]) * one_pass))


def whole_passes(rng: RandomSource) -> Problem:
    """n ends exactly with a pass"""
    return build(rng, moves_of=lambda drawn, one_pass: max(one_pass, drawn - drawn % one_pass))


def nearly_whole_passes(rng: RandomSource) -> Problem:
    """n ends one move before or after a pass"""
    return build(rng, moves_of=lambda drawn, one_pass: max(1, drawn // one_pass - 1) * one_pass + rng.choice([-1, 1]))


def past_64_bits(rng: RandomSource) -> Problem:
    """n, or the number of passes, is just past 2^64 or 2^128"""
    bits = rng.choice([64, 64, 128])
    return build(rng, moves_of=lambda _, one_pass: rng.choice([1, one_pass]) * 2**bits + rng.randrange(one_pass))


def past_32_bits(rng: RandomSource) -> Problem:
    """n fits 64 bits, but not 32"""
    return build(rng, moves_of=lambda *_: 2 ** rng.choice([32, 32, 48, 63]) + rng.randrange(1000))


def round_moves(rng: RandomSource) -> Problem:
    """n is all nines or ends in zeros, for carries and for counts that are 0 modulo 100,000"""
    length = rng.sizes.get("digits") or rng.choice([rng.randint(1, rng.limits.digits), rng.limits.digits])
    return build(rng, moves_of=lambda _, one_pass: rng.choice([10**length - 1, 10 ** (length - 1), one_pass * MODULUS]))


def one_long_cycle(rng: RandomSource) -> Problem:
    """a pass takes every number that it moves round a single cycle"""
    plain = build(rng, (4, rng.limits.rows), (4, rng.limits.columns), mix=(1, 1, 0))
    height, width = plain.rows.height, plain.rows.width
    letters = ["N"] * (height * width)
    moved = {(0, 0)}
    blocks = [(0, 0)]
    for row, column in blocks:  # a turn that shares just one cell with a cycle adds its other three to it
        cells = {(row, column), (row + 1, column), (row, column + 1), (row + 1, column + 1)}
        if 0 <= row < height and 0 <= column < width and len(cells & moved) == 1:
            letters[row * width + column] = chr(plain.rows.cells[row * width + column])
            moved |= cells
            blocks += [(row + down, column + across) for down in (-1, 1) for across in (-1, 1)]
    return Problem(into_rows("".join(letters), width), plain.moves)


def all_n(rng: RandomSource) -> Problem:
    """nothing turns, so every number is a cycle of its own"""
    return build(rng, mix=(0, 0, 1))


def mostly_n(rng: RandomSource) -> Problem:
    """a few turns, for many short cycles of different lengths"""
    return build(rng, mix=(1, 1, rng.choice([8, 60])))


def all_l(rng: RandomSource) -> Problem:
    """every turn is anticlockwise, so that one pass carries a number down a whole column"""
    return build(rng, mix=(1, 0, 0))


def all_r(rng: RandomSource) -> Problem:
    """every turn is clockwise, so that one pass writes a number all along a row"""
    return build(rng, mix=(0, 1, 0))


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
