"""A layout of towers, and its text."""

from collections.abc import Iterable, Iterator

from exactgrid.core.errors import InputError
from exactgrid.core.record import Record
from exactgrid.core.text.grid import Grid
from exactgrid.core.text.reading import SEPARATORS, tidy
from exactgrid.towers.problem import Problem
lazy from exactgrid.core.text.grid import Rows

type AnyLayout = Layout | Rows | str  # a Layout, a table of powers, or the text or JSON of one

SYMBOLS = ".123456789"  # by power


class Layout(Record):
    """A valid layout: rows of powers, with 0 for no tower. No layout under its `links` rule is below `lower_bound`."""

    FIELDS = ("powers", "cost", "lower_bound", "links")
    powers: tuple[tuple[int, ...], ...]
    cost: int
    lower_bound: int
    links: str
    problem: Problem

    def __init__(self, problem: Problem, powers: Iterable[Iterable[int]], lower_bound: int, links: str) -> None:
        rows = tuple(map(tuple, powers))
        cost = sum(map(problem.cost, rows))
        super().__init__(problem=problem, powers=rows, cost=cost, lower_bound=lower_bound, links=links)

    @property
    def proven(self) -> bool:
        return self.lower_bound >= self.cost

    @property
    def gap(self) -> float:
        """The most by which the cost can pass the optimum, as a fraction of the optimum: 0.02 is 2%."""
        return self.cost / self.lower_bound - 1

    def summary(self) -> str:
        gap = 0 if self.proven else max(self.gap, 0.0001)  # an open gap never shows as none
        return f"cost {self.cost}, lower bound {self.lower_bound}, gap {gap:.2%}"


def format_answer(layout: Layout | Rows) -> str:
    """The contest's output, for a Layout or a table of powers."""
    return Grid.of(layout.powers if isinstance(layout, Layout) else layout, SYMBOLS, mask=SYMBOLS).text()


def layout_text(layout: AnyLayout) -> str:
    """As `format_answer` would write it. A text may be as untidy as an input, and is not checked here."""
    if not isinstance(layout, str):
        return format_answer(layout)
    text = tidy(layout)
    if not text.lstrip().startswith("{"):
        return "\n".join("".join(line.translate(SEPARATORS).split()) for line in text.split("\n"))
    import json

    try:
        powers = json.loads(text)["powers"]
    except ValueError, KeyError, RecursionError:
        raise InputError("a layout in JSON must be one object with `powers`, as `solve --json` prints it") from None
    return format_answer(powers)


def answer_chunks(layout: Layout | Rows) -> Iterator[bytes]:
    """The bytes of `format_answer`, in pieces."""
    yield format_answer(layout).encode()


def json_chunks(layout: Layout) -> Iterator[bytes]:
    import json

    fields = {name: getattr(layout, name) for name in ("cost", "lower_bound", "proven", "links", "powers")}
    yield json.dumps(fields, separators=(",", ":")).encode() + b"\n"
