"""Run a command on one input, in a scratch folder, and stop it if it takes too much."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from concurrent.futures import CancelledError
from enum import Enum
from threading import Event
from typing import NamedTuple

import webencodings

from exactgrid.running import obstacles
from exactgrid.running.process_group import MEGABYTE, Ending, Launch, ProcessGroup
from exactgrid.running.watch import LOOK_SECONDS, Watch

if sys.platform == "win32":
    from exactgrid.running.windows import JobGroup as SystemGroup
else:
    from exactgrid.running.posix import SupervisedGroup as SystemGroup

KEPT_ERROR_BYTES = 1 << 16
MAX_ERROR_BYTES = 64 * MEGABYTE  # on the disk at one time


class Caps(NamedTuple):
    """Where a run is stopped."""

    seconds: float
    asleep: float
    memory_bytes: int
    output_bytes: int


class Excess(Enum):
    TIME, SLEEP, MEMORY, OUTPUT = range(4)


class Outcome(NamedTuple):
    status: int
    excess: Excess | None
    seconds: float
    asleep: float
    peak_bytes: int
    executables: set[str]  # those seen running
    output: str
    errors: str  # the end of standard error
    has_stack: bool
    obstacle: str  # how the machine hindered the run, if it did


class Worker:
    """Runs one program at a time. `stem` names its files: STEM.in or input.txt, and STEM.out or output.txt.

    All three streams are files, as on a judge, so a program that never reads its input blocks nothing.
    """

    def __init__(self, parent: str, stem: str) -> None:
        home = tempfile.mkdtemp(dir=parent)
        self.streams = [os.path.join(home, name) for name in ("stdin", "stdout", "stderr")]
        self.folder = os.path.join(home, "run")
        self.inputs = [os.path.join(self.folder, name) for name in (f"{stem}.in", "input.txt")]
        self.outputs = [os.path.join(self.folder, name) for name in (f"{stem}.out", "output.txt")]
        self.group: ProcessGroup = SystemGroup()

    def close(self) -> None:
        self.group.close()

    def run(self, launch: Launch, content: bytes, caps: Caps, cancelled: Event) -> Outcome:
        """Raises CannotStart, or CancelledError once `cancelled` is set."""
        if cancelled.is_set():
            raise CancelledError
        is_private = launch.folder is None
        outputs = [*self.outputs * is_private, self.streams[1]]
        self.lay_out(content, is_private, is_private and launch.has_named_input)
        watch = Watch(self.group)
        self.group.start(launch, launch.folder or self.folder, self.streams)
        ending, excess = self.follow(watch, caps, outputs, cancelled)
        seconds, peak_bytes = max(ending.seconds, watch.seconds), max(ending.peak_bytes, watch.peak_bytes)
        written = next(filter(size_of, outputs), self.streams[1])
        if size_of(written) > caps.output_bytes:
            excess = Excess.OUTPUT
        elif excess is None and seconds > caps.seconds:
            excess = Excess.TIME
        output = read_text(written, 0, caps.output_bytes)
        errors = read_text(self.streams[2], max(0, size_of(self.streams[2]) - KEPT_ERROR_BYTES), KEPT_ERROR_BYTES)
        obstacle = obstacles.cut_short(self.streams[2], max(size_of(written), size_of(self.streams[2])))
        usage = seconds, watch.asleep, peak_bytes
        return Outcome(ending.status, excess, *usage, watch.executables, output, errors, ending.has_stack, obstacle)

    def lay_out(self, content: bytes, is_private: bool, has_named_input: bool) -> None:
        """Every file is new, so that no run sees what another left."""
        for path in filter(os.path.lexists, self.streams):
            os.remove(path)
        if is_private:
            shutil.rmtree(self.folder, ignore_errors=True)
            os.makedirs(self.folder, exist_ok=True)
        for path in self.streams[0], *self.inputs * has_named_input:
            with open(path, "wb") as file:
                file.write(content)

    def follow(self, watch: Watch, caps: Caps, outputs: list[str], cancelled: Event) -> tuple[Ending, Excess | None]:
        while not (ending := self.group.wait(LOOK_SECONDS)):
            if cancelled.is_set():
                self.group.kill()
                raise CancelledError
            watch.look()
            if size_of(self.streams[2]) > MAX_ERROR_BYTES:
                os.truncate(self.streams[2], 0)
            for excess, is_reached in [
                (Excess.OUTPUT, max(map(size_of, outputs)) > caps.output_bytes),
                (Excess.MEMORY, watch.peak_bytes > caps.memory_bytes),
                (Excess.TIME, watch.seconds > caps.seconds),
                (Excess.SLEEP, watch.asleep > caps.asleep),
            ]:
                if is_reached:
                    return self.group.kill(), excess
        return ending, None


def size_of(path: str) -> int:
    return os.path.getsize(path) if os.path.isfile(path) else 0


def read_text(path: str, start: int, most_bytes: int) -> str:
    size = size_of(path)
    if not size:
        return ""
    with open(path, "rb") as file:
        file.seek(start)
        return webencodings.decode(file.read(min(size, most_bytes)), "utf-8")[0]
