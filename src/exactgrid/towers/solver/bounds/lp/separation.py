"""Find the power cuts that fractional towers cross less than once, by Edmonds-Karp flows from each terminal."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.bounds.lp.tables import Table
from exactgrid.towers.solver.model import slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.core.compute.memory import Floats, Numbers
    from exactgrid.towers.solver.bounds.potentials import PowerCuts
    from exactgrid.towers.solver.model.cut import Cut

WHOLE = 200  # the capacity of a whole tower
ENOUGH = 195
NESTED = 3  # cuts for one terminal, each outside the one before


class Separation:
    """Flow runs against the signal: from a cell's slot 0 to the slots that reach it, up their powers, and to slot 0.

    `highest` has each cell's highest power in the programme. Arcs come in pairs: `arc ^ 1` is the reverse of `arc`.
    """

    def __init__(self, cut: Cut, lp_values: Floats, highest: Numbers) -> None:
        self.cut, self.lp_values, self.highest = cut, lp_values, highest
        self.field = self.cut.field
        self.used = zeros("B", self.field.cells)  # the highest power with an LP value
        most_arcs = self.find_used()
        self.last_arc, self.earlier_arc = zeros("i", len(lp_values)), zeros("i", most_arcs)
        self.head, self.capacity, self.room = zeros("i", most_arcs), zeros("i", most_arcs), zeros("i", most_arcs)
        self.arcs = 2  # 0 ends a list
        self.is_sink = zeros("B", len(lp_values))
        self.came_by = zeros("i", len(lp_values))  # the arc by which the last search got to a slot, or 0
        self.queue, self.queued = zeros("i", len(lp_values)), 0

    def find_used(self) -> int:
        """Returns a limit on the number of arcs."""
        most_arcs, self.reach = 2, 0
        for slot in range(len(self.lp_values)):
            if WHOLE * self.lp_values[slot] >= 1:
                self.used[slots.cell_of(slot)] = slots.power_of(slot)
                self.reach = max(self.reach, slots.power_of(slot))
                most_arcs += 4 + 2 * (self.field.rings.end[slot] - self.field.rings.end[slot - 1])
        return most_arcs

    def add_arc(self, tail: int, head: int, capacity: int) -> None:
        for side in range(2):
            self.head[self.arcs], self.capacity[self.arcs] = tail if side else head, 0 if side else capacity
            self.earlier_arc[self.arcs] = self.last_arc[head if side else tail]
            self.last_arc[head if side else tail] = self.arcs
            self.arcs += 1

    def add_arcs(self, cell: int) -> None:
        top = slots.at(cell, self.used[cell])
        for slot in range(slots.at(cell, 1), top + 1):
            weight = self.lp_values[slot] - (self.lp_values[slot + 1] if slot < top else 0)
            self.add_arc(slot, slots.before(cell), int(WHOLE * weight + 0.5))
            if slot < top:
                self.add_arc(slot, slot + 1, WHOLE)
            for at in range(self.field.rings.end[slot - 1], self.field.rings.end[slot]):
                if self.used[self.field.rings.near[at]]:
                    self.add_arc(slots.before(self.field.rings.near[at]), slot, WHOLE)

    def add_violated(self, store: PowerCuts) -> None:
        """A terminal that has had its turn becomes a sink. That keeps flows short, and misses no weakest cut."""
        known = Table(store.count)
        with nogil:
            for cut in range(store.count):
                known.add(0, self.fingerprint(store, cut), 1)
            for cell in range(self.field.cells):
                self.add_arcs(cell)
            for index in range(self.field.cells):
                cell = self.field.outward[index]
                if self.cut.least[cell]:
                    if index:
                        self.add_nested(cell, store, known)
                    self.is_sink[slots.before(cell)] = 1

    def add_nested(self, terminal: int, store: PowerCuts, known: Table) -> None:
        self.room[: self.arcs] = self.capacity[: self.arcs]
        wanted = ENOUGH
        for _ in range(NESTED):
            wanted = self.send(slots.before(terminal), wanted)
            if not wanted:
                break
            self.cut.begin(terminal, True)
            for at in range(self.queued):
                if not slots.power_of(self.queue[at]):
                    self.cut.add(self.queue[at])
            self.add_idle_cells()
            self.keep(store, known)
            for arc in range(2, self.arcs, 2):
                if self.came_by[self.head[arc ^ 1]] and not self.came_by[self.head[arc]]:
                    self.room[arc] = WHOLE

    def keep(self, store: PowerCuts, known: Table) -> None:
        count = store.count
        store.add(self.cut)
        if store.count > count:
            fingerprint = self.fingerprint(store, count)
            store.count -= known.get(0, fingerprint) > 0
            known.add(0, fingerprint, 1)

    def fingerprint(self, store: PowerCuts, cut: int) -> int:
        total = 0
        for at in range(store.start[cut], store.start[cut + 1]):
            slot = store.slot[at]
            total += slot * slot * slot % 1000003
        return total % 2147483647

    def send(self, source: int, wanted: int) -> int:
        """Returns how much could not flow. If any, `queue` lists the source's side of a minimum cut."""
        while wanted and (sink := self.nearest_sink(source)) >= 0:
            amount, slot = wanted, sink
            while slot != source:
                amount, slot = min(amount, self.room[self.came_by[slot]]), self.head[self.came_by[slot] ^ 1]
            while sink != source:
                self.room[self.came_by[sink]] -= amount
                self.room[self.came_by[sink] ^ 1] += amount
                sink = self.head[self.came_by[sink] ^ 1]
            wanted -= amount
        return wanted

    def nearest_sink(self, source: int) -> int:
        """By breadth-first search over arcs with room; or -1."""
        for at in range(self.queued):
            self.came_by[self.queue[at]] = 0
        self.queue[0], self.came_by[source], self.queued, done = source, 1, 1, 0
        while done < self.queued and not self.is_sink[self.queue[done]]:
            arc = self.last_arc[self.queue[done]]
            done += 1
            while arc:
                if self.room[arc] and not self.came_by[self.head[arc]]:
                    self.came_by[self.head[arc]], self.queue[self.queued] = arc, self.head[arc]
                    self.queued += 1
                arc = self.earlier_arc[arc]
        self.cut.effort.spend(40 * done)
        return self.queue[done] if done < self.queued else -1

    def add_idle_cells(self) -> None:
        """Take in the unused cells that could reach the cut, if that makes no more of the used towers cross it."""
        self.cut.find_border()
        for index in range(self.cut.border_size):
            cell = self.cut.border[index]
            is_idle = not self.used[cell] and cell != self.field.root and self.highest[cell] >= self.cut.threshold[cell]
            for length in range(1, self.reach + 1 if is_idle else 0):
                ring = slots.at(cell, length)
                for at in range(self.field.rings.end[ring - 1], self.field.rings.end[ring] if is_idle else 0):
                    caller = self.field.rings.near[at]
                    if self.used[caller] >= length and not self.came_by[slots.at(caller, length)]:
                        is_idle &= self.cut.holds[slots.before(caller)] > 0
            if is_idle:
                self.cut.add(slots.before(cell))
