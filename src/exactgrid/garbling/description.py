"""Garbling, as the commands and the judging tools see it."""

from exactgrid.core.description import Description
from exactgrid.core.errors import require
from exactgrid.core.limits import Limits, Subtask
from exactgrid.core.text.reading import MAX_DIGITS
from exactgrid.garbling.problem import CONTEST, check_size


class Garbling(Description):
    name = "garbling"
    title = "Garbling"
    source = "NEERC 2009, problem G"
    contest_limits = CONTEST
    first_subtasks = (
        Subtask("brute force", 20, Limits(rows=25, columns=25, digits=5)),
        Subtask("cycles", 30, Limits(rows=25, columns=25, digits=18)),
    )
    solver_options = ("modulus", "threads")

    def check_reach(self) -> None:
        check_size(self.limits.rows, self.limits.columns, 0)
        require("max digits", self.limits.digits, 1, MAX_DIGITS)
