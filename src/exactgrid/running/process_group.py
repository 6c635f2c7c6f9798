"""What an operating system must offer to run a program: a group, which holds all its processes and lets none out."""

from collections.abc import Sequence
from typing import Protocol

import psutil

from exactgrid.running.run import Launch, Run


class CannotStart(OSError):
    pass


class ProcessGroup(Protocol):
    def start(self, launch: Launch, folder: str, streams: Sequence[str]) -> None:
        """`streams` are the paths of standard input, output and error. This or `wait` may raise CannotStart."""

    def wait(self, run: Run, seconds: float) -> bool:
        """Has the program ended? Then none of its processes is left, and `run` has its status and usage."""

    def members(self) -> list[psutil.Process]: ...

    def executable(self, member: psutil.Process) -> str:
        """Empty until the member runs a program of its own."""

    def seconds(self, members: list[psutil.Process]) -> float:
        """The CPU time so far."""

    def kill(self, run: Run) -> None: ...

    def close(self) -> None: ...
