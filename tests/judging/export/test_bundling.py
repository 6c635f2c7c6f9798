"""`bundle` gives the jury solutions, which tests/test_jury_solutions.py holds against the rules."""

import pytest

from exactgrid import InputError, judging
from tests.support import PROBLEMS, ROOT, exactgrid


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize(
    ("words", "suffix"), [([], "py"), (["--language", "python"], "py"), (["--language", "cpp"], "cpp")]
)
def test_the_command_prints_a_jury_solution_as_it_is_written(name, words, suffix):
    written = ROOT / "src" / "exactgrid" / name / "solutions" / "accepted" / f"{name}.{suffix}"
    assert exactgrid("bundle", name, *words).out == written.read_text("ascii")


@pytest.mark.parametrize(("language", "line"), [("python", "TWO_WAY = True"), ("cpp", "const bool TWO_WAY = true;")])
def test_the_link_rule_changes_one_line(language, line):
    one_way, two_way = (judging.bundle("towers", language, links=links).split("\n") for links in ("one-way", "two-way"))
    assert [changed for usual, changed in zip(one_way, two_way) if changed != usual] == [line]


@pytest.mark.parametrize("options", [{"language": "java"}, {"max_rows": 5}, {"links": "one-way"}])
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        judging.bundle("garbling", **options)
