"""Tries each power that can matter on each cell: up to 10^(n * m) layouts."""

from itertools import product

TWO_WAY = False

height, width = map(int, input().split())
field = "".join(input() for _ in range(height))
base_cost = int(input())
cells = range(height * width)
buildings = {cell for cell in cells if field[cell] == "*"}
squared = [[(u // width - v // width) ** 2 + (u % width - v % width) ** 2 for v in cells] for u in cells]


def all_hear(source: int, powers: tuple[int, ...]) -> bool:
    reached = [source]
    for u in reached:
        for v in cells:
            power = min(powers[u], powers[v]) if TWO_WAY else powers[u]
            if powers[v] and v not in reached and squared[u][v] <= power * power:
                reached.append(v)
    return buildings.issubset(reached)


def cost(powers: tuple[int, ...]) -> int:
    return sum(base_cost + power * power for power in powers if power)


strongest = min(9, height + width - 2)
best = (strongest,) * len(cells)
least = cost(best)
for layout in product(*(range(cell in buildings, strongest + 1) for cell in cells)):
    if cost(layout) < least and all(all_hear(building, layout) for building in buildings):
        best, least = layout, cost(layout)
for start in range(0, len(cells), width):
    print("".join(str(power or ".") for power in best[start : start + width]))
