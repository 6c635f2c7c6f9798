"""Simulated annealing for the one-way rule, by ruin and recreate in one window after another."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.heuristics.annealing import LUCK
from exactgrid.towers.solver.heuristics.window import Window
from exactgrid.towers.solver.model import bits, slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.towers.solver.heuristics.chains import Chains
    from exactgrid.towers.solver.model.effort import Effort

import os
def P(name, value): return type(value)(os.environ.get(name, value))
WINDOW_MOVES = P("WM",50)
MOVE_STEPS = P("MS",1200)
RUIN = P("RUIN",3.0)
ALONE = P("ALONE",40)
STUBS = P("STUBS",50)
SEED = P("SEED",50)
RAISE = P("RAISE",20)
REACH = P("REACH",5.0)
NOISE = P("NOISE",0.7)
WIDE = P("WIDE",0)
BEND = P("BEND",1.0)
HOPE = P("HOPE",2.0)


class Cooler:
    def __init__(self, chains: Chains, effort: Effort, seed: int) -> None:
        self.chains, self.field, self.effort, self.seed = chains, chains.field, effort, seed
        self.window = Window(chains, effort)
        self.luck = LUCK
        power = min(range(1, 10), key=[0, *[self.field.tower_cost[p] / p for p in range(1, 10)]].__getitem__)
        self.hop = self.field.tower_cost[power]
        self.noise = [0] * 512
        for at in range(512):
            self.noise[at] = int(self.random(1024) * NOISE * self.hop / 64)
        self.ends = 0
        self.offer = [0] * 64
        self.centres = zeros("i", self.field.cells + 1)

    def random(self, below: int) -> int:
        self.seed = (self.seed * 1103515245 + 12345) & 0x7FFFFFFF
        return self.seed * below >> 31

    def any_of(self, sites: int) -> int:
        start = self.random(63)
        return bits.lowest(sites >> start << start or sites)

    def cool(self, powers: bytes, focus: bytes, moves: int, hot: float, cold: float, sender: int, receiver: int) -> bytes:
        """The layout after so many moves for each tower in the focus."""
        for cell in range(self.field.cells):
            self.window.layout[cell] = powers[cell]
        self.window.sender, self.window.receiver = sender, receiver
        with nogil:
            count = self.list_centres(focus)
            total, done = moves * count, 0
            while done < total and self.list_centres(focus):
                self.window.open(self.centres[self.random(self.centre_count)])
                inside = 0
                for site in range(self.window.used):
                    inside += focus[self.window.cell[site]]
                batch = WINDOW_MOVES * inside // 10 + self.window.links.count // 4
                progress = min(1.0, (done + 0.5 * batch) / total)
                temperature = cold + (hot - cold) * (1 - progress) * (1 - BEND * progress)
                left = batch
                for _ in range(63 * batch):
                    centre = self.random(self.window.used)
                    if self.window.power[centre] and focus[self.window.cell[centre]]:
                        self.try_move(centre, temperature)
                        left -= 1
                        if not left:
                            break
                self.window.close()
                done += batch
                self.effort.spend(batch * MOVE_STEPS)
        return bytes(self.window.layout)

    def list_centres(self, focus: bytes) -> int:
        self.centre_count = 0
        for cell in range(self.field.cells):
            self.centres[self.centre_count] = cell
            self.centre_count += focus[cell] & (self.window.layout[cell] > 0)
        return self.centre_count

    def try_move(self, centre: int, temperature: float) -> None:
        allowed = self.window.cost + temperature * self.luck[self.random(128)]
        lot, favourite = self.random(100), -1
        self.ends = bits.only(centre)
        if lot >= RAISE or self.random(2):
            self.ruin(centre)
        if lot < RAISE + SEED:
            favourite = self.plant(centre, lot < RAISE)
        if self.random(2):
            self.ends |= self.near(centre, REACH * self.random(64) / 64)
        self.hope = allowed + HOPE * self.hop
        if self.recreate(favourite):
            self.trim(favourite)
            if self.window.cost <= allowed:
                self.window.changed = 0
                return
        self.window.undo()

    def near(self, centre: int, hops: float) -> int:
        found, most = 0, int((hops + 0.5) * self.hop)
        for site in range(self.window.used):
            is_near = self.chains.cost[slots.before(self.window.offset[64 * centre + site])] <= most
            found |= bits.only(site) if is_near else 0
        return found & self.window.built

    def ruin(self, centre: int) -> None:
        ruined = bits.only(centre)
        if self.random(100) >= ALONE:
            ruined |= self.near(centre, RUIN * self.random(64) / 64)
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
        while power > max(1, self.window.floor[site]) and not self.window.ring[11 * site + power] & self.window.built:
            power -= 1
        if power < self.window.power[site]:
            self.window.set_power(site, power)

    def plant(self, centre: int, is_raise: bool) -> int:
        cell = self.window.cell[centre]
        power = self.window.kept_power[centre] if self.window.changed & bits.only(centre) else self.window.power[centre]
        site = centre
        if not is_raise or self.random(2):
            first = self.field.sends.end[slots.before(cell)]
            count = self.field.sends.end[slots.at(cell, 1 + self.random(min(9, power + 1)))] - first
            site = self.window.site_for(self.field.sends.near[first + self.random(count)])
            if site < 0:
                return -1
        if is_raise:
            self.window.set_power(site, min(9, max(self.window.power[site] + 1, power - 1) + self.random(2)))
        elif not self.window.power[site]:
            self.window.set_power(site, 1)
        self.ends |= bits.only(site)
        return site

    def recreate(self, favourite: int) -> bool:
        goals = self.window.terminals | (bits.only(favourite) if favourite >= 0 else 0)
        hub, is_forward = bits.only(self.any_of(goals & self.ends or goals)), self.random(2)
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
        """Keeps each outside site's best chain from or to the inside, as its cost with noise, its sender and receiver."""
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
        power, own = self.window.power[site], bits.only(site)
        if power <= self.window.floor[site]:
            return False
        lost = self.window.ring[11 * site + power] & self.window.built & ~self.window.detours[site]
        needy = lost & self.window.terminals
        while needy:
            if self.window.hears[bits.lowest(needy)] == own:
                return False
            needy &= needy - 1
        if power > 1:
            kept = self.window.sends[site] & self.window.built & ~lost
            reached = self.window.spread(own | kept, kept, True, lost)
            if lost & ~reached and self.window.terminals & ~reached:
                return False
            self.window.set_power(site, power - 1)
            if lost & ~reached:
                self.remove(self.window.built & ~reached)
            return True
        return self.try_remove(site)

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
