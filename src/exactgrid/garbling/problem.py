"""A garbling input, its limits and its text."""

from collections.abc import Iterable

from exactgrid.core.errors import InputError, require
from exactgrid.core.limits import Limits
from exactgrid.core.record import Record
from exactgrid.core.text.formats import GARBLING
from exactgrid.core.text.grid import Grid
from exactgrid.core.text.numerals import to_numeral
from exactgrid.core.text.reading import MAX_DIGITS, Reader

CONTEST = Limits(seconds=1, megabytes=64, rows=300, columns=300, digits=100)
MODULUS = 100_000
MAX_CELLS = 25_000_000


class Problem(Record):
    """A map of the letters L, R and N, and a number of moves. Raises InputError unless they make a legal input.

    The matrix has one more row and one more column than the map.

    >>> problem = Problem(["LRLR", "NLLR", "LNNL"], moves=6)
    >>> problem.height, problem.width
    (4, 5)
    """

    FIELDS = ("rows", "moves")
    rows: Grid
    moves: int
    height: int
    width: int

    def __init__(self, rows: Iterable[Iterable[object]], moves: int) -> None:
        grid = Grid.of(rows, GARBLING.alphabet)
        moves = require("n", moves, 0)
        check_size(grid.height + 1, grid.width + 1, moves)
        super().__init__(rows=grid, moves=moves, height=grid.height + 1, width=grid.width + 1)


def check_size(height: int, width: int, moves: int) -> None:
    require("the number of cells", require("r", height, 2) * require("c", width, 2), 4, MAX_CELLS)
    if require("n", moves, 0).bit_length() > 3 * MAX_DIGITS and moves >= 10**MAX_DIGITS:
        raise InputError(f"n is past the limit of {MAX_DIGITS:,} digits")


def check_limits(problem: Problem, limits: Limits) -> None:
    require("r", problem.height, 2, limits.rows, line=1)
    require("c", problem.width, 2, limits.columns, line=1)
    if problem.moves.bit_length() > 3 * limits.digits and problem.moves >= 10**limits.digits:
        raise InputError(f"n is past the limit of {limits.digits} digits", 1)


def parse(text: str) -> Problem:
    """Read an input in the contest's format, however untidy. Raises InputError with the line and the cause."""
    reader = Reader(text, GARBLING)
    height, width, moves = reader.header(check_size)
    rows = reader.grid(height - 1, width - 1)
    reader.end()
    return Problem(rows, moves)


def format_problem(problem: Problem) -> str:
    return f"{problem.height} {problem.width} {to_numeral(problem.moves)}\n{problem.rows.text()}"
