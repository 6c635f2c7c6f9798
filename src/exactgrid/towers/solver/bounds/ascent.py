"""Wong's dual ascent: price cuts greedily, until the tight columns connect everything."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.bounds.dual import Dual
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.heap import Heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.core.compute.memory import Floats
    from exactgrid.towers.solver.model.effort import Effort
    from exactgrid.towers.solver.model.incumbent import Incumbent
    from exactgrid.towers.solver.model.node import Node, Round

NEARLY_FEWEST = 1.25  # a cut is priced if it has at most this many times the columns of the next in line
WORTH_REPEATING = 0.8  # the share of its columns that a node may keep and still get another ascent


class DualAscent:
    """The quick bounder, which starts afresh at every node."""

    size = 0

    def tighten(self, node: Node, incumbent: Incumbent, effort: Effort) -> Iterator[Round]:
        is_first = True
        while True:
            dual = Dual(node.columns, node.least, effort)
            dual.settle()
            ascent = Ascent(dual)
            ascent.run(incumbent.cost, not incumbent.field.is_symmetric)
            yield dual, ascent.lp_values() if is_first or not node.depth else None
            if node.columns.count > WORTH_REPEATING * dual.columns.count:
                return
            is_first = False

    def split_slot(self, node: Node, guess: bytes) -> int | None:
        """The dearest next step up that the guess takes; or failing that, the lowest power."""
        tower_cost, steps = node.columns.field.tower_cost, []
        for cell, highest in enumerate(bytes(node.columns.highest)):
            power = node.lowest_power(cell) + 1 if highest else 1
            if power <= highest:
                rank = tower_cost[power - 1] - tower_cost[power] if power <= guess[cell] else power
                steps.append((rank, cell, power))
        return slots.at(min(steps)[1], min(steps)[2]) if steps else None

    def synchronise(self) -> None:
        pass


class Ascent:
    """Raises a dual in which no reduced cost is negative. A terminal *waits* until tight columns join it to another."""

    def __init__(self, dual: Dual) -> None:
        self.dual = dual
        self.cut = self.dual.cut
        self.columns = self.dual.columns
        self.field = self.dual.field
        cells = self.field.cells
        self.queue = Heap(cells)
        self.waits = zeros("B", cells + 1)
        self.stack = zeros("i", slots.before(cells))
        self.tight_power = zeros("B", cells)
        self.reach = 1  # the highest tight power
        self.last_tight = zeros("i", cells)  # with `earlier_tight`, a linked list of each cell's tight columns, plus 1
        self.earlier_tight = zeros("i", self.columns.count + 1)

    def run(self, cost_to_beat: int, with_power_cuts: bool) -> None:
        """Stop early if the bound gets to the cost to beat."""
        self.enough = self.field.dearest_below(cost_to_beat) * self.dual.unit + 1
        with nogil:
            for column in range(self.columns.count):
                if not self.dual.reduced[column]:
                    self.note_tight(column)
            self.serve_all(False)
            if with_power_cuts:
                self.serve_all(True)

    def serve_all(self, by_power: bool) -> None:
        """Always price a cut with nearly the fewest columns. Sizes in the queue are updated only at its front."""
        far_end = self.field.root if by_power else self.columns.sink
        for cell in range(self.field.cells):
            self.waits[cell] = self.dual.least[cell] > 0
            if self.waits[cell] and cell != far_end:
                self.queue.push(0, cell)
        self.waits[far_end] = 1
        while self.queue.size and self.dual.total < self.enough:
            cell = self.queue.pop()
            self.cut.begin(cell, by_power)
            if self.grow_power_cut() if by_power else self.grow_parent_cut(cell):
                count = self.cut.cross()
                if not self.queue.size or count <= NEARLY_FEWEST * self.queue.least_key():
                    self.price_cut(count)
                self.queue.push(count, cell)
            else:
                self.waits[cell] = 0
        self.queue.size = 0

    def price_cut(self, count: int) -> None:
        price = self.enough - self.dual.total
        for index in range(count):
            price = min(price, self.dual.reduced[self.cut.crossing[index]])
        self.dual.charge(price)
        for index in range(count):
            if not self.dual.reduced[self.cut.crossing[index]]:
                self.note_tight(self.cut.crossing[index])
        self.dual.effort.spend(3 * count + 200)

    def note_tight(self, column: int) -> None:
        cell, power = slots.cell_of(self.columns.slot[column]), slots.power_of(self.columns.slot[column])
        self.earlier_tight[column] = self.last_tight[cell]
        self.last_tight[cell] = column + 1
        self.tight_power[cell] = max(self.tight_power[cell], power)
        self.reach = max(self.reach, power)

    def grow_parent_cut(self, terminal: int) -> bool:
        """Follow tight columns from the terminal. False if they lead to the sink, or into a waiting terminal's cut."""
        self.stack[0] = terminal
        size = 1
        while size:
            size -= 1
            column = self.last_tight[self.stack[size]] - 1
            while column >= 0:
                target = self.columns.target[column]
                if not self.cut.holds[target] and self.cut.holds[self.columns.slot[column]]:
                    parent = slots.cell_of(target)
                    if self.waits[parent] and slots.power_of(target) <= max(1, self.columns.lowest[parent]):
                        return False
                    self.cut.add(target)
                    self.stack[size] = parent
                    size += 1
                column = self.earlier_tight[column] - 1
        return True

    def grow_power_cut(self) -> bool:
        """Gather the cells whose tight powers get to the cut. False if the root or a waiting terminal is one."""
        done = 0
        while done < self.cut.size:
            first = slots.before(self.cut.members[done])
            done += 1
            for length in range(1, self.reach + 1):
                for at in range(self.field.rings.end[first + length - 1], self.field.rings.end[first + length]):
                    cell = self.field.rings.near[at]
                    if self.tight_power[cell] >= length and not self.cut.holds[slots.before(cell)]:
                        if self.waits[cell]:
                            return False
                        self.cut.add(slots.before(cell))
            self.dual.effort.spend(self.field.rings.end[first + self.reach] - self.field.rings.end[first])
        return True

    def lp_values(self) -> Floats:
        """1 for each slot that has a tight column, at its power or more."""
        lp_values = zeros("d", slots.before(self.field.cells))
        for cell in range(self.field.cells):
            for power in range(1, self.tight_power[cell] + 1):
                lp_values[slots.at(cell, power)] = 1
        return lp_values
