"""Where the programme stands between two rounds, and how dual ascent gives it a start."""

from __future__ import annotations

from array import array

from exactgrid.core.compute.memory import zeros
from exactgrid.towers.solver.bounds.ascent import Ascent
from exactgrid.towers.solver.bounds.dual import Dual
from exactgrid.towers.solver.bounds.lp.tables import Buckets, Table
from exactgrid.towers.solver.bounds.potentials import Potentials, PowerCuts
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.columns import all_arcs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.core.compute.memory import Numbers
    from exactgrid.towers.solver.model.columns import Columns
    from exactgrid.towers.solver.model.effort import Effort
    from exactgrid.towers.solver.model.field import Field

ENTRY_BYTES = 32


def farthest_first(field: Field, root: int) -> list[int]:
    """The buildings from a root on, each as far as can be from those before it."""
    order, distance, farthest = [root], array("i", [1 << 30]) * field.cells, root
    for _ in range(len(field.buildings) - 1):
        row, column, most = field.row_of[farthest], field.column_of[farthest], -1
        distance[farthest] = -1
        for index in range(len(field.buildings)):
            cell = field.buildings[index]
            distance[cell] = min(distance[cell], field.square_distance(cell, row, column))
            if distance[cell] > most:
                farthest, most = cell, distance[cell]
        order.append(farthest)
    return order


class Solution:
    """Prices and weights, by names that outlast any one round. A link is named by its slot and target.

    `rank[tree * cells + cell]` orders a tree's buildings farthest first from its root, and puts other cells last.
    In that order most terminals lie between earlier ones, so their potentials stay small.
    """

    def __init__(self, roots: list[int], rank: Numbers, rooms: tuple[int, int, int, int] = (0, 0, 0, 0)) -> None:
        self.roots = roots
        self.rank = rank
        self.heights = Table(rooms[0])  # by potential and slot
        self.ties = Table(rooms[1])  # by tree and slot
        self.weights = Table(rooms[2])  # by tree and link
        self.amounts = Table(rooms[3])  # by potential and link
        self.cuts = PowerCuts(0, 0, 0)

    def size(self) -> int:
        entries = self.heights.count + self.ties.count + self.weights.count + self.amounts.count
        return ENTRY_BYTES * entries + 4 * len(self.cuts.slot)

    def potentials(self, least: bytes) -> Potentials:
        """The heights in order. Each terminal has one at its own cell, so that its flow has somewhere to begin."""
        order = Buckets(self.heights.count + len(self.rank))
        for potential in range(len(self.rank)):
            cell = potential % len(least)
            if least[cell] and (potential == cell or self.rank[potential]):
                order.add(potential, slots.at(cell, 1), -1)
        for entry in range(self.heights.count):
            order.add(self.heights.owner[entry], self.heights.item[entry], entry)
        order.sort(len(self.rank))
        potentials = Potentials(order.start, order.count)
        for at in range(order.count):
            potentials.slot[at] = order.left[at]
            potentials.value[at] = self.heights.value[order.right[at]] if order.right[at] >= 0 else 0
        return potentials

    def with_trees(self, roots: list[int], share: float, columns: Columns, least: bytes, effort: Effort) -> Solution:
        """A copy with more trees. Each starts from this share of its dual ascent, and the old prices make room."""
        field, rank = columns.field, array("i", self.rank)
        for root in roots:
            order = farthest_first(field, root)
            places = dict(zip(order, range(field.cells)))
            rank.extend([places.get(cell, field.cells) for cell in range(field.cells)])
        grown, rest = Solution(self.roots + roots, rank), 1 - share * len(roots)
        grown.heights, grown.ties = self.heights.scaled(rest), self.ties.scaled(rest)
        grown.weights, grown.amounts = self.weights, self.amounts
        grown.cuts = PowerCuts(field.cells, self.cuts.count, len(self.cuts.slot))
        for cut in range(self.cuts.count):
            grown.cuts.carry(self.cuts, cut, rest * self.cuts.price[cut])
        for tree in range(len(self.roots), len(grown.roots)):
            links = all_arcs(columns, grown.roots[tree], effort) if tree or not field.is_symmetric else columns
            Seeding(Dual(links, least, effort), grown, tree, share).seed()
        if not self.roots and not field.is_symmetric:  # the root's own tower, which a tree of arcs leaves out
            grown.heights.add(field.root, slots.at(field.root, 1), field.tower_cost[1])
        return grown


def empty_solution() -> Solution:
    return Solution([], zeros("i", 0))


class Seeding(Ascent):
    """A dual ascent that adds each cut's price to the potential of the first terminal in it."""

    def __init__(self, dual: Dual, solution: Solution, tree: int, share: float) -> None:
        super().__init__(dual)
        self.solution = solution
        self.first_potential = tree * self.field.cells
        self.share = share / dual.unit
        self.rises = Table(0)

    def price_cut(self, count: int) -> None:
        before = self.dual.total
        Ascent.price_cut(self, count)
        price = self.dual.total - before
        owner = self.first_potential + self.cut.members[0]
        for index in range(self.cut.size):
            rival, slot = self.first_potential + self.cut.members[index], slots.at(self.cut.members[index], 1)
            if self.solution.rank[rival] < self.solution.rank[owner] and self.cut.holds[slot]:
                owner = rival
        for index in range(self.cut.size):
            slot = slots.at(self.cut.members[index], 1)
            while not self.cut.holds[slot]:
                slot += 1
            self.rises.add(owner, slot, self.share * price)
        self.dual.effort.spend(20 * self.cut.size)

    def seed(self) -> None:
        """A slot's height is the sum of the rises at it and below it."""
        self.run(self.field.cells * self.field.tower_cost[self.field.top], False)
        for entry in range(self.rises.count):
            owner, top = self.rises.owner[entry], self.rises.item[entry]
            for slot in range(slots.at(slots.cell_of(top), 1), top + 1):
                self.solution.heights.add(owner, top, self.rises.get(owner, slot))
