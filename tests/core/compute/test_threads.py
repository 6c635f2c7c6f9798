import _thread
import subprocess
import sys
import threading
import time

import pytest

from exactgrid import InputError
from exactgrid.core.compute import threads
from exactgrid.core.compute.threads import ThreadPool, WaitableCounter
from tests.core.compute.races import PATIENCE, spin, stop_in_one_of_two_workers
from tests.support import compiled_only, linux_only


@pytest.mark.parametrize("size", [1, 2, 5])
def test_results_come_in_the_order_of_the_tasks(size):
    def square(number):
        time.sleep(number % 3 / 2000)
        return number * number

    squares = [number**2 for number in range(30)]
    assert ThreadPool(size).map(square, range(30)) == squares
    assert ThreadPool(size).map(square, iter(range(30))) == squares
    assert list(ThreadPool(size).stream(square, range(30), 2)) == squares
    assert ThreadPool(size).map(square, []) == list(ThreadPool(size).stream(square, [], 2)) == []


def test_tasks_run_side_by_side():
    barrier = threading.Barrier(3, timeout=PATIENCE)
    assert sorted(ThreadPool(3).map(lambda _: barrier.wait(), range(3))) == [0, 1, 2]


def test_one_thread_or_one_task_starts_no_other(monkeypatch):
    monkeypatch.setattr(threads, "start_new_thread", None)
    assert ThreadPool(1).map(abs, [-1, -2]) == list(ThreadPool(1).stream(abs, [-1, -2], 4)) == [1, 2]
    assert ThreadPool(8).map(abs, [-1]) == [1]


def test_a_stream_runs_only_one_round_ahead():
    begun = []
    stream = ThreadPool(2).stream(begun.append, range(1000), 3)
    next(stream)
    stream.close()
    assert 6 <= len(begun) <= 12


@pytest.mark.parametrize("fails_in_caller", [True, False])
def test_an_exception_stops_the_other_tasks_and_reaches_the_caller(fails_in_caller):
    pool, barrier, caller, ended = ThreadPool(2), threading.Barrier(2, timeout=PATIENCE), threading.get_ident(), []

    def task(_):
        barrier.wait()
        if (threading.get_ident() == caller) == fails_in_caller:
            raise ZeroDivisionError
        spin(pool, ended)

    with pytest.raises(ZeroDivisionError):
        pool.map(task, range(100))
    assert ended == [True]
    assert pool.map(abs, [-1, -2]) == [1, 2]


def test_ctrl_c_reaches_a_caller_that_waits():
    pool, barrier, caller, ended = (
        ThreadPool(2, _thread.interrupt_main),
        threading.Barrier(2),
        threading.get_ident(),
        [],
    )

    def task(_):
        barrier.wait(PATIENCE)
        if threading.get_ident() != caller:
            spin(pool, ended)

    with pytest.raises(KeyboardInterrupt):
        pool.map(task, range(2))
    assert ended == [True]


def test_a_caller_that_waits_gets_the_cause_of_a_stop():
    pool = ThreadPool(3, lambda: pool.check())
    with pytest.raises(ZeroDivisionError):
        stop_in_one_of_two_workers(pool, ZeroDivisionError)
    assert pool.map(abs, [-1, -2]) == [1, 2]


@pytest.mark.parametrize(("later", "raised"), [(TimeoutError, MemoryError), (KeyboardInterrupt, KeyboardInterrupt)])
def test_the_first_cause_wins_unless_the_later_is_ctrl_c(later, raised):
    pool, barrier, caller = ThreadPool(2), threading.Barrier(2, timeout=PATIENCE), threading.get_ident()

    def task(_):
        barrier.wait()
        if threading.get_ident() != caller:
            raise MemoryError
        try:
            spin(pool, [])
        finally:
            raise later

    with pytest.raises(raised):
        pool.map(task, range(2))


def test_a_team_within_a_task_that_is_abandoned_returns_no_part_of_its_results():
    pool, barrier, results = ThreadPool(2), threading.Barrier(2, timeout=PATIENCE), []

    def task(fails):
        barrier.wait()
        results.append(1 / 0 if fails else ThreadPool(1).map(lambda _: spin(pool, []), range(2)))

    with pytest.raises(ZeroDivisionError):
        pool.map(task, [False, True])
    assert results == []


def test_no_memory_for_a_thread_leaves_the_work_to_the_caller(monkeypatch):
    def refuse(*_):
        raise MemoryError

    monkeypatch.setattr(threads, "start_new_thread", refuse)
    assert ThreadPool(4).map(abs, [-1, -2, -3]) == [1, 2, 3]


@compiled_only
@pytest.mark.parametrize(
    "call",
    [
        "airstrike.solve(airstrike.Problem(['0' + '.' * 199] + ['.' * 200] * 199, [9] * 150), None, threads=8)",
        "garbling.format_answer(garbling.solve(garbling.Problem(['LRN' * 400] * 1200, 10**30), None, threads=8))",
        "towers.solve(towers.generate(seed=1, rows=24, columns=24, buildings=16, base_cost=30), gap=1, threads=8)",
    ],
)
def test_no_task_imports(call):
    script = f"""
import sys
from exactgrid import airstrike, garbling, towers
from exactgrid.core.compute import threads

def is_in_a_task(frame):
    return bool(frame) and (frame.f_code is threads.Job.work.__code__ or is_in_a_task(frame.f_back))

sys.addaudithook(lambda event, details: event == "import" and is_in_a_task(sys._getframe()) and print(details[0]))
threads.start_new_thread = lambda *task, start=threads.start_new_thread: print("thread") or start(*task)
{call}
"""
    assert set(subprocess.check_output([sys.executable, "-c", script], text=True).split()) == {"thread"}


def test_a_task_stays_behind_the_milestone_of_the_one_before():
    pool, steps = ThreadPool(3), []
    counters = [WaitableCounter(pool) for _ in range(6)]

    def task(index):
        for step in range(1, 20):
            if index:
                counters[index - 1].wait_for(step)
            time.sleep(0.001 * (index == 0))
            steps.append((step, index))
            counters[index].reach(step)

    pool.map(task, range(6))
    assert sorted(steps, key=lambda entry: entry[0]) == [(step, index) for step in range(1, 20) for index in range(6)]


@pytest.mark.parametrize("count", [0, -1, 1.5, "2", True, 10**6])
def test_refuses_a_bad_number_of_threads(count):
    with pytest.raises(InputError, match="threads"):
        ThreadPool(count)


@linux_only
def test_follows_the_limits_of_the_process():
    script = """
import _thread, os, resource
from exactgrid.core.compute.threads import ThreadPool
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
_thread.stack_size(2**30)
print(ThreadPool().size, ThreadPool(4).map(abs, [-1, -2, -3]))
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("1 [1, 2, 3]\n", "")


def test_threads_rest_ever_longer_while_they_get_only_one_core_between_them(monkeypatch):
    def share_of_time_shared(cores):
        clock, shared, was_shared = {"wall": 0.0, "cpu": 0.0}, 0, False
        monkeypatch.setattr(threads, "perf_counter", lambda: clock["wall"])
        monkeypatch.setattr(threads, "process_time", lambda: clock["cpu"])
        contention = threads.Contention()
        for _ in range(1000):
            was_shared = contention.allows_sharing(was_shared)
            shared += was_shared
            clock["wall"] += 0.001
            clock["cpu"] += 0.001 * (cores if contention.pieces and was_shared else 1)
        return shared / 1000

    assert (share_of_time_shared(1.8), 0 < share_of_time_shared(1.1) < 0.15) == (1, True)
