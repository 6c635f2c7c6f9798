"""Run a program on a fixed set of tests, as a judge does."""

from collections.abc import Callable, Mapping
from contextlib import closing
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple

from exactgrid.catalogue import describe
from exactgrid.core.description import Description
from exactgrid.core.errors import InputError, plural, printable
from exactgrid.core.limits import Limits
from exactgrid.core.verdicts import Verdict
from exactgrid.judging.inputs.gathering import Found, Gathering, Paths
from exactgrid.judging.inputs.settings import stated_settings
from exactgrid.judging.marking.failure import Failure
from exactgrid.judging.marking.rerunning import confirmed
from exactgrid.judging.marking.session import Session
from exactgrid.running.program import Words
from exactgrid.testgen.choosing import Choosing, package_tests
from exactgrid.testgen.generating import chosen_seed, fits

GIVEN, CONTESTS, DEFAULT = "as given", "the contest's", "the default"
ANY_SIZE = 1 << 62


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
    origins: Mapping[str, str]  # for `time_limit`, `memory_limit`, each rule and any other option set: where from
    slowest: float  # the most CPU seconds and megabytes of a run that passed
    most_megabytes: float
    sanitized: int  # the tests that also passed in the sanitizer build
    remarks: tuple[str, ...]

    def __bool__(self) -> bool:
        return all(mark.verdict for mark in self.tests)


def test(
    name: str,
    command: Words,
    paths: Paths | None = None,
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
    if paths and seed is not None:
        raise InputError("a seed chooses the default tests, so it cannot go with named ones")
    given, gathering = {option: value for option, value in options.items() if value is not None}, Gathering(paths or [])
    inputs = [(found, found.read(describe(name, **given))) for found in gathering.inputs]
    description, origins = settled(name, gathering.inputs, given)
    seed = None if paths else chosen_seed(seed)
    tests = within_limits(description, inputs, given) if seed is None else [*package_tests(description, seed, choosing)]
    remarks = []
    if len(tests) < len(inputs):
        remarks.append(f"left out {plural(len(inputs) - len(tests), 'test')} past the sizes given")
    if strays := gathering.strays:
        remarks.append(f"passed over {plural(len(strays), 'file')} not named like a test, such as {strays[0]}")
    marks, failure = [], None
    with (
        Session(description, command, jobs, files) as session,
        closing(confirmed(session, lambda number: (tests[number][1], True) if number < len(tests) else None)) as runs,
    ):
        for (test_name, _), run in zip(tests, runs):
            marks.append(Mark(test_name, run.verdict, run.seconds, run.megabytes))
            if progress:
                progress(marks[-1])
            if failure is None and run.verdict.blames_program:
                failure = session.failure(run)
                if stop_at_first:
                    break
        if failure is None:
            session.note_reserved_memory()
    usage = session.slowest, session.most_megabytes, session.sanitized
    settings = description.limits, description.rules, origins
    return Marks(tuple(marks), failure, seed, *settings, *usage, (*session.remarks(), *remarks))


def settled(name: str, inputs: list[Found], given: dict[str, object]) -> tuple[Description, dict[str, str]]:
    """The problem under the options given, or else the packages' own, or else the contest's; and where each is from."""
    contest = describe(name)
    packages = {found.package: found.folder for found in inputs if found.package}
    unstated = f"{CONTESTS}, since the package states none" if packages else CONTESTS
    origins = dict.fromkeys(["time_limit", "memory_limit"], unstated) | dict.fromkeys(contest.rules, DEFAULT)
    stated: dict[str, Any] = {}
    for package, folder in packages.items():
        settings = [setting for setting in stated_settings(folder, package, contest) if setting.option not in given]
        for option, value, file in settings:
            if option in contest.size_options() or option == "output_limit":  # these only make room for the tests
                stated[option] = value = max(stated.get(option, value), value)
            if stated.setdefault(option, value) != value:
                clash = f"{origins[option]} says {stated[option]}, but {file} says {value}"
                raise InputError(printable(f"the {option.replace('_', ' ')} cannot be told: {clash}"))
            try:
                describe(name, **{option: value})
            except InputError as error:
                raise InputError(f"{printable(str(file))}: {error}") from None
            origins[option] = str(file)
        for rule in contest.rules.keys() - given.keys() - {setting.option for setting in settings}:
            choices = " or ".join(f"--{rule} {choice}" for choice in contest.rule_choices[rule])
            raise InputError(f"{printable(str(package))} does not say which rule it judges by: give {choices}")
    return describe(name, **stated, **given), origins | dict.fromkeys(given, GIVEN)


def within_limits(
    description: Description, inputs: list[tuple[Found, Any]], given: dict[str, object]
) -> list[tuple[str, Any]]:
    """A package answers for its own tests, so only the sizes given hold for those: they choose among them."""
    chosen = copy(description)
    others = [size for size in description.limits.sizes() if f"max_{size}" not in given]
    chosen.limits = description.limits.changed(**dict.fromkeys(others, ANY_SIZE))
    tests = [
        (str(found.path), problem if found.package else found.require_limits(description, problem))
        for found, problem in inputs
        if not found.package or fits(problem, chosen.check_limits)
    ]
    if not tests:
        raise InputError("no test of the package is within the sizes given")
    return tests
