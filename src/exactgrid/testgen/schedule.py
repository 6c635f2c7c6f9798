"""The inputs of a hunt, in order. docs/tests.md gives the plan."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import Any

from exactgrid.core.description import Description
from exactgrid.core.errors import InputError, quote
from exactgrid.testgen.generating import ANY_SIZE, LARGEST, SMALL, TINY, FixedCase, RandomSource

WARM_UP = 20  # small cases that come first, since they show most faults and are easiest to read
TINY_PERIOD = 4  # after the opening, the tiny inputs come this far apart
FIXED_PERIOD = 67  # and the fixed cases come round again this far apart
SCALES = (TINY,) * 30 + (0.05,) * 40 + (0.1,) * 22 + (0.2,) * 7 + (ANY_SIZE,)  # for the rest: quick, mostly


class Schedule:
    """An endless list of inputs within a problem's limits, all of one kind if `kind` is given.

    Each depends on the seed and its own number alone, so they can be made in any order. The first `opening` of them
    hold every fixed case, the largest first. Raises InputError if the kind cannot fit the limits.
    """

    def __init__(self, description: Description, seed: int, kind: str | None = None) -> None:
        cases, self.limits, self.check_limits = description.cases(), description.limits, description.check_limits
        self.seed, self.kind = seed, kind
        self.tiny: list[Any] = []
        self.more_tiny: Iterator[Any] = iter(())
        if kind is None:
            self.samples = list(filter(description.fits, cases.samples))
            defaults = cases.defaults or cases.kinds
            self.fixed_cases = cases.fixed_within(self.limits)[::-1]
            self.more_tiny = filter(description.fits, cases.tiny(RandomSource(f"{seed} tiny", self.limits)))
        else:
            self.samples, defaults = [], [cases.kind(kind)]
            self.fixed_cases = [FixedCase(kind, cases.kind(kind), scale) for scale in (LARGEST, ANY_SIZE) * 4]
        self.first_fixed = len(self.samples) + WARM_UP
        self.opening = self.first_fixed + 2 * len(self.fixed_cases)
        examples = {default: found for default in set(defaults) if (found := self.example(default)) is not None}
        self.defaults = [default for default in defaults if default in examples]
        if not self.defaults:
            raise InputError(f"no input {f'of the kind {quote(kind)} ' if kind else ''}fits these limits")
        self.stand_in = examples[self.defaults[0]]  # for a draw that finds no room

    def case(self, number: int) -> Any:
        if number < len(self.samples):
            return self.samples[number]
        lot = Random(f"{self.seed} {number} lot")
        problem = self.planned(number, lot)
        if problem is None:
            scale = TINY if number < self.first_fixed else lot.choice(SCALES)
            problem = self.draw(FixedCase("default", lot.choice(self.defaults), scale), number)
        return self.stand_in if problem is None else problem

    def planned(self, number: int, lot: Random) -> Any | None:
        """The fixed case or the tiny input whose turn it is, if it is the turn of one that fits."""
        if number < self.opening:
            turn, is_between = divmod(number - self.first_fixed, 2)
            return None if turn < 0 or is_between else self.draw(self.fixed_cases[turn], number)
        turn, is_between = divmod(number - self.opening, TINY_PERIOD)
        if not is_between:
            self.tiny += islice(self.more_tiny, max(0, turn + 1 - len(self.tiny)))
            if turn < len(self.tiny):
                return self.tiny[turn]
        return None if number % FIXED_PERIOD else self.draw(lot.choice(self.fixed_cases), number)

    def example(self, kind: Callable[[RandomSource], Any]) -> Any | None:
        drawn = (self.draw(FixedCase("example", kind, scale), 0) for scale in (TINY, SMALL, ANY_SIZE))
        return next((problem for problem in drawn if problem is not None), None)

    def draw(self, fixed_case: FixedCase[Any], number: int) -> Any | None:
        found = fixed_case.draw(f"{self.seed} {number}", self.limits, self.check_limits)
        return None if found is None else found[0]
