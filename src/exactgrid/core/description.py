"""All that the commands and the judging tools know of a problem."""

from __future__ import annotations

import os
import sys
lazy from bisect import bisect
lazy from copy import copy

from exactgrid.core.errors import InputError, quote, require, require_choice, require_seconds
from exactgrid.core.lazy import load
from exactgrid.core.limits import Limits, Subtask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence
    from typing import Any, ClassVar, Self

    from exactgrid.core.verdicts import Verdict
    from exactgrid.present.drawing import Scene
    from exactgrid.present.misreadings import Misreading
    from exactgrid.testgen.editing import Edits
    from exactgrid.testgen.generating import Cases

MAX_MEGABYTES = 1 << 20
FULL_SCORE = 100


class Description:
    """A problem under one choice of `rules` and one value of `limits`.

    Each problem's `description.py` has a subclass, which states its facts. The methods here lead to the problem's other
    modules, which have the same names in every problem and are imported on first use. Rules go to them as keywords.

    The options are the keys of `rule_choices`, `time_limit`, `memory_limit`, `output_limit`, and `max_rows` and the
    like. None stands for the contest's.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    source: ClassVar[str]
    contest_limits: ClassVar[Limits]
    first_subtasks: ClassVar[tuple[Subtask, ...]] = ()  # the steps of the editorial; the last subtask is the whole
    solver_options: ClassVar[tuple[str, ...]] = ()  # keywords of `solve`
    rule_choices: ClassVar[Mapping[str, tuple[str, ...]]] = {}  # readings of the statement, the default first
    draws_layouts: ClassVar[bool] = False  # `scene` takes a program's output as `layout`

    def __init__(self, **options: object) -> None:
        self.rules = {rule: choices[0] for rule, choices in self.rule_choices.items()}
        changes: dict[str, float] = {}
        for option, value in options.items():
            if value is None:
                continue
            if option in self.rule_choices:
                self.rules[option] = require_choice(option, value, self.rule_choices[option])
            elif option == "time_limit":
                changes["seconds"] = require_seconds("the time limit", value)
            elif option == "memory_limit":
                changes["megabytes"] = require("the memory limit", value, 1, MAX_MEGABYTES)
            elif option == "output_limit":
                changes["output_megabytes"] = require("the output limit", value, 1, MAX_MEGABYTES)
            elif option in self.size_options():
                changes[option.removeprefix("max_")] = require(option.replace("_", " "), value, 1)
            else:
                raise InputError(f"{self.name} has no option {quote(option)}")
        self.limits = self.contest_limits.changed(**changes)
        self.check_reach()

    @classmethod
    def size_options(cls) -> list[str]:
        return [f"max_{size}" for size in cls.contest_limits.sizes()]

    @property
    def package(self) -> str:
        return type(self).__module__.rpartition(".")[0]

    @property
    def folder(self) -> str:
        """It holds the statement and the solutions."""
        return sys.modules[self.package].__path__[0]

    def part(self, module: str, name: str) -> Any:
        return load(f"{self.package}.{module}", name)

    def check_reach(self) -> None:
        """Raise InputError if the limits leave no legal input, or allow one that `solve` would refuse."""

    def parse(self, text: str) -> Any:
        return self.part("problem", "parse")(text)

    def format_problem(self, problem: Any) -> str:
        return self.part("problem", "format_problem")(problem)

    def check_limits(self, problem: Any) -> None:
        """Raise InputError for an input past the limits."""
        self.part("problem", "check_limits")(problem, self.limits)

    def fits(self, problem: Any) -> bool:
        try:
            self.check_limits(problem)
        except InputError:
            return False
        return True

    def within(self, **sizes: int) -> Self:
        """The same problem with these largest sizes."""
        other = copy(self)
        other.limits = self.limits.changed(**sizes)
        return other

    def sizes_of(self, problem: Any) -> dict[str, int]:
        """The lowest limits that a legal input fits."""
        return {
            size: bisect(range(most), False, key=lambda limit: self.within(**{size: limit}).fits(problem))
            for size, most in self.limits.sizes().items()
        }

    def subtasks(self) -> list[Subtask]:
        """Under these limits. One that they leave no larger than the one before gives that its points."""
        whole = Subtask("whole problem", FULL_SCORE - sum(part.points for part in self.first_subtasks), self.limits)
        found: dict[Limits, Subtask] = {}
        for part in *self.first_subtasks, whole:
            sizes = {size: min(most, self.limits.sizes()[size]) for size, most in part.limits.sizes().items()}
            limits = self.limits.changed(**sizes)
            found[limits] = Subtask(part.name, part.points + (found[limits].points if limits in found else 0), limits)
        return list(found.values())

    def by_subtask(self) -> list[Self]:
        return [self.within(**subtask.limits.sizes()) for subtask in self.subtasks()]

    def subtask_of(self, problem: Any) -> int:
        """The first that holds an input, counting from 1. The last takes any."""
        *first, _ = self.by_subtask()
        return next((number for number, part in enumerate(first, 1) if part.fits(problem)), len(first) + 1)

    def solve(self, problem: Any, **options: Any) -> Any:
        """The options are `progress` and those in `solver_options`."""
        return self.part("solver.method", "solve")(problem, **self.rules, **options)

    def answer_chunks(self, answer: Any) -> Iterator[bytes]:
        return self.part("answer", "answer_chunks")(answer)

    def json_chunks(self, answer: Any) -> Iterator[bytes]:
        """One JSON object and a line end."""
        return self.part("answer", "json_chunks")(answer)

    def compare(self, problem: Any, output: str, answer: str | None = None, time_limit: float | None = None) -> Verdict:
        """Judge an output, against the jury's answer if there is one. `time_limit` caps a search for the answer."""
        return self.part("judge", "compare")(problem, output, answer, lambda: self.answer_text(problem))

    def cases(self) -> Cases[Any]:
        return self.part("testgen.cases", "CASES")

    def edits(self) -> tuple[Edits[Any], Edits[Any]]:
        """Those that take something out of an input, and those that only make it easier to read."""
        return self.part("testgen.edits", "smaller"), self.part("testgen.edits", "plainer")

    def scene(self, problem: Any, **options: Any) -> Scene:
        return self.part("picture", "Scene")(problem, **self.rules, **options)

    def has_explanations(self) -> bool:
        return os.path.isdir(os.path.join(self.folder, "explanation"))

    def explain(self, problem: Any, output: str | None = None, at: Any = None, **options: Any) -> str:
        """Why the right answer is right. With an output, the first paragraph is the verdict on it."""
        if not self.has_explanations():
            raise InputError(f"{self.name} has no explanations")
        return self.part("explanation.words", "explain")(problem, output, at, **self.rules, **options)

    def misreadings(self) -> Sequence[Misreading[Any]]:
        return self.part("explanation.misreadings", "MISREADINGS") if self.has_explanations() else ()

    def answer_text(self, problem: Any) -> str:
        """For a report, which must not wait: empty if the answer would take a long search."""
        return b"".join(self.answer_chunks(self.solve(problem))).decode()

    def best_so_far(self, stop: BaseException) -> Any:
        """The answer that a search had reached when this exception ended it, or None."""
        return None

    def shortfall(self, answer: Any) -> str | None:
        """Why an answer may not be the best one."""
        return None
