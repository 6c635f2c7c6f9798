"""How boldly prices may move in a round. All of it is tuned on fresh fields, and none can affect what is proven."""

SCALE, RADIUS = 0.45, 0.1  # of a round's steps, as shares of the unit
GROWTH = 0.03  # the share of itself by which a price may move in a round, besides the radius
FIRST_STEP_SIZE, MOST_STEP_SIZE, SHORTENING = 3.0, 5.0, 0.95
PLATEAU = 4  # rounds with no better estimate
LEAST_RADIUS, SHRINKING, WIDENING = 0.1, 0.6, 1.05


class StepControl:
    """The step size grows while the flows buy too little. The trust radius shrinks while the prices swing."""

    def __init__(self, is_root: bool) -> None:
        self.step_size, self.trust_radius = FIRST_STEP_SIZE if is_root else 1.0, 1.0
        self.forget()

    def forget(self) -> None:
        """Earlier estimates were for another programme."""
        self.best, self.rounds_since = float("-inf"), 0

    def limits(self, unit: float, least_cost: int) -> tuple[float, float, float]:
        """The scale, radius and growth for a round's steps."""
        unit *= self.step_size
        return SCALE * unit, RADIUS * unit * self.trust_radius, GROWTH * unit * self.trust_radius / least_cost

    def note(self, estimate: float, is_short: bool) -> None:
        self.step_size = (
            min(MOST_STEP_SIZE, self.step_size / SHORTENING) if is_short else max(1, self.step_size * SHORTENING)
        )
        self.rounds_since += 1
        if estimate > self.best:
            self.best, self.rounds_since, self.trust_radius = estimate, 0, min(1, self.trust_radius * WIDENING)
        elif self.rounds_since == PLATEAU:
            self.rounds_since, self.trust_radius = 0, max(LEAST_RADIUS, self.trust_radius * SHRINKING)
