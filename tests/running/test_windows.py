"""Windows programs under `stress` and `test`. `.ci/windows` runs these under Wine."""

import subprocess
import sys
import time

import psutil
import pytest

from exactgrid import judging
from tests.support import CASES, COMMAND, IS_WINDOWS, PROGRAMS, ROOT, exactgrid, python, tool

pytestmark = pytest.mark.skipif(not IS_WINDOWS, reason="needs Windows")
SAMPLE = CASES / "towers" / "sample-1.in"
ANSWER = "print('2.2 ... 2..')"


@pytest.fixture(autouse=True)
def few_repeats(monkeypatch):
    monkeypatch.setattr("exactgrid.judging.marking.rerunning.REPEAT_SECONDS", 0)


def mark_of(command, **options):
    [mark] = judging.test("towers", command, SAMPLE, **options).tests
    return mark


def test_a_source_gets_a_large_stack_and_its_named_files(tmp_path):
    tool("g++")
    habits = (PROGRAMS / "habits" / "garbling-habits.cpp").read_text("utf-8")
    (tmp_path / "my habits.cpp").write_text(f"#define DEEP\n#define STACK\n#define FILES\n{habits}", "utf-8")
    report = judging.stress("garbling", [tmp_path / "my habits.cpp"], seed=1, seconds=3, time_limit=10)
    assert (report.failure, report.cases > 2, report.most_megabytes > 0) == (None, True, True)


def test_a_crash_is_named(tmp_path):
    tool("g++")
    (tmp_path / "null.c").write_text("int main(void) { return *(volatile int *)0; }")
    assert str(mark_of([tmp_path / "null.c"]).verdict) == "crash: access violation (0xc0000005)"


def test_our_own_time_is_not_the_programs():
    while time.process_time() < 3:
        pass
    assert mark_of(python(ANSWER)).seconds < 1.5


def test_time_and_memory_are_measured():
    mark = mark_of(python(f"import time\ntable = b'x' * (90 << 20)\nwhile time.process_time() < 1: pass\n{ANSWER}"))
    assert (bool(mark.verdict), 0.7 < mark.seconds < 2, 80 < mark.megabytes < 140) == (True, True, True)
    hog = python(f"import time; table = b'x' * (90 << 20); time.sleep(0.5); {ANSWER}")  # long enough to be seen
    assert mark_of(hog, memory_limit=64).verdict.status.label == "memory limit"
    assert mark_of(python("while True: pass"), time_limit=0.5).verdict.status.label == "time limit"


def test_a_childs_brief_peak_is_measured():
    child = "import time; len(b'x' * (40 << 20)); time.sleep(0.5)"
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}]); {ANSWER}"
    assert mark_of(python(parent)).megabytes > 35


READ_THE_CONSOLE = """
import ctypes, msvcrt, os, subprocess, sys
console = os.open("CONOUT$", os.O_RDWR)
subprocess.run(sys.argv[1:], stdout=console, check=True, env={**os.environ, "TERM": ""})
handle, count = ctypes.c_void_p(msvcrt.get_osfhandle(console)), ctypes.c_uint32()
cells = ctypes.create_unicode_buffer(2001)
ctypes.windll.kernel32.ReadConsoleOutputCharacterW(handle, cells, 2000, 0, ctypes.byref(count))
sys.stdout.buffer.write(cells.value.encode())
"""


def test_a_console_shows_a_picture_and_no_escape_codes():
    command = [*python(READ_THE_CONSOLE), *COMMAND, "draw", "towers", SAMPLE]
    run = subprocess.run(command, input=b"", capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW)
    assert run.stdout.decode().split() == exactgrid("draw", "towers", SAMPLE).out.split(), run.stderr


def test_a_detached_child_is_ended():
    code = (
        "import subprocess, sys\n"
        "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'], creationflags=8)\n"
        "print(child.pid, file=sys.stderr)"
    )
    assert not psutil.pid_exists(int(judging.test("towers", python(code), SAMPLE).failure.errors))


def test_the_line_to_repeat_works_in_cmd(tmp_path):
    wrong = tmp_path / "R&D (old) solution.py"
    wrong.write_bytes((ROOT / "examples" / "wrong_towers.py").read_bytes())
    first = exactgrid("stress", "towers", "--", wrong)
    again = first.out.split("to repeat: exactgrid ")[1].strip()
    second = subprocess.run(f"{sys.executable} -m exactgrid {again}", shell=True, capture_output=True)
    assert (first.returncode, second.stdout.decode()) == (1, first.out)


def test_a_closed_pipe_is_quiet():
    process = subprocess.Popen([*COMMAND, "solve", "garbling"], stdin=-1, stdout=-1, stderr=-1)
    process.stdout.close()
    process.stdin.write(b"2 2 5\nR\n")
    process.stdin.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)
