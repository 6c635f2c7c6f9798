"""The proof: a lower bound from prices on cuts, and reduced-cost fixing of the columns that it rules out.

Whatever prices the cuts get, as long as none is negative, a valid layout costs at least their sum plus the reduced
costs of its columns. All of it is exact, in integer units.
"""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.cut import Cut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.core.compute.memory import Numbers
    from exactgrid.towers.solver.model.columns import Columns
    from exactgrid.towers.solver.model.effort import Effort

UNIT = 1 << 20  # units to a cost of 1
ENDLESS = 1 << 60


class Dual:
    """Holds for the layouts made of these columns whose powers are at least `least`."""

    def __init__(self, columns: Columns, least: bytes, effort: Effort) -> None:
        self.columns = columns
        self.field = self.columns.field
        self.least = least
        self.effort = effort
        self.cut = Cut(columns, least, effort)
        self.reduced = zeros("q", self.columns.count + 1)
        self.shortfall = zeros("q", self.field.cells)  # how far below 0 each cell's least was, before `settle`
        self.unit = UNIT
        with nogil:
            self.reset()

    def reset(self) -> None:
        self.total = 0
        for cell in range(self.field.cells):
            start, stop = self.columns.first[slots.before(cell)], self.columns.first[slots.before(cell + 1)]
            for column in range(start, stop):
                self.reduced[column] = self.unit * self.field.tower_cost[slots.power_of(self.columns.slot[column])]
            self.effort.spend(2 * (stop - start))

    def covers(self, columns: Columns, least: bytes) -> bool:
        """Does it hold for all of a node's layouts? A dual over only some of the columns bounds nothing."""
        return self.columns is columns and bytes(self.least) == least

    def bound(self) -> int:
        """The least cost of a layout. True once no reduced cost is negative."""
        objective_step = self.field.objective_step
        return (self.total + objective_step * self.unit - 1) // (objective_step * self.unit) * objective_step

    def charge(self, price: int) -> None:
        """Put a price on `cut` as it now stands."""
        if price < 0:
            raise ValueError("a price cannot be negative")
        for index in range(self.cut.cross()):
            self.reduced[self.cut.crossing[index]] -= price
        self.total += price

    def least_reduced(self, cell: int) -> int:
        """The least that a cell adds to a layout's reduced cost. It takes one column, or if it is no terminal, none."""
        best = ENDLESS if self.least[cell] else 0
        for column in range(self.columns.first[slots.before(cell)], self.columns.first[slots.before(cell + 1)]):
            best = min(best, self.reduced[column])
        return best

    def settle(self) -> None:
        """Move each cell's best choice into the total, so that no reduced cost is negative."""
        with nogil:
            for cell in range(self.field.cells):
                best = self.least_reduced(cell)
                if best == ENDLESS:  # a terminal has no column left
                    self.total = ENDLESS
                    break
                self.total += best
                self.shortfall[cell] = max(0, -best)
                if self.total < -ENDLESS:  # prices so wild that going on could overflow
                    self.reset()
                    break
                start, stop = self.columns.first[slots.before(cell)], self.columns.first[slots.before(cell + 1)]
                for column in range(start, stop if best else start):
                    self.reduced[column] -= best
                self.effort.spend(20 + stop - start)

    def fix_by_reduced_cost(self, cost_to_beat: int) -> Columns:
        """The columns that a cheaper layout may use.

        Such a layout also pays the reduced costs on a path from the column's parent to the root. Under the two-way
        rule, it pays on a path from a terminal to the column too: otherwise the tower would be of no use.
        """
        columns = self.columns
        spare = self.field.dearest_below(cost_to_beat) * self.unit - self.total
        onward, inward = zeros("q", len(self.cut.holds)), zeros("q", len(self.cut.holds))
        chosen = zeros("B", columns.count + 1)
        with nogil:
            for slot in range(slots.before(self.field.cells)):
                onward[slot] = spare + 1
                inward[slot] = spare + 1 if self.field.two_way and not self.least[slots.cell_of(slot)] else 0
            while self.shorten_onward(onward):
                pass
            while self.field.two_way and self.shorten_inward(inward):
                pass
            for column in range(columns.count):
                least = inward[columns.slot[column]] + self.reduced[column] + onward[columns.target[column]]
                chosen[column] = least <= spare
        return columns.select(chosen, self.effort)

    def shorten_onward(self, onward: Numbers) -> bool:
        """One Bellman-Ford sweep for the cheapest path from each slot, or a higher one of its cell, to the sink."""
        shortened = False
        for index in range(self.field.cells):
            cell, best = self.field.outward[index], ENDLESS
            for slot in range(slots.at(cell, self.columns.highest[cell]), slots.before(cell), -1):
                for column in range(self.columns.first[slot], self.columns.first[slot + 1]):
                    best = min(best, self.reduced[column] + onward[self.columns.target[column]])
                if best < onward[slot]:
                    onward[slot] = best
                    shortened = True
            self.effort.spend(20 + self.columns.first[slots.before(cell + 1)] - self.columns.first[slots.before(cell)])
        return shortened

    def shorten_inward(self, inward: Numbers) -> bool:
        """One sweep for the cheapest path from a terminal to each slot, or to a lower one of its cell."""
        shortened = False
        for index in range(self.field.cells - 1, -1, -1):
            cell = self.field.outward[index]
            start, stop = self.columns.first[slots.before(cell)], self.columns.first[slots.before(cell + 1)]
            for column in range(start, stop):
                distance, slot = inward[self.columns.slot[column]] + self.reduced[column], self.columns.target[column]
                while slots.power_of(slot) and distance < inward[slot]:
                    inward[slot] = distance
                    slot += 1
                    shortened = True
            self.effort.spend(20 + stop - start)
        return shortened
