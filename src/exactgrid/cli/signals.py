"""Being told to end is treated as Ctrl-C: a search prints its best layout, and nothing is left behind."""

from __future__ import annotations

import sys
from _thread import get_ident, interrupt_main, start_new_thread
from time import monotonic, sleep

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from types import FrameType
else:
    import _signal as signal  # the same functions, without the enums that take milliseconds to load

ECHO_SECONDS = 1  # a further signal within this time is the same request: `timeout`, for one, sends its own twice
POSTPONED_SECONDS = 0.005


class Signals:
    """Raises KeyboardInterrupt once for each request to end, at a point where Python takes that well."""

    def __init__(self) -> None:
        self.received = int(signal.SIGINT)
        self.echoes_until = 0.0
        self.other_unraisable, sys.unraisablehook = sys.unraisablehook, self.unraisable
        for name in "SIGINT", "SIGTERM", "SIGHUP":
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):  # not under nohup
                signal.signal(number, self.interrupt)

    def interrupt(self, number: int, frame: FrameType | None) -> None:
        if monotonic() < self.echoes_until:
            return
        self.received = number
        if frame and may_hold_a_lock(frame):
            self.postpone()
        else:
            self.echoes_until = monotonic() + ECHO_SECONDS
            raise KeyboardInterrupt

    def unraisable(self, report: sys.UnraisableHookArgs) -> None:
        """Python drops an exception that is raised in a finaliser."""
        if report.exc_type is KeyboardInterrupt:
            self.postpone()
        else:
            self.other_unraisable(report)

    def postpone(self) -> None:
        self.echoes_until = 0
        start_new_thread(self.send_again, (get_ident(),))

    def send_again(self, thread: int) -> None:
        sleep(POSTPONED_SECONDS)
        if sys.platform == "win32":
            interrupt_main(signal.SIGINT)
        else:
            signal.pthread_kill(thread, self.received)  # a real signal also ends a wait for input

    def exit_status(self) -> int:
        """As a shell reports a program that the signal killed."""
        return 128 + self.received


def may_hold_a_lock(frame: FrameType) -> bool:
    """An exception there could leave the lock held, and the other threads waiting for it."""
    code = frame.f_code
    return code.co_filename == "<frozen importlib._bootstrap>" or code.co_name in ("__enter__", "__exit__")
