"""Towers, as the commands and the judging tools see it. Its answer takes a search, and is one of many."""

lazy from collections.abc import Sequence
lazy from typing import ClassVar

from exactgrid import towers
from exactgrid.core.description import Description
from exactgrid.core.errors import require
from exactgrid.core.limits import Limits, Subtask
from exactgrid.towers.problem import CONTEST, LINK_RULES, MAX_BASE_COST, Problem, check_size
lazy from exactgrid.core.verdicts import Verdict
lazy from exactgrid.present.misreadings import Misreading


class Towers(Description):
    name = "towers"
    title = "Radio Towers"
    source = "Udmurt SU Contest 2010 (Codeforces Gym 104248), problem K"
    contest_limits = CONTEST
    first_subtasks = (
        Subtask("brute force", 20, Limits(cells=6)),
        Subtask("cuts", 30, Limits(cells=15)),
    )
    solver_options = ("time_limit", "threads", "gap", "start")
    rule_choices: ClassVar = {"links": LINK_RULES}
    draws_layouts = True

    def check_reach(self) -> None:
        check_size(1, min(self.limits.cells, self.limits.rows * self.limits.columns))
        require("max base cost", self.limits.base_cost, 1, MAX_BASE_COST)

    def compare(
        self, problem: Problem, output: str, answer: str | None = None, time_limit: float | None = None
    ) -> Verdict:
        referee = self.part("referee", "Referee")(problem, self.rules["links"], time_limit)
        return self.part("judge", "compare")(problem, output, answer, self.rules["links"], referee)

    def misreadings(self) -> Sequence[Misreading[Problem]]:
        return [self.part("explanation.misreadings", "the_other_link_rule")(**self.rules)]

    def answer_text(self, problem: Problem) -> str:
        optimum = self.part("referee", "Referee")(problem, **self.rules).quick_optimum(**self.rules)
        return towers.format_answer(optimum) if optimum else ""

    def best_so_far(self, stop: BaseException) -> towers.Layout | None:
        return stop.layout if isinstance(stop, (towers.Interrupted, towers.OutOfMemory)) else None

    def shortfall(self, answer: towers.Layout) -> str | None:
        return None if answer.proven else f"not proven cheapest: {answer.summary()}"
