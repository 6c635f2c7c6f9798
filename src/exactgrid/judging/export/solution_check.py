"""Answer a package's tests, and find the jury solutions that keep limits that a setter chose."""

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
from exactgrid.judging.marking.rerunning import confirmed
from exactgrid.judging.marking.session import Session

ADVICE = "raise --time-limit or --memory-limit, or lower the sizes"


class Test(NamedTuple):
    name: str  # its path below `data`, less the suffix
    problem: Any
    input: str
    answer: str
    seconds: float  # that our compiled solver took


def answered(description: Description, name: str, problem: Any) -> Test:
    """A search that cannot finish within the time limit here would not finish in a jury solution either."""
    is_limited = "time_limit" in description.solver_options and description.limits != description.contest_limits
    began = process_time()
    answer = description.solve(problem, **{"time_limit": description.limits.seconds} if is_limited else {})
    if description.shortfall(answer):
        raise InputError(f"our own solutions cannot meet these limits: they are too slow on {name}; {ADVICE}")
    text = b"".join(description.answer_chunks(answer)).decode()
    return Test(name, problem, description.format_problem(problem), text, process_time() - began)


def keeping_limits(description: Description, sources: dict[str, str], tests: list[Test]) -> dict[str, str]:
    """The solutions that pass every test. Raises InputError if none does."""
    hardest_first = sorted(tests, key=lambda test: -test.seconds)
    faults = {path: fault_of(description, path, source, hardest_first) for path, source in sources.items()}
    if all(faults.values()):
        causes = "; ".join(f"{Path(path).name} {fault}" for path, fault in faults.items())
        raise InputError(f"our own solutions cannot meet these limits: {causes}; {ADVICE}")
    return {path: source for path, source in sources.items() if not faults[path]}


def fault_of(description: Description, path: str, source: str, tests: list[Test]) -> str | None:
    """Python runs under PyPy, as it does on judges, or else under this Python."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, Path(path).name)
        file.write_text(source, "ascii")
        interpreter = [shutil.which("pypy3") or sys.executable, "-I"] * (file.suffix == ".py")
        try:
            session = Session(description, [*interpreter, file], jobs=None, files=True)
        except InputError:
            return "cannot be built here"
        with (
            session,
            closing(confirmed(session, lambda at: (tests[at].problem, False) if at < len(tests) else None)) as runs,
        ):
            for test, run in zip(tests, runs):
                verdict = run.verdict
                if verdict and run.megabytes + session.runner.idle_megabytes() > description.limits.megabytes:
                    verdict = Verdict(Status.MEMORY_LIMIT, "most judges count the interpreter too")
                if not verdict:
                    return f"gets {verdict} on {test.name}"
    return None
