"""What users of NumPy, JSON and notebooks expect."""

import io
import json
import pickle

import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image

from exactgrid import InputError, airstrike, garbling, judging, towers
from exactgrid.core.text.writing import joined_lines
from tests.reference import airstrike as airstrike_rules
from tests.reference import garbling as garbling_rules
from tests.support import exactgrid, sample

PACKAGES = {"airstrike": airstrike, "garbling": garbling, "towers": towers}
each_problem = pytest.mark.parametrize(("name", "package"), PACKAGES.items(), ids=list(PACKAGES))
MAP = ["LRLR", "NLLR", "LNNL"]


@pytest.mark.parametrize("moves", [6, 10**12, 2 * 10**20, 10**40])
def test_true_garbling_counts_stay_exact_in_an_array(moves):
    counts, expected = garbling.solve(garbling.Problem(MAP, moves), None), garbling_rules.counts_by_doubling(MAP, moves)
    for found in counts, counts[:], pickle.loads(pickle.dumps(counts)):
        array = np.asarray(found)
        assert (array.tolist(), array.dtype.kind) == (expected, "i" if max(expected) < 2**63 else "O")


def test_true_airstrike_counts_stay_exact_in_an_array():
    rows, leads = ["0.*"], [9] * 63
    counts = airstrike.solve(airstrike.Problem(rows, leads), None)
    assert counts == airstrike_rules.counts(rows, leads) == [[2**63, 2**63, 0]]
    assert np.asarray(counts).dtype == np.asarray(counts[0]).dtype == object
    assert np.asarray(counts).shape == (1, 3)
    assert np.asarray(airstrike.solve(airstrike.Problem(rows, []), None)).dtype == np.int64


def test_residues_become_an_array_without_a_copy():
    counts = garbling.solve(garbling.Problem(MAP, 6))
    array = np.asarray(counts)
    assert array.tolist() == garbling_rules.counts(MAP, 6)
    assert np.shares_memory(array, np.asarray(counts))
    assert not array.flags.writeable
    assert not np.shares_memory(array, np.array(counts))


@pytest.mark.parametrize(
    "form",
    [
        lambda rows: [list(row) for row in rows],
        lambda rows: (tuple(row) for row in rows),
        np.array,
        lambda rows: np.array([list(row) for row in rows]),
        lambda rows: np.array([list(row) for row in rows], "S1"),
        lambda rows: np.array([list(row) for row in rows], object),
    ],
)
def test_rows_may_be_lists_or_arrays(form):
    assert garbling.Problem(form(MAP), np.int64(6)) == garbling.Problem(MAP, 6)
    assert airstrike.Problem(form(["1.", "*."]), np.array([1])) == airstrike.Problem(["1.", "*."], [1])
    assert towers.Problem(form(["*.", ".*"]), 1) == towers.Problem(["*.", ".*"], 1)


@pytest.mark.parametrize(
    "form", [list, np.array, lambda mask: np.array(mask, int), lambda mask: list(map(list, np.array(mask)))]
)
def test_a_field_may_be_a_mask(form):
    assert towers.Problem(form([[True, False, False], [False, True, False]]), 4).rows == ["*..", ".*."]


@pytest.mark.parametrize(
    "rows", [[["*", "**"]], [[1, 2]], [[["*"], ["*"]]], [1, 1], np.ones(3, bool), "**", [[], []], 5]
)
def test_refuses_rows_that_are_no_table_of_cells(rows):
    with pytest.raises(InputError, match="row"):
        towers.Problem(rows, 1)
    with pytest.raises(InputError, match="row"):
        garbling.Problem([[True]], 1)


CORNERS = towers.Problem(["..*", "...", "*.."], 4)
TAKING_A_WHOLE_NUMBER = {
    "base cost": lambda four: towers.Problem(["**"], four),
    "lead": lambda four: airstrike.Problem(["0."], [four]),
    "moves": lambda four: garbling.Problem(MAP, four),
    "modulus": lambda four: garbling.solve(garbling.Problem(MAP, 10**9), four),
    "threads": lambda four: airstrike.solve(airstrike.Problem(["0."], [1]), four, threads=four),
    "seed and size": lambda four: towers.generate(seed=four, rows=four, buildings=four),
    "place": lambda four: garbling.explain(garbling.Problem(MAP, 6), at=four),
    "row": lambda four: airstrike.explain(airstrike.Problem(["0"] + ["."] * 4, [1]), at=(four, 1)),
    "width": lambda four: towers.draw_text(CORNERS, width=four),
    "limit": lambda four: judging.validate("towers", "1 2\n**\n5\n", max_base_cost=four),
}
TAKING_ANY_NUMBER = {
    "time limit": lambda four: towers.solve(CORNERS, time_limit=four),
    "gap": lambda four: towers.solve(CORNERS, gap=four),
    "check": lambda four: judging.check("towers", "1 2\n**\n5\n", "11", time_limit=four),
}


@pytest.mark.parametrize("use", [*TAKING_A_WHOLE_NUMBER, *TAKING_ANY_NUMBER])
def test_a_numpy_number_is_a_number(use):
    call = {**TAKING_A_WHOLE_NUMBER, **TAKING_ANY_NUMBER}[use]
    for kind in [np.int64, np.uint8, np.array] + [np.float16, np.float32, np.longdouble] * (use in TAKING_ANY_NUMBER):
        assert repr(call(kind(4))) == repr(call(4))
    for no_number in np.ones((1, 3), int), np.True_, np.float32("nan"), np.complex64(4), np.int8(-4):
        with pytest.raises(InputError):
            call(no_number)


def test_a_single_number_is_no_list_or_table():
    for make in lambda: airstrike.Problem(["0."], np.array(1)), lambda: towers.Problem(np.array(1), 1):
        with pytest.raises(InputError):
            make()


@pytest.mark.parametrize(
    "form", [tuple, np.array, lambda rows: np.array(rows, np.uint8), lambda rows: np.array(rows, float)]
)
def test_a_layout_may_be_a_table_of_powers(form):
    text, powers = "..3\n...\n3..\n", form([[0, 0, 3], [0, 0, 0], [3, 0, 0]])
    assert (towers.format_answer(powers), b"".join(towers.answer_chunks(powers))) == (text, text.encode())
    assert towers.solve(CORNERS, start=powers).cost == 24
    assert towers.draw_text(CORNERS, powers) == towers.draw_text(CORNERS, text)
    assert "cost 26" in towers.draw(CORNERS, powers).get_suptitle()
    assert towers.explain(CORNERS, powers) == towers.explain(CORNERS, text)
    with pytest.raises(InputError, match="no valid layout: no one-way signal"):
        towers.solve(CORNERS, start=form([[0, 0, 3], [0, 0, 0], [2, 0, 0]]))


def test_a_layout_may_be_our_own_json(tmp_path):
    (tmp_path / "best.json").write_text(exactgrid("solve", "towers", "--json", stdin=sample("towers", 2)).out)
    again = exactgrid("solve", "towers", "--json", "--start", tmp_path / "best.json", stdin=sample("towers", 2))
    assert json.loads(again.out)["cost"] == 85
    assert "cost 85" in exactgrid("draw", "towers", "--layout", tmp_path / "best.json", stdin=sample("towers", 2)).out


@pytest.mark.parametrize("kind", [np.uint8, np.int32, np.int64, np.uint64, object])
def test_counts_may_be_an_array(kind):
    most = 10**30 if kind is object else int(np.iinfo(kind).max)
    assert garbling.format_answer(np.array([most, 0], kind)) == f"{most}\n0\n"
    assert airstrike.format_answer(np.array([[most, 0], [1, 2]], kind)) == f"{most} 0\n1 2\n"


@each_problem
def test_text_in_place_of_a_problem_points_to_parse(name, package):
    for function in [package.explain, package.draw, package.solve]:
        with pytest.raises(InputError, match=rf"{name}\.parse\(text\)"):
            function(sample(name))


def test_json_answers():
    def answer(name, text, *flags):
        return json.loads(exactgrid("solve", name, "--json", *flags, stdin=text).out)

    assert answer("airstrike", sample("airstrike")) == {"counts": [[2, 0], [0, 1], [0, 0]]}
    assert answer("garbling", f"2 2 {4 * 10**30}\nR\n", "--exact") == {"counts": [10**30] * 4}
    expected = {"cost": 6, "lower_bound": 6, "proven": True, "links": "two-way", "powers": [[1, 1, 1]]}
    assert answer("towers", "1 3\n*.*\n1\n", "--links", "two-way") == expected


def test_lines_are_joined_wherever_the_chunks_end():
    assert b"".join(joined_lines(b"[", [b"1\n2 ", b"3\n", b"\n", b"4\n"], b";", b"]")) == b"[1;2 3;;4]"


@each_problem
def test_draws_on_the_callers_axes_and_leaves_the_rest_alone(name, package):
    figure = Figure()
    left, right = figure.subplots(1, 2)
    assert package.draw(package.parse(sample(name)), ax=right) is figure
    assert right.has_data() and right.get_title() and right.texts
    assert not (left.has_data() or figure.get_suptitle() or figure.legends)


@each_problem
def test_gives_the_pictures_of_the_command(name, package):
    problem = package.parse(sample(name))
    assert Image.open(io.BytesIO(package.draw_gif(problem))).n_frames > 1
    assert package.draw_text(problem) == exactgrid("draw", name, stdin=sample(name)).out


@pytest.mark.parametrize("side", [30, 50])
def test_a_large_field_shows_its_powers(side):
    problem = towers.Problem(["*" + "." * (side - 1)] * side, 1)
    layout = "".join(f"{row % 9 + 1}{'.' * (side - 1)}\n" for row in range(side))
    panel = towers.draw(problem, layout, time_limit=0).axes[0]
    assert [text.get_text() for text in panel.texts] == [row[0] for row in layout.split()]
    assert (
        len({tuple(colour) for marks in panel.collections if marks.zorder == 3 for colour in marks.get_facecolor()})
        == 9
    )
    assert layout in towers.draw_text(problem, layout, time_limit=0)
