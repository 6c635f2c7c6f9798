import re
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from exactgrid import judging
from exactgrid.catalogue import describe
from tests.support import (
    CASES,
    COMMAND,
    PROBLEMS,
    assert_refused,
    compiled_only,
    exactgrid,
    oj_test,
    posix_only,
    sample,
)

TOWERS = CASES / "towers" / "sample-1.in"


def test_validate():
    assert exactgrid("validate", "towers", TOWERS).returncode == 0
    assert_refused(exactgrid("validate", "towers", stdin=sample("towers") + "\n"), "line 6: an empty line", status=3)


@pytest.mark.parametrize(
    ("output", "status"), [("2.2\r\n...\r\n2..".encode("utf-16"), 0), (b"111\n111\n111\n", 1), (b"\xff\xfe\xfd", 2)]
)
def test_check(output, status):
    result = exactgrid("check", "towers", TOWERS, "-", TOWERS.with_suffix(".ans"), stdin=output)
    assert (result.returncode, result.out.count("\n"), result.err) == (status, 1, "")


@pytest.mark.parametrize("words", [[], ["missing", TOWERS], [TOWERS, TOWERS, "--links", "x"], ["-", "-"]])
def test_trouble_in_check_is_status_3(words):
    assert_refused(exactgrid("check", "towers", *words), "exactgrid: ", status=3)


@pytest.mark.parametrize(("solution", "status"), [([*COMMAND, "solve", "towers"], 0), (["cat"], 1)])
def test_check_is_a_judge_for_online_judge_tools(solution, status, tmp_path):
    (tmp_path / "test").mkdir()
    for number in 1, 2, 3:
        (tmp_path / "test" / f"{number}.in").write_text(sample("towers", number))
        (tmp_path / "test" / f"{number}.out").write_text(sample("towers", number, "ans"))
    judge = shlex.join([*COMMAND, "check", "towers"])
    assert oj_test("-c", shlex.join(solution), "--judge-command", judge, cwd=tmp_path) == status


@pytest.mark.parametrize("name", PROBLEMS)
def test_generate_names_its_kinds_and_its_seed(name):
    assert all(
        f"\n  {kind} " in exactgrid("generate", name, "--help").out
        for kind in list(describe(name).cases().named_kinds())[-2:]
    )
    first = exactgrid("generate", name, "--rows", 3)
    assert exactgrid("generate", name, "--rows", 3, "--seed", first.err.split()[1]).out == first.out
    assert first.out.startswith("3 ")


@posix_only
def test_stress_reports_saves_and_repeats(tmp_path):
    program = [sys.executable, "-S", "-c", "print('\\x1b[2J')"]
    result = exactgrid("stress", "towers", "--links", "two-way", "--save", tmp_path, "--", *program)
    assert result.returncode == 1
    assert f"input:\n{(tmp_path / 'towers-1.in').read_text()}" in result.out
    assert "\x1b" not in result.out
    again = exactgrid(*shlex.split(result.out.split("to repeat: ")[1])[1:])
    assert again.out == re.sub("saved .*\n", "", result.out)


def test_stress_passes_a_right_program():
    result = exactgrid("stress", "garbling", "--seconds", 0.5, "--time-limit", 60, "--", *COMMAND, "solve", "garbling")
    assert (result.returncode, result.out[:10]) == (0, "no failure")


@pytest.mark.parametrize(("words", "message"), [(["./x"], "after '--'"), (["--", "/no/such"], "cannot start /no/such")])
def test_stress_needs_a_program(words, message):
    assert_refused(exactgrid("stress", "towers", *words), message)


def test_bundle_writes_a_file(tmp_path):
    assert exactgrid("bundle", "towers", "--links", "two-way", "-o", tmp_path / "t.py").returncode == 0
    assert [path.read_text() for path in tmp_path.iterdir()] == [judging.bundle("towers", links="two-way")]
    assert_refused(exactgrid("bundle", "towers", "-o", tmp_path / "no" / "t.py"), "t.py: No such file")


@compiled_only
def test_package_prints_its_seed(tmp_path):
    assert exactgrid("package", "airstrike", tmp_path, "--seed", 1).out == "seed 1\n"
    assert_refused(exactgrid("package", "towers", tmp_path), "in use")


def test_draw_in_a_pipe_is_plain_text():
    result = exactgrid("draw", "towers", TOWERS, "--layout", "-", stdin="..1\n...\n1..\n")
    assert " .  . [1]\n .  .  . \n!1! .  . \n" in result.out
    assert "\x1b" not in result.out


@pytest.mark.parametrize(("suffix", "start"), [("png", b"\x89PNG"), ("SVG", b"<?xml"), ("gif", b"GIF8")])
def test_draw_writes_files(suffix, start, tmp_path):
    assert exactgrid("draw", "towers", TOWERS, "-o", tmp_path / f"t.{suffix}").returncode == 0
    assert (tmp_path / f"t.{suffix}").read_bytes().startswith(start)


def test_draw_without_matplotlib_gives_the_install_command(tmp_path):
    script = "import sys; sys.modules['matplotlib'] = None; from exactgrid.cli import run; run()"
    command = [sys.executable, "-c", script, "draw", "towers", TOWERS]
    assert subprocess.run(command, capture_output=True).returncode == 0
    result = subprocess.run([*command, "-o", tmp_path / "t.png"], capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n"), "pip install" in result.stderr) == (2, 1, True)


def test_a_failure_of_ours_is_no_verdict():
    script = "from exactgrid.towers import referee; referee.solve = None; from exactgrid.cli import run; run()"
    words = ["check", "towers", TOWERS, TOWERS.with_suffix(".ans")]
    result = subprocess.run([sys.executable, "-c", script, *words], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (3, "", 1)


def test_too_many_buildings_names_that_limit():
    assert_refused(exactgrid("generate", "towers", "--buildings", 2501), "buildings is 2,501, past the limit of 2,500")


@pytest.mark.parametrize(
    ("output", "status", "words", "outcome"),
    [
        ("2.2 ... 2..", 0, "ok cost 24", "accepted"),
        ("111 111 111", 1, "wrong answer the layout costs 45", "wrong-answer"),
        ("<\u0416&", 2, "wrong output format row 1, column 1 holds '<'", "presentation-error"),
        (None, 2, "wrong output format there is no output file", "presentation-error"),
    ],
)
def test_check_reports_as_testlib_does(output, status, words, outcome, tmp_path):
    if output is not None:
        (tmp_path / "out").write_text(output, "utf-8")
    files = [TOWERS, tmp_path / "out", TOWERS.with_suffix(".ans"), tmp_path / "report"]
    result = exactgrid("check", "towers", *files)
    reason = (tmp_path / "report").read_text()
    assert (result.returncode, result.out, result.err.startswith(words)) == (status, "", True)
    assert result.err.endswith(f" {reason}\n")
    assert exactgrid("check", "towers", *files, "-appes").returncode == status
    report = ElementTree.parse(tmp_path / "report").getroot()
    assert (report.tag, report.attrib, report.text) == ("result", {"outcome": outcome}, reason)


def test_check_takes_testlibs_options_and_a_missing_output_is_malformed():
    answer = TOWERS.with_suffix(".ans")
    assert exactgrid("check", "towers", TOWERS, answer, answer, "--testset", "tests", "--group", "1").returncode == 0
    assert exactgrid("check", "towers", "--testset", "tests", "--group", "", TOWERS, answer, answer).returncode == 0
    assert exactgrid("check", "towers", TOWERS, "missing", answer).returncode == 2
    assert exactgrid("check", "towers", TOWERS, "missing", "missing").returncode == 3


@pytest.mark.parametrize(("name", "text"), [("001.inf", ""), ("001", "# a test\n"), ("info", "\nparams = 1 2\n")])
def test_check_leaves_ejudges_files_alone(name, text, tmp_path):
    (tmp_path / name).write_text(text)
    files = TOWERS, TOWERS.with_suffix(".ans"), TOWERS.with_suffix(".ans")
    for extra in [tmp_path / name], [tmp_path / name, tmp_path, tmp_path], [tmp_path, tmp_path]:
        result = exactgrid("check", "towers", *files, *extra)
        assert (result.returncode, result.err, (tmp_path / name).read_text()) == (0, "ok cost 24\n", text)
    assert_refused(exactgrid("check", "towers", *files, tmp_path / "report", TOWERS), "one file too many", status=3)


def test_a_report_tells_of_our_trouble_and_replaces_no_input(tmp_path):
    (tmp_path / "out").write_text("2.2 ... 2..")
    result = exactgrid("check", "towers", TOWERS, "out", "missing", "report", "-appes", cwd=tmp_path)
    assert (result.returncode, result.err[:13]) == (3, "FAIL missing:")
    assert ElementTree.parse(tmp_path / "report").getroot().attrib == {"outcome": "fail"}
    assert_refused(exactgrid("check", "towers", TOWERS, "out", "out", "out", cwd=tmp_path), "is an input", status=3)
