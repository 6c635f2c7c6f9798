"""Choose a few inputs that between them have the most features."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set
from heapq import heapify, heappop, heappush
from typing import TypeVar

T = TypeVar("T")

WORTHS = (400, 20, 1)  # of a feature, by how many of the chosen inputs have it already


def by_coverage(candidates: Mapping[T, Set[str]], covered: Iterable[str] = ()) -> Iterator[tuple[T, str]]:
    """Time after time, the candidate that adds most, with the rarest feature that it adds. The earlier wins a tie."""
    counts = Counter(covered)
    holders = Counter(feature for features in candidates.values() for feature in features)

    def worth(candidate: T) -> int:
        return sum(WORTHS[counts[feature]] for feature in candidates[candidate] if counts[feature] < len(WORTHS))

    queue = [(-worth(candidate), place, candidate) for place, candidate in enumerate(candidates)]
    heapify(queue)
    while queue:
        last_known, place, candidate = heappop(queue)
        now = -worth(candidate)
        if now != last_known:  # a worth only falls, so the others need no second look until they come up
            heappush(queue, (now, place, candidate))
        else:
            features = candidates[candidate]
            yield candidate, min(features, key=lambda name: (counts[name], holders[name], name), default="random")
            counts.update(features)
