"""A process group on Linux and macOS: the descendants of a supervisor process."""

import marshal
import os
import selectors
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress

import psutil

from exactgrid.running.process_group import CannotStart
from exactgrid.running.run import Launch, Run

SUPERVISOR = os.path.join(os.path.dirname(__file__), "supervisor.py")


class SupervisedGroup:
    def __init__(self) -> None:
        self.supervisor = subprocess.Popen(
            [sys.executable, "-I", "-S", SUPERVISOR],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # out of the terminal's reach, so that it outlasts Ctrl-C
        )
        assert self.supervisor.stdin and self.supervisor.stdout
        self.requests, self.replies = self.supervisor.stdin, self.supervisor.stdout
        self.selector = selectors.DefaultSelector()
        self.selector.register(self.replies, selectors.EVENT_READ)
        self.family: list[psutil.Process] = []

    def start(self, launch: Launch, folder: str, streams: Sequence[str]) -> None:
        self.family = []
        self.send(marshal.dumps((launch.stack_bytes, list(launch.command), launch.environment, folder, [*streams])))

    def send(self, request: bytes) -> None:
        with suppress(BrokenPipeError):  # `wait` reports that
            marshal.dump(request, self.requests)

    def wait(self, run: Run, seconds: float) -> bool:
        if not self.selector.select(seconds):
            return False
        message = self.replies.read(1000)
        for process in self.family:  # without Linux's adoption, an orphan that changed its group is known only here
            with suppress(psutil.Error):
                process.kill()
        if not message:
            raise RuntimeError("the process that starts the program has died")
        reply = marshal.loads(message)
        if isinstance(reply, int):
            raise CannotStart(reply, os.strerror(reply))
        run.status, seconds, peak_bytes, run.has_stack = reply
        run.note_usage(seconds, peak_bytes)
        return True

    def members(self) -> list[psutil.Process]:
        known = [process for process in self.family if process.is_running()]
        self.family = list(dict.fromkeys([*known, *psutil.Process(self.supervisor.pid).children(recursive=True)]))
        return self.family

    def executable(self, member: psutil.Process) -> str:
        """Between fork and exec, the program is a copy of the supervisor."""
        return "" if SUPERVISOR in member.cmdline() else psutil.Process(member.pid).exe()  # psutil keeps an old answer

    def seconds(self, members: list[psutil.Process]) -> float:
        total = 0.0
        for process in members:
            with suppress(psutil.Error):
                total += sum(process.cpu_times()[:4])  # its own, and that of the children it has waited for
        return total

    def kill(self, run: Run) -> None:
        """Ask until it is done, since the supervisor may have read a request to stop along with the one to start."""
        self.send(b"")
        while not self.wait(run, 0.02):
            self.send(b"")

    def close(self) -> None:
        self.requests.close()
        self.supervisor.wait()
        self.selector.close()
        self.replies.close()
