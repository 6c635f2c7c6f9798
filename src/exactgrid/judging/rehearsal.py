"""Answer a package's tests, and make sure that its own solution keeps limits that a setter chose."""

from __future__ import annotations

import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

from exactgrid.core.description import Description
from exactgrid.core.errors import InputError
from exactgrid.core.verdicts import Status, Verdict
from exactgrid.judging.confirming import confirmed
from exactgrid.judging.trial import Trial

SLOWEST_TESTS, LONGEST_TESTS = 10, 3  # to rehearse
ADVICE = "raise --time-limit or --memory-limit, or lower the sizes"


class Test(NamedTuple):
    name: str  # its path below `data`, less the suffix
    problem: Any
    input: str
    answer: str
    seconds: float  # that our compiled solver took


def answered(description: Description[Any, Any], name: str, problem: Any) -> Test:
    """A search that cannot finish within the time limit here would not finish as a bundle either."""
    is_limited = "time_limit" in description.solver_options and description.limits != description.contest_limits
    began = process_time()
    answer = description.solve(problem, **{"time_limit": description.limits.seconds} if is_limited else {})
    if description.shortfall(answer):
        raise InputError(f"our own solution cannot meet these limits: it is too slow on {name}; {ADVICE}")
    text = b"".join(description.answer_chunks(answer)).decode()
    return Test(name, problem, description.format_problem(problem), text, process_time() - began)


def rehearse(description: Description[Any, Any], solution: str, tests: list[Test]) -> None:
    """Run the bundle on the hardest tests, under PyPy as judges do, or else under this Python."""
    slowest = sorted(tests, key=lambda test: -test.seconds)[:SLOWEST_TESTS]
    longest = sorted(tests, key=lambda test: -len(test.input))[:LONGEST_TESTS]
    hardest = list({test.name: test for test in slowest + longest}.values())
    pypy = shutil.which("pypy3")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "solution.py").write_text(solution, "ascii")
        command = [pypy or sys.executable, "-I", str(Path(folder, "solution.py"))]
        with (
            Trial(description, command, jobs=None, files=True) as trial,
            closing(
                confirmed(trial, lambda at: (hardest[at].problem, False) if at < len(hardest) else None)
            ) as results,
        ):
            for test, result in zip(hardest, results):
                verdict = result.verdict
                if verdict and result.run.megabytes + trial.runner.idle_megabytes() > description.limits.megabytes:
                    verdict = Verdict(Status.MEMORY_LIMIT, "most judges count the interpreter too")
                if not verdict:
                    advice = ADVICE if pypy else f"install pypy3, which judges use, or {ADVICE}"
                    cause = f"under {'PyPy' if pypy else 'CPython'}, {test.name} gets {verdict}"
                    raise InputError(f"our own solution cannot meet these limits: {cause}; {advice}")
