import subprocess
import sys
from contextlib import nullcontext
from itertools import chain, count

import pytest

from exactgrid import InputError, towers
from exactgrid.towers.solver.search import state
from tests.core.compute.races import stop_in_one_of_two_workers
from tests.reference import towers as reference
from tests.support import (
    RULES,
    assert_refused,
    by_mode,
    compiled_only,
    exactgrid,
    fields,
    linux_only,
    sample,
)


def assert_valid(problem, layout, links):
    powers = list(chain.from_iterable(layout.powers))
    assert reference.is_valid(list(problem.rows), powers, links)
    assert reference.cost(powers, problem.base_cost) == layout.cost >= layout.lower_bound


@pytest.mark.parametrize("links", RULES)
def test_samples(links):
    assert [towers.solve(towers.parse(sample("towers", n)), links).cost for n in (1, 2, 3)] == [24, 85, 298]


def test_contest_fields_get_their_optimum_and_suit_both_rules_where_they_can():
    for field in fields("contest")[:: by_mode(1, 4)]:
        problem = towers.parse(field["input"])
        for links in RULES:
            layout = towers.solve(problem, links)
            assert (layout.cost, layout.proven) == (field[links], True)
            assert_valid(problem, layout, "two-way" if field[links] == field["two-way"] else links)


@compiled_only
@pytest.mark.parametrize("field", fields("ladder-12"), ids=lambda field: f"{field['name']}-{field['links']}")
def test_ladder(field):
    problem = towers.parse(field["input"])
    layout = towers.solve(problem, field["links"])
    assert (layout.cost, layout.proven) == (field["cost"], True)
    assert_valid(problem, layout, field["links"])


@compiled_only
@pytest.mark.parametrize(
    ("name", "links"),
    [
        ("30x30-b10-a4", "two-way"),
        ("30x30-b10-a30", "one-way"),
        ("30x30-b40-a30", "two-way"),
        ("30x30-b150-a1", "one-way"),
        ("30x30-b150-a30", "two-way"),
        ("50x50-b6-a4", "one-way"),
        ("50x50-b60-a1", "two-way"),
        ("50x50-b300-a30", "one-way"),
        ("50x50-corners-a1000000", "two-way"),
        ("3x800-b5-a4", "two-way"),
        ("1x2500-b2-a30", "two-way"),
    ],
)
def test_large_fields_get_their_known_optimum_and_no_bound_passes_it(name, links):
    (problem, optimum), reports = ladder_field("ladder-wide", name, links), []
    layout = towers.solve(problem, links, progress=reports.append)
    assert (layout.cost, layout.proven) == (optimum, True)
    assert all(report.lower_bound <= optimum <= report.cost for report in reports)
    assert_valid(problem, layout, links)


@compiled_only
@pytest.mark.parametrize("links", RULES)
@pytest.mark.parametrize(("side", "step", "base_cost"), [(21, 1, 7), (23, 2, 30), (25, 3, 100)])
def test_a_large_lattice_costs_what_it_must(side, step, base_cost, links):
    """Each tower must reach the next building, or else a relay, which costs more than the four around it could save."""
    rows = ["".join("*" if row % step == column % step == 0 else "." for column in range(side)) for row in range(side)]
    problem = towers.Problem(rows, base_cost)
    layout = towers.solve(problem, links)
    assert (layout.cost, layout.proven) == (len(problem.buildings) * (base_cost + step**2), True)


@pytest.mark.parametrize("links", RULES)
@pytest.mark.parametrize("time_limit", [0, 1])
@pytest.mark.parametrize("name", ["50x50-b6-a4", "1x2500-b2-a30"])
def test_a_stopped_search_gives_a_valid_layout_and_a_true_bound(links, time_limit, name):
    problem, best_known = ladder_field("ladder-wide", name, links)
    layout = towers.solve(problem, links, time_limit)
    assert layout.lower_bound <= best_known
    powers = list(chain.from_iterable(layout.powers))
    if 0 in powers:  # a tower on every cell is valid, and the literal rules would take long to say so
        assert_valid(problem, layout, links)
    else:
        assert layout.cost == reference.cost(powers, problem.base_cost)


def ladder_field(ladder, name, links):
    [field] = [field for field in fields(ladder) if (field["name"], field["links"]) == (name, links)]
    return towers.parse(field["input"]), field["cost"]


@pytest.mark.parametrize("ticks", by_mode([1, 10, 20, 30, 45, 60], [1, 10, 40]))
@pytest.mark.parametrize(("name", "links"), [("b32-a4", "two-way"), ("b8-a4", "one-way")])
def test_a_time_limit_is_kept_and_the_bound_so_far_is_true(name, links, ticks, monkeypatch):
    problem, optimum = ladder_field("ladder-20", name, links)
    clock = count()
    monkeypatch.setattr(state, "monotonic", lambda: next(clock))
    layout = towers.solve(problem, links, ticks, threads=1)
    assert next(clock) == ticks + 1 or layout.proven
    assert layout.lower_bound <= optimum <= layout.cost
    assert_valid(problem, layout, links)


def test_an_error_in_progress_passes_straight_out():
    with pytest.raises(ZeroDivisionError):
        towers.solve(ladder_field("ladder-12", "b32-a4", "one-way")[0], progress=lambda layout: 1 / 0)


@linux_only
@compiled_only
@pytest.mark.parametrize("megabytes", [60, 120])
def test_running_out_of_memory_carries_the_best_so_far(megabytes):
    script = (
        "import resource; from exactgrid import towers\n"
        "problem = towers.generate(seed=1, rows=50, columns=50, buildings=60, base_cost=4)\n"
        f"resource.setrlimit(resource.RLIMIT_AS, ({megabytes} << 20,) * 2)\n"
        "try: towers.solve(problem)\n"
        "except towers.OutOfMemory as stop: print(stop.layout.cost)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=100)
    assert (result.returncode, result.stderr) == (0, "")
    assert int(result.stdout) < 1500


def test_ctrl_c_carries_the_best_so_far():
    def interrupt(layout):
        raise KeyboardInterrupt

    problem = towers.generate(seed=1, rows=12, columns=12, buildings=20, base_cost=4)
    with pytest.raises(KeyboardInterrupt) as stop:
        towers.solve(problem, progress=interrupt)
    layout = stop.value.layout
    assert not layout.proven
    assert_valid(problem, layout, "one-way")


@pytest.mark.parametrize(
    ("stop", "raised"),
    [(state.TimeIsUp, None), (MemoryError, towers.OutOfMemory), (KeyboardInterrupt, towers.Interrupted)],
)
def test_a_stop_in_another_thread_gives_the_layout_to_a_caller_that_waits(stop, raised, monkeypatch):
    def epoch(search, _):
        stop_in_one_of_two_workers(search.pool, stop)

    monkeypatch.setattr(state.Search, "run_epoch", epoch)
    problem = towers.parse(sample("towers", 2))
    with pytest.raises(raised) if raised else nullcontext() as caught:
        layout = towers.solve(problem, threads=3)
    assert_valid(problem, caught.value.layout if raised else layout, "one-way")


def test_ctrl_c_just_after_the_time_limit_carries_the_best_so_far(monkeypatch):
    def interrupted_once(self):
        monkeypatch.undo()
        raise KeyboardInterrupt

    monkeypatch.setattr(state.SolverState, "layout", interrupted_once)
    problem = towers.parse(sample("towers", 2))
    with pytest.raises(KeyboardInterrupt) as stop:
        towers.solve(problem, time_limit=0)
    assert_valid(problem, stop.value.layout, "one-way")


@compiled_only
def test_progress_only_improves_and_does_not_change_the_layout():
    problem = towers.generate(seed=3, rows=12, columns=12, buildings=16, base_cost=4)
    reports = []
    layout = towers.solve(problem, progress=reports.append)
    costs, bounds = zip(*((report.cost, report.lower_bound) for report in [*reports, layout]))
    assert list(costs) == sorted(costs, reverse=True)
    assert list(bounds) == sorted(bounds)
    assert towers.solve(problem) == layout


@compiled_only
@pytest.mark.parametrize(("ladder", "name", "links"), [(12, "b16-a4", "one-way"), (20, "b100-a4", "two-way")])
def test_the_layout_is_the_same_for_any_number_of_threads(ladder, name, links):
    problem = ladder_field(f"ladder-{ladder}", name, links)[0]
    assert len({towers.solve(problem, links, threads=threads) for threads in (1, 2, 5)}) == 1


@compiled_only
def test_a_gap_stops_the_search_at_the_same_point_for_any_number_of_threads():
    problem, _ = ladder_field("ladder-20", "b100-a4", "one-way")
    [layout] = {towers.solve(problem, gap=2, threads=threads) for threads in (1, 3)}
    assert 0 < layout.gap <= 0.02


@pytest.mark.parametrize("links", RULES)
def test_a_start_is_never_made_dearer(links, monkeypatch):
    problem = towers.Problem(["." * 9, ".*.....*.", "." * 9, ".*.....*."], 30)
    monkeypatch.setattr(state.Search, "guess", lambda self: None)
    outside_the_box = "....4....\n.4.....4.\n.........\n.2.....2.\n"
    layout = towers.solve(problem, links, gap=1000, start=outside_the_box)
    assert layout.cost <= problem.cost([4, 4, 4, 2, 2])
    assert_valid(problem, layout, links)
    assert towers.solve(problem, links, gap=1000, start=layout).cost <= layout.cost


def test_a_start_that_is_only_valid_one_way_outlasts_a_stop(monkeypatch):
    problem = towers.Problem(["..**.", "*...*"], 100)
    best = towers.solve(problem)
    monkeypatch.setattr(state, "monotonic", count().__next__)
    assert towers.solve(problem, time_limit=0, start=best).cost == best.cost == 423
    with pytest.raises(InputError, match="the start is no valid layout: no two-way signal"):
        towers.solve(problem, "two-way", start=best)


@pytest.mark.parametrize(
    "options",
    [
        {"links": "both"},
        {"time_limit": -1},
        {"time_limit": float("nan")},
        {"threads": 0},
        {"gap": -1},
        {"gap": "1"},
        {"start": "1."},
        {"start": "111"},
        {"start": [[1, 10]]},
        {"start": [[1, 1.5]]},
        {"start": 11},
        {"start": '{"cost": 4}'},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        towers.solve(towers.Problem(["**"], 1), **options)


def test_contest_size_starts_no_thread_and_loads_no_large_method():
    script = (
        "import sys; from exactgrid import towers\n"
        "problem = towers.generate('largest', 1)\n"
        "import exactgrid.core.compute.threads as threads; threads.start_new_thread = None\n"
        "towers.solve(problem); print(*sys.modules)"
    )
    words = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "exactgrid.towers.solver.method" in words
    assert not [word for word in words if word.startswith("numpy") or word.endswith((".lp", ".one_way", ".crossing"))]


def test_the_command_takes_a_gap_and_a_start(tmp_path):
    problem = towers.generate(seed=1, rows=9, columns=9, buildings=20, base_cost=4)
    text, start = towers.format_problem(problem), tmp_path / "start.txt"
    rough = exactgrid("solve", "towers", "--gap", 1000, "--threads", 2, stdin=text)
    assert (rough.returncode, "not proven cheapest" in rough.err) == (3, True)
    best = towers.solve(problem, "two-way")
    start.write_text(towers.format_answer(best))
    again = exactgrid("solve", "towers", "--links", "two-way", "--gap", 1000, "--start", start, stdin=text)
    assert again.out == start.read_text()
    start.write_text("." * 9)
    assert_refused(exactgrid("solve", "towers", "--start", start, stdin=text), "the start is no valid layout")
    assert_refused(exactgrid("solve", "towers", "--gap", "nan", stdin=text), "the gap must be a percentage")
