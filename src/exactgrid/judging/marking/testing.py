"""Run programs on a fixed set of tests, as a judge does."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

from exactgrid.core.errors import InputError, plural
from exactgrid.core.verdicts import Status, Verdict
from exactgrid.judging.inputs.gathering import Paths
from exactgrid.judging.inputs.submissions import Submission, find_submissions, is_class
from exactgrid.judging.inputs.suite import Suite
from exactgrid.judging.marking.marks import Mark, Marks, Results, SubtaskMark
from exactgrid.judging.marking.rerunning import confirmed
from exactgrid.judging.marking.session import Session, number_of_jobs
from exactgrid.running.program import Words, as_words
from exactgrid.running.sources.building import CompileError
lazy from exactgrid.testgen.choosing import Choosing

TIME_OUTS = 3  # after so many, the other tests are skipped
TIME_OUT_SECONDS = 30  # or after fewer, whose limits add up to this
NOT_RUN = Verdict(Status.SKIPPED, "not run")


def test(
    name: str,
    command: Words,
    paths: Paths | None = None,
    *,
    seed: int | None = None,
    stop_at_first: bool = False,
    jobs: int | None = None,
    files: bool = False,
    progress: Callable[[Mark], object] | None = None,
    choosing: Choosing | None = None,
    **options: object,
) -> Marks:
    """Run a source file or a command on the inputs in files, folders and packages, or else on a new package's tests.

    `progress(mark)` follows each test, in order, and `choosing(done, total)` each step in choosing the default tests.
    The options are those of `stress`, and a package's own stand in for any not given. Raises InputError for a bad
    input, and if the program cannot be built or started.
    """
    if is_class(command):
        raise InputError("this names a folder or several sources: judge those with test_all")
    suite = Suite(name, paths, seed, choosing, options)
    marks = Marker(suite, stop_at_first, jobs, files).mark(" ".join(as_words(command)), command, progress)
    return replace(marks, remarks=(*marks.remarks, *suite.remarks))


def test_all(
    name: str,
    programs: Words,
    paths: Paths | None = None,
    *,
    seed: int | None = None,
    stop_at_first: bool = False,
    jobs: int | None = None,
    files: bool = False,
    progress: Callable[[str, Mark], object] | None = None,
    choosing: Choosing | None = None,
    **options: object,
) -> Results:
    """Like `test`, for folders of sources, several sources, or one command. `progress(name, mark)` follows each test.

    The programs run one after another, on the same tests. One that cannot be built or judged stops no other.
    """
    submissions, passed_over = find_submissions(programs)
    suite = Suite(name, paths, seed, choosing, options)
    marker = Marker(suite, stop_at_first, jobs, files)
    marks = tuple(marker.mark_submission(submission, progress) for submission in submissions)
    return Results(marks, tuple(passed_over), tuple(suite.remarks))


class Marker:
    def __init__(self, suite: Suite, stop_at_first: bool, jobs: int | None, files: bool) -> None:
        self.suite, self.stop_at_first, self.jobs, self.files = suite, stop_at_first, number_of_jobs(jobs), files

    def mark_submission(self, submission: Submission, progress: Callable[[str, Mark], object] | None) -> Marks:
        try:
            with submission.command() as command:
                return self.mark(submission.name, command, progress and (lambda mark: progress(submission.name, mark)))
        except CompileError as error:
            return self.summed_up(submission.name, [], Verdict(Status.COMPILE_ERROR, error.first_complaint()))
        except InputError as error:
            return self.summed_up(submission.name, [], Verdict(Status.FAILED, error.cause))
        except (OSError, RuntimeError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            return self.summed_up(submission.name, [], Verdict(Status.FAILED, cause))

    def mark(self, name: str, command: Words, progress: Callable[[Mark], object] | None) -> Marks:
        tests, limit = self.suite.tests, self.suite.description.limits.seconds
        marks, failure, time_outs = [], None, 0

        def case(number: int) -> tuple[Any, bool] | None:
            return (tests[number].problem, True) if number < len(tests) else None

        with (
            Session(self.suite.description, command, self.jobs, self.files) as session,
            closing(confirmed(session, case)) as runs,
        ):
            for test, run in zip(tests, runs):
                marks.append(Mark(test.name, run.verdict, run.seconds, run.megabytes, test.subtask))
                if progress:
                    progress(marks[-1])
                if failure is None and run.verdict.blames_program:
                    failure = session.failure(run)
                if failure and self.stop_at_first:
                    break
                time_outs += run.verdict.status == Status.TIME_LIMIT
                if (time_outs >= TIME_OUTS or time_outs * limit >= TIME_OUT_SECONDS) and len(marks) < len(tests):
                    session.notes.append(self.skipping(len(marks), time_outs))
                    break
            if failure is None:
                session.note_reserved_memory()
        usage = {"slowest": session.slowest, "most_megabytes": session.most_megabytes, "sanitized": session.sanitized}
        return self.summed_up(name, marks, None, failure=failure, remarks=session.remarks(), **usage)

    def skipping(self, done: int, time_outs: int) -> str:
        first, last = self.suite.tests[done].subtask, self.suite.tests[-1].subtask
        which = f"subtask {first}" + " and those after it" * (last > first)
        rest = plural(len(self.suite.tests) - done, "test")
        return f"after {plural(time_outs, 'time-out')}, skipped the other {rest} of {which}"

    def summed_up(self, name: str, marks: list[Mark], verdict: Verdict | None, **details: Any) -> Marks:
        suite, description = self.suite, self.suite.description
        skipped = [Mark(test.name, NOT_RUN, 0, 0, test.subtask) for test in suite.tests[len(marks) :]]
        subtasks = tuple(self.subtask_marks(marks + skipped))
        verdict = overall(marks) if verdict is None else verdict
        settings = suite.seed, description.limits, description.rules, suite.origins
        return Marks(name, verdict, tuple(marks), tuple(skipped), subtasks, *settings, **details)

    def subtask_marks(self, marks: Sequence[Mark]) -> Iterator[SubtaskMark]:
        for number, subtask in enumerate(self.suite.description.subtasks(), 1):
            if own := [mark.verdict.status for mark in marks if mark.subtask == number]:
                status = overall([mark for mark in marks if mark.subtask <= number]).status
                yield SubtaskMark(number, subtask, status, own.count(Status.OK), own.count(Status.SKIPPED), len(own))


def overall(marks: Sequence[Mark]) -> Verdict:
    """The first verdict that blames the program, or else the first that is no pass."""
    faults = sorted((mark.verdict for mark in marks if not mark.verdict), key=lambda fault: not fault.blames_program)
    return faults[0] if faults else Verdict(Status.OK, f"{plural(len(marks), 'test')} passed")
