"""A node of the search, and what the search asks of whatever bounds it."""

from __future__ import annotations

from collections.abc import Iterator

from exactgrid.towers.solver.model import slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from exactgrid.core.compute.memory import Floats
    from exactgrid.towers.solver.model.columns import Columns
    from exactgrid.towers.solver.model.effort import Effort
    from exactgrid.towers.solver.model.incumbent import Incumbent

    class Proof(Protocol):
        def covers(self, columns: Columns, least: bytes) -> bool: ...
        def bound(self) -> int: ...
        def fix_by_reduced_cost(self, cost_to_beat: int) -> Columns: ...

    class Bounder(Protocol):
        size: int  # roughly the bytes that it holds

        def tighten(self, node: Node, incumbent: Incumbent, effort: Effort) -> Iterator[Round]:
            """Yield rounds while they pay. It may leave the node a new bounder, for the children to start from."""

        def split_slot(self, node: Node, guess: bytes) -> int | None:
            """An open slot to branch on, as advice. `guess` is the last layout that was built on its LP values."""

        def synchronise(self) -> None:
            """Called while no worker is at work: the only time to change what they share."""


type Round = tuple[Proof | None, Floats | None]  # a bound, and LP values to build a layout on


class Node:
    """The layouts made of `columns` whose powers lie between `least` and `most`. None costs less than `bound`."""

    def __init__(self, columns: Columns, least: bytes, most: bytes, bound: int, bounder: Bounder, depth: int) -> None:
        self.columns = columns
        self.least = least
        self.most = most
        self.bound = bound
        self.bounder = bounder
        self.depth = depth
        self.parent_slot = 0  # where its parent was split

    def lowest_power(self, cell: int) -> int:
        return self.columns.lowest[cell] if self.least[cell] else 0

    def is_open(self, slot: int) -> bool:
        """May the slot's cell still have that power or more, and may it still have less?"""
        cell, power = slots.cell_of(slot), slots.power_of(slot)
        return 0 <= cell < len(self.least) and self.lowest_power(cell) < power <= self.columns.highest[cell]

    def open_slots(self) -> Iterator[int]:
        for cell, highest in enumerate(bytes(self.columns.highest)):
            if highest:
                yield from range(slots.at(cell, self.lowest_power(cell) + 1), slots.at(cell, highest) + 1)

    def split(self, slot: int, columns: Columns) -> list[Node]:
        """Less than this slot's power, and that power or more. They begin with these columns, or a subset."""
        cell, power = slots.cell_of(slot), slots.power_of(slot)
        highest = bytes(self.columns.highest)
        most, least = bytearray(highest), bytearray(self.least)
        most[cell], least[cell] = power - 1, power
        ranges = (self.least, bytes(most)), (bytes(least), highest)
        children = [Node(columns, least, most, self.bound, self.bounder, self.depth + 1) for least, most in ranges]
        for child in children:
            child.parent_slot = slot
        return children
