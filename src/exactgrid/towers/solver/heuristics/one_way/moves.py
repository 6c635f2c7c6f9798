"""One move of the annealing in a window: ruin a few towers, recreate the links by cheapest chains, and trim."""

from __future__ import annotations

from exactgrid.towers.solver.heuristics.annealing import LUCK
from exactgrid.towers.solver.model import bits, slots
from exactgrid.towers.solver.model.field import TOP_POWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.towers.solver.heuristics.one_way.window import Window

# Tuned on fresh fields, where little depends on them.
ALONE, STUBS = 55, 50  # percent of the ruins: of just one tower; that go on along a chain of relays left hanging
RAISING, PLANTING = 20, 50  # percent of the moves: that first raise a power; that first plant a relay
RUIN_DRAWS, REACH_DRAWS = 16, 3  # see `near`
NOISE = 0.7  # on a chain's cost, in relays
HOPE = 2  # relays that trimming might still save


class Moves:
    """Sets of sites are masks. The `ends` are those near the ruin, between which new chains may be laid."""

    def __init__(self, window: Window, seed: int) -> None:
        self.window, self.chains, self.field, self.seed = window, window.chains, window.field, seed
        self.luck, self.top = LUCK, TOP_POWER
        self.noise, self.offer = [0] * 512, [0] * 64
        for at in range(512):
            self.noise[at] = int(16 * NOISE * self.chains.relay_cost * self.random(1024) / 1024)
        self.ends = self.shift = 0
        self.hope = 0.0

    def random(self, below: int) -> int:
        """A linear congruential generator, whose high bits need no division."""
        self.seed = (self.seed * 1103515245 + 12345) & 0x7FFFFFFF
        return self.seed * below >> 31

    def any_of(self, sites: int) -> int:
        start = self.random(63)
        return bits.lowest(sites >> start << start or sites)

    def try_move(self, centre: int, temperature: float) -> None:
        allowed = self.window.cost + temperature * self.luck[self.random(len(self.luck))]
        self.hope, self.ends = allowed + HOPE * self.chains.relay_cost, bits.only(centre)
        lot, power, favourite = self.random(100), self.window.power[centre], -1
        if lot >= RAISING or self.random(2):
            self.ruin(centre)
        if lot < RAISING + PLANTING:
            favourite = self.plant(centre, power, lot < RAISING)
        if self.random(2):
            self.ends |= self.near(centre, REACH_DRAWS)
        if self.recreate(favourite):
            self.trim(favourite)
            if self.window.cost <= allowed:
                self.window.changed = 0
        self.window.undo()

    def near(self, centre: int, draws: int) -> int:
        """The towers as near as the nearest of so many random ones, which suits a layout of any density."""
        found, most = 0, 1 << 60
        for _ in range(draws):
            site = self.random(self.window.used)
            if self.window.power[site] and site != centre:
                most = min(most, self.chains.cost[slots.before(self.window.offset[64 * centre + site])])
        for site in range(self.window.used):
            is_near = self.chains.cost[slots.before(self.window.offset[64 * centre + site])] <= most
            found |= bits.only(site) if is_near else 0
        return found & self.window.built

    def ruin(self, centre: int) -> None:
        """Take towers down to their floors, and their neighbours down to the power that they still use."""
        ruined = bits.only(centre)
        if self.random(100) >= ALONE:
            ruined |= self.near(centre, RUIN_DRAWS)
        follows_stubs = self.random(100) < STUBS
        while ruined:
            site = bits.lowest(ruined)
            ruined &= ruined - 1
            linked = (self.window.sends[site] | self.window.hears[site]) & self.window.built
            self.ends |= linked | bits.only(site)
            self.window.set_power(site, self.window.floor[site])
            linked &= ~self.window.terminals if follows_stubs else 0
            while linked:
                other = bits.lowest(linked)
                linked &= linked - 1
                out, back = self.window.sends[other] & self.window.built, self.window.hears[other]
                if not out or not back or not (out | back) & ((out | back) - 1):
                    ruined |= bits.only(other)
        ends = self.ends & self.window.built
        while ends:
            self.shed(bits.lowest(ends))
            ends &= ends - 1

    def shed(self, site: int) -> None:
        """Drop the power that reaches no further tower."""
        power = self.window.power[site]
        while power > max(1, self.window.floor[site]) and not self.window.outermost(site, power):
            power -= 1
        if power < self.window.power[site]:
            self.window.set_power(site, power)

    def plant(self, centre: int, power: int, is_raise: bool) -> int:
        """Force a tower near the centre, or more power. Returns its site, or -1 if there is no room."""
        cell, site = self.window.cell[centre], centre
        if not is_raise or self.random(2):
            first = self.field.rings.end[slots.before(cell)]
            count = self.field.rings.end[slots.at(cell, 1 + self.random(min(self.top, power + 1)))] - first
            site = self.window.site_for(self.field.rings.near[first + self.random(count)])
            if site < 0:
                return -1
        if is_raise:
            self.window.set_power(site, min(self.top, max(self.window.power[site] + 1, power - 1) + self.random(2)))
        elif not self.window.power[site]:
            self.window.set_power(site, 1)
        self.ends |= bits.only(site)
        return site

    def recreate(self, favourite: int) -> bool:
        """Join the terminals and the favourite to one of them, both ways, and drop the relays that are left out."""
        goals = self.window.terminals | (bits.only(favourite) if favourite >= 0 else 0)
        hub, is_forward = bits.only(self.any_of(goals & self.ends or goals)), self.random(2) > 0
        first = self.connect(hub, goals, is_forward)
        cost = self.window.cost
        second = self.connect(hub, goals, not is_forward) if first else 0
        if not second:
            return False
        if self.window.cost != cost:
            first = self.window.spread(first, first, is_forward, -1)
        self.remove(self.window.built & ~(first & second))
        return True

    def connect(self, hub: int, goals: int, is_forward: bool) -> int:
        """Prim's algorithm on the ends, until all goals hear the hub, or it hears them. Returns those that then do.

        Gives 0 if that takes too much.
        """
        reached, scanned = self.window.spread(hub, hub, is_forward, -1), 0
        if goals & ~reached:
            self.shift = self.random(512)
            for site in range(64):
                self.offer[site] = 1 << 60
        while goals & ~reached:
            ends = self.ends & self.window.built
            least = self.cheapest_offer(ends & reached & ~scanned, ends & ~reached, is_forward)
            sender, receiver = least >> 6 & 63, least & 63
            if least >> 59 or self.window.cost + self.chain_cost(sender, receiver) > self.hope:
                return 0
            if not self.lay_chain(sender, receiver):
                return 0
            scanned = ends & reached & ~bits.only(sender)
            reached = self.window.spread(reached, reached & self.ends, is_forward, -1)
        return reached

    def cheapest_offer(self, inside: int, outside: int, is_forward: bool) -> int:
        """Each outside site keeps its best chain from or to the inside: its noisy cost, then two sites of six bits."""
        least = 1 << 60
        while outside:
            site, others = bits.lowest(outside), inside
            outside &= outside - 1
            offer = self.offer[site]
            while others:
                other = bits.lowest(others)
                others &= others - 1
                sender, receiver = (other if is_forward else site), (site if is_forward else other)
                cost = 16 * self.chain_cost(sender, receiver) + self.noise[(self.shift + 67 * sender + receiver) & 511]
                offer = min(offer, (cost << 12) + 64 * sender + receiver)
            self.offer[site], least = offer, min(least, offer)
        return least

    def chain_cost(self, sender: int, receiver: int) -> int:
        return self.chains.cost[slots.at(self.window.offset[64 * sender + receiver], self.window.power[sender])]

    def lay_chain(self, site: int, goal: int) -> bool:
        while site != goal:
            slot = slots.at(self.window.offset[64 * site + goal], self.window.power[site])
            hop = self.chains.hops[self.chains.ties * slot + self.random(self.chains.hop_count[slot])]
            across = self.field.column_of[hop] - self.field.column_of[0]
            down = hop - across if self.window.row[goal] > self.window.row[site] else across - hop
            across = across if self.window.column[goal] > self.window.column[site] else -across
            self.window.set_power(site, max(self.window.power[site], self.chains.length[hop]))
            site = self.window.site_for(self.window.cell[site] + down + across)
            if site < 0:
                return False
            self.ends |= bits.only(site)
        return True

    def remove(self, sites: int) -> None:
        while sites:
            self.window.set_power(bits.lowest(sites), 0)
            sites &= sites - 1

    def trim(self, favourite: int) -> None:
        """Lower the towers around the changes in random order, and the favourite last."""
        changed = self.window.changed & self.window.built
        suspects = changed | self.window.neighbours(changed | self.window.neighbours(changed, True), False)
        suspects &= ~bits.only(favourite) if favourite >= 0 else -1
        while suspects:
            site = self.any_of(suspects)
            suspects ^= bits.only(site)
            while self.try_lower(site):
                pass
        while favourite >= 0 and self.try_lower(favourite):
            pass

    def try_lower(self, site: int) -> bool:
        """All towers hear each other before and after."""
        power, own = self.window.power[site], bits.only(site)
        if power <= self.window.floor[site]:
            return False
        lost = self.window.outermost(site, power) & ~self.window.detours[site]
        needy = lost & self.window.terminals
        while needy:
            if self.window.hears[bits.lowest(needy)] == own:
                return False
            needy &= needy - 1
        if power == 1:
            return self.try_remove(site)
        kept = self.window.sends[site] & self.window.built & ~lost
        reached = self.window.spread(own | kept, kept, True, lost)
        if lost & ~reached and self.window.terminals & ~reached:
            return False
        self.window.set_power(site, power - 1)
        if lost & ~reached:
            self.remove(self.window.built & ~reached)
        return True

    def try_remove(self, site: int) -> bool:
        own, hub = bits.only(site), bits.only(bits.lowest(self.window.terminals))
        audience = self.window.spread(own | hub, hub, True, -1)
        if self.window.terminals & ~audience:
            return False
        callers = self.window.spread(own | hub, hub, False, -1)
        if self.window.terminals & ~callers:
            return False
        self.remove(own | self.window.built & ~(audience & callers))
        return True
