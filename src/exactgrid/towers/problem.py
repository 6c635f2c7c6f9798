"""A towers input, its limits and its text."""

from collections.abc import Iterable

from exactgrid.core.errors import InputError, plural, require, require_choice
from exactgrid.core.limits import Limits
from exactgrid.core.record import Record
from exactgrid.core.text.formats import TOWERS
from exactgrid.core.text.grid import Grid
from exactgrid.core.text.reading import Reader

CONTEST = Limits(seconds=15, megabytes=256, rows=12, columns=12, cells=28, base_cost=100)
LINK_RULES = ("one-way", "two-way")
MAX_CELLS = 2_500
MAX_BASE_COST = 1_000_000
CONTEST_CELLS = CONTEST.cells


class Problem(Record):
    """A field of `.` (empty) and `*` (building), and the cost `a` that every tower has besides its power squared.

    The field may also be a mask, with True for a building. Raises InputError unless they make a legal input.

    >>> Problem(["..*", "...", "*.."], base_cost=4).buildings
    (2, 6)
    """

    FIELDS = ("rows", "base_cost")
    rows: Grid
    base_cost: int
    buildings: tuple[int, ...]  # cells, counting row by row from 0

    def __init__(self, rows: Iterable[Iterable[object]], base_cost: int) -> None:
        grid = Grid.of(rows, TOWERS.alphabet, mask=".*")
        check_size(grid.height, grid.width)
        buildings = tuple(cell for cell, symbol in enumerate(grid.cells) if symbol == ord("*"))
        if len(buildings) < 2:
            cause = f"the field has {plural(len(buildings), 'building')}, but needs at least 2"
            raise InputError(cause, grid.line_of(0))
        super().__init__(rows=grid, base_cost=require("a", base_cost, 1, MAX_BASE_COST), buildings=buildings)

    def cost(self, powers: Iterable[int]) -> int:
        return sum(self.base_cost + power * power for power in powers if power)


def check_size(height: int, width: int) -> None:
    require("the number of cells", require("n", height, 1) * require("m", width, 1), 2, MAX_CELLS)


def check_limits(problem: Problem, limits: Limits) -> None:
    require("n", problem.rows.height, 1, limits.rows, line=1)
    require("m", problem.rows.width, 1, limits.columns, line=1)
    require("n*m", len(problem.rows.cells), 2, limits.cells, line=1)
    require("a", problem.base_cost, 1, limits.base_cost, line=problem.rows.height + 2)


def is_two_way(links: str) -> bool:
    return require_choice("links", links, LINK_RULES) == "two-way"


def other_rule(links: str) -> str:
    return LINK_RULES[not is_two_way(links)]


def parse(text: str) -> Problem:
    """Read an input in the contest's format, however untidy. Raises InputError with the line and the cause."""
    reader = Reader(text, TOWERS)
    height, width = reader.header(check_size)
    return Problem(reader.grid(height, width), *reader.last_numbers(1, "the base cost a", 1, MAX_BASE_COST))


def format_problem(problem: Problem) -> str:
    return f"{problem.rows.height} {problem.rows.width}\n{problem.rows.text()}{problem.base_cost}\n"
