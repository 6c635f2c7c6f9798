"""Branches on the towers that could carry a stuck signal further, and prunes by the cost so far alone."""

from __future__ import annotations

import math

TWO_WAY = False

height, width = map(int, input().split())
field = "".join(input() for _ in range(height))
base_cost = int(input())
cells = range(height * width)
buildings = [cell for cell in cells if field[cell] == "*"]
apart = [[math.ceil(math.dist(divmod(u, width), divmod(v, width))) for v in cells] for u in cells]
price = [0, *(base_cost + power * power for power in range(1, 10))]
best, limit = [1] * len(cells), len(cells) * price[1]


def cut(source: int, is_against: bool, powers: list[int], ceilings: list[int]) -> list[tuple[int, int]] | None:
    """For each cell, the least power that would take the flood further. None if it gets to every building."""
    reached = [source]
    for u in reached:
        for v in cells:
            power = min(powers[u], powers[v]) if TWO_WAY else powers[v if is_against else u]
            if powers[v] and v not in reached and apart[u][v] <= power:
                reached.append(v)
    if all(building in reached for building in buildings):
        return None
    others = [cell for cell in cells if cell not in reached]
    needs = []
    for u in cells:
        if u in reached:  # more power, to reach a cell that it does not reach yet
            is_useful = TWO_WAY or not is_against
            options = [apart[u][v] for v in others if is_useful and apart[u][v] > powers[u]]
        elif is_against:  # enough power to reach the flood
            options = [apart[u][v] for v in reached]
        else:  # a tower where the flood gets to
            options = [apart[u][v] if TWO_WAY else 1 for v in reached if apart[u][v] <= powers[v]]
        if options and min(options) <= ceilings[u]:
            needs.append((u, min(options)))
    return needs


def explore(powers: list[int], ceilings: list[int], cost: int) -> None:
    global best, limit
    floods = [(source, against) for source in buildings for against in {False, not TWO_WAY}]
    cuts = [found for flood in floods if (found := cut(*flood, powers, ceilings)) is not None]
    if not cuts:
        best, limit = powers, cost
        return
    ceilings = ceilings.copy()
    smallest = min(cuts, key=len)
    for cell, power in sorted(smallest, key=lambda tower: price[tower[1]] - price[powers[tower[0]]]):
        if (dearer := cost + price[power] - price[powers[cell]]) < limit:
            explore([*powers[:cell], power, *powers[cell + 1 :]], ceilings, dearer)
        ceilings[cell] = power - 1


explore([int(cell in buildings) for cell in cells], [9] * len(cells), len(buildings) * price[1])
for start in range(0, len(cells), width):
    print("".join(str(power or ".") for power in best[start : start + width]))
