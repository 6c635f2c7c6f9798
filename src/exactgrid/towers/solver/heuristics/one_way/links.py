"""The links of a whole one-way layout, as lists."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.towers.solver.model import slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.core.compute.memory import Numbers
    from exactgrid.towers.solver.model.field import Field


class Links:
    """After `list_all`, a tower sends to `receivers[first[tower] : last[tower]]`."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.towers, self.count = zeros("i", field.cells), 0
        self.first, self.last = zeros("i", field.cells), zeros("i", field.cells)
        self.receivers = zeros("i", len(field.rings.near) + 2)

    def list_all(self, powers: Numbers | bytes, sender: int, receiver: int) -> int:
        """With one more link at the end of the sender's list, unless that is -1. Returns the steps that it took."""
        self.count = size = steps = 0
        for cell in range(self.field.cells):
            if powers[cell]:
                self.towers[self.count], self.first[cell] = cell, size
                self.count += 1
                rings = slots.before(cell)
                for at in range(self.field.rings.end[rings], self.field.rings.end[rings + powers[cell]]):
                    self.receivers[size] = self.field.rings.near[at]
                    size += powers[self.field.rings.near[at]] > 0
                self.receivers[size] = receiver
                size += cell == sender
                self.last[cell] = size
                steps += 20 + self.field.rings.end[rings + powers[cell]] - self.field.rings.end[rings]
        return self.field.cells + steps
