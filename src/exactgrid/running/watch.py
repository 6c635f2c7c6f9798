"""What a running program has used so far."""

import sys
from contextlib import suppress
from glob import glob
from pathlib import Path
from time import monotonic

import psutil

from exactgrid.running.process_group import ProcessGroup
from exactgrid.running.run import Run

LOOK_SECONDS = 0.02
LOOKS_TO_A_CENSUS = 4  # finding a program's processes costs far more than a look at them
LONGEST_PAUSE = 0.5  # a longer one between looks means that we were stopped ourselves


class Watch:
    """Keeps a run's usage up to date. Call `look` every LOOK_SECONDS."""

    def __init__(self, group: ProcessGroup, run: Run) -> None:
        self.group, self.run = group, run
        self.members: list[psutil.Process] = []
        self.looks = 0
        self.last_look = monotonic()

    def look(self) -> None:
        if self.looks < LOOKS_TO_A_CENSUS or self.looks % LOOKS_TO_A_CENSUS == 0:  # a script starts its runtime early
            self.members = self.group.members()
        self.looks += 1
        run, seconds, size = self.run, self.group.seconds(self.members), 0
        for process in self.members:
            with suppress(psutil.Error, OSError):
                size += resident_bytes(process, may_share=len(self.members) > 1)
                if sys.platform == "win32":  # the group learns no child's peak, and under Wine none at all
                    run.note_usage(0, process.memory_info().peak_wset)
                run.executables.add(self.group.executable(process))
        now = monotonic()
        if not any(map(wants_a_core, self.members)):
            run.asleep += max(0, min(now - self.last_look, LONGEST_PAUSE) - max(0, seconds - run.seconds))
        run.note_usage(seconds, size)
        self.last_look = now


def resident_bytes(process: psutil.Process, may_share: bool) -> int:
    """Pages that processes share are split between them, where the system can say which those are."""
    if may_share and psutil.LINUX:
        return process.memory_full_info().pss
    return process.memory_info().rss


def wants_a_core(process: psutil.Process) -> bool:
    """Is one of its threads running, or waiting for a core or the disk? Only Linux says."""
    for path in glob(f"/proc/{process.pid}/task/*/stat"):
        with suppress(OSError):
            if Path(path).read_bytes().rpartition(b") ")[2][:1] in (b"R", b"D"):
                return True
    return False
