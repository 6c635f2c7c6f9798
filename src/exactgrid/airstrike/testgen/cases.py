"""Airstrike's samples and kinds, and the tests that every package and hunt holds."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle, product

from exactgrid.airstrike.problem import CONTEST, Problem
from exactgrid.airstrike.testgen import kinds
from exactgrid.airstrike.testgen.corpus import landmarks, near_modulus
from exactgrid.airstrike.testgen.coverage import features
from exactgrid.airstrike.testgen.generator import CORNERS, FACINGS, STARTS, mixed, tiny
from exactgrid.core.limits import Limits
from exactgrid.testgen.generating import LARGEST, Aim, Cases
from exactgrid.testgen.patterns import PATTERNS


def aims(limits: Limits) -> Iterator[Aim[Problem]]:
    yield from bare_aims(limits)
    yield from start_aims(limits)
    yield from lead_aims(limits)
    for name in landmarks():
        yield Aim(name, near_modulus, landmark=name)
    yield from large_aims(limits)


def bare_aims(limits: Limits) -> Iterator[Aim[Problem]]:
    """Some size is as small as it can be, and the others as large."""
    yield Aim("smallest", kinds.smallest)
    yield Aim("one-cell", mixed, LARGEST, rows=1, columns=1)
    yield Aim("one-turn", mixed, LARGEST, turns=1, terrain="sparse")
    yield Aim("two-turns", mixed, LARGEST, turns=2, terrain="open", start="middle", max_lead=1)
    yield Aim("no-room-to-move", mixed, LARGEST, obstacles=100, max_lead=1)
    for order in "any", "equal":
        yield Aim(f"one-row-{order}-leads", mixed, LARGEST, rows=1, terrain="open", leads=order)
        yield Aim(f"one-column-{order}-leads", mixed, LARGEST, columns=1, terrain="open", leads=order)
    for side in 2, 3:
        yield Aim(f"{side}-by-{side}", mixed, LARGEST, rows=side, columns=side, terrain="open", max_lead=side)


def start_aims(limits: Limits) -> Iterator[Aim[Problem]]:
    """The dog's first facing shows only in the first missiles."""
    for facing in FACINGS:
        along, across = ("rows", "columns") if facing in ("down", "up") else ("columns", "rows")
        lead = min(limits.lead, limits.sizes()[along] - 1, limits.turns - 1)
        wishes = {across: min(2, limits.sizes()[across]), "turns": lead + 1, "max_lead": lead}
        aimed = {"facing": facing, "start": "a-lead-from-the-edge", "terrain": "open", "leads": "equal"}
        yield Aim(f"first-missile-{facing}", mixed, LARGEST, **wishes, **aimed)
    for corner, facing in product(CORNERS, FACINGS):
        wishes = {"turns": min(limits.turns, 6), "max_lead": min(limits.lead, 3)}
        yield Aim(f"{corner}-facing-{facing}", mixed, LARGEST, start=corner, facing=facing, terrain="open", **wishes)


def lead_aims(limits: Limits) -> Iterator[Aim[Problem]]:
    """A narrow grid shows what a lead does as well as a wide one, and is quicker."""
    sides = cycle([("rows", "columns"), ("columns", "rows")])

    def narrow(name: str, length: int | None, **wishes: int | str) -> Aim[Problem]:
        along, across = next(sides)
        wishes |= {along: length or limits.sizes()[along], across: min(2, limits.sizes()[across])}
        return Aim(name, mixed, LARGEST, **wishes)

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


def large_aims(limits: Limits) -> Iterator[Aim[Problem]]:
    for name in PATTERNS:
        sizes = {"rows": min(limits.rows, 9), "columns": min(limits.columns, 9), "max_lead": min(limits.lead, 5)}
        yield Aim(f"{name}-most-turns", kinds.patterned, LARGEST, pattern=name, leads="any", start="middle", **sizes)
    yield Aim("largest-shortest-leads", mixed, LARGEST, terrain="open", max_lead=1)
    yield Aim("largest-maze", kinds.maze, LARGEST, leads="any", start="middle")
    for order in "any", "long", "equal":
        yield Aim(f"largest-sparse-{order}-leads", mixed, LARGEST, terrain="sparse", leads=order, start="middle")
    for order, start in zip(["any", "extreme", "bursts", "falling", "falling-by-2", "rising", "one-long"], STARTS):
        yield Aim(f"largest-open-{order}-leads", mixed, LARGEST, terrain="open", leads=order, start=start)
    for order in "any", "long", "equal":
        yield Aim(f"busiest-{order}-leads", kinds.busiest, LARGEST, leads=order)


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
    staples=[mixed],
    aims=aims,
    tiny=tiny,
    features=features,
)
generate = CASES.generate
