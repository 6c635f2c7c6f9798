"""Tasks on a pool of threads, with their results in order."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from threading import Event


def in_order[T](pool: Executor, tasks: Iterable[Callable[[Event], T]], ahead: int) -> Generator[T]:
    """Up to `ahead` tasks wait or run at a time. Closing this sets the event that each is given, and waits for them."""
    cancelled = Event()
    pending: deque[Future[T]] = deque()

    def finished(beyond: int) -> Iterator[T]:
        while len(pending) > beyond:
            if wait([pending[0]], 0.1).done:  # an endless wait would hold up Ctrl-C on Windows
                yield pending.popleft().result()

    try:
        for task in tasks:
            pending.append(pool.submit(task, cancelled))
            yield from finished(ahead)
        yield from finished(0)
    finally:
        cancelled.set()
        wait([future for future in pending if not future.cancel()])
