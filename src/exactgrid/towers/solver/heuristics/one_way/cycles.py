"""Where one more link would close a long cycle, round which the signal need then go only one way."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.towers.solver.heuristics.one_way.links import Links
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.field import TOP_POWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.towers.solver.heuristics.one_way.chains import Chains


FEWEST_LINKS = 4  # two-way ones, on a cycle that the moves would not close by themselves


class Cycles:
    """Answers for the layout that `use` was last given."""

    def __init__(self, chains: Chains) -> None:
        self.chains, self.field, self.links = chains, chains.field, Links(chains.field)
        self.queue, self.parent, self.two_way_links = [zeros("i", self.field.cells) for _ in range(3)]

    def use(self, powers: bytes) -> list[int]:
        """Returns its towers."""
        self.powers = powers
        self.links.list_all(self.powers, -1, -1)
        return [self.links.towers[index] for index in range(self.links.count)]

    def best_from(self, sender: int, saving: float) -> tuple[float, list[int]]:
        """The gain of the best new link, if each two-way link that it bypasses gets cheaper by `saving`.

        With it come the towers of the cycle, from the receiver back to the sender.
        """
        for index in range(self.links.count):
            self.parent[self.links.towers[index]] = -1
        self.queue[0], self.parent[sender], self.two_way_links[sender] = sender, sender, 0
        head, tail, best, receiver = 0, 1, -1e18, sender
        while head < tail:
            cell = self.queue[head]
            head += 1
            cost = self.chains.cost[slots.at(self.chains.offset(sender, cell), self.powers[sender])]
            if saving * self.two_way_links[cell] - cost > best and self.two_way_links[cell] >= FEWEST_LINKS:
                best, receiver = saving * self.two_way_links[cell] - cost, cell
            for at in range(self.links.first[cell], self.links.last[cell]):
                other = self.links.receivers[at]
                if self.parent[other] < 0:
                    is_two_way = self.chains.length[self.chains.offset(cell, other)] <= self.powers[other]
                    self.queue[tail], self.parent[other] = other, cell
                    self.two_way_links[other] = self.two_way_links[cell] + is_two_way
                    tail += 1
        cycle = [receiver]
        while receiver != sender:
            receiver = self.parent[receiver]
            cycle.append(receiver)
        return best, cycle

    def around(self, cells: list[int], margin: int) -> bytes:
        """A mask of these cells, and of those that they would reach with so much more power."""
        mask = bytearray(self.field.cells)
        for cell in cells:
            mask[cell], reach = 1, min(TOP_POWER, self.powers[cell] + margin)
            for at in range(self.field.rings.end[slots.before(cell)], self.field.rings.end[slots.at(cell, reach)]):
                mask[self.field.rings.near[at]] = 1
        return bytes(mask)
