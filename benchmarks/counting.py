"""`solve` at contest size, and airstrike and garbling far past it."""

import sys

from benchmarks.bench import EXACTGRID, Bench, Run, agree, heading, memory, row, span, times
from exactgrid import garbling
from exactgrid.garbling.problem import CONTEST
from exactgrid.testgen.generating import RandomSource


def contest(bench: Bench) -> None:
    heading("largest contest input", "command", "of a bare interpreter", "memory", "library", "baseline")
    for name, kind, sizes in [
        ("airstrike", "largest", {"min_lead": 12, "obstacles": 0}),
        ("towers", "largest", {"base_cost": 4}),
        ("garbling", "largest", {}),
    ]:
        bench.use(name, kind, **sizes)
        bare, ours = bench.run([sys.executable, "-c", "pass"], "bare"), bench.run([EXACTGRID, "solve", name])
        library, theirs = bench.library(name), bench.run([bench.baseline(name)], "theirs")
        bench.once([EXACTGRID, "check", name, bench.input, ours.output, theirs.output], "verdict")
        ratio = f"{times(ours.seconds / bare.seconds)} {span(bare.seconds)}"
        row(name, span(ours.seconds), ratio, memory(ours), span(library.seconds), span(theirs.seconds))


def on_threads(bench: Bench, name: str, *flags: object) -> tuple[Run, Run]:
    one, two = (bench.run([EXACTGRID, "solve", name, *flags, "--threads", count], f"on-{count}") for count in (1, 2))
    agree(one, two)
    return one, two


def race_heading() -> None:
    heading(
        "input", "baseline", "one thread", "ratio", "two threads", "ratio", "library", "memory", "baseline's memory"
    )


def race(bench: Bench, name: str, title: str) -> None:
    theirs, ours = bench.run([bench.baseline(name)], "theirs"), on_threads(bench, name)
    library = bench.library(name, "threads=2")
    agree(theirs, ours[0], library)
    figures = [figure for run in ours for figure in (span(run.seconds), times(theirs.seconds / run.seconds))]
    row(title, span(theirs.seconds), *figures, span(library.seconds), memory(ours[1]), memory(theirs))


def use_airstrike(bench: Bench, rows: int, columns: int, turns: int, least: int, most: int, walls: int = 0) -> str:
    sizes = {"rows": rows, "columns": columns, "turns": turns, "min_lead": least, "max_lead": most}
    bench.use("airstrike", "random", obstacles=walls, **sizes)
    return f"{rows} × {columns} × {turns}, leads {least}–{most}" + f", {walls}% walls" * bool(walls)


def large_airstrike(bench: Bench) -> None:
    race_heading()
    for shape in [
        (200, 200, 500, 1, 12, 0),
        (120, 300, 300, 11, 12, 0),
        (150, 150, 300, 1, 12, 20),
        (200, 200, 500, 1, 2, 0),
        (40, 40, 200, 1, 35, 0),
        (3, 3000, 1500, 1, 6, 0),
        (8, 8, 100_000, 1, 7, 0),
    ]:
        race(bench, "airstrike", use_airstrike(bench, *shape))
    heading("input", "one thread", "two threads", "memory")
    for shape in (1000, 1000, 200, 1, 12, 0), (1000, 1000, 200, 12, 12, 0), (2000, 2000, 1000, 1, 4, 0):
        title, (one, two) = use_airstrike(bench, *shape), on_threads(bench, "airstrike")
        row(title, span(one.seconds), span(two.seconds), memory(two))


def use_garbling(bench: Bench, rows: int, columns: int, mix: tuple[int, int, int], digits: int = 100) -> None:
    rng = RandomSource(str(bench.seed), CONTEST)
    problem = garbling.Problem(rng.rows(rows - 1, columns - 1, "LRN", mix), rng.randrange(10**digits))
    bench.input.write_text(garbling.format_problem(problem))


def large_garbling(bench: Bench) -> None:
    race_heading()
    mixes = {"random": (1, 1, 1), "all R": (0, 1, 0), "all L": (1, 0, 0), "98% N": (1, 1, 126)}
    shapes = [(3000, 3000, kind) for kind in mixes] + [(9, 10**6, "random"), (10**6, 9, "random")]
    for rows, columns, kind in [*shapes, (1000, 1000, "random"), (5000, 5000, "random")]:
        use_garbling(bench, rows, columns, mixes[kind])
        race(bench, "garbling", f"{rows} × {columns}, {kind}")


def scaling(bench: Bench) -> None:
    heading("ten times the", "from", "time", "memory")
    for name, what, small, large in [
        ("airstrike", "turns", (100, 100, 1000), (100, 100, 10_000)),
        ("airstrike", "cells", (100, 100, 3000), (316, 316, 3000)),
        ("garbling", "cells", (950, 950), (3004, 3004)),
        ("garbling", "cells", (1580, 1580), (4996, 4996)),
    ]:
        runs = []
        for size in small, large:
            if len(size) == 3:
                use_airstrike(bench, *size, 1, 12)
            else:
                use_garbling(bench, size[0], size[1], (1, 1, 1))
            runs.append(bench.run([EXACTGRID, "solve", name]))
        growth = times(runs[1].seconds / runs[0].seconds), times(runs[1].mebibytes / runs[0].mebibytes)
        row(f"{name} {what}", " × ".join(map(str, small)), *growth)


def true_counts(bench: Bench) -> None:
    heading("input", "one thread", "two threads", "library", "memory", "answer", "`--modulus 2147483648`")

    def measure(name: str, title: str) -> None:
        (one, ours), library = on_threads(bench, name, "--exact"), bench.library(name, "modulus=None, threads=2")
        agree(ours, library)
        other = bench.run([EXACTGRID, "solve", name, "--modulus", 2**31], "other")
        with ours.output.open() as counts, other.output.open() as residues:
            pairs = (pair for lines in zip(counts, residues) for pair in zip(*map(str.split, lines)))
            if any(int(count[-31:]) % 2**31 != int(residue) for count, residue in pairs):
                raise SystemExit("the true counts and the residues differ")
        size = f"{ours.output.stat().st_size / 1e6:.2f} MB"
        seconds = [span(run.seconds) for run in (one, ours, library)]
        row(f"{name} {title}", *seconds, memory(ours), size, span(other.seconds))

    for shape in (20, 20, 50), (100, 100, 500), (5, 5, 10_000):
        measure("airstrike", use_airstrike(bench, *shape, 1, 12))
    for side, digits in (300, 100), (1000, 100), (30, 100_000):
        use_garbling(bench, side, side, (1, 1, 1), digits)
        measure("garbling", f"{side} × {side}, n of {digits} digits")
