"""The share of wrong programs that packages and hunts catch.

`python -m benchmarks.catching` leaves out the programs that are kept aside, so run that while you tune the tests.
"""

import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from benchmarks.bench import Bench, heading, row
from exactgrid import judging
from exactgrid.catalogue import CATALOGUE, describe
from exactgrid.testgen.choosing import package_tests
from exactgrid.testgen.generating import chosen_seed
from tests.programs.mistakes import TUNING, Mistake

PACKAGES = 3


def catching(bench: Bench) -> None:
    from tests.programs.kept_aside import KEPT_ASIDE

    report(bench, {"tuning": TUNING, "kept aside": KEPT_ASIDE})


def report(bench: Bench, sets: Mapping[str, Sequence[Mistake]]) -> None:
    heading("programs", "problem", "count", f"caught by a package (mean of {PACKAGES})", "by `stress`", "most cases")
    packages = {name: [inputs_of_package(bench, name, number) for number in range(PACKAGES)] for name in CATALOGUE}
    escapes = []
    for title, mistakes in sets.items():
        results = []
        for mistake in mistakes:
            name, command = mistake.problem, [compiled(bench, mistake)]
            passed = sum(bool(judging.test(name, command, tests, stop_at_first=True)) for tests in packages[name])
            cases = cases_to_catch(name, command, bench.seed)
            results.append((name, PACKAGES - passed, cases))
            if passed or not cases:
                escapes.append(
                    f"{title}, {name}: {mistake.name}: passed {passed} packages{'' if cases else ' and stress'}"
                )
        for problem in *CATALOGUE, "all":
            catches, hunts = zip(*(result[1:] for result in results if problem in (result[0], "all")))
            shares = sum(catches) / PACKAGES / len(catches), sum(map(bool, hunts)) / len(hunts)
            row(title, problem, len(hunts), *(f"{share:.0%}" for share in shares), max(hunts))
    print("", *escapes, sep="\n")


def inputs_of_package(bench: Bench, name: str, number: int) -> Path:
    description, folder = describe(name), bench.folder / f"{name}-tests-{number}"
    folder.mkdir()
    for stem, problem in package_tests(description, bench.seed + number):
        (folder / f"{Path(stem).name}.in").write_bytes(description.format_problem(problem).encode())
    return folder


def compiled(bench: Bench, mistake: Mistake) -> str:
    """As a judge builds it, so that no catch is owed to a sanitizer."""
    target = str(bench.folder / "mistake")
    words = ["g++", "-O2", "-std=c++17", "-w", "-xc++", "-", "-o", target]
    subprocess.run(words, input=mistake.source(), text=True, check=True)
    return target


def cases_to_catch(name: str, command: list[str], seed: int) -> int:
    """How many cases a default hunt takes to find a failure, or 0 if it finds none."""

    def skip_shrinking(stage: str, _: int) -> None:
        if stage == "shrinking":
            raise KeyboardInterrupt

    hunt = judging.stress(name, command, seed=seed, progress=skip_shrinking)
    return hunt.cases if hunt.failure else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        tuning = Bench(Path(scratch), chosen_seed(None))
        print(f"seed {tuning.seed}")
        report(tuning, {"tuning": TUNING})
