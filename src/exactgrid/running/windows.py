"""A process group on Windows: a job object, which keeps count of its processes and ends them when it is closed."""

import sys

assert sys.platform == "win32"

import ctypes
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from ctypes import c_int64, c_size_t, c_uint32, c_void_p

import psutil

from exactgrid.running.process_group import CannotStart
from exactgrid.running.run import Launch, Run

ACCOUNTING, PROCESS_IDS, EXTENDED_LIMITS = 1, 3, 9  # classes of information about a job
KILL_ON_JOB_CLOSE, DIE_ON_UNHANDLED_EXCEPTION = 0x2000, 0x400  # the second spares a crash its dialogue box
CREATE_SUSPENDED = 0x4
TICKS_A_SECOND = 10**7
KERNEL = ctypes.WinDLL("kernel32", use_last_error=True)
KERNEL.CreateJobObjectW.restype = c_void_p


class Accounting(ctypes.Structure):
    _fields_ = (("user_ticks", c_int64), ("kernel_ticks", c_int64), ("period", c_int64 * 2), ("counts", c_uint32 * 4))


class ProcessIds(ctypes.Structure):
    _fields_ = (("assigned", c_uint32), ("listed", c_uint32), ("ids", c_size_t * 4096))


class BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", c_int64 * 2),
        ("flags", c_uint32),
        ("working_sets", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("classes", c_uint32 * 2),
    )


class ExtendedLimits(ctypes.Structure):
    _fields_ = (("basic", BasicLimits), ("transfers", c_int64 * 6), ("memory", c_size_t * 4))


class MemoryCounters(ctypes.Structure):
    _fields_ = (("size", c_uint32), ("faults", c_uint32), ("peak_working_set", c_size_t), ("others", c_size_t * 7))


def checked(result: int) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


class JobGroup:
    """A program's stack is fixed when it is linked, so `stack_bytes` has no effect here."""

    def start(self, launch: Launch, folder: str, streams: Sequence[str]) -> None:
        """The program starts suspended, so that it is in the job before it can have children."""
        self.job = c_void_p(checked(KERNEL.CreateJobObjectW(None, None)))
        self.thread_seconds: dict[tuple[int, int], float] = {}
        limits = ExtendedLimits()
        limits.basic.flags = KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION
        checked(KERNEL.SetInformationJobObject(self.job, EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)))
        with open(streams[0], "rb") as source, open(streams[1], "wb") as output, open(streams[2], "ab") as errors:
            try:
                self.process = subprocess.Popen(
                    launch.command,
                    stdin=source,
                    stdout=output,
                    stderr=errors,
                    cwd=folder,
                    env=launch.environment,
                    creationflags=CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP,  # Ctrl-C is not for it
                )
            except OSError as error:
                KERNEL.CloseHandle(self.job)
                raise CannotStart(error.errno, error.strerror) from None
        self.handle = c_void_p(int(self.process._handle))  # type: ignore[attr-defined]
        checked(KERNEL.AssignProcessToJobObject(self.job, self.handle))
        psutil.Process(self.process.pid).resume()

    def wait(self, run: Run, seconds: float) -> bool:
        try:
            self.process.wait(seconds)
        except subprocess.TimeoutExpired:
            return False
        self.kill(run)
        return True

    def members(self) -> list[psutil.Process]:
        members = []
        for process_id in self.process_ids():
            with suppress(psutil.Error):
                members.append(psutil.Process(process_id))
        return members

    def executable(self, member: psutil.Process) -> str:
        return member.exe()

    def seconds(self, members: list[psutil.Process]) -> float:
        """Wine keeps no accounts of a job, and gives the caller's times for any process. Those of threads are right."""
        accounts = Accounting()
        self.query(ACCOUNTING, accounts)
        if ticks := accounts.user_ticks + accounts.kernel_ticks:
            return float(ticks / TICKS_A_SECOND)
        for process in members:
            with suppress(psutil.Error, OSError):
                for thread in process.threads():
                    seen = self.thread_seconds.get((process.pid, thread.id), 0)
                    self.thread_seconds[process.pid, thread.id] = max(seen, thread.user_time + thread.system_time)
        return sum(self.thread_seconds.values())

    def kill(self, run: Run) -> None:
        KERNEL.TerminateJobObject(self.job, 1)
        run.status = self.process.wait()
        while self.process_ids():  # until then their files cannot be removed
            time.sleep(0.001)
        memory, seconds = MemoryCounters(), self.seconds([])
        KERNEL.K32GetProcessMemoryInfo(self.handle, ctypes.byref(memory), ctypes.sizeof(memory))
        KERNEL.CloseHandle(self.job)
        run.note_usage(seconds, memory.peak_working_set)

    def close(self) -> None:
        pass

    def process_ids(self) -> list[int]:
        found = ProcessIds()
        self.query(PROCESS_IDS, found)
        return list(found.ids[: found.listed])

    def query(self, information: int, answer: ctypes.Structure) -> None:
        KERNEL.QueryInformationJobObject(self.job, information, ctypes.byref(answer), ctypes.sizeof(answer), None)
