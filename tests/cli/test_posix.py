"""The command at a terminal, under signals and limits, and with odd files and streams."""

import os
import pty
import resource
import signal
import subprocess
import sys

import pytest

from exactgrid import airstrike, judging, towers
from tests.support import CASES, COMMAND, assert_refused, compiled_only, exactgrid, linux_only, sample

TOWERS = CASES / "towers" / "sample-1.in"
LONG_INPUTS = {
    "airstrike": lambda: airstrike.format_problem(
        airstrike.generate("largest", 1, rows=200, columns=200, turns=99_999)
    ),
    "towers": lambda: towers.format_problem(towers.generate(seed=1, rows=30, columns=30, buildings=90, base_cost=4)),
}


def capped_at(size):
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (size, size))


def read_until(terminal, text):
    seen = b""
    while text.encode() not in seen:
        seen += os.read(terminal, 1000)


@linux_only
def test_running_out_of_memory_gets_one_line():
    text = "4000 4000 1\n" + ("R" * 3999 + "\n") * 3999
    assert_refused(exactgrid("solve", "garbling", stdin=text, preexec_fn=capped_at(200 << 20)), "out of memory")


@linux_only
@compiled_only
def test_a_search_that_runs_out_of_memory_prints_its_layout():
    text = towers.format_problem(towers.generate(seed=1, rows=50, columns=50, buildings=300, base_cost=4))
    result = exactgrid("solve", "towers", stdin=text, preexec_fn=capped_at(80_000 << 10))
    assert (result.returncode, result.err.count("\n"), result.err[:13]) == (3, 1, "out of memory")
    assert judging.check("towers", text, result.out, result.out)


def test_says_that_it_waits_at_a_terminal():
    terminal, device = pty.openpty()
    process = subprocess.Popen([*COMMAND, "solve", "airstrike"], stdin=device, stdout=-1, stderr=device)
    read_until(terminal, "waiting for input")
    os.write(terminal, sample("airstrike").encode() + b"\x04")
    assert process.communicate(timeout=60)[0].decode() == sample("airstrike", suffix="ans")


@pytest.mark.parametrize(
    ("name", "shown", "ending", "status"),
    [
        ("airstrike", "solving", signal.SIGINT, 130),
        ("airstrike", "solving", signal.SIGTERM, 143),
        ("towers", "lower bound", signal.SIGINT, 3),
        ("towers", "lower bound", signal.SIGTERM, 3),
    ],
)
def test_a_long_run_shows_progress_and_ends_on_a_signal(name, shown, ending, status, tmp_path):
    (tmp_path / "in").write_text(LONG_INPUTS[name]())
    terminal, device = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "COLUMNS": "120"}
    process = subprocess.Popen([*COMMAND, "solve", name, tmp_path / "in"], stdout=-1, stderr=device, env=environment)
    read_until(terminal, shown)
    process.send_signal(ending)
    output = process.communicate(timeout=30)[0]
    assert (process.returncode, output.count(b"\n")) == (status, 30 if name == "towers" else 0)


SIGNALLED = """
import importlib._bootstrap, os, signal, sys, time
from exactgrid import cli

def send():
    os.kill(os.getpid(), signal.SIGTERM)

class Finalised:
    __del__ = lambda self: send()

def in_a_finaliser():
    Finalised()

def with_the_import_lock_held():
    def trace(frame, event, _):
        if frame.f_code is importlib._bootstrap._get_module_lock.__code__ and importlib._bootstrap._imp.lock_held():
            sys.settrace(None)
            signal.getsignal(signal.SIGTERM)(signal.SIGTERM, frame)
        return trace
    sys.settrace(trace)
    import colorsys

def twice():
    try:
        send()
    except KeyboardInterrupt:
        send()
        print("the layout")
        raise

def dispatch(words):
    globals()[words[0]]()
    sys.stdin.read()

cli.dispatch = dispatch
status = cli.main(sys.argv[1:])
sys.exit("the import lock is held" if importlib._bootstrap._imp.lock_held() else status)
"""


@pytest.mark.parametrize("moment", ["in_a_finaliser", "with_the_import_lock_held", "twice"])
def test_a_signal_at_a_bad_moment_ends_the_command_once(moment):
    with subprocess.Popen([sys.executable, "-c", SIGNALLED, moment], stdin=-1, stdout=-1, stderr=-1) as process:
        ending = process.wait(30), process.stdout.read(), process.stderr.read()
    assert ending == (143, b"the layout\n" * (moment == "twice"), b"")


def test_choosing_tests_shows_progress(tmp_path):
    terminal, device = pty.openpty()
    at_once = "from exactgrid.cli import progress, run; progress.DELAY_SECONDS = 0; run()"
    environment = {**os.environ, "TERM": "xterm", "COLUMNS": "120"}
    command = [sys.executable, "-c", at_once, "package", "garbling", tmp_path / "new"]
    process = subprocess.Popen(command, stderr=device, env=environment)
    read_until(terminal, "choosing tests")
    process.terminate()
    process.wait(30)
    assert not list(tmp_path.iterdir())


def test_closed_streams():
    answer = TOWERS.with_suffix(".ans")
    assert_refused(exactgrid("check", "towers", TOWERS, answer, preexec_fn=lambda: os.close(1)), "closed", status=3)
    assert judging.validate("towers", exactgrid("generate", "towers", preexec_fn=lambda: os.close(2)).out)


def test_a_replaced_file_keeps_its_mode(tmp_path):
    (tmp_path / "t.py").touch(0o700)
    exactgrid("bundle", "garbling", "-o", tmp_path / "t.py")
    assert ((tmp_path / "t.py").stat().st_mode & 0o777, (tmp_path / "t.py").read_text()[:3]) == (0o700, '"""')


@linux_only
@pytest.mark.parametrize(("words", "status"), [([TOWERS, TOWERS.with_suffix(".ans")], 0), (["missing", TOWERS], 3)])
def test_a_full_standard_error_changes_no_status(words, status):
    with open("/dev/full", "w") as full:
        assert subprocess.run([*COMMAND, "check", "towers", *words], stderr=full).returncode == status


@linux_only
@compiled_only
def test_check_in_too_little_memory_is_no_verdict(tmp_path):
    (tmp_path / "in").write_text("4000 4000 1\n" + ("R" * 3999 + "\n") * 3999)
    result = exactgrid("check", "garbling", tmp_path / "in", "-", stdin="0", preexec_fn=capped_at(100_000 << 10))
    assert_refused(result, "out of memory", status=3)


@linux_only
@compiled_only
def test_a_search_in_too_little_memory_rejects_no_right_layout(tmp_path):
    field = towers.generate(seed=1, rows=14, columns=14, buildings=24, base_cost=30)
    (tmp_path / "in").write_text(towers.format_problem(field))
    best = towers.format_answer(towers.solve(field))
    for kibibytes in 35_000, 100_000:
        result = exactgrid("check", "towers", tmp_path / "in", "-", stdin=best, preexec_fn=capped_at(kibibytes << 10))
        assert (result.returncode, (result.out + result.err).count("\n")) in [(0, 1), (3, 1)]


def test_draw_never_writes_over_its_input(tmp_path):
    (tmp_path / "t.png").write_text(sample("towers"))
    (tmp_path / "link.png").symlink_to("t.png")
    for words in ["t.png", "-o", "t.png"], ["t.png", "-o", "link.png"], [TOWERS, "--layout", "t.png", "-o", "./t.png"]:
        assert_refused(exactgrid("draw", "towers", *words, cwd=tmp_path), "is an input")
    assert (tmp_path / "t.png").read_text() == sample("towers")


def test_odd_targets_are_refused(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    assert_refused(exactgrid("bundle", "towers", "-o", "new/", cwd=tmp_path), "names no file")
    for target in "loop", "loop/towers":
        assert_refused(exactgrid("package", "towers", target, cwd=tmp_path), "loop")
    assert os.listdir(tmp_path) == ["loop"]
