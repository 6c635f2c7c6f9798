"""Run a command on one input, in a scratch folder, and stop it if it takes too much."""

import os
import shutil
import sys
import tempfile
from concurrent.futures import CancelledError
from threading import Event

from exactgrid.core.files import decode
from exactgrid.running import obstacles
from exactgrid.running.process_group import ProcessGroup
from exactgrid.running.run import MEGABYTE, Caps, Excess, Launch, Run
from exactgrid.running.watch import LOOK_SECONDS, Watch

if sys.platform == "win32":
    from exactgrid.running.windows import JobGroup as SystemGroup
else:
    from exactgrid.running.posix import SupervisedGroup as SystemGroup

KEPT_ERROR_BYTES = 1 << 16
MAX_ERROR_BYTES = 64 * MEGABYTE  # on the disk at one time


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

    def run(self, launch: Launch, content: bytes, caps: Caps, cancelled: Event) -> Run:
        """Raises CannotStart, or CancelledError once `cancelled` is set."""
        if cancelled.is_set():
            raise CancelledError
        is_private = launch.folder is None
        outputs = [*self.outputs * is_private, self.streams[1]]
        self.lay_out(content, is_private, is_private and launch.has_named_input)
        run, errors = Run(content), self.streams[2]
        self.group.start(launch, launch.folder or self.folder, self.streams)
        self.follow(run, caps, outputs, cancelled)
        written = next(filter(size_of, outputs), self.streams[1])
        if size_of(written) > caps.output_bytes:
            run.excess = Excess.OUTPUT
        elif run.excess is None and run.seconds > caps.seconds:
            run.excess = Excess.TIME
        run.output = read_text(written, 0, caps.output_bytes)
        run.errors = read_text(errors, max(0, size_of(errors) - KEPT_ERROR_BYTES), KEPT_ERROR_BYTES)
        run.obstacle = obstacles.cut_short(errors, max(size_of(written), size_of(errors)))
        return run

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

    def follow(self, run: Run, caps: Caps, outputs: list[str], cancelled: Event) -> None:
        watch = Watch(self.group, run)
        while not self.group.wait(run, LOOK_SECONDS):
            if cancelled.is_set():
                self.group.kill(run)
                raise CancelledError
            watch.look()
            if size_of(self.streams[2]) > MAX_ERROR_BYTES:
                os.truncate(self.streams[2], 0)
            for excess, is_reached in [
                (Excess.OUTPUT, max(map(size_of, outputs)) > caps.output_bytes),
                (Excess.MEMORY, run.peak_bytes > caps.memory_bytes),
                (Excess.TIME, run.seconds > caps.seconds),
                (Excess.SLEEP, run.asleep > caps.asleep),
            ]:
                if is_reached:
                    run.excess = excess
                    self.group.kill(run)
                    return


def size_of(path: str) -> int:
    return os.path.getsize(path) if os.path.isfile(path) else 0


def read_text(path: str, start: int, most_bytes: int) -> str:
    size = size_of(path)
    if not size:
        return ""
    with open(path, "rb") as file:
        file.seek(start)
        return decode(file.read(min(size, most_bytes)))
