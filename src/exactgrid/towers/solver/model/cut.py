"""A cut that can only be valid: it begins around a terminal, and refuses to grow over the far end."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.towers.solver.model import slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.towers.solver.model.columns import Columns
    from exactgrid.towers.solver.model.effort import Effort

MANY_COLUMNS = 250  # for one cell: more than it has neighbours


class Cut:
    """A set of slots, which with each slot holds the higher ones of its cell. It is one of two kinds.

    A *parent cut* holds a terminal but not the sink. The terminal's signal must get to the sink, so some tower has
    its slot in the set and its target outside. A *power cut* holds a terminal but not the root. The root's signal
    must get to the terminal, so some tower outside the set has the power to reach into it.
    """

    def __init__(self, columns: Columns, least: bytes, effort: Effort) -> None:
        self.columns = columns
        self.field = self.columns.field
        self.least = least
        self.effort = effort
        cells = self.field.cells
        self.holds = zeros("B", slots.before(cells + 1))
        self.members = zeros("i", cells)  # the cells with a slot in the set
        self.border = zeros("i", cells)
        self.threshold = zeros("B", cells)
        self.crossing = zeros("i", self.columns.count + 1)
        self.size = self.border_size = self.reach = 0
        for cell in range(cells):
            self.reach = max(self.reach, self.columns.highest[cell])
        self.begin(self.field.buildings[self.field.buildings[0] == self.columns.sink], False)

    def begin(self, terminal: int, is_power_cut: bool) -> None:
        self.refuse(terminal, is_power_cut)
        if not self.least[terminal]:
            raise ValueError("a cut must hold a terminal")
        for index in range(self.size):
            for slot in range(slots.before(self.members[index]), slots.before(self.members[index] + 1)):
                self.holds[slot] = 0
        self.size, self.is_power_cut = 0, is_power_cut
        self.add(slots.at(terminal, 1))

    def refuse(self, cell: int, is_power_cut: bool) -> None:
        if not 0 <= cell < self.field.cells or cell == (self.field.root if is_power_cut else self.columns.sink):
            raise ValueError("a cut must leave out its far end")

    def add(self, slot: int) -> None:
        cell = slots.cell_of(slot)
        self.refuse(cell, self.is_power_cut)
        if not self.holds[slots.before(cell + 1) - 1]:
            self.members[self.size] = cell
            self.size += 1
        for higher in range(slots.before(cell) if self.is_power_cut else slot, slots.before(cell + 1)):
            self.holds[higher] = 1
        self.count = -1

    def find_border(self) -> None:
        """Of a power cut: the cells outside that can reach into it, each with the least power that does."""
        for index in range(self.border_size):
            self.threshold[self.border[index]] = 0
        self.border_size = steps = 0
        for length in range(1, self.reach + 1):
            for index in range(self.size):
                ring = slots.at(self.members[index], length)
                for at in range(self.field.rings.end[ring - 1], self.field.rings.end[ring]):
                    cell = self.field.rings.near[at]
                    is_new = not self.threshold[cell] and not self.holds[slots.before(cell)]
                    if is_new and length <= self.columns.highest[cell]:
                        self.threshold[cell] = length
                        self.border[self.border_size] = cell
                        self.border_size += 1
                steps += 5 + self.field.rings.end[ring] - self.field.rings.end[ring - 1]
        self.effort.spend(steps)

    def is_deep_inside(self, cell: int) -> bool:
        """Does the set hold every target that the cell could have? The farthest are the likeliest to be outside."""
        for length in range(self.columns.highest[cell], 0, -1):
            ring, reply = slots.at(cell, length), self.field.reply(length)
            for at in range(self.field.rings.end[ring - 1], self.field.rings.end[ring]):
                if not self.holds[slots.at(self.field.rings.near[at], reply)]:
                    return False
        return cell != self.field.root

    def cross(self) -> int:
        """List the columns that cross in `crossing`, and return their number."""
        if self.count < 0:
            if self.is_power_cut:
                self.find_border()
            count = steps = 0
            for index in range(self.border_size if self.is_power_cut else self.size):
                cell = self.border[index] if self.is_power_cut else self.members[index]
                slot = slots.at(cell, self.threshold[cell] if self.is_power_cut else 1)
                while not self.is_power_cut and not self.holds[slot]:
                    slot += 1
                start, stop = self.columns.first[slot], self.columns.first[slots.before(cell + 1)]
                if stop - start > MANY_COLUMNS and not self.is_power_cut and self.is_deep_inside(cell):
                    start, steps = stop, steps + MANY_COLUMNS
                for column in range(start, stop):
                    self.crossing[count] = column
                    count += self.is_power_cut or not self.holds[self.columns.target[column]]
                steps += 30 + stop - start
            self.count = count
            self.effort.spend(steps)
        return self.count
