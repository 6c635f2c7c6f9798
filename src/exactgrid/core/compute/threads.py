"""Tasks side by side, with the same results for any number of threads.

Threads gain only while compiled code has let go of the interpreter's lock. A compiled module does that so:

    from exactgrid.core.compute.threads import nogil  # does nothing

    if TYPE_CHECKING:
        from cython import nogil  # never run, but the compiler acts on it; mypy needs a `type: ignore`

    with nogil:
        inner(table, start, stop)  # declared `noexcept nogil` in the .pxd

This is built on `_thread`, which costs nothing to import. `threading` would also wait for ever on a thread that runs
out of memory as it starts.

A task must import nothing: Ctrl-C during an import can leave the caller holding Python's import lock for good.
"""

import os
from _thread import allocate_lock, start_new_thread
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from time import perf_counter, process_time
lazy from typing import Any

from exactgrid.core.errors import require

MAX_THREADS = 1024
WAIT_SECONDS = 0.05  # a longer wait on a lock would hold up Ctrl-C on Windows
BUSY, DONE = 1, 2
FILLING_PIECES, TRIAL_PIECES = 2, 4  # of work: a pipeline keeps only one thread busy at first
TRIAL_SECONDS, FIRST_REST_SECONDS = 0.015, 0.03
WORTH_SHARING = 1.25  # cores that the threads must get between them


class KeepLock:
    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        pass


nogil: Any = KeepLock()


def usable_cores() -> int:
    return os.process_cpu_count() or 1


def checked_threads(threads: int | None) -> int:
    """The number that a `threads` argument asks for. None stands for every core that this process may use."""
    return usable_cores() if threads is None else require("the number of threads", threads, 1, MAX_THREADS)


class Abandoned(BaseException):
    """Ends a task whose result is no longer wanted. The pool's caller gets the cause instead."""


class ThreadPool:
    """Up to `size` threads, of which the caller is one. The others live only while there are tasks for them.

    The first exception in any task, or Ctrl-C, ends the other tasks at their next `check`. It is then raised in the
    caller, and the pool can be used again, though never from inside one of its own tasks. `while_waiting` is called
    now and then when the caller has run out of tasks, and what it raises counts as a task's exception.

    >>> ThreadPool(2).map(abs, [-1, 2, -3])
    [1, 2, 3]
    """

    def __init__(self, threads: int | None = None, while_waiting: Callable[[], object] | None = None) -> None:
        self.size = checked_threads(threads)
        self.while_waiting = while_waiting
        self.is_stopping = False

    def map[Task, Result](self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> list[Result]:
        """The result of each task, once all have ended. Tasks begin in order, and one thread at a time draws them."""
        job = Job(self, function, tasks)
        try:
            job.start()
            return job.finish()
        finally:
            job.stop()

    def stream[Task, Result](
        self, function: Callable[[Task], Result], tasks: Iterable[Task], each: int
    ) -> Iterator[Result]:
        """The results in order. While the caller uses one round of them, `each` to a thread, the next is under way."""
        waiting = iter(tasks)
        results: list[Result] = []
        while batch := list(islice(waiting, each * self.size if self.size > 1 else 1)):
            job = Job(self, function, batch)
            try:
                job.start()
                yield from results
                results = job.finish()
            finally:
                job.stop()
        yield from results

    def check(self) -> None:
        """A long task must call this every few milliseconds. In the caller's thread, it lets Ctrl-C through."""
        if self.is_stopping:
            raise Abandoned


class Job:
    """One list of tasks, from which each thread takes the next until none is left."""

    def __init__(self, pool: ThreadPool, function: Callable[[Any], Any], tasks: Iterable[Any]) -> None:
        self.pool = pool
        self.function = function
        self.tasks: Iterator[tuple[int, Any]] = enumerate(tasks)
        self.drawing = allocate_lock()
        threads = min(pool.size, len(tasks)) if hasattr(tasks, "__len__") else pool.size  # type: ignore[arg-type]
        self.workers = [WaitableCounter(pool) for _ in range(threads - 1)]  # each at 0 before its work, BUSY, then DONE
        self.results: dict[int, Any] = {}
        self.error: BaseException | None = None
        self.is_over = False

    def start(self) -> None:
        try:
            for worker in self.workers:
                start_new_thread(self.help, (worker,))
        except RuntimeError, MemoryError:
            pass  # the system allows no more threads, so those that we have do the work

    def help(self, worker: WaitableCounter) -> None:
        try:
            worker.reach(BUSY)
            self.work()
        except BaseException as error:
            self.fail(error)
        finally:
            worker.reach(DONE)

    def work(self) -> None:
        while not self.is_over:
            self.pool.check()
            with self.drawing:
                drawn = next(self.tasks, None)
            if drawn is None:
                return
            self.results[drawn[0]] = self.function(drawn[1])

    def fail(self, error: BaseException) -> None:
        """The cause is kept before the others are stopped, so that their `Abandoned` never takes its place."""
        self.error = self.error or error
        self.pool.is_stopping = True

    def finish(self) -> list[Any]:
        """Ctrl-C passes straight through, ahead of any other cause."""
        try:
            self.work()
            self.join(self.pool.while_waiting)
        except (Exception, Abandoned) as error:
            self.fail(error)
        if self.error:
            raise self.error
        return [self.results[index] for index in range(len(self.results))]

    def stop(self) -> None:
        self.is_over = self.pool.is_stopping = True
        self.join(None)
        self.error, self.pool.is_stopping = None, False  # its traceback holds the tasks' tables

    def join(self, while_waiting: Callable[[], object] | None) -> None:
        """A worker that has not begun yet will find nothing to do, and is not waited for."""
        for worker in self.workers:
            while worker.count == BUSY:
                if not worker.wait_for_change() and while_waiting:
                    while_waiting()


class WaitableCounter:
    """How far a task has come, for the one later task that follows it."""

    def __init__(self, pool: ThreadPool, count: int = 0) -> None:
        self.pool = pool
        self.count = count
        self.unchanged = allocate_lock()

    def reach(self, count: int) -> None:
        self.count = count
        if self.unchanged.locked():
            self.unchanged.release()

    def wait_for(self, count: int) -> None:
        while self.count < count:
            self.pool.check()
            self.wait_for_change()

    def wait_for_change(self) -> bool:
        """False if there was none for a while."""
        return self.unchanged.acquire(timeout=WAIT_SECONDS)


class Contention:
    """Threads that wait for each other lose to a single one while other programs hold the cores. This notices that."""

    def __init__(self) -> None:
        self.trial = perf_counter(), process_time()  # when the threads began to share the work
        self.pieces = 0
        self.rest_seconds, self.rest_until = FIRST_REST_SECONDS, 0.0

    def allows_sharing(self, was_shared: bool) -> bool:
        """Call it before each piece of work, and say whether several threads had the last one."""
        now, self.pieces = perf_counter(), self.pieces + 1 if was_shared else 0
        if self.pieces <= FILLING_PIECES:
            self.trial = now, process_time()
        elif self.pieces >= FILLING_PIECES + TRIAL_PIECES and (seconds := now - self.trial[0]) >= TRIAL_SECONDS:
            if process_time() - self.trial[1] < WORTH_SHARING * seconds:
                self.rest_until, self.rest_seconds = now + self.rest_seconds, 2 * self.rest_seconds
            else:
                self.rest_seconds = FIRST_REST_SECONDS
            self.trial, self.pieces = (now, process_time()), FILLING_PIECES
        return now >= self.rest_until
