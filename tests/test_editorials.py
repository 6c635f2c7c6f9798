"""Each mistake that an editorial lists is made here, on the input given there. test_docs.py runs their examples."""

import contextlib
import io
import math
import re
from functools import cache
from itertools import combinations, product
from unittest.mock import patch

import pytest

from tests.reference import airstrike, garbling, towers
from tests.support import PROBLEMS, ROOT, jury_source


def page(name):
    return (ROOT / "docs" / "editorials" / f"{name}.md").read_text("utf-8")


def listed_mistakes(name):
    """By its name in bold: the input, the right result and the wrong one."""
    rows = re.findall(r"^\| \*\*(.*?)\*\*.* \| `(.*)` \| `(.*)` \| `(.*)` \|$", page(name), re.MULTILINE)
    return {title: (text.replace(" / ", "\n"), right, wrong) for title, text, right, wrong in rows}


def field_of(text):
    _, _, *rows, base_cost = text.split()
    return rows, int(base_cost)


def right_result(name, text):
    words = text.split()
    if name == "airstrike":
        height = int(words[0])
        table = airstrike.counts(words[3 : 3 + height], [int(lead) for lead in words[3 + height :]])
        return " / ".join(" ".join(str(count % 1_000_000_007) for count in row) for row in table)
    if name == "garbling":
        return " ".join(str(count % 100_000) for count in garbling.counts_by_doubling(words[3:], int(words[2])))
    return str(towers.optimum_by_flows(*field_of(text), "one-way"))


def edited(name, right, wrong):
    """The Python jury solution with one slip in it."""

    def result(text):
        source = jury_source(name, "py")
        assert source.count(right) == 1
        with patch("sys.stdin", io.StringIO(text)), contextlib.redirect_stdout(io.StringIO()) as output:
            exec(
                source.replace(right, wrong).replace("sys.set_int_max_str_digits(0)", "pass"), {"__name__": "__main__"}
            )
        if name == "towers":
            return str(towers.cost(map(int, re.findall(r"\d", output.getvalue())), field_of(text)[1]))
        return (" / " if name == "airstrike" else " ").join(output.getvalue().splitlines())

    return result


def spanning_tree_costs(rows, base_cost, sites):
    """Of every shortest tree on the sites, with each tower as strong as its longest edge."""
    width, trees = len(rows[0]), []
    for edges in combinations(combinations(sites, 2), len(sites) - 1):
        joined = {sites[0]}
        for _ in sites:
            joined.update(*(edge for edge in edges if joined.intersection(edge)))
        if len(joined) == len(sites):
            length = sum(math.dist(divmod(one, width), divmod(other, width)) for one, other in edges)
            powers = [max(towers.need(*edge, width) for edge in edges if site in edge) for site in sites]
            trees.append((round(length, 9), towers.cost(powers, base_cost)))
    return [cost for length, cost in trees if length == min(trees)[0]]


def tree_on_buildings(text):
    rows, base_cost = field_of(text)
    return str(min(spanning_tree_costs(rows, base_cost, towers.buildings_of(rows))))


def tree_with_best_relays(text):
    rows, base_cost = field_of(text)
    buildings, best = towers.buildings_of(rows), math.inf
    empty = [cell for cell in range(len("".join(rows))) if cell not in buildings]
    for count in range(len(empty) + 1):
        if (len(buildings) + count) * (base_cost + 1) < best:
            for relays in combinations(empty, count):
                best = min(best, *spanning_tree_costs(rows, base_cost, [*buildings, *relays]))
    return str(best)


def greedy_joining(text):
    """The best that comes of always making the cheapest change that joins groups of buildings, over all ties."""
    rows, base_cost = field_of(text)
    width, cells, buildings = len(rows[0]), range(len("".join(rows))), towers.buildings_of(rows)

    @cache
    def groups(powers):
        def reached(source):
            found = [source]
            for cell in found:
                found += [to for to in cells if to not in found and towers.passes(powers, cell, to, width, "one-way")]
            return frozenset(found)

        return len({reached(building) for building in buildings})

    def finish(powers):
        if groups(powers) == 1:
            return towers.cost(powers, base_cost)
        by_cost = {towers.cost(powers, base_cost): {powers}}
        while True:
            layouts = by_cost.pop(min(by_cost))
            if joining := [layout for layout in layouts if groups(layout) < groups(powers)]:
                return min(map(finish, joining))
            for layout, cell in product(layouts, cells):
                raised = (*layout[:cell], layout[cell] + 1, *layout[cell + 1 :])
                by_cost.setdefault(towers.cost(raised, base_cost), set()).add(raised)

    return str(finish(tuple(int(cell in buildings) for cell in cells)))


MISTAKES = {
    "airstrike": {
        "Other facings.": edited("airstrike", "[width, 1, -width, -1]", "[-width, 1, width, -1]"),
        "Landing a turn early.": edited("airstrike", "1 << lead if", "1 << lead - 1 if"),
        "A stay in the landing turn.": edited(
            "airstrike", "if not waiting & 1:", "waiting &= ~1\n            if True:"
        ),
        "A second stay.": edited("airstrike", "(waiting & -waiting) >> 1", "(waiting | armed) >> 1"),
        "A missile between two stays.": edited(
            "airstrike", "(waiting & -waiting) >> 1", "0 if armed else (waiting & -waiting) >> 1"
        ),
        "The launch before a veer.": edited("airstrike", "after[facing, 0, 0]", "after[facing, launched >> 1, 0]"),
        "No modulus.": edited("airstrike", ") % MODULUS", ")"),
    },
    "garbling": {
        "L and R swapped.": edited("garbling", '"".join(rows)', '"".join(rows).translate({76: 82, 82: 76})'),
        "Writing after the turn.": edited(
            "garbling", "writes[number] += 1", 'writes[matrix[{"N": top, "L": top + 1, "R": below}[letter]]] += 1'
        ),
        "One write a pass.": edited("garbling", "writes[number] += 1", "writes[number] = 1"),
        "The cycle backwards.": edited("garbling", "cycle.reverse()", "pass"),
        "The last moves from the first cell.": edited("garbling", "extra_writes[last]", "extra_writes[cell]"),
        "n modulo 100,000.": edited("garbling", "int(n)", "int(n) % MODULUS"),
        "n in 64 bits.": edited("garbling", "int(n)", "int(n) % 2**64"),
    },
    "towers": {
        "A spanning tree of the buildings.": tree_on_buildings,
        "A spanning tree with the best relays.": tree_with_best_relays,
        "Greedy joining.": greedy_joining,
        "Relays of power 1 only.": edited("towers", "<= MAX_POWER", "<= (MAX_POWER if cell in buildings else 1)"),
        "Distance along the grid.": edited(
            "towers",
            "math.sqrt((cell[0] - other[0]) ** 2 + (cell[1] - other[1]) ** 2)",
            "abs(cell[0] - other[0]) + abs(cell[1] - other[1])",
        ),
        "Distance rounded down.": edited("towers", "math.ceil", "math.floor"),
        "The other link rule.": edited("towers", "TWO_WAY = False", "TWO_WAY = True"),
    },
}


@pytest.mark.parametrize("name", PROBLEMS)
def test_each_listed_mistake_gives_what_the_editorial_says(name):
    listed = listed_mistakes(name)
    assert list(listed) == list(MISTAKES[name])
    for title, (text, right, wrong) in listed.items():
        assert (right_result(name, text), MISTAKES[name][title](text)) == (right, wrong), title
        assert right != wrong


def test_the_layouts_named_beside_towers_mistakes_are_cheapest():
    named = re.findall(r"^\| \*\*[^`]*`([.\d]+)`.* \| `(1 .*)` \| `.*` \| `.*` \|$", page("towers"), re.MULTILINE)
    assert len(named) == 3
    for layout, text in named:
        _, cheapest = towers.cheapest_layouts(*field_of(text.replace(" / ", " ")), "one-way")
        assert tuple(map(int, layout.replace(".", "0"))) in cheapest
