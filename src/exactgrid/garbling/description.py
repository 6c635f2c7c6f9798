"""Garbling, as the commands and the judging tools see it."""

from exactgrid.core.description import Description
from exactgrid.core.errors import require
from exactgrid.core.text.reading import MAX_DIGITS
from exactgrid.garbling.problem import CONTEST, check_size


class Garbling(Description):
    name = "garbling"
    title = "Garbling"
    source = "NEERC 2009, problem G"
    contest_limits = CONTEST
    solver_options = ("modulus", "threads")

    def check_reach(self) -> None:
        check_size(self.limits.rows, self.limits.columns, 0)
        require("max digits", self.limits.digits, 1, MAX_DIGITS)
