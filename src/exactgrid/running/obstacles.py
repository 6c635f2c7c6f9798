"""Ways in which this machine can fail a run. A program that meets one gets no verdict."""

import errno
import os
import re
import signal
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from exactgrid.running.run import MEGABYTE, Run

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
PROBE = bytes(8192)  # more than the rest of a block
LIBRARY_BYTES = 64 * MEGABYTE  # of address space, beyond a program's own
MEMORY_STATISTICS = "/proc/vmstat"
JAVA_CANNOT_START = re.compile(
    r"Error occurred during initialization of VM\s+.*|insufficient memory for the Java Runtime Environment"
)


def scratch_fault(cause: str) -> str:
    return f"cannot {cause}; set {'TEMP' if os.name == 'nt' else 'TMPDIR'} to another folder"


def no_room(error: OSError) -> str:
    """Empty if the error is another."""
    if error.errno == errno.EFBIG:
        return "cannot write files as large as the program needs: raise 'ulimit -f'"
    return scratch_fault(f"write in {tempfile.gettempdir()}: {error.strerror}") if error.errno in NO_ROOM else ""


def cut_short(scratch_file: str, size: int) -> str:
    """Why a file of this size could not have grown, if it could not. A program is seldom told of that."""
    try:
        with open(scratch_file, "r+b") as file:
            file.seek(size)
            file.write(PROBE)
    except OSError as error:
        return no_room(error)
    return ""


def kills_for_memory() -> int:
    """How many processes Linux has killed so far, for a lack of memory in the machine or in a container."""
    with suppress(OSError):
        if found := re.search(r"oom_kill (\d+)", Path(MEMORY_STATISTICS).read_text()):
            return int(found[1])
    return 0


def behind_crash(run: Run, limit_bytes: int, earlier_kills: int) -> str:
    """What else than the program may have ended it so, if anything."""
    if found := JAVA_CANNOT_START.search(run.output[:1000] + run.errors):
        return f"Java cannot start here: {' '.join(found[0].split())}"
    if sys.platform == "win32":
        return ""
    import resource

    def is_below(limit: int, needed: float) -> bool:
        allowed = resource.getrlimit(limit)[0]
        return allowed != resource.RLIM_INFINITY and allowed < needed

    if run.status == -signal.SIGKILL and kills_for_memory() > earlier_kills:
        return "this machine ran out of memory, and killed the program: try fewer --jobs"
    if run.status == -signal.SIGXFSZ:
        return no_room(OSError(errno.EFBIG, ""))
    charged = 2 * run.seconds  # for this limit the system samples at its ticks, and may count too much when busy
    if run.status in (-signal.SIGXCPU, -signal.SIGKILL) and is_below(resource.RLIMIT_CPU, charged):
        return "the program was stopped before its time limit: raise 'ulimit -t'"
    for limit, letter in (resource.RLIMIT_AS, "v"), (resource.RLIMIT_DATA, "d"):
        if is_below(limit, limit_bytes + LIBRARY_BYTES):
            return f"the program crashed, but cannot have its {limit_bytes // MEGABYTE} MB: raise 'ulimit -{letter}'"
    return ""
