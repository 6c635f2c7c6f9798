"""Hunt for an input on which a program fails, and shrink it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from exactgrid.catalogue import describe
from exactgrid.core.errors import require_seconds
from exactgrid.core.limits import Limits
from exactgrid.judging.marking.failure import Failure
from exactgrid.judging.marking.session import Session
from exactgrid.judging.stress_testing.diagnosing import likely_cause
from exactgrid.judging.stress_testing.hunting import Hunt, is_time_out
from exactgrid.judging.stress_testing.shrinking import shrink
from exactgrid.running.program import Words
from exactgrid.testgen.generating import chosen_seed
from exactgrid.testgen.schedule import Schedule

HUNT_SECONDS = 30


class Slowness(NamedTuple):
    """What a hunt knows of a program that gave no wrong answer, but ran out of time."""

    passed: int  # smaller cases
    sizes: Mapping[str, int]  # of the shrunk input on which it is too slow
    subtask: int  # the first that holds that input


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
    sample: int | None  # the number of the statement's sample, if the failure was shrunk from one
    slowness: Slowness | None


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

    After a time-out it looks for another failure among smaller inputs, for a third of `seconds`.
    Shrinking takes about 20 s more at most, the search for a likely cause 10 s, and Ctrl-C ends either early.
    `progress(stage, runs)` follows each run, with the stage "hunting", "shrinking" or "diagnosing". The options are
    `time_limit`, `memory_limit`, `max_rows` and the like, and for towers `links`. Raises InputError if the program
    cannot be built or started.
    """
    description, seed, seconds = describe(name, **options), chosen_seed(seed), require_seconds("seconds", seconds)
    schedule = Schedule(description, seed, kind)
    tell = progress or (lambda *_: None)
    failure, is_minimal, sample, slowness = None, False, None, None
    with Session(description, command, jobs, files) as session:
        hunt = Hunt(session, schedule, seconds, lambda cases: tell("hunting", cases))
        if found := hunt.first_failure():
            run, is_minimal = shrink(session, found, lambda tries: tell("shrinking", hunt.cases + tries))
            if found.problem in (samples := description.cases().samples) and is_time_out(run) == is_time_out(found):
                sample = samples.index(found.problem) + 1
            cause = likely_cause(session, run, seed, lambda tries: tell("diagnosing", tries))
            failure = replace(session.failure(run), likely_cause=cause)
            if is_time_out(run):
                subtask = description.subtask_of(run.problem)
                slowness = Slowness(session.passed, description.sizes_of(run.problem), subtask)
        else:
            session.note_reserved_memory()
    usage = session.slowest, session.most_megabytes, session.sanitized
    return Report(
        seed, hunt.cases, failure, is_minimal, description.limits, *usage, session.remarks(), sample, slowness
    )
