"""Run a program on input after input until one fails. A time-out does not end that: a wrong answer teaches more."""

from collections.abc import Callable
from contextlib import closing
from threading import Event, Lock
from time import monotonic
from typing import Any

from exactgrid.core.description import Description
from exactgrid.core.errors import InputError
from exactgrid.core.verdicts import Status
from exactgrid.judging.marking.rerunning import confirmed, patience
from exactgrid.judging.marking.session import Session
from exactgrid.running.run import Run
from exactgrid.testgen.schedule import Schedule

SANITIZED_EVERY = 40  # cases, after the opening ones: a sanitized run takes ten times as long to start
FIRST_SECONDS = 1  # under a much longer limit, a run that takes more sends the hunt to the small inputs at once
SMALL_SHARE = 1 / 3  # of the hunt's time
QUICK_SECONDS = 0.06  # about what a run on an input that is small enough takes
HOPELESS = 6  # runs of a program that answers nothing in time
OVERRUN_WEIGHT = 30  # a run that is given up counts as so many cases of its schedule
REPEAT_WEIGHT = 0.05  # and an input that came before as so few


class Hunt:
    def __init__(self, session: Session, schedule: Schedule, seconds: float, progress: Callable[[int], object]) -> None:
        self.session, self.schedule, self.seconds, self.progress = session, schedule, seconds, progress
        self.deadline = monotonic() + seconds
        self.drawing = Lock()
        self.cases = 0  # that were run, less those that were given up
        self.place = 0  # in the schedule, of the case to run next

    def first_failure(self) -> Run | None:
        """A time-out only if nothing else fails on the inputs that are small enough for the program."""
        is_hasty = self.session.description.limits.seconds > 2 * FIRST_SECONDS
        failed = self.follow_schedule((lambda: FIRST_SECONDS) if is_hasty else None)
        if not (failed and is_time_out(failed)):
            return failed
        began = monotonic()
        if wrong := self.try_small_inputs():
            return wrong
        if is_hasty:
            self.cases -= 1
            self.place -= 1
            failed = self.session.judge(failed.problem, Event())  # its second run, and the first at the full limit
            if is_time_out(failed):
                self.count()
            else:
                self.deadline += monotonic() - began  # or a program that is slow only now and then would get less hunt
                failed = self.follow_schedule(None)
        return failed

    def follow_schedule(self, seconds: Callable[[], float] | None) -> Run | None:
        start = self.place

        def case(number: int) -> tuple[Any, bool] | None:
            return None if number and monotonic() >= self.deadline else self.draw(self.schedule, start + number)

        with closing(confirmed(self.session, case, seconds)) as runs:
            for run in runs:
                self.place += 1
                self.count()
                if run.verdict.blames_program:
                    return run
        return None

    def try_small_inputs(self) -> Run | None:
        """Draw within each subtask's limits in turn, but less from one whose inputs are often too slow."""
        session, deadline = self.session, monotonic() + SMALL_SHARE * self.seconds
        schedules = list(filter(None, map(self.schedule_within, session.description.by_subtask()))) or [self.schedule]
        places, loads = [0] * len(schedules), [float(OVERRUN_WEIGHT * rank) for rank in range(len(schedules))]
        cases: dict[int, tuple[Any, bool]] = {}
        origins: dict[Any, int] = {}
        choosing = Lock()

        def case(number: int) -> tuple[Any, bool] | None:
            if monotonic() >= deadline:
                return None
            with choosing:
                while number not in cases:
                    chosen = loads.index(min(loads))
                    problem, sanitize = self.draw(schedules[chosen], places[chosen])
                    places[chosen] += 1
                    loads[chosen] += REPEAT_WEIGHT if problem in origins else 1
                    if problem not in origins or monotonic() >= deadline:
                        origins[problem], cases[number] = chosen, (problem, sanitize)
                return cases[number]

        def seconds() -> float:
            return patience(session, max(session.quickest, QUICK_SECONDS) if session.passed else FIRST_SECONDS / 2)

        with closing(confirmed(session, case, seconds, ahead=2)) as runs:
            for tried, run in enumerate(runs, 1):
                if is_time_out(run) and tried >= HOPELESS and not session.passed:
                    break
                if is_time_out(run):
                    loads[origins[run.problem]] += OVERRUN_WEIGHT
                    continue
                self.count()
                if run.verdict.blames_program:
                    return run
        return None

    def schedule_within(self, part: Description) -> Schedule | None:
        try:
            return Schedule(part, self.schedule.seed + 1, self.schedule.kind)
        except InputError:  # the kind does not fit
            return None

    def draw(self, schedule: Schedule, number: int) -> tuple[Any, bool]:
        with self.drawing:
            return schedule.case(number), number < schedule.opening or number % SANITIZED_EVERY == 0

    def count(self) -> None:
        self.cases += 1
        self.progress(self.cases)


def is_time_out(run: Run) -> bool:
    return run.verdict.status == Status.TIME_LIMIT
