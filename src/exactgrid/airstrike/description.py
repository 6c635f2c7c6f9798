"""Airstrike, as the commands and the judging tools see it."""

from exactgrid.airstrike.problem import CONTEST, check_size
from exactgrid.core.description import Description
from exactgrid.core.limits import Limits, Subtask


class Airstrike(Description):
    name = "airstrike"
    title = "Airstrike"
    source = "BZOJ 4626 (Beijing 2016)"
    contest_limits = CONTEST
    first_subtasks = (
        Subtask("brute force", 20, Limits(rows=5, columns=5, turns=6, lead=3)),
        Subtask("merged walks", 30, Limits(rows=5, columns=5, lead=3)),
    )
    solver_options = ("modulus", "threads")

    def check_reach(self) -> None:
        check_size(self.limits.rows, self.limits.columns, self.limits.turns)
