"""Radio towers: branch and bound over cuts.

List every tower that could be built, as a cell with a power. While a layout is not connected, some signal gets stuck,
and any cure needs one of the towers that could carry it further. Those towers are a "cut". The search takes a small
cut and tries each of its towers in turn.

The lower bound pays for cut after cut. Each payment comes off the price of every tower in the cut, until one of them
is free and the signal gets further. Every valid layout has a tower in each cut, so it costs at least the sum paid.

The problem is NP-hard, so the time is exponential. The hardest known fields of 28 cells take about 10,000 nodes.
"""

from __future__ import annotations

import heapq
import math
import sys
from collections.abc import Iterator

# The link rule: must the receiver reach the sender too?
TWO_WAY = False
MAX_POWER = 9

Cell = tuple[int, int]
Towers = int  # a set of towers, with a bit for each
Cut = list[int]
Links = list[Towers]  # for each tower, those that are one hop on


def members(towers: Towers) -> Iterator[int]:
    while towers:
        tower = towers.bit_length() - 1
        towers ^= 1 << tower
        yield tower


def power_between(cell: Cell, other: Cell) -> int:
    return math.ceil(math.sqrt((cell[0] - other[0]) ** 2 + (cell[1] - other[1]) ** 2))


def possible_towers(buildings: list[Cell]) -> list[tuple[Cell, int]]:
    """Cell by cell, weakest first. None is needed outside the buildings' box, or with a power that adds no cell."""
    rows, columns = (range(min(values), max(values) + 1) for values in zip(*buildings))
    box = [(row, column) for row in rows for column in columns]
    return [
        (cell, power)
        for cell in box
        for power in sorted({power_between(cell, other) for other in box})
        if 1 <= power <= MAX_POWER
    ]


class Search:
    def __init__(self, towers: list[tuple[Cell, int]], base_cost: int) -> None:
        self.price = [base_cost + power * power for _, power in towers]
        self.same_cell, self.sends_to, self.hears = ([0] * len(towers) for _ in range(3))
        for tower, (cell, power) in enumerate(towers):
            for other, (other_cell, _) in enumerate(towers):
                if cell == other_cell:
                    self.same_cell[tower] |= 1 << other
                elif power_between(cell, other_cell) <= power:
                    self.sends_to[tower] |= 1 << other
                    self.hears[other] |= 1 << tower
        self.weaker = [same & ((1 << tower) - 1) for tower, same in enumerate(self.same_cell)]
        self.mutual = [out & back for out, back in zip(self.sends_to, self.hears)]
        self.directions = [self.mutual] if TWO_WAY else [self.sends_to, self.hears]
        self.best: Towers = 0
        self.limit = sum(self.price) + 1  # only a layout that costs less is of interest

    def cut(
        self, links: Links, source: int, free: Towers, allowed: Towers, goals: Towers, rivals: Towers
    ) -> Cut | None:
        """Spread a signal from the source's cell through the free towers, and list those that could carry it further.

        There is no cut if it gets to every goal's cell. If it gets to a rival source, that one's cut will do instead.
        """
        seen, unused = self.same_cell[source], free
        rivals &= ~seen
        while ready := seen & unused:
            tower = ready.bit_length() - 1  # the strongest free one on its cell
            if rivals >> tower & 1:
                return None
            seen |= links[tower]
            unused &= ~self.same_cell[tower]
            goals &= ~self.same_cell[tower]
        if not goals:
            return None
        beyond = allowed & ~seen
        return [tower for tower in members(seen & allowed & ~free) if links[tower] & beyond or goals >> tower & 1]

    def lower_bound(self, built: Towers, allowed: Towers, goals: Towers) -> tuple[int, list[int], list[Cut]]:
        """The bound, what is left unpaid of each tower's price, and the cuts of the layout as it is built."""
        bound, unpaid, free = 0, self.price.copy(), built
        for tower in members(built):
            bound += self.price[tower]
            for other in members(self.same_cell[tower] & allowed):
                unpaid[other] -= self.price[tower]

        stuck = [goals for _ in self.directions]  # the sources whose signal may still be stuck
        first_cuts = []
        queue: list[tuple[int, int, int]] = []
        for way, links in enumerate(self.directions):
            for source in members(built):
                cut = self.cut(links, source, built, allowed, goals, stuck[way])
                if cut is None:
                    stuck[way] &= ~self.same_cell[source]
                else:
                    first_cuts.append(cut)
                    heapq.heappush(queue, (len(cut), way, source))

        while queue and bound < self.limit:
            _, way, source = heapq.heappop(queue)  # a small cut uses up few prices, and leaves more for the others
            cut = self.cut(self.directions[way], source, free, allowed, goals, stuck[way])
            if cut is None:
                stuck[way] &= ~self.same_cell[source]
                continue
            payment = min([unpaid[tower] for tower in cut], default=self.limit)  # no layout gets past an empty cut
            bound += payment
            for tower in cut:
                unpaid[tower] -= payment
                if unpaid[tower] == 0:
                    free |= 1 << tower | self.weaker[tower]
            heapq.heappush(queue, (len(cut), way, source))
        return bound, unpaid, first_cuts

    def explore(self, built: Towers, allowed: Towers) -> None:
        """Search the layouts of allowed towers that have each built tower, or a stronger one in its place."""
        goals = sum(self.same_cell[tower] for tower in members(built))  # relays too: a cheapest layout uses them all
        bound, unpaid, cuts = self.lower_bound(built, allowed, goals)
        if bound >= self.limit:
            return
        if not cuts:
            # The layout is valid. If it is not valid two-way as well, go on looking for an equal one that is.
            is_two_way = self.cut(self.mutual, next(members(built)), built, allowed, goals, 0) is None
            self.best, self.limit = built, bound if is_two_way else bound + 1
            return

        allowed = sum(1 << tower for tower in members(allowed) if bound + unpaid[tower] < self.limit)
        smallest = min(([tower for tower in cut if allowed >> tower & 1] for cut in cuts), key=len)
        for tower in sorted(smallest, key=lambda tower: (unpaid[tower], tower)):
            if allowed >> tower & 1 and bound + unpaid[tower] < self.limit:
                self.explore(built & ~self.same_cell[tower] | 1 << tower, allowed & ~self.weaker[tower])
                allowed &= ~self.same_cell[tower] | self.weaker[tower]  # from now on, that cell has less power


def cheapest_layout(field: list[str], base_cost: int) -> list[str]:
    buildings = [(row, column) for row, line in enumerate(field) for column, mark in enumerate(line) if mark == "*"]
    towers = possible_towers(buildings)
    search = Search(towers, base_cost)
    search.explore(sum(1 << towers.index((cell, 1)) for cell in buildings), (1 << len(towers)) - 1)
    powers = dict(towers[tower] for tower in members(search.best))
    return [
        "".join(str(powers.get((row, column), ".")) for column in range(len(field[0]))) for row in range(len(field))
    ]


if __name__ == "__main__":
    _rows, _columns, *lines, a = sys.stdin.read().split()
    print(*cheapest_layout(lines, int(a)), sep="\n")
