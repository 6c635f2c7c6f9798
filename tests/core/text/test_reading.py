import importlib
import pickle

import pytest
import webencodings
from hypothesis import given, settings
from hypothesis import strategies as st

from exactgrid import InputError, airstrike, garbling, towers
from exactgrid.core.text.reading import Reader
from tests.support import PROBLEMS, sample

CLEAN = {"airstrike": "3 2 4\n1.\n*.\n..\n1\n12\n2\n", "towers": sample("towers"), "garbling": sample("garbling")}


def package(name):
    return importlib.import_module(f"exactgrid.{name}")


def spaced_rows(text, space):
    head, *lines = text.splitlines()
    return "\n".join([head, *(line if line.isdigit() else space.join(line) for line in lines)])


UNTIDY = {
    "windows": lambda text: text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "no final newline": str.rstrip,
    "empty lines": lambda text: "\n\n" + text.replace("\n", "\n \n"),
    "indented and trailing": lambda text: "  " + text.replace("\n", " \t\n    "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").replace("\n", "\u200b\u202f\n"),
    "ellipsis": lambda text: text.replace("...", "\u2026"),
    "commas": lambda text: text.replace(" ", ", "),
    "spaced cells": lambda text: spaced_rows(text, " "),
    "spreadsheet": lambda text: spaced_rows(text, ",").replace(" ", ",").replace("\n", ",,\r\n"),
    "lower case": str.lower,
    "titles": lambda text: "Sample Input 1\nCopy\n-----\n" + text,
    "numbered title": lambda text: "1. Input\n" + text,
    "foreign title": lambda text: "\u8f93\u5165 #1\n" + text,
    "code fence": lambda text: f"```text\n{text}```\n",
    "leads on one line": lambda text: text.replace("1\n12\n2", "1 12, 2"),
    "leading zeros": lambda text: "00" + text,
}


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize("habit", UNTIDY)
def test_an_untidy_input_reads_as_the_clean_one(name, habit):
    assert package(name).format_problem(package(name).parse(UNTIDY[habit](CLEAN[name]))) == CLEAN[name]


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("airstrike", "", 1, "empty"),
        ("airstrike", "2 2\n0.\n..\n", 1, "expected the 3 numbers 'N M T'"),
        ("airstrike", "2 2 1\n0.\n.\n", 3, "row 2 is too short"),
        ("airstrike", "2 2 1\n0..\n..\n", 2, "row 1 is too long"),
        ("airstrike", "3 2 2\n0.\n..\n5\n", 4, "row 3 of 3 is missing"),
        ("airstrike", "1 2 2\n0.\n..\n5\n", 3, "extra row"),
        ("airstrike", "1 2 3\n0.\n5\n", 3, "lead 2 is missing"),
        ("airstrike", "1 2 2\n0.\n5\n\n6\n", 5, "extra number '6'"),
        ("airstrike", "1 2 3\n0.\n5\n0\n", 4, "lead 2 is 0, but must be at least 1"),
        ("airstrike", "1 2 2\n0.\n1.5\n", 3, "lead 1 must be a whole number"),
        ("airstrike", "1 2 1\n..\n", 2, "no dog"),
        ("airstrike", "2 2 1\n0.\n\n.3\n", 4, "two dogs, at row 1, column 1 and at row 2, column 2"),
        ("airstrike", "1 2 1\n0#\n", 2, "column 2 holds '#'"),
        ("airstrike", "1 2 1\n0\x1b\n", 2, "holds '\\x1b'"),
        ("airstrike", "1 2 1\n0.\nOutput\n1 1\n", 3, "text after the end"),
        ("airstrike", "2001 2000 1\n", 1, "limit of 4,000,000"),
        ("airstrike", "1 1 100001\n", 1, "limit of 100,000"),
        ("airstrike", "-2 -2 1\n", 1, "N is -2"),
        ("airstrike", CLEAN["garbling"], 1, "looks like an input for garbling"),
        ("airstrike", CLEAN["towers"], 1, "looks like an input for towers"),
        ("garbling", "2 2 1e5\nR\n", 1, "plain digits, not '1e5'"),
        ("garbling", "2 2 10^100\nR\n", 1, "plain digits"),
        ("garbling", "2 2 10\u00b9\u2070\u2070\nR\n", 1, "plain digits"),
        ("garbling", "2 2 1_000\nR\n", 1, "plain digits"),
        ("garbling", "2 2 1,000\nR\n", 1, "expected the 3 numbers"),
        ("garbling", "1 2 1\n", 1, "r is 1"),
        ("garbling", "2 2 1\nR\nL\n", 3, "extra row"),
        ("garbling", "5001 5000 1\n", 1, "limit of 25,000,000"),
        pytest.param("garbling", f"2 2 {'1' * 100_001}\nR\n", 1, "limit of 100,000 digits", id="long n"),
        pytest.param("garbling", f"{'1' * 5000} 2 1\nR\n", 1, "limit of 25,000,000", id="long r"),
        ("garbling", CLEAN["airstrike"], 1, "looks like an input for airstrike"),
        ("towers", "1 2\n*.\n1\n", 2, "1 building"),
        ("towers", "1 2\n**\n", 2, "base cost a is missing"),
        ("towers", "1 2\n**\n1,000\n", 3, "extra number"),
        ("towers", "1 2\n**\n1000001\n", 3, "limit of 1,000,000"),
        ("towers", "Input 1 2\n**\n1\n", 1, "expected the 2 numbers"),
        ("towers", "\x001\x00 \x002\x00\n", 1, "NUL"),
        ("towers", "51 50\n", 1, "limit of 2,500"),
        ("towers", "1\0 \x002\0\n\0", 1, "NUL"),
    ],
)
def test_a_fault_is_named_with_its_line(name, text, line, cause):
    with pytest.raises(InputError) as caught:
        package(name).parse(text)
    assert caught.value.line == line
    assert cause in str(caught.value)


def test_lines_are_counted_past_rows_that_were_read_in_bulk():
    with pytest.raises(InputError, match="line 50003: row 50001, column 1 holds 'X'"):
        garbling.parse("50002 3 1\n" + "LR\n" * 50_000 + "\nXR\n")


@pytest.mark.parametrize(
    "make",
    [
        lambda: airstrike.Problem([], []),
        lambda: airstrike.Problem("0.", []),
        lambda: airstrike.Problem(["0.", "."], []),
        lambda: airstrike.Problem(["0"], [0]),
        lambda: airstrike.Problem(["0"], [1.0]),
        lambda: airstrike.Problem(["0"], None),
        lambda: garbling.Problem(["LX"], 1),
        lambda: garbling.Problem([[76]], 1),
        lambda: garbling.Problem(["L"], -1),
        lambda: garbling.Problem(["L"], 1e5),
        lambda: garbling.Problem(["L"], 10**100_000),
        lambda: towers.Problem(["*."], 1),
        lambda: towers.Problem(["**"], 0),
        lambda: towers.Problem(garbling.Problem(["LL"], 1).rows, 1),
        lambda: towers.parse(b"1 2\n**\n1\n"),
    ],
)
def test_constructors_check_as_the_reader_does(make):
    with pytest.raises(InputError):
        make()


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_problem_is_a_value(name):
    problem = package(name).parse(CLEAN[name])
    assert {problem, pickle.loads(pickle.dumps(problem)), eval(repr(problem), {"Problem": package(name).Problem})} == {
        problem
    }
    with pytest.raises(AttributeError):
        problem.rows = []


@settings(max_examples=1500)
@given(
    st.sampled_from(PROBLEMS),
    st.integers(0, 30),
    st.integers(0, 30),
    st.binary() | st.text("019 \n.*LR-{}").map(str.encode),
)
def test_any_bytes_give_a_problem_or_an_input_error(name, start, length, noise):
    clean = CLEAN[name].encode()
    text = webencodings.decode(clean[:start] + noise + clean[start + length :], "utf-8")[0]
    try:
        problem = package(name).parse(text)
    except InputError as error:
        assert error.line >= 1
        assert str(error).isprintable()
    else:
        assert package(name).parse(package(name).format_problem(problem)) == problem


@pytest.mark.parametrize("habit", UNTIDY)
def test_a_large_untidy_grid_is_not_read_row_by_row(monkeypatch, habit):
    text, lines = "30001 4 5\n" + "LRN\nNNL\n" * 15_000, []
    read_line = Reader._words
    monkeypatch.setattr(Reader, "_words", lambda reader: lines.append(1) or read_line(reader))
    is_same = garbling.format_problem(garbling.parse(UNTIDY[habit](text))) == text
    assert is_same
    assert len(lines) < 20


@settings(max_examples=400)
@given(
    st.lists(
        st.sampled_from(["..\n", "0.\n", "..", ".*", "0.", " . * ", "", ",", "\u2003*.", ".", "...", ".x", "1"]),
        max_size=12,
    ),
    st.integers(1, 8),
    st.sampled_from([1, 7, 1000]),
)
def test_bands_of_rows_read_as_single_rows_do(lines, height, band):
    def outcome():
        try:
            return airstrike.parse(f"{height} 2 1\n" + "\n".join(lines))
        except InputError as error:
            return str(error)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("exactgrid.core.text.reading.BAND", band)
        in_bands = outcome()
        patch.setattr(Reader, "_band", lambda *_: (b"", []))
        assert in_bands == outcome()
