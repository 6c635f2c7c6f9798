import errno
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from exactgrid import InputError, judging
from exactgrid.catalogue import describe
from exactgrid.judging.export import packaging, statements
from tests.reference import towers as towers_rules
from tests.support import PROBLEMS, assert_refused, compiled_only, exactgrid, posix_only, sample, tool


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@compiled_only
@pytest.mark.parametrize("name", PROBLEMS)
def test_a_seed_gives_the_same_bytes_and_legal_tests(name, tmp_path, baseline):
    (tmp_path / "again").mkdir()
    judging.package(name, tmp_path / "again", judging.package(name, tmp_path / "new" / name))
    assert contents(tmp_path / "again") == contents(tmp_path / "new" / name)
    tests, program = list(tmp_path.glob("again/data/secret/*.in")), baseline(name)
    assert len({test.read_bytes() for test in tests}) == len(tests) <= 150
    for test in tests:
        assert judging.validate(name, test.read_bytes())
        text, answer = test.read_text(), test.with_suffix(".ans").read_text()
        jurys = subprocess.run([program], input=text, capture_output=True, text=True, check=True).stdout
        if name == "towers":
            *rows, base_cost = text.split()[2:]
            ours, theirs = map(towers_rules.powers_of, (answer, jurys))
            assert towers_rules.is_valid(rows, ours, "one-way")
            assert towers_rules.cost(ours, int(base_cost)) == towers_rules.cost(theirs, int(base_cost))
        else:
            assert answer.split() == jurys.split()


@compiled_only
def test_the_validators_speak_the_judges_protocol(tmp_path):
    folder = tmp_path / "towers"
    judging.package("towers", folder, seed=1, links="two-way")
    statement = (folder / "problem_statement" / "problem.en.tex").read_text()
    assert ("two-way" in statement, "one-way" in statement, "<<" in statement) == (True, False, False)

    def status(program, stdin, *arguments):
        return subprocess.run([sys.executable, "-I", "-S", folder / program, *arguments], input=stdin).returncode

    assert [status("input_validators/validate/validate.py", test) for test in (b"1 2\n**\n1\n", b"1 2\n**\n1")] == [
        42,
        43,
    ]
    (tmp_path / "in").write_text("2 5\n..**.\n*...*\n100\n")
    (tmp_path / "ans").write_text("..32.\n3...2\n")
    arguments = tmp_path / "in", tmp_path / "ans", tmp_path, "a-flag"
    outputs = b"..32.\r\n3...2", b"\xff\0", b"..31.\n3...2\n"
    assert [status("output_validators/check/check.py", output, *arguments) for output in outputs] == [42, 43, 43]
    assert "no two-way signal" in (tmp_path / "judgemessage.txt").read_text()


def test_a_folder_in_use_is_refused(tmp_path):
    (tmp_path / "notes").write_text("mine")
    for target in tmp_path, tmp_path / "notes":
        with pytest.raises(InputError, match="in use"):
            judging.package("towers", target)
    assert contents(tmp_path) == {Path("notes"): b"mine"}


@pytest.mark.parametrize("step", ["mkdir", "open", "replace"])
def test_a_failed_export_leaves_nothing(step, tmp_path, monkeypatch):
    calls, real = [], getattr(os, step)

    def fail_late(*arguments):
        calls.append(arguments)
        if len(calls) == 5:
            raise OSError(errno.ENOSPC, "disk full")
        return real(*arguments)

    monkeypatch.setattr("exactgrid.testgen.choosing.CANDIDATES", 0)
    monkeypatch.setattr(os, step, fail_late)
    with pytest.raises(OSError, match="disk full"):
        judging.package("towers", tmp_path / "a" / "b", 1)
    assert os.listdir(tmp_path) == []


@compiled_only
def test_a_zip_is_what_domjudge_imports(baseline, tmp_path):
    for name in "a.zip", "new/b.ZIP", "folder":
        judging.package("airstrike", tmp_path / name, seed=2)
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "new" / "b.ZIP").read_bytes()
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        files = {Path(name): archive.read(name) for name in archive.namelist()}
    page = files[Path("problem.html")].decode()
    assert (files, f"<pre>{sample('airstrike')}</pre>" in page) == (contents(tmp_path / "folder"), True)
    assert {files[path].split(b"\n")[0] for path in files if path.suffix == ".py"} == {b"#!/usr/bin/env python3"}
    assert len(files[Path("input_validators/validate/validate.py")]) < 25_000
    assert judging.test("airstrike", [baseline("airstrike")], tmp_path / "a.zip")
    with pytest.raises(InputError, match="in use"):
        judging.package("airstrike", tmp_path / "a.zip")


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_page_says_what_the_latex_says(name):
    description = describe(name, max_rows=1234, time_limit=2.5)
    page = statements.html_statement(description, [], subtasks=True).partition("<body>")[2].partition("<h2>Samples")[0]
    latex = statements.latex_statement(description, subtasks=True)
    assert not re.search(r"[\\${}^_~]|<<", page)
    assert ("&le; 1&#8239;234" in page, "2.5&nbsp;s" in page, "The first sample" in page) == (True, True, True)
    words = re.findall(r"[A-Za-z0-9]+", re.sub(r"\\(begin|end)\{\w+\}|\\[a-z]+", " ", latex))
    assert re.findall(r"[A-Za-z0-9]+", re.sub(r"<[^>]*>|&#?\w+;", " ", page)) == words


@compiled_only
def test_a_setters_tests_are_cleaned_answered_and_added_once(tmp_path):
    (tmp_path / "own").mkdir()
    texts = {
        "a b;.in": "2 7\r\n*.*...*\r\n.*..*.*\r\n73",
        "again.in": "2 7\n*.*...*\n.*..*.*\n73\n",
        "s.in": sample("towers"),
    }
    for name, text in texts.items():
        (tmp_path / "own" / name).write_bytes(text.encode())
    result = exactgrid("package", "towers", tmp_path / "My-Towers", "--add-tests", tmp_path / "own")
    assert (result.returncode, result.err.count("\n"), "verifyproblem will object" in result.err) == (0, 1, True)
    [added] = tmp_path.glob("My-Towers/data/secret/own*.in")
    assert (added.name, added.read_bytes().decode()) == ("own-001-a-b.in", texts["again.in"])
    assert judging.check("towers", texts["again.in"], added.with_suffix(".ans").read_text())
    (tmp_path / "own" / "large.in").write_text("1 2\n**\n101\n")
    assert_refused(exactgrid("package", "towers", tmp_path / "no", "--add-tests", tmp_path / "own"), "large.in: line 3")
    assert not (tmp_path / "no").exists()


@compiled_only
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"time_limit": 0.0001}, "airstrike.cpp gets time limit.*airstrike.py gets time limit"),
        ({"time_limit": float("inf")}, "at most 3600 s"),
        ({"memory_limit": 128}, "256 MB"),
        ({"max_rows": 2}, "first sample"),
    ],
)
def test_limits_that_cannot_be_met_write_nothing(options, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        judging.package("airstrike", tmp_path / "a" / "b.zip", seed=1, **options)
    assert os.listdir(tmp_path) == []


@compiled_only
@posix_only
@pytest.mark.parametrize(
    ("time_limit", "spoilt", "accepted"), [(1, "g++", "cpp py"), (0.9, "g++", "py"), (0.5, "python", "cpp")]
)
def test_a_harder_package_holds_the_solutions_that_keep_its_limits(time_limit, spoilt, accepted, tmp_path, monkeypatch):
    tool("g++")
    sources = packaging.solutions(describe("garbling"))
    if spoilt == "g++":
        monkeypatch.setenv("PATH", str(tmp_path))
    else:
        sources["accepted/garbling.py"] += "    while n == '0': pass\n"
    monkeypatch.setattr(packaging, "solutions", lambda _: sources)
    monkeypatch.setattr("exactgrid.testgen.choosing.MAX_TESTS", 0)
    judging.package("garbling", tmp_path / "p", seed=1, time_limit=time_limit, max_rows=9, max_columns=9)
    assert sorted(path.suffix[1:] for path in tmp_path.glob("p/submissions/accepted/*")) == accepted.split()
