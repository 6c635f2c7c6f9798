"""The Python jury solutions on their hardest inputs, and the other commands."""

import shutil
import sys
from collections.abc import Iterator
from time import perf_counter

from benchmarks.bench import EXACTGRID, Bench, baseline_path, heading, memory, row, span
from exactgrid import judging, towers
from exactgrid.catalogue import CATALOGUE

STRESS_SECONDS = 10
HARDER = {
    "airstrike": "--max-rows 60 --max-columns 60 --max-turns 120 --time-limit 3",
    "towers": "--max-cells 40",
    "garbling": "--max-rows 600 --max-columns 600 --max-digits 300 --time-limit 3 --memory-limit 256",
}


def hard_inputs(bench: Bench, name: str) -> Iterator[None]:
    """Puts each in place in turn. For towers, they are the fields that take longest among thousands."""
    if name == "airstrike":
        for least in 1, 8, 11, 12:
            for middle in False, True:
                bench.use(name, "largest", min_lead=least, obstacles=0)
                head, *lines = bench.input.read_text().splitlines()
                grid = ["." * 20] * 10 + ["." * 10 + "0" + "." * 9] + ["." * 20] * 9 if middle else lines[:20]
                bench.input.write_text("\n".join([head, *grid, *lines[20:], ""]))
                yield
    elif name == "garbling":
        for kind in "random", "all-r", "all-n", "mostly-n", "one-long-cycle":
            bench.use(name, kind, rows=300, columns=300, digits=100)
            yield
    else:
        fields = [towers.generate("largest", 10**4 * bench.seed + number) for number in range(5000)]
        for field in sorted(fields, key=seconds_to_solve)[-8:]:
            bench.input.write_text(towers.format_problem(field))
            yield


def seconds_to_solve(field: towers.Problem) -> float:
    began = perf_counter()
    towers.solve(field)
    return perf_counter() - began


def bundles(bench: Bench) -> None:
    heading("bundle", "size", "interpreter", "slowest", "most memory", "idle interpreter")
    for name in CATALOGUE:
        script = bench.folder / f"{name}_bundle.py"
        script.write_text(judging.bundle(name))
        for title, interpreter in {"CPython": sys.executable, "PyPy": shutil.which("pypy3")}.items():
            if interpreter is None:
                row(name, "", f"{title} is not installed", "", "", "")
                continue
            runs = []
            for _ in hard_inputs(bench, name):
                runs.append(bench.once([interpreter, "-I", "-S", script]))
                bench.once([EXACTGRID, "check", name, bench.input, runs[-1].output], "verdict")
            idle, largest = (
                bench.once([interpreter, "-I", "-S", "-c", "pass"]),
                max(runs, key=lambda run: run.mebibytes),
            )
            size = f"{len(script.read_text().splitlines())} lines"
            row(name, size, title, span(max(runs).seconds), memory(largest), memory(idle))


def tools(bench: Bench) -> None:
    heading("command", *CATALOGUE)
    table: dict[str, list[str]] = {}
    for name in CATALOGUE:
        for title, cell in tool_timings(bench, name):
            table.setdefault(title, []).append(cell)
    for title, cells in table.items():
        row(title, *cells)


def tool_timings(bench: Bench, name: str) -> Iterator[tuple[str, str]]:
    def timed(command: str, *words: object) -> str:
        return span(bench.run([EXACTGRID, command, name, *words]).seconds)

    bench.use(name, "largest")
    answer = bench.once([EXACTGRID, "solve", name], "answer").output
    yield "`generate`", timed("generate", "--kind", "largest")
    yield "`validate`", timed("validate")
    yield "`check`", timed("check", bench.input, answer)
    texts, began = (bench.input.read_text(), answer.read_text()), perf_counter()
    judging.check(name, *texts)
    yield "`judging.check`", span(perf_counter() - began)
    yield "`solve --json`", timed("solve", "--json")
    yield "`explain`", timed("explain", bench.input)
    yield "`bundle`", timed("bundle")
    yield "`package`", span(bench.once([EXACTGRID, "package", name, bench.folder / f"{name}_package"]).seconds)
    harder = bench.once([EXACTGRID, "package", name, bench.folder / f"{name}.zip", *HARDER[name].split()])
    yield "`package` as a harder ZIP", span(harder.seconds)
    yield "`test` on one input", timed("test", bench.input, "--", bench.baseline(name))
    yield "`test` on the default tests", span(bench.once([EXACTGRID, "test", name, "--", bench.baseline(name)]).seconds)
    began = perf_counter()  # in this process, since a sanitizer cannot start under the launcher's cap on address space
    if not judging.test(name, [baseline_path(name)]):
        raise SystemExit(f"the {name} baseline failed as a source")
    yield "the same from source, with sanitizers", span(perf_counter() - began)
    report = judging.stress(name, [bench.baseline(name)], seed=bench.seed, seconds=STRESS_SECONDS)
    if report.failure:
        raise SystemExit(f"the {name} baseline failed: {report.failure.reason}")
    yield "`stress` on the baseline, all sizes", f"{report.cases / STRESS_SECONDS:.0f} cases/s"
    sizes = {
        "airstrike": {"rows": 100, "columns": 100, "turns": 500, "max_lead": 12, "obstacles": 10},
        "towers": {"rows": 12, "columns": 12, "buildings": 32, "base_cost": 10},
    }
    bench.use(name, "largest", **sizes.get(name, {}))
    yield "`explain` on the input for `draw`", timed("explain", bench.input)
    yield "`draw` in the terminal", timed("draw")
    for suffix in "png", "svg", "gif":
        picture = bench.folder / f"picture.{suffix}"
        yield f"`draw` as {suffix.upper()}", f"{timed('draw', '-o', picture)}, {picture.stat().st_size / 1e6:.2f} MB"
