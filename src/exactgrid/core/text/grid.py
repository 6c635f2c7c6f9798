"""A rectangle of one-character cells."""

from collections.abc import Iterable, Iterator, Sequence
lazy from typing import Any

from exactgrid.core.errors import InputError, plural, quote, unboxed

type Rows = Iterable[Iterable[Any]]  # strings, lists of cells, or a 2-D array


class Grid(Sequence[str]):
    """Checked cells, stored flat, that read as a sequence of row strings.

    `lines` holds the input line of each row, in runs, for messages about a grid that was read from text.
    """

    def __init__(self, cells: bytes, width: int, alphabet: str, lines: Sequence[Sequence[int]] = ()) -> None:
        self.cells = cells
        self.width = width
        self.height = len(cells) // width
        self.alphabet = alphabet
        self.lines = lines

    @classmethod
    def of(cls, rows: Rows, alphabet: str, mask: str = "") -> Grid:
        """Check rows that a program gave. `mask` has the symbols that 0 or False, 1 or True, 2 and so on stand for."""
        if isinstance(rows, Grid) and rows.alphabet == alphabet:
            return rows
        symbols: dict[object, str] = {**{symbol.encode(): symbol for symbol in alphabet}, **dict(enumerate(mask))}
        is_table = isinstance(rows, Iterable) and not isinstance(rows, (str, bytes)) and getattr(rows, "ndim", 1) > 0
        listed = [row_text(row, number, symbols) for number, row in enumerate(rows if is_table else [], 1)]
        if not listed or not listed[0]:
            raise InputError("the rows must be a list of strings or a table of characters, with at least one cell")
        width = len(listed[0])
        cells = b"".join(checked_row(row, number, width, alphabet) for number, row in enumerate(listed, 1))
        return cls(cells, width, alphabet)

    def line_of(self, cell: int) -> int | None:
        row = cell // self.width
        for run in self.lines:
            if row < len(run):
                return run[row]
            row -= len(run)
        return None

    def place(self, cell: int) -> str:
        return f"row {cell // self.width + 1}, column {cell % self.width + 1}"

    def text(self) -> str:
        return "\n".join(self) + "\n"

    def __len__(self) -> int:
        return self.height

    def __iter__(self) -> Iterator[str]:
        text, width = self.cells.decode(), self.width
        return (text[start : start + width] for start in range(0, len(text), width))

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return list(self)[index]
        start = range(self.height)[index] * self.width
        return self.cells[start : start + self.width].decode()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Grid, list, tuple)) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(list(self))


def row_text(row: Any, number: int, symbols: dict[object, str]) -> str:
    """`symbols` gives the character for each other value that a cell may have."""
    row = unboxed(row)
    if isinstance(row, (str, bytes)):
        return row if isinstance(row, str) else row.decode("ascii", "replace")
    if not isinstance(row, Iterable):
        raise InputError(f"row {number} must be a string or a list of cells, not {type(row).__name__}")
    cells = list(row)
    try:
        distinct = [symbols.get(cell, cell) for cell in set(cells)]
    except TypeError:
        distinct = [None]
    if not all(isinstance(cell, str) and len(cell) == 1 for cell in distinct):
        numbers = [str(cell) for cell in symbols if isinstance(cell, int)]
        other_kinds = f", or a number from 0 to {numbers[-1]}" if numbers else ""
        raise InputError(f"each cell of row {number} must be a single character{other_kinds}")
    return "".join(map(symbols.get, cells, cells))


def checked_row(row: str, number: int, width: int, alphabet: str, line: int | None = None) -> bytes:
    cells = row.encode("ascii", "replace").upper()
    if cells.translate(None, alphabet.encode()):
        column = len(cells) - len(cells.lstrip(alphabet.encode()))
        found, allowed = quote(row[column]), " ".join(alphabet)
        raise InputError(f"row {number}, column {column + 1} holds {found}, but a cell is one of {allowed}", line)
    if len(cells) != width:
        fault = "short" if len(cells) < width else "long"
        raise InputError(f"row {number} is too {fault}: {plural(len(cells), 'cell')} instead of {width:,}", line)
    return cells
