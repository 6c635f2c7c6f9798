"""The cheapest tree of parents for few buildings, by the dynamic programme of Dreyfus and Wagner.

Under the two-way rule that tree is a cheapest layout. Under the one-way rule its cost is a lower bound, in which the
root too must send a signal that comes back to it.

A *label* is the least cost of towers that bring a set of buildings' signals to a slot, without that slot's own tower.
As in "Dijkstra meets Steiner", a label is dropped if the set can be joined to other buildings for less.
"""

from __future__ import annotations

from collections.abc import Callable

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.effort import Effort
from exactgrid.towers.solver.model.heap import Heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.core.compute.memory import Numbers
    from exactgrid.core.compute.threads import ThreadPool
    from exactgrid.towers.solver.model.field import Field

FAR = 10**9  # more than any cheapest layout for so few buildings; and two such still fit in 32 bits
MOST_SOURCES = 14
MOST_LABELS = 2**26
TASKS_A_THREAD = 4


def has_few_buildings(field: Field) -> bool:
    sources = len(field.buildings) - field.is_symmetric
    return sources <= MOST_SOURCES and slots.before(field.cells) * 2**sources <= MOST_LABELS


def cheapest_tree(field: Field, root: int, pool: ThreadPool, check: Callable[[], object]) -> tuple[int, bytes]:
    """Its cost and its powers. Sets of the same size are worked on side by side."""
    labels = Labels(field, root)
    by_size: dict[int, list[int]] = {}
    for members in range(1, labels.everyone + 1):
        by_size.setdefault(members.bit_count(), []).append(members)
    for sets in by_size.values():
        tasks = min(len(sets), TASKS_A_THREAD * pool.size)
        pool.map(lambda part: Labeller(labels, Effort(check)).label_all(part), [sets[k::tasks] for k in range(tasks)])
    return labels.tree()


class Labels:
    """A set of buildings is a number with a `bit` for each. Its labels lie between its `first` and `stop` slots.

    It can be joined to the buildings in its `exits` for the cost `limit`. As an exit, the root has a bit of its own.
    """

    def __init__(self, field: Field, root: int) -> None:
        self.field, self.root = field, root
        self.sources = [cell for cell in field.buildings if cell != root or not field.is_symmetric]
        self.everyone = (1 << len(self.sources)) - 1
        self.width = slots.before(field.cells)
        self.label = zeros("i", (self.everyone + 1) * self.width)
        self.first, self.stop = zeros("i", self.everyone + 1), zeros("i", self.everyone + 1)
        self.limit, self.exits = zeros("i", self.everyone + 1), zeros("i", self.everyone + 1)
        self.bit = zeros("i", field.cells)
        for index, cell in enumerate(self.sources):
            self.bit[cell] = 1 << index
        self.bit[root] = self.everyone + 1

    def get(self, members: int, slot: int) -> int:
        return self.label[members * self.width + slot] if self.first[members] <= slot < self.stop[members] else FAR

    def tree(self) -> tuple[int, bytes]:
        root, tower_cost, powers = self.root, self.field.tower_cost, bytearray(self.field.cells)
        own_cost = tower_cost if self.field.is_symmetric else [0] * len(tower_cost)  # otherwise it has paid as a source
        cost, powers[root] = min(
            [(self.get(self.everyone, slots.at(root, p)) + own_cost[p], p) for p in range(1, self.field.top + 1)]
        )
        unexplained = [(self.everyone, slots.at(root, powers[root]))]
        while unexplained:
            members, slot = unexplained.pop()
            cell = slots.cell_of(slot)
            powers[cell] = max(powers[cell], slots.power_of(slot))
            unexplained += self.origins(members, slot) if self.get(members, slot) else []
        return cost, bytes(powers)

    def origins(self, members: int, slot: int) -> list[tuple[int, int]]:
        """The labels that one was made from: two at its own slot, one at a sender's, or none if the root sent it."""
        label, part = self.get(members, slot), members
        while part := (part - 1) & members:
            if self.get(part, slot) + self.get(members ^ part, slot) == label:
                return [(part, slot), (members ^ part, slot)]
        for length in range(1, (slots.power_of(slot) if self.field.two_way else self.field.top) + 1):
            ring = slots.at(slots.cell_of(slot), length)
            for at in range(self.field.rings.end[ring - 1], self.field.rings.end[ring]):
                for power in range(length, self.field.top + 1):
                    if (
                        self.get(members, slots.at(self.field.rings.near[at], power)) + self.field.tower_cost[power]
                        == label
                    ):
                        return [(members, slots.at(self.field.rings.near[at], power))]
        return []


class Labeller:
    """Finds the labels of sets whose subsets have theirs: it merges each two halves, then runs Dijkstra's search."""

    def __init__(self, labels: Labels, effort: Effort) -> None:
        self.labels, self.field, self.effort = labels, labels.field, effort
        self.label = zeros("i", labels.width)  # of the set in hand
        self.scanned = zeros("B", self.field.cells)  # the rings of a cell that the search has scanned
        self.heap = Heap(4 * labels.width)

    def label_all(self, sets: list[int]) -> None:
        for members in sets:
            source = self.labels.sources[int.bit_length(members) - 1]
            with nogil:
                self.members, self.limit, self.exits, self.heap.size = members, FAR - 1, 0, 0
                self.first, self.stop = self.labels.width, 0
                for slot in range(self.labels.width):
                    self.label[slot] = FAR
                if members & (members - 1):
                    self.merge_halves()
                elif source == self.labels.root:
                    for power in range(1, self.field.top + 1):
                        self.scan(slots.at(source, power), self.field.tower_cost[power])
                else:
                    self.arrive(slots.at(source, 1), 0)
                self.search()
                self.store()

    def merge_halves(self) -> None:
        part = self.members
        while (part := (part - 1) & self.members) > self.members ^ part:
            rest = self.members ^ part
            if not (self.labels.exits[part] & rest and self.labels.exits[rest] & part):
                exits = (self.labels.exits[part] | self.labels.exits[rest]) & ~self.members
                self.note_exit(self.labels.limit[part] + self.labels.limit[rest], exits)
            first = max(self.labels.first[part], self.labels.first[rest])
            stop = min(self.labels.stop[part], self.labels.stop[rest])
            if first < stop:
                left, right = part * self.labels.width, rest * self.labels.width
                merge(self.label, self.labels.label, left, right, first, stop)
                self.first, self.stop = min(self.first, first), max(self.stop, stop)
            self.effort.spend(10 + max(0, stop - first) // 2)
        for slot in range(self.first, self.stop):
            if self.label[slot] <= self.limit and self.label[slot] < self.label[slot - 1]:
                self.queue(slot)

    def note_exit(self, cost: int, exits: int) -> None:
        if cost < self.limit:
            self.limit, self.exits = cost, exits

    def queue(self, slot: int) -> None:
        cell, tower_cost = slots.cell_of(slot), self.field.tower_cost[slots.power_of(slot)]
        if self.labels.bit[cell] & ~self.members:
            self.note_exit(self.label[slot] + tower_cost - self.field.tower_cost[1], self.labels.bit[cell])
        if self.label[slot] + tower_cost <= self.limit:
            self.heap.push(self.label[slot] + tower_cost, slot)

    def arrive(self, slot: int, cost: int) -> None:
        stop = slots.before(slots.cell_of(slot) + 1)
        for higher in range(slot, stop):
            self.label[higher] = min(self.label[higher], cost)
        self.first, self.stop = min(self.first, slot), max(self.stop, stop)
        self.queue(slot)

    def scan(self, ring: int, cost: int) -> None:
        reply = self.field.reply(slots.power_of(ring))
        for at in range(self.field.rings.end[ring - 1], self.field.rings.end[ring]):
            if cost < self.label[slots.at(self.field.rings.near[at], reply)]:
                self.arrive(slots.at(self.field.rings.near[at], reply), cost)

    def search(self) -> None:
        """A slot leaves the heap at the cost of sending from it."""
        for cell in range(self.field.cells):
            self.scanned[cell] = 0
        while self.heap.size and (cost := self.heap.least_key()) <= self.limit:
            slot = self.heap.pop()
            cell, power = slots.cell_of(slot), slots.power_of(slot)
            if power > self.scanned[cell] and power <= self.field.top:
                for length in range(self.scanned[cell] + 1, power + 1):
                    self.scan(slots.at(cell, length), cost)
                self.scanned[cell] = power
                if power < self.field.top:
                    self.queue(slot + 1)
                self.effort.spend(100)

    def store(self) -> None:
        first, stop, start = self.first, self.stop, self.members * self.labels.width
        while first < stop and self.label[first] > self.limit:
            first += 1
        while first < stop and self.label[stop - 1] > self.limit:
            stop -= 1
        for slot in range(first, stop):
            self.labels.label[start + slot] = self.label[slot] if self.label[slot] <= self.limit else FAR
        self.labels.first[self.members], self.labels.stop[self.members] = first, stop
        self.labels.limit[self.members], self.labels.exits[self.members] = self.limit, self.exits
        self.effort.spend(self.labels.width)


def merge(merged: Numbers, labels: Numbers, left: int, right: int, first: int, stop: int) -> None:
    for slot in range(first, stop):
        merged[slot] = min(merged[slot], labels[left + slot] + labels[right + slot])
