"""How the effort is shared between raising the bound and looking for layouts."""

LEAST_RATIO, MOST_RATIO = 0.02, 3
GRACE = 100_000_000  # steps without a gain that count for little
WIDE_GAP = 25  # a narrower one may soon be closed, which makes the bound worth more


class Balance:
    """More goes to the side that has spent less since its last gain."""

    def __init__(self, cost: int, bound: int) -> None:
        self.cost, self.bound = cost, bound
        self.idle_layout_steps = self.idle_bound_steps = 0

    def ratio(self) -> float:
        """Steps on layouts, for each step on the bound."""
        ratio = (self.idle_bound_steps + GRACE) / (self.idle_layout_steps + GRACE)
        return min(max(LEAST_RATIO, ratio * min(1, (self.cost - self.bound) / WIDE_GAP) ** 2), MOST_RATIO)

    def note(self, cost: int, bound: int, layout_steps: int, bound_steps: int) -> None:
        self.idle_layout_steps = 0 if cost < self.cost else self.idle_layout_steps + layout_steps
        self.idle_bound_steps = 0 if bound > self.bound else self.idle_bound_steps + bound_steps
        self.cost, self.bound = cost, bound
