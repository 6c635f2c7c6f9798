"""The explanations are read back from their text, and played under the literal rules."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exactgrid import InputError, airstrike
from exactgrid.airstrike.picture import Scene
from tests.reference import airstrike as reference
from tests.support import by_mode

WAYS = {"down": 0, "right": 1, "up": 2, "left": 3, "stay": None}
PLACE = r"\((\d+),(\d+)\)"


def cell(row, column):
    return int(row) - 1, int(column) - 1


def checked_walks(problem, text, end):
    """The moves of each walk in the text, and whether it survives."""
    walks = {}
    for route, ending, detail in re.findall(r"walk \d+: (.*?) (dies|survives)(.*?)(?= walk \d+:|$)", text):
        moves, said = [], {}
        for first, last, way, *place in re.findall(rf"turns? (\d+)-?(\d*) (\w+) (?:on|to) {PLACE}", route):
            assert int(first) == len(moves) + 1
            moves += [WAYS[way]] * (int(last or first) - len(moves))
            said[len(moves)] = cell(*place)
        cells, hits = reference.fate(list(problem.rows), problem.leads, moves)
        assert all(cells[turn] == place for turn, place in said.items())
        assert end in (None, cells[-1])
        assert bool(hits) == (ending == "dies")
        if hits:
            death = rf"turn (\d+) from {PLACE}, facing (\w+), lands \d+ ahead on {PLACE} in turn \d+ \+ \d+ = (\d+)"
            found = re.search(death, detail).groups()
            assert (int(found[0]), cell(*found[1:3]), WAYS[found[3]], cell(*found[4:6]), int(found[6])) in hits
        for turn, *place in re.findall(rf"for turn (\d+), when the dog is on {PLACE}", detail):
            assert cells[int(turn)] == cell(*place)
        walks[tuple(moves)] = not hits
    return walks


def check(problem, end, alive, unarmed):
    lines = airstrike.explain(problem, at=end and (end[0] + 1, end[1] + 1)).splitlines()
    assert len(lines) <= 80
    text = " ".join(" ".join(lines).split())
    total, survivors = (table[end[0]][end[1]] if end else sum(map(sum, table)) for table in (unarmed, alive))
    if not total:
        assert "No walk" in text
        return
    found = re.search(r"no missiles, (\d+) walks? .*? Of those, (\d+) survives? and (\d+) die", text)
    assert tuple(map(int, found.groups())) == (total, survivors, total - survivors)
    assert not end or text.endswith(f" {survivors % (10**9 + 7)}.")
    walks = checked_walks(problem, text, end)
    if "Some that" not in text and walks:
        assert (len(walks), sum(walks.values())) == (total, survivors)
    if tally := re.findall(r"kills (\d+)", text):
        assert sum(map(int, tally)) == total - survivors
    assert (False in walks.values()) == (survivors < total)
    assert total > 8 or problem.turns > 4 or len(walks) == total


@settings(max_examples=by_mode(200, 80))
@given(st.integers(0, 10**9))
def test_a_small_explanation_follows_the_rules(seed):
    random = Random(seed)
    sizes = {"rows": random.randint(1, 3), "columns": random.randint(1, 5), "turns": random.randint(1, 9)}
    problem = airstrike.generate(seed=seed, max_lead=3, obstacles=10, **sizes)
    end = random.choice([None, *[(random.randrange(sizes["rows"]), random.randrange(sizes["columns"]))] * 4])
    rows = list(problem.rows)
    check(problem, end, reference.counts(rows, problem.leads), reference.counts(rows, [99] * len(problem.leads)))


@pytest.mark.parametrize("seed", range(by_mode(30, 1)))
def test_a_contest_size_explanation_adds_up_to_the_answer(seed):
    random = Random(seed)
    problem = airstrike.generate(seed=seed, rows=20, columns=20, turns=random.choice([20, 50]), obstacles=seed)
    alive, unarmed = (
        airstrike.solve(airstrike.Problem(problem.rows, a), None) for a in (problem.leads, [99] * len(problem.leads))
    )
    check(problem, (random.randrange(20), random.randrange(20)), alive, unarmed)


@pytest.mark.parametrize(
    ("output", "first", "last"),
    [
        ("2 0\n0 2\n0 7\n", "row 2, column 2 is '2', but should be 1", "So the count at (2,2) is 1."),
        ("2 0\n1 1\n0 0\n", "row 2, column 1 is '1'", "is an obstacle"),
        ("2", "expected 6 numbers", "So the count at (1,2) is 0."),
        ("\x1b[2J", "'\\x1b[2J'", "So the count at (1,1) is 2."),
        ("2 0 0 1 0 0", "The output is right.", "0 0"),
    ],
)
def test_explains_the_first_wrong_count(output, first, last):
    lines = airstrike.explain(airstrike.Problem(["1.", "*.", ".."], [1]), output).splitlines()
    assert first in lines[0]
    assert last in lines[-1]


def test_a_game_too_long_for_true_counts_is_explained_by_residues(monkeypatch):
    monkeypatch.setattr("exactgrid.airstrike.rules.QUICK_COUNT", 0)
    rows, leads = ["1..", "..."], [2, 1] * 15
    text = " ".join(airstrike.explain(airstrike.Problem(rows, leads), at="2,3").split())
    assert text.endswith(f" is {reference.counts(rows, leads)[1][2] % (10**9 + 7)}.")
    assert list(checked_walks(airstrike.Problem(rows, leads), text, (1, 2)).values()) == [False] * 3


@pytest.mark.parametrize("at", [(0, 1), (1, 3), "1", "1,x", 5, (1, 1, 1), (1.0, 1)])
def test_refuses_a_place_off_the_grid(at):
    with pytest.raises(InputError, match=r"row|column"):
        airstrike.explain(airstrike.Problem(["0."], []), at=at)


def test_the_animation_follows_a_missile_to_its_hit():
    frames = Scene(airstrike.Problem(["1.."], [2, 9, 9])).frames()
    captions = [figure.texts[-1].get_text() for figure in frames]
    assert captions[1:3] == ["the missile launched in turn 1 from (1,1) will land on (1,3) in turn 3"] * 2
    assert captions[3:] == ["the missile launched in turn 1 from (1,1) kills the dog on (1,3) in turn 3"] * 2


def test_names_every_missile_of_a_hit():
    text = " ".join(airstrike.explain(airstrike.Problem(["..3"], [2, 1]), at=(1, 1)).split())
    assert text.count("in turn 1 + 2 = 3, together with what was launched in turn 2") == 2
