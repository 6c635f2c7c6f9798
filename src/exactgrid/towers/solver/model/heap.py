"""A priority queue that compiled code can use without the interpreter."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros

ITEM_BITS = 15  # enough for any slot


class Heap:
    """A binary heap of at most `room` items, by least key and then by least item."""

    def __init__(self, room: int) -> None:
        self.entries = zeros("q", room + 2)
        self.size = 0

    def least_key(self) -> int:
        return self.entries[1] >> ITEM_BITS

    def push(self, key: int, item: int) -> None:
        self.size += 1
        entry, at = key << ITEM_BITS | item, self.size
        while at > 1 and self.entries[at >> 1] > entry:
            self.entries[at] = self.entries[at >> 1]
            at >>= 1
        self.entries[at] = entry

    def pop(self) -> int:
        least, entry = self.entries[1], self.entries[self.size]
        self.size -= 1
        at, child = 1, 2
        while child <= self.size:
            child += self.entries[child + 1] < self.entries[child]
            if self.entries[child] >= entry:
                break
            self.entries[at] = self.entries[child]
            at, child = child, 2 * child
        self.entries[at] = entry
        return least & ((1 << ITEM_BITS) - 1)
