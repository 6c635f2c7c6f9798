"""Subtasks, in `test` and in a package, and programs that are too slow for some of them."""

import re
import subprocess
import sys

import pytest
import yaml

from exactgrid import judging
from exactgrid.catalogue import describe
from exactgrid.judging.export.bundling import solutions
from tests.support import PROBLEMS, ROOT, compiled_only, exactgrid, posix_only, python

SLOW = {
    "airstrike": ("every_walk", "merged_walks"),
    "garbling": ("every_move", "every_cycle_afresh"),
    "towers": ("every_layout", "cuts_without_a_bound"),
}
ONE_ROW = "import time; _, n = map(int, input().split()); time.sleep(60 * (n > {})); print('1' * n)"


def slow_program(name, step):
    return next((ROOT / "src" / "exactgrid" / name / "solutions").glob(f"*/{SLOW[name][step]}.py"))


@pytest.fixture
def rows(tmp_path):
    """Full rows of towers: two in the first subtask, five in the second and one in the third."""
    for length in 2, 6, 7, 8, 9, 10, 11, 16:
        (tmp_path / f"{20 - length}.in").write_text(f"1 {length}\n{'*' * length}\n1\n")
    return tmp_path


@compiled_only
@pytest.mark.parametrize("name", PROBLEMS)
def test_a_package_validates_each_group_against_its_own_limits(name, tmp_path):
    judging.package(name, tmp_path, seed=1, subtasks=True)
    groups = sorted(tmp_path.glob("data/secret/*/testdata.yaml"))
    settings = [yaml.safe_load(group.read_text()) for group in groups]
    assert [group["accept_score"] for group in settings] == [20, 30, 50]
    limits = [dict(re.findall(r"(\w+)=(\d+)", group["input_validator_flags"])) for group in settings]
    for number, group in enumerate(groups):
        tests = list(group.parent.glob("*.in"))
        assert len(tests) >= 25
        for test in tests:
            fits = [
                bool(judging.validate(name, test.read_text(), **{k: int(v) for k, v in one.items()})) for one in limits
            ]
            assert fits == [at >= number for at in range(3)]
    validator = [sys.executable, tmp_path / "input_validators/validate/validate.py"]
    flags = settings[0]["input_validator_flags"].split()
    assert subprocess.run([*validator, *flags], input=tests[0].read_bytes(), stderr=-3).returncode == 43
    for statement in "problem.html", "problem_statement/problem.en.tex":
        assert re.findall(r"(\d+) points", (tmp_path / statement).read_text()) == ["20", "30", "50"]
    assert len(list(tmp_path.glob("submissions/partially_accepted/*"))) == 2


@compiled_only
@posix_only
@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize("step", [0, 1])
def test_each_step_of_the_editorial_passes_one_more_subtask(name, step):
    options = {"links": "two-way"} if name == "towers" and step else {}
    source = solutions(describe(name, **options))
    [code] = [text for path, text in source.items() if SLOW[name][step] in path]
    marks = judging.test(name, python(code), seed=1, stop_at_first=True, time_limit=1.5, **options)
    assert [bool(subtask) for subtask in marks.subtasks] == [True, bool(step), False]
    assert marks.verdict.status == judging.Status.TIME_LIMIT


def test_lower_limits_merge_subtasks():
    subtasks = describe("towers", max_cells=12).subtasks()
    assert [(subtask.points, subtask.limits.cells) for subtask in subtasks] == [(20, 6), (80, 12)]


@posix_only
def test_time_outs_skip_the_rest(rows):
    words = "test", "towers", rows, "--max-columns", 16, "--time-limit", 0.3
    result = exactgrid(*words, "--", *python(ONE_ROW.format(7)))
    assert re.findall(r"(?m)^subtask (\d) +(.*?)  +(\d.*?)  ", result.out) == [
        ("1", "ok", "2 of 2 passed"),
        ("2", "time limit", "0 of 5 passed, 2 skipped"),
        ("3", "time limit", "0 of 1 passed, 1 skipped"),
    ]
    assert "after 3 time-outs, skipped the other 3 tests of subtask 2 and those after it" in result.out
    assert (result.returncode, "docs/editorials/towers.md" in result.out) == (1, True)


def test_a_subtask_holds_those_before_it(rows):
    code = "_, n = map(int, input().split()); print('1' * n if n > 2 else '22')"
    marks = judging.test("towers", python(code), rows, max_columns=16)
    assert [(bool(subtask), subtask.passed) for subtask in marks.subtasks] == [(False, 1), (False, 5), (False, 1)]


@compiled_only
@posix_only
def test_stress_finds_a_wrong_answer_behind_a_time_out():
    code = slow_program("towers", 0).read_text().replace("<= power * power", "< power * power + (power < 3)")
    failure = judging.stress("towers", python(code), seed=1, seconds=300).failure
    assert (failure.verdict, failure.input.count(".") < 5) == ("wrong answer", True)


@compiled_only
@posix_only
def test_stress_says_from_what_size_a_right_program_is_slow():
    code = judging.bundle("garbling") + "    while int(n) > 99_999: pass\n"
    result = exactgrid("stress", "garbling", "--seed", 1, "--seconds", 6, "--time-limit", 0.3, "--", *python(code))
    assert (result.returncode, result.out.startswith("sample 2 of the statement failed")) == (1, True)
    passed = re.search(
        r"right on (\d+) small cases, but is too slow from this size: rows 2, columns 2, digits 6", result.out
    )
    assert (int(passed[1]) > 1, "docs/editorials/garbling.md" in result.out) == (True, True)


@compiled_only
@posix_only
def test_stress_goes_on_after_a_long_run_within_the_limit(baseline):
    code = "import subprocess, sys, time; text = sys.stdin.read(); time.sleep(2.2 * text.startswith('5 5'))\n"
    code += f"subprocess.run([{baseline('towers')!r}], input=text, text=True)"
    report = judging.stress("towers", python(code), seed=1, seconds=1)
    assert (report.failure, report.cases > 2) == (None, True)


@compiled_only
@posix_only
def test_a_wrong_answer_that_turns_up_while_a_time_out_is_shrunk_comes_first(monkeypatch):
    monkeypatch.setattr("exactgrid.judging.stress_testing.hunting.SMALL_SHARE", 0)
    code = "import time; n, m = map(int, input().split()); time.sleep(60 * (n * m > 8)); print(('9' * m + '\\n') * n)"
    report = judging.stress("towers", python(code), seed=1, time_limit=0.5)
    assert (report.failure.verdict, report.sample, report.slowness) == ("wrong answer", None, None)
