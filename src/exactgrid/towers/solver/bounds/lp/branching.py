"""Choose where to split by pseudo-costs: how much earlier splits at a slot raised the bound."""

from collections.abc import Iterable

from exactgrid.towers.solver.model import slots
lazy from exactgrid.core.compute.memory import Floats
lazy from exactgrid.towers.solver.model.field import Field

type Group = tuple[int, ...]

LEAST_CHANGE = 0.3  # in an LP value, for a gain to be measured against: with less, noise would pass for a gain
FIRST_RATE = 0.1
PRIOR_TRIALS = (1, 2, 0.5)  # for each of a slot's groups, what the rate of the wider one counts for
BUILDING_WORTH = 1.5  # a split at a building gains more, since a relay can just slide to the next cell


class PseudoCosts:
    """A *rate* is a gain for a whole change in LP value and a unit of worth. Side 1 has the slot's power; 0 has less.

    Lessons wait until the workers synchronise, so that no worker's choice depends on another's pace.
    """

    def __init__(self) -> None:
        self.lessons: list[tuple[Group, float]] = []
        self.records: dict[Group, tuple[float, int]] = {}  # the sum of the rates, and the trials

    def note(self, slot: int, side: int, gain: float, lp_values: Floats, field: Field) -> None:
        rate = max(gain, 0) / max(abs(side - lp_values[slot]), LEAST_CHANGE) / worth(slot, field)
        self.lessons += [(group, rate) for group in groups_of(slot, side, field)]

    def learn(self) -> None:
        for group, rate in sorted(self.lessons):
            total, trials = self.records.get(group, (0, 0))
            self.records[group] = total + rate, trials + 1
        self.lessons = []

    def expected(self, slot: int, side: int, field: Field) -> float:
        rate = FIRST_RATE
        for group, prior in zip(groups_of(slot, side, field), PRIOR_TRIALS):
            total, trials = self.records.get(group, (0, 0))
            rate = (total + prior * rate) / (trials + prior)
        return rate * worth(slot, field)

    def choose(self, open_slots: Iterable[int], lp_values: Floats, field: Field) -> int | None:
        """The slot whose two sides promise the largest product of gains."""

        def promise(slot: int) -> float:
            value = lp_values[slot]
            if not 0 < value < 1:
                return 0
            return self.expected(slot, 0, field) * value * self.expected(slot, 1, field) * (1 - value)

        return max(open_slots, key=promise, default=None)


def groups_of(slot: int, side: int, field: Field) -> tuple[Group, Group, Group]:
    """All slots, those of the same power and kind of cell, and this one alone."""
    kind = side, slots.power_of(slot), field.least[slots.cell_of(slot)]
    return (side,), kind, (*kind, slot)


def worth(slot: int, field: Field) -> float:
    step = field.tower_cost[slots.power_of(slot)] - field.tower_cost[slots.power_of(slot) - 1]
    return step * (BUILDING_WORTH if field.least[slots.cell_of(slot)] else 1)
