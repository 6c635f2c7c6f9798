"""The explanations are read back from their text, and compared with the rules."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exactgrid import towers
from tests.support import RULES, assert_refused, by_mode, compiled_only, exactgrid

PLACE = r"\((\d+),(\d+)\)"


def squared(one, other):
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def is_link(powers, one, other, links):
    reach = powers[one] if links == "one-way" else min(powers[one], powers[other])
    return squared(one, other) <= reach**2


def audience(powers, start, links):
    heard = [start]
    for tower in heard:
        heard += [other for other in powers if other not in heard and is_link(powers, tower, other, links)]
    return set(heard)


def places(text):
    return [(int(row), int(column)) for row, column in re.findall(PLACE, text)]


def powers_of(rows):
    return {(r, c): int(p) for r, row in enumerate(rows, 1) for c, p in enumerate(row, 1) if p != "."}


@settings(max_examples=by_mode(200, 40))
@given(st.integers(0, 10**9), st.sampled_from(RULES))
def test_an_explanation_follows_the_rules(seed, links):
    random = Random(seed)
    problem = towers.generate(seed=seed, rows=random.randint(1, 3), columns=random.randint(3, 7))
    rows = ["".join(random.choice("1123" if s == "*" else "......12") for s in row) for row in problem.rows]
    lines = towers.explain(problem, "\n".join(rows), links=links).splitlines()
    text, powers, best = " ".join(" ".join(lines).split()), powers_of(rows), towers.solve(problem, links)
    buildings = set(powers_of(row.replace("*", "1") for row in problem.rows))
    cost = sum(problem.base_cost + power**2 for power in powers.values())
    is_valid = all(audience(powers, building, links) >= buildings for building in buildings)
    is_right = is_valid and cost == best.cost
    assert len(lines) <= 80
    assert text.startswith("The output is right.") == is_right
    totals = list(map(int, re.findall(r"total (\d+)", text)))
    assert sorted(totals) == ([cost] if is_right else sorted([cost, best.cost]))
    items = [list(map(int, item)) for item in re.findall(r"(\d+) \* \((\d+) \+ (\d)\^2\) = (\d+)", text)]
    assert all(n * (a + p * p) == item and a == problem.base_cost for n, a, p, item in items)
    assert sum(item[3] for item in items) == sum(totals)
    if not is_valid:
        heard = audience(powers, places(text.partition("A signal from the building")[2])[0], links)
        cut_off = places(re.search(r"Cut off from it: (.*?)\.", text)[1])
        assert cut_off == sorted(buildings - heard)[:12] != []
        one, other = places(text.partition("nearest missing link")[2])[:2]
        useful = [tower for tower in powers if audience(powers, tower, links) & (buildings - heard)]
        assert one in heard and other in useful and not is_link(powers, one, other, links)
        assert squared(one, other) == min(squared(a, b) for a in heard for b in useful)
        needed = int(re.search(r"takes power (\d)", text)[1])
        assert (needed - 1) ** 2 < squared(one, other) <= needed**2
    shown = powers if is_right else powers_of(towers.format_answer(best).split())
    listing = [places(line) for line in lines if re.match(r"  \(.* of power", line)]
    assert [tower for tower, *_ in listing] == sorted(shown)
    assert all(hearers and is_link(shown, tower, hearer, links) for tower, *hearers in listing for hearer in hearers)


@pytest.mark.parametrize(
    ("output", "at", "words"),
    [
        ("1.1\n1", None, "follows the 1 row expected"),
        ("11.", None, "the output has none on (1,3)"),
        (None, "1,2", "Without it, no one-way signal gets from row 1, column 1 to row 1, column 3"),
        ("2.2", (1, 2), "In the output, (1,2) has no tower"),
        ("3.2", (1, 1), "With power 2, the layout would still be valid"),
    ],
)
def test_names_the_fault_or_the_tower(output, at, words):
    assert words in " ".join(towers.explain(towers.Problem(["*.*"], 1), output, at).split())


@compiled_only
@pytest.mark.parametrize("rows", [30, 50])
def test_a_large_field_is_summed_up(rows):
    problem = towers.generate(seed=1, rows=rows, columns=50, buildings=300)
    output = problem.rows.text().replace("*", "1")
    assert len(towers.explain(problem, output, time_limit=0).splitlines()) <= 80


def test_the_command_takes_an_output_a_place_and_a_rule(tmp_path):
    (tmp_path / "in").write_text("1 3\n*.*\n1\n")
    result = exactgrid("explain", "towers", tmp_path / "in", "-", "--at", "1,3", "--links", "two-way", stdin="1.2")
    assert result.out == towers.explain(towers.Problem(["*.*"], 1), "1.2", (1, 3), "two-way")
    assert "takes power 2 on both" in " ".join(result.out.split())
    assert_refused(exactgrid("explain", "towers", tmp_path / "in", "--at", "2,1"), "the row is 2")


@pytest.mark.parametrize(("links", "output"), [("one-way", "..32.\n3...2"), ("two-way", "..31.\n3...2")])
def test_an_output_that_is_right_under_the_other_rule_is_told_so(links, output):
    problem = towers.Problem(["..**.", "*...*"], 100)
    assert "ambiguous" in towers.explain(problem, output, links=links)
    assert "ambiguous" not in towers.explain(problem, "..33.\n3...3", links=links)
