"""Airstrike's samples and kinds, and the tests that every package and hunt holds."""

from collections.abc import Iterator
from itertools import cycle, product

from exactgrid.airstrike.problem import CONTEST, Problem
from exactgrid.airstrike.testgen import kinds
from exactgrid.airstrike.testgen.corpus import corpus, near_modulus
from exactgrid.airstrike.testgen.coverage import features
from exactgrid.airstrike.testgen.generator import CORNERS, FACINGS, STARTS, mixed, tiny
from exactgrid.core.limits import Limits
from exactgrid.testgen.generating import LARGEST, Cases, FixedCase
from exactgrid.testgen.patterns import PATTERNS


def fixed_cases(limits: Limits) -> Iterator[FixedCase[Problem]]:
    yield from bare_cases(limits)
    yield from start_cases(limits)
    yield from lead_cases(limits)
    for name in corpus():
        yield FixedCase(name, near_modulus, entry=name, ending="at-that-turn")
        yield FixedCase(f"mid-run-{name}", near_modulus, entry=name, ending="later")
    yield from large_cases(limits)


def bare_cases(limits: Limits) -> Iterator[FixedCase[Problem]]:
    """Some size is as small as it can be, and the others as large."""
    yield FixedCase("smallest", kinds.smallest)
    yield FixedCase("one-cell", mixed, LARGEST, rows=1, columns=1)
    yield FixedCase("one-turn", mixed, LARGEST, turns=1, terrain="sparse")
    yield FixedCase("two-turns", mixed, LARGEST, turns=2, terrain="open", start="middle", max_lead=1)
    yield FixedCase("no-room-to-move", mixed, LARGEST, obstacles=100, max_lead=1)
    for order in "any", "equal":
        yield FixedCase(f"one-row-{order}-leads", mixed, LARGEST, rows=1, terrain="open", leads=order)
        yield FixedCase(f"one-column-{order}-leads", mixed, LARGEST, columns=1, terrain="open", leads=order)
    for side in 2, 3:
        yield FixedCase(f"{side}-by-{side}", mixed, LARGEST, rows=side, columns=side, terrain="open", max_lead=side)


def start_cases(limits: Limits) -> Iterator[FixedCase[Problem]]:
    """The dog's first facing shows only in the first missiles."""
    for facing in FACINGS:
        along, across = ("rows", "columns") if facing in ("down", "up") else ("columns", "rows")
        lead = min(limits.lead, limits.sizes()[along] - 1, limits.turns - 1)
        overrides = {across: min(2, limits.sizes()[across]), "turns": lead + 1, "max_lead": lead}
        heading = {"facing": facing, "start": "a-lead-from-the-edge", "terrain": "open", "leads": "equal"}
        yield FixedCase(f"first-missile-{facing}", mixed, LARGEST, **overrides, **heading)
    for corner, facing in product(CORNERS, FACINGS):
        overrides = {"turns": min(limits.turns, 6), "max_lead": min(limits.lead, 3)}
        yield FixedCase(
            f"{corner}-facing-{facing}", mixed, LARGEST, start=corner, facing=facing, terrain="open", **overrides
        )


def lead_cases(limits: Limits) -> Iterator[FixedCase[Problem]]:
    """A narrow grid shows what a lead does as well as a wide one, and is quicker."""
    sides = cycle([("rows", "columns"), ("columns", "rows")])

    def narrow(name: str, length: int | None, **overrides: int | str) -> FixedCase[Problem]:
        along, across = next(sides)
        overrides |= {along: length or limits.sizes()[along], across: min(2, limits.sizes()[across])}
        return FixedCase(name, mixed, LARGEST, **overrides)

    for lead in sorted({1, 2, limits.lead // 2, limits.lead - 1, limits.lead} - {0}) * 2:
        turns = min(limits.turns, 3 * lead + 4)
        yield narrow(f"lead-{lead}-spans-a-side", lead + 1, turns=turns, max_lead=lead, terrain="open", leads="long")
    for order in (
        "any",
        "long",
        "extreme",
        "bursts",
        "falling",
        "alternating",
        "one-short",
        "landing-last",
        "landing-too-late",
    ):
        yield narrow(f"narrow-{order}-leads", None, leads=order, terrain="one-obstacle", start="middle")
    for lead in range(limits.lead, 2, -(limits.lead // 13 + 1)):
        yield narrow(f"narrow-leads-all-{lead}", None, leads="equal", max_lead=lead, terrain="open", start="middle")


def large_cases(limits: Limits) -> Iterator[FixedCase[Problem]]:
    for name in PATTERNS:
        sizes = {"rows": min(limits.rows, 9), "columns": min(limits.columns, 9), "max_lead": min(limits.lead, 5)}
        yield FixedCase(
            f"{name}-most-turns", kinds.patterned, LARGEST, pattern=name, leads="any", start="middle", **sizes
        )
    yield FixedCase("largest-shortest-leads", mixed, LARGEST, terrain="open", max_lead=1)
    yield FixedCase("largest-maze", kinds.maze, LARGEST, leads="any", start="middle")
    for order in "any", "long", "equal":
        yield FixedCase(f"largest-sparse-{order}-leads", mixed, LARGEST, terrain="sparse", leads=order, start="middle")
    for order, start in zip(["any", "extreme", "bursts", "falling", "falling-by-2", "rising", "one-long"], STARTS):
        yield FixedCase(f"largest-open-{order}-leads", mixed, LARGEST, terrain="open", leads=order, start=start)
    for order in "any", "long", "equal":
        yield FixedCase(f"busiest-{order}-leads", kinds.busiest, LARGEST, leads=order)


CASES = Cases(
    CONTEST,
    samples=[Problem(["1.", "*.", ".."], [1])],
    kinds=[
        kinds.random,
        mixed,
        kinds.smallest,
        kinds.largest,
        kinds.busiest,
        kinds.one_turn,
        kinds.corridor,
        kinds.boxed_in,
        kinds.corner,
        kinds.maze,
        kinds.patterned,
        kinds.shortest_leads,
        kinds.longest_leads,
        kinds.edge_to_edge,
        kinds.landing_together,
        kinds.overtaking,
        kinds.past_modulus,
        near_modulus,
    ],
    sizes={
        "rows": "N",
        "columns": "M",
        "turns": "T",
        "min_lead": "the shortest lead",
        "max_lead": "the longest lead",
        "obstacles": "the percentage of cells with an obstacle",
    },
    defaults=[mixed],
    fixed_cases=fixed_cases,
    tiny=tiny,
    features=features,
)
generate = CASES.generate
