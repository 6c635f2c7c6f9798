"""A dictionary and a list of lists, for compiled code that runs without the interpreter."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.core.compute.memory import Floats, Numbers


class Table:
    """Real values by owner and item, 0 unless added to. Its entries stay in the order in which they came."""

    def __init__(self, room: int) -> None:
        self.count = 0
        self.owner = self.item = zeros("i", 0)
        self.value: Floats = zeros("d", 0)
        self.allocate(room + 16)

    def allocate(self, room: int) -> None:
        owner, item, value = zeros("i", room), zeros("i", room), zeros("d", room)
        self.places = zeros("i", 2 << int.bit_length(room))  # open addressing: an entry's number plus 1
        for entry in range(self.count):
            owner[entry], item[entry], value[entry] = self.owner[entry], self.item[entry], self.value[entry]
            self.places[self.place(owner[entry], item[entry])] = entry + 1
        self.owner, self.item, self.value = owner, item, value

    def place(self, owner: int, item: int) -> int:
        mask = len(self.places) - 1
        place = (owner * 1640531527 + item) % 1000000007 * 1327217885 >> 24 & mask
        while (entry := self.places[place] - 1) >= 0 and (self.item[entry] != item or self.owner[entry] != owner):
            place = (place + 1) & mask
        return place

    def get(self, owner: int, item: int) -> float:
        entry = self.places[self.place(owner, item)]
        return self.value[entry - 1] if entry else 0

    def add(self, owner: int, item: int, value: float) -> None:
        if self.count == len(self.owner):
            self.allocate(2 * self.count)
        place = self.place(owner, item)
        if not self.places[place]:
            self.owner[self.count], self.item[self.count] = owner, item
            self.count += 1
            self.places[place] = self.count
        self.value[self.places[place] - 1] += value

    def scaled(self, factor: float) -> Table:
        copy = Table(self.count)
        for entry in range(self.count):
            copy.add(self.owner[entry], self.item[entry], factor * self.value[entry])
        return copy


class Buckets:
    """Pairs of numbers, added in any order. After `sort`, an owner's stand in `left` and `right` from its `start`."""

    def __init__(self, room: int) -> None:
        self.count = 0
        self.added: Numbers = zeros("i", 3 * room + 48)

    def grow(self) -> None:
        added = zeros("i", 2 * len(self.added))
        for at in range(len(self.added)):
            added[at] = self.added[at]
        self.added = added

    def add(self, owner: int, left: int, right: int) -> None:
        at = 3 * self.count
        if at == len(self.added):
            self.grow()
        self.added[at], self.added[at + 1], self.added[at + 2] = owner, left, right
        self.count += 1

    def sort(self, owners: int) -> None:
        """A counting sort."""
        self.start = zeros("i", owners + 2)
        self.left, self.right = zeros("i", self.count + 1), zeros("i", self.count + 1)
        with nogil:
            self.place(owners)

    def place(self, owners: int) -> None:
        for pair in range(self.count):
            self.start[self.added[3 * pair] + 2] += 1
        for owner in range(owners):
            self.start[owner + 2] += self.start[owner + 1]
        for pair in range(self.count):
            at = self.start[self.added[3 * pair] + 1]
            self.start[self.added[3 * pair] + 1] += 1
            self.left[at], self.right[at] = self.added[3 * pair + 1], self.added[3 * pair + 2]
