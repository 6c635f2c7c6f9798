"""Looking for one-way layouts with a few members, each of which kicks its own layout into other basins."""

from collections.abc import Callable, Iterator, Sequence
from math import log
from random import Random

from exactgrid.core.compute.memory import Floats, zeros
from exactgrid.towers.solver.heuristics.annealing import Annealer
from exactgrid.towers.solver.heuristics.chains import Chains
from exactgrid.towers.solver.heuristics.cooling import Cooler, P
from exactgrid.towers.solver.heuristics.crossing import Crossover
from exactgrid.towers.solver.heuristics.cycles import Cycles
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.effort import Effort
from exactgrid.towers.solver.model.incumbent import Incumbent

MEMBERS = P("N",4)
GRAFTS, CYCLES = P("PG",0.6), P("PC",0.7)
PATIENCE = P("STALE",0.3)
GUIDED = P("GUIDED",0.6)
COLD = 0.07
STAGES = 10


class Population:
    def __init__(self, incumbent: Incumbent, check: Callable[[], object]) -> None:
        self.chains = Chains(incumbent.field, Effort(check))
        self.layouts = [incumbent.powers]
        self.lp_values: Sequence[Floats] = []
        self.members = [Member(self, incumbent.copy(), check, seed) for seed in range(1, MEMBERS + 1)]

    def synchronise(self, best: bytes, lp_values: Sequence[Floats]) -> None:
        self.layouts = list(dict.fromkeys([best, *(member.powers for member in self.members)]))
        self.lp_values = lp_values or self.lp_values
        leader = min(self.members, key=lambda member: member.cost)
        for member in self.members:
            member.is_leader = member is leader


class Member:
    def __init__(self, population: Population, incumbent: Incumbent, check: Callable[[], object], seed: int) -> None:
        self.population, self.incumbent, self.field = population, incumbent, incumbent.field
        self.effort, self.allowance = Effort(check), 0
        self.random = Random(seed + P("S",0)).random  # the one method whose numbers Python promises to keep
        self.annealer = Annealer(incumbent, self.effort, seed)
        self.cooler = Cooler(population.chains, self.effort, seed + P("S",0))
        self.crossover, self.cycles = Crossover(self.field, self.effort), Cycles(population.chains)
        self.powers, self.cost, self.is_leader = incumbent.powers, incumbent.cost, False
        self.unit = (self.field.base_cost + 1) ** 0.5
        self.cold = COLD * min(self.unit, 10)
        self.hop = min((self.field.tower_cost[p] / p, self.field.tower_cost[p]) for p in range(1, 10))[1]
        self.life = self.live()

    def work(self, steps: int) -> None:
        self.allowance += steps
        while self.effort.steps < self.allowance:
            next(self.life)

    def any_of[T](self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def live(self) -> Iterator[None]:
        while True:
            yield from self.start_afresh()
            failures = 0
            while self.is_leader or failures < PATIENCE * len(self.cycles.use(self.powers)):
                cost = self.cost
                self.consider(self.kick())
                failures = 0 if self.cost < cost else failures + 1
                yield

    def start_afresh(self) -> Iterator[None]:
        guides = self.population.lp_values
        is_guided = guides and self.random() < GUIDED
        powers = self.annealer.build(self.any_of(guides) if is_guided else zeros("d", slots.before(self.field.cells)), 0)
        hot = (P("HG",0.5) if is_guided else 1.0) * self.unit
        for left in reversed(range(STAGES)):
            temperature = self.cold + hot * (left / (STAGES - 1)) ** 2
            powers = self.cooler.cool(powers, b"\1" * self.field.cells, P("M0",20), temperature, temperature, -1, -1)
            self.incumbent.offer(powers)
            yield
        self.powers, self.cost = powers, self.field.cost(powers)

    def consider(self, kicked: bytes) -> None:
        if kicked != self.powers:
            crosses = self.crossover.cross(kicked, self.powers), self.crossover.cross(self.powers, kicked)
            cheapest = min(crosses, key=self.field.cost)
            if self.field.cost(cheapest) <= self.cost - 0.3 * min(self.unit, 10) * log(1 - self.random()):
                self.powers, self.cost = cheapest, self.field.cost(cheapest)
                self.incumbent.offer(cheapest)

    def kick(self) -> bytes:
        towers, donor = self.cycles.use(self.powers), self.any_of(self.population.layouts)
        if donor != self.powers and self.random() < GRAFTS:
            return self.graft(donor, towers)
        return self.close_a_cycle(towers) if self.random() < CYCLES else self.reheat(towers)

    def cool(self, powers: bytes, cells: list[int], margin: int, moves: int, hot: float, link: tuple[int, int] = (-1, -1)) -> bytes:
        return self.cooler.cool(powers, self.cycles.around(cells, margin), moves, hot * self.unit, self.cold, *link)

    def graft(self, donor: bytes, towers: list[int]) -> bytes:
        differing = self.crossover.differences(self.powers, donor)
        centre = self.any_of(differing)
        row, column = self.field.row_of[centre], self.field.column_of[centre]
        distances = sorted([self.field.square_distance(tower, row, column) for tower in towers])
        radius = distances[min(int(6 * (len(towers) / 12) ** self.random()), len(towers) - 1)] ** 0.5
        grafted, seam = bytearray(self.powers), []
        for cell in differing:
            distance = self.field.square_distance(cell, row, column) ** 0.5
            if distance <= radius:
                grafted[cell] = donor[cell]
            if abs(distance - radius) < min(self.unit, 9):
                seam.append(cell)
        mended = self.annealer.repair(bytes(grafted))
        return self.cool(mended, seam + self.crossover.differences(bytes(grafted), mended), 2, 50, 0.4)

    def close_a_cycle(self, towers: list[int]) -> bytes:
        saving = P("GAIN",0.1) * self.hop * (0.5 + self.random())
        senders = [self.any_of(towers) for _ in range(P("TOUR",3))]
        _, receiver, sender = max((*self.cycles.best_from(sender, saving), sender) for sender in senders)
        if sender == receiver:
            return self.reheat(towers)
        cooled = self.cool(self.powers, self.cycles.path(sender, receiver), 1, P("M1",25), 0.4, (sender, receiver))
        mended = self.annealer.repair(cooled)
        if self.field.cost(mended) > self.cost + P("CUT",1.0) * self.hop:
            return self.powers
        return self.cool(mended, self.crossover.differences(self.powers, mended), 2, P("M2",60), 0.4)

    def reheat(self, towers: list[int]) -> bytes:
        centre = self.any_of(towers)
        row, column = self.field.row_of[centre], self.field.column_of[centre]
        nearest = sorted(towers, key=lambda tower: self.field.square_distance(tower, row, column))
        return self.cool(self.powers, nearest[:25], 2, 120, 2.0)
