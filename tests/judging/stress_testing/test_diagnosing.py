import shlex

import pytest

from exactgrid import judging
from exactgrid.catalogue import describe
from tests.programs.misreadings import MORE_MISREADINGS
from tests.programs.mistakes import TUNING, Mistake
from tests.support import PROBLEMS, compile_cpp, compiled_only, exactgrid, posix_only

MISREAD = [mistake for mistake in [*TUNING, *MORE_MISREADINGS] if mistake.misreading]

# Each prints what a misreading would on its smallest failure, but not on other inputs.
LOOKALIKES = [
    Mistake("no missile of lead 1", "airstrike", "airstrike_masks.cpp", (("if (lead) early", "if (lead > 1) early"),)),
    Mistake(
        "one more move, if none is left over", "garbling", "garbling.cpp", (("+ j < extra", "+ j < extra + !extra"),)
    ),
    next(mistake for mistake in TUNING if mistake.name == "takes any n of 19 digits to fit a long long"),
]


@pytest.fixture(autouse=True)
def patience_for_a_busy_machine(monkeypatch):
    monkeypatch.setattr("exactgrid.judging.stress_testing.diagnosing.DIAGNOSING_SECONDS", 120)


def failure_of(mistake, folder):
    program = compile_cpp(mistake.source(), folder / "program.exe")
    failure = judging.stress(mistake.problem, [program], seed=1, seconds=240).failure
    assert failure.status == judging.Status.WRONG_ANSWER
    return failure


def test_every_misreading_in_the_tables_has_a_program():
    tables = {(name, misreading.name) for name in PROBLEMS for misreading in describe(name).misreadings()}
    assert tables == {(mistake.problem, mistake.misreading) for mistake in MISREAD}


@compiled_only
@pytest.mark.parametrize("mistake", MISREAD, ids=lambda mistake: f"{mistake.problem} {mistake.name}")
def test_a_misreading_is_named(mistake, tmp_path):
    assert failure_of(mistake, tmp_path).likely_cause.startswith(f"{mistake.misreading}: ")


@compiled_only
@pytest.mark.parametrize("mistake", LOOKALIKES, ids=lambda mistake: mistake.name)
def test_a_fault_that_only_looks_like_one_gets_no_cause(mistake, tmp_path):
    assert failure_of(mistake, tmp_path).likely_cause is None


@posix_only
def test_the_command_explains_a_small_failure_and_gives_commands_that_run(tmp_path):
    mistake = next(mistake for mistake in MISREAD if mistake.misreading == "L and R swapped")
    program = compile_cpp(mistake.source(), tmp_path / "program")
    lines = exactgrid("stress", "garbling", "--seed", 1, "--save", tmp_path / "a b", "--", program).out.splitlines()
    assert "likely cause: L and R swapped: the program turns L clockwise and R anticlockwise" in lines
    [explain], [draw] = ([line for line in lines if line.startswith(start)] for start in ("to explain:", "to draw:"))
    verdict, _, *explanation = exactgrid(*shlex.split(explain)[3:]).out.splitlines()
    assert verdict.startswith("The output is not right: the count for the number")
    assert "move 1 at (1,1) writes 1" in "\n".join(explanation)
    assert "\n".join(explanation) in "\n".join(lines)
    assert exactgrid(*shlex.split(draw)[3:]).returncode == 0
