import pickle
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exactgrid import InputError, garbling
from exactgrid.core.text.numerals import from_numeral
from tests.reference import garbling as reference
from tests.support import CASES, compiled_only

maps = st.integers(1, 6).flatmap(lambda n: st.lists(st.text("LRN", min_size=n, max_size=n), min_size=1, max_size=6))


@pytest.mark.parametrize("path", sorted(CASES.glob("garbling/*.in")), ids=lambda path: path.stem)
def test_stored_case(path):
    counts = garbling.solve(garbling.parse(path.read_text()))
    assert garbling.format_answer(counts) == path.with_suffix(".ans").read_text()


@settings(max_examples=300)
@given(maps, st.integers(0, 1500))
def test_agrees_with_the_rules(rows, moves):
    assert garbling.solve(garbling.Problem(rows, moves), modulus=None) == reference.counts(rows, moves)


@given(maps, st.integers(0, 10**100), st.sampled_from([1, 2, 100_000, 2**31 - 1, 2**31]))
def test_huge_n_and_other_moduli(rows, moves, modulus):
    problem, counts = garbling.Problem(rows, moves), reference.counts_by_doubling(rows, moves)
    assert garbling.solve(problem, modulus=None) == counts
    assert garbling.solve(problem, modulus=modulus) == [count % modulus for count in counts]


@compiled_only
@pytest.mark.parametrize("kind", ["random", "all-r", "all-l", "all-n", "one-long-cycle"])
@pytest.mark.parametrize(("rows", "columns"), [(760, 700), (2, 270_000), (270_000, 2)])
def test_agrees_with_the_baseline_past_contest_size(baseline, kind, rows, columns):
    problem = garbling.generate(kind, seed=1, rows=rows, columns=columns, digits=25)
    expected = subprocess.check_output([baseline("garbling")], input=garbling.format_problem(problem), text=True)
    is_same = garbling.format_answer(garbling.solve(problem)) == expected
    assert is_same


def test_the_longest_n_never_meets_pythons_cap_on_digits():
    cap = sys.get_int_max_str_digits()
    text = f"3 3 {'9' * 100_000}\nRL\nNR\n"
    problem = garbling.parse(text)
    counts = garbling.solve(problem, modulus=None)
    assert sum(map(from_numeral, garbling.format_answer(counts).split())) == 10**100_000 - 1
    assert garbling.format_problem(problem) == text
    assert repr(problem).startswith("Problem(rows=['RL', 'NR'], moves=0x")
    assert repr(counts).startswith("[0x")
    assert sys.get_int_max_str_digits() == cap


def test_refuses_an_answer_past_its_limit():
    with pytest.raises(InputError, match="limit of 4 GB"):
        garbling.solve(garbling.Problem(["R" * 299] * 299, 10**99_999), modulus=None)


def test_counts_act_as_a_list():
    calls = []
    counts = garbling.solve(garbling.Problem(["R"], 3), progress=lambda *call: calls.append(call))
    assert (counts, counts[-2], counts[2:], repr(counts)) == ([1, 0, 1, 1], 1, [1, 1], "[1, 0, 1, 1]")
    assert pickle.loads(pickle.dumps(counts)) == counts
    assert calls[-1][0] == calls[-1][1]


def test_numbers_that_are_never_written_do_not_count_against_the_limit(monkeypatch):
    monkeypatch.setattr("exactgrid.core.compute.counting.MAX_ANSWER_BYTES", 15_000)
    assert len(garbling.format_answer(garbling.solve(garbling.Problem(["N" * 100], 10**102), modulus=None))) < 15_000
    with pytest.raises(InputError, match="limit"):
        garbling.solve(garbling.Problem(["N" * 100] * 2, 10**102), modulus=None)


@settings(max_examples=150)
@given(st.integers(0, 10**6), st.sampled_from(["LRN", "R", "L", "RRRRL", "NNNL"]), st.integers(1, 5), st.booleans())
def test_the_counts_are_the_same_for_any_bands_and_threads(seed, letters, threads, is_thin):
    random = Random(seed)
    width = random.randint(1, 6)
    rows = ["".join(random.choices(letters, k=width)) for _ in range(random.randint(1, 14))]
    moves = random.randrange(random.choice([100, 10**12]))
    problem, counts = garbling.Problem(rows, moves), reference.counts_by_doubling(rows, moves)
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {"BAND_CELLS": 2, "BAND_ROWS": 1 if is_thin else 5, "THINNEST_BAND": 1}.items():
            patch.setattr(f"exactgrid.garbling.solver.method.{name}", value)
        assert garbling.solve(problem, None, threads=threads) == counts
        assert garbling.solve(problem, 97, threads=threads) == [count % 97 for count in counts]


@pytest.mark.parametrize("moves", [255, 256, 257, 1200, 1799, 2700, 7777])
def test_a_number_may_be_written_hundreds_of_times_in_the_unfinished_pass(monkeypatch, moves):
    monkeypatch.setattr("exactgrid.garbling.solver.method.BAND_CELLS", 2)
    monkeypatch.setattr("exactgrid.garbling.solver.method.THINNEST_BAND", 1)
    rows = ["R" * 600, "L" * 20 + "R" * 580, "R" * 600]
    counts = reference.counts(rows, moves)
    assert max(counts) >= 255
    assert garbling.solve(garbling.Problem(rows, moves), threads=3) == counts


@given(maps, st.sampled_from([10, 11, 18, 19, 40]), st.integers(-200, 200))
def test_true_counts_are_written_right_around_a_carry(rows, digits, offset):
    moves = len(rows) * len(rows[0]) * 12 * 10**digits + offset
    counts, expected = garbling.solve(garbling.Problem(rows, moves), None), reference.counts_by_doubling(rows, moves)
    assert garbling.format_answer(counts) == "".join(f"{count}\n" for count in expected)
    assert (counts[-1], counts[1::2], pickle.loads(pickle.dumps(counts))) == (expected[-1], expected[1::2], expected)


@compiled_only
@pytest.mark.parametrize("modulus", [100_000, None])
def test_one_thread_or_a_contest_size_starts_no_other_even_for_writing(monkeypatch, modulus):
    large = garbling.generate(seed=1, rows=800, columns=800, digits=20)
    shared = garbling.format_answer(garbling.solve(large, modulus, threads=3))
    monkeypatch.setattr("exactgrid.core.compute.threads.start_new_thread", None)
    is_same = garbling.format_answer(garbling.solve(large, modulus, threads=1)) == shared
    assert is_same
    garbling.format_answer(garbling.solve(garbling.generate("largest", seed=1), modulus, threads=8))
