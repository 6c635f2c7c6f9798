"""The cheapest way to raise powers so that a signal gets through: Dijkstra's search over slots."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.heap import Heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.towers.solver.model.flood import Flood


class Paths:
    """Raising a cell from one power to another costs the difference of their slots' `tariff`, times its `noise`.

    No cell is raised past its `ceiling`. After `find`, `previous` leads from the end of the path back to -1.
    """

    def __init__(self, flood: Flood) -> None:
        self.flood = flood
        self.field = self.flood.field
        self.powers = self.flood.powers
        cells = self.field.cells
        self.tariff = zeros("q", slots.before(cells))
        self.noise = zeros("B", cells)
        self.ceiling = zeros("B", cells)
        self.distance = zeros("q", slots.before(cells))
        self.previous = zeros("i", slots.before(cells))
        self.found_in = zeros("q", slots.before(cells))  # the search that set a slot's distance
        self.scanned = zeros("B", cells)  # the rings of a cell that this search has scanned
        self.heap = Heap(2 * slots.before(cells))  # a slot is pushed once from a link, and once from below
        self.search = 0

    def find(self, source: int, to_marked: bool) -> int:
        """The last slot of a cheapest path from the source to a marked tower, or else to an unmarked building."""
        self.search += 1
        self.heap.size = 0
        for cell in range(self.field.cells):
            self.scanned[cell] = 0
        self.offer(source, 1, 0, -1)
        while self.heap.size:
            distance = self.heap.least_key()
            slot = self.heap.pop()
            cell, power = slots.cell_of(slot), slots.power_of(slot)
            if distance > self.distance[slot] or power <= self.scanned[cell]:
                continue
            if self.flood.is_marked(cell) == to_marked and (to_marked or self.field.least[cell] > 0):
                return slot
            first, reach = slots.before(cell), max(power, self.powers[cell])
            for length in range(self.scanned[cell] + 1, reach + 1):
                reply = self.field.reply(length)
                for at in range(self.field.rings.end[first + length - 1], self.field.rings.end[first + length]):
                    self.offer(self.field.rings.near[at], reply, distance, slot)
            self.flood.effort.spend(60 + 3 * (self.field.rings.end[first + reach] - self.field.rings.end[first]))
            self.scanned[cell] = reach
            if reach < self.ceiling[cell]:
                self.offer(cell, reach + 1, distance - self.extra(cell, power), self.previous[slot])
        raise AssertionError("the ceilings allow no path")

    def extra(self, cell: int, power: int) -> int:
        if power <= self.powers[cell]:
            return 0
        rise = self.tariff[slots.at(cell, power)] - self.tariff[slots.at(cell, self.powers[cell])]
        return rise * self.noise[cell]

    def offer(self, cell: int, power: int, distance: int, previous: int) -> None:
        if power > self.scanned[cell] and (power <= self.powers[cell] or power <= self.ceiling[cell]):
            slot = slots.at(cell, power)
            distance += self.extra(cell, power)
            if self.found_in[slot] != self.search or distance < self.distance[slot]:
                self.found_in[slot] = self.search
                self.distance[slot] = distance
                self.previous[slot] = previous
                self.heap.push(distance, slot)
