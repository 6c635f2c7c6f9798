"""How one program did on a set of tests, and how a class did."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from exactgrid.core.limits import Limits, Subtask
from exactgrid.core.verdicts import Status, Verdict
from exactgrid.judging.marking.failure import Failure


class Mark(NamedTuple):
    """How a program did on one test."""

    name: str
    verdict: Verdict
    seconds: float  # of CPU time
    megabytes: float
    subtask: int  # the first that holds the test, counting from 1


class SubtaskMark(NamedTuple):
    """True only if its own tests passed, and those of the subtasks before it, which it holds too."""

    number: int
    subtask: Subtask
    status: Status  # of the first of all those tests that did not pass
    passed: int  # of its own tests
    skipped: int
    total: int

    def __bool__(self) -> bool:
        return self.status == Status.OK


@dataclass(frozen=True)
class Marks:
    """True only if every test passed."""

    name: str  # of the program
    verdict: Verdict  # on the first test that failed, or why none was run
    tests: tuple[Mark, ...]
    skipped: tuple[Mark, ...]  # the tests that were not run
    subtasks: tuple[SubtaskMark, ...]  # those with a test of their own
    seed: int | None  # of the default tests
    limits: Limits
    rules: Mapping[str, str]  # like the limits, they may come from a package
    origins: Mapping[str, str]  # for `time_limit`, `memory_limit`, each rule and any other option set: where from
    failure: Failure | None = None  # the first
    slowest: float = 0  # the most CPU seconds and megabytes of a run that passed
    most_megabytes: float = 0
    sanitized: int = 0  # the tests that also passed in the sanitizer build
    remarks: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.verdict)

    @property
    def first_failing(self) -> Mark | None:
        return next((mark for mark in self.tests if mark.verdict.blames_program), None)

    def as_dict(self) -> dict[str, object]:
        subtasks = [
            {"number": mark.number, "name": mark.subtask.name, "points": mark.subtask.points}
            | {"verdict": mark.status.label, "passed": mark.passed, "skipped": mark.skipped, "total": mark.total}
            for mark in self.subtasks
        ]
        tests = [
            {"name": mark.name, "subtask": mark.subtask, **verdict_dict(mark.verdict)}
            | {"seconds": round(mark.seconds, 3), "megabytes": round(mark.megabytes, 1)}
            for mark in self.tests + self.skipped
        ]
        first = self.first_failing
        summary = {"name": self.name, **verdict_dict(self.verdict), "first_failing_test": first and first.name}
        return summary | {"subtasks": subtasks, "tests": tests, "remarks": self.remarks}


@dataclass(frozen=True)
class Results:
    """True only if every program passed."""

    programs: tuple[Marks, ...]
    passed_over: tuple[str, ...]  # the files that are no source
    remarks: tuple[str, ...]  # on the tests

    def __bool__(self) -> bool:
        return all(self.programs)

    def to_json(self) -> str:
        first = self.programs[0]
        limits = {"time_limit": first.limits.seconds, "memory_limit": first.limits.megabytes}
        programs = [marks.as_dict() for marks in self.programs]
        notes = {"passed_over": self.passed_over, "remarks": self.remarks}
        return json.dumps({"seed": first.seed, **limits, **first.rules, "programs": programs, **notes})


def verdict_dict(verdict: Verdict) -> dict[str, str]:
    return {"verdict": verdict.status.label, "reason": verdict.reason}
