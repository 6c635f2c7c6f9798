"""Measuring, and tables of the results."""

import filecmp
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from exactgrid import judging
from exactgrid.catalogue import describe

HERE = Path(__file__).parent
EXACTGRID = str(Path(sys.executable).with_name("exactgrid"))
LIBRARY_CALL = """
import sys, time
from exactgrid import {name} as package
package.solve, package.format_answer  # imported on first use
text, began = sys.stdin.read(), time.perf_counter()
answer = package.format_answer(package.solve(package.parse(text), {options}))
print(time.perf_counter() - began, file=sys.stderr)
sys.stdout.write(answer)
"""


class Run(NamedTuple):
    seconds: float
    mebibytes: float
    status: int
    output: Path
    errors: str


class Bench:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder = folder
        self.seed = seed
        self.input = folder / "input"

    def use(self, name: str, kind: str = "random", **sizes: int) -> None:
        """Make a new input."""
        description = describe(name)
        self.input.write_text(description.format_problem(description.cases().generate(kind, self.seed, **sizes)))

    def baseline(self, name: str, links: str = "one-way") -> str:
        target = self.folder / f"{name}-{links}"
        if not target.exists():
            build(judging.bundle(name, "cpp", links=links if name == "towers" else None), target)
        return str(target)

    def once(
        self, command: Sequence[object], label: str = "ours", statuses: Sequence[int] = (0,), timeout: int = 600
    ) -> Run:
        report, output = self.folder / "report", self.folder / f"{label}.out"
        words = [sys.executable, "-I", "-S", HERE / "launcher.py", report, timeout, *command]
        with self.input.open("rb") as source, output.open("wb") as sink:
            errors = subprocess.run(list(map(str, words)), stdin=source, stdout=sink, stderr=subprocess.PIPE).stderr
        seconds, kibibytes, status = report.read_text().split()
        if int(status) not in statuses:
            raise SystemExit(f"{command} exited {status}: {errors.decode()}")
        return Run(float(seconds), int(kibibytes) / 1024, int(status), output, errors.decode())

    def run(self, command: Sequence[object], label: str = "ours") -> Run:
        """The median of up to 21 runs: as many as start within three seconds."""
        runs = [self.once(command, label)]
        while len(runs) < 21 and sum(run.seconds for run in runs) < 3:
            runs.append(self.once(command, label))
        return sorted(runs)[len(runs) // 2]

    def library(self, name: str, options: str = "") -> Run:
        """Text to text in a fresh interpreter, leaving out its start and the import."""
        command = [sys.executable, "-c", LIBRARY_CALL.format(name=name, options=options)]
        runs = [self.once(command, "library") for _ in range(3)]
        return sorted(run._replace(seconds=float(run.errors)) for run in runs)[1]


def baseline_path(name: str) -> Path:
    """A problem's baseline is its C++ jury solution."""
    return HERE.parent / "src" / "exactgrid" / name / "solutions" / "accepted" / f"{name}.cpp"


def build(source: str, target: Path | str) -> None:
    subprocess.run(["g++", "-O2", "-std=c++17", "-xc++", "-", "-o", target], input=source, text=True, check=True)


def agree(*runs: Run) -> None:
    if not all(filecmp.cmp(runs[0].output, run.output, shallow=False) for run in runs[1:]):
        raise SystemExit("the answers differ")


def heading(*columns: str) -> None:
    print()
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def span(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.9995 else f"{1000 * seconds:.3g} ms"


def times(ratio: float) -> str:
    return f"{ratio:.1f}×" if ratio < 10 else f"{ratio:.0f}×"


def memory(run: Run) -> str:
    return f"{run.mebibytes:.0f} MiB"
