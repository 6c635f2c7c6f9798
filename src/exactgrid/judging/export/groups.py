"""A package's groups of tests: the limits that each is validated against, and how subtasks are scored."""

from collections.abc import Iterator

from exactgrid.core.description import FULL_SCORE, Description
from exactgrid.core.limits import Limits

# A subtask scores its worst test. The first subtask that fails ends the judging, and those before it add up.
ALL_TESTS = f"on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 {FULL_SCORE}\n"
SAMPLES = "on_reject: break\ngrader_flags: first_error\naccept_score: 0\nrange: 0 0\n"
SECRET_TESTS = "on_reject: break\ngrader_flags: first_error accept_if_any_accepted\n"
SUBTASK = "grader_flags: first_error min\naccept_score: {0}\nrange: 0 {0}\n"


def group_files(description: Description, subtasks: bool) -> Iterator[tuple[str, str]]:
    """A group inherits what its own file does not say."""
    yield "data/testdata.yaml", size_flags(description.limits) + ALL_TESTS * subtasks
    if subtasks:
        yield "data/sample/testdata.yaml", SAMPLES
        yield "data/secret/testdata.yaml", SECRET_TESTS
        for number, subtask in enumerate(description.subtasks(), 1):
            settings = size_flags(subtask.limits) + SUBTASK.format(subtask.points)
            yield f"data/secret/subtask{number}/testdata.yaml", settings


def size_flags(limits: Limits) -> str:
    return f"input_validator_flags: {' '.join(f'max_{size}={most}' for size, most in limits.sizes().items())}\n"
