"""What macOS does otherwise than Linux, brought about on any POSIX system."""

import os
import resource
import selectors
import sys
from pathlib import Path

import psutil
import pytest

from exactgrid import judging
from exactgrid.running import posix
from exactgrid.running.sources import languages
from tests.support import CASES, compiled_only, exactgrid, python, script, tool

pytestmark = compiled_only  # nothing here is compiled, so once is enough

SAMPLE = CASES / "towers" / "sample-1.in"
ANSWER = "2.2 ... 2.."
SUPERVISOR_ON_A_MAC = """
import os, resource, runpy, sys

def refuse(limit, *_):
    raise ValueError("current limit exceeds maximum limit")

resource.setrlimit, os.listdir, sys.platform = refuse, None, "no adoption of orphans"
runpy.run_path({supervisor!r}, run_name="__main__")
"""


@pytest.fixture(autouse=True)
def mac(tmp_path, monkeypatch):
    (tmp_path / "supervisor.py").write_text(SUPERVISOR_ON_A_MAC.format(supervisor=posix.SUPERVISOR))
    monkeypatch.setattr(posix, "SUPERVISOR", str(tmp_path / "supervisor.py"))
    monkeypatch.setattr(languages, "SYSTEM", "darwin")
    monkeypatch.setattr("exactgrid.running.watch.glob", lambda _: [])
    monkeypatch.setattr("exactgrid.judging.marking.rerunning.REPEAT_SECONDS", 0)
    monkeypatch.delattr(selectors, "PollSelector", raising=False)


@pytest.mark.parametrize(("code", "passes"), [(f"print({ANSWER!r})", True), ("raise SystemExit(1)", False)])
def test_a_refused_stack_costs_one_line_of_the_report(code, passes):
    marks = judging.test("towers", python(code), SAMPLE)
    assert (bool(marks), ["a stack of 256 MB" in remark for remark in marks.remarks]) == (passes, [True])


def test_a_low_ceiling_on_the_stack_is_shown_with_a_crash():
    def lower():
        resource.setrlimit(resource.RLIMIT_STACK, (4 << 20, 4 << 20))

    result = exactgrid("test", "towers", SAMPLE, "--", *python("raise SystemExit(1)"), preexec_fn=lower)
    assert "crash: exit status 1\nthis system would not give it a stack of 256 MB" in result.out


@pytest.mark.skipif(sys.platform == "darwin", reason="the real linker is tested there")
@pytest.mark.parametrize(("megabytes", "size"), [(64, "0x4000000"), (2000, "0x20000000")])
@pytest.mark.parametrize(
    ("compiler", "name", "source"),
    [
        ("gcc", "a.c", f'int puts(const char *); int main() {{ puts("{ANSWER}"); }}'),
        ("rustc", "a.rs", f'fn main() {{ println!("{ANSWER}"); }}'),
    ],
)
def test_a_source_asks_apples_linker_for_its_stack(compiler, name, source, megabytes, size, tmp_path, monkeypatch):
    """Apple's linker takes the size in hexadecimal, and no more than 512 MB."""
    script(
        tmp_path / compiler,
        f'case "$*" in *-Wl,-stack_size,{size}*) ;; *" -o "*) exit 1 ;; esac',
        'for word; do shift; case "$word" in *-stack_size*) ;; *) set -- "$@" "$word" ;; esac; done',
        f'exec {tool(compiler)} "$@"',
    )
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    (tmp_path / name).write_text(source)
    marks = judging.test("towers", [tmp_path / name], SAMPLE, memory_limit=megabytes)
    assert (bool(marks), "stack" in str(marks.remarks)) == (True, False)


def test_processes_are_ended_without_adoption(tmp_path):
    leave_the_group = "import os, time; os.setsid(); print(os.getpid(), flush=True); time.sleep(600)"
    program = script(
        tmp_path / "run",
        f"sleep 600 & echo $! >> {tmp_path}/ids",
        f"{sys.executable} -S -c '{leave_the_group}' >> {tmp_path}/ids &",
        f'until [ "$(wc -l < {tmp_path}/ids)" -ge 2 ]; do sleep 0.01; done; sleep 0.5; echo {ANSWER}',
    )
    assert judging.test("towers", [program], SAMPLE)
    left = [
        psutil.Process(int(word)) for word in (tmp_path / "ids").read_text().split() if psutil.pid_exists(int(word))
    ]
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in psutil.wait_procs(left, 2)[1])


def test_a_python_that_starts_another_is_discounted_once(tmp_path):
    """A framework build's python3 hands over to Python.app."""
    real = os.path.realpath(sys.executable)
    (tmp_path / "Python").write_bytes(Path(real).read_bytes())
    (tmp_path / "Python").chmod(0o755)
    hold = f"import time; table = b'x' * (50 << 20); time.sleep(0.3); print({ANSWER!r})"
    hand_over = f"import os; os.execv({str(tmp_path / 'Python')!r}, [{real!r}, '-c', {hold!r}])"
    direct, handed = (judging.test("towers", [real, "-c", code], SAMPLE).most_megabytes for code in (hold, hand_over))
    assert abs(direct - handed) < 4
