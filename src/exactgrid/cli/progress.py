"""A progress bar on standard error, shown only at a terminal and only once the work has taken half a second."""

from __future__ import annotations

import sys
from time import monotonic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rich.progress import Progress

DELAY_SECONDS = 0.5


def duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 120 else f"{seconds / 60:.0f} min"


class Bar:
    """Use it in a `with` block, which takes the bar off the screen again."""

    def __init__(self) -> None:
        self.began = monotonic()
        self.is_wanted = sys.stderr.isatty()
        self.display: Progress | None = None
        self.first_report = self.began, 0.0, 0.0  # of the task under way: when, how much was done, and of what total

    def __enter__(self) -> Bar:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.is_wanted = False
        if self.display:
            self.display.stop()
            self.display = None

    def show(self, text: str, done: float = 0, total: float | None = None) -> None:
        seconds = monotonic() - self.began
        if total and total != self.first_report[2]:
            self.first_report = monotonic(), done, total
        if not self.is_wanted or seconds < DELAY_SECONDS:
            return
        text = f"{text}, {duration(seconds)}"
        if total and done:
            text += f", about {duration(self.seconds_left(done, total))} left"
        if self.display is None:
            from rich.console import Console
            from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

            columns = TextColumn("{task.description}", markup=False), BarColumn(20), TaskProgressColumn()
            self.display = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
            self.display.add_task(text, total=total, completed=int(done))
            self.display.start()
        self.display.update(self.display.task_ids[0], description=text, completed=done, total=total)

    def seconds_left(self, done: float, total: float) -> float:
        since, done_then, _ = self.first_report
        if done == done_then:
            since, done_then = self.began, 0
        return (monotonic() - since) * (total - done) / (done - done_then)

    def follow_choosing(self, done: int, total: int) -> None:
        self.show("choosing tests", done, total)
        if done == total:
            self.close()

    def follow_solver(self, state: Any, total: int | None = None) -> None:
        """A solver's progress callback: counting solvers pass `done, total`, and searches their best result."""
        if total is None:
            self.show(state.summary())
        else:
            self.show("solving", state, total)
