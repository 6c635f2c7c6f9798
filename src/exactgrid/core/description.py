"""All that the commands and the judging tools know of a problem."""

from __future__ import annotations

from abc import ABC, abstractmethod

from exactgrid.core.errors import InputError, quote, require, require_choice, require_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence
    from typing import Any, ClassVar, Generic, TypeVar

    from exactgrid.core.limits import Limits
    from exactgrid.core.verdicts import Verdict
    from exactgrid.present.drawing import Scene
    from exactgrid.present.misreadings import Misreading
    from exactgrid.testgen.editing import Edits
    from exactgrid.testgen.generating import Cases

    P = TypeVar("P")
    A = TypeVar("A")
else:  # importing `typing` would take longer than solving a contest input
    P = A = None

    class Generic:
        def __class_getitem__(cls, _):
            return cls


MAX_MEGABYTES = 1 << 20


class Description(ABC, Generic[P, A]):
    """A problem with inputs of type P and answers of type A. Each problem's `description.py` has one subclass.

    An instance is the problem under one choice of `rules` and one value of `limits`. Its options are the keys of
    `rule_choices`, `time_limit`, `memory_limit`, `output_limit`, and `max_rows` and the like. None stands for the
    contest's. A method imports what it needs when it is called, which keeps every command's start short.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    source: ClassVar[str]
    contest_limits: ClassVar[Limits]
    solver_options: ClassVar[tuple[str, ...]] = ()  # keywords of `solve`
    rule_choices: ClassVar[Mapping[str, tuple[str, ...]]] = {}  # readings of the statement, the default first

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

    @abstractmethod
    def check_reach(self) -> None:
        """Raise InputError if the limits leave no legal input, or allow one that `solve` would refuse."""

    @abstractmethod
    def parse(self, text: str) -> P: ...

    @abstractmethod
    def format_problem(self, problem: P) -> str: ...

    @abstractmethod
    def check_limits(self, problem: P) -> None:
        """Raise InputError for an input past the limits."""

    @abstractmethod
    def solve(self, problem: P, **options: Any) -> A:
        """The options are `progress` and those in `solver_options`."""

    @abstractmethod
    def answer_chunks(self, answer: A) -> Iterator[bytes]: ...

    @abstractmethod
    def compare(self, problem: P, output: str, answer: str | None = None, time_limit: float | None = None) -> Verdict:
        """Judge an output, against the jury's answer if there is one. `time_limit` caps a search for the answer."""

    @abstractmethod
    def cases(self) -> Cases[P]: ...

    @abstractmethod
    def edits(self) -> tuple[Edits[P], Edits[P]]:
        """Those that take something out of an input, and those that only make it easier to read."""

    @abstractmethod
    def scene(self, problem: P, **options: Any) -> Scene: ...

    def explain(self, problem: P, output: str | None = None, at: Any = None, **options: Any) -> str:
        """Why the right answer is right. With an output, the first paragraph is the verdict on it."""
        raise InputError(f"{self.name} has no explanations")

    def misreadings(self) -> Sequence[Misreading[P]]:
        return ()

    def json_chunks(self, answer: A) -> Iterator[bytes]:
        """One JSON object and a line end."""
        raise InputError(f"{self.name} has no answer in JSON")

    def answer_text(self, problem: P) -> str:
        """For a report, which must not wait: empty if the answer would take a long search."""
        return b"".join(self.answer_chunks(self.solve(problem))).decode()

    def best_so_far(self, stop: BaseException) -> A | None:
        """The answer that a search had reached when this exception ended it."""
        return None

    def shortfall(self, answer: A) -> str | None:
        """Why an answer may not be the best one."""
        return None
