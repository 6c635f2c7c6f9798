"""One program, built once and then run and judged on any input, with a tally of the runs that passed."""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from threading import Event
from typing import Any, Generic, TypeVar

from exactgrid.core.compute.threads import usable_cores
from exactgrid.core.description import Description
from exactgrid.core.errors import plural, require
from exactgrid.core.verdicts import Status, Verdict
from exactgrid.judging.marking.failure import Failure
from exactgrid.running.ordering import in_order
from exactgrid.running.program import Words
from exactgrid.running.runner import Run, Runner
from exactgrid.running.sources.languages import is_source_name

P = TypeVar("P")
T = TypeVar("T")

MAX_JOBS = 256
TASKS_AHEAD = 16  # for each job, so that one slow case leaves no core idle
JUDGING_SECONDS = 15  # for our own search on a field past contest size
STRAY_TIME_OUTS = 3  # so many runs that spin, on inputs that take no time when run again, are no accident
NO_TIME = 0.2  # of the limit
CLOCKED_SECONDS = 0.01  # no quicker run was stopped by a clock
PAST_A_LIMIT = (Status.TIME_LIMIT, Status.MEMORY_LIMIT, Status.OUTPUT_LIMIT)


@dataclass(frozen=True)
class Result(Generic[P]):
    problem: P
    content: bytes
    verdict: Verdict
    run: Run
    is_sanitized: bool = False
    has_strayed: bool = False  # a first run spun until the time limit, but the second took no time


class Session(Generic[P]):
    """Use it in a `with` block. Raises InputError if the program cannot be built or started."""

    def __init__(self, description: Description[P, Any], command: Words, jobs: int | None, files: bool) -> None:
        self.description = description
        self.jobs = min(usable_cores(), MAX_JOBS) if jobs is None else require("the number of jobs", jobs, 1, MAX_JOBS)
        self.runner = Runner(command, description.name, description.limits, self.jobs, files)
        self.pool = ThreadPoolExecutor(2 * self.jobs)  # one judges an output while another waits for the program
        self.passed = 0
        self.slowest = 0.0  # of the runs that passed
        self.most_megabytes = 0.0
        self.longest_input = b""
        self.sanitized = 0
        self.stray_time_outs = 0
        self.notes: list[str] = []
        if len(sources := [os.fspath(word) for word in command if is_source_name(os.fspath(word))]) > 1:
            self.notes.append(f"{' and '.join(sources)} were words of one command, which was judged as one program")

    def __enter__(self) -> Session[P]:
        return self

    def __exit__(self, *_: object) -> None:
        with closing(self.runner):
            self.pool.shutdown()

    def judge(self, problem: P, cancelled: Event, sanitize: bool = False, seconds: float | None = None) -> Result[P]:
        """A time-out at the contest's limit counts only if a second run confirms it. `seconds` is another limit."""
        content = self.description.format_problem(problem).encode()
        has_strayed, is_warm, limit = False, self.passed > 0, self.description.limits.seconds
        run = self.runner.run(content, cancelled, seconds)
        if seconds is None and run.fault is not None and run.fault.status == Status.TIME_LIMIT:
            has_spun = run.seconds >= limit
            run = self.runner.run(content, cancelled)
            has_strayed = has_spun and is_warm and run.seconds + run.asleep < NO_TIME * limit
        verdict = self.verdict_on(problem, run.output) if run.fault is None else run.fault
        if verdict.blames_program and run.obstacle:
            raise OSError(run.obstacle)
        checked = self.runner.sanitize(content, cancelled) if sanitize and verdict.status not in PAST_A_LIMIT else None
        if checked and checked.fault is not None:
            reason = checked.fault.reason + ("" if verdict else f" (without sanitizers, {verdict})")
            return Result(
                problem, content, checked.fault._replace(reason=reason), run._replace(errors=checked.errors), True
            )
        if checked and verdict and (fault := self.unset_memory(problem, run, checked.output)):
            return Result(
                problem, content, Verdict(Status.UNDEFINED_BEHAVIOUR, fault), run._replace(output=checked.output), True
            )
        return Result(problem, content, verdict, run, checked is not None, has_strayed)

    def unset_memory(self, problem: P, run: Run, sanitized_output: str) -> str:
        """The sanitizer build must be right too. But it is slower, which may spoil a search that stops by the clock."""
        if sanitized_output == run.output or (self.runner.program.reads_clock and run.seconds > CLOCKED_SECONDS):
            return ""
        verdict = self.verdict_on(problem, sanitized_output)
        reason = f"it may read memory that was never set: with garbage there, the sanitizer build gets {verdict}"
        return reason if verdict.blames_program else ""

    def verdict_on(self, problem: P, output: str) -> Verdict:
        verdict = self.description.compare(problem, output, None, JUDGING_SECONDS)
        if output.strip() or self.runner.is_private():
            return verdict
        names = f"{self.description.name}.out or output.txt"
        return verdict._replace(reason=f"{verdict.reason}: nothing was printed (if it writes {names}, add --files)")

    def counted(self, result: Result[P]) -> Result[P]:
        if not result.verdict:
            return result
        self.passed += 1
        self.longest_input = max(self.longest_input, result.content, key=len)
        self.slowest = max(self.slowest, result.run.seconds)
        self.most_megabytes = max(self.most_megabytes, result.run.megabytes)
        self.sanitized += result.is_sanitized
        self.stray_time_outs += result.has_strayed
        if not result.has_strayed or self.stray_time_outs < STRAY_TIME_OUTS:
            return result
        reason = f"{self.stray_time_outs} of {self.passed} runs hit the time limit, on inputs that then took no time"
        return replace(result, verdict=Verdict(Status.FLAKY, reason))

    def explained(self, failed: Result[P]) -> Result[P]:
        """The failure as undefined behaviour, if the sanitizers find some on its input."""
        if failed.is_sanitized or self.runner.program.sanitized is None or failed.verdict.status in PAST_A_LIMIT:
            return failed
        result = self.judge(failed.problem, Event(), sanitize=True)
        return result if result.verdict.status == Status.UNDEFINED_BEHAVIOUR else failed

    def note_reserved_memory(self) -> None:
        """For a program that has passed."""
        if self.longest_input and self.runner.reserves_too_much(self.longest_input):
            limit = self.description.limits.megabytes
            self.notes.append(
                f"it reserves over {limit} MB, though it uses less: judges that count reserved memory, as problemtools "
                "does, reject it"
            )

    def in_order(self, tasks: Iterable[Callable[[Event], T]]) -> Generator[T, None, None]:
        return in_order(self.pool, tasks, TASKS_AHEAD * self.jobs)

    def failure(self, failed: Result[P]) -> Failure:
        description = self.description
        texts = failed.content.decode(), description.answer_text(failed.problem)
        return Failure(*failed.verdict, *texts, failed.run.output, failed.run.errors)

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
