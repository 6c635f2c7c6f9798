"""Garbling's samples and kinds, and the tests that every package and hunt holds."""

from collections.abc import Iterator
from itertools import cycle

from exactgrid.core.limits import Limits
from exactgrid.garbling.problem import CONTEST, MODULUS, Problem
from exactgrid.garbling.testgen import kinds
from exactgrid.garbling.testgen.coverage import features
from exactgrid.garbling.testgen.generator import NOTABLE_SIDES, mixed, tiny
from exactgrid.garbling.testgen.maps import LONG_CYCLE_MIXES
from exactgrid.testgen.generating import LARGEST, SMALL, Cases, FixedCase

SAMPLE_MAP = ["LRLR", "NLLR", "LNNL"]
LAP_ENDINGS = {"exactly": ("0", "0"), "and-half-a-pass": ("0", "half"), "and-nearly-1": ("all-but-1", "all-but-1")}


def fixed_cases(limits: Limits) -> Iterator[FixedCase[Problem]]:
    yield from small_cases()
    yield from number_cases(limits)
    yield from thin_cases(limits)
    yield from large_cases(limits)


def small_cases() -> Iterator[FixedCase[Problem]]:
    """With one letter in the map, the passes are n, and with an N so is the first count."""
    yield FixedCase("smallest", mixed, rows=2, columns=2, moves=0)
    yield FixedCase("one-move", mixed, moves=1)
    for letter in "l", "r", "n":
        yield FixedCase(
            f"one-{letter}-most-moves", mixed, rows=2, columns=2, map=f"all-{letter}", unit="moves", count="most"
        )
    for count in MODULUS - 1, MODULUS, MODULUS + 1:
        yield FixedCase(f"count-of-{count}", mixed, rows=2, columns=2, map="all-n", moves=count)


def number_cases(limits: Limits) -> Iterator[FixedCase[Problem]]:
    """Long arithmetic fails on a small map just as well as on a large one. These go through the notable sides too."""
    pairs = enumerate(reversed(NOTABLE_SIDES), 5)
    shapes = cycle(shape for pair in pairs for shape in (pair, pair[::-1]))

    def fixed_case(name: str, **overrides: int | str) -> FixedCase[Problem]:
        rows, columns = map(min, next(shapes), (limits.rows, limits.columns))
        return FixedCase(name, mixed, SMALL, rows=rows, columns=columns, map="random", **overrides)

    for unit in "moves", "passes":
        for bits in 31, 32, 63, 64, 127, 128:
            yield fixed_case(f"{unit}-past-{bits}-bits", unit=unit, count="past-power-of-2", exponent=bits)
        for bits in 31, 63, 64:
            yield fixed_case(f"{unit}-fill-{bits}-bits", unit=unit, count="power-of-2-less-1", exponent=bits)
        for digits in 9, 18, max(0, limits.digits - 2) // 72 * 72:  # a whole number of limbs of 4, 8, 9 or 18 digits
            yield fixed_case(
                f"{unit}-1-and-{digits}-zeros", unit=unit, count="power-of-10", exponent=digits, extra_moves="0"
            )
        for count in "decimal-runs", "binary-runs", "power-of-10-and-a-few":
            yield fixed_case(f"{unit}-{count}", unit=unit, count=count)
        yield fixed_case(f"{unit}-2-to-the-64", unit=unit, count="power-of-2", exponent=64, extra_moves="0")
    for digits in 9, 10, 16, 18, 19, 20, 39:
        yield fixed_case(f"moves-{digits}-nines", unit="moves", count="nines", exponent=digits)
    for count in "0", "1", "modulus-multiple", "modulus-multiple-less-1":
        for name, (passes, moves) in LAP_ENDINGS.items():
            yield fixed_case(f"laps-{count}-{name}", unit="laps", count=count, extra_passes=passes, extra_moves=moves)


def thin_cases(limits: Limits) -> Iterator[FixedCase[Problem]]:
    for side, name in ("rows", "one-row"), ("columns", "one-column"):
        for letters in "random", "all-l", "all-r":
            yield FixedCase(f"{name}-{letters}", mixed, LARGEST, map=letters, unit="moves", count="long", **{side: 2})


def large_cases(limits: Limits) -> Iterator[FixedCase[Problem]]:
    """Large answers fill the disk, so only the last of these grow past the contest's sides."""
    margins = cycle([(0, 1), (1, 0), (0, 0), (1, 1), (0, 37), (26, 0), (3, 14)])

    def largest(name: str, letters: str, **overrides: int | str) -> FixedCase[Problem]:
        return FixedCase(f"largest-{letters}-{name}", mixed, LARGEST, map=letters, **overrides)

    def large(name: str, letters: str, **overrides: int | str) -> FixedCase[Problem]:
        above, beside = next(margins)
        rows, columns = min(limits.rows, CONTEST.rows - above), min(limits.columns, CONTEST.columns - beside)
        return FixedCase(
            f"large-{letters}-{name}", mixed, LARGEST, map=letters, rows=rows, columns=columns, **overrides
        )

    late = {"unit": "laps", "extra_passes": "all-but-1", "extra_moves": "all-but-1"}
    yield large("just-under-the-modulus", "one-cycle", count="modulus-multiple-less-1", **late)
    yield large("just-past-the-modulus", "one-cycle", unit="laps", count="modulus-multiple", extra_passes="half")
    yield large("second-lap", "one-cycle", unit="laps", count="1", extra_passes="any", extra_moves="any")
    yield large(
        "every-residue-0", "one-cycle", unit="laps", extra_passes="0", extra_moves="0", count="modulus-multiple"
    )
    for letters in *LONG_CYCLE_MIXES, "regions", "regions", "broken-cycle":
        yield large("long-n", letters, unit="moves", count="long")
    for _ in range(3):  # a cycle's writes stray farthest from its length on these
        yield large("long-n", "mostly-r", unit="moves", count="long")
        yield large("long-n", "l-with-stray-r", unit="moves", count="long")
    yield large("high-residue-of-laps", "l-with-stray-r", count="modulus-multiple-less-1", **late)
    yield large("high-residue-of-laps", "broken-cycle", count="modulus-multiple-less-1", **late)
    yield large("long-n", "four-cycles", unit="moves", count="long")
    yield large("long-n", "patchwork", unit="moves", count="long")
    yield large("second-lap", "patchwork", unit="laps", count="1", extra_passes="half", extra_moves="any")
    yield large("all-ones-in-binary", "tiles", unit="passes", count="power-of-2-less-1", exponent=limits.digits * 3)
    yield large("no-moves", "random", moves=0)
    yield large("under-one-pass", "random", unit="passes", count="0", extra_moves="all-but-1")
    yield large("whole-passes", "random", unit="passes", count="few", extra_moves="0")
    yield large("9-nines", "random", unit="moves", count="nines", exponent=9)
    yield large("fills-63-bits", "all-r", unit="moves", count="power-of-2-less-1", exponent=63)
    yield largest("most-moves", "random", unit="moves", count="most")
    yield largest("long-n", "all-n", unit="moves", count="long")
    yield largest("long-n", "all-r", unit="passes", count="long", extra_moves="all-but-1")
    yield largest("long-n", "all-l", unit="passes", count="long", extra_moves="any")
    yield largest("long-n", "staircase", unit="passes", count="long", extra_moves="all-but-1")
    yield largest("long-n", "growing-cycles", unit="moves", count="long")
    yield largest("late-in-a-lap", "one-cycle", count="long", **late)
    yield largest("half-a-lap", "one-cycle", unit="laps", count="0", extra_passes="half")


CASES = Cases(
    CONTEST,
    samples=[Problem(SAMPLE_MAP, 6), Problem(SAMPLE_MAP, 666666)],
    kinds=[
        kinds.random,
        mixed,
        kinds.smallest,
        kinds.largest,
        kinds.thin,
        kinds.no_moves,
        kinds.few_moves,
        kinds.whole_passes,
        kinds.nearly_whole_passes,
        kinds.past_32_bits,
        kinds.past_64_bits,
        kinds.round_moves,
        kinds.limb_runs,
        kinds.near_modulus,
        kinds.one_long_cycle,
        kinds.longest_cycle,
        kinds.many_cycle_lengths,
        kinds.staircase,
        kinds.patterned,
        kinds.all_n,
        kinds.mostly_n,
        kinds.all_l,
        kinds.all_r,
    ],
    sizes={"rows": "r", "columns": "c", "digits": "the number of digits in n", "moves": "n"},
    defaults=[mixed],
    fixed_cases=fixed_cases,
    tiny=tiny,
    features=features,
)
generate = CASES.generate
