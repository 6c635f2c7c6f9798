"""Helpers for the tests."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from exactgrid import judging
from exactgrid.cli.commands import mode

ROOT = Path(__file__).parents[1]
CASES = ROOT / "tests" / "cases"
PROGRAMS = ROOT / "tests" / "programs"
PROBLEMS = ["airstrike", "towers", "garbling"]
RULES = ["one-way", "two-way"]
MODE = mode()
COMMAND = [sys.executable, "-m", "exactgrid"]

IS_WINDOWS = os.name == "nt"
posix_only = pytest.mark.skipif(IS_WINDOWS, reason="needs a POSIX system")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
compiled_only = pytest.mark.skipif(MODE != "compiled", reason="too slow interpreted, or the same in both modes")


def by_mode(compiled, interpreted):
    return compiled if MODE == "compiled" else interpreted


def exactgrid(*words, stdin=b"", **settings):
    """Run the command. Its streams come back as `out` and `err`, the first with its line ends as written."""
    stdin = stdin.encode() if isinstance(stdin, str) else stdin
    result = subprocess.run([*COMMAND, *map(str, words)], input=stdin, capture_output=True, timeout=120, **settings)
    result.out, result.err = result.stdout.decode(), result.stderr.decode().replace(os.linesep, "\n")
    return result


def assert_refused(result, words, status=2):
    assert (result.returncode, result.out) == (status, "")
    assert words in result.err
    assert result.err.count("\n") == 1


def sample(name, number=1, suffix="in"):
    return (CASES / name / f"sample-{number}.{suffix}").read_text()


def fields(name):
    return [json.loads(line) for line in (CASES / "towers" / f"{name}.jsonl").read_text().splitlines()]


def tool(name):
    """The path of a program that only some machines have. CI must have them all."""
    path = shutil.which(name)
    if path is None:
        assert not os.environ.get("EXACTGRID_NEED_TOOLS"), f"{name} is not installed"
        pytest.skip(f"{name} is not installed")
    return path


def jury_source(name, suffix, links="one-way"):
    """The C++ one is the baseline that the library is compared with."""
    return judging.bundle(name, {"py": "python"}.get(suffix, suffix), links=links if name == "towers" else None)


def compile_cpp(source, target):
    target = target.with_suffix(".exe" * IS_WINDOWS)
    if not target.exists():
        target.with_suffix(".cpp").write_text(source, "utf-8")
        options = ["-O2", "-std=c++17", *["-static", "-Wl,--stack,268435456"] * IS_WINDOWS]
        subprocess.run(
            [tool(os.environ.get("CXX", "g++")), *options, target.with_suffix(".cpp"), "-o", target], check=True
        )
    return str(target)


def python(code):
    return [sys.executable, "-S", "-c", code]


def script(path, *lines):
    path.write_text("\n".join(["#!/bin/sh", *lines, ""]))
    path.chmod(0o755)
    return str(path)


def oj_test(*words, **settings):
    """The status of `oj test`. oj's own command would first ask the network for a newer version."""
    code = "from onlinejudge_command import main; from onlinejudge_command.subcommand import test; "
    code += "raise SystemExit(not test.run(main.get_parser().parse_args()))"
    interpreter = os.path.join(os.path.dirname(os.path.realpath(tool("oj"))), "python")
    result = subprocess.run([interpreter, "-c", code, "test", *words], capture_output=True, text=True, **settings)
    assert "Traceback" not in result.stderr
    return result.returncode
