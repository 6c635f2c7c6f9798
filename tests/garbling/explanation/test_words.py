"""The explanations are read back from their text, and compared with the literal rules."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exactgrid import InputError, garbling
from tests.reference import garbling as reference
from tests.support import compiled_only


def flowing(problem, number):
    lines = garbling.explain(problem, at=number).splitlines()
    assert len(lines) <= 80
    return " ".join(" ".join(lines).split())


def check_sum(text, count):
    laps, in_lap, further, last, total = map(int, re.search(r"(\d+) \* (\d+) \+ (\d+) \+ (\d+) = (\d+)", text).groups())
    assert laps * in_lap + further + last == total
    assert total == count or ("laps modulo 100,000" in text and (total - count) % 100_000 == 0)
    assert text.endswith(f" is {count % 100_000}.")


@settings(max_examples=250)
@given(st.integers(0, 10**9), st.sampled_from([4, 12, 60, 10**100]))
def test_an_explanation_follows_the_rules(seed, most_moves):
    random = Random(seed)
    height, width = random.randint(2, 6), random.randint(2, 6)
    rows = ["".join(random.choices("LRN", k=width - 1)) for _ in range(height - 1)]
    problem, number = garbling.Problem(rows, random.randrange(most_moves)), random.randint(1, height * width)
    text, count = flowing(problem, number), reference.counts_by_doubling(rows, problem.moves)[number - 1]
    moves = re.findall(r"move (\d+) at \((\d+),(\d+)\) writes (\d+), then (\w), [\w ]+: ([\d /]+)", text)
    for index, row, column, written, letter, matrix in moves:
        (before, _), (after, numbers) = reference.play(rows, int(index) - 1), reference.play(rows, int(index))
        assert divmod((int(index) - 1) % len("".join(rows)), width - 1) == (int(row) - 1, int(column) - 1)
        assert (letter, after[int(written) - 1] - before[int(written) - 1]) == (rows[int(row) - 1][int(column) - 1], 1)
        assert [int(word) - 1 for word in re.findall(r"\d+", matrix)] == numbers
    if "lap" not in text:
        assert len(moves) == problem.moves
        assert text.endswith(f"count is {count}.")
        return
    assert problem.moves > 5
    check_sum(text, count)
    one_pass = len("".join(rows))
    for index, row, column in re.findall(r"pass (\d+) takes it from \S+ to \((\d+),(\d+)\)", text):
        assert reference.play(rows, int(index) * one_pass)[1][(int(row) - 1) * width + int(column) - 1] == number - 1
    lap = int(re.search(r"back in its cell after (\d+)", text)[1]) * one_pass
    assert f"in each lap, it is written {reference.counts(rows, lap)[number - 1]} time" in text
    assert len(garbling.explain(problem).splitlines()) <= 80


@compiled_only
@pytest.mark.parametrize("kind", ["random", "all-r", "all-n", "one-long-cycle"])
def test_a_contest_size_explanation_adds_up_to_the_answer(kind):
    problem = garbling.generate(kind, seed=1, rows=300, columns=300, digits=100)
    counts = garbling.solve(problem, None)
    check_sum(flowing(problem, 45_150), counts[45_149])
    check_sum(flowing(problem, None), counts[0])


def test_the_cycles_of_the_whole_answer_cover_the_matrix():
    text = flowing(garbling.Problem(["RN", "NN"], 10**9), None)
    kinds = re.findall(r"(\d+) cycles? of (\d+) cells?: a lap writes each number on it (\d+)", text)
    assert sorted(kinds) == [("1", "4", "4"), ("5", "1", "0")]


def test_explains_the_first_wrong_count():
    lines = garbling.explain(garbling.Problem(["R"], 3), "1\n0\n2\n9\n").splitlines()
    assert lines[0] == "The output is not right: the count for the number 3 is '2', but should be 1."
    assert lines[-1] == "The number 3 is written in move 2, so its count is 1."


def test_a_long_n_is_the_one_long_number():
    text = flowing(garbling.Problem(["RL", "LR"], 10**100 - 1), 1)
    assert re.findall(r"\d{12,}", text) == ["9" * 12] * 2


@pytest.mark.parametrize("count", [100_000, 250_000, 10**5000], ids=["the modulus", "the true count", "very long"])
def test_a_count_that_is_not_below_the_modulus_needs_no_laps(count):
    text = garbling.explain(garbling.Problem(["R"], 10**6), garbling.format_answer([count] * 4))
    assert ("not below the modulus 100,000" in " ".join(text.split()), "lap" in text, len(text) < 250) == (
        True,
        False,
        True,
    )


def test_the_longest_n_is_shown_by_its_ends():
    assert "n = 100000000000...000000000000 (100,000 digits)" in flowing(garbling.Problem(["R"], 10**99_999), 1)


@pytest.mark.parametrize("at", [0, 5, "x", "1,2", (1, 2)])
def test_refuses_a_number_that_is_not_in_the_matrix(at):
    with pytest.raises(InputError, match="the number"):
        garbling.explain(garbling.Problem(["R"], 3), at=at)
