"""One round's linear programme: the links that matter now, and a unit of flow from each terminal along them.

A flow has a row only at the slots of its potential, and may end anywhere else; the next round then has a row there.
The rows' prices are the heights. A flow has *arrived* once it is at a terminal of lower rank that surely has the power
to reply, since that one's own flow goes on from there.
A further tree buys arcs, and a *tie* lets those of a cell weigh no more than its columns of enough power.
"""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.bounds.lp.pdhg import Pdhg
from exactgrid.towers.solver.bounds.lp.solution import Solution
from exactgrid.towers.solver.bounds.potentials import PowerCuts
from exactgrid.towers.solver.model import slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.core.compute.memory import Floats, Numbers
    from exactgrid.towers.solver.bounds.lp.tables import Table
    from exactgrid.towers.solver.bounds.potentials import Potentials, Pricing
    from exactgrid.towers.solver.model.columns import Columns

TARGET_BITS = 15  # a link's name is its slot, then its target in the low bits
NEVER = 1 << 61
KNOWN = 1e-12  # tells a tie whose price is 0 from a new one
NEW_LINKS = 5  # for a cell and tree
NEARLY_TIGHT = 0.04  # a link's greatest reduced cost, as a share of a typical price
UPHILL = 0.16  # and the greatest rise in height along which a flow may begin
PULL = 0.5  # of a power cut or a tie, beside that of a flow's row
SLACK = 0.03  # past which a power cut with no price is dropped
TRICKLE = 0.015  # the least flow for which a potential grows
FINE_TRICKLE = 0.002  # the same with further trees, whose flows fan out so thinly that their leaks add up
SURE = 0.9  # the LP value from which a terminal has a power; flows that end at weaker ones lose 0.1% of the bound
CUT_SLOTS = 50  # of room for new power cuts, for each cell


def target_of(name: int) -> int:
    return name & ((1 << TARGET_BITS) - 1)


def links_in_use(links: Columns, weights: Table, tree: int) -> Numbers:
    flags = zeros("B", links.count + 1)
    with nogil:
        for entry in range(weights.count):
            if weights.owner[entry] == tree:
                slot, target = weights.item[entry] >> TARGET_BITS, target_of(weights.item[entry])
                for link in range(links.first[slot], links.first[slot + 1]):
                    flags[link] |= links.target[link] == target
    return flags


def core_of(pricing: Pricing, solution: Solution, limit: float) -> Columns:
    """The columns in use, those whose reduced cost is within the limit, and each cell's cheapest."""
    columns, most = pricing.dual.columns, int(limit * pricing.dual.unit)
    chosen = links_in_use(columns, solution.weights, 0)
    with nogil:
        for cell in range(columns.field.cells):
            start, stop = columns.first[slots.before(cell)], columns.first[slots.before(cell + 1)]
            cheapest = start
            for column in range(start, stop):
                chosen[column] |= pricing.dual.reduced[column] <= most + pricing.dual.shortfall[cell]
                cheapest = column if pricing.dual.reduced[column] < pricing.dual.reduced[cheapest] else cheapest
            chosen[cheapest] |= start < stop
    return columns.select(chosen, pricing.effort)


class Programme:
    """Built from a solution and the `pricing` that has just charged its `potentials`.

    A cell gets its links in use, and a few others whose reduced cost is small beside a `typical` price. Each further
    tree pays its `own_share` of its arcs' cost itself, which keeps its flows from wandering.
    """

    def __init__(
        self, pricing: Pricing, potentials: Potentials, solution: Solution, typical: float, own_share: float
    ) -> None:
        self.pricing, self.potentials, self.solution, self.own_share = pricing, potentials, solution, own_share
        self.field, self.unit = self.pricing.field, self.pricing.dual.unit
        self.limit, self.uphill = int(NEARLY_TIGHT * typical * self.unit), int(UPHILL * typical * self.unit)
        self.trees, all_slots = len(self.solution.roots), slots.before(self.field.cells + 1)
        most_links = self.solution.weights.count + self.trees * NEW_LINKS * self.field.cells
        most_rows = len(self.potentials.slot) + self.solution.cuts.count + self.trees * all_slots
        self.pdhg = Pdhg(most_rows, most_links, 8 * len(self.potentials.slot))
        self.link_name, self.link_tree = zeros("i", most_links + 1), zeros("B", most_links + 1)
        self.row_owner, self.row_slot = zeros("i", most_rows + 2), zeros("i", most_rows + 2)
        self.first_link = zeros("i", all_slots)  # by slot, in the tree in hand
        self.column_group = zeros("i", all_slots)  # by slot: the group of its columns plus 1, or 0 if it has none
        self.row_at = zeros("i", all_slots)  # by slot, among the ties or the heights in hand
        self.highest = zeros("B", self.field.cells)  # the power of each cell's last column
        self.build()

    def build(self) -> None:
        for tree in range(self.trees):
            links = self.pricing.arcs if tree else self.pricing.dual.columns
            costs = self.pricing.arc_costs[tree - 1] if tree else self.pricing.dual.reduced
            chosen = links_in_use(links, self.solution.weights, tree)
            with nogil:
                for cell in range(self.field.cells):
                    if tree:
                        self.add_ties(tree, cell, costs)
                    start, stop = links.first[slots.before(cell)], links.first[slots.before(cell + 1)]
                    self.choose(start, stop, 0 if tree else self.pricing.dual.shortfall[cell], costs, chosen)
                    self.add_links(tree, cell, links, chosen)
                if not tree:
                    self.add_cuts(self.solution.cuts)
                for terminal in range(self.field.cells):
                    if self.pricing.dual.least[terminal]:
                        self.add_flow(tree * self.field.cells, terminal)
        self.pdhg.finish()
        with nogil:
            for flow in range(self.pdhg.flows.pairs):
                link, potential = self.pdhg.flows.owner[flow], self.row_owner[self.pdhg.flows.left[flow]]
                if self.pdhg.weight[link]:
                    self.pdhg.amount[flow] = self.solution.amounts.get(potential, self.link_name[link])
        size = self.pdhg.flows.pairs + self.pdhg.rows
        self.pricing.effort.spend(60 * size + 200 * self.trees * self.field.cells)

    def choose(self, start: int, stop: int, shortfall: int, costs: Numbers, chosen: Numbers) -> None:
        for _ in range(NEW_LINKS):
            best, least = -1, self.limit + shortfall + 1
            for link in range(start, stop):
                if costs[link] < least and not chosen[link]:
                    best, least = link, costs[link]
            self.pricing.effort.spend(stop - start)
            if best < 0:
                break
            chosen[best] = 1

    def add_links(self, tree: int, cell: int, links: Columns, chosen: Numbers) -> None:
        for slot in range(slots.before(cell), slots.before(cell + 1)):
            self.first_link[slot], power = self.pdhg.links, slots.power_of(slot)
            for link in range(links.first[slot], links.first[slot + 1]):
                if chosen[link] and (not tree or power <= self.highest[cell]):
                    if self.first_link[slot] == self.pdhg.links and tree:
                        group = self.pdhg.add_group(self.own_share * self.field.tower_cost[power], -1)
                        self.pdhg.new_entries.add(group, self.row_at[slot], 0)
                    elif self.first_link[slot] == self.pdhg.links:
                        cost = (1 - self.own_share * (self.trees - 1)) * self.field.tower_cost[power]
                        self.column_group[slot], self.highest[cell] = self.pdhg.add_group(cost, 1) + 1, power
                    name = slot << TARGET_BITS | links.target[link]
                    self.link_name[self.pdhg.links], self.link_tree[self.pdhg.links] = name, tree
                    self.pdhg.add_link(self.solution.weights.get(tree, name))
            self.row_at[slot] = 0
        self.first_link[slots.before(cell + 1)] = self.pdhg.links

    def add_row(self, owner: int, slot: int, price: float, demand: float, pull: float, is_chained: bool) -> int:
        row = self.pdhg.add_row(price, demand, pull, is_chained)
        self.row_owner[row], self.row_slot[row] = owner, slot
        return row

    def add_ties(self, tree: int, cell: int, costs: Numbers) -> None:
        """One for each power among the cell's columns. Also turns its arcs' costs into reduced costs."""
        begun, dearest = slots.before(cell), 0
        for slot in range(slots.before(cell), slots.before(cell + 1)):
            own_cost = int(self.own_share * self.unit * self.field.tower_cost[slots.power_of(slot)])
            for arc in range(self.pricing.arcs.first[slot], self.pricing.arcs.first[slot + 1]):
                costs[arc] += own_cost
                dearest = max(dearest, -costs[arc])
            if self.column_group[slot]:
                price = self.solution.ties.get(tree, slot) or dearest / (1.0 * self.unit)
                row = self.add_row(-tree, slot, price, 0, PULL, begun > slots.before(cell))
                self.pdhg.new_entries.add(self.column_group[slot] - 1, row, 0)
                paid = int(price * self.unit)
                for arc in range(self.pricing.arcs.first[begun], self.pricing.arcs.first[slot + 1]):
                    costs[arc] += min(dearest, paid)
                for lower in range(begun, slot + 1):
                    self.row_at[lower] = row
                begun = slot + 1
        for arc in range(self.pricing.arcs.first[begun], self.pricing.arcs.first[slots.before(cell + 1)]):
            costs[arc] = NEVER

    def add_cuts(self, cuts: PowerCuts) -> None:
        """They take the first rows."""
        for cut in range(cuts.count):
            row = self.add_row(0, 0, cuts.price[cut], 1, PULL, False)
            for at in range(cuts.start[cut], cuts.start[cut + 1]):
                cell = slots.cell_of(cuts.slot[at])
                for slot in range(cuts.slot[at], slots.at(cell, self.highest[cell]) + 1):
                    if self.column_group[slot]:
                        self.pdhg.new_entries.add(self.column_group[slot] - 1, row, 0)

    def add_flow(self, first_potential: int, terminal: int) -> None:
        potential, first_row = first_potential + terminal, self.pdhg.rows
        self.pricing.spread(self.potentials, potential)
        for at in range(self.potentials.start[potential], self.potentials.start[potential + 1]):
            self.row_at[self.potentials.slot[at]] = 1
        for index in range(self.pricing.region_size):
            cell, row = self.pricing.region[index], 0
            for slot in range(slots.at(cell, 1), slots.before(cell + 1)):
                if self.row_at[slot]:
                    height = self.pricing.height[slot] / (1.0 * self.unit)
                    row = self.add_row(potential, slot, height, slot == slots.at(terminal, 1), 1, row > 0)
                self.row_at[slot] = row
        self.pdhg.add_levels(first_row, self.field.tower_cost[1])
        for index in range(self.pricing.region_size):
            cell = self.pricing.region[index]
            for link in range(self.first_link[slots.before(cell)], self.first_link[slots.before(cell + 1)]):
                slot, target = self.link_name[link] >> TARGET_BITS, target_of(self.link_name[link])
                if self.row_at[slot] and (
                    self.pricing.height[target] - self.pricing.height[slot] < self.uphill
                    or (self.pdhg.weight[link] and self.solution.amounts.get(potential, self.link_name[link]))
                ):
                    self.pdhg.new_flows.add(link, self.row_at[slot], self.row_at[target])
        for index in range(self.pricing.region_size):
            for slot in range(slots.before(self.pricing.region[index]), slots.before(self.pricing.region[index] + 1)):
                self.row_at[slot] = 0

    def lp_values(self) -> Floats:
        lp_values = zeros("d", slots.before(self.field.cells))
        for link in range(self.pdhg.links):
            if self.pdhg.weight[link] and not self.link_tree[link]:
                top = self.link_name[link] >> TARGET_BITS
                for slot in range(slots.at(slots.cell_of(top), 1), top + 1):
                    lp_values[slot] += self.pdhg.weight[link]
        return lp_values

    def cost(self) -> float:
        cost = 0.0
        for link in range(self.pdhg.links):
            if not self.link_tree[link]:
                cost += (
                    self.pdhg.weight[link] * self.field.tower_cost[slots.power_of(self.link_name[link] >> TARGET_BITS)]
                )
        return cost

    def result(self, lp_values: Floats) -> Solution:
        """What the steps have come to, with room for more power cuts."""
        old = self.solution
        rooms = self.pdhg.rows, old.ties.count, old.weights.count, old.amounts.count
        result, new_cuts = Solution(old.roots, old.rank, rooms), 0 if self.field.is_symmetric else self.field.cells
        room = old.cuts.start[old.cuts.count] + CUT_SLOTS * new_cuts
        result.cuts = PowerCuts(self.field.cells, old.cuts.count + new_cuts, room)
        with nogil:
            for row in range(1, self.pdhg.rows):
                price = self.pdhg.price[row]
                if row <= old.cuts.count:
                    if price > 0 or self.pdhg.deficit[row] > -SLACK:
                        result.cuts.carry(old.cuts, row - 1, price)
                elif self.row_owner[row] < 0:
                    result.ties.add(-self.row_owner[row], self.row_slot[row], price + KNOWN)
                elif price > (self.pdhg.price[row - 1] if self.pdhg.is_chained[row] else 0):
                    result.heights.add(self.row_owner[row], self.row_slot[row], price)
            for link in range(self.pdhg.links):
                if self.pdhg.weight[link]:
                    result.weights.add(self.link_tree[link], self.link_name[link], self.pdhg.weight[link])
            for flow in range(self.pdhg.flows.pairs):
                if self.pdhg.amount[flow]:
                    self.note_flow(result, self.pdhg.flows.owner[flow], flow, lp_values)
        return result

    def note_flow(self, result: Solution, link: int, flow: int, lp_values: Floats) -> None:
        """Keep its amount, and unless it has arrived, give its potential a slot where it goes."""
        name, first, row = self.link_name[link], self.link_tree[link] * self.field.cells, self.pdhg.flows.left[flow]
        potential, amount = self.row_owner[row], self.pdhg.amount[flow]
        result.amounts.add(potential, name, amount)
        target, rank = target_of(name), result.rank[potential]
        cell, parent = slots.cell_of(name >> TARGET_BITS), slots.cell_of(target)
        if amount > (FINE_TRICKLE if self.trees > 1 else TRICKLE) and parent < self.field.cells:
            has_arrived = result.rank[first + cell] < rank and lp_values[self.row_slot[row]] >= SURE
            arrives = result.rank[first + parent] < rank and slots.power_of(target) <= self.pricing.dual.least[parent]
            if not has_arrived and not arrives:
                result.heights.add(potential, target, 0)
