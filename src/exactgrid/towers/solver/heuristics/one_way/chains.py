"""The cheapest chain of new relays from a tower to any cell, for the one-way rule. It depends only on their offset."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.field import TOP_POWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.towers.solver.model.effort import Effort
    from exactgrid.towers.solver.model.field import Field

TIES = 12  # equally good first hops that are kept


class Chains:
    """An *offset* is so many rows and columns, named by the cell that far from the top left corner.

    For the slot of an offset and the sender's power, `cost` is what must be added to get a signal there. The first hops
    that achieve it are `hops[ties * slot :]`, and there are `hop_count[slot]` of them. `relay_cost` is that of the
    relay that carries a signal farthest for its price.
    """

    def __init__(self, field: Field, effort: Effort) -> None:
        self.field, self.ties = field, TIES
        self.width: int = field.column_of[field.cells - 1] - field.column_of[0] + 1
        _, self.relay_cost = min(
            [(field.tower_cost[p] / float(p), field.tower_cost[p]) for p in range(1, TOP_POWER + 1)]
        )
        self.length = zeros("B", field.cells)  # of each offset, or one more than any power
        self.cost = zeros("q", slots.before(field.cells))
        self.hops = zeros("h", TIES * slots.before(field.cells))
        self.hop_count = zeros("B", slots.before(field.cells))
        for offset in range(1, field.cells):
            self.length[offset] = TOP_POWER + 1
        for length in range(1, TOP_POWER + 1):
            for at in range(field.rings.end[length - 1], field.rings.end[length]):
                self.length[field.rings.near[at]] = length
        self.fill_all(effort)

    def offset(self, cell: int, other: int) -> int:
        down: int = abs(self.field.row_of[cell] - self.field.row_of[other])
        across: int = abs(self.field.column_of[cell] - self.field.column_of[other])
        return down * self.width + across

    def fill_all(self, effort: Effort) -> None:
        top = TOP_POWER
        with nogil:
            for offset in range(1, self.field.cells):
                for power in range(top + 1):
                    self.fill(offset, power, top)
                effort.spend(4000)

    def fill(self, offset: int, power: int, top: int) -> None:
        """No hop need lead away from the goal."""
        slot, seen, least = slots.at(offset, power), 0, 1 << 60
        for at in range(self.field.rings.end[top]):
            hop = self.field.rings.near[at]
            if hop <= offset and self.field.column_of[hop] <= self.field.column_of[offset]:
                rise = max(0, self.field.tower_cost[self.length[hop]] - self.field.tower_cost[power])
                cost = rise + self.cost[slots.before(offset - hop)]
                if cost < least:
                    least, seen = cost, 0
                if cost == least:
                    place = seen if seen < self.ties else (seen * 7 + slot) % (seen + 1)  # a fair sample of many
                    if place < self.ties:
                        self.hops[self.ties * slot + place] = hop
                    seen += 1
        self.cost[slot], self.hop_count[slot] = least, min(seen, self.ties)
