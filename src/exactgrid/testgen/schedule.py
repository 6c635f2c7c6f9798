"""The inputs of a hunt, in order. docs/tests.md gives the plan."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import Any, Generic

from exactgrid.core.description import Description
from exactgrid.core.errors import InputError, quote
from exactgrid.testgen.generating import ANY_SIZE, LARGEST, SMALL, TINY, Aim, Dice, P, fits

WARM_UP = 20  # small cases that come first, since they show most faults and are easiest to read
TINY_PERIOD = 4  # after the opening, the tiny inputs come this far apart
AIM_PERIOD = 67  # and the aims come round again this far apart
GROWTHS = (TINY,) * 30 + (0.05,) * 40 + (0.1,) * 22 + (0.2,) * 7 + (ANY_SIZE,)  # for the rest: quick, mostly


class Schedule(Generic[P]):
    """An endless list of inputs within a problem's limits, all of one kind if `kind` is given.

    Each depends on the seed and its own number alone, so they can be made in any order.
    The first `opening` of them hold every aim, the largest first. Raises InputError if the kind cannot fit the limits.
    """

    def __init__(self, description: Description[P, Any], seed: int, kind: str | None = None) -> None:
        cases, self.limits, self.check_limits = description.cases(), description.limits, description.check_limits
        self.seed = seed
        self.tiny: list[P] = []
        self.more_tiny: Iterator[P] = iter(())
        if kind is None:
            self.samples = list(filter(self.fits, cases.samples))
            staples = cases.staples or cases.kinds
            self.aims = cases.aims_within(self.limits)[::-1]
            self.more_tiny = filter(self.fits, cases.tiny(Dice(f"{seed} tiny", self.limits)))
        else:
            self.samples, staples = [], [cases.kind(kind)]
            self.aims = [Aim(kind, cases.kind(kind), growth) for growth in (LARGEST, ANY_SIZE) * 4]
        self.first_aim = len(self.samples) + WARM_UP
        self.opening = self.first_aim + 2 * len(self.aims)
        examples = {staple: found for staple in set(staples) if (found := self.example(staple)) is not None}
        self.staples = [staple for staple in staples if staple in examples]
        if not self.staples:
            raise InputError(f"no input {f'of the kind {quote(kind)} ' if kind else ''}fits these limits")
        self.stand_in = examples[self.staples[0]]  # for a draw that finds no room

    def case(self, number: int) -> P:
        if number < len(self.samples):
            return self.samples[number]
        lot = Random(f"{self.seed} {number} lot")
        problem = self.planned(number, lot)
        if problem is None:
            growth = TINY if number < self.first_aim else lot.choice(GROWTHS)
            problem = self.draw(Aim("staple", lot.choice(self.staples), growth), number)
        return self.stand_in if problem is None else problem

    def planned(self, number: int, lot: Random) -> P | None:
        """The aim or the tiny input whose turn it is, if it is the turn of one that fits."""
        if number < self.opening:
            turn, is_between = divmod(number - self.first_aim, 2)
            return None if turn < 0 or is_between else self.draw(self.aims[turn], number)
        turn, is_between = divmod(number - self.opening, TINY_PERIOD)
        if not is_between:
            self.tiny += islice(self.more_tiny, max(0, turn + 1 - len(self.tiny)))
            if turn < len(self.tiny):
                return self.tiny[turn]
        return None if number % AIM_PERIOD else self.draw(lot.choice(self.aims), number)

    def example(self, kind: Callable[[Dice], P]) -> P | None:
        drawn = (self.draw(Aim("example", kind, growth), 0) for growth in (TINY, SMALL, ANY_SIZE))
        return next((problem for problem in drawn if problem is not None), None)

    def draw(self, aim: Aim[P], number: int) -> P | None:
        found = aim.draw(f"{self.seed} {number}", self.limits, self.check_limits)
        return None if found is None else found[0]

    def fits(self, problem: P) -> bool:
        return fits(problem, self.check_limits)
