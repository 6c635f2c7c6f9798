"""What an operating system must offer to run a program: a group, which holds all its processes and lets none out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import psutil

MEGABYTE = 1 << 20


class Launch(NamedTuple):
    """A command that no shell sees, and its surroundings."""

    command: Sequence[str]
    environment: dict[str, str]
    folder: str | None  # None for a private one
    stack_bytes: int
    has_named_input: bool = True  # in a private folder


class Ending(NamedTuple):
    status: int  # negative for a signal
    seconds: float  # of CPU time, in all processes
    peak_bytes: int  # of the largest process
    has_stack: bool  # the system granted all the stack that was asked for


class CannotStart(OSError):
    pass


class ProcessGroup(Protocol):
    def start(self, launch: Launch, folder: str, streams: Sequence[str]) -> None:
        """`streams` are the paths of standard input, output and error. This or `wait` may raise CannotStart."""

    def wait(self, seconds: float) -> Ending | None:
        """None if the program is still running. Otherwise none of its processes is left."""

    def members(self) -> list[psutil.Process]: ...

    def seconds(self, members: list[psutil.Process]) -> float:
        """The CPU time so far."""

    def kill(self) -> Ending: ...

    def close(self) -> None: ...
