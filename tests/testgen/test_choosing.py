"""The inputs of packages and hunts."""

import os
import re
import subprocess
import sys
from functools import cache
from itertools import islice

import pytest

from exactgrid import InputError, judging
from exactgrid.catalogue import describe
from exactgrid.testgen import choosing
from exactgrid.testgen.choosing import package_tests
from exactgrid.testgen.generating import RandomSource
from exactgrid.testgen.schedule import Schedule
from tests.support import PROBLEMS, ROOT, compile_cpp, compiled_only

CHANGED_LIMITS = [
    ("airstrike", {"max_rows": 30, "max_columns": 25, "max_turns": 60, "max_lead": 20}),
    ("airstrike", {"max_turns": 8, "max_columns": 3}),
    ("airstrike", {"max_rows": 1, "max_columns": 1, "max_turns": 1, "max_lead": 1}),
    ("garbling", {"max_rows": 350, "max_columns": 12, "max_digits": 300}),
    ("garbling", {"max_rows": 20, "max_columns": 30, "max_digits": 4}),
    ("garbling", {"max_rows": 2, "max_columns": 2, "max_digits": 1}),
    ("towers", {"max_rows": 15, "max_columns": 2, "max_cells": 30, "max_base_cost": 1000}),
    ("towers", {"max_rows": 2, "max_columns": 5, "max_cells": 8, "max_base_cost": 3}),
]
SIZES = {
    "airstrike": lambda dog: (dog.rows.height, dog.rows.width, dog.turns, max(dog.leads, default=1)),
    "garbling": lambda matrix: (matrix.height, matrix.width, len(str(matrix.moves))),
    "towers": lambda field: (field.rows.height, field.rows.width, len(field.rows.cells), field.base_cost),
}


@cache
def contest_package(name):
    return dict(package_tests(describe(name), 1))


def opening(description, seed=1):
    schedule = Schedule(description, seed)
    return [schedule.case(number) for number in range(schedule.opening)]


@compiled_only
@pytest.mark.parametrize("name", PROBLEMS)
def test_a_package_is_150_named_tests_from_small_to_large(name):
    tests, description = contest_package(name), describe(name)
    secret = [stem for stem in tests if stem.startswith("secret/")]
    assert len(set(tests.values())) == len(tests) == 150
    assert [tests[stem] for stem in tests if stem not in secret] == description.cases().samples
    assert all(re.fullmatch(r"secret/\d{3}(-[a-z0-9]+)+", stem) for stem in secret)
    lengths = [len(description.format_problem(tests[stem])) for stem in sorted(secret)]
    assert lengths == sorted(lengths)


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_aim_fits_the_contest_with_any_seed(name):
    description = describe(name)
    for seed, fixed_case in enumerate(description.cases().fixed_within(description.limits)):
        assert fixed_case.draw(str(seed), description.limits, description.check_limits), fixed_case.name


@compiled_only
@pytest.mark.parametrize(("name", "options"), CHANGED_LIMITS)
def test_inputs_reach_changed_limits_and_never_pass_them(name, options, monkeypatch):
    monkeypatch.setattr(choosing, "CANDIDATES", 60)
    description = describe(name, **options)
    for problems in opening(description), [problem for _, problem in package_tests(description, 1)]:
        assert list(map(max, zip(*map(SIZES[name], problems)))) == list(description.limits.sizes().values())


@compiled_only
@pytest.mark.parametrize(("name", "options"), CHANGED_LIMITS)
def test_a_hunt_in_one_kind_keeps_to_the_limits_or_is_refused(name, options):
    description = describe(name, **options)
    for kind in description.cases().named_kinds():
        try:
            schedule = Schedule(description, 1, kind)
        except InputError as error:
            assert str(error) == f"no input of the kind '{kind}' fits these limits"
        else:
            for number in 0, schedule.first_fixed, schedule.opening + 1:
                description.check_limits(schedule.case(number))


def test_a_kind_that_needs_more_digits_is_refused():
    with pytest.raises(InputError, match="past-64-bits"):
        Schedule(describe("garbling", max_digits=19, max_rows=9), 1, "past-64-bits")


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_case_depends_on_the_seed_and_its_number_alone(name):
    forwards, backwards, other = (Schedule(describe(name), seed) for seed in (1, 1, 2))
    numbers = range(forwards.opening - 20, forwards.opening + 80)
    cases = list(map(forwards.case, numbers))
    assert list(map(backwards.case, reversed(numbers))) == cases[::-1]
    assert sum(other.case(number) == case for number, case in zip(numbers, cases)) < len(cases) / 2


@compiled_only
def test_a_package_does_not_depend_on_the_order_of_sets():
    script = "from tests.testgen.test_choosing import contest_package; print(contest_package('airstrike'))"
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment, text=True)
    assert printed == f"{contest_package('airstrike')}\n"


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_hunt_goes_through_every_tiny_input(name):
    description = describe(name)
    schedule = Schedule(description, 1)
    tiny = list(description.cases().tiny(RandomSource("1 tiny", description.limits)))
    assert len(set(tiny)) == len(tiny) > 1000
    assert list(islice(map(schedule.case, range(schedule.opening, 10**6, 4)), len(tiny))) == tiny


@compiled_only
@pytest.mark.parametrize(
    ("program", "verdict"),
    [
        ("garbling-negative-residue", "wrong answer"),
        ("garbling-quadratic", "time limit"),
        ("towers-weak-relays", "wrong answer"),
    ],
)
def test_subtle_faults_fail_a_package(program, verdict, tmp_path):
    name = program.partition("-")[0]
    command = [compile_cpp((ROOT / "tests" / "programs" / "wrong" / f"{program}.cpp").read_text(), tmp_path / "wrong")]
    telling = {"garbling": "largest-one-cycle", "towers": "relay-of-power-6"}[name]
    for stem, problem in contest_package(name).items():
        if telling in stem and ("late" in stem) == (verdict == "time limit"):
            (tmp_path / f"{stem[7:]}.in").write_text(describe(name).format_problem(problem))
    marks = judging.test(name, command, sorted(tmp_path.glob("*.in")), stop_at_first=True)
    assert verdict in marks.failure.verdict
