"""Programs with contestants' habits get the verdict that a judge would give them."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest

from exactgrid import judging
from exactgrid.catalogue import describe
from tests.support import CASES, PROBLEMS, PROGRAMS, compile_cpp, compiled_only, linux_only, script, tool

pytestmark = compiled_only
HABITS = PROGRAMS / "habits"


def with_habits(name):
    head = f'#define PROBLEM "{name}"\n#define MEGABYTES {describe(name).limits.megabytes}\n'
    return head + (HABITS / "habits.cpp").read_text() + (PROGRAMS / "right" / f"{name}.cpp").read_text()


def garbling_with(*switches):
    return "".join(f"#define {switch}\n" for switch in switches) + (HABITS / "garbling-habits.cpp").read_text()


def sample_of(name):
    return CASES / name / "sample-1.in"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("habits")
    return lambda name: compile_cpp(with_habits(name), folder / name)


@pytest.fixture(scope="module")
def large_inputs(tmp_path_factory):
    folder, garbling = tmp_path_factory.mktemp("large"), describe("garbling")
    for kind in "one-long-cycle", "largest", "all-n":
        problem = garbling.cases().generate(kind, 1, rows=300, columns=300, digits=100)
        (folder / f"{kind}.in").write_text(garbling.format_problem(problem))
    return folder


@contextmanager
def crowded_core():
    """This process and all that it starts share one core with four busy loops."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    loops = [subprocess.Popen(["sh", "-c", "while :; do :; done"], start_new_session=True) for _ in range(4)]
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
        for loop in loops:
            loop.kill()
            loop.wait()


@pytest.mark.parametrize("switches", [("DEEP", "STACK", "TEMPLATE"), ("FILES",)], ids="-".join)
def test_garbling_habits_pass(switches, large_inputs, tmp_path):
    (tmp_path / "habits.cpp").write_text(garbling_with(*switches))
    marks = judging.test("garbling", [tmp_path / "habits.cpp"], [sample_of("garbling"), large_inputs])
    assert (bool(marks), marks.sanitized) == (True, 4)
    assert os.listdir(tmp_path) == ["habits.cpp"]


def test_the_garbling_hog_is_found_and_needs_its_large_input(tmp_path, monkeypatch):
    monkeypatch.setattr("exactgrid.judging.stress_testing.shrinking.SHRINK_SECONDS", 1)
    failure = judging.stress("garbling", [compile_cpp(garbling_with("HOG"), tmp_path / "hog")], seed=1).failure
    rows, columns = map(int, failure.input.split()[:2])
    assert (failure.verdict, rows * columns > 40_000) == ("memory limit", True)


def test_the_flaky_garbling_program_is_called_so(tmp_path):
    report = judging.stress("garbling", [compile_cpp(garbling_with("FLAKY"), tmp_path / "flaky")], seed=1)
    assert (report.failure.verdict, report.is_minimal) == ("flaky", False)


def test_a_short_row_is_undefined_behaviour(monkeypatch):
    monkeypatch.setattr("exactgrid.judging.stress_testing.shrinking.SHRINK_SECONDS", 1)
    failure = judging.stress("airstrike", [HABITS / "airstrike-short-row.cpp"], seed=1).failure
    assert (failure.verdict, failure.input.split()[1]) == ("undefined behaviour", "20")
    assert failure.reason == "airstrike-short-row.cpp:17: global-buffer-overflow"


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize(
    ("habit", "verdict"),
    [("deep", "ok"), ("thrifty", "ok"), ("hog", "memory limit"), ("files", "ok"), ("txt", "ok")],
)
def test_a_habit_in_each_problem(name, habit, verdict, built, monkeypatch):
    monkeypatch.setenv("HABIT", habit)
    monkeypatch.setattr("exactgrid.judging.marking.rerunning.REPEATS", 3)
    [mark] = judging.test(name, [built(name)], sample_of(name), files=True, time_limit=15).tests
    assert mark.verdict.status.label == verdict
    if habit == "thrifty":
        assert 0 <= mark.megabytes - (describe(name).limits.megabytes - 20) < 10


@pytest.mark.parametrize(("habit", "reason"), [("glutton", "far past"), ("bottomless", "signal 11")])
def test_endless_appetites_are_stopped(habit, reason, built, monkeypatch):
    monkeypatch.setenv("HABIT", habit)
    monkeypatch.setattr("exactgrid.judging.marking.rerunning.REPEATS", 3)
    [mark] = judging.test("towers", [built("towers")], sample_of("towers"), memory_limit=32).tests
    assert (mark.verdict.status.label, reason in mark.verdict.reason) == ("memory limit", True)
    assert mark.megabytes < 2000


@pytest.mark.parametrize("name", ["airstrike", "towers"])
def test_a_flaky_program_is_told_how_often(name, built, monkeypatch):
    monkeypatch.setenv("HABIT", "flaky")
    failure = judging.stress(name, [built(name)], seed=1).failure
    failures, runs = map(int, re.match(r"(\d+) of (\d+) runs", failure.reason).groups())
    assert (failure.verdict, 0 < failures < runs) == ("flaky", True)


@pytest.mark.parametrize("name", ["airstrike", "towers"])
def test_a_source_is_built_for_a_judge_and_for_the_sanitizers(name, tmp_path, monkeypatch):
    source = tmp_path / "my solution.cpp"
    source.write_text(with_habits(name))
    monkeypatch.setenv("HABIT", "template" if name == "towers" else "overflow")
    [mark] = judging.test(name, [source], sample_of(name)).tests
    line = 1 + source.read_text().partition("2147483640")[0].count("\n")
    expected = "ok: cost 24" if name == "towers" else f"undefined behaviour: my solution.cpp:{line}: signed integer"
    assert str(mark.verdict).startswith(expected)


def test_an_empty_output_points_to_the_option_for_files(built, tmp_path, monkeypatch):
    monkeypatch.setenv("HABIT", "txt")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "input.txt").write_text("1 2\n**\n1\n")
    assert "--files" in judging.test("towers", [built("towers")], sample_of("towers")).failure.reason


@linux_only
@pytest.mark.parametrize("name", PROBLEMS)
def test_a_busy_core_accuses_nobody(name, built, tmp_path, monkeypatch):
    monkeypatch.setenv("HABIT", "burn")
    program = compile_cpp(garbling_with("BURN"), tmp_path / "burn") if name == "garbling" else built(name)
    with crowded_core():
        [mark] = judging.test(name, [program], sample_of(name), time_limit=0.45).tests
    assert (bool(mark.verdict), 0.3 <= mark.seconds < 0.45) == (True, True)


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_cold_start_accuses_nobody(name, built, tmp_path, monkeypatch):
    monkeypatch.setenv("HABIT", "none")
    cold = script(
        tmp_path / "cold", f"[ -e '{tmp_path}/warm' ] || {{ touch '{tmp_path}/warm'; sleep 60; }}", built(name)
    )
    assert judging.test(name, [cold], sample_of(name), time_limit=0.2)


def test_copies_that_share_a_scratch_file_are_run_one_at_a_time(built, tmp_path, monkeypatch):
    monkeypatch.setenv("HABIT", "none")
    monkeypatch.chdir(tmp_path)
    sharing = script(tmp_path / "sharing", "cat > scratch", "sleep 0.03", f"{built('towers')} < scratch")
    marks = judging.test("towers", [sharing], CASES / "towers", jobs=3)
    assert (bool(marks), len(marks.tests), "one at a time" in marks.remarks[0]) == (True, 3, True)


def test_our_memory_is_not_the_programs(built, monkeypatch):
    monkeypatch.setenv("HABIT", "none")
    ballast = b"x" * (200 << 20)
    assert judging.test("garbling", [built("garbling")], sample_of("garbling")).most_megabytes < 12 < len(ballast)


@pytest.mark.parametrize(
    ("source", "compiler"),
    [
        ("garbling.c", "gcc"),
        ("garbling.py", "python3"),
        ("Garbling.java", "javac"),
        ("garbling.rs", "rustc"),
        ("garbling.js", "node"),
    ],
)
def test_a_right_program_passes_in_each_language(source, compiler, large_inputs):
    tool(compiler)
    assert judging.test("garbling", [PROGRAMS / "right" / source], [CASES / "garbling" / "sample-2.in", large_inputs])


def test_a_runtimes_idle_memory_is_not_the_programs(large_inputs, tmp_path):
    (tmp_path / "bundle.py").write_text(judging.bundle("garbling"))
    wrapped = script(tmp_path / "wrapped", f"{tool('pypy3')} '{tmp_path}/bundle.py'")
    for command in [tool("pypy3"), tmp_path / "bundle.py"], [wrapped]:
        assert judging.test("garbling", command, large_inputs).most_megabytes < 45
    hog = [sys.executable, "-c", "import time; table = b'x' * (80 << 20); time.sleep(0.05)"]
    assert judging.test("garbling", hog, sample_of("garbling")).failure.verdict == "memory limit"


def test_java_gets_its_heap_and_stack_from_the_limit(tmp_path):
    tool("javac")
    (tmp_path / "a.java").write_text(
        """class Deep {
            static int descend(int depth) { return depth == 0 ? 0 : 1 + descend(depth - 1); }
            public static void main(String[] words) {
                if (descend(200000) > 0) new Thread(Deep::solve).start();
            }
            static void solve() {
                int rows = new java.util.Scanner(System.in).nextInt();
                byte[] table = new byte[(rows == 3 ? 50 : 70) << 20];
                for (int k = 0; k < 300; k++) table[new byte[1 << 20].length] = 1;
                System.out.println(descend(200000) > 0 ? "2.2 ... 2.." : "");
            }
        }"""
    )
    marks = judging.test("towers", [tmp_path / "a.java"], CASES / "towers", memory_limit=64, stop_at_first=True)
    assert [mark.verdict.status.label for mark in marks.tests] == ["ok", "memory limit"]
    assert "Picked up" not in marks.failure.errors


def test_a_crash_that_never_repeats_is_not_put_down_to_other_runs(baseline, tmp_path):
    crash_once = f"grep -q '^5 5' '{tmp_path}'/$$ && mkdir '{tmp_path}/once' 2>/dev/null && exit 3"
    program = script(tmp_path / "run", f"cat > '{tmp_path}'/$$", crash_once, f"{baseline('towers')} < '{tmp_path}'/$$")
    marks = judging.test("towers", [program], CASES / "towers", jobs=2)
    assert [mark.verdict.status.label for mark in marks.tests] == ["ok", "flaky", "ok"]


def test_a_program_that_spins_now_and_then_is_flaky(baseline, tmp_path):
    every_fifth = f"echo >> '{tmp_path}/runs'; [ $(($(wc -l < '{tmp_path}/runs') % 5)) = 0 ] && while :; do :; done"
    program = script(tmp_path / "run", every_fifth, baseline("towers"))
    failure = judging.stress("towers", [program], seed=1, jobs=1, time_limit=0.2).failure
    assert (failure.verdict, failure.reason[:5]) == ("flaky", "3 of ")


def test_a_template_that_takes_a_named_file_for_home_passes(tmp_path):
    (tmp_path / "a.py").write_text("import os\nprint('2.2 ... 2..')\nif os.path.exists('input.txt'): print('0.01 s')")
    marks = judging.test("towers", [tmp_path / "a.py"], sample_of("towers"))
    assert (bool(marks), "named file" in marks.remarks[0]) == (True, True)


def test_a_java_commands_own_options_win(tmp_path):
    subprocess.run([tool("javac"), "-d", tmp_path, PROGRAMS / "right" / "Garbling.java"], check=True)
    assert judging.test("garbling", ["java", "-Xms128m", "-cp", tmp_path, "Garbling"], sample_of("garbling"))
