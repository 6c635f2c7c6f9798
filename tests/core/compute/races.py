"""Threads that meet in a fixed order."""

import threading
import time

PATIENCE = 60  # seconds, after which a task that should have been stopped gives up


def stop_in_one_of_two_workers(pool, stop):
    """The caller runs out of tasks and waits. Then one worker raises `stop`, while the other is slow to notice."""
    barrier, caller, while_waiting = threading.Barrier(3, timeout=PATIENCE), threading.get_ident(), pool.while_waiting
    caller_waits, caller_has_looked, first = threading.Event(), threading.Event(), threading.Lock()

    def look():
        caller_waits.set()
        if pool.is_stopping:
            caller_has_looked.set()
        while_waiting()

    def task(_):
        barrier.wait()
        if threading.get_ident() != caller:
            assert caller_waits.wait(PATIENCE)
            if first.acquire(blocking=False):
                raise stop
            assert caller_has_looked.wait(PATIENCE)

    pool.while_waiting = look
    pool.map(task, range(3))


def spin(pool, ended):
    deadline = time.monotonic() + PATIENCE
    try:
        while time.monotonic() < deadline:
            pool.check()
            time.sleep(0.001)
    finally:
        ended.append(time.monotonic() < deadline)
