"""What becomes of a program's processes, and how their use is added up."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from threading import Event

import psutil
import pytest

from exactgrid.core.limits import Limits
from exactgrid.running.runner import Runner
from tests.support import COMMAND, compiled_only, linux_only, python, script

pytestmark = compiled_only  # nothing here is compiled, so once is enough


def run(command, seconds=30, megabytes=256, content=b""):
    with closing(Runner(command, "towers", Limits(seconds=seconds, megabytes=megabytes), jobs=1)) as runner:
        return runner.run(content, Event())


def hiding(folder):
    """Shell lines that leave a process in the group, and one that has left its session, parent and environment."""
    note = f"echo $$ >> {folder}/ids; exec sleep 600"
    return [
        f"sh -c '{note}' &",
        f"(setsid env -i sh -c '{note}' &)",
        f'until [ "$(cat {folder}/ids | wc -l)" -ge 2 ]; do sleep 0.01; done',
    ]


def survivors(folder):
    ids = list(map(int, (folder / "ids").read_text().split()))
    assert len(ids) >= 2
    return [number for number in ids if psutil.pid_exists(number)]


@linux_only
@pytest.mark.parametrize(("last_line", "fault"), [("true", "ok"), ("kill -9 0", "signal 9"), ("sleep 600", "asleep")])
def test_no_process_outlives_its_run(last_line, fault, tmp_path):
    program = script(tmp_path / "hider", *hiding(tmp_path), last_line)
    with closing(Runner([program], "towers", Limits(seconds=0.5, megabytes=64), jobs=1)) as runner:
        assert fault in str(runner.run(b"x" * 10**6, Event()).verdict)
        assert survivors(tmp_path) == []


@linux_only
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_exactgrid(ending, tmp_path):
    program = script(tmp_path / "hider", *hiding(tmp_path), f"touch {tmp_path}/ready", "sleep 600")
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    process = subprocess.Popen([*COMMAND, "stress", "towers", "--jobs", "1", "--", program], env=environment)
    while not (tmp_path / "ready").exists():
        time.sleep(0.01)
    process.send_signal(ending)
    assert process.wait(30) == (-ending if ending == signal.SIGKILL else 128 + ending)
    deadline = time.monotonic() + 30
    while survivors(tmp_path) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert survivors(tmp_path) == []
    assert bool(list(tmp_path.glob("exactgrid-*"))) == (ending == signal.SIGKILL)


@linux_only
def test_the_time_of_children_and_orphans_counts(tmp_path):
    burn = f"{sys.executable} -S -c 'import time\nwhile time.process_time() < 0.2: pass'"
    assert 0.4 <= run([script(tmp_path / "two", burn, f"({burn} &) | cat")]).seconds < 1
    endless = script(tmp_path / "endless", "(while :; do :; done &)", "sleep 600")
    assert "CPU time" in run([endless], seconds=0.2).verdict.reason


def test_sleep_within_the_cap_is_no_time():
    result = run(python("import time; time.sleep(0.5)"), seconds=0.4)
    assert (result.verdict.status.label, result.seconds < 0.3) == ("ok", True)


def test_the_memory_of_children_adds_up(tmp_path):
    hold = f"{sys.executable} -S -c 'import time; table = b\"x\" * (50 << 20); time.sleep(1)' &"
    assert run([script(tmp_path / "two", hold, hold, "wait")], megabytes=64).verdict.status.label == "memory limit"


def test_arguments_meet_no_shell():
    assert run([*python("import sys; print(sys.argv[1])"), "$HOME; echo *"]).output == "$HOME; echo *\n"


def test_output_is_decoded_as_check_decodes_it():
    assert run(python("import sys; sys.stdout.buffer.write('2.2'.encode('utf-16'))")).output == "2.2"


def test_a_flood_of_standard_error_is_no_fault():
    result = run(python("import os\nfor _ in range(200): os.write(2, b'x' * 10**6)\nos.write(2, b'end')"))
    assert (result.verdict.status.label, len(result.errors) < 10**5) == ("ok", True)


def test_a_long_input_may_have_a_long_output():
    flood = python("print('0' * (17 << 20))")
    assert [run(flood, content=b"R" * size).verdict.status.label for size in (1, 10**6)] == ["output limit", "ok"]


@linux_only
def test_a_program_that_has_yet_to_start_is_not_taken_for_python():
    """On a busy machine it can be seen between fork and exec, when it looks just like the supervisor."""
    from exactgrid.running.posix import SupervisedGroup

    with closing(SupervisedGroup()) as group:
        supervisor = psutil.Process(group.supervisor.pid)
        while not supervisor.cmdline():
            time.sleep(0.01)
        assert (group.executable(supervisor), group.executable(psutil.Process())) == (
            "",
            os.path.realpath(sys.executable),
        )
