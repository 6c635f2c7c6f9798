"""Run a program on a fixed set of tests, as a judge does."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any, NamedTuple

from exactgrid.catalogue import describe
from exactgrid.core.description import Description
from exactgrid.core.errors import InputError
from exactgrid.core.generating import chosen_seed
from exactgrid.core.limits import Limits
from exactgrid.core.verdicts import Verdict
from exactgrid.judging.choosing import Choosing, package_tests
from exactgrid.judging.confirming import confirmed
from exactgrid.judging.failure import Failure
from exactgrid.judging.gathering import Place, inputs_in, is_package, opened, package_options, read_test
from exactgrid.judging.trial import Trial
from exactgrid.running.program import Words

FilePath = str | os.PathLike[str]


class Mark(NamedTuple):
    """How a program did on one test."""

    name: str
    verdict: Verdict
    seconds: float  # of CPU time
    megabytes: float


@dataclass(frozen=True)
class Marks:
    """True only if every test passed."""

    tests: tuple[Mark, ...]
    failure: Failure | None  # the first
    seed: int | None  # of the default tests
    limits: Limits
    rules: Mapping[str, str]  # like the limits, they may come from a package
    slowest: float  # the most CPU seconds and megabytes of a run that passed
    most_megabytes: float
    sanitized: int  # the tests that also passed in the sanitizer build
    remarks: tuple[str, ...]

    def __bool__(self) -> bool:
        return all(mark.verdict for mark in self.tests)


def test(
    name: str,
    command: Words,
    paths: FilePath | Sequence[FilePath] | None = None,
    *,
    seed: int | None = None,
    stop_at_first: bool = False,
    jobs: int | None = None,
    files: bool = False,
    progress: Callable[[Mark], object] | None = None,
    choosing: Choosing | None = None,
    **options: object,
) -> Marks:
    """Run a source file or a command on the inputs in files, folders and packages, or else on a new package's tests.

    `progress(mark)` follows each test, in order, and `choosing(done, total)` each step in choosing the default tests.
    The options are those of `stress`, and a package's own stand in for any not given. Raises InputError for a bad
    input, and if the program cannot be built or started.
    """
    places = [opened(path) for path in ([paths] if isinstance(paths, (str, os.PathLike)) else paths or [])]
    description = describe_with_packages(name, places, options)
    if places and seed is not None:
        raise InputError("a seed chooses the default tests, so it cannot go with named ones")
    seed = None if places else chosen_seed(seed)
    tests: list[tuple[str, Any]] = [] if seed is None else list(package_tests(description, seed, choosing))
    for place in places:
        tests += [(str(file), read_test(description, file, not is_package(place))) for file in inputs_in(place)]
    marks, failure = [], None
    with (
        Trial(description, command, jobs, files) as trial,
        closing(confirmed(trial, lambda number: (tests[number][1], True) if number < len(tests) else None)) as results,
    ):
        for (test_name, _), result in zip(tests, results):
            marks.append(Mark(test_name, result.verdict, result.run.seconds, result.run.megabytes))
            if progress:
                progress(marks[-1])
            if failure is None and result.verdict.blames_program:
                failure = trial.failure(result)
                if stop_at_first:
                    break
    usage = trial.slowest, trial.most_megabytes, trial.sanitized
    return Marks(tuple(marks), failure, seed, description.limits, description.rules, *usage, trial.remarks())


def describe_with_packages(name: str, places: list[Place], options: dict[str, object]) -> Description[Any, Any]:
    given = {option: value for option, value in options.items() if value is not None}
    settings = [package_options(place, describe(name)) | given for place in places if is_package(place)] or [given]
    if any(other != settings[0] for other in settings):
        raise InputError("these packages differ in their limits or rules: test them one at a time")
    return describe(name, **settings[0])
