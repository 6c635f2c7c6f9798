"""Who hears whom in a layout, straight from the rules. It shares no code with the solver, whose work it judges."""

from collections.abc import Mapping, Sequence
from math import isqrt

from exactgrid.core.errors import quote
from exactgrid.core.text.comparing import miscount, word_lines
from exactgrid.towers.problem import Problem, is_two_way


def malformed_layout(problem: Problem, text: str) -> str | None:
    height, width = problem.rows.height, problem.rows.width
    lines = word_lines(text)
    for number, row in enumerate(lines.split("\n", height)[:-1], 1):
        rest = row.lstrip(".123456789")
        if rest:
            column = len(row) - len(rest) + 1
            return f"row {number}, column {column} holds {quote(rest[0])}, but a cell is '.' or a power from 1 to 9"
        if len(row) != width:
            return f"row {number} is {quote(row)}, but should have {width} cells"
    return miscount(lines, height, "row")


def read_powers(text: str) -> list[int]:
    """The power of each cell in a well-formed layout, with 0 for no tower."""
    return [int(symbol) for symbol in word_lines(text).replace("\n", "").replace(".", "0")]


def offset(cell: int, other: int, width: int) -> tuple[int, int]:
    """How many rows and columns apart two cells are."""
    return abs(cell // width - other // width), abs(cell % width - other % width)


def power_for(down: int, across: int) -> int:
    """The least that reaches so far, were there no highest power."""
    return isqrt(down * down + across * across - 1) + 1


class Network:
    """The towers of a layout, by cell. A tower's `hearers` get its signal directly, and it gets its `callers`'."""

    def __init__(self, problem: Problem, powers: Sequence[int], links: str) -> None:
        self.problem = problem
        self.powers = powers
        self.links = links
        self.is_two_way = is_two_way(links)
        self.towers = [cell for cell, power in enumerate(powers) if power]
        self.hearers = {tower: self.hearers_of(tower) for tower in self.towers}
        self.callers: dict[int, list[int]] = {tower: [] for tower in self.towers}
        for tower in self.towers:
            for hearer in self.hearers[tower]:
                self.callers[hearer].append(tower)

    def hearers_of(self, tower: int) -> list[int]:
        height, width, power = self.problem.rows.height, self.problem.rows.width, self.powers[tower]
        row, column = divmod(tower, width)
        hearers = []
        for other_row in range(max(0, row - power), min(height, row + power + 1)):
            for other_column in range(max(0, column - power), min(width, column + power + 1)):
                other = other_row * width + other_column
                if self.powers[other] and other != tower:
                    reach = min(power, self.powers[other]) if self.is_two_way else power
                    if power_for(row - other_row, column - other_column) <= reach:
                        hearers.append(other)
        return hearers

    def audience(self, tower: int) -> set[int]:
        """The towers that its signal gets to, itself included."""
        return set().union(*waves(self.hearers, tower))

    def sources(self, tower: int) -> set[int]:
        """The towers whose signal gets to it, itself included."""
        return set().union(*waves(self.callers, tower))

    def fault(self) -> str | None:
        """Why the layout is not valid."""
        place, buildings = self.problem.rows.place, self.problem.buildings
        for building in buildings:
            if not self.powers[building]:
                return f"the building at {place(building)} has no tower"
        first = buildings[0]
        audience, sources = self.audience(first), self.sources(first)
        broken = [(first, other) for other in buildings if other not in audience]
        broken += [(other, first) for other in buildings if other not in sources]
        if broken:
            return f"no {self.links} signal gets from {place(broken[0][0])} to {place(broken[0][1])}"
        return None


def waves(links: Mapping[int, list[int]], start: int) -> list[set[int]]:
    """Breadth-first search: the start, then the towers one link away, then those two links away, and so on."""
    found, reached = [{start}], {start}
    while wave := {other for tower in found[-1] for other in links.get(tower, [])} - reached:
        found.append(wave)
        reached |= wave
    return found
