"""A cheapest layout for a single row or column, by a dynamic programme for each link rule. Both take linear time."""

from __future__ import annotations

from array import array

from exactgrid.core.compute.memory import zeros
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.field import TOP_POWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.core.compute.memory import Numbers
    from exactgrid.towers.solver.model.effort import Effort
    from exactgrid.towers.solver.model.field import Field

    Stretches = tuple[tuple[int, int], ...]
    State = tuple[int, int, Stretches]

IMPOSSIBLE = 1 << 60


def is_line(field: Field) -> bool:
    return len(set(field.row_of)) == 1 or len(set(field.column_of)) == 1


def cheapest_line(field: Field, effort: Effort) -> tuple[int, bytes]:
    """Its cost and its powers. The field must begin and end with a building."""
    powers = Chains(field, effort).layout() if field.two_way else one_way_layout(field, effort)
    return field.cost(powers), powers


class Chains:
    """Two-way, links need never cross: if two do, the shorter can be replaced by two that stop at the other's end.

    So a layout is a *chain* of links from end to end. The cells under a link hang from its ends, which are strong
    enough for them all, by a chain of their own with one *break*. `under[slot]` is what they cost, for a link from the
    slot's cell as long as its power.
    """

    def __init__(self, field: Field, effort: Effort) -> None:
        self.field, self.effort = field, effort
        self.top, self.width = TOP_POWER, slots.before(field.cells)
        self.under = zeros("q", self.width)
        # These go by slot, before the break and then after it, for chains that end at that power or more.
        self.cost = zeros("q", 2 * self.width)
        self.power, self.previous = zeros("B", 2 * self.width), zeros("i", 2 * self.width)

    def layout(self) -> bytes:
        cells = self.field.cells
        for first in range(cells - 2, -1, -1):
            for last in range(first + 1, min(first + self.top + 1, cells)):
                self.under[slots.at(first, last - first)] = self.cost[self.extend(first, last, True)]
        powers, spans = bytearray(cells), [(0, cells - 1, False)]
        while spans:
            first, last, is_under = spans.pop()
            state, cell = self.extend(first, last, is_under), last
            while True:
                if first < cell < last or not is_under:
                    powers[cell] = self.power[state]
                if cell == first:
                    break
                earlier = self.previous[state]
                earlier_cell = slots.cell_of(earlier % self.width)
                if earlier // self.width == state // self.width:
                    spans.append((earlier_cell, cell, True))
                state, cell = earlier, earlier_cell
        return bytes(powers)

    def extend(self, first: int, last: int, is_under: bool) -> int:
        """Find the cheapest chain between two cells, and return the state in which it ends."""
        for power in range(1, self.top + 1):
            self.cost[slots.at(first, power)] = 0 if is_under else self.field.tower_cost[power]
            self.power[slots.at(first, power)] = power
            self.cost[self.width + slots.at(first, power)] = IMPOSSIBLE
        for cell in range(first + 1, last + 1):
            for side in range(1 + is_under):
                self.reach(first, cell, side * self.width, is_under and cell == last)
        self.effort.spend(100 * (last - first))
        return is_under * self.width + slots.at(last, 1)

    def reach(self, first: int, cell: int, side: int, is_paid: bool) -> None:
        least, origin = IMPOSSIBLE, 0
        for earlier in range(cell - 1, first - 1 if side else cell, -1):  # across the break, which holds no building
            if self.cost[slots.at(earlier, 1)] < least:
                least, origin = self.cost[slots.at(earlier, 1)], slots.at(earlier, 1)
            if self.field.least[earlier]:
                break
        for power in range(1, self.top + 1):
            link, state = slots.at(cell - power, power), side + slots.at(cell, power)
            if cell - power >= first and self.cost[side + link] + self.under[link] < least:
                least, origin = self.cost[side + link] + self.under[link], side + link
            self.cost[state] = least + (0 if is_paid else self.field.tower_cost[power])
            self.power[state], self.previous[state] = power, origin
        for state in range(side + slots.at(cell, self.top - 1), side + slots.before(cell), -1):
            if self.cost[state + 1] < self.cost[state]:
                self.cost[state], self.power[state] = self.cost[state + 1], self.power[state + 1]
                self.previous[state] = self.previous[state + 1]


def after(state: State, power: int) -> State | None:
    """One-way, a tower's signal gets to a stretch of towers, so no stretch short of the whole may keep it in.

    A state holds the cells back to the last tower, how far ahead any tower reaches, and each stretch up to here that no
    tower leaves backwards: the power that would leave it from here, and how far ahead its own towers reach.
    """
    gap, reach, stretches = state
    if power:
        still_shut = [(back, max(ahead, power)) for back, ahead in stretches if back > power]
        still_shut += [(gap, power)] * (gap > power)
        oldest = {ahead: back for back, ahead in reversed(still_shut)}  # of those that reach equally far
        gap, reach, stretches = 0, max(reach, power), tuple([(oldest[ahead], ahead) for ahead in sorted(oldest)[::-1]])
    if not reach or [back for back, ahead in stretches if back == TOP_POWER or not ahead]:
        return None
    return gap + 1, reach - 1, tuple([(back + 1, ahead - 1) for back, ahead in stretches])


def automaton(effort: Effort) -> tuple[list[State | None], Numbers]:
    """The states, with a dead end first and the start second; and by state and power, as for slots, the next state."""
    states: list[State | None] = [None, (0, 0, ())]
    numbers, moves = {state: number for number, state in enumerate(states)}, array("i")
    for state in states:
        for power in range(TOP_POWER + 1):
            following = after(state, power) if state else None
            if numbers.setdefault(following, len(states)) == len(states):
                states.append(following)
            moves.append(numbers[following])
        effort.spend(10_000)
    return states, moves


def one_way_layout(field: Field, effort: Effort) -> bytes:
    states, moves = automaton(effort)
    count, top = len(states), TOP_POWER
    to_go: Numbers = array("q", [0 if state and not state[2] else IMPOSSIBLE for state in states])
    choice = zeros("B", field.cells * count)
    for cell in range(field.cells - 1, -1, -1):
        later, to_go = to_go, zeros("q", count)
        for number in range(count):
            least, best = IMPOSSIBLE, 0
            for power in range(field.least[cell], top + 1):
                cost = field.tower_cost[power] + later[moves[slots.at(number, power)]]
                least, best = min(least, cost), power if cost < least else best
            to_go[number], choice[cell * count + number] = least, best
        effort.spend(15 * count)
    powers, number = bytearray(), 1
    for cell in range(field.cells):
        powers.append(choice[cell * count + number])
        number = moves[slots.at(number, powers[cell])]
    return bytes(powers)
