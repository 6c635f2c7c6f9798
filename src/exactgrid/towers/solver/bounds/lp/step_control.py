"""How boldly prices may move in a round. All of it is tuned on fresh fields, and none can affect what is proven."""

from __future__ import annotations

SCALE, RADIUS = 0.45, 0.1  # of a round's steps, as shares of the unit
GROWTH = 0.03  # the share of itself by which a price may move in a round, besides the radius
FIRST_HEAT, MOST_HEAT, COOLING = 3.0, 5.0, 0.95
PLATEAU = 4  # rounds with no better estimate
LEAST_TRUST, DISTRUST, RETRUST = 0.1, 0.6, 1.05


class Pace:
    """*Heat* lengthens the steps while the flows buy too little. *Trust* shrinks the radius while the prices swing."""

    def __init__(self, is_root: bool) -> None:
        self.heat, self.trust = FIRST_HEAT if is_root else 1.0, 1.0
        self.forget()

    def forget(self) -> None:
        """Earlier estimates were for another programme."""
        self.best, self.rounds_since = float("-inf"), 0

    def limits(self, unit: float, least_price: int) -> tuple[float, float, float]:
        """The scale, radius and growth for a descent."""
        unit *= self.heat
        return SCALE * unit, RADIUS * unit * self.trust, GROWTH * unit * self.trust / least_price

    def note(self, estimate: float, is_short: bool) -> None:
        self.heat = min(MOST_HEAT, self.heat / COOLING) if is_short else max(1, self.heat * COOLING)
        self.rounds_since += 1
        if estimate > self.best:
            self.best, self.rounds_since, self.trust = estimate, 0, min(1, self.trust * RETRUST)
        elif self.rounds_since == PLATEAU:
            self.rounds_since, self.trust = 0, max(LEAST_TRUST, self.trust * DISTRUST)
