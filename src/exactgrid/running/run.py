"""One run of a program on one input: what it is given, and what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple

from exactgrid.core.verdicts import Status, Verdict

MEGABYTE = 1 << 20
NO_FAULT = Verdict(Status.OK, "")


class Launch(NamedTuple):
    """A command that no shell sees, and its surroundings."""

    command: Sequence[str]
    environment: dict[str, str]
    folder: str | None  # None for a private one
    stack_bytes: int
    has_named_input: bool = True  # in a private folder


class Caps(NamedTuple):
    """Where a run is stopped."""

    seconds: float
    asleep: float
    memory_bytes: int
    output_bytes: int


class Excess(Enum):
    TIME, SLEEP, MEMORY, OUTPUT = range(4)


@dataclass
class Run:
    input: bytes

    # What a worker sees.
    status: int = 0  # negative for a signal
    excess: Excess | None = None
    seconds: float = 0  # of CPU time, in all processes
    asleep: float = 0  # wall time in which the program neither ran nor asked to
    peak_bytes: int = 0
    executables: set[str] = field(default_factory=set)  # those seen running
    has_stack: bool = False  # the system granted all the stack that was asked for
    output: str = ""
    errors: str = ""  # the end of standard error
    obstacle: str = ""  # how the machine hindered the run, so that its failure would prove nothing

    # What the runner makes of that, and then a judge, who knows the problem.
    megabytes: float = 0  # less those of an idle runtime
    verdict: Verdict = NO_FAULT
    problem: Any = None
    is_sanitized: bool = False
    follows_stray: bool = False  # a first run on this input spun until the time limit, but this one took no time

    def note_usage(self, seconds: float, peak_bytes: int) -> None:
        self.seconds, self.peak_bytes = max(self.seconds, seconds), max(self.peak_bytes, peak_bytes)
