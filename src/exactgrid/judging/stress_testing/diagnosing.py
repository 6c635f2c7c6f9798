"""Name the misreading behind a wrong answer, if one foretells what the program prints on input after input."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from itertools import count
from time import monotonic
from typing import Any

from exactgrid.core.verdicts import Status
from exactgrid.judging.marking.rerunning import patience
from exactgrid.judging.marking.session import Session
from exactgrid.present.misreadings import Fit, Misreading
from exactgrid.running.run import Run
from exactgrid.testgen.schedule import Schedule

DIAGNOSING_SECONDS = 10
LEAST_EVIDENCE = 8  # wrong outputs foretold exactly, each on another input
LEAST_RUNS = 24  # outputs foretold, wrong or right
ROUND = 12  # inputs that may bring a suspect out; a third as many others go with them
LONGEST_PROBE = 3000  # characters
ANSWERED = (Status.OK, Status.WRONG_ANSWER)


def likely_cause(session: Session, failed: Run, seed: int, progress: Callable[[int], object]) -> str | None:
    """One output against a misreading rules it out. A run that crashes or is slow says nothing either way."""
    if failed.verdict.status != Status.WRONG_ANSWER:
        return None
    deadline, runs, tried = monotonic() + DIAGNOSING_SECONDS, [(failed.problem, failed.output)], 0
    seconds = patience(session, max(session.slowest, failed.seconds + failed.asleep))
    suspects, probes = list(session.description.misreadings()), fresh_inputs(session, failed.problem, seed, deadline)
    with suppress(KeyboardInterrupt):
        while True:
            fitting = [(suspect, list(suspect.fits(runs))) for suspect in suspects]
            suspects = [suspect for suspect, fits in fitting if fits]
            if len(runs) >= LEAST_RUNS and (cause := sole_cause(fitting)):
                return cause
            problems = next_round(probes, suspects) if suspects else []
            if not problems:
                break
            tasks = (partial(session.judge, problem, seconds=seconds) for problem in problems)
            with closing(session.in_order(tasks)) as probed:
                for run in probed:
                    tried += 1
                    progress(tried)
                    if run.verdict.status in ANSWERED:
                        runs.append((run.problem, run.output))
    return None


def sole_cause(fitting: Sequence[tuple[Misreading[Any], list[Fit]]]) -> str | None:
    causes = {f"{suspect.name}: {fit.cause}" for suspect, fits in fitting for fit in fits if fit.cause}
    is_shown = any(fit.evidence >= LEAST_EVIDENCE for _, fits in fitting for fit in fits)
    return causes.pop() if len(causes) == 1 and is_shown else None


def next_round(probes: Iterator[Any], suspects: Sequence[Misreading[Any]]) -> list[Any]:
    telling: list[Any] = []
    others: list[Any] = []
    for problem in probes:
        is_telling = any(suspect.shows_on(problem) for suspect in suspects)
        (telling if is_telling else others).append(problem)
        if len(telling) == ROUND:
            break
    return telling + others[-ROUND // 3 :]


def fresh_inputs(session: Session, failed: Any, seed: int, deadline: float) -> Iterator[Any]:
    """A hunt's inputs of every size, in turn with its later and mostly tiny ones, which even a slow program answers."""
    schedule, seen = Schedule(session.description, seed + 1), {failed}
    for step in count():
        if monotonic() > deadline:
            return
        problem = schedule.case(schedule.opening + step // 2 if step % 2 else step // 2)
        if problem not in seen and len(session.description.format_problem(problem)) <= LONGEST_PROBE:
            seen.add(problem)
            yield problem
