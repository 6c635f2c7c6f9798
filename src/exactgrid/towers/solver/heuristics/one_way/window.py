"""The towers around one spot of a one-way layout, as a graph on bit masks. A change there costs nothing elsewhere."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.towers.solver.heuristics.one_way.links import Links
from exactgrid.towers.solver.model import bits
from exactgrid.towers.solver.model.heap import Heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.towers.solver.heuristics.one_way.chains import Chains
    from exactgrid.towers.solver.model.effort import Effort

SITES = 63  # the bits of a mask
ALL_SITES = (1 << 63) - 1
TOWERS = 50  # that a window opens with; its other sites are for new relays
RINGS = 11  # lengths 0 to 9, and all longer ones


class Window:
    """A *site* is a cell with a bit in the masks. The towers on other cells are held fixed.

    A site that is linked to one of those is a terminal, keeps the power for those links as its `floor`, and `sends`
    to whatever its signal comes back to. So the layout is valid as long as all terminals hear each other.
    """

    def __init__(self, chains: Chains, effort: Effort) -> None:
        self.chains, self.field, self.effort = chains, chains.field, effort
        self.cell, self.row, self.column = [0] * 64, [0] * 64, [0] * 64
        self.power, self.floor, self.kept_power = [0] * 64, [0] * 64, [0] * 64
        self.sends, self.hears, self.detours = [0] * 64, [0] * 64, [0] * 64
        self.ring = [0] * (64 * 11)  # by site and length
        self.offset = [0] * (64 * 64)  # by two sites
        self.layout = zeros("B", self.field.cells)
        self.site_at = zeros("b", self.field.cells)  # plus 1
        self.links = Links(self.field)
        self.sender = self.receiver = -1  # the towers of an imagined link, which takes no power
        self.queue, self.seen_in = zeros("i", self.field.cells), zeros("q", self.field.cells)
        self.heap = Heap(self.field.cells)
        self.used = self.next_site = self.search = self.built = self.terminals = self.changed = self.cost = 0

    def open(self, centre: int) -> None:
        """Take in the towers nearest the centre."""
        self.effort.spend(self.links.list_all(self.layout, self.sender, self.receiver))
        self.heap.size = self.used = self.built = self.terminals = self.cost = 0
        row, column = self.field.row_of[centre], self.field.column_of[centre]
        for index in range(self.links.count):
            self.heap.push(self.field.square_distance(self.links.towers[index], row, column), self.links.towers[index])
        for site in range(SITES):
            self.power[site] = self.floor[site] = self.sends[site] = self.hears[site] = self.detours[site] = 0
        while self.heap.size and self.used < TOWERS:
            self.used += 1
            self.place(self.used - 1, self.heap.pop())
        for index in range(self.links.count):
            cell = self.links.towers[index]
            for at in range(self.links.first[cell], self.links.last[cell]):
                if self.site_at[self.links.receivers[at]] and not self.site_at[cell]:
                    self.floor[self.site_at[self.links.receivers[at]] - 1] = 1
        for site in range(self.used):
            self.follow_detours(site)
            self.set_power(site, self.layout[self.cell[site]])
            self.terminals |= bits.only(site) if self.floor[site] else 0
        self.changed = 0
        self.effort.spend(30 * self.links.count + 10_000)

    def follow_detours(self, site: int) -> None:
        """Find where the site's signal comes back in, and the power that it needs to get out."""
        self.search += 1
        source = self.queue[0] = self.cell[site]
        is_pinned = source == self.sender or source == self.receiver
        self.floor[site] = max(self.floor[site], self.field.least[source], is_pinned)
        head, tail = 0, 1
        while head < tail:
            cell = self.queue[head]
            for at in range(self.links.first[cell], self.links.last[cell]):
                other = self.links.receivers[at]
                is_own = not head and not (cell == self.sender and at + 1 == self.links.last[cell])
                if self.site_at[other]:
                    self.detours[site] |= 0 if is_own or other == source else bits.only(self.site_at[other] - 1)
                elif self.seen_in[other] != self.search:
                    self.seen_in[other], self.queue[tail] = self.search, other
                    tail += 1
                    if is_own:
                        self.floor[site] = max(self.floor[site], self.chains.length[self.chains.offset(source, other)])
            head += 1
        self.effort.spend(15 * tail)

    def close(self) -> None:
        """Write the changes into `layout`."""
        for site in range(self.used):
            self.layout[self.cell[site]], self.site_at[self.cell[site]] = self.power[site], 0

    def site_for(self, cell: int) -> int:
        """-1 if the cell has a fixed tower, or no site is free."""
        if self.site_at[cell]:
            return self.site_at[cell] - 1
        free = ~(self.built | self.changed) & ALL_SITES
        if self.layout[cell] or not free:
            return -1
        if self.used < SITES:
            site = self.used
            self.used += 1
        else:
            site = bits.lowest(free >> self.next_site << self.next_site or free)
            self.site_at[self.cell[site]] = self.layout[self.cell[site]] = 0
            self.next_site = (site + 1) % SITES
        self.place(site, cell)
        return site

    def place(self, site: int, cell: int) -> None:
        """Give the cell to a site with no tower."""
        self.cell[site], self.site_at[cell] = cell, site + 1
        row, column = self.field.row_of[cell], self.field.column_of[cell]
        self.row[site], self.column[site] = row, column
        own, hears, width = bits.only(site), 0, self.chains.width
        for length in range(RINGS):
            self.ring[RINGS * site + length] = 0
        for other in range(self.used):
            offset = abs(row - self.row[other]) * width + abs(column - self.column[other])
            length, before = self.chains.length[offset], self.chains.length[self.offset[64 * site + other]]
            self.offset[64 * site + other] = self.offset[64 * other + site] = offset
            self.ring[RINGS * other + before] &= ~own
            self.ring[RINGS * other + length] |= own
            self.ring[RINGS * site + length] |= bits.only(other)
            is_heard = length <= self.power[other]
            self.sends[other] = self.sends[other] & ~own | own * is_heard
            hears |= bits.only(other) * is_heard
        self.sends[site], self.hears[site] = 0, hears & ~own

    def set_power(self, site: int, power: int) -> None:
        own = bits.only(site)
        if not self.changed & own:
            self.changed |= own
            self.kept_power[site] = self.power[site]
        self.cost += self.field.tower_cost[power] - self.field.tower_cost[self.power[site]]
        self.power[site] = power
        self.built = self.built | own if power else self.built & ~own
        sends = self.detours[site]
        for length in range(1, power + 1):
            sends |= self.ring[RINGS * site + length]
        differing, self.sends[site] = sends ^ self.sends[site], sends
        while differing:
            self.hears[bits.lowest(differing)] ^= own
            differing &= differing - 1

    def undo(self) -> None:
        """Go back to the powers that there were when `changed` was last cleared."""
        changed = self.changed
        while changed:
            site = bits.lowest(changed)
            if self.power[site] != self.kept_power[site]:
                self.set_power(site, self.kept_power[site])
            changed &= changed - 1
        self.changed = 0

    def outermost(self, site: int, power: int) -> int:
        """The towers that it takes just this power to reach."""
        return self.ring[RINGS * site + power] & self.built

    def spread(self, reached: int, frontier: int, is_forward: bool, wanted: int) -> int:
        """Add the towers that the frontier's signal gets to, or that get one to it, until all wanted ones are in."""
        while frontier and wanted & ~reached:
            frontier = self.neighbours(frontier, is_forward) & ~reached
            reached |= frontier
        return reached

    def neighbours(self, sites: int, is_forward: bool) -> int:
        found = 0
        while sites:
            found |= self.sends[bits.lowest(sites)] if is_forward else self.hears[bits.lowest(sites)]
            sites &= sites - 1
        return found & self.built
