"""A layout being worked on: it can be made valid by raising powers, and cheaper by lowering them."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.towers.solver.heuristics.paths import Paths
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.field import TOP_POWER
from exactgrid.towers.solver.model.flood import Flood

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.towers.solver.model.effort import Effort
    from exactgrid.towers.solver.model.field import Field


class Draft:
    """Every building always has a tower. `set_power` makes the towers around a change *suspects* for `trim`."""

    def __init__(self, field: Field, effort: Effort, seed: int) -> None:
        self.field = field
        self.flood = Flood(field, effort)
        self.paths = Paths(self.flood)
        self.powers = self.flood.powers
        self.top = TOP_POWER
        self.cost = 0
        self.suspects = zeros("i", field.cells)
        self.is_suspect = zeros("B", field.cells)
        self.suspect_count = 0
        self.seed = seed

    def random(self, below: int) -> int:
        """The minimal standard generator, so that compiled and interpreted runs draw the same numbers."""
        self.seed = self.seed * 48271 % 2147483647
        return self.seed % below

    def set_power(self, cell: int, power: int) -> None:
        reach = min(self.top, max(power, self.powers[cell]) + 1)
        self.cost += self.field.tower_cost[power] - self.field.tower_cost[self.powers[cell]]
        self.powers[cell] = power
        self.suspect(cell)
        for at in range(self.field.rings.end[slots.before(cell)], self.field.rings.end[slots.at(cell, reach)]):
            self.suspect(self.field.rings.near[at])

    def suspect(self, cell: int) -> None:
        if self.powers[cell] > self.field.least[cell] and not self.is_suspect[cell]:
            self.is_suspect[cell] = 1
            self.suspects[self.suspect_count] = cell
            self.suspect_count += 1

    def reconnect(self) -> None:
        """Join every building to a random one, the hub, by cheapest paths. The ceilings must allow a valid layout."""
        hub = self.field.buildings[self.random(len(self.field.buildings))]
        if not self.field.two_way and self.random(2):
            self.join_callers(hub)
        while not self.flood.mark_audience(hub):
            self.raise_path(self.paths.find(hub, False))
        if not self.field.two_way:
            self.join_callers(hub)
        self.drop_stranded(hub)

    def join_callers(self, hub: int) -> None:
        while not self.flood.mark_callers(hub):
            index = self.random(len(self.field.buildings))
            while self.flood.is_marked(self.field.buildings[index]):
                index = (index + 1) % len(self.field.buildings)
            self.raise_path(self.paths.find(self.field.buildings[index], True))

    def raise_path(self, slot: int) -> None:
        while slot >= 0:
            if slots.power_of(slot) > self.powers[slots.cell_of(slot)]:
                self.set_power(slots.cell_of(slot), slots.power_of(slot))
            slot = self.paths.previous[slot]

    def drop_stranded(self, hub: int) -> None:
        """Remove the relays that do not both hear the hub and get heard by it."""
        self.flood.mark_audience(hub)
        self.drop_unmarked()
        if not self.field.two_way:
            self.flood.mark_callers(hub)
            self.drop_unmarked()

    def drop_unmarked(self) -> None:
        for cell in range(self.field.cells):
            if self.powers[cell] and not self.flood.is_marked(cell):
                self.set_power(cell, 0)

    def trim(self, favourite: int, patience: int) -> None:
        """Lower the suspects in random order, the favourite last. A detour of over `patience` towers goes unseen."""
        for _ in range(2):
            while self.suspect_count:
                index = self.random(self.suspect_count)
                cell = self.suspects[index]
                self.suspect_count -= 1
                self.suspects[index] = self.suspects[self.suspect_count]
                while cell != favourite and self.try_lower(cell, patience):
                    pass
                self.is_suspect[cell] = 0
            if favourite >= 0:
                self.suspect(favourite)
                favourite = -1

    def try_lower(self, cell: int, patience: int) -> bool:
        """Take one step off a power if the layout stays valid. All towers hear each other before and after.

        It stays valid if the towers that lose a link are reached another way, or else if all the buildings are.
        When a relay goes, one of its neighbours stands in for it as the hub of that test.
        """
        power = self.powers[cell]
        if power <= self.field.least[cell]:
            return False
        lost = self.want_ring(slots.at(cell, power), self.field.reply(power))
        hub = cell if power > 1 else lost
        self.powers[cell] = power - 1
        outward = inward = self.flood.spread(hub, 0, patience) if lost >= 0 else -1
        everyone = len(self.field.buildings)
        if power == 1 and not self.field.two_way and (outward < 0 or outward == everyone):
            reach = self.flood.backward_reach()
            for length in range(1, reach + 1):
                self.want_ring(slots.at(cell, length), length)
            inward = self.flood.spread(hub, reach, patience)
        self.powers[cell] = power
        if 0 <= outward < everyone or 0 <= inward < everyone:
            return False
        self.set_power(cell, power - 1)
        if outward >= 0 or inward >= 0:
            self.drop_stranded(self.field.root)
        return True

    def want_ring(self, slot: int, least_power: int) -> int:
        """Ask the next spread for the towers of a ring that have this power. Returns one of them, or -1."""
        found = -1
        for at in range(self.field.rings.end[slot - 1], self.field.rings.end[slot]):
            if self.powers[self.field.rings.near[at]] >= least_power:
                found = self.field.rings.near[at]
                self.flood.want(found)
        return found
