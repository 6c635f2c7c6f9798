"""Make a failing input as simple as it will go, while it fails with the same verdict.

The order of simplicity: a shorter text is simpler; of two as long, the one with plainer cells and lower numbers.
So the edits that shorten an input come first, and of those the ones that cut most. Several edits are tried at once,
but the first in that order wins, whichever run ends first.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from math import inf
from operator import attrgetter
from threading import Event
from time import monotonic
from typing import Any

from exactgrid.core.errors import InputError
from exactgrid.core.verdicts import Status
from exactgrid.judging.marking.rerunning import patience, steadier
from exactgrid.judging.marking.session import Session
from exactgrid.running.run import Run
from exactgrid.testgen.editing import Edit, Edits

SHRINK_SECONDS = 20
CLEAR_TIME_OUT = 1.25  # of the limit: a shrunk input must be too slow by more than the machine's noise


class OutOfTime(Exception):
    pass


class OtherFailure(Exception):
    """Carries a run that was in time but failed, which teaches more than the time-out that was being shrunk."""


def shrink(session: Session, failed: Run, progress: Callable[[int], object]) -> tuple[Run, bool]:
    """The simplest failure found, and whether shrinking ran to its end."""
    if failed.verdict.status == Status.FLAKY:
        return failed, False
    shrinker, is_minimal = Shrinker(session, failed, progress), False
    with suppress(KeyboardInterrupt):
        if failed.verdict.status == Status.TIME_LIMIT:
            try:
                is_minimal = shrinker.shrink_time_out()
            except OtherFailure as other:
                return shrink(session, other.args[0], progress)
        else:
            is_minimal = shrinker.shrink(patience(session, failed.seconds + failed.asleep))
            chosen = steadier(session, failed, shrinker.best)
            return chosen, is_minimal and chosen is shrinker.best
    return shrinker.best, is_minimal


class Shrinker:
    """`trail` holds the failures found so far, each simpler than the one before."""

    def __init__(self, session: Session, failed: Run, progress: Callable[[int], object]) -> None:
        self.session = session
        self.status = failed.verdict.status
        self.trail = [failed]
        self.progress = progress
        self.runs = 0
        self.deadline = monotonic() + SHRINK_SECONDS
        self.tried: set[int] = set()

    @property
    def best(self) -> Run:
        return self.trail[-1]

    def shrink(self, seconds: float) -> bool:
        """Give each run `seconds`. True if in the end no single edit keeps the failure."""
        smaller, plainer = self.session.description.edits()
        self.tried = {hash(self.best.problem)}
        try:
            self.exhaust(smaller, seconds)
            is_timed = self.status == Status.TIME_LIMIT  # lower numbers would only creep up to the limit, slowly
            while not is_timed and self.exhaust(plainer, seconds) and self.exhaust(smaller, seconds):
                pass
        except OutOfTime:
            return False
        return True

    def shrink_time_out(self) -> bool:
        """Shrink with little patience first. Then keep the simplest of those inputs that is slow at the full limit."""
        full = CLEAR_TIME_OUT * self.session.description.limits.seconds
        hasty = patience(self.session, self.session.slowest)
        if 2 * hasty < full:
            try:
                is_minimal = self.shrink(hasty)
            finally:
                unconfirmed = self.trail[:0:-1]
                del self.trail[1:]
            if not unconfirmed or self.confirm(unconfirmed, full) == 0:
                return is_minimal
        return self.shrink(full)

    def confirm(self, runs: list[Run], seconds: float) -> int | None:
        """Take the first that still fails, skipping ever more. All the work rests on this, so it has no deadline."""
        spaced = [runs[2**power - 1] for power in range(len(runs).bit_length())] + runs[-1:]
        deadline, self.deadline, self.tried = self.deadline, inf, set()
        try:
            return self.take_first([Edit(0, attrgetter("problem"), run) for run in spaced], seconds)
        finally:
            self.deadline = deadline

    def exhaust(self, edits_of: Edits[Any], seconds: float) -> bool:
        """Go round the edits until a whole round has failed. Did any succeed?

        After a success the round goes on from the same place, since the bolder edits have only just failed.
        """
        began_with, start = self.best, 0
        while edits := sorted(edits_of(self.best.problem), key=lambda edit: -edit.saving):
            start %= len(edits)
            index = self.take_first(edits[start:] + edits[:start], seconds)
            if index is None:
                break
            start = (start + index) % len(edits)
        return self.best is not began_with

    def take_first(self, edits: Iterable[Edit[Any]], seconds: float) -> int | None:
        """Add the first edited input that still fails to the trail, and return the edit's index."""

        def attempt(index: int, problem: Any, cancelled: Event) -> tuple[int, Run]:
            return index, self.session.judge(problem, cancelled, self.status == Status.UNDEFINED_BEHAVIOUR, seconds)

        with closing(self.session.in_order(partial(attempt, *pair) for pair in self.untried(edits))) as runs:
            for index, run in runs:
                self.tried.add(hash(run.problem))
                self.runs += 1
                self.progress(self.runs)
                if run.verdict.status == self.status:
                    self.trail.append(run)
                    return index
                if self.status == Status.TIME_LIMIT and run.verdict.blames_program:
                    raise OtherFailure(run)
                if monotonic() > self.deadline:
                    raise OutOfTime
        return None

    def untried(self, edits: Iterable[Edit[Any]]) -> Iterator[tuple[int, Any]]:
        """The legal and new inputs that these edits make."""
        if monotonic() > self.deadline:
            raise OutOfTime
        seen = set(self.tried)
        for index, edit in enumerate(edits):
            try:
                problem = edit.make()
                self.session.description.check_limits(problem)
            except InputError:
                continue
            if hash(problem) not in seen:
                seen.add(hash(problem))
                yield index, problem
