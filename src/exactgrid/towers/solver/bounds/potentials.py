"""The rest of the proof: charging potentials and stored power cuts to a dual.

Give each slot any height, never less than that of its cell's lower slots. A terminal's signal falls from its own
height to that of the tree's end, so the *drops* of the links on its way add up to at least the difference.

Tree 0 is the tree of parents, which ends at the sink. Under the one-way rule, a layout also holds a tree to any other
building. A tower uses a single arc in such a tree, so it is charged only the drops on its dearest arc.
"""

from __future__ import annotations

from array import array

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.bounds.dual import Dual
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.columns import all_arcs
from exactgrid.towers.solver.model.field import TOP_POWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.core.compute.memory import Numbers
    from exactgrid.towers.solver.model.columns import Columns
    from exactgrid.towers.solver.model.cut import Cut
    from exactgrid.towers.solver.model.effort import Effort

HIGHEST_VALUE = 1e10
MOST_CHARGED = 1 << 60  # units in all


class Potentials:
    """Potential `tree * cells + terminal` has a `value` at each `slot` from its `start` on, and is 0 elsewhere."""

    def __init__(self, start: Numbers, room: int) -> None:
        self.start = start
        self.slot = zeros("i", room + 1)
        self.value = zeros("d", room + 1)


class PowerCuts:
    """Power cuts with a `price`, each as the slots of its border. One can only be copied, from a `Cut` or a store.

    A cut rests on its node's terminals, and its border leaves out the powers that the node's columns lack. So the
    store holds only for the layouts whose powers lie between its `least` and `most`.
    """

    def __init__(self, cells: int, most_cuts: int, room: int) -> None:
        self.least = zeros("B", cells)
        self.most = array("B", [TOP_POWER]) * cells
        self.start = zeros("i", most_cuts + 1)
        self.price = zeros("d", most_cuts + 1)
        self.slot = zeros("i", room + 1)
        self.count = 0

    def has_room(self, size: int) -> bool:
        return self.count + 1 < len(self.start) and self.start[self.count] + size < len(self.slot)

    def add(self, cut: Cut) -> None:
        if not cut.is_power_cut:
            raise ValueError("only a power cut can be stored")
        cut.find_border()
        if self.has_room(cut.border_size):
            for index in range(cut.border_size):
                cell = cut.border[index]
                self.slot[self.start[self.count] + index] = slots.at(cell, cut.threshold[cell])
            self.finish(cut.border_size, 0, cut.least, cut.columns.highest)

    def carry(self, store: PowerCuts, cut: int, price: float) -> None:
        size = store.start[cut + 1] - store.start[cut]
        if self.has_room(size):
            for index in range(size):
                self.slot[self.start[self.count] + index] = store.slot[store.start[cut] + index]
            self.finish(size, price, store.least, store.most)

    def finish(self, size: int, price: float, least: Numbers | bytes, most: Numbers) -> None:
        narrow(self.least, self.most, least, most)
        self.price[self.count] = price
        self.start[self.count + 1] = self.start[self.count] + size
        self.count += 1

    def hold_for(self, dual: Dual) -> bool:
        holds = len(self.least) == dual.field.cells
        for cell in range(len(self.least) if holds else 0):
            holds &= self.least[cell] <= dual.least[cell] and dual.columns.highest[cell] <= self.most[cell]
        return holds or not self.count


def narrow(least: Numbers, most: Numbers, other_least: Numbers | bytes, other_most: Numbers) -> None:
    for cell in range(len(least)):
        least[cell], most[cell] = max(least[cell], other_least[cell]), min(most[cell], other_most[cell])


class Pricing:
    """Charges prices to a node's columns, again and again. `roots[tree]` is the building at which a tree ends."""

    def __init__(self, columns: Columns, least: bytes, roots: list[int], effort: Effort) -> None:
        self.dual = Dual(columns, least, effort)
        self.field = self.dual.field
        self.effort = effort
        if not all(self.field.least[root] and not self.field.two_way for root in roots[1:]):
            raise ValueError("a further tree must end at a building, under the one-way rule")
        self.ends = array("i", [columns.sink, *roots[1:]])
        self.arcs = all_arcs(columns, columns.sink, effort) if roots[1:] else columns
        self.arc_costs = [zeros("q", self.arcs.count + 1) for _ in roots[1:]]  # each is 0 less the arc's drops
        self.height = zeros("q", slots.before(self.field.cells + 1))  # of the potential in hand
        self.region = zeros("i", self.field.cells)  # its cells
        self.in_region = zeros("B", self.field.cells)
        self.region_size = 0
        self.slot_charge = zeros("q", slots.before(self.field.cells))  # on this power or more

    def charge(self, potentials: Potentials, cuts: PowerCuts) -> Dual:
        """The dual with just these prices, settled."""
        if not cuts.hold_for(self.dual):
            raise ValueError("a stored cut must come from columns that include these")
        self.charged = 0
        with nogil:
            self.dual.reset()
            self.charge_tree(potentials, 0, self.dual.columns, self.dual.reduced)
            self.charge_cuts(cuts)
        for tree in range(1, len(self.ends)):
            costs = self.arc_costs[tree - 1]
            with nogil:
                for arc in range(self.arcs.count):
                    costs[arc] = 0
                self.charge_tree(potentials, tree, self.arcs, costs)
                self.charge_dearest_arcs(costs)
        with nogil:
            self.charge_slots()
        self.dual.settle()
        return self.dual

    def units(self, value: float) -> int:
        """Any number at all as a price: whole, not negative, and too small to overflow a sum."""
        return int(min(value, HIGHEST_VALUE) * self.dual.unit) if value > 0 and self.charged < MOST_CHARGED else 0

    def spread(self, potentials: Potentials, potential: int) -> None:
        """Take a potential in hand, and find its `peak`."""
        for index in range(self.region_size):
            self.in_region[self.region[index]] = 0
            for slot in range(slots.before(self.region[index]), slots.before(self.region[index] + 1)):
                self.height[slot] = 0
        self.region_size = self.peak = 0
        for at in range(potentials.start[potential], potentials.start[potential + 1]):
            cell, height = slots.cell_of(potentials.slot[at]), self.units(potentials.value[at])
            if not self.in_region[cell]:
                self.region[self.region_size] = cell
                self.region_size += 1
            self.in_region[cell], self.peak = 1, max(self.peak, height)
            for slot in range(potentials.slot[at], slots.before(cell + 1)):
                self.height[slot] = max(self.height[slot], height)
        self.effort.spend(40 * self.region_size)

    def charge_tree(self, potentials: Potentials, tree: int, links: Columns, costs: Numbers) -> None:
        for terminal in range(self.field.cells):
            if self.dual.least[terminal]:
                self.spread(potentials, tree * self.field.cells + terminal)
                self.charged += self.peak
                self.dual.total += self.height[slots.at(terminal, 1)] - self.height[slots.at(self.ends[tree], 1)]
                steps = 0
                for index in range(self.region_size):
                    first = slots.before(self.region[index])
                    start, stop = links.first[first], links.first[slots.before(self.region[index] + 1)]
                    for link in range(start, stop):
                        tail = first + 1 if tree else links.slot[link]
                        costs[link] -= max(0, self.height[tail] - self.height[links.target[link]])
                    steps += stop - start
                self.effort.spend(steps)

    def charge_dearest_arcs(self, costs: Numbers) -> None:
        for cell in range(self.field.cells):
            dearest = 0
            for slot in range(slots.before(cell), slots.at(cell, self.arcs.highest[cell]) + 1):
                earlier = dearest
                for arc in range(self.arcs.first[slot], self.arcs.first[slot + 1]):
                    dearest = max(dearest, -costs[arc])
                self.slot_charge[slot] += dearest - earlier
        self.effort.spend(2 * self.arcs.count)

    def charge_cuts(self, cuts: PowerCuts) -> None:
        for cut in range(cuts.count):
            price = self.units(cuts.price[cut])
            self.charged += price
            self.dual.total += price
            for at in range(cuts.start[cut], cuts.start[cut + 1]):
                self.slot_charge[cuts.slot[at]] += price

    def charge_slots(self) -> None:
        for cell in range(self.field.cells):
            charge = 0
            for slot in range(slots.before(cell), slots.before(cell + 1)):
                charge += self.slot_charge[slot]
                self.slot_charge[slot] = 0
                for column in range(self.dual.columns.first[slot], self.dual.columns.first[slot + 1] if charge else 0):
                    self.dual.reduced[column] -= charge
