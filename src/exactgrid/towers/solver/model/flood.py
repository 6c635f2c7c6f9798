"""Following a signal through a layout."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.towers.solver.model import slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.towers.solver.model.effort import Effort
    from exactgrid.towers.solver.model.field import Field


class Flood:
    """Breadth-first search over the towers in `powers`, which its owner may change between searches."""

    def __init__(self, field: Field, effort: Effort) -> None:
        self.field = field
        self.effort = effort
        self.powers = zeros("B", field.cells)
        self.queue = zeros("i", field.cells)
        self.seen_in = zeros("q", field.cells)  # the search that last marked each cell
        self.wanted_in = zeros("q", field.cells)
        self.search = 1
        self.wants = 0

    def want(self, cell: int) -> None:
        """Let the next `spread` stop as soon as it has reached every cell named here."""
        if self.wanted_in[cell] != self.search + 1:
            self.wanted_in[cell] = self.search + 1
            self.wants += 1

    def spread(self, source: int, backward_reach: int, patience: int) -> int:
        """Mark the towers that a signal from `source` gets to. Given a `backward_reach`, which no power passes,
        mark instead the towers whose signal gets to `source`. Gives up after `patience` towers.

        Returns the number of buildings marked, or -1 if it stopped at the last wanted cell.
        """
        self.search += 1
        search, wants = self.search, self.wants
        self.wants = 0
        self.seen_in[source] = search
        self.queue[0] = source
        head, tail, buildings, steps = 0, 1, 0, 0
        while head < tail and head < patience:
            cell = self.queue[head]
            head += 1
            buildings += self.field.least[cell] > 0
            if self.wanted_in[cell] == search:
                wants -= 1
                if not wants:
                    buildings = -1
                    break
            first, reach = slots.before(cell), backward_reach or self.powers[cell]
            for length in range(1, reach + 1):
                least = length if backward_reach or self.field.two_way else 1
                for at in range(self.field.rings.end[first + length - 1], self.field.rings.end[first + length]):
                    other = self.field.rings.near[at]
                    if self.powers[other] >= least and self.seen_in[other] != search:
                        self.seen_in[other] = search
                        self.queue[tail] = other
                        tail += 1
            steps += 30 + self.field.rings.end[first + reach] - self.field.rings.end[first]
        self.effort.spend(steps)
        return buildings

    def is_marked(self, cell: int) -> bool:
        return self.seen_in[cell] == self.search

    def mark_audience(self, source: int) -> bool:
        """Mark all that hear the source. Is every building among them?"""
        return self.spread(source, 0, self.field.cells) == len(self.field.buildings)

    def mark_callers(self, source: int) -> bool:
        """Mark all that the source hears. Is every building among them?"""
        reach = self.backward_reach()
        return self.spread(source, reach, self.field.cells) == len(self.field.buildings)

    def backward_reach(self) -> int:
        """The highest power; or 0 under the two-way rule, where backwards is the same as forwards."""
        highest = 0
        for cell in range(0 if self.field.two_way else self.field.cells):
            highest = max(highest, self.powers[cell])
        return highest

    def is_valid(self, powers: bytes) -> bool:
        for cell in range(self.field.cells):
            self.powers[cell] = powers[cell]
        root = self.field.root
        return powers[root] > 0 and self.mark_audience(root) and self.mark_callers(root)
