"""Which cells can link, and what their towers cost."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from math import gcd

from exactgrid.core.compute.memory import zeros
from exactgrid.towers.solver.model import slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.core.compute.memory import Numbers
    from exactgrid.towers.solver.model.effort import Effort

TOP_POWER = 9


class Rings:
    """Each cell's neighbours, nearest first. The ring of a slot is `near[end[slot - 1] : end[slot]]`."""

    def __init__(self, cells: int, room: int) -> None:
        self.near = zeros("i", room)
        self.end = zeros("i", slots.before(cells))

    def fill_grid(self, height: int, width: int, offsets: Numbers, effort: Effort) -> None:
        count = 0
        for cell in range(height * width):
            at = 0
            for length in range(TOP_POWER + 1):
                while at < len(offsets) and offsets[at] == length:
                    row, column = cell // width + offsets[at + 1], cell % width + offsets[at + 2]
                    if 0 <= row < height and 0 <= column < width:
                        self.near[count] = row * width + column
                        count += 1
                    at += 3
                self.end[slots.at(cell, length)] = count
            effort.spend(len(offsets))


def grid_rings(height: int, width: int, effort: Effort) -> Rings:
    steps = sorted(
        (down * down + across * across, down, across)
        for down in range(-min(TOP_POWER, height - 1), min(TOP_POWER + 1, height))
        for across in range(-min(TOP_POWER, width - 1), min(TOP_POWER + 1, width))
    )
    offsets, length = array("i"), 1  # the length, rows down and columns across of each step
    for square, down, across in steps[1:]:
        while length * length < square:
            length += 1
        if length <= TOP_POWER:
            offsets.extend((length, down, across))
    rings = Rings(height * width, height * width * len(offsets) // 3)
    rings.fill_grid(height, width, offsets, effort)
    return rings


class Field:
    """Cells at `places` (row, column) under one link rule. A cell with a `least` power above 0 is a building.

    `outward` lists the cells from the root to the farthest. No cheapest layout has a relay above the power `top`,
    and so its cost is a multiple of `objective_step`.
    """

    def __init__(
        self, places: Sequence[tuple[int, int]], least: bytes, base_cost: int, two_way: bool, rings: Rings
    ) -> None:
        self.cells = len(places)
        self.row_of, self.column_of = [array("i", axis) for axis in zip(*places)]
        self.least = least
        self.base_cost = base_cost
        self.tower_cost = array("q", [0] + [base_cost + power * power for power in range(1, TOP_POWER + 1)])
        self.two_way = two_way
        self.rings = rings
        self.top = 1 if base_cost == 1 else TOP_POWER  # at a = 1, a chain of weakest relays beats any longer link
        self.objective_step = gcd(*[self.tower_cost[power] for power in range(self.top + 1)])
        self.is_symmetric = two_way or self.top == 1
        self.buildings = array("i", [cell for cell in range(self.cells) if least[cell]])
        self.set_root(self.central_building())

    def set_root(self, building: int) -> None:
        if building not in self.buildings:
            raise ValueError("the root must be a building")
        self.root, self.outward = building, array("i", self.nearest_first(building))

    def central_building(self) -> int:
        rows = sorted([self.row_of[cell] for cell in self.buildings])
        columns = sorted([self.column_of[cell] for cell in self.buildings])
        row, column = rows[len(rows) // 2], columns[len(columns) // 2]
        return min([(self.square_distance(cell, row, column), cell) for cell in self.buildings])[1]

    def square_distance(self, cell: int, row: int, column: int) -> int:
        down: int = self.row_of[cell] - row
        across: int = self.column_of[cell] - column
        return down * down + across * across

    def nearest_first(self, centre: int) -> list[int]:
        row, column = self.row_of[centre], self.column_of[centre]
        distances = [self.square_distance(cell, row, column) for cell in range(self.cells)]
        return sorted(range(self.cells), key=distances.__getitem__)

    def dearest_below(self, cost: int) -> int:
        """The most that a layout can cost and still beat this cost."""
        return (cost - 1) // self.objective_step * self.objective_step

    def reply(self, length: int) -> int:
        return length if self.two_way else 1

    def cost(self, powers: bytes) -> int:
        total = 0
        for power in powers:
            total += self.tower_cost[power]
        return total
