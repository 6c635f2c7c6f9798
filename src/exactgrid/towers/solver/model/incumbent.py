"""The cheapest valid layout so far."""

from exactgrid.towers.solver.model.effort import Effort
from exactgrid.towers.solver.model.field import TOP_POWER, Field
from exactgrid.towers.solver.model.flood import Flood

POWERS = bytes(range(TOP_POWER + 1))


class Incumbent:
    """It begins as a layout that the caller knows to be valid, and tests each one that would replace it."""

    def __init__(self, field: Field, powers: bytes) -> None:
        self.field = field
        self.powers = powers
        self.cost = field.cost(powers)

    def offer(self, powers: bytes) -> None:
        if len(powers) != self.field.cells or powers.translate(None, POWERS):
            raise ValueError("a layout has a power from 0 to 9 for each cell")
        cost = self.field.cost(powers)
        if cost < self.cost and Flood(self.field, Effort(lambda: None)).is_valid(powers):
            self.powers, self.cost = powers, cost

    def copy(self) -> Incumbent:
        return Incumbent(self.field, self.powers)
