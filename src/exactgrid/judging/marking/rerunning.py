"""When a program is run again on the same input, and what is made of that. No other module decides it.

A time-out counts only if a second run confirms it. Any other failure is repeated: if it then comes and goes, the
program is flaky, unless the fault lies with how we ran it, with named files or side by side. A ready command's
repeats run alone. Where each run has a folder of its own, only the first failure needs any.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from functools import partial
from itertools import count, cycle, islice, takewhile
from threading import Event
from time import monotonic
from typing import Any

from exactgrid.core.verdicts import Status, Verdict
from exactgrid.judging.marking.session import PAST_A_LIMIT, TASKS_AHEAD, Session
from exactgrid.running.ordering import in_order
from exactgrid.running.run import Run

REPEATS, STEADY_SECONDS = 20, 0.2  # at most, for a failure that comes every time
FLAKY_REPEATS, REPEAT_SECONDS = 100, 2.0  # and for one that has passed
FEWEST_REPEATS = 3
STRAY_TIME_OUTS = 3  # so many runs that spin, on inputs that take no time when run again, are no accident
NO_TIME = 0.2  # of the limit


def confirmed(
    session: Session,
    case: Callable[[int], tuple[Any, bool] | None],
    seconds: Callable[[], float] | None = None,
    ahead: int = TASKS_AHEAD,
) -> Generator[Run]:
    """The runs on `case(0)`, `case(1)` and so on, until one is None: each an input, and whether to sanitize it.

    With `seconds`, a run gets only as long as that says, and its time-out is not confirmed.
    Each job may be `ahead` cases ahead.
    """

    def judge(number: int, cancelled: Event) -> Run | None:
        found = case(number)
        if found and seconds:
            return session.judge(found[0], cancelled, found[1], seconds())
        return found and judge_twice_if_slow(session, found[0], cancelled, sanitize=found[1])

    done, has_failed = 0, False
    recent: deque[Any] = deque(maxlen=2 * session.jobs)
    while True:
        is_alone = done == 0 and not session.runner.is_private()  # a command may build itself on its first run
        tasks = (partial(judge, at) for at in ([0] if is_alone else count(done)))
        with closing(session.in_order(tasks, ahead)) as runs:
            for run in runs:
                if run is None:
                    return
                recent.append(run.problem)
                is_settled = run.verdict.status == Status.TIME_LIMIT or (has_failed and session.runner.is_private())
                if run.verdict.blames_program and not is_settled:
                    break
                done += 1
                yield counted(session, run)
            else:
                continue
        failures, tries = repeat(session, run, FEWEST_REPEATS if has_failed else REPEATS)
        if failures == tries and done == 0 and hide_named_files(session, run):
            continue
        if failures == 1 and not is_alone and stop_sharing(session, run, recent):
            continue
        if failures < tries and not has_undefined_behaviour(session, run):
            reason = f"{failures} of {tries} runs on the same input failed, the first with {run.verdict}"
            run.verdict = Verdict(Status.FLAKY, reason)
        done, has_failed = done + 1, True
        yield run


def judge_twice_if_slow(session: Session, problem: Any, cancelled: Event, sanitize: bool = False) -> Run:
    is_warm, limit = session.passed > 0, session.description.limits.seconds
    with session.runner.worker():  # so that the second run does not wait behind other slow ones
        run = first = session.run(problem, cancelled)
        if first.verdict.status == Status.TIME_LIMIT:
            run = session.run(problem, cancelled)
            run.follows_stray = is_warm and first.seconds >= limit and run.seconds + run.asleep < NO_TIME * limit
    return session.assess(run, cancelled, sanitize)


def counted(session: Session, run: Run) -> Run:
    if run.verdict:
        session.count_pass(run)
        session.stray_time_outs += run.follows_stray
        if run.follows_stray and (strays := session.stray_time_outs) >= STRAY_TIME_OUTS:
            reason = f"{strays} of {session.passed} runs hit the time limit, on inputs that then took no time"
            run.verdict = Verdict(Status.FLAKY, reason)
    return run


def repeat(session: Session, failed: Run, most_runs: int = REPEATS) -> tuple[int, int]:
    """How many runs on a failure's input fail, and of how many. The failure is the first of them."""
    began, failures, runs = monotonic(), 1, 1
    task = partial(
        judge_twice_if_slow, session, failed.problem, sanitize=failed.verdict.status == Status.UNDEFINED_BEHAVIOUR
    )
    side_by_side = session.jobs if session.runner.is_private() else 1
    seconds = STEADY_SECONDS
    while runs < FEWEST_REPEATS or (runs < most_runs and monotonic() - began < seconds):
        failures += sum(not run.verdict for run in session.in_order([task] * side_by_side))
        runs += side_by_side
        if failures < runs:
            most_runs, seconds = FLAKY_REPEATS, REPEAT_SECONDS
    return failures, runs


def has_undefined_behaviour(session: Session, failed: Run) -> bool:
    """If the sanitizers find some on a failure's input, that becomes its verdict."""
    if failed.is_sanitized or failed.verdict.status in PAST_A_LIMIT:
        return False
    session.sanitize(failed, Event())
    return failed.verdict.status == Status.UNDEFINED_BEHAVIOUR


def steadier(session: Session, failed: Run, shrunk: Run) -> Run:
    """The shrunk failure if it comes every time, or else the one that it was shrunk from."""
    failures, runs = (1, 1) if shrunk is failed else repeat(session, shrunk)
    chosen = shrunk if failures == runs else failed
    has_undefined_behaviour(session, chosen)
    return chosen


def patience(session: Session, seconds: float) -> float:
    """How long to give a run on an input no harder than one that took `seconds`. A slower one is most likely hung."""
    return min(session.description.limits.seconds, 0.1 + 2.5 * seconds)


def hide_named_files(session: Session, failed: Run) -> bool:
    """Some templates take an input.txt to mean that they are not on a judge. Does the program pass without?"""
    if not session.runner.is_private():
        return False
    session.runner.has_named_input = False
    if not judge_twice_if_slow(session, failed.problem, Event(), failed.is_sanitized).verdict:
        session.runner.has_named_input = True
        return False
    session.notes.append("the program fails when its input is also in a named file, so it ran without one")
    return True


def stop_sharing(session: Session, failed: Run, recent: Iterable[Any]) -> bool:
    """Go on one run at a time, if runs that pass alone fail again side by side: they must share a file."""
    if session.jobs == 1 or session.runner.is_private():
        return False
    deadline = monotonic() + REPEAT_SECONDS
    problems = takewhile(lambda _: monotonic() < deadline, islice(cycle(recent), FLAKY_REPEATS))
    tasks = (partial(judge_twice_if_slow, session, problem) for problem in problems)
    with closing(in_order(session.pool, tasks, session.jobs)) as runs:
        if all(run.verdict for run in runs):
            return False
    session.runner.retire(session.jobs - 1)
    session.jobs = 1
    label = failed.verdict.status.label
    session.notes.append(f"runs fail side by side ({label}) but not alone, so they ran one at a time")
    return True
