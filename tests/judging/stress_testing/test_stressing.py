import subprocess

import pytest

from exactgrid import judging
from exactgrid.catalogue import describe
from exactgrid.judging.marking.failure import Failure
from exactgrid.judging.stress_testing import hunting, shrinking
from tests.programs.mistakes import TUNING
from tests.support import PROBLEMS, PROGRAMS, compile_cpp, compiled_only, posix_only, python, tool

MISTAKES = {mistake.name: mistake for mistake in TUNING}
NEEDS_A_LARGE_MAP = "multiplies a cycle's length by the modulus in an int"  # it takes hundreds of large runs to shrink
SOON_SHRUNK = [
    "takes 0 for up and 2 for down",
    "never reduces its 64-bit counts",
    "lets two missiles that land together cancel",
    "checks a target's column against the number of rows",
    "tracks at most eight missiles in flight",
    "makes n + 1 moves",
    "reads n into 64 bits",
    "skips zero limbs in long division",
    "counts the writes of one pass in a byte",
    "needs both towers of a link to reach each other",
    "places at most six relays",
    "includes the boundary only along a row or column",
    "prunes layouts that would save only 1",
]


def source_of(mistake):
    return MISTAKES[mistake].source()


def one_step_smaller(name, text):
    """The input without one row, column, turn or digit, worked out apart from the shrinker."""
    head, *lines = text.splitlines()
    height, width, *rest = head.split()
    count = int(height) - (name == "garbling")
    rows, tail, margin = lines[:count], lines[count:], name == "garbling"

    def joined(rows, numbers):
        last = {"airstrike": [len(numbers) + 1], "garbling": numbers, "towers": []}[name]
        header = " ".join(map(str, [len(rows) + margin, len(rows[0]) + margin if rows else width, *last]))
        return "\n".join([header, *rows, *([] if margin else numbers)]) + "\n"

    numbers = rest if margin else tail
    for k in range(len(rows)):
        yield joined(rows[:k] + rows[k + 1 :], numbers)
    for k in range(len(rows[0])):
        yield joined([row[:k] + row[k + 1 :] for row in rows], numbers)
    for k, number in enumerate(numbers):
        yield joined(rows, numbers[:k] + numbers[k + 1 :])
        for d in range(len(number)):
            yield joined(rows, [*numbers[:k], number[:d] + number[d + 1 :], *numbers[k + 1 :]])


@compiled_only
@pytest.mark.parametrize("mistake", SOON_SHRUNK)
def test_catches_a_mistake_and_shrinks_it(mistake, tmp_path, monkeypatch):
    monkeypatch.setattr(shrinking, "SHRINK_SECONDS", 300)  # the machine's speed is for the benchmark to judge
    name, command = MISTAKES[mistake].problem, [compile_cpp(source_of(mistake), tmp_path / "wrong")]
    report = judging.stress(name, command, seed=1, seconds=300, time_limit=30)
    failure = report.failure
    assert report.is_minimal
    assert judging.validate(name, failure.input)
    assert judging.check(name, failure.input, failure.answer)
    assert judging.check(name, failure.input, failure.output).status.label == failure.verdict
    for text in set(one_step_smaller(name, failure.input)):
        if judging.validate(name, text):
            output = subprocess.run(command, input=text, capture_output=True, text=True).stdout
            assert judging.check(name, text, output).status != failure.status


@compiled_only
def test_catches_a_mistake_that_needs_a_large_map(tmp_path, monkeypatch):
    monkeypatch.setattr(shrinking, "SHRINK_SECONDS", 0)
    command = [compile_cpp(source_of(NEEDS_A_LARGE_MAP), tmp_path / "wrong")]
    assert judging.stress("garbling", command, seed=1, seconds=300).failure.verdict == "wrong answer"


@compiled_only
def test_a_failure_among_hangs_ends_tiny():
    tool("javac")
    failure = judging.stress("garbling", [PROGRAMS / "wrong" / "garbling-long-n.java"], seed=1).failure
    assert (failure.verdict in ("crash", "time limit"), len(failure.input) < 40) == (True, True)


@compiled_only
def test_a_seed_finds_the_same_failure_with_any_number_of_jobs(tmp_path):
    command = [compile_cpp(source_of("skips a lead that just spans the grid"), tmp_path / "wrong")]
    reports = [judging.stress("airstrike", command, seed=7, jobs=jobs) for jobs in (1, 2, 5)]
    assert len({(report.cases, report.failure, report.is_minimal) for report in reports}) == 1
    assert reports[0].failure.verdict == "wrong answer"


@compiled_only
@pytest.mark.parametrize(("name", "links"), [*((name, None) for name in PROBLEMS), ("towers", "two-way")])
def test_raises_no_false_alarm(name, links, baseline):
    command, options = ([baseline(name, links)], {"links": links}) if links else ([baseline(name)], {})
    runs = []
    report = judging.stress(name, command, seed=2, seconds=0.5, progress=lambda *call: runs.append(call), **options)
    assert report.failure is None
    assert runs == [("hunting", number) for number in range(1, report.cases + 1)]
    assert report.cases > len(describe(name).cases().samples)


@pytest.mark.parametrize(
    ("code", "verdict", "reason"),
    [
        ("raise SystemExit(7)", "crash", "exit status 7"),
        pytest.param("import os; os.abort()", "crash", "signal 6", marks=posix_only),
        ("while True: print('1' * 1000)", "output limit", "16 MiB"),
        ("import sys; sys.stderr.write('x' * 10**7)", "malformed output", "found 0"),
        ("import sys; sys.stdout.buffer.write(bytes(range(256)))", "malformed output", "row 1"),
    ],
)
def test_names_each_way_to_fail(code, verdict, reason, monkeypatch):
    monkeypatch.setattr("exactgrid.judging.marking.rerunning.REPEAT_SECONDS", 0)
    failure = judging.stress("towers", python(code), seed=1).failure
    assert (failure.verdict, describe("towers").parse(failure.input).base_cost) == (verdict, 1)
    assert reason in failure.reason


def test_a_slow_program_fails_by_time():
    assert judging.stress("towers", python("while True: pass"), time_limit=0.1).failure.verdict == "time limit"


def test_saving_overwrites_nothing(tmp_path):
    (tmp_path / "failure-1.out").write_text("mine")
    path = Failure(judging.Status.CRASH, "", "in", "ans", "out", "").save(tmp_path)
    texts = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert texts == {"failure-1.out": "mine", path.name: "in", "failure-2.ans": "ans", "failure-2.got": "out"}


@compiled_only
@posix_only
def test_a_hang_is_shrunk_without_sitting_out_the_limit_at_each_step():
    code = "import sys, time\nif sys.stdin.read().count('*') > 1: time.sleep(60)"
    report = judging.stress("towers", python(code), seed=1, time_limit=1)
    assert (report.failure.reason, report.is_minimal) == ("asleep or waiting for over 1 s", True)
    assert report.failure.input.count("*") == 2


@compiled_only
@posix_only
def test_a_program_that_is_only_slow_when_shrunk_keeps_its_real_time_out(baseline, monkeypatch):
    monkeypatch.setattr(hunting, "SMALL_SHARE", 0)
    code = "import subprocess, sys, time\ntext = sys.stdin.read()\ntime.sleep(60 if text.count('.') == 7 else 0.8)\n"
    code += f"subprocess.run([{baseline('towers')!r}], input=text, text=True)"
    assert judging.stress("towers", python(code), seed=1, time_limit=0.8).failure.input.count(".") == 7
