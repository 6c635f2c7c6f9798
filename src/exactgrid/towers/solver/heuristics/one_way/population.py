"""Iterated local search from several starts. Each member kicks its layout to another basin, cools it, and crosses.

Between two barriers the members share nothing that changes. The constants are tuned on fresh fields.
"""

from collections.abc import Callable, Iterator, Sequence
from math import log
from random import Random
from typing import NamedTuple

from exactgrid.core.compute.memory import Floats, zeros
from exactgrid.towers.solver.heuristics.annealing import Annealer
from exactgrid.towers.solver.heuristics.crossing import Crossover
from exactgrid.towers.solver.heuristics.one_way.chains import Chains
from exactgrid.towers.solver.heuristics.one_way.cooling import Cooler
from exactgrid.towers.solver.heuristics.one_way.cycles import Cycles
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.effort import Effort
from exactgrid.towers.solver.model.field import TOP_POWER
from exactgrid.towers.solver.model.incumbent import Incumbent


class Cooling(NamedTuple):
    moves: int  # for each tower
    hot: float  # the first temperature, in units of the square root of a + 1
    margin: int = 2  # of power, by which the focus reaches past the cells that were named


PLAIN_START, GUIDED_START, STAGES = Cooling(200, 1.0), Cooling(200, 0.5), 10
ALONG_A_CYCLE, AFTER_A_CYCLE = Cooling(25, 0.4, margin=1), Cooling(60, 0.4)
ALONG_A_SEAM, REHEATING = Cooling(50, 0.4), Cooling(120, 2.0)
COLD, DRIFT, LARGEST_UNIT = 0.07, 0.3, 10  # the last temperature, and that at which a dearer kick is kept

MEMBERS = 4
PATIENCE = 0.3  # kicks for each tower with no gain, after which all but the leader start afresh
GUIDED = 0.6  # of the starts follow LP values
GRAFTS, CYCLES = 0.7, 0.7  # of the kicks; of the other kicks
FEWEST_GRAFTED, REHEATED = 6, 25  # towers
SAVING = 0.1  # of a relay's cost, that a link is thought to gain by becoming one-way
SENDERS = 3  # that compete to close a cycle
WORTH_COOLING = 0.5  # relays, by which a closed cycle may be dearer
NO_LINK = (-1, -1)


class Population:
    def __init__(self, incumbent: Incumbent, check: Callable[[], object]) -> None:
        self.chains = Chains(incumbent.field, Effort(check))
        self.donors = [incumbent.powers]
        self.guides: Sequence[Floats] = []
        self.members = [Member(self, incumbent.copy(), check, seed) for seed in range(1, MEMBERS + 1)]
        self.leader = self.members[0]

    def synchronise(self, best: bytes, lp_values: Sequence[Floats]) -> None:
        self.donors = list(dict.fromkeys([best, *(member.powers for member in self.members)]))
        self.guides = lp_values or self.guides
        self.leader = min(self.members, key=lambda member: member.cost)


class Member:
    def __init__(self, population: Population, incumbent: Incumbent, check: Callable[[], object], seed: int) -> None:
        self.population, self.incumbent, self.field = population, incumbent, incumbent.field
        self.effort, self.allowance = Effort(check), 0
        self.random = Random(seed).random  # the one method whose numbers Python promises to keep
        self.annealer = Annealer(incumbent, self.effort, seed)
        self.cooler = Cooler(population.chains, self.effort, seed)
        self.crossover, self.cycles = Crossover(self.field, self.effort), Cycles(population.chains)
        self.powers, self.cost = incumbent.powers, incumbent.cost
        self.unit: float = (self.field.base_cost + 1) ** 0.5
        self.cold, self.drift = (share * min(self.unit, LARGEST_UNIT) for share in (COLD, DRIFT))
        self.search = self.iterate()

    def work(self, steps: int) -> None:
        self.allowance += steps
        while self.effort.steps < self.allowance:
            next(self.search)

    def iterate(self) -> Iterator[None]:
        while True:
            yield from self.start_afresh()
            failures = 0
            while True:
                cost, towers = self.cost, self.cycles.use(self.powers)
                if failures > PATIENCE * len(towers) and self is not self.population.leader:
                    break
                self.consider(self.kick(towers))
                failures = 0 if self.cost < cost else failures + 1
                yield

    def start_afresh(self) -> Iterator[None]:
        if self.population.guides and self.random() < GUIDED:
            cooling, lp_values = GUIDED_START, self.any_of(self.population.guides)
        else:
            cooling, lp_values = PLAIN_START, zeros("d", slots.before(self.field.cells))
        powers, everywhere = self.annealer.build(lp_values, 0), b"\x01" * self.field.cells
        for stage in range(STAGES):
            temperature = self.cold + cooling.hot * self.unit * (1 - stage / (STAGES - 1)) ** 2
            powers = self.cooler.cool(powers, everywhere, cooling.moves // STAGES, temperature, temperature, NO_LINK)
            self.incumbent.offer(powers)
            yield
        self.powers, self.cost = powers, self.field.cost(powers)

    def consider(self, kicked: bytes) -> None:
        if kicked != self.powers:
            child = self.crossover.best_child(kicked, self.powers)
            if self.field.cost(child) <= self.cost - self.drift * log(1 - self.random()):
                self.powers, self.cost = child, self.field.cost(child)
                self.incumbent.offer(child)

    def kick(self, towers: list[int]) -> bytes:
        donor = self.any_of(self.population.donors)
        if donor != self.powers and self.random() < GRAFTS:
            return self.graft(donor, towers)
        return self.close_a_cycle(towers) if self.random() < CYCLES else self.reheat(towers)

    def graft(self, donor: bytes, towers: list[int]) -> bytes:
        """Take over a disc of another layout, with up to half the towers, and mend the seam."""
        differing = self.crossover.differences(self.powers, donor)
        distance = self.distance_from(self.any_of(differing))
        count = int(FEWEST_GRAFTED * (len(towers) / 2 / FEWEST_GRAFTED) ** self.random())
        radius = sorted(map(distance, towers))[min(count, len(towers) - 1)]
        grafted, seam = bytearray(self.powers), []
        for cell, apart in zip(differing, map(distance, differing)):
            if apart <= radius:
                grafted[cell] = donor[cell]
            if abs(apart - radius) < min(self.unit, TOP_POWER):
                seam.append(cell)
        mended = self.annealer.repair(bytes(grafted))
        return self.cool(mended, seam + self.crossover.differences(bytes(grafted), mended), ALONG_A_SEAM)

    def close_a_cycle(self, towers: list[int]) -> bytes:
        """A cycle pays only once all of it has turned one-way, which no move achieves. So cool with a free link."""
        relay_cost = self.population.chains.relay_cost
        saving = SAVING * relay_cost * (0.5 + self.random())
        _, cycle = max(self.cycles.best_from(self.any_of(towers), saving) for _ in range(SENDERS))
        if len(cycle) == 1:
            return self.reheat(towers)
        mended = self.annealer.repair(self.cool(self.powers, cycle, ALONG_A_CYCLE, (cycle[-1], cycle[0])))
        if self.field.cost(mended) > self.cost + WORTH_COOLING * relay_cost:
            return self.powers
        return self.cool(mended, self.crossover.differences(self.powers, mended), AFTER_A_CYCLE)

    def reheat(self, towers: list[int]) -> bytes:
        return self.cool(self.powers, sorted(towers, key=self.distance_from(self.any_of(towers)))[:REHEATED], REHEATING)

    def cool(self, powers: bytes, cells: list[int], cooling: Cooling, link: tuple[int, int] = NO_LINK) -> bytes:
        focus = self.cycles.around(cells, cooling.margin)
        return self.cooler.cool(powers, focus, cooling.moves, cooling.hot * self.unit, self.cold, link)

    def distance_from(self, centre: int) -> Callable[[int], float]:
        row, column = self.field.row_of[centre], self.field.column_of[centre]
        return lambda cell: self.field.square_distance(cell, row, column) ** 0.5

    def any_of[T](self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]
