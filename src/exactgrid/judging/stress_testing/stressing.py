"""Hunt for an input on which a program fails, and shrink it."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from threading import Lock
from time import monotonic
from typing import Any

from exactgrid.catalogue import describe
from exactgrid.core.errors import require_seconds
from exactgrid.core.limits import Limits
from exactgrid.judging.marking.failure import Failure
from exactgrid.judging.marking.rerunning import confirmed
from exactgrid.judging.marking.session import Session
from exactgrid.judging.stress_testing.diagnosing import likely_cause
from exactgrid.judging.stress_testing.shrinking import shrink
from exactgrid.running.program import Words
from exactgrid.testgen.generating import chosen_seed
from exactgrid.testgen.schedule import Schedule

HUNT_SECONDS = 30
SANITIZED_EVERY = 40  # cases, after the opening ones: a sanitized run takes ten times as long to start


@dataclass(frozen=True)
class Report:
    seed: int
    cases: int  # tried before the first failure, that one included
    failure: Failure | None
    is_minimal: bool  # shrinking ran to its end: no single row, column, turn or digit can go
    limits: Limits
    slowest: float  # the most CPU seconds and megabytes of a run that passed
    most_megabytes: float
    sanitized: int  # the cases that also passed in the sanitizer build
    remarks: tuple[str, ...]


def stress(
    name: str,
    command: Words,
    *,
    seed: int | None = None,
    seconds: float = HUNT_SECONDS,
    kind: str | None = None,
    jobs: int | None = None,
    files: bool = False,
    progress: Callable[[str, int], object] | None = None,
    **options: object,
) -> Report:
    """Run a source file or a command on input after input, for `seconds`, and shrink the first failure.

    Shrinking takes about 20 s more at most, the search for a likely cause 10 s, and Ctrl-C ends either early.
    `progress(stage, runs)` follows each run, with the stage "hunting", "shrinking" or "diagnosing". The options are
    `time_limit`, `memory_limit`, `max_rows` and the like, and for towers `links`. Raises InputError if the program
    cannot be built or started.
    """
    description, seed, seconds = describe(name, **options), chosen_seed(seed), require_seconds("seconds", seconds)
    schedule = Schedule(description, seed, kind)
    tell = progress or (lambda *_: None)
    cases, failure, is_minimal = 0, None, False
    with Session(description, command, jobs, files) as session:
        deadline, drawing = monotonic() + seconds, Lock()

        def case(number: int) -> tuple[Any, bool] | None:
            if number and monotonic() >= deadline:
                return None
            with drawing:
                return schedule.case(number), number < schedule.opening or number % SANITIZED_EVERY == 0

        with closing(confirmed(session, case)) as runs:
            for cases, run in enumerate(runs, 1):
                tell("hunting", cases)
                if run.verdict.blames_program:
                    break
        if run.verdict.blames_program:
            run, is_minimal = shrink(session, run, lambda tries: tell("shrinking", cases + tries))
            cause = likely_cause(session, run, seed, lambda tries: tell("diagnosing", tries))
            failure = replace(session.failure(run), likely_cause=cause)
        else:
            session.note_reserved_memory()
    usage = session.slowest, session.most_megabytes, session.sanitized
    return Report(seed, cases, failure, is_minimal, description.limits, *usage, session.remarks())
