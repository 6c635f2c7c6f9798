"""From what a user types to a program that starts, or to the reason why it does not."""

import os
import shutil
import sys

import pytest

from exactgrid import InputError, judging
from exactgrid.running.sources.java_names import java_names
from tests.support import CASES, assert_refused, compiled_only, exactgrid, script, tool

pytestmark = compiled_only  # nothing here is compiled, so once is enough

SAMPLE = CASES / "towers" / "sample-1.in"
ANSWER = "2.2 ... 2.."


@pytest.mark.parametrize(
    ("source", "file", "main_class"),
    [
        ("class Main { public static void main(String[] a) {} }", "Main.java", "Main"),
        ("public final class G{static public void main (String... a){}}", "G.java", "G"),
        ("class Reader { public class Inner {} } class S { void f() {} void main(String[] a) {} }", "Main.java", "S"),
        ("package a.b; // public class No\n/* class X { */ public class Y { void main() {} }", "Y.java", "a.b.Y"),
        ('public class A { char c = \'}\'; String s = "}\\""; static class B { void main() {} } }', "A.java", "A$B"),
        ("class T { void main() {} } public class U { Object o = U.class; void main() {} }", "U.java", "U"),
    ],
)
def test_java_names(source, file, main_class):
    assert java_names(source, "Main")[:2] == (file, main_class)


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("bad.cpp", "int main() {\n  return missing;\n}", "bad.cpp:2:"),
        ("bad.py", "print(1\x1b", "SyntaxError"),
        ("bad.c", "int main( {", "bad.c:1:"),
    ],
)
def test_a_compile_error_is_shown(name, source, message, tmp_path):
    tool("g++")
    (tmp_path / name).write_text(source)
    result = exactgrid("test", "towers", SAMPLE, "--", name, cwd=tmp_path)
    assert (result.returncode, result.out, result.err.split("\n")[0]) == (2, "", f"exactgrid: {name} does not compile")
    assert (message in result.err, "\x1b" in result.err, os.listdir(tmp_path)) == (True, False, [name])


def test_a_missing_compiler_is_named(tmp_path):
    (tmp_path / "a.rs").touch()
    result = exactgrid("stress", "towers", "--", tmp_path / "a.rs", env={**os.environ, "PATH": str(tmp_path)})
    assert_refused(result, "rustc is not installed")


def test_a_source_for_an_old_standard_in_an_odd_encoding_builds(tmp_path):
    tool("g++")
    (tmp_path / "c17.cpp").write_text(
        "#include <cstdio>\nnamespace a { int concept; }\n"
        f'int main() {{ if constexpr (true) static_assert(__cplusplus > 201402); puts("{ANSWER}"); }}'
    )
    assert judging.test("towers", [tmp_path / "c17.cpp"], SAMPLE)
    (tmp_path / "answer.h").write_text(f'#define ANSWER "{ANSWER}"\n')
    source = '#include <cstdio>\n#include "answer.h"\nint main() { char row[99]; gets(row); puts(ANSWER); }\n'
    (tmp_path / "-OLD.CPP").write_text(source, "utf-16")
    (tmp_path / "-OLD.CPP").chmod(0o777)  # as every file is on a Windows drive
    assert judging.test("towers", [tmp_path / "-OLD.CPP"], SAMPLE)


def test_a_python_source_finds_its_neighbours_and_leaves_nothing(tmp_path):
    (tmp_path / "neighbour.py").write_text(f"ANSWER = {ANSWER!r}")
    (tmp_path / "main.py").write_text("import neighbour\nopen('output.txt', 'w').write(neighbour.ANSWER)")
    assert judging.test("towers", [tmp_path / "main.py"], SAMPLE)
    assert sorted(os.listdir(tmp_path)) == ["main.py", "neighbour.py"]


def test_a_ready_command_starts_in_the_users_folder_or_finds_its_files_from_a_private_one(tmp_path):
    (tmp_path / "answer").write_text(ANSWER)
    (tmp_path / "run.py").write_text(f"#!{sys.executable}\nprint(open('answer').read())")
    (tmp_path / "run.py").chmod(0o755)
    shutil.copy(shutil.which("cp"), tmp_path)
    for words in ["--", "./run.py"], ["--", "run.py"], ["--files", "--", "./cp", "answer", "towers.out"]:
        assert exactgrid("test", "towers", SAMPLE, *words, cwd=tmp_path).returncode == 0
    assert sorted(os.listdir(tmp_path)) == ["answer", "cp", "run.py"]


@pytest.mark.parametrize(
    ("content", "word", "cause"),
    [
        (b"", "python3 sol.py", "leave out the quotes"),
        (b"#!/bin/sh\r\ntrue\r\n", "./script", "CRLF"),
        (b"#!/usr/bin/env python3\r\npass\r\n", "./script", "CRLF"),
        (b"\xef\xbb\xbf#!/bin/sh\n", "./script", "byte-order mark"),
        (b"#!/no/such/python\n", "./script", "interpreter on its first line is missing: #!/no/such/python"),
        (b"#!/bin/sh\n", "script", "did you mean ./script?"),
        (b"", "missing.cpp", "No such file"),
    ],
)
@pytest.mark.parametrize("files", [False, True])
def test_the_cause_of_a_failed_start_is_named(content, word, cause, files, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable))
    script(tmp_path / "script")
    (tmp_path / "script").write_bytes(content)
    with pytest.raises(InputError, match="cannot start") as refusal:
        judging.stress("towers", [word], files=files)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("command", [[], "./solution", ["a\0b"]])
def test_a_command_is_a_list_of_words(command):
    with pytest.raises(InputError):
        judging.stress("towers", command)
