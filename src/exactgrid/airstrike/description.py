"""Airstrike, as the commands and the judging tools see it."""

from exactgrid.airstrike.problem import CONTEST, check_size
from exactgrid.core.description import Description


class Airstrike(Description):
    name = "airstrike"
    title = "Airstrike"
    source = "BZOJ 4626 (Beijing 2016)"
    contest_limits = CONTEST
    solver_options = ("modulus", "threads")

    def check_reach(self) -> None:
        check_size(self.limits.rows, self.limits.columns, self.limits.turns)
