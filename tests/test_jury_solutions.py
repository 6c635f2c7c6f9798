"""The six jury solutions, run as a judge runs them, against the literal references and the stored cases."""

import random
import re
import subprocess
import sys
from functools import cache

import pytest

from tests.reference import airstrike, garbling, towers
from tests.support import CASES, PROBLEMS, RULES, compile_cpp, compiled_only, fields, jury_source, posix_only, tool

pytestmark = compiled_only  # they use nothing of the library, so one mode is enough

FLAGS = ["-Wall", "-Wextra", "-pedantic", "-Werror"]


@pytest.fixture(scope="module", params=["cpython", "pypy3", "c++"])
def solve(request, tmp_path_factory):
    """Gives a solution's output. The Python ones have nothing but the standard library in sight."""
    folder = tmp_path_factory.mktemp("jury")

    @cache
    def command(name, links):
        if request.param == "c++":
            return [compile_cpp(jury_source(name, "cpp", links), folder / f"{name}-{links}")]
        path = folder / f"{name}-{links}.py"
        path.write_text(jury_source(name, "py", links), "ascii")
        return [sys.executable if request.param == "cpython" else tool("pypy3"), "-I", "-S", path]

    return lambda name, text, links="one-way": output_of(command(name, links), text)


def output_of(command, text):
    return subprocess.check_output(command, input=text.encode(), timeout=120).decode().replace("\r\n", "\n")


def lines(*parts):
    return "".join(f"{part}\n" for part in parts)


def random_rows(rng, height, width, symbols):
    return ["".join(rng.choices(symbols, k=width)) for _ in range(height)]


def check_airstrike(solve, rows, leads):
    text = lines(f"{len(rows)} {len(rows[0])} {len(leads) + 1}", *rows, *leads)
    expected = (" ".join(str(count % 1_000_000_007) for count in row) for row in airstrike.counts(rows, leads))
    assert solve("airstrike", text) == lines(*expected), text


def check_garbling(solve, rows, moves, numeral=None):
    text = lines(f"{len(rows) + 1} {len(rows[0]) + 1} {numeral or moves}", *rows)
    expected = [count % 100_000 for count in garbling.counts_by_doubling(rows, moves)]
    assert solve("garbling", text).split("\n") == [*map(str, expected), ""]


def check_towers(solve, text, links, optimum, valid_under=None):
    _, _, *rows, base_cost = text.split()
    layout = solve("towers", text, links).splitlines()
    assert [len(line) for line in layout] == [len(row) for row in rows]
    powers = [".123456789".index(mark) for mark in "".join(layout)]
    assert towers.is_valid(rows, powers, valid_under or links), text
    assert towers.cost(powers, int(base_cost)) == optimum, text


def field_text(rows, base_cost):
    return lines(f"{len(rows)} {len(rows[0])}", *rows, base_cost)


@pytest.mark.parametrize("name", ["airstrike", "garbling"])
def test_the_stored_cases(name, solve):
    paths = sorted(CASES.glob(f"{name}/*.in"))
    assert paths
    for path in paths:
        assert solve(name, path.read_text()) == path.with_suffix(".ans").read_text(), path.name


@pytest.mark.parametrize("name", PROBLEMS)
def test_line_ends_do_not_matter(name, solve):
    text = (CASES / name / "sample-1.in").read_text()
    assert solve(name, text.rstrip().replace("\n", "\r\n")) == solve(name, text) != ""


def test_airstrike_follows_the_rules(solve):
    rng = random.Random(1)
    for _ in range(20):
        rows = random_rows(rng, rng.randint(1, 5), rng.randint(1, 5), "......*")
        row, column = rng.randrange(len(rows)), rng.randrange(len(rows[0]))
        rows[row] = rows[row][:column] + rng.choice("0123") + rows[row][column + 1 :]
        check_airstrike(solve, rows, [rng.randint(1, 4) for _ in range(rng.randrange(12))])


def test_garbling_follows_the_rules(solve):
    rng = random.Random(2)
    for _ in range(20):
        rows = random_rows(rng, rng.randint(1, 7), rng.randint(1, 7), rng.choice(["LRN", "LR", "LRNNNN"]))
        check_garbling(solve, rows, rng.randrange(10 ** rng.choice([1, 2, 3, 20, 100])))


@pytest.mark.parametrize("links", RULES)
def test_towers_follows_the_rules(links, solve):
    rng = random.Random(3)
    for height, width in [(1, 7), (2, 3), (2, 4), (3, 2), (6, 1)] * 2:
        cells = "".join(rng.sample(["*", "*", *rng.choices("...*", k=height * width - 2)], height * width))
        rows, base_cost = re.findall("." * width, cells), rng.choice([1, 2, 4, 10, 100])
        check_towers(solve, field_text(rows, base_cost), links, towers.cheapest_layouts(rows, base_cost, links)[0])


@pytest.mark.parametrize("links", RULES)
def test_towers_at_contest_size(links, solve):
    contest = fields("contest")
    for field in contest[::25] + [field for field in contest if field["one-way"] != field["two-way"]][:6]:
        strictest = "two-way" if field[links] == field["two-way"] else links
        check_towers(solve, field["input"], links, field[links], valid_under=strictest)


@pytest.mark.parametrize("rows", [[".**", "*..", "*.*"], ["*..*", "*..*"]], ids="-".join)
def test_a_tie_goes_to_a_layout_that_is_valid_under_both_rules(rows, solve):
    optimum, layouts = towers.cheapest_layouts(rows, 100, "one-way")
    assert {towers.is_valid(rows, layout, "two-way") for layout in layouts} == {False, True}
    check_towers(solve, field_text(rows, 100), "one-way", optimum, valid_under="two-way")


@pytest.mark.parametrize(
    ("rows", "leads"),
    [
        (["1" + "." * 69], [66] + [10**9] * 68),  # past a 64-bit mask
        (["1..", "...", ".*."], [1, 2, 2] * 100),
        (["." * 30] * 24 + ["." * 29 + "3"], [1, 2, 1] * 4),
    ],
    ids=["leads", "turns", "cells"],
)
def test_airstrike_past_contest_size(rows, leads, solve):
    check_airstrike(solve, rows, leads)


def test_garbling_past_contest_size(solve):
    rng = random.Random(4)
    check_garbling(solve, random_rows(rng, 2, 3, "LRN"), 10**4400 + 7, numeral="1" + "7".zfill(4400))
    check_garbling(solve, random_rows(rng, 309, 319, "LRN"), 345_678)


@pytest.mark.parametrize("links", RULES)
def test_towers_past_contest_size(links, solve):
    [field] = [field for field in fields("ladder-12") if (field["name"], field["links"]) == ("b4-a100", links)]
    check_towers(solve, field["input"], links, field["cost"])
    for rows, base_cost in (["*..**.*"], 10**6), (["*" + "." * 12 + "*" + "." * 10 + "*"], 50):
        check_towers(solve, field_text(rows, base_cost), links, towers.optimum_by_flows(rows, base_cost, links))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("airstrike", lines("1 2 2", "1.", 2**32 + 1)),
        ("garbling", lines("20000 20000 5")),
        ("towers", field_text(["*" * 193], 1)),
        ("towers", field_text(["**"], 10**6 + 1)),
        ("towers", field_text(["**"], 2**32 + 1)),
    ],
    ids=["lead", "matrix", "field", "cost", "long-cost"],
)
def test_cpp_refuses_what_it_cannot_hold(name, text, baseline):
    run = subprocess.run([baseline(name)], input=text, capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1)


@posix_only
@pytest.mark.parametrize("compiler", ["g++", "clang++ -stdlib=libc++"])
@pytest.mark.parametrize(("name", "standard"), [("airstrike", "c++11"), ("garbling", "c++98"), ("towers", "c++11")])
def test_cpp_builds_in_an_old_standard_without_warnings(name, standard, compiler, tmp_path):
    program, *options = compiler.split()
    build = [tool(program), *options, "-xc++", "-", "-o", tmp_path / name]
    if options and subprocess.run(build, input=b"#include <vector>\nint main() {}", capture_output=True).returncode:
        pytest.skip("libc++ is not installed")
    subprocess.run([*build, f"-std={standard}", *FLAGS], input=jury_source(name, "cpp"), text=True, check=True)
    sample = CASES / name / "sample-1.in"
    if name == "towers":
        check_towers(lambda _, text, links: output_of([tmp_path / name], text), sample.read_text(), "one-way", 24)
    else:
        assert output_of([tmp_path / name], sample.read_text()) == sample.with_suffix(".ans").read_text()
