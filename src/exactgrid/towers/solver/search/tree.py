"""Branch and bound over the powers of cells, in workers that synchronise at counted points.

The search looks only for layouts that are cheaper than the incumbent and have no useless tower. If there is any
cheaper layout, an optimal one is among them. Between two barriers the workers share nothing that changes, so the result
does not depend on how many threads run them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import ThreadPool
from exactgrid.towers.solver.heuristics.annealing import Annealer
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.columns import all_columns
from exactgrid.towers.solver.model.effort import Effort
from exactgrid.towers.solver.model.field import TOP_POWER
from exactgrid.towers.solver.model.incumbent import Incumbent
from exactgrid.towers.solver.model.node import Node
from exactgrid.towers.solver.search.balance import Balance
lazy from exactgrid.core.compute.memory import Floats
lazy from exactgrid.towers.solver.heuristics.crossing import Crossover
lazy from exactgrid.towers.solver.heuristics.one_way.population import Member, Population

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.towers.solver.model.node import Bounder, Proof

FIRST_MOVES = 150  # unless the field is so small that dual ascent will be quicker
SMALL_CELLS = 40
ROOT_MOVES = 15
BUILDING_SHARE = 0.1  # of a worker's effort, past which a round gets no layout built on it
ANNEALING_SHARE = 0.1
NEARLY_CLOSED = 6  # a branch with no more of a gap gets no annealing
SHORTEST_EPOCH, LONGEST_EPOCH = 5_000_000, 100_000_000  # steps between barriers
EPOCHS = 16  # an epoch is this many times shorter than the work before it
SHARED_COLUMNS = 20_000
WORTH_A_COPY = 0.8  # the share of many columns that a node may keep and still hand its children a list of its own
MAX_WAITING_BYTES = 600 * 10**6


class Search:
    """At any moment, `best()` is a valid layout, and no layout costs less than `lower_bound()`."""

    def __init__(self, incumbent: Incumbent, check: Callable[[], object], pool: ThreadPool) -> None:
        self.incumbent = incumbent
        self.field = incumbent.field
        self.check = check
        self.pool = pool
        self.workers = [Worker(incumbent, check, seed=1)]
        self.population: Population | None = None
        self.bound = self.field.cost(bytes(self.field.least))
        self.balance = Balance(incumbent.cost, self.bound)
        self.root: Node | None = None

    def incumbents(self) -> list[Incumbent]:
        members = self.population.members if self.population else []
        return [worker.incumbent for worker in self.workers] + [member.incumbent for member in members]

    def best(self) -> Incumbent:
        return min(self.incumbents(), key=lambda rival: rival.cost)

    def lower_bound(self) -> int:
        return min(max(self.bound, self.root.bound if self.root else 0), self.best().cost)

    def is_proven(self) -> bool:
        return self.lower_bound() >= self.best().cost

    def steps(self) -> int:
        return sum(worker.effort.steps for worker in self.workers)

    def guess(self, favoured: bytes = b"") -> None:
        """Build a layout, on the favoured powers if there are any, and anneal briefly."""
        lp_values = zeros("d", slots.before(self.field.cells))
        for cell, highest in enumerate(favoured):
            for power in range(1, highest + 1):
                lp_values[slots.at(cell, power)] = 1
        self.workers[0].annealer.build(lp_values, 0)
        if self.field.cells > SMALL_CELLS and not self.is_proven():
            self.workers[0].annealer.anneal(FIRST_MOVES)

    def accept(self, bound: int, powers: bytes) -> None:
        """Take a bound on the whole field, with powers that cost about as much and may be a valid layout."""
        self.incumbent.offer(powers)
        self.bound = max(self.bound, bound)
        if not self.is_proven():
            self.guess(powers)

    def restart(self, root: int) -> None:
        """Keep the bound, and list the columns anew for another building as the root."""
        self.bound, self.root = self.lower_bound(), None
        self.field.set_root(root)

    def explore(self, bounder: Bounder, workers: int = 1, steps: float = float("inf")) -> Iterator[None]:
        """Search from the root until no node is left, or the effort has passed `steps`. Yields at each barrier."""
        if self.is_proven():
            return
        if self.root is None:
            columns = all_columns(self.field, self.workers[0].effort)
            self.root = Node(columns, bytes(self.field.least), bytes(columns.highest), self.bound, bounder, 0)
        self.root.bounder, self.root.bound, open_nodes = bounder, self.lower_bound(), OpenNodes(self.root)
        while not self.is_proven() and (
            self.steps() <= steps or self.workers[0].node is self.root or not open_nodes.taken
        ):
            while len(self.workers) < min(
                workers, len(open_nodes) + sum(worker.node is not None for worker in self.workers)
            ):
                self.workers.append(Worker(self.incumbent.copy(), self.check, seed=len(self.workers) + 1))
            for worker in self.workers:
                worker.node = worker.node or open_nodes.pop(self.incumbent.cost)
            self.run_epoch([worker for worker in self.workers if worker.node])
            bounder.synchronise()
            for worker in self.workers:
                open_nodes.push(worker.waiting)
                worker.waiting = []
            in_hand = [worker.node.bound for worker in self.workers if worker.node]
            self.bound = max(self.bound, min([self.incumbent.cost, open_nodes.least_bound(), *in_hand]))
            yield
        for worker in self.workers:
            worker.node = worker.rounds = None

    def add_population(self) -> None:
        """From now on it looks for the layouts, and the workers only build some on their LP values."""
        self.population = Population(self.incumbent, self.check)

    def run_epoch(self, workers: list[Worker]) -> None:
        """Let the workers and the population work side by side, then give them all the best layout."""
        epoch = min(max(SHORTEST_EPOCH, self.steps() // EPOCHS), LONGEST_EPOCH)
        tasks: list[tuple[Worker | Member, int]] = [(worker, epoch) for worker in workers]
        if self.population:  # beside a lone worker, it fills the other core
            layout_steps = epoch if len(workers) == 1 else int(self.balance.ratio() * epoch * len(workers))
            tasks += [(member, layout_steps // len(self.population.members)) for member in self.population.members]
        for worker in workers:
            worker.anneals = not self.population
        self.pool.map(lambda task: task[0].work(task[1]), sorted(tasks, key=lambda task: -task[1]))
        best = self.best().powers
        for incumbent in self.incumbents():
            incumbent.offer(best)
        if self.population:
            self.population.synchronise(best, [worker.lp_values for worker in workers if worker.lp_values])
            self.balance.note(self.incumbent.cost, self.lower_bound(), layout_steps, epoch * len(workers))


class Worker:
    """Dives from the `node` in hand into each last child, and leaves the other children `waiting`."""

    def __init__(self, incumbent: Incumbent, check: Callable[[], object], seed: int) -> None:
        self.incumbent = incumbent
        self.effort = Effort(check)
        self.annealer = Annealer(incumbent, self.effort, seed)
        self.crossover = Crossover(incumbent.field, self.effort) if incumbent.field.cells > SMALL_CELLS else None
        self.building_steps = self.annealing_steps = 0
        self.anneals = True
        self.lp_values: Floats | None = None
        self.node: Node | None = None
        self.rounds: Iterator[None] | None = None
        self.waiting: list[Node] = []

    def work(self, steps: int) -> None:
        limit = self.effort.steps + steps
        while self.node and self.effort.steps < limit:
            self.rounds = self.rounds or self.visit(self.node)
            if next(self.rounds, True):
                self.rounds = None
                self.node = self.waiting.pop() if self.waiting and self.effort.steps < limit else None

    def is_closed(self, node: Node) -> bool:
        return node.bound >= self.incumbent.cost

    def visit(self, node: Node) -> Iterator[None]:
        """Raise the node's bound, round by round, until it is closed or must be split. The bounder only advises."""
        if self.is_closed(node):
            return
        inherited, guess = node.columns, b""
        node.columns = inherited.within(node.least, node.most, self.effort)
        for offered, lp_values in node.bounder.tighten(node, self.incumbent, self.effort):
            proof = offered if offered and offered.covers(node.columns, node.least) else None
            node.bound = max(node.bound, proof.bound() if proof else 0)
            if lp_values is not None and not self.is_closed(node):
                guess = self.improve(node, lp_values, guess)
            if proof and not self.is_closed(node):
                self.narrow(node, proof)
            if self.is_closed(node):
                return
            yield
        slot = node.bounder.split_slot(node, guess)
        if slot is None or not node.is_open(slot):
            slot = next(node.open_slots(), None)
        if slot is None:  # the node is a single layout
            self.incumbent.offer(bytes(node.columns.highest)[:-1])
        else:
            is_shared = inherited.count > SHARED_COLUMNS and node.columns.count > WORTH_A_COPY * inherited.count
            self.waiting += node.split(slot, inherited if is_shared else node.columns)

    def improve(self, node: Node, lp_values: Floats, guess: bytes) -> bytes:
        """Build a layout on a round's LP values, cross it with the best, and anneal, each within its share."""
        began, self.lp_values = self.effort.steps, lp_values
        if not guess or self.building_steps < BUILDING_SHARE * began:
            guess = self.annealer.build(lp_values, 0 if node.depth else ROOT_MOVES)
            if self.crossover:
                self.incumbent.offer(self.crossover.best_child(guess, self.incumbent.powers))
            self.building_steps += self.effort.steps - began
        is_nearly_closed = node.depth and self.incumbent.cost - node.bound <= NEARLY_CLOSED
        while self.anneals and not is_nearly_closed and self.annealing_steps < ANNEALING_SHARE * self.effort.steps:
            began = self.effort.steps
            self.annealer.anneal(10)
            self.annealing_steps += self.effort.steps - began
        return guess

    def narrow(self, node: Node, proof: Proof) -> None:
        """Delete columns, unless the gap is so wide that hardly any would go."""
        if self.incumbent.cost - proof.bound() < self.incumbent.field.tower_cost[TOP_POWER]:
            node.columns = proof.fix_by_reduced_cost(self.incumbent.cost)
            if not node.columns.count:
                node.bound = self.incumbent.cost


class OpenNodes:
    """The open nodes. It gives out the one of least bound; or the latest, while memory is short."""

    def __init__(self, root: Node) -> None:
        self.stack = [root]
        self.heap: list[tuple[int, int, int, Node]] = []
        self.pushed = self.taken = self.heap_bytes = 0

    def __len__(self) -> int:
        return len(self.stack) + len(self.heap)

    def push(self, nodes: list[Node]) -> None:
        for node in nodes:
            if self.heap_bytes > MAX_WAITING_BYTES:
                self.stack.append(node)
            else:
                size = 4 * node.columns.count + 150 * len(node.least) + node.bounder.size
                self.pushed += 1
                self.heap_bytes += size
                heappush(self.heap, (node.bound, -self.pushed, size, node))

    def pop(self, cost_to_beat: int) -> Node | None:
        self.taken += 1
        if self.stack:
            return self.stack.pop()
        if not self.heap or self.heap[0][0] >= cost_to_beat:
            return None
        _, _, size, node = heappop(self.heap)
        self.heap_bytes -= size
        return node

    def least_bound(self) -> int:
        return min([node.bound for node in self.stack] + [entry[0] for entry in self.heap[:1]], default=1 << 60)
