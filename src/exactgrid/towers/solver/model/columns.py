"""The choices that are still open. A layout takes one column for each tower."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.model import slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.core.compute.memory import Numbers
    from exactgrid.towers.solver.model.effort import Effort
    from exactgrid.towers.solver.model.field import Field


def all_columns(field: Field, effort: Effort) -> Columns:
    """Every column, leaving out the powers that reach no new cell."""
    room = 0
    for slot in range(slots.before(field.cells)):
        if slots.power_of(slot) <= field.top:
            room += 1 + field.rings.end[slot] - field.rings.end[slots.before(slots.cell_of(slot))]
    columns = Columns(field, room, field.cells)
    with nogil:
        columns.fill(effort)
    return columns


def all_arcs(columns: Columns, sink: int, effort: Effort) -> Columns:
    """Every link that the cells of these columns can make with each other, for a tree that ends at any `sink`."""
    arcs = Columns(columns.field, 0, sink)
    for _ in range(2):  # the first pass only counts them
        arcs = Columns(columns.field, arcs.count, sink)
        with nogil:
            arcs.fill_arcs(columns, effort)
    return arcs


class Columns:
    """A list of columns in order of slot, in which those of a slot begin at `first[slot]`.

    `lowest` and `highest` hold the range of powers among each cell's columns, or 0 where it has none.
    """

    def __init__(self, field: Field, room: int, sink: int) -> None:
        self.field = field
        self.sink = sink
        self.room = room
        self.count = 0
        self.first = zeros("i", slots.before(field.cells) + 1)
        self.slot = zeros("H", room + 1)
        self.target = zeros("H", room + 1)
        self.lowest = zeros("B", field.cells + 1)
        self.highest = zeros("B", field.cells + 1)

    def append(self, slot: int, target: int) -> None:
        at = min(self.count, self.room)
        self.slot[at], self.target[at] = slot, target
        self.count += 1

    def close(self, slot: int) -> None:
        """Must follow the columns of each slot in turn."""
        self.first[slot + 1] = self.count
        if self.count > self.first[slot]:
            cell = slots.cell_of(slot)
            self.highest[cell] = slots.power_of(slot)
            self.lowest[cell] = self.lowest[cell] or self.highest[cell]

    def fill(self, effort: Effort) -> None:
        for slot in range(slots.before(self.field.cells)):
            cell, power = slots.cell_of(slot), slots.power_of(slot)
            reaches_more = self.field.least[cell] < power <= self.field.top
            reaches_more = reaches_more and self.field.rings.end[slot] > self.field.rings.end[slot - 1]
            if reaches_more or 0 < power == self.field.least[cell]:
                if cell == self.field.root:
                    self.append(slot, slots.at(self.sink, 1))
                for length in range(1, 1 if cell == self.field.root else power + 1):
                    ring, reply = slots.at(cell, length), self.field.reply(length)
                    for at in range(self.field.rings.end[ring - 1], self.field.rings.end[ring]):
                        self.append(slot, slots.at(self.field.rings.near[at], reply))
                effort.spend(4 * (self.count - self.first[slot]))
            self.close(slot)

    def fill_arcs(self, columns: Columns, effort: Effort) -> None:
        for slot in range(slots.before(self.field.cells)):
            if 0 < slots.power_of(slot) <= columns.highest[slots.cell_of(slot)]:
                for at in range(self.field.rings.end[slot - 1], self.field.rings.end[slot]):
                    if columns.highest[self.field.rings.near[at]]:
                        self.append(slot, slots.at(self.field.rings.near[at], 1))
                effort.spend(3 * (self.count - self.first[slot]))
            self.close(slot)

    def select(self, chosen: Numbers, effort: Effort) -> Columns:
        """The columns whose flag is set."""
        room = 0
        with nogil:
            for column in range(self.count):
                room += chosen[column]
        if room == self.count:
            return self
        kept = Columns(self.field, room, self.sink)
        with nogil:
            for slot in range(slots.before(self.field.cells)):
                if self.first[slot] < self.first[slot + 1]:
                    for column in range(self.first[slot], self.first[slot + 1]):
                        kept.slot[kept.count], kept.target[kept.count] = slot, self.target[column]
                        kept.count += chosen[column]
                    effort.spend(10 + 2 * (self.first[slot + 1] - self.first[slot]))
                kept.close(slot)
        return kept

    def within(self, least: bytes, most: bytes, effort: Effort) -> Columns:
        """The columns whose power is in their cell's range, and whose parent may reply."""
        chosen = zeros("B", self.count + 1)
        with nogil:
            for cell in range(self.field.cells):
                start, stop = self.first[slots.at(cell, least[cell])], self.first[slots.at(cell, most[cell]) + 1]
                for column in range(start, stop):
                    parent = slots.cell_of(self.target[column])
                    chosen[column] = parent == self.sink or most[parent] >= slots.power_of(self.target[column])
                effort.spend(2 * (stop - start))
        return self.select(chosen, effort)
