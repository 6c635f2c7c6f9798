"""Work done so far. The search shares out its time by this count."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic

FIRST_STRIDE = 100_000  # steps between checks
CHECK_SECONDS = 0.005  # checks must not come much quicker than this, as each needs the interpreter's lock


class Effort:
    """Calls `check` every so often. That is where a time limit or Ctrl-C ends the search, by an exception."""

    def __init__(self, check: Callable[[], object]) -> None:
        self.check = check
        self.steps = 0
        self.next_check = self.stride = FIRST_STRIDE
        self.checked_at = monotonic()

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps >= self.next_check:
            self.pause()

    def pause(self) -> None:
        is_early = monotonic() - self.checked_at < CHECK_SECONDS
        self.stride = 2 * self.stride if is_early else max(FIRST_STRIDE, self.stride // 2)
        self.next_check, self.checked_at = self.steps + self.stride, monotonic()
        self.check()
