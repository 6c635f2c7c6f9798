"""A failure of the machine is status 2 with its cause, and no verdict on the program."""

import os
import resource
import shlex
import shutil
import subprocess

import pytest

from exactgrid import judging
from exactgrid.running import obstacles
from tests.support import CASES, COMMAND, PROGRAMS, compiled_only, exactgrid, linux_only, python, script, tool

pytestmark = [compiled_only, linux_only]
SAMPLE = CASES / "towers" / "sample-1.in"
ANSWER = "print('2.2 ... 2..')"


def assert_blames_the_machine(result, cause):
    assert (result.returncode, result.stdout, result.stderr.count(b"\n")) == (2, b"", 1)
    assert cause in result.stderr.decode()


def under(limit, most, *words):
    return exactgrid(*words, preexec_fn=lambda: resource.setrlimit(limit, (most, most)))


def with_scratch_mounted(options, folder, *words):
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("needs a mount namespace")
    command = f"mount -t tmpfs -o {options} none {folder} && TMPDIR={folder} {shlex.join(map(str, [*COMMAND, *words]))}"
    return subprocess.run(["unshare", "-rm", "sh", "-c", command], capture_output=True)


@pytest.fixture
def long_output(tmp_path):
    """An input of 90 KB, whose output takes 530 KB."""
    (tmp_path / "1.in").write_text(f"300 300 {10**30}\n" + ("N" * 299 + "\n") * 299)
    return tmp_path / "1.in"


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("kilobytes", [40, 300])
def test_a_full_disk(kilobytes, jobs, long_output, baseline, tmp_path_factory):
    words = "test", "garbling", long_output, "--jobs", jobs, "--", baseline("garbling")
    result = with_scratch_mounted(f"size={kilobytes}k", tmp_path_factory.mktemp("small"), *words)
    assert_blames_the_machine(result, "No space left on device; set TMPDIR")


def test_a_scratch_folder_that_runs_no_programs(tmp_path):
    tool("gcc")
    words = "test", "garbling", CASES / "garbling" / "sample-1.in", "--", PROGRAMS / "right" / "garbling.c"
    assert_blames_the_machine(with_scratch_mounted("noexec", tmp_path, *words), "noexec; set TMPDIR")


@pytest.mark.parametrize("is_native", [True, False])
def test_a_limit_on_the_size_of_files(is_native, long_output, baseline):
    program = baseline("garbling") if is_native else PROGRAMS / "right" / "garbling.py"
    result = under(resource.RLIMIT_FSIZE, 200 << 10, "test", "garbling", long_output, "--", program)
    assert_blames_the_machine(result, "ulimit -f")


def test_a_wrong_program_is_still_blamed_under_limits_that_it_never_meets():
    for limit, most in (resource.RLIMIT_FSIZE, 200 << 10), (resource.RLIMIT_AS, 4 << 30), (resource.RLIMIT_CPU, 60):
        result = under(limit, most, "test", "towers", SAMPLE, "--", *python("import os; os.abort()"))
        assert (result.returncode, result.out[:5]) == (1, "crash")


def test_a_limit_on_address_space():
    words = "test", "towers", SAMPLE, "--memory-limit", 2000, "--", *python(f"bytes(1500 << 20); {ANSWER}")
    assert_blames_the_machine(under(resource.RLIMIT_AS, 1000 << 20, *words), "ulimit -v")


def test_a_limit_on_time():
    words = "test", "towers", SAMPLE, "--", *python(f"import time\nwhile time.process_time() < 5: pass\n{ANSWER}")
    assert_blames_the_machine(under(resource.RLIMIT_CPU, 2, *words), "ulimit -t")


def test_a_java_that_cannot_start():
    result = exactgrid("test", "towers", SAMPLE, "--", tool("java"), "-Xms64m", "-Xmx8m", "Main")
    assert_blames_the_machine(result, "Java cannot start here")


def test_a_runtime_that_cannot_start(tmp_path):
    broken = shutil.copy(os.path.realpath(tool("false")), tmp_path / "node")
    assert_blames_the_machine(exactgrid("test", "towers", SAMPLE, "--", broken, "a"), "even with nothing to do")


def test_a_kill_for_a_lack_of_memory(tmp_path, monkeypatch):
    (tmp_path / "vmstat").write_text("pgfault 7\noom_kill 3\n")
    monkeypatch.setattr(obstacles, "MEMORY_STATISTICS", tmp_path / "vmstat")
    assert judging.test("towers", [script(tmp_path / "a", "kill -9 $$")], SAMPLE).failure.verdict == "crash"
    with pytest.raises(OSError, match="ran out of memory"):
        judging.test("towers", [script(tmp_path / "b", f"echo oom_kill 4 > {tmp_path}/vmstat; kill -9 $$")], SAMPLE)


def test_a_folder_is_no_program(tmp_path):
    assert_blames_the_machine(exactgrid("stress", "towers", "--", tmp_path), "it is a folder")
