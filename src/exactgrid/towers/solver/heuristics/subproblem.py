"""A window of a layout as a small field of its own, with every tower outside it held fixed."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.field import TOP_POWER, Field, Rings
from exactgrid.towers.solver.model.flood import Flood

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.towers.solver.model.effort import Effort


class Subproblem:
    """The cells of `field` are the window's, then a building for each group of outside towers that hear each other.

    `powers` is the layout as it stands there. No link is more than one step longer than the layout's highest power.
    """

    def __init__(self, whole: Field, layout: bytes, window: list[int], effort: Effort) -> None:
        self.whole, self.layout, self.window, self.effort = whole, layout, window, effort
        self.top, self.longest = TOP_POWER, min(TOP_POWER, max(layout) + 1)
        self.number = zeros("i", whole.cells)  # each cell's number in the small field, plus 1
        self.first_cell = zeros("i", whole.cells)  # by that number
        self.inside = self.cells = len(window)
        self.number_cells()
        self.length = zeros("B", self.cells * self.cells)  # by sender and receiver; 0 for no link
        sends, hears = Rings(self.cells, self.cells * self.cells), Rings(self.cells, self.cells * self.cells)
        self.find_links(sends, hears)
        groups = bytes([whole.reply(TOP_POWER)]) * (self.cells - self.inside)
        places = [(whole.row_of[cell], whole.column_of[cell]) for cell in self.first_cell[: self.cells]]
        least = bytes([whole.least[cell] for cell in window]) + groups
        self.field = Field(places, least, whole.base_cost, whole.two_way, sends, hears)
        self.powers = bytes([layout[cell] for cell in window]) + groups

    def pasted(self, powers: bytes) -> bytes:
        layout = bytearray(self.layout)
        for cell, power in zip(self.window, powers):
            layout[cell] = power
        return bytes(layout)

    def number_cells(self) -> None:
        self.outside, heard_from = Flood(self.whole, self.effort), zeros("i", self.whole.cells)
        for number in range(self.inside):
            self.number[self.window[number]], self.first_cell[number] = number + 1, self.window[number]
        with nogil:
            for cell in range(self.whole.cells):
                self.outside.powers[cell] = 0 if self.number[cell] else self.layout[cell]
            for tower in range(self.whole.cells):
                if self.outside.powers[tower] and not self.number[tower]:
                    self.first_cell[self.cells] = tower
                    self.cells += 1
                    self.outside.mark_audience(tower)
                    for cell in range(self.whole.cells):
                        heard_from[cell] = self.cells if self.outside.is_marked(cell) else 0
                    self.outside.mark_callers(tower)
                    for cell in range(self.whole.cells):
                        if heard_from[cell] and self.outside.is_marked(cell):
                            self.number[cell] = self.cells
                    self.effort.spend(4 * self.whole.cells)

    def find_links(self, sends: Rings, hears: Rings) -> None:
        with nogil:
            for cell in range(self.whole.cells):
                if self.number[cell]:
                    self.link_from(cell)
            self.fill(sends, self.cells, 1)
            self.fill(hears, 1, self.cells)
        self.effort.spend(10 * self.cells * self.cells)

    def link_from(self, cell: int) -> None:
        """One-way, whatever a fixed tower reaches is at length 1 from its group."""
        fixed = self.outside.powers[cell]
        for length in range(fixed or self.longest, 0, -1):
            ring, reply = slots.at(cell, length), self.whole.reply(length)
            for at in range(self.whole.sends.end[ring - 1], self.whole.sends.end[ring]):
                other = self.whole.sends.near[at]
                can_reply = 0 < self.number[other] <= self.inside or self.outside.powers[other] >= reply
                if can_reply and self.number[other] != self.number[cell]:
                    pair = (self.number[cell] - 1) * self.cells + self.number[other] - 1
                    self.length[pair] = min(self.length[pair] or self.top, reply if fixed else length)

    def fill(self, rings: Rings, own_stride: int, other_stride: int) -> None:
        count = 0
        for cell in range(self.cells):
            rings.end[slots.before(cell)] = count
            for length in range(1, self.top + 1):
                for other in range(self.cells if length <= self.longest else 0):
                    rings.near[count] = other
                    count += self.length[cell * own_stride + other * other_stride] == length
                rings.end[slots.at(cell, length)] = count
