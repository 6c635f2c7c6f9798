"""Crossing two layouts: one takes over each part of the other that is cheaper and leaves it valid."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.field import TOP_POWER
from exactgrid.towers.solver.model.flood import Flood

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.towers.solver.model.effort import Effort
    from exactgrid.towers.solver.model.field import Field


class Crossover:
    """A *part* is a set of cells on which the layouts differ, each within the range of another."""

    def __init__(self, field: Field, effort: Effort) -> None:
        self.field, self.effort, self.flood = field, effort, Flood(field, effort)
        self.part, self.is_seen = zeros("i", field.cells), zeros("B", field.cells)
        self.top = TOP_POWER

    def differences(self, one: bytes, other: bytes) -> list[int]:
        return [cell for cell in range(self.field.cells) if one[cell] != other[cell]]

    def best_child(self, one: bytes, other: bytes) -> bytes:
        first, second = self.cross(one, other), self.cross(other, one)
        return first if self.field.cost(first) <= self.field.cost(second) else second

    def cross(self, base: bytes, donor: bytes) -> bytes:
        """Small parts are tried first, and then the larger ones that a margin on the range makes."""
        with nogil:
            for cell in range(self.field.cells):
                self.flood.powers[cell] = base[cell]
            for margin in range(3):
                for cell in range(self.field.cells):
                    self.is_seen[cell] = self.flood.powers[cell] == donor[cell]
                for cell in range(self.field.cells):
                    if not self.is_seen[cell]:
                        self.try_part(cell, donor, margin)
        return bytes(self.flood.powers)

    def try_part(self, first: int, donor: bytes, margin: int) -> None:
        self.part[0], self.is_seen[first] = first, 1
        head, size, saving = 0, 1, 0
        while head < size:
            cell = self.part[head]
            head += 1
            saving += self.field.tower_cost[self.flood.powers[cell]] - self.field.tower_cost[donor[cell]]
            reach = min(self.top, max(self.flood.powers[cell], donor[cell]) * (2 + margin) // 2 + margin)
            for at in range(self.field.rings.end[slots.before(cell)], self.field.rings.end[slots.at(cell, reach)]):
                other = self.field.rings.near[at]
                if not self.is_seen[other]:
                    self.part[size], self.is_seen[other] = other, 1
                    size += 1
        self.effort.spend(100 * size)
        if saving > 0:  # `is_seen` keeps the old power, plus 1
            for at in range(size):
                cell = self.part[at]
                self.is_seen[cell] = 1 + self.flood.powers[cell]
                self.flood.powers[cell] = donor[cell]
            if not (self.flood.mark_audience(self.field.root) and self.flood.mark_callers(self.field.root)):
                for at in range(size):
                    self.flood.powers[self.part[at]] = self.is_seen[self.part[at]] - 1
