"""Judge case after case on several cores, and believe no failure until it has been repeated alone."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import count, cycle, islice, takewhile
from threading import Event
from time import monotonic

from exactgrid.core.verdicts import Status, Verdict
from exactgrid.judging.marking.session import P, Result, Session
from exactgrid.running.ordering import in_order

REPEATS, FLAKY_REPEATS, REPEAT_SECONDS = 20, 100, 2.0  # runs of a failure, and of one that has passed
FEWEST_REPEATS = 3


def confirmed(session: Session[P], case: Callable[[int], tuple[P, bool] | None]) -> Generator[Result[P], None, None]:
    """The results of `case(0)`, `case(1)` and so on, until one is None: each an input, and whether to sanitize it."""

    def judge(number: int, cancelled: Event) -> Result[P] | None:
        found = case(number)
        return found and session.judge(found[0], cancelled, sanitize=found[1])

    done, has_failed = 0, False
    recent: deque[P] = deque(maxlen=2 * session.jobs)
    while True:
        is_alone = done == 0 and not session.runner.is_private()  # a command may build itself on its first run
        with closing(session.in_order(partial(judge, at) for at in ([0] if is_alone else count(done)))) as results:
            for result in results:
                if result is None:
                    return
                recent.append(result.problem)
                if needs_confirming(result.verdict):
                    break
                done += 1
                yield session.counted(result)
            else:
                continue
        failures, runs = repeat(session, result, FEWEST_REPEATS if has_failed else REPEATS)
        if failures == runs and done == 0 and hide_named_files(session, result):
            continue
        if failures == 1 and not is_alone and stop_sharing(session, result, recent):
            continue
        done, has_failed = done + 1, True
        yield result if failures == runs else as_flaky(session, result, failures, runs)


def needs_confirming(verdict: Verdict) -> bool:
    """A time-out has had its second run already."""
    return verdict.blames_program and verdict.status != Status.TIME_LIMIT


def repeat(session: Session[P], failed: Result[P], most_runs: int = REPEATS) -> tuple[int, int]:
    """How many runs on a failure's input fail, and of how many. The failure is the first of them."""
    deadline, failures, runs = monotonic() + REPEAT_SECONDS, 1, 1
    sanitize = failed.verdict.status == Status.UNDEFINED_BEHAVIOUR
    while runs < FEWEST_REPEATS or (
        runs < (most_runs if failures == runs else FLAKY_REPEATS) and monotonic() < deadline
    ):
        failures += not session.judge(failed.problem, Event(), sanitize).verdict
        runs += 1
    return failures, runs


def as_flaky(session: Session[P], failed: Result[P], failures: int, runs: int) -> Result[P]:
    explained = session.explained(failed)
    if explained is not failed:
        return explained
    reason = f"{failures} of {runs} runs on the same input failed, the first with {failed.verdict}"
    return replace(failed, verdict=Verdict(Status.FLAKY, reason))


def hide_named_files(session: Session[P], failed: Result[P]) -> bool:
    """Some templates take an input.txt to mean that they are not on a judge. Does the program pass without?"""
    if not session.runner.is_private():
        return False
    session.runner.offer_named_files(False)
    if not session.judge(failed.problem, Event(), sanitize=failed.is_sanitized).verdict:
        session.runner.offer_named_files(True)
        return False
    session.notes.append("the program fails when its input is also in a named file, so it ran without one")
    return True


def stop_sharing(session: Session[P], failed: Result[P], recent: Iterable[P]) -> bool:
    """Go on one run at a time, if runs that pass alone fail again side by side: they must share a file."""
    if session.jobs == 1 or session.runner.is_private():
        return False
    deadline = monotonic() + REPEAT_SECONDS
    problems = takewhile(lambda _: monotonic() < deadline, islice(cycle(recent), FLAKY_REPEATS))
    with closing(
        in_order(session.pool, (partial(session.judge, problem) for problem in problems), session.jobs)
    ) as results:
        if all(result.verdict for result in results):
            return False
    session.runner.retire(session.jobs - 1)
    session.jobs = 1
    label = failed.verdict.status.label
    session.notes.append(f"runs fail side by side ({label}) but not alone, so they ran one at a time")
    return True
