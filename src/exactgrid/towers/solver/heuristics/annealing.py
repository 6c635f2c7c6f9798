"""Build layouts along a bound's LP values, and improve them by simulated annealing."""

from __future__ import annotations

from array import array
from math import log

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.heuristics.draft import Draft
from exactgrid.towers.solver.model import slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.core.compute.memory import Floats, Numbers
    from exactgrid.towers.solver.model.effort import Effort
    from exactgrid.towers.solver.model.field import Field
    from exactgrid.towers.solver.model.incumbent import Incumbent

PATIENCE = 60  # towers that a local move searches for a detour
BUILDING_DISCOUNT = 0.85  # how much cheaper a power with an LP value of 1 seems while a layout is built
ANNEALING_DISCOUNT = 0.5  # and in the moves after that
PLAIN = 32  # the weight of a cost with no discount, and with no noise
LUCK = array("d", [-log(rank / 128) for rank in range(1, 129)])  # how many temperatures a move may add to the cost


def temperature_for(least_cost: int, cells: int) -> float:
    """Tuned. A large field runs cooler, or its parts would never all be at their best at once."""
    return float(0.3 * min(least_cost, 100) ** 0.5 * min(1, 150 / cells) ** 0.45)


class Annealer:
    """Offers an incumbent each layout that beats it, and goes on from the incumbent whenever that has improved."""

    def __init__(self, incumbent: Incumbent, effort: Effort, seed: int) -> None:
        self.incumbent = incumbent
        self.effort = effort
        self.field: Field = incumbent.field
        self.draft = Draft(self.field, effort, seed)
        self.current = zeros("B", self.field.cells)  # where the annealing stands
        self.best = zeros("B", self.field.cells)
        self.best_cost = self.current_cost = 1 << 60
        self.luck = LUCK
        self.temperature = temperature_for(self.field.tower_cost[1], self.field.cells)

    def build(self, lp_values: Floats, moves: int) -> bytes:
        """Make a new layout that favours the slots with an LP value. Returns it, and offers it after a few moves."""
        with nogil:
            for cell in range(self.field.cells):
                self.draft.set_power(cell, self.field.least[cell])
                self.draft.paths.ceiling[cell] = self.draft.top
                self.draft.paths.noise[cell] = PLAIN + self.draft.random(3)
            self.set_tariffs(lp_values, BUILDING_DISCOUNT)
            self.draft.reconnect()
            self.draft.trim(-1, self.field.cells)
            self.set_tariffs(lp_values, ANNEALING_DISCOUNT)
        built = bytes(self.draft.powers)
        if self.draft.cost < self.incumbent.cost:
            self.incumbent.offer(built)
        if moves:
            self.walk(array("B", built), self.draft.cost, moves, 0.0)
        return built

    def repair(self, powers: bytes) -> bytes:
        """A valid layout near these powers, which have a tower on every building. A `build` must have come first."""
        given, self.draft.cost = powers, self.field.cost(powers)
        with nogil:
            for cell in range(self.field.cells):
                self.draft.powers[cell] = given[cell]
                self.draft.paths.ceiling[cell] = self.draft.top
                self.draft.paths.noise[cell] = PLAIN + self.draft.random(3)
            self.draft.reconnect()
            self.draft.trim(-1, PATIENCE)
        return bytes(self.draft.powers)

    def set_tariffs(self, lp_values: Floats, discount: float) -> None:
        for power in range(1, self.draft.top + 1):
            rise = self.field.tower_cost[power] - self.field.tower_cost[power - 1]
            for cell in range(self.field.cells):
                slot = slots.at(cell, power)
                weight = int(PLAIN * (1 - discount * min(lp_values[slot], 1.0))) if lp_values[slot] else PLAIN
                self.draft.paths.tariff[slot] = self.draft.paths.tariff[slot - 1] + weight * rise

    def anneal(self, moves: int) -> None:
        """A `build` must have come first."""
        if self.incumbent.cost < self.best_cost:
            self.current = array("B", self.incumbent.powers)
            self.best_cost = self.current_cost = self.field.cost(self.incumbent.powers)
        self.current_cost = self.walk(self.current, self.current_cost, moves, self.temperature)

    def walk(self, powers: Numbers, cost: int, moves: int, temperature: float) -> int:
        """Change `powers` by random moves, and return their final cost."""
        least = cost
        with nogil:
            self.best[:] = powers
            for _ in range(moves):
                self.draft.powers[:] = powers
                self.draft.cost = cost
                self.move()
                if self.draft.cost - cost <= temperature * self.luck[self.draft.random(len(self.luck))]:
                    powers[:] = self.draft.powers
                    cost = self.draft.cost
                    if cost < least:
                        self.best[:] = powers
                        least = cost
        if least < self.incumbent.cost:
            self.incumbent.offer(bytes(self.best))
        return cost

    def move(self) -> None:
        """Clear the towers around a random one, or raise a cell there, or both. Then reconnect and trim."""
        centre = self.draft.random(self.field.cells)
        while not self.draft.powers[centre]:
            centre = self.draft.random(self.field.cells)
        top, power = self.draft.top, self.draft.powers[centre]
        radius = min(top, self.draft.random(4) + self.draft.random(power))
        self.open_ceilings(centre, min(top, radius + power + 2))
        kind, first = self.draft.random(3), self.field.rings.end[slots.before(centre)]
        if kind != 0:
            self.draft.set_power(centre, self.field.least[centre])
            for at in range(first, self.field.rings.end[slots.at(centre, radius)]):
                cell = self.field.rings.near[at]
                if self.draft.powers[cell] > self.field.least[cell]:
                    self.draft.set_power(cell, self.field.least[cell])
        raised = -1
        if kind != 1:
            choices = self.field.rings.end[slots.at(centre, max(radius, 1))] - first
            is_neighbour = choices > 0 and self.draft.random(2) > 0
            raised = self.field.rings.near[first + self.draft.random(choices)] if is_neighbour else centre
            self.draft.set_power(raised, min(top, max(self.draft.powers[raised] + 1, power - 1) + self.draft.random(3)))
        self.draft.reconnect()
        self.draft.trim(raised, PATIENCE)

    def open_ceilings(self, centre: int, radius: int) -> None:
        """Let paths raise only the cells this near the centre, at prices with fresh noise."""
        for cell in range(self.field.cells):
            self.draft.paths.ceiling[cell] = 0
        stop = self.field.rings.end[slots.at(centre, radius)]
        for at in range(self.field.rings.end[slots.before(centre)], stop + 1):
            cell = self.field.rings.near[at] if at < stop else centre
            self.draft.paths.ceiling[cell] = self.draft.top
            self.draft.paths.noise[cell] = PLAIN + self.draft.random(8)
        self.effort.spend(3 * self.field.cells)
