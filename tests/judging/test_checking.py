import tracemalloc
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exactgrid import InputError, garbling, judging, towers
from tests.reference import towers as reference
from tests.support import PROBLEMS, RULES, compiled_only, sample

RULES_DIFFER = "2 5\n..**.\n*...*\n100\n"
ONE_WAY, TWO_WAY = "..31.\n3...2\n", "..32.\n3...2\n"


@pytest.mark.parametrize("with_answer", [False, True])
@pytest.mark.parametrize(
    ("output", "status", "reason"),
    [
        ("2 0\n0 1\n0 0\n", 0, "6 numbers"),
        ("\ufeff 2\t0 0\r\n\r\n1 0\xa00", 0, "6 numbers"),
        ("2 0 0 7 0 0", 1, "the count at row 2, column 2 is '7', but should be 1"),
        pytest.param("2 0 0 " + "9" * 10**7 + " 0 0", 1, "9...'", id="huge token"),
        ("2 0\r\n0 1\r\n0 0\r\n\x1a", 0, "6 numbers"),
        ("2 0 0 -1000000006 0 0", 1, "row 2, column 2 is '-1000000006', but should be 1"),
        ("2 0 0 10 0 0", 1, "row 2, column 2 is '10', but should be 1"),
        ("2 0 0 1 0 -0", 2, "not plain digits"),
        ("2 0 0 \x1a 1 0 0", 2, "not plain digits"),
        ("", 2, "expected 6 numbers, found 0"),
        ("2 0 0 1 0", 2, "found 5"),
        ("2 0 0 1 0 0 0", 2, "follows the 6 numbers"),
        ("2 0 0 1 0 0\n\0\0", 2, "'\\x00\\x00' follows"),
        ("02 0 0 1 0 0", 2, "leading zero"),
        *((f"{two} 0 0 1 0 0", 2, "not plain digits") for two in ["+2", "2.0", "0_2", "\uff12", "\u00b2", "\x1b[2J"]),
    ],
)
def test_counts(output, status, reason, with_answer):
    answer = sample("airstrike", suffix="ans") if with_answer else None
    verdict = judging.check("airstrike", sample("airstrike"), output, answer)
    assert (verdict.status, bool(verdict)) == (status, status == 0)
    assert reason in verdict.reason


@pytest.mark.parametrize(
    ("output", "answer", "links", "status", "reason"),
    [
        (ONE_WAY, None, "one-way", 0, "cost 423"),
        (ONE_WAY + "\x1a", None, "one-way", 0, "cost 423"),
        (TWO_WAY, TWO_WAY, "two-way", 0, "cost 426"),
        (TWO_WAY, None, "one-way", 1, "costs 426, but the one-way optimum is 423 (426 is the two-way optimum)"),
        (ONE_WAY, None, "two-way", 1, "from row 1, column 3 to row 2, column 5 (423 is the one-way optimum)"),
        ("..31.\n3...1\n", None, "one-way", 1, "no one-way signal gets from row 2, column 5 to row 1, column 3"),
        ("..31.\n....2\n", None, "one-way", 1, "the building at row 2, column 1 has no tower"),
        ("..31.\n30002\n", None, "one-way", 2, "row 2, column 2 holds '0'"),
        ("..31\n3...2\n", None, "one-way", 2, "row 1"),
        ("..31.\n", None, "one-way", 2, "expected 2 rows, found 1"),
        (ONE_WAY, TWO_WAY, "one-way", 3, "beats the answer"),
        (TWO_WAY, ONE_WAY, "two-way", 3, "bad answer"),
        (TWO_WAY, "", "two-way", 3, "bad answer"),
    ],
)
def test_layouts(output, answer, links, status, reason):
    verdict = judging.check("towers", RULES_DIFFER, output, answer, links=links)
    assert verdict.status == status
    assert reason in verdict.reason


def test_the_jurys_faults_are_not_the_contestants():
    right = sample("airstrike", suffix="ans")
    assert judging.check("airstrike", "3 2\n", right).status == 3
    assert judging.check("airstrike", sample("airstrike"), right, "2 0 0").status == 3
    assert judging.check("airstrike", sample("airstrike"), right, "2 0 0 2 0 0").status == 3


@pytest.mark.parametrize(
    ("name", "options"),
    [("chess", {}), ("garbling", {"links": "one-way"}), ("towers", {"links": "x"}), ("towers", {"max_rows": 1})],
)
def test_bad_usage_raises(name, options):
    with pytest.raises(InputError):
        judging.check(name, "", "", **options)


@pytest.mark.parametrize("option", [{"links": "two-way"}, {"time_limit": 1}])
def test_validate_refuses_an_option_that_it_would_ignore(option):
    with pytest.raises(InputError, match="no effect"):
        judging.validate("towers", sample("towers"), **option)


@given(st.sampled_from(PROBLEMS), st.text() | st.text("0129. \n"))
def test_any_output_gets_a_short_printable_verdict(name, output):
    verdict = judging.check(name, sample(name), output)
    assert verdict.status in (0, 1, 2)
    assert str(verdict).isprintable()
    assert len(str(verdict)) < 350


@pytest.mark.parametrize("links", RULES)
def test_a_layout_is_valid_exactly_when_the_rules_say_so(links):
    random, outcomes = Random(1), set()
    for seed in range(300):
        field = towers.generate(seed=seed, rows=random.randint(1, 11), columns=random.randint(2, 11), buildings=2)
        powers = [
            random.randint(1, 9) if cell in field.buildings or random.random() < 0.05 else 0
            for cell in range(len(field.rows.cells))
        ]
        rows = [powers[start : start + field.rows.width] for start in range(0, len(powers), field.rows.width)]
        text = "\n".join("".join(str(power or ".") for power in row) for row in rows)
        is_valid = reference.is_valid(list(field.rows), powers, links)
        assert bool(judging.check("towers", towers.format_problem(field), text, text, links=links)) == is_valid
        outcomes.add(is_valid)
    assert outcomes == {False, True}


@compiled_only
def test_a_plainly_dear_layout_is_rejected_without_a_proof():
    field = towers.format_problem(towers.generate(seed=1, rows=50, columns=50, buildings=300, base_cost=4))
    verdict = judging.check("towers", field, ("9" * 50 + "\n") * 50)
    assert (verdict.status, verdict.reason[:42]) == (1, "the layout costs 212500, but a valid one-w")


@compiled_only
def test_a_layout_neither_beaten_nor_proven_in_time_is_undecided():
    field = towers.generate(seed=1, rows=50, columns=50, buildings=300, base_cost=4)
    best = towers.format_answer(towers.solve(field, time_limit=2))
    verdict = judging.check("towers", towers.format_problem(field), best, time_limit=0)
    assert (verdict.status, verdict.reason[:9]) == (3, "undecided")


@compiled_only
@pytest.mark.parametrize(("ending", "status"), [("0\n\n", 0), ("1\n", 1), ("x\n", 2), ("0 0", 2)])
def test_a_large_output_takes_a_few_times_its_own_memory(ending, status):
    problem = garbling.generate("all-n", 1, rows=500, columns=500, digits=100)
    text, output = garbling.format_problem(problem), garbling.format_answer(garbling.solve(problem))[:-2] + ending
    tracemalloc.start()
    verdict = judging.check("garbling", text, output)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert verdict.status == status
    assert "250000" in verdict.reason.replace(",", "")
    assert peak < 7 * len(output)
