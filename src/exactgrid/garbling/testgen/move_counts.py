"""Values of n that trouble long arithmetic, or that end at a telling point of a pass or a cycle."""

from collections.abc import Callable, Sequence
from math import lcm

from exactgrid.core.text.numerals import from_numeral
from exactgrid.garbling.problem import MODULUS
from exactgrid.garbling.testgen.maps import cycle_lengths
from exactgrid.testgen.generating import RandomSource, Unfit

WORD_BITS = (8, 15, 16, 24, 31, 32, 53, 63, 64, 127, 128, 256)
LIMB_DIGITS = (4, 5, 8, 9, 10, 16, 18, 19, 20, 27, 36, 38, 39)
ENDINGS = ("0", "1", "half", "all-but-1", "any", "any")


def draw_moves(rng: RandomSource, rows: Sequence[str], most: int) -> int:
    """A count of moves, of passes, or of laps of the longest cycle, and then a part of one more."""
    unit, one_pass = rng.pick("unit", ["moves", "passes", "laps"]), len(rows) * len(rows[0])
    if unit == "moves":
        return draw_count(rng, most)
    extra, period = draw_part(rng, "extra_moves", one_pass, len(rows[0])), one_pass
    if unit == "laps":
        length = max(cycle_lengths(rows))
        extra, period = extra + one_pass * draw_part(rng, "extra_passes", length, 1), one_pass * length
    extra = min(extra, most)
    return draw_count(rng, (most - extra) // period) * period + extra


def draw_part(rng: RandomSource, parameter: str, whole: int, step: int) -> int:
    """A number below `whole`. One that is left to chance is often at or next to a multiple of `step`."""
    drawn = rng.randrange(whole)
    chance = rng.choice([drawn, drawn, drawn - drawn % step + rng.randint(-1, 1)])
    return {"0": 0, "1": 1, "half": whole // 2, "all-but-1": -1}.get(rng.pick(parameter, ENDINGS), chance) % whole


def draw_count(rng: RandomSource, most: int) -> int:
    bits = most.bit_length()
    digits = max(1, (bits - 1) * 30103 // 100000)

    def power(base: int, usual: Sequence[int], highest: int) -> int:
        exponents = [*(exponent for exponent in usual if exponent < highest), highest, rng.randint(0, highest)]
        return int(base ** rng.sizes.get("exponent", rng.choice(exponents)))

    def multiple(step: int) -> int:
        return step * (1 + rng.any_magnitude(max(0, most // step - 1)))

    def runs(symbols: str, length: int, longest: int) -> str:
        text = symbols[-1]
        while len(text) < length:
            text += rng.choice(symbols[0] + symbols[-1]) * rng.randint(1, longest) + rng.choice(["", *symbols])
        return text[:length]

    forms: dict[str, Callable[[], int]] = {
        "0": lambda: 0,
        "1": lambda: 1,
        "few": lambda: rng.randint(2, 12),
        "short": lambda: rng.any_magnitude(min(most, 2**70)),
        "any": lambda: rng.any_magnitude(most),
        "full-length": lambda: rng.randint(min(most, most // 10 + 1), most),
        "long": lambda: rng.randint(most - most // 8, most),
        "most": lambda: most,
        "power-of-2": lambda: power(2, WORD_BITS, max(0, bits - 1)),
        "power-of-2-less-1": lambda: power(2, WORD_BITS, max(0, bits - 1)) - 1,
        "past-power-of-2": lambda: (
            (bound := power(2, WORD_BITS, max(0, bits - 1))) + 1 + rng.any_magnitude(bound // 16)
        ),
        "power-of-10": lambda: power(10, LIMB_DIGITS, digits),
        "nines": lambda: power(10, LIMB_DIGITS, digits) - 1,
        "power-of-10-and-a-few": lambda: power(10, LIMB_DIGITS, digits) + rng.randint(1, 12),
        "decimal-runs": lambda: from_numeral(runs("0123456789", rng.choice([digits, rng.randint(1, digits)]), 30)),
        "binary-runs": lambda: int(runs("01", bits - 1, 100) or "0", 2),
        "near-the-modulus": lambda: MODULUS + rng.randint(-1, 1),
        "modulus-multiple": lambda: multiple(MODULUS),
        "modulus-multiple-less-1": lambda: multiple(MODULUS) - 1,
        "multiple-of-short-cycles": lambda: multiple(lcm(*range(1, rng.randint(2, min(200, 2 + bits // 2))))),
    }
    count = rng.pick_from("count", forms)()
    if count > most and "count" in rng.parameters:
        raise Unfit
    return min(count, most)
