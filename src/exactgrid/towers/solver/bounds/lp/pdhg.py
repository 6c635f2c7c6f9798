"""Primal-dual hybrid gradient steps, with diagonal step sizes, for a programme of flows on bought links.

A link has a *weight*, and carries *flows*, each from one row to another and none above the weight. Links come in
*groups*, which share a cost and count with one sign in some further rows. Each row has a price, which rises while
the row is in *deficit*. Row 0 is the ground, whose price stays 0.

On their own, the thousands of rows of a long flow would take ages to rise together. So they are also banded into
*levels* by price, and all the rows from a level up take a further step by their joint deficit.
"""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.bounds.lp.batches import Batches
from exactgrid.towers.solver.bounds.lp.tables import Buckets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.core.compute.memory import Floats
    from exactgrid.towers.solver.model.effort import Effort

LONGEST_CHAIN = 10
FEWEST_LEVELS = 3
LEVEL_PULL = 0.3  # of a level's step, beside that of a row
FLOW_STEP = 0.6  # over the scale; by 0.9 the steps no longer converge
MOST_WEIGHT = 1.2  # no optimum needs more than 1, and without a limit the weights along a long flow can run away
IDLE_WEIGHT = 0.001  # a link that begins a run with no more is *idle*
IDLE = 0.6  # what it counts for, in the step sizes
WAKE = 2  # it moves once in this many steps
SAMPLED = 3  # one step in this many counts towards the average
GROUNDS = 8  # copies of the ground, so that the flows that end there need not wait for each other


class Pdhg:
    """Add the rows, groups, links and flows, call `finish`, give each flow its `amount`, and then `run` it."""

    def __init__(self, most_rows: int, most_links: int, likely_flows: int) -> None:
        most_rows += GROUNDS
        self.price, self.deficit = zeros("d", most_rows + 2), zeros("d", most_rows + 2)
        self.pull = zeros("d", most_rows + 2)  # how strongly a row acts on its groups, for the step sizes
        self.is_chained = zeros("B", most_rows + 2)  # its price may not be below that of the row before
        self.cost, self.sign = zeros("d", most_links + 1), zeros("d", most_links + 1)
        self.weight, self.group = zeros("d", most_links + 1), zeros("i", most_links + 1)
        self.is_idle = zeros("B", most_links + 1)
        self.new_entries = Buckets(most_links)  # by group: a row
        self.new_flows = Buckets(likely_flows)  # by link: the rows that it leaves and enters
        self.level = zeros("i", most_rows + 2)  # by row
        self.floor = zeros("i", most_rows + 2)  # by level: the lowest level of its flow, which takes no step
        self.rows, self.levels, self.groups, self.links = 1, 1, 0, 0

    def add_row(self, price: float, demand: float, pull: float, is_chained: bool) -> int:
        row = self.rows
        self.price[row], self.deficit[row], self.pull[row], self.is_chained[row] = price, demand, pull, is_chained
        self.rows += 1
        return row

    def add_levels(self, first_row: int, width: float) -> None:
        """For the rows from this one on, which are those of one flow."""
        top = 0
        for row in range(first_row, self.rows):
            self.level[row] = int(min(self.price[row] / width, self.rows))
            top = max(top, self.level[row])
        is_banded = FEWEST_LEVELS <= top < self.rows - first_row
        for row in range(first_row, self.rows):
            self.level[row] = self.levels + self.level[row] if is_banded else 0
        if is_banded:
            for level in range(self.levels, self.levels + top + 1):
                self.floor[level] = self.levels
            self.levels += top + 1

    def add_group(self, cost: float, sign: float) -> int:
        self.cost[self.groups], self.sign[self.groups] = cost, sign
        self.groups += 1
        return self.groups - 1

    def add_link(self, weight: float) -> None:
        """To the last group."""
        self.weight[self.links], self.group[self.links] = weight, self.groups - 1
        self.is_idle[self.links] = weight <= IDLE_WEIGHT
        self.links += 1

    def finish(self) -> None:
        self.entries = Batches(self.new_entries, self.groups, zeros("B", self.groups + 1))
        self.flows = Batches(self.new_flows, self.links, self.is_idle)
        self.amount, self.amount_sum = zeros("d", self.flows.pairs + 1), zeros("d", self.flows.pairs + 1)
        self.price_sum, self.weight_sum = zeros("d", self.rows), zeros("d", self.links + 1)
        self.step, self.earlier, self.lowest, self.highest = [zeros("d", self.rows + GROUNDS) for _ in range(4)]
        self.inertia, self.net_cost, self.change = [zeros("d", self.groups + 1) for _ in range(3)]
        self.level_step, self.level_move = zeros("d", self.levels + 1), zeros("d", self.levels + 1)
        self.wish = zeros("d", self.flows.width * self.flows.depth + 1)  # this and the next are for the batch in hand
        self.ceiling, self.cut_off, self.above, self.most = [zeros("d", self.flows.width) for _ in range(4)]
        self.block_size = zeros("i", LONGEST_CHAIN)
        self.block_mass: Floats = zeros("d", LONGEST_CHAIN)
        self.block_price: Floats = zeros("d", LONGEST_CHAIN)

    def run(self, steps: int, averaged: int, scale: float, radius: float, growth: float, effort: Effort) -> None:
        """End at the average of the last few steps, with no price moved by more than `radius` plus its share `growth`.

        `scale` is a typical move in a price, beside one of 1 in a flow.
        """
        with nogil:
            self.measure(scale)
            for row in range(1, self.rows):
                reach = radius + growth * self.price[row]
                self.lowest[row], self.highest[row] = max(0.0, self.price[row] - reach), self.price[row] + reach
            for step in range(steps):
                self.move_groups(step % WAKE == 0)
                move_prices(self)
                if steps - step <= averaged and (steps - step) % SAMPLED == 0:
                    tally(self, 1.0 / (averaged // SAMPLED))
                effort.spend(2 * (self.flows.pairs + self.rows) + 4 * self.links + self.entries.pairs)
        self.price, self.weight, self.amount = self.price_sum, self.weight_sum, self.amount_sum

    def measure(self, scale: float) -> None:
        """Find the deficits, and give each row a step by how much meets it."""
        self.flow_step = FLOW_STEP / scale
        for flow in range(self.flows.pairs):
            self.flows.right[flow] = head = self.flows.right[flow] or self.rows + flow % GROUNDS
            tail, size = self.flows.left[flow], IDLE if self.is_idle[self.flows.owner[flow]] else 1
            self.deficit[tail] -= self.amount[flow]
            self.deficit[head] += self.amount[flow]
            self.step[tail] += size
            self.step[head] += size
            leaves, enters = self.level[tail], self.level[head] or self.floor[self.level[tail]]
            for level in range(min(leaves, enters) + 1, max(leaves, enters) + 1):
                self.level_step[level] += size * abs(leaves - enters)  # each of those levels pulls on the flow
        for link in range(self.links):
            group, size = self.group[link], IDLE if self.is_idle[link] else 1
            for at in range(self.new_entries.start[group], self.new_entries.start[group + 1]):
                self.deficit[self.new_entries.left[at]] -= self.sign[group] * self.weight[link]
                self.step[self.new_entries.left[at]] += size
        for at in range(self.entries.pairs):
            self.inertia[self.entries.owner[at]] += self.pull[self.entries.left[at]] / 2
        for row in range(1, self.rows):
            self.step[row] = scale * self.pull[row] / max(2.0, self.step[row])
            self.earlier[row] = self.deficit[row]
        for level in range(self.levels):
            self.level_step[level] = scale * LEVEL_PULL / max(2.0, self.level_step[level])

    def move_groups(self, wakes_idle: bool) -> None:
        for group in range(self.groups):
            self.net_cost[group] = self.change[group] = 0
        for at in range(self.entries.pairs):
            self.net_cost[self.entries.owner[at]] += self.price[self.entries.left[at]]
        for group in range(self.groups):
            self.net_cost[group] = self.flow_step * (self.cost[group] - self.sign[group] * self.net_cost[group])
        for batch in range(self.flows.count if wakes_idle else self.flows.busy):
            move_batch(self, batch)
        for at in range(self.entries.pairs):
            self.deficit[self.entries.left[at]] -= self.change[self.entries.owner[at]]

    def move_levels(self) -> None:
        for row in range(1, self.rows):
            if self.level[row]:
                self.level_move[self.level[row]] += 2 * self.deficit[row] - self.earlier[row]
        for level in range(self.levels - 1, 0, -1):
            if level > self.floor[level]:
                self.level_move[level - 1] += self.level_move[level]
        for level in range(1, self.levels):
            rise = self.level_step[level] * self.level_move[level]
            self.level_move[level] = self.level_move[level - 1] + rise if level > self.floor[level] else 0
        for row in range(1, self.rows):
            self.price[row] += self.level_move[self.level[row]]
        for level in range(self.levels):
            self.level_move[level] = 0

    def order_chain(self, row: int) -> None:
        """Make the prices in this row's chain rise, by pooling adjacent violators."""
        stop = row + 1
        while self.is_chained[row]:
            row -= 1
        while self.is_chained[stop]:
            stop += 1
        blocks = 0
        for member in range(row, stop):
            size, mass, price = 1, 1 / self.step[member], float(self.price[member])
            while blocks and self.block_price[blocks - 1] > price:
                blocks -= 1
                size, mass = size + self.block_size[blocks], mass + self.block_mass[blocks]
                price += (self.block_price[blocks] - price) * self.block_mass[blocks] / mass
            self.block_size[blocks], self.block_mass[blocks], self.block_price[blocks] = size, mass, price
            blocks += 1
        for block in range(blocks):
            for member in range(row, row + self.block_size[block]):
                self.price[member] = self.block_price[block]
            row += self.block_size[block]


# The inner loops. They are functions because a method cannot have an AVX2 copy.


def move_batch(pdhg: Pdhg, batch: int) -> None:
    """Each flow *wishes* to follow its drop in price, and gets its wish as far as its link's new weight allows."""
    first, start, flow_step = pdhg.flows.first_member[batch], pdhg.flows.start[batch], pdhg.flow_step
    links, flows = pdhg.flows.first_member[batch + 1] - first, pdhg.flows.start[batch + 1] - start
    for flow in range(flows):
        drop = pdhg.price[pdhg.flows.left[start + flow]] - pdhg.price[pdhg.flows.right[start + flow]]
        pdhg.wish[flow] = pdhg.amount[start + flow] + flow_step * drop
    move_weights(pdhg, first, links, flows // links)
    for turn in range(flows // links):
        for member in range(links):
            flow = turn * links + member
            pdhg.wish[flow] = min(max(pdhg.wish[flow], 0.0), pdhg.ceiling[member])
    for flow in range(flows):
        change = pdhg.wish[flow] - pdhg.amount[start + flow]
        pdhg.amount[start + flow] = pdhg.wish[flow]
        pdhg.deficit[pdhg.flows.left[start + flow]] -= change
        pdhg.deficit[pdhg.flows.right[start + flow]] += change


def move_weights(pdhg: Pdhg, first: int, links: int, turns: int) -> None:
    """A weight settles where what it cuts off the wishes meets its cost. One step of Newton's method will do."""
    for member in range(links):
        pdhg.ceiling[member] = pdhg.weight[pdhg.flows.members[first + member]]
        pdhg.cut_off[member] = pdhg.above[member] = pdhg.most[member] = 0
    for turn in range(turns):
        for member in range(links):
            wish = pdhg.wish[turn * links + member]
            excess = wish - pdhg.ceiling[member]
            pdhg.cut_off[member] += max(excess, 0.0)
            pdhg.above[member] += 1.0 if excess > 0 else 0.0
            pdhg.most[member] = max(pdhg.most[member], wish)
    for member in range(links):
        link = pdhg.flows.members[first + member]
        group, before = pdhg.group[link], pdhg.ceiling[member]
        if resistance := pdhg.above[member] + pdhg.inertia[group]:
            weight = before + (pdhg.cut_off[member] - pdhg.net_cost[group]) / resistance
        else:
            weight = pdhg.most[member] - pdhg.net_cost[group]
        pdhg.weight[link] = pdhg.ceiling[member] = weight = min((weight + abs(weight)) / 2, MOST_WEIGHT)
        pdhg.change[group] += pdhg.sign[group] * (weight - before)


def move_prices(pdhg: Pdhg) -> None:
    if pdhg.levels > 1:
        pdhg.move_levels()
    for row in range(1, pdhg.rows):
        pdhg.price[row] += pdhg.step[row] * (2 * pdhg.deficit[row] - pdhg.earlier[row])
        pdhg.earlier[row] = pdhg.deficit[row]
    for row in range(2, pdhg.rows):
        if pdhg.is_chained[row] & (pdhg.price[row] < pdhg.price[row - 1]):
            pdhg.order_chain(row)
    for row in range(1, pdhg.rows):
        pdhg.price[row] = min(pdhg.highest[row], max(pdhg.lowest[row], pdhg.price[row]))


def tally(pdhg: Pdhg, share: float) -> None:
    for row in range(pdhg.rows):
        pdhg.price_sum[row] += share * pdhg.price[row]
    for link in range(pdhg.links):
        pdhg.weight_sum[link] += share * pdhg.weight[link]
    for flow in range(pdhg.flows.pairs):
        pdhg.amount_sum[flow] += share * pdhg.amount[flow]
