"""One program, built once and then run and judged on any input, with a tally of the runs that passed."""

import os
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event
from typing import Any

from exactgrid.core.compute.threads import usable_cores
from exactgrid.core.description import Description
from exactgrid.core.errors import plural, require
from exactgrid.core.verdicts import Status, Verdict
from exactgrid.judging.marking.failure import Failure
from exactgrid.running.ordering import in_order
from exactgrid.running.program import Words
from exactgrid.running.run import Run
from exactgrid.running.runner import Runner
from exactgrid.running.sources.languages import is_source_name

MAX_JOBS = 256
TASKS_AHEAD = 16  # for each job, so that one slow case leaves no core idle
JUDGING_SECONDS = 15  # for our own search on a field past contest size
LONG_RUN_SECONDS, LONG_RUNS_SECONDS = 1, 10
CLOCKED_SECONDS = 0.01  # no quicker run was stopped by a clock
PAST_A_LIMIT = (Status.TIME_LIMIT, Status.MEMORY_LIMIT, Status.OUTPUT_LIMIT)


def number_of_jobs(jobs: int | None) -> int:
    return min(usable_cores(), MAX_JOBS) if jobs is None else require("the number of jobs", jobs, 1, MAX_JOBS)


class Session:
    """Use it in a `with` block. Raises InputError if the program cannot be built or started."""

    def __init__(self, description: Description, command: Words, jobs: int | None, files: bool) -> None:
        self.description = description
        self.jobs = number_of_jobs(jobs)
        self.runner = Runner(command, description.name, description.limits, self.jobs, files)
        self.pool = ThreadPoolExecutor(2 * self.jobs)  # one judges an output while another waits for the program
        self.passed = 0
        self.slowest = 0.0  # of the runs that passed
        self.quickest = 0.0
        self.most_megabytes = 0.0
        self.longest_input = b""
        self.sanitized = 0
        self.long_runs = 0.0  # in seconds
        self.stray_time_outs = 0
        self.notes: list[str] = []
        if len(sources := [os.fspath(word) for word in command if is_source_name(os.fspath(word))]) > 1:
            self.notes.append(f"{' and '.join(sources)} were words of one command, which was judged as one program")

    def __enter__(self) -> Session:
        return self

    def __exit__(self, *_: object) -> None:
        with closing(self.runner):
            self.pool.shutdown()

    def judge(self, problem: Any, cancelled: Event, sanitize: bool = False, seconds: float | None = None) -> Run:
        """One run, for `seconds` or else the time limit. Raises OSError if the machine is to blame for a failure."""
        return self.assess(self.run(problem, cancelled, seconds), cancelled, sanitize)

    def run(self, problem: Any, cancelled: Event, seconds: float | None = None) -> Run:
        run = self.runner.run(self.description.format_problem(problem).encode(), cancelled, seconds)
        run.problem = problem
        return run

    def assess(self, run: Run, cancelled: Event, sanitize: bool) -> Run:
        if run.verdict:
            run.verdict = self.verdict_on(run.problem, run.output)
        if run.verdict.blames_program and run.obstacle:
            raise OSError(run.obstacle)
        if sanitize and run.verdict.status not in PAST_A_LIMIT and self.can_afford_sanitizers(run):
            self.sanitize(run, cancelled)
        return run

    def can_afford_sanitizers(self, run: Run) -> bool:
        """That build is several times slower, so only the first few long runs go through it."""
        self.long_runs += run.seconds * (run.seconds > LONG_RUN_SECONDS)
        return run.seconds <= LONG_RUN_SECONDS or self.long_runs <= LONG_RUNS_SECONDS

    def sanitize(self, run: Run, cancelled: Event) -> None:
        """Give the run's input to the sanitizer build, and change the verdict if that shows undefined behaviour."""
        checked = self.runner.sanitize(run.input, cancelled)
        if checked is None:
            return
        run.is_sanitized = True
        if not checked.verdict:
            reason = checked.verdict.reason + ("" if run.verdict else f" (without sanitizers, {run.verdict})")
            run.verdict, run.errors = Verdict(Status.UNDEFINED_BEHAVIOUR, reason), checked.errors
        elif run.verdict and (reason := self.unset_memory(run, checked.output)):
            run.verdict, run.output = Verdict(Status.UNDEFINED_BEHAVIOUR, reason), checked.output

    def unset_memory(self, run: Run, sanitized_output: str) -> str:
        """The sanitizer build must be right too. But it is slower, which may spoil a search that stops by the clock."""
        if sanitized_output == run.output or (self.runner.program.reads_clock and run.seconds > CLOCKED_SECONDS):
            return ""
        verdict = self.verdict_on(run.problem, sanitized_output)
        reason = f"it may read memory that was never set: with garbage there, the sanitizer build gets {verdict}"
        return reason if verdict.blames_program else ""

    def verdict_on(self, problem: Any, output: str) -> Verdict:
        verdict = self.description.compare(problem, output, None, JUDGING_SECONDS)
        if output.strip() or self.runner.is_private():
            return verdict
        names = f"{self.description.name}.out or output.txt"
        return verdict._replace(reason=f"{verdict.reason}: nothing was printed (if it writes {names}, add --files)")

    def count_pass(self, run: Run) -> None:
        self.quickest = min(self.quickest, run.seconds) if self.passed else run.seconds
        self.passed += 1
        self.longest_input = max(self.longest_input, run.input, key=len)
        self.slowest = max(self.slowest, run.seconds)
        self.most_megabytes = max(self.most_megabytes, run.megabytes)
        self.sanitized += run.is_sanitized

    def note_reserved_memory(self) -> None:
        """For a program that has passed."""
        if self.longest_input and self.runner.reserves_too_much(self.longest_input):
            limit = self.description.limits.megabytes
            self.notes.append(
                f"it reserves over {limit} MB, though it uses less: judges that count reserved memory, as problemtools "
                "does, reject it"
            )

    def in_order[T](self, tasks: Iterable[Callable[[Event], T]], ahead: int = TASKS_AHEAD) -> Generator[T]:
        return in_order(self.pool, tasks, ahead * self.jobs)

    def failure(self, run: Run) -> Failure:
        return Failure(
            *run.verdict, run.input.decode(), self.description.answer_text(run.problem), run.output, run.errors
        )

    def remarks(self) -> tuple[str, ...]:
        """What a user should know of how the program was run."""
        remarks = list(self.notes)
        if self.runner.lacks_stack:
            stack = f"a stack of {self.description.limits.megabytes} MB"
            remarks.append(
                f"this system would not give it {stack}, so deep recursion may crash here and not on a judge"
            )
        if self.stray_time_outs:
            remarks.append(f"{plural(self.stray_time_outs, 'run')} hit the time limit, which no second run confirmed")
        if self.runner.program.wants_sanitizers and self.passed and not self.sanitized:
            remarks.append("no sanitizer build could be made and run here, so undefined behaviour may go unseen")
        return tuple(remarks)
