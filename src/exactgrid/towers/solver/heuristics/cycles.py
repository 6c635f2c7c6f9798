"""Where one more link would close a long cycle, round which the signal need then go only one way."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.towers.solver.heuristics.links import Links
from exactgrid.towers.solver.model import slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.towers.solver.heuristics.chains import Chains


class Cycles:
    def __init__(self, chains: Chains) -> None:
        self.chains, self.field, self.links = chains, chains.field, Links(chains.field)
        self.queue, self.parent, self.mutual = (zeros("i", self.field.cells) for _ in range(3))

    def use(self, powers: bytes) -> list[int]:
        """Returns the towers."""
        self.powers = powers
        self.links.list_all(self.powers, -1, -1)
        return list(self.links.towers[: self.links.count])

    def offset(self, cell: int, other: int) -> int:
        down = abs(self.field.row_of[cell] - self.field.row_of[other])
        return down * self.chains.width + abs(self.field.column_of[cell] - self.field.column_of[other])

    def best_from(self, sender: int, saving: float) -> tuple[float, int]:
        """The best gain and receiver, if each two-way link on the way there would get cheaper by `saving`."""
        for index in range(self.links.count):
            self.parent[self.links.towers[index]] = -1
        self.queue[0], self.parent[sender], self.mutual[sender] = sender, sender, 0
        head, tail, best, receiver = 0, 1, -1e18, sender
        while head < tail:
            cell = self.queue[head]
            head += 1
            gain = saving * self.mutual[cell] - self.chains.cost[slots.at(self.offset(sender, cell), self.powers[sender])]
            if gain > best and self.mutual[cell] > 3:
                best, receiver = gain, cell
            for at in range(self.links.first[cell], self.links.last[cell]):
                other = self.links.receivers[at]
                if self.parent[other] < 0:
                    is_mutual = self.chains.length[self.offset(cell, other)] <= self.powers[other]
                    self.queue[tail], self.parent[other], self.mutual[other] = other, cell, self.mutual[cell] + is_mutual
                    tail += 1
        return best, receiver

    def path(self, sender: int, receiver: int) -> list[int]:
        self.best_from(sender, 0)
        path = [receiver]
        while path[len(path) - 1] != sender:
            path.append(self.parent[path[len(path) - 1]])
        return path

    def around(self, cells: list[int], margin: int) -> bytes:
        """A mask of the cells that these reach with a little more power."""
        focus = bytearray(self.field.cells)
        for cell in cells:
            focus[cell] = 1
            for at in range(self.field.sends.end[slots.before(cell)], self.field.sends.end[slots.at(cell, min(9, self.powers[cell] + margin))]):
                focus[self.field.sends.near[at]] = 1
        return bytes(focus)
