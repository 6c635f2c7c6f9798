"""Towers, as the commands and the judging tools see it."""

from __future__ import annotations

from exactgrid.core.description import Description
from exactgrid.core.errors import require
from exactgrid.towers.answer import Layout, format_answer
from exactgrid.towers.problem import (
    CONTEST,
    LINK_RULES,
    MAX_BASE_COST,
    Problem,
    check_limits,
    check_size,
    format_problem,
    parse,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any, ClassVar

    from exactgrid.core.verdicts import Verdict
    from exactgrid.present.drawing import Scene
    from exactgrid.present.misreadings import Misreading
    from exactgrid.testgen.editing import Edits
    from exactgrid.testgen.generating import Cases


class Towers(Description[Problem, Layout]):
    name = "towers"
    title = "Radio Towers"
    source = "Udmurt SU Contest 2010 (Codeforces Gym 104248), problem K"
    contest_limits = CONTEST
    solver_options = ("time_limit", "threads", "gap", "start")
    rule_choices: ClassVar = {"links": LINK_RULES}

    parse = staticmethod(parse)
    format_problem = staticmethod(format_problem)

    def check_reach(self) -> None:
        check_size(1, min(self.limits.cells, self.limits.rows * self.limits.columns))
        require("max base cost", self.limits.base_cost, 1, MAX_BASE_COST)

    def check_limits(self, problem: Problem) -> None:
        check_limits(problem, self.limits)

    def solve(self, problem: Problem, **options: Any) -> Layout:
        from exactgrid.towers.solver.method import solve

        return solve(problem, self.rules["links"], **options)

    def answer_chunks(self, answer: Layout) -> Iterator[bytes]:
        from exactgrid.towers.answer import answer_chunks

        return answer_chunks(answer)

    def json_chunks(self, answer: Layout) -> Iterator[bytes]:
        from exactgrid.towers.answer import json_chunks

        return json_chunks(answer)

    def compare(
        self, problem: Problem, output: str, answer: str | None = None, time_limit: float | None = None
    ) -> Verdict:
        from exactgrid.towers.judge import compare
        from exactgrid.towers.referee import Referee

        return compare(problem, output, answer, self.rules["links"], Referee(problem, self.rules["links"], time_limit))

    def cases(self) -> Cases[Problem]:
        from exactgrid.towers.testgen.cases import CASES

        return CASES

    def edits(self) -> tuple[Edits[Problem], Edits[Problem]]:
        from exactgrid.towers.testgen.edits import plainer, smaller

        return smaller, plainer

    def explain(self, problem: Problem, output: str | None = None, at: Any = None, **options: Any) -> str:
        from exactgrid.towers.explanation.words import explain

        return explain(problem, output, at, self.rules["links"], **options)

    def misreadings(self) -> Sequence[Misreading[Problem]]:
        from exactgrid.towers.explanation.misreadings import the_other_link_rule

        return [the_other_link_rule(self.rules["links"])]

    def scene(self, problem: Problem, **options: Any) -> Scene:
        from exactgrid.towers import picture

        return picture.Scene(problem, links=self.rules["links"], **options)

    def answer_text(self, problem: Problem) -> str:
        from exactgrid.towers.referee import Referee

        optimum = Referee(problem, self.rules["links"]).quick_optimum(self.rules["links"])
        return format_answer(optimum) if optimum else ""

    def best_so_far(self, stop: BaseException) -> Layout | None:
        from exactgrid.towers.solver.method import Interrupted, OutOfMemory

        return stop.layout if isinstance(stop, (Interrupted, OutOfMemory)) else None

    def shortfall(self, answer: Layout) -> str | None:
        return None if answer.proven else f"not proven cheapest: {answer.summary()}"
