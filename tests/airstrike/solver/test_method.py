import subprocess
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exactgrid import InputError, airstrike
from exactgrid.airstrike.solver import method as solver
from tests.reference import airstrike as reference
from tests.support import CASES, by_mode, compiled_only


@st.composite
def problems(draw):
    height, width, most_leads = draw(st.sampled_from([(1, 7, 10), (7, 1, 10), (2, 5, 7), (4, 4, 6)]))
    height, width = draw(st.integers(1, height)), draw(st.integers(1, width))
    cells = draw(st.lists(st.sampled_from(".....*"), min_size=height * width, max_size=height * width))
    cells[draw(st.integers(0, len(cells) - 1))] = draw(st.sampled_from("0123"))
    rows = ["".join(cells[row * width : (row + 1) * width]) for row in range(height)]
    leads = st.lists(st.sampled_from([1, 1, 2, 2, 3, 3, 4, 5, 10**30]), max_size=most_leads)
    return airstrike.Problem(rows, draw(leads))


@pytest.mark.parametrize("path", sorted(CASES.glob("airstrike/*.in")), ids=lambda path: path.stem)
def test_stored_case(path):
    counts = airstrike.solve(airstrike.parse(path.read_text()))
    assert airstrike.format_answer(counts) == path.with_suffix(".ans").read_text()


@settings(max_examples=300)
@given(problems(), st.sampled_from([1, 2, 7, 1000, 2**31 - 1, 2**31]))
def test_agrees_with_the_rules(problem, modulus):
    counts = reference.counts(list(problem.rows), problem.leads)
    assert airstrike.solve(problem, modulus=None) == counts
    assert airstrike.solve(problem, modulus=modulus) == [[count % modulus for count in row] for row in counts]


@pytest.mark.parametrize("few_moduli", [2, 64])
def test_true_counts_past_many_moduli(monkeypatch, few_moduli):
    monkeypatch.setattr("exactgrid.airstrike.solver.remainders.FEW_MODULI", few_moduli)
    rows, leads = ["1..", ".*.", "..."], [1, 2, 2, 1] * 30
    counts = reference.counts(rows, leads)
    assert counts[0][0] > 2**124
    assert airstrike.solve(airstrike.Problem(rows, leads), modulus=None) == counts


def test_history_gives_the_answer_of_each_shorter_game():
    rows, leads = ["..0.", "*...", "...."], [2, 1, 3, 1, 2, 2] * 3
    problem, expected = airstrike.Problem(rows, leads), [reference.counts(rows, leads[: t - 1]) for t in (1, 4, 17)]
    history = solver.History(problem, [1, 4, 17], None)
    assert [history.terrain.on_grid(counts, 3, 4) for counts in history] == expected
    assert list(solver.History(problem, [1, 4, 17], None, is_summed=True)) == [[sum(map(sum, e))] for e in expected]


@compiled_only
@pytest.mark.parametrize(
    ("rows", "columns", "turns", "min_lead", "max_lead", "obstacles"),
    [
        (170, 200, 170, 1, 3, 10),
        (150, 130, 130, 3, 4, 0),
        (1, 60, 200, 1, 70, 0),
        (300, 2, 150, 20, 25, 2),
        (9, 9, 900, 1, 12, 5),
    ],
)
def test_agrees_with_the_baseline_past_contest_size(baseline, rows, columns, turns, min_lead, max_lead, obstacles):
    sizes = {"rows": rows, "columns": columns, "turns": turns, "min_lead": min_lead, "max_lead": max_lead}
    problem = airstrike.generate(seed=1, obstacles=obstacles, **sizes)
    text = airstrike.format_problem(problem)
    expected = subprocess.check_output([baseline("airstrike")], input=text, text=True)
    assert airstrike.format_answer(airstrike.solve(problem)) == expected


@compiled_only
def test_cost_follows_the_reachable_cells_and_the_missiles_that_can_hit():
    rows = ["0.*" + "." * 1997, "**" + "." * 1998] + ["." * 2000] * 1998
    counts = airstrike.solve(airstrike.Problem(rows, [1500] * 99_999))
    assert counts[0][:3] == [pow(2, 99_999, 10**9 + 7)] * 2 + [0]


@compiled_only
def test_refuses_tables_and_answers_past_their_limits():
    rows = ["0" + "." * 599] + ["." * 600] * 599
    with pytest.raises(InputError, match=r"tables .* limit of 4 GB"):
        airstrike.solve(airstrike.Problem(rows, [300] * 2000))
    with pytest.raises(InputError, match=r"true counts .* limit of 4 GB"):
        solver.History(airstrike.Problem(rows, [1] * 1499), range(1400, 1501), None)


@pytest.mark.parametrize("modulus", [0, -1, 2**31 + 1, 1.5, "7", True])
def test_refuses_a_bad_modulus(modulus):
    with pytest.raises(InputError, match="modulus"):
        airstrike.solve(airstrike.Problem(["0"], []), modulus=modulus)


def test_reports_progress_to_the_end_and_prints_nothing(capsys):
    calls = []
    airstrike.solve(airstrike.generate("largest", seed=1), progress=lambda *call: calls.append(call))
    assert calls == sorted(calls)
    assert calls[-1][0] == calls[-1][1]
    assert capsys.readouterr() == ("", "")


def share_all_work(patch, block):
    for name, value in {"method.WORK_FOR_A_THREAD": 1, "sweeps.STAGE_WORK": 1, "workload.BLOCK": block}.items():
        patch.setattr(f"exactgrid.airstrike.solver.{name}", value)


@settings(max_examples=by_mode(60, 6))
@given(
    st.integers(0, 10**6),
    st.sampled_from([(60, 3), (1, 90), (2, 70), (9, 9)]),
    st.integers(1, 4),
    st.sampled_from([(1, 1), (1, 8), (5, 1), (5, 8)]),
    st.integers(1, 4),
)
def test_the_counts_are_the_same_for_any_blocks_and_threads(seed, shape, max_lead, tuning, threads):
    sizes = {"rows": shape[0], "columns": shape[1], "turns": by_mode(90, 40), "max_lead": max_lead, "obstacles": 2}
    problem = airstrike.generate(seed=seed, **sizes)
    in_one_block = airstrike.solve(problem, None, threads=1)
    with pytest.MonkeyPatch.context() as patch:
        share_all_work(patch, tuning[0])
        patch.setattr("exactgrid.airstrike.solver.sweeps.LAGS_FOR_A_TURN", tuning[1])
        assert airstrike.solve(problem, 97, threads=threads) == [[count % 97 for count in row] for row in in_one_block]
        assert airstrike.solve(problem, None, threads=threads) == in_one_block


@pytest.fixture
def started(monkeypatch):
    """Lists the threads that are asked for, and starts none."""
    requests = []
    monkeypatch.setattr("exactgrid.core.compute.threads.start_new_thread", lambda *request: requests.append(request))
    return requests


def test_contest_size_starts_no_thread(started):
    airstrike.solve(airstrike.generate("largest", seed=1, min_lead=12, obstacles=0), threads=8)
    assert not started


@pytest.mark.parametrize("modulus", [97, None])
def test_the_caller_finishes_the_work_of_threads_that_never_start(monkeypatch, started, modulus):
    share_all_work(monkeypatch, 1)
    rows, leads = ["0" + "." * 29], [1, 2] * 14
    expected = [[count % (modulus or 2**99) for count in reference.counts(rows, leads)[0]]]
    assert airstrike.solve(airstrike.Problem(rows, leads), modulus, threads=1) == expected
    assert not started
    assert airstrike.solve(airstrike.Problem(rows, leads), modulus, threads=2) == expected
    assert started


def test_moduli_run_side_by_side_only_while_their_tables_fit_the_limit(monkeypatch, started):
    share_all_work(monkeypatch, 100)
    problem = airstrike.Problem(["0..", "..."], [1, 2] * 50)
    one_copy = 16 * 6 * solver.History(problem, [problem.turns], None).workload.tables
    for copies in 1, 3:
        monkeypatch.setattr("exactgrid.airstrike.solver.workload.MAX_TABLE_BYTES", copies * one_copy + one_copy // 2)
        airstrike.solve(problem, None, threads=5)
        assert len(started) == copies - 1


@compiled_only
def test_refuses_days_of_work_and_names_the_way_out():
    problem = airstrike.generate(seed=1, rows=200, columns=200, turns=100_000, obstacles=0)
    with pytest.raises(InputError, match=r"limit of 15 trillion .* residues instead of true counts"):
        airstrike.solve(problem, modulus=None)
    with pytest.raises(InputError, match=r"limit of 15 trillion [^:]*: take fewer turns"):
        airstrike.solve(airstrike.Problem(["0" + "." * 1999] + ["." * 2000] * 1999, [8] * 99_999))


@pytest.mark.parametrize("modulus", [97, None])
def test_progress_comes_in_the_calling_thread_and_can_stop_the_others(monkeypatch, modulus):
    share_all_work(monkeypatch, 2)
    monkeypatch.setattr("exactgrid.core.compute.counting.REPORT_SECONDS", 0)
    problem, calls = airstrike.Problem(["0" + "." * 39], [1] * 59), []
    airstrike.solve(problem, modulus, lambda *call: calls.append((*call, threading.get_ident())), threads=2)
    assert {call[2] for call in calls} == {threading.get_ident()}
    assert calls == sorted(calls)
    assert calls[-1][0] == calls[-1][1]
    with pytest.raises(ZeroDivisionError):
        airstrike.solve(problem, modulus, lambda done, total: 1 / (done == 0), threads=2)
