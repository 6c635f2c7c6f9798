"""Run a program within a judge's limits, and say how it failed if it did."""

import os
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from math import ceil
from operator import itemgetter
from queue import SimpleQueue
from threading import Event, Lock, get_ident

from exactgrid.core.limits import Limits
from exactgrid.core.verdicts import Status, Verdict
from exactgrid.running import obstacles
from exactgrid.running.process_group import CannotStart
from exactgrid.running.program import Words, cannot_start, named_executables, prepare
from exactgrid.running.run import MEGABYTE, NO_FAULT, Caps, Excess, Launch, Run
from exactgrid.running.runtimes import HEAP_IS_FULL, JAVA_NOTICE, runtime_of
from exactgrid.running.sources.sanitizers import finding
from exactgrid.running.worker import Worker

MAX_OUTPUT_BYTES = 16 * MEGABYTE
LEAST_MEGABYTES = 12  # Linux starts a program's peak at its parent's size, so a lower one cannot be measured
SLEEP_GRACE = 1.0  # seconds that a program may be idle for, beyond the time limit
HOG_MARGIN = 256 * MEGABYTE  # past the limit, before a run is stopped: it leaves room for any runtime
SANITIZED_SLOWDOWN, SANITIZED_MEMORY = 10, 2048 * MEGABYTE  # past these, a sanitized run is given up
GIVE_UP_SANITIZERS = 8  # lost runs: under `ulimit -v`, for one, that build cannot start at all
IDLE_CAPS = Caps(seconds=10, asleep=10, memory_bytes=HOG_MARGIN, output_bytes=MEGABYTE)
CAP_ADDRESS_SPACE = 'ulimit -S -s unlimited; ulimit -S -v "$0"; exec "$@"'  # as problemtools sets them
WINDOWS_CRASHES = {
    0x80000003: "breakpoint",
    0xC0000005: "access violation",
    0xC000001D: "illegal instruction",
    0xC0000094: "division by zero",
    0xC0000095: "integer overflow",
    0xC00000FD: "stack overflow",
    0xC0000135: "a DLL is missing",
    0xC0000374: "heap corruption",
    0xC0000409: "stack buffer overrun, or abort",
}


class Runner:
    """Builds a program, and runs up to `jobs` copies of it at once for as many threads. Close it when done."""

    def __init__(self, command: Words, stem: str, limits: Limits, jobs: int, files: bool = False) -> None:
        self.limits = limits
        self.limit_bytes = limits.megabytes * MEGABYTE
        self.has_named_input = True
        self.footprints: dict[str, int] = {}  # the idle memory of each runtime seen
        self.slack_bytes = 0
        self.lacks_stack = False
        self.broken_runtime = ""
        self.earlier_kills = obstacles.kills_for_memory()
        self.sanitized_runs = 0  # those that got to the end, less those that did not
        self.workers: SimpleQueue[Worker] = SimpleQueue()
        self.held: dict[int, Worker] = {}  # by thread
        self.turnstile = Lock()  # or a thread that has just freed a worker would take it again, ahead of the others
        with ExitStack() as stack:
            self.folder = stack.enter_context(
                tempfile.TemporaryDirectory(prefix="exactgrid-", ignore_cleanup_errors=True)
            )
            with naming_a_full_disk():
                self.program = prepare(command, self.folder, self.limit_bytes, files)
            self.named = named_executables(self.program.launch)  # on a busy machine, a short run may go unseen
            for _ in range(jobs):
                worker = Worker(self.folder, stem)
                stack.callback(worker.close)
                self.workers.put(worker)
            self.close = stack.pop_all().close

    def is_private(self) -> bool:
        """Has each run a folder of its own?"""
        return self.program.launch.folder is None

    def retire(self, jobs: int) -> None:
        """From now on, run so many fewer at once."""
        for _ in range(jobs):
            self.workers.get()

    @contextmanager
    def worker(self) -> Iterator[Worker]:
        """A thread that holds one already gets the same again."""
        if get_ident() in self.held:
            yield self.held[get_ident()]
            return
        with self.turnstile:
            self.held[get_ident()] = self.workers.get()
        try:
            yield self.held[get_ident()]
        finally:
            self.workers.put(self.held.pop(get_ident()))

    def execute(self, launch: Launch, content: bytes, caps: Caps, cancelled: Event) -> Run:
        with self.worker() as worker, naming_a_full_disk():
            try:
                run = worker.run(launch._replace(has_named_input=self.has_named_input), content, caps, cancelled)
            except CannotStart as error:
                raise cannot_start(self.program, error) from None
        run.errors = JAVA_NOTICE.sub("", run.errors).replace(self.folder + os.sep, "")
        return run

    def run(self, content: bytes, cancelled: Event, seconds: float | None = None) -> Run:
        """One run of the judge's build, for `seconds` of CPU time or else the limit."""
        seconds = self.limits.seconds if seconds is None else seconds
        asleep = seconds + min(SLEEP_GRACE, seconds)
        caps = Caps(seconds, asleep, self.limit_bytes + HOG_MARGIN, self.output_limit(content))
        run = self.execute(self.program.launch, content, caps, cancelled)
        self.lacks_stack |= not (run.has_stack or self.program.has_own_stack)
        run.megabytes = max(0, run.peak_bytes - self.footprint(run.executables | self.named, cancelled)) / MEGABYTE
        run.verdict = self.verdict_on(run, caps)
        if run.verdict.status == Status.CRASH:
            run.obstacle = (
                run.obstacle or obstacles.behind_crash(run, self.limit_bytes, self.earlier_kills) or self.broken_runtime
            )
        elif run.verdict.status in (Status.MEMORY_LIMIT, Status.OUTPUT_LIMIT):
            run.obstacle = ""  # the program is to blame, whatever else happened
        return run

    def verdict_on(self, run: Run, caps: Caps) -> Verdict:
        """Any fault but a wrong output, which only the problem can tell."""
        limit = f"the limit of {self.limits.megabytes} MB"
        if run.excess is Excess.OUTPUT:
            return Verdict(Status.OUTPUT_LIMIT, f"more than {caps.output_bytes // MEGABYTE} MiB of output")
        if run.excess is Excess.MEMORY:
            return Verdict(Status.MEMORY_LIMIT, f"stopped far past {limit}")
        if run.megabytes > max((self.limit_bytes + self.slack_bytes) / MEGABYTE, LEAST_MEGABYTES):
            crash = f", and then {ending_of(run.status)}" if run.status and not run.excess else ""
            return Verdict(Status.MEMORY_LIMIT, f"it took {ceil(run.megabytes)} MB, past {limit}{crash}")
        if run.excess is Excess.TIME:
            return Verdict(Status.TIME_LIMIT, f"over {self.limits.seconds:g} s of CPU time")
        if run.excess is Excess.SLEEP:
            return Verdict(Status.TIME_LIMIT, f"asleep or waiting for over {self.limits.seconds:g} s")
        if full := HEAP_IS_FULL.search(run.errors):
            return Verdict(
                Status.MEMORY_LIMIT, f"{'Java' if full['java'] else 'JavaScript'}'s heap is full, at {limit}"
            )
        return Verdict(Status.CRASH, ending_of(run.status)) if run.status else NO_FAULT

    def footprint(self, executables: set[str], cancelled: Event) -> int:
        """The idle memory of the runtimes that the program uses. Each is started once with nothing to do."""
        launch = self.program.launch
        for executable in executables - self.footprints.keys():
            if runtime := runtime_of(executable):
                idle = launch._replace(command=[executable, *runtime.idle_arguments], folder=None)
                self.slack_bytes = max(self.slack_bytes, runtime.slack_bytes)
                run = self.execute(idle, b"", IDLE_CAPS, cancelled)
                self.footprints[executable] = run.peak_bytes
                if run.status:
                    self.broken_runtime = f"{executable} fails here even with nothing to do: {ending_of(run.status)}"
        by_runtime = {runtime_of(path): size for path, size in sorted(self.footprints.items(), key=itemgetter(1))}
        return sum(by_runtime.values())  # on macOS and in a venv on Windows, one Python starts another

    def idle_megabytes(self) -> float:
        return self.footprint(set(), Event()) / MEGABYTE

    def sanitize(self, content: bytes, cancelled: Event) -> Run | None:
        """A run of the sanitizer build, which fails only if it found something. None if it did not get to the end."""
        if self.program.sanitized is None or self.sanitized_runs <= -GIVE_UP_SANITIZERS:
            return None
        seconds = SANITIZED_SLOWDOWN * max(1, self.limits.seconds)
        caps = Caps(seconds, seconds, 2 * self.limit_bytes + SANITIZED_MEMORY, self.output_limit(content))
        run = self.execute(self.program.sanitized, content, caps, cancelled)
        if run.status and (found := finding(run.errors, os.path.basename(self.program.name))):
            run.verdict, run.errors = Verdict(Status.UNDEFINED_BEHAVIOUR, found[0]), found[1]
        elif run.status or run.excess or run.obstacle:
            self.sanitized_runs -= 1
            return None
        self.sanitized_runs += 1
        return run

    def reserves_too_much(self, content: bytes) -> bool:
        """Does a native program that passed on this input crash, if the limit is on its address space?"""
        if sys.platform != "linux" or self.footprints:
            return False
        launch, seconds = self.program.launch, 2 * self.limits.seconds
        capped = launch._replace(
            command=["/bin/sh", "-c", CAP_ADDRESS_SPACE, str(self.limit_bytes // 1024), *launch.command],
            environment={name: value for name, value in launch.environment.items() if name != "RUST_MIN_STACK"},
        )
        caps = Caps(seconds, seconds, self.limit_bytes + HOG_MARGIN, self.output_limit(content))
        run = self.execute(capped, content, caps, Event())
        return bool(run.status and not run.excess)

    def output_limit(self, content: bytes) -> int:
        """Unless a package says otherwise. No right output is near 32 times as long as a large input."""
        return self.limits.output_megabytes * MEGABYTE or max(MAX_OUTPUT_BYTES, 32 * len(content))


@contextmanager
def naming_a_full_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if obstacle := obstacles.no_room(error):
            raise OSError(obstacle) from None
        raise


def ending_of(status: int) -> str:
    if status < 0:
        return f"killed by signal {-status} ({signal.strsignal(-status)})"
    if status in WINDOWS_CRASHES:
        return f"{WINDOWS_CRASHES[status]} ({status:#010x})"
    return f"exit status {status}"
