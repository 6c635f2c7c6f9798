"""An airstrike input, its limits and its text."""

from collections.abc import Iterable

from exactgrid.core.errors import InputError, require, unboxed
from exactgrid.core.limits import Limits
from exactgrid.core.record import Record
from exactgrid.core.text.formats import AIRSTRIKE
from exactgrid.core.text.grid import Grid
from exactgrid.core.text.numerals import to_numeral
from exactgrid.core.text.reading import Reader

CONTEST = Limits(seconds=1, megabytes=256, rows=20, columns=20, turns=50, lead=12)
MODULUS = 1_000_000_007
MAX_CELLS = 4_000_000
MAX_TURNS = 100_000
MAX_TABLE_BYTES = 4 * 10**9


class Problem(Record):
    """A grid and the lead of each turn but the last. Raises InputError unless they make a legal input.

    In `rows`, `.` is free, `*` is an obstacle, and one digit is the dog: 0 faces down, 1 right, 2 up, 3 left.

    >>> Problem(["1.", "*.", ".."], leads=[1]).turns
    2
    """

    FIELDS = ("rows", "leads")
    rows: Grid
    leads: tuple[int, ...]
    turns: int
    start: int  # the dog's cell, counting row by row from 0
    facing: int

    def __init__(self, rows: Iterable[Iterable[object]], leads: Iterable[int]) -> None:
        grid, leads = Grid.of(rows, AIRSTRIKE.alphabet), unboxed(leads)
        if not isinstance(leads, Iterable):
            raise InputError("the leads must be a list of whole numbers")
        checked = tuple(
            lead if type(lead) is int and lead >= 1 else require(f"lead {turn}", lead, 1)
            for turn, lead in enumerate(leads, 1)
        )
        turns = len(checked) + 1
        check_size(grid.height, grid.width, turns)
        start = find_dog(grid)
        super().__init__(rows=grid, leads=checked, turns=turns, start=start, facing=grid.cells[start] - ord("0"))

    def unarmed(self) -> Problem:
        """The same game without missiles: none lands in time."""
        return Problem(self.rows, [self.turns] * len(self.leads))


def check_size(height: int, width: int, turns: int) -> None:
    require("the number of cells", require("N", height, 1) * require("M", width, 1), 1, MAX_CELLS)
    require("the number of turns", turns, 1, MAX_TURNS)


def check_limits(problem: Problem, limits: Limits) -> None:
    require("N", problem.rows.height, 1, limits.rows, line=1)
    require("M", problem.rows.width, 1, limits.columns, line=1)
    require("T", problem.turns, 1, limits.turns, line=1)
    for turn, lead in enumerate(problem.leads, 1):
        require(f"lead {turn}", lead, 1, limits.lead, line=1 + problem.rows.height + turn)


def find_dog(grid: Grid) -> int:
    marks = grid.cells.translate(bytes.maketrans(b"123", b"000"))
    dog = marks.find(b"0")
    if dog < 0:
        raise InputError("the grid has no dog: one cell must be 0, 1, 2 or 3", grid.line_of(0))
    second = marks.find(b"0", dog + 1)
    if second >= 0:
        raise InputError(f"two dogs, at {grid.place(dog)} and at {grid.place(second)}", grid.line_of(second))
    return dog


def parse(text: str) -> Problem:
    """Read an input in the contest's format, however untidy. Raises InputError with the line and the cause."""
    reader = Reader(text, AIRSTRIKE)
    height, width, turns = reader.header(check_size)
    return Problem(reader.grid(height, width), reader.last_numbers(turns - 1, "lead {}", 1))


def format_problem(problem: Problem) -> str:
    leads = "".join(to_numeral(lead) + "\n" for lead in problem.leads)
    return f"{problem.rows.height} {problem.rows.width} {problem.turns}\n{problem.rows.text()}{leads}"
