"""The rules, layout by layout; and an integer programme of flows that shares nothing with the solver."""

import math
from functools import cache

import highspy


def need(cell, other, width):
    return math.ceil(math.dist(divmod(cell, width), divmod(other, width)))


def buildings_of(rows):
    return [cell for cell, symbol in enumerate("".join(rows)) if symbol == "*"]


def powers_of(layout):
    return [int(cell) for cell in "".join(layout.split()).replace(".", "0")]


def passes(powers, cell, other, width, links):
    distance = need(cell, other, width)
    return cell != other and powers[cell] >= distance and powers[other] >= (distance if links == "two-way" else 1)


def is_valid(rows, powers, links):
    buildings, width = buildings_of(rows), len(rows[0])
    towers = [cell for cell, power in enumerate(powers) if power]
    if not all(powers[cell] for cell in buildings):
        return False
    hearers = {cell: [other for other in towers if passes(powers, cell, other, width, links)] for cell in towers}
    for source in buildings:
        reached, stack = {source}, [source]
        while stack:
            new = set(hearers[stack.pop()]) - reached
            reached |= new
            stack += new
        if not reached.issuperset(buildings):
            return False
    return True


def cost(powers, base_cost):
    return sum(base_cost + power**2 for power in powers if power)


def cheapest_layouts(rows, base_cost, links):
    """Every optimal layout of a tiny field, passing over only those that already cost more than a valid one."""
    return remembered_layouts(tuple(rows), base_cost, links)


@cache
def remembered_layouts(rows, base_cost, links):
    cells, buildings = len(rows) * len(rows[0]), buildings_of(rows)
    highest = min(9, need(0, cells - 1, len(rows[0])))  # a higher power reaches no more
    best, layouts = cells * (base_cost + 1), set()

    def extend(powers):
        nonlocal best, layouts
        spent = cost(powers, base_cost) + sum(base_cost + 1 for cell in buildings if cell >= len(powers))
        if spent > best:
            return
        if len(powers) < cells:
            for power in range(len(powers) in buildings, highest + 1):
                extend((*powers, power))
        elif is_valid(rows, powers, links):
            best, layouts = spent, {powers} | (layouts if spent == best else set())

    extend(())
    return best, layouts


def optimum_by_flows(rows, base_cost, links):
    """A unit flows each way between the first building and every other, through towers strong enough for it."""
    width, cells, buildings = len(rows[0]), range(len(rows) * len(rows[0])), buildings_of(rows)
    arcs = {(u, v): need(u, v, width) for u in cells for v in cells if u != v and need(u, v, width) <= 9}
    powers = range(1, max(arcs.values()) + 1)
    model = highspy.Highs()
    for option, value in {"output_flag": False, "time_limit": 100.0, "mip_rel_gap": 0.0}.items():
        model.setOptionValue(option, value)
    at_least = {(u, p): model.addBinary(obj=2 * p - 1 + base_cost * (p == 1)) for u in cells for p in powers}
    model.addConstrs(at_least[u, p] <= at_least[u, p - 1] for u in cells for p in powers[1:])
    trips = [(buildings[0], other) for other in buildings[1:]]
    for source, sink in trips if links == "two-way" else trips + [trip[::-1] for trip in trips]:
        flow = {arc: model.addVariable() for arc in arcs}
        for u in cells:
            near = [v for v in cells if (u, v) in arcs]
            model.addConstr(model.qsum(flow[u, v] - flow[v, u] for v in near) == (u == source) - (u == sink))
            for p in powers:
                if far := [v for v in near if arcs[u, v] >= p]:
                    model.addConstr(model.qsum(flow[u, v] for v in far) <= at_least[u, p])
                    if links == "two-way" or p == 1:
                        model.addConstr(model.qsum(flow[v, u] for v in far) <= at_least[u, p])
    model.run()
    assert model.getModelStatus() == highspy.HighsModelStatus.kOptimal
    return round(model.getObjectiveValue())
