"""Lists of lists, in the order that suits the vectoriser."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.bounds.lp.tables import Buckets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.core.compute.memory import Numbers

MOST_MEMBERS = 128


class Batches:
    """The pairs of some buckets, each with its `owner`, `left` and `right`. A *batch* has owners with equally many.

    Those owners stand in `members` from `first_member[batch]`. From `start[batch]` come their first pairs, then their
    second pairs, and so on. Idle owners have batches of their own, after the `busy` ones.
    """

    def __init__(self, buckets: Buckets, owners: int, is_idle: Numbers) -> None:
        self.buckets, self.pairs, self.width = buckets, buckets.count, MOST_MEMBERS
        self.count = self.busy = self.depth = 0  # the depth is the most pairs of an owner
        self.first_member, self.start = zeros("i", owners + 2), zeros("i", owners + 2)
        self.owner, self.left, self.right = [zeros("i", self.pairs + 1) for _ in range(3)]
        self.arrange(owners, is_idle)

    def size(self, owner: int) -> int:
        return self.buckets.start[owner + 1] - self.buckets.start[owner]

    def arrange(self, owners: int, is_idle: Numbers) -> None:
        self.buckets.sort(owners)
        kinds = Buckets(owners)
        with nogil:
            for owner in range(owners):
                self.depth = max(self.depth, self.size(owner))
            for owner in range(owners):
                kinds.add(is_idle[owner] * (self.depth + 1) + self.size(owner), owner, 0)
        kinds.sort(2 * (self.depth + 1))
        self.members = kinds.left
        with nogil:
            for kind in range(2 * (self.depth + 1)):
                while self.first_member[self.count] < kinds.start[kind + 1]:
                    self.add_batch(min(self.first_member[self.count] + self.width, kinds.start[kind + 1]))
                if kind == self.depth:
                    self.busy = self.count

    def add_batch(self, stop: int) -> None:
        """Of the next members, up to this one."""
        first, at = self.first_member[self.count], self.start[self.count]
        for turn in range(self.size(self.members[first])):
            for member in range(first, stop):
                self.owner[at], pair = self.members[member], self.buckets.start[self.members[member]] + turn
                self.left[at], self.right[at] = self.buckets.left[pair], self.buckets.right[pair]
                at += 1
        self.count += 1
        self.first_member[self.count], self.start[self.count] = stop, at
