"""`test` on a folder of sources, or on several."""

import json
import os
import re
import signal
import subprocess

import pytest

from exactgrid import InputError, judging
from tests.support import COMMAND, assert_refused, exactgrid, posix_only, tool

RIGHT = "import random\nprint('1' * int(input().split()[1]))"


@pytest.fixture(autouse=True)
def two_tests(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write({"tests/1.in": "1 2\n**\n1\n", "tests/2.in": "1 7\n*******\n1\n"})


def write(files):
    for name, text in files.items():
        os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
        with open(name, "w") as file:
            file.write(text)


def verdicts(*programs):
    results = judging.test_all("towers", programs, "tests")
    return {os.path.basename(marks.name): marks.verdict.status.label for marks in results.programs}


def test_each_program_is_a_row_whatever_the_others_do():
    write({"c/ann.py": RIGHT, "c/bob.py": "print(", "c/cy.py": "while True: pass", "c/di/a.py": "print(11)"})
    write({"c/notes.txt": "", "c/.DS_Store": ""})
    result = exactgrid("test", "towers", "tests", "--time-limit", 0.5, "--", "c")
    rows = [re.split(r"  +", line) for line in result.out.replace(os.sep, "/").partition("\n\n")[0].splitlines()[1:]]
    assert [row[:3] + row[5:] for row in rows] == [
        ["c/ann.py", "ok", "1 2"],
        ["c/bob.py", "compile error", "- -"],
        ["c/cy.py", "time limit", "- -", "tests/1.in"],
        ["c/di/a.py", "malformed output", "1 -", "tests/2.in"],
    ]
    assert (result.returncode, result.out.endswith("1 of 4 programs passed\n")) == (1, True)
    assert ("notes.txt" in result.out, "SyntaxError" in result.out, "DS_Store" in result.out) == (True, True, False)


@pytest.mark.parametrize("words", [["a.py", "b.py"], ["0.txt", "a.py", "b.py"], ["a.py", "0.txt", "b.py", "a.py"]])
def test_several_sources_as_json(words):
    write({"a.py": RIGHT, "b.py": RIGHT, "0.txt": ""})
    result = exactgrid("test", "towers", "tests", "--json", "--", *words)
    found = json.loads(result.out)
    assert (result.returncode, found["passed_over"]) == (0, ["0.txt"] * ("0.txt" in words))
    assert [(program["name"], program["verdict"]) for program in found["programs"]] == [("a.py", "ok"), ("b.py", "ok")]
    assert [test["subtask"] for test in found["programs"][0]["tests"]] == [1, 2]


def test_one_program_as_json_lists_what_was_skipped():
    write({"a.py": "print(22)"})
    result = exactgrid("test", "towers", "tests", "--json", "--stop-at-first", "--", "a.py")
    [program] = json.loads(result.out)["programs"]
    assert (result.returncode, [test["verdict"] for test in program["tests"]]) == (1, ["wrong answer", "skipped"])


def test_no_program_sees_or_spoils_another(tmp_path):
    vandal = f"import tempfile; open({str(tmp_path / 'c' / 'z.py')!r}, 'w'); open(tempfile.gettempdir() + '/left', 'w')"
    wary = f"import os, tempfile; assert not os.path.exists(tempfile.gettempdir() + '/left')\n{RIGHT}"
    write({"c/a.py": vandal, "c/random.py": "exit(1)", "c/sitecustomize.py": "import os; os._exit(1)", "c/z.py": wary})
    assert verdicts("c")["z.py"] == "ok"


@posix_only
def test_java_classes_stay_apart():
    tool("javac")
    main = "Scanner in = new Scanner(System.in); in.next(); for (int n = in.nextInt(); n > 0; n--) System.out.print(1);"
    source = f"import java.util.*; public class Main {{ public static void main(String[] _a) {{ {main} }} }}"
    write({"c/ann.java": source, "c/Scanner.java": "public class Scanner { public static void main(String[] a) {} }"})
    assert verdicts("c") == {"Scanner.java": "malformed output", "ann.java": "ok"}


@posix_only
def test_a_program_keeps_its_headers_and_helpers():
    tool("g++")
    code = '#include "mine.h"\nint main() { int n; scanf("%*d %d", &n); while (n--) putchar(49); }'
    write({"a/a.c": code, "a/mine.h": "#include <stdio.h>", "b/b.py": "import helper", "b/helper.py": RIGHT})
    assert verdicts("a", "b/b.py") == {"a.c": "ok", "b.py": "ok"}


@posix_only
def test_a_program_that_cannot_be_judged_is_no_pass_and_stops_no_other():
    write({"c/a.py": "import os; os.kill(os.getppid(), 9)", "c/b.pas": "begin end.", "c/c.py": RIGHT})
    os.symlink("nowhere", "c/d.py")
    result = exactgrid("test", "towers", "tests", "--", "c")
    assert re.findall(r"(?m)^c/\S+ +(\w+) ", result.out)[:4] == ["failed", "failed", "ok", "failed"]
    assert (result.returncode, "give a ready command" in result.out) == (2, True)


@posix_only
def test_names_and_complaints_stay_text():
    write({"c/\x1b[2Ja\n.py": "\x1b]0;title\x07 error(", "c/\x1b.txt": "", "c/b.py": "print('\x1b[31m')"})
    assert "\x1b" not in exactgrid("test", "towers", "tests", "--", "c").out


def test_what_is_no_class_is_refused():
    write({"a.py": RIGHT, "empty/notes.txt": ""})
    assert_refused(exactgrid("test", "towers", "--", "a.py", "tests"), "name tests before the '--'")
    assert_refused(exactgrid("test", "towers", "--", "empty"), "there is no source in empty")
    assert_refused(exactgrid("test", "towers", "--", "a.py", "b.py"), "b.py")
    with pytest.raises(InputError, match="test_all"):
        judging.test("towers", ["a.py", "a.py"])


@posix_only
@pytest.mark.parametrize("words", [["test", "towers", "tests"], ["stress", "towers"]])
def test_an_interrupted_run_does_not_read_like_a_pass(words):
    os.mkfifo("started")
    program = ["sh", "-c", "echo > started; sleep 60"]
    with subprocess.Popen([*COMMAND, *words, "--", *program], stdout=-1, stderr=-2, text=True) as run:
        with open("started"):
            run.send_signal(signal.SIGINT)
        assert (run.stdout.read().endswith("so there is no verdict\n"), run.wait()) == (True, 130)
