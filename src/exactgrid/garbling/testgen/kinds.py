"""Kinds of garbling input, each named for what it breaks."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from exactgrid.core.errors import require
from exactgrid.core.text.reading import MAX_DIGITS
from exactgrid.garbling.problem import MAX_CELLS, MODULUS, Problem, check_size
from exactgrid.garbling.testgen.generator import mixed
from exactgrid.testgen.generating import Dice, into_rows

Range = tuple[int, int]


def build(
    dice: Dice,
    rows: Range | None = None,
    columns: Range | None = None,
    digits: Range | None = None,
    mix: Sequence[int] = (1, 1, 1),
    moves_of: Callable[[int, int], int] = lambda drawn, _: drawn,
) -> Problem:
    """`mix` weighs L, R and N. `moves_of(drawn, moves in a pass)` turns a random number into n."""
    limits = dice.limits
    height, width = dice.sides(rows or (2, limits.rows), columns or (2, limits.columns), MAX_CELLS)
    check_size(height, width, 0)
    length = require("digits", dice.size("digits", *(digits or (1, limits.digits))), 1, MAX_DIGITS)
    moves = moves_of(dice.randrange(10**length // 10, 10**length), (height - 1) * (width - 1))
    return Problem(dice.rows(height - 1, width - 1, "LRN", mix), dice.sizes.get("moves", moves))


def random(dice: Dice) -> Problem:
    """any size, map and n"""
    return build(dice, mix=[dice.randint(1, 4) for _ in "LRN"])


def smallest(dice: Dice) -> Problem:
    """a 2 x 2 matrix and under ten moves"""
    return build(dice, (2, 2), (2, 2), (1, 1))


def largest(dice: Dice) -> Problem:
    """the most cells and digits"""
    mix = dice.choice([(1, 1, 1), (1, 1, 1), (1, 9, 1), (9, 1, 1)])
    rows, columns, digits = dice.limits.rows, dice.limits.columns, dice.limits.digits
    return build(dice, (rows, rows), (columns, columns), (digits, digits), mix)


def thin(dice: Dice) -> Problem:
    """a map of one row or one column"""
    rows, columns = dice.sample([(2, 2), None], 2)
    return build(dice, rows, columns)


def no_moves(dice: Dice) -> Problem:
    """n = 0"""
    return build(dice, moves_of=lambda *_: 0)


def few_moves(dice: Dice) -> Problem:
    """under three passes"""
    return build(dice, moves_of=lambda _, one_pass: dice.randrange(dice.choice([1, 3]) * one_pass))


def whole_passes(dice: Dice) -> Problem:
    """n ends exactly with a pass"""
    return build(dice, moves_of=lambda drawn, one_pass: max(one_pass, drawn - drawn % one_pass))


def nearly_whole_passes(dice: Dice) -> Problem:
    """n ends one move before or after a pass"""
    return build(dice, moves_of=lambda drawn, one_pass: max(1, drawn // one_pass - 1) * one_pass + dice.choice([-1, 1]))


def past_64_bits(dice: Dice) -> Problem:
    """n, or the number of passes, is just past 2^64 or 2^128"""
    bits = dice.choice([64, 64, 128])
    return build(dice, moves_of=lambda _, one_pass: dice.choice([1, one_pass]) * 2**bits + dice.randrange(one_pass))


def past_32_bits(dice: Dice) -> Problem:
    """n fits 64 bits, but not 32"""
    return build(dice, moves_of=lambda *_: 2 ** dice.choice([32, 32, 48, 63]) + dice.randrange(1000))


def round_moves(dice: Dice) -> Problem:
    """n is all nines or ends in zeros, for carries and for counts that are 0 modulo 100,000"""
    length = dice.sizes.get("digits") or dice.choice([dice.randint(1, dice.limits.digits), dice.limits.digits])
    return build(
        dice, moves_of=lambda _, one_pass: dice.choice([10**length - 1, 10 ** (length - 1), one_pass * MODULUS])
    )


def one_long_cycle(dice: Dice) -> Problem:
    """a pass takes every number that it moves round a single cycle"""
    plain = build(dice, (4, dice.limits.rows), (4, dice.limits.columns), mix=(1, 1, 0))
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


def all_n(dice: Dice) -> Problem:
    """nothing turns, so every number is a cycle of its own"""
    return build(dice, mix=(0, 0, 1))


def mostly_n(dice: Dice) -> Problem:
    """a few turns, for many short cycles of different lengths"""
    return build(dice, mix=(1, 1, dice.choice([8, 60])))


def all_l(dice: Dice) -> Problem:
    """every turn is anticlockwise, so that one pass carries a number down a whole column"""
    return build(dice, mix=(1, 0, 0))


def all_r(dice: Dice) -> Problem:
    """every turn is clockwise, so that one pass writes a number all along a row"""
    return build(dice, mix=(0, 1, 0))


def longest_cycle(dice: Dice) -> Problem:
    """nearly every number is on one cycle, and n ends near the start, the middle or the end of a lap"""
    return mixed(dice.asking(map="one-cycle", unit="laps"))


def many_cycle_lengths(dice: Dice) -> Problem:
    """cycles of 4, 7, 10 and so on, so that their common period is vast"""
    return mixed(dice.asking(map="growing-cycles"))


def staircase(dice: Dice) -> Problem:
    """one number is carried from corner to corner, and written as often as a pass can write it"""
    return mixed(dice.asking(map="staircase"))


def patterned(dice: Dice) -> Problem:
    """letters in a lattice, a maze, rings or another pattern"""
    return mixed(dice.asking(map="pattern"))


def limb_runs(dice: Dice) -> Problem:
    """n, or the number of passes or laps, has runs of lowest and highest digits, in decimal or binary"""
    return mixed(dice.asking(count=dice.choice(["decimal-runs", "binary-runs"])))


def near_modulus(dice: Dice) -> Problem:
    """the counts on the longest cycle are at or just under a multiple of 100,000"""
    count, rest = dice.choice([("modulus-multiple", "0"), ("modulus-multiple-less-1", "all-but-1")])
    return mixed(dice.asking(unit="laps", count=count, extra_passes=rest))
