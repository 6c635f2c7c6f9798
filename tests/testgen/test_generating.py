import pytest

from exactgrid import InputError, airstrike, garbling, judging, towers
from exactgrid.catalogue import describe
from tests.reference import garbling as garbling_rules
from tests.support import CASES, PROBLEMS, by_mode

KINDS = [(name, kind) for name in PROBLEMS for kind in describe(name).cases().named_kinds()]


@pytest.mark.parametrize(("name", "kind"), KINDS)
def test_every_kind_is_legal_and_repeats(name, kind):
    description = describe(name)
    for seed in range(by_mode(10, 2)):
        problem = description.cases().generate(kind, seed)
        assert judging.validate(name, description.format_problem(problem))
        assert description.cases().generate(kind, seed) == problem


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_samples_are_the_published_ones(name):
    texts = [describe(name).format_problem(problem) for problem in describe(name).cases().samples]
    assert texts == [path.read_text() for path in sorted(CASES.glob(f"{name}/sample-*.in"))]


def test_size_options_are_kept():
    dog = airstrike.generate(rows=30, columns=2, turns=70, min_lead=20, max_lead=21, obstacles=0)
    assert (dog.rows.height, dog.rows.width, dog.turns, "*" in dog.rows.text()) == (30, 2, 70, False)
    assert set(dog.leads) <= {20, 21}
    assert 10**4999 <= garbling.generate(digits=5000).moves < 10**5000
    assert len(towers.generate(rows=20, columns=20, buildings=50).buildings) == 50
    assert judging.validate("towers", towers.format_problem(towers.generate(rows=7, buildings=20)))


@pytest.mark.parametrize("sizes", [{"rows": 0}, {"rows": 10**9}, {"buildings": 10**30}, {"turns": 3}, {"kind": "x"}])
def test_bad_options_are_refused(sizes):
    with pytest.raises(InputError):
        towers.generate(**sizes)


@pytest.mark.parametrize("seed", range(by_mode(5, 1)))
def test_kinds_are_what_their_names_say(seed):
    field = towers.generate("rules-differ", seed)
    assert towers.solve(field).cost < towers.solve(field, "two-way").cost
    assert "9" in towers.format_answer(towers.solve(towers.generate("power-9-needed", seed)))
    assert max(map(max, airstrike.solve(airstrike.generate("past-modulus", seed), modulus=None))) > 2**64
    problem = garbling.generate("one-long-cycle", seed, rows=12, columns=15)
    matrix = garbling_rules.play(list(problem.rows), 11 * 14)[1]
    cycle = [0]
    while matrix[cycle[-1]] != 0:
        cycle.append(matrix[cycle[-1]])
    assert len(cycle) == sum(cell != number for cell, number in enumerate(matrix)) > 90


def test_a_side_left_to_chance_fits_the_sizes_asked_for():
    assert towers.generate(rows=2, buildings=40).rows.width == 20
    assert towers.generate(buildings=2500).rows.width == 50
    assert towers.generate(rows=250).rows.width == 10
    assert airstrike.generate("largest", columns=500_000, turns=2).rows.height == 8


@pytest.mark.parametrize(("name", "kind"), KINDS)
def test_a_kind_keeps_the_sides_asked_for_or_refuses_them(name, kind):
    for rows, columns in (0, 3), (1, 1), (2, 9), (12, 13), (10**9, 2):
        try:
            problem = describe(name).cases().generate(kind, 1, rows=rows, columns=columns)
        except InputError:
            assert (rows, columns) != (12, 13) or kind in ("power-9-needed", "rules-differ")
        else:
            assert describe(name).format_problem(problem).split()[:2] == [str(rows), str(columns)]
