"""What a field's cheapest layout demands of a program, in words that hold for the field in any orientation."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import isqrt
from typing import NamedTuple

from exactgrid.testgen.patterns import SYMMETRIES, images
from exactgrid.towers.answer import Layout, format_answer

MAX_POWER = 9


class Tower(NamedTuple):
    row: int
    column: int
    power: int
    role: str

    def squared_distance(self, other: Tower) -> int:
        return (self.row - other.row) ** 2 + (self.column - other.column) ** 2

    def reaches(self, other: Tower) -> bool:
        return 0 < self.squared_distance(other) <= self.power**2


def demands(layout: Layout) -> set[str]:
    """What a program must allow for. Each defeats a guess about how many towers there are, where, or how strong."""
    towers = towers_of(layout)
    buildings, relays = ([tower for tower in towers if tower.role == role] for role in ("building", "relay"))
    found = {f"{tower.role}-of-power-{power}-up" for tower in towers for power in range(2, tower.power + 1)}
    found |= {f"{count}-up-relays" for count in range(1, len(relays) + 1)}
    found |= {f"{count}-up-strong-towers" for count in range(6, sum(tower.power > 1 for tower in towers) + 1, 8)}
    return {
        *found,
        *relay_features(relays, buildings),
        *link_features(towers),
        *tree_features(layout, relays, buildings),
    }


def details(layout: Layout) -> set[str]:
    towers = towers_of(layout)
    buildings = [tower for tower in towers if tower.role == "building"]
    saving = layout.problem.cost(spanning_tree_powers(buildings)) - layout.cost
    found = {f"saves-{band(saving, (0, 1, 2, 3, 10))}-on-a-spanning-tree", *broken_symmetries(layout)}
    found.add(f"second-highest-power-{sorted(tower.power for tower in towers)[-2]}")
    for tower, far in defining_links(towers):
        short, long = sorted([abs(tower.row - far.row), abs(tower.column - far.column)])
        found |= {f"link-of-{short}-by-{long}", f"{tower.role}-of-power-{tower.power}-links-to-a-{far.role}"}
    for tower in towers:
        beside = sum(tower.squared_distance(building) == 1 for building in buildings)
        found.add(f"{tower.role}-of-power-{tower.power}")
        found.add(f"{tower.role}-of-power-{band(tower.power, (1, 2, 3, 6))}-beside-{beside}-buildings")
    return found


def towers_of(layout: Layout) -> list[Tower]:
    return [
        Tower(row, column, power, "building" if symbol == "*" else "relay")
        for row, (symbols, powers) in enumerate(zip(layout.problem.rows, layout.powers))
        for column, (symbol, power) in enumerate(zip(symbols, powers))
        if power
    ]


def band(number: int, starts: Sequence[int]) -> str:
    start = max([starts[0], *(start for start in starts if start <= number)])
    return str(start) if start + 1 in starts else f"{start}-up"


def defining_links(towers: Sequence[Tower]) -> Iterator[tuple[Tower, Tower]]:
    """Each tower that would lose just one link at a lower power, with that link's far end."""
    for tower in towers:
        rim = [other for other in towers if (tower.power - 1) ** 2 < tower.squared_distance(other) <= tower.power**2]
        if len(rim) == 1:
            yield tower, rim[0]


def link_features(towers: Sequence[Tower]) -> Iterator[str]:
    for tower, far in defining_links(towers):
        if not far.reaches(tower):
            yield f"{tower.role}-links-one-way-to-a-{far.role}"
    for tower in towers:
        nearest = min(tower.squared_distance(other) for other in towers if other != tower)
        for excess in range(1, tower.power - power_for(nearest) + 1, 2):
            yield f"{tower.role}-reaches-{excess}-up-past-its-nearest-tower"


def relay_features(relays: Sequence[Tower], buildings: Sequence[Tower]) -> Iterator[str]:
    rows, columns = [building.row for building in buildings], [building.column for building in buildings]
    powers = [building.power for building in buildings]
    if len({relay.power for relay in relays}) > 1:
        yield "relays-of-unequal-power"
    if any(one.squared_distance(other) <= 2 for one, other in combinations(relays, 2)):
        yield "relays-side-by-side"
    for relay in relays:
        yield f"relay-reaches-{band(sum(map(relay.reaches, buildings)), (0, 1, 3))}-buildings"
        if relay.row not in rows and relay.column not in columns:
            yield "relay-in-line-with-no-building"
        if relay.power == 1:
            yield "relay-of-power-1"
        yield f"relay-on-{(relay.row in (min(rows), max(rows))) + (relay.column in (min(columns), max(columns)))}-edges"
        if (nearest := min(map(relay.squared_distance, buildings))) <= 2:
            yield "relay-beside-a-building" if nearest == 1 else "relay-diagonal-to-a-building"
        if nearest >= 16:
            yield "relay-far-from-every-building"
        if relay.power > max(powers):
            yield "relay-stronger-than-every-building"
        if relay.power < min(powers):
            yield "relay-weaker-than-every-building"
        for halves in range(min(halves_off_line(relay, *ends) for ends in combinations(buildings, 2))):
            yield f"relay-over-{halves + 1}-half-cells-off-every-line-of-buildings"


def halves_off_line(relay: Tower, one: Tower, other: Tower) -> int:
    """The relay's distance from the line through two towers, in whole half cells."""
    down, across = other.row - one.row, other.column - one.column
    area = (relay.row - one.row) * across - (relay.column - one.column) * down
    return isqrt(max(0, 4 * area * area - 1) // one.squared_distance(other))


def power_for(squared_distance: int) -> int:
    return isqrt(squared_distance - 1) + 1


def spanning_tree_powers(buildings: Sequence[Tower]) -> list[int]:
    """For a minimum spanning tree of the buildings alone, were there no highest power."""
    first, *rest = buildings
    powers = dict.fromkeys(buildings, 1)
    nearest = {building: (building.squared_distance(first), first) for building in rest}
    while nearest:
        new = min(nearest, key=nearest.__getitem__)
        squared, old = nearest.pop(new)
        powers[new], powers[old] = power_for(squared), max(powers[old], power_for(squared))
        nearest = {other: min(link, (other.squared_distance(new), new)) for other, link in nearest.items()}
    return list(powers.values())


def tree_features(layout: Layout, relays: Sequence[Tower], buildings: Sequence[Tower]) -> Iterator[str]:
    """How the layout differs from the obvious one."""
    powers = spanning_tree_powers(buildings)
    if max(powers) <= MAX_POWER and layout.problem.cost(powers) > layout.cost:
        yield f"{band(len(relays), (0, 1, 2))}-relays-beat-a-spanning-tree"
    if any(building.power > power for building, power in zip(buildings, powers)):
        yield "building-stronger-than-in-a-spanning-tree"


def broken_symmetries(layout: Layout) -> Iterator[str]:
    fields, layouts = images(layout.problem.rows), images(format_answer(layout).split())
    for name, field, image in zip(SYMMETRIES, fields, layouts):
        if field == fields[0] and image != layouts[0]:
            yield f"optimum-lacks-the-{name}-symmetry"
