"""Garbling, as the commands and the judging tools see it."""

from __future__ import annotations

from exactgrid.core.description import Description
from exactgrid.core.errors import require
from exactgrid.core.text.reading import MAX_DIGITS
from exactgrid.garbling.problem import CONTEST, Problem, check_limits, check_size, format_problem, parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from exactgrid.core.verdicts import Verdict
    from exactgrid.present.drawing import Scene
    from exactgrid.present.misreadings import Misreading
    from exactgrid.testgen.editing import Edits
    from exactgrid.testgen.generating import Cases


class Garbling(Description[Problem, "Sequence[int]"]):
    name = "garbling"
    title = "Garbling"
    source = "NEERC 2009, problem G"
    contest_limits = CONTEST
    solver_options = ("modulus", "threads")

    parse = staticmethod(parse)
    format_problem = staticmethod(format_problem)

    def check_reach(self) -> None:
        check_size(self.limits.rows, self.limits.columns, 0)
        require("max digits", self.limits.digits, 1, MAX_DIGITS)

    def check_limits(self, problem: Problem) -> None:
        check_limits(problem, self.limits)

    def solve(self, problem: Problem, **options: Any) -> Sequence[int]:
        from exactgrid.garbling.solver.method import solve

        return solve(problem, **options)

    def answer_chunks(self, answer: Sequence[int]) -> Iterator[bytes]:
        from exactgrid.garbling.answer import answer_chunks

        return answer_chunks(answer)

    def json_chunks(self, answer: Sequence[int]) -> Iterator[bytes]:
        from exactgrid.garbling.answer import json_chunks

        return json_chunks(answer)

    def compare(
        self, problem: Problem, output: str, answer: str | None = None, time_limit: float | None = None
    ) -> Verdict:
        from exactgrid.garbling.judge import compare

        return compare(problem, output, answer, lambda: self.answer_text(problem))

    def cases(self) -> Cases[Problem]:
        from exactgrid.garbling.testgen.cases import CASES

        return CASES

    def edits(self) -> tuple[Edits[Problem], Edits[Problem]]:
        from exactgrid.garbling.testgen.edits import plainer, smaller

        return smaller, plainer

    def explain(self, problem: Problem, output: str | None = None, at: Any = None, **options: Any) -> str:
        from exactgrid.garbling.explanation.words import explain

        return explain(problem, output, at, **options)

    def misreadings(self) -> Sequence[Misreading[Problem]]:
        from exactgrid.garbling.explanation.misreadings import MISREADINGS

        return MISREADINGS

    def scene(self, problem: Problem, **options: Any) -> Scene:
        from exactgrid.garbling import picture

        return picture.Scene(problem, **options)
