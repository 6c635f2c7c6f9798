"""The tests that `test` runs, with the limits and rules that hold for them."""

from typing import Any, NamedTuple

from exactgrid.catalogue import describe
from exactgrid.core.description import Description
from exactgrid.core.errors import InputError, plural, printable
from exactgrid.judging.inputs.gathering import Found, Gathering, Paths
lazy from exactgrid.judging.inputs.settings import stated_settings
lazy from exactgrid.testgen.choosing import Choosing, package_tests
lazy from exactgrid.testgen.generating import chosen_seed

GIVEN, CONTESTS, DEFAULT = "as given", "the contest's", "the default"
ANY_SIZE = 1 << 62


class Test(NamedTuple):
    name: str
    problem: Any
    subtask: int  # the first that holds it, counting from 1


class Suite:
    """The inputs under `paths`, or else those of a new package with subtasks. `tests` go subtask by subtask."""

    def __init__(
        self, name: str, paths: Paths | None, seed: int | None, choosing: Choosing | None, options: dict[str, object]
    ) -> None:
        if paths and seed is not None:
            raise InputError("a seed chooses the default tests, so it cannot go with named ones")
        given = {option: value for option, value in options.items() if value is not None}
        gathering = Gathering(paths or [])
        inputs = [(found, found.read(describe(name, **given))) for found in gathering.inputs]
        self.description, self.origins = settled(name, gathering.inputs, given)
        self.seed = None if paths else chosen_seed(seed)
        if self.seed is None:
            named = within_limits(self.description, inputs, given)
        else:
            named = list(package_tests(self.description, self.seed, choosing, subtasks=True))
        tests = [Test(name, problem, self.description.subtask_of(problem)) for name, problem in named]
        self.tests = sorted(tests, key=lambda test: test.subtask)
        self.remarks = []
        if len(tests) < len(inputs):
            self.remarks.append(f"left out {plural(len(inputs) - len(tests), 'test')} past the sizes given")
        if strays := gathering.strays:
            self.remarks.append(f"passed over {plural(len(strays), 'file')} not named like a test, such as {strays[0]}")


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
    others = [size for size in description.limits.sizes() if f"max_{size}" not in given]
    chosen = description.within(**dict.fromkeys(others, ANY_SIZE))
    tests = [
        (str(found.path), problem if found.package else found.require_limits(description, problem))
        for found, problem in inputs
        if not found.package or chosen.fits(problem)
    ]
    if not tests:
        raise InputError("no test of the package is within the sizes given")
    return tests
