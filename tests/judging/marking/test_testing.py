"""`test`, and the folders that `stress --save` and `package` leave for it."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from exactgrid import InputError, judging, towers
from tests.support import (
    CASES,
    COMMAND,
    IS_WINDOWS,
    ROOT,
    assert_refused,
    compiled_only,
    exactgrid,
    linux_only,
    oj_test,
    python,
    sample,
)

STORED = ROOT / "tests" / "stored"
WRONG = [sys.executable, ROOT / "examples" / "wrong_towers.py"]


def test_each_test_gets_a_line_and_the_first_failure_is_shown(tmp_path):
    for name, text in {
        "10.in": "1 2\r\n**\r\n1",
        "2.in": "1 3\n*.*\n1\n",
        "2.ans": "no",
        "deep/1.in": "2 1\n*\n*\n5\n",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    result = exactgrid("test", "towers", ".", "--", *WRONG, cwd=tmp_path)
    lines = re.findall(r"(?m)^(\w[\w ]*?) +\d\.\d+ s +<?\d+ MB  ([^:\n]+)", result.out)
    assert lines == [("wrong answer", "2.in"), ("ok", "10.in"), ("ok", os.path.join("deep", "1.in"))]
    assert (result.returncode, result.out.endswith("2 of 3 tests passed\n")) == (1, True)
    assert "input:\n1 3\n*.*\n1\n" in result.out


def test_a_wrong_answer_is_explained_under_the_rule_in_use(tmp_path):
    (tmp_path / "1.in").write_text("1 4\n**.*\n100\n")
    result = exactgrid("test", "towers", tmp_path, "--links", "two-way", "--", *python("print('31.2')"))
    assert (result.returncode, "to explain" in result.out) == (1, False)
    assert "both" in result.out.partition("\nwrong answer: ")[2].partition("\n\n")[2]


def test_a_long_wrong_answer_is_saved_to_be_explained(tmp_path):
    (tmp_path / "1.in").write_text("30 30 1\n" + ("N" * 29 + "\n") * 29)
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    result = exactgrid("test", "garbling", tmp_path, "--", *python("print('0\\n' * 900)"), env=environment)
    [saved] = tmp_path.glob("exactgrid-failure-*/garbling-1.got")
    assert saved.read_text().split() == ["0"] * 900
    assert re.search(r"to explain: exactgrid explain garbling .*garbling-1\.in.*garbling-1\.got", result.out)


@compiled_only
def test_the_default_tests_are_a_packages(baseline, tmp_path):
    judging.package("towers", tmp_path / "towers", seed=3, subtasks=True)
    by_default = judging.test("towers", [baseline("towers")], seed=3)
    by_package = judging.test("towers", [baseline("towers")], tmp_path / "towers")
    assert (bool(by_default), len(by_default.tests)) == (True, len(list(tmp_path.glob("towers/data/**/*.in"))))
    assert [mark.verdict for mark in by_default.tests] == [mark.verdict for mark in by_package.tests]


@pytest.mark.parametrize("folder", ["saved-1", "saved-2"])
def test_a_folder_saved_by_a_release_is_read(folder, baseline):
    assert exactgrid("test", "towers", STORED / folder, "--", *WRONG).returncode == 1
    result = exactgrid("test", "towers", STORED / folder, "--", baseline("towers"))
    assert result.returncode == 0
    memory = r"<?\d\d" if IS_WINDOWS else "<12"  # Wine adds its own
    assert re.search(
        rf"1 of 1 test passed\nslowest run [\d.]+ s of 15 s; most memory {memory} MB of 256 MB", result.out
    )


@compiled_only
def test_a_report_does_not_wait_for_a_proof(tmp_path):
    field = towers.generate(seed=1, rows=24, columns=24, buildings=100, base_cost=4)
    (tmp_path / "1.in").write_text(towers.format_problem(field))
    sizes = {"max_rows": 24, "max_columns": 24, "max_cells": 576}
    failure = judging.test("towers", python("raise SystemExit(1)"), tmp_path, **sizes).failure
    assert (failure.verdict, failure.answer) == ("crash", "")
    assert sorted(os.listdir(failure.save(tmp_path / "saved").parent)) == ["failure-1.got", "failure-1.in"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("1 13\n**...........\n1\n", "--max"), (sample("garbling"), "input for garbling"), (None, "no .in")],
)
def test_a_bad_test_accuses_no_program(text, message, tmp_path):
    if text:
        (tmp_path / "1.in").write_text(text)
    assert_refused(exactgrid("test", "towers", tmp_path, "--", *WRONG), message)


def test_a_seed_cannot_go_with_named_tests():
    with pytest.raises(InputError, match="seed"):
        judging.test("towers", WRONG, CASES / "towers", seed=1)


def test_a_saved_folder_misleads_no_other_tool(baseline, tmp_path):
    assert exactgrid("stress", "towers", "--save", tmp_path, "--", *WRONG).returncode == 1
    assert sorted(os.listdir(tmp_path)) == ["towers-1.ans", "towers-1.got", "towers-1.in"]
    judge = ["--judge-command", shlex.join([*COMMAND, "check", "towers"]), "-d", tmp_path, tmp_path / "towers-1.in"]
    assert oj_test("-c", baseline("towers"), *judge) == 0
    assert oj_test("-c", shlex.join(map(str, WRONG)), *judge) == 1


@linux_only
def test_a_full_standard_output_loses_no_saved_case(tmp_path):
    with open("/dev/full", "w") as full:
        result = subprocess.run([*COMMAND, "stress", "towers", "--save", tmp_path, "--", *WRONG], stdout=full)
    assert (result.returncode, (tmp_path / "towers-1.in").read_text().count("*")) == (2, 2)


def test_a_long_input_is_cut_short_and_saved_whole(tmp_path):
    program = python(
        "import sys; rows, columns, _ = map(int, input().split())\n"
        "sys.stderr.write('debug\\n' * 999); assert rows < 200; print('0 ' * rows * columns)"
    )
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    script = "import exactgrid.judging.stress_testing.shrinking as s; s.SHRINK_SECONDS = 0; "
    script += "from exactgrid.cli import run; run()"
    words = ["stress", "garbling", "--kind", "largest", "--", *program]
    result = subprocess.run([sys.executable, "-c", script, *words], env=environment, capture_output=True, text=True)
    [saved] = tmp_path.glob("*/*.in")
    assert (len(result.stdout) < 5000, f"saved {saved}," in result.stdout) == (True, True)
    assert (bool(judging.validate("garbling", saved.read_text())), saved.stat().st_size > 89_000) == (True, True)
    assert ("AssertionError" in result.stdout, "debug\ndebug" in result.stdout) == (True, False)
