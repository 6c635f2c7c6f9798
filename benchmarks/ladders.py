"""Towers past contest size. A ladder is a set of fields with more and more buildings and dearer and dearer towers."""

import json
import re
import signal
from collections.abc import Iterator
from itertools import product
from statistics import geometric_mean, mean
from typing import NamedTuple

from benchmarks.bench import EXACTGRID, HERE, Bench, Run, heading, memory, row, span, times
from exactgrid import judging, towers

SECONDS = 15
RULES = ("one-way", "two-way")
BASELINE_CELLS = 192
SLOW_BASELINE = 0.2
LARGE_FIELDS = [  # rows, columns, buildings and a
    *((30, 30, count, cost) for count, cost in [(35, 4), (110, 3), (60, 10)]),
    *((40, 40, count, cost) for count, cost in [(200, 4), (55, 6), (100, 20)]),
    *((50, 50, count, cost) for count, cost in [(70, 4), (300, 4), (150, 8), (90, 30)]),
]


class Rung(NamedTuple):
    name: str
    text: str
    links: str
    listed_cost: int | None = None
    listed_bound: int = 0


class Result(NamedTuple):
    rung: Rung
    ours: Run
    cost: int
    bound: int
    their_seconds: float | None
    they_proved: bool


def stored(name: str) -> Iterator[Rung]:
    for line in (HERE.parent / "tests" / "cases" / "towers" / f"ladder-{name}.jsonl").read_text().splitlines():
        field = json.loads(line)
        listed_bound = field["cost"] if field["proven"] else field.get("bound", 0)
        yield Rung(field["name"], field["input"], field["links"], field["cost"], listed_bound)


def fresh(bench: Bench, side: int, counts: list[int], costs: list[int]) -> Iterator[Rung]:
    for number, (count, cost) in enumerate(product(counts, costs)):
        field = towers.generate(
            seed=1000 * bench.seed + number, rows=side, columns=side, buildings=count, base_cost=cost
        )
        yield from (Rung(f"b{count}-a{cost}", towers.format_problem(field), links) for links in RULES)


def climb(bench: Bench, rung: Rung) -> Result:
    """Run both programs, and hold each one's cost against the other's proof."""
    bench.input.write_text(rung.text)
    ours = bench.once([EXACTGRID, "solve", "towers", "--links", rung.links, "--time-limit", SECONDS], statuses=(0, 3))
    layout = ours.output.read_text()
    verdict = judging.check("towers", rung.text, layout, layout, links=rung.links)
    if not verdict:
        raise SystemExit(f"{rung.name} {rung.links}: {verdict}")
    cost = bound = int(verdict.reason.split()[1])
    if ours.status:
        [bound] = map(int, re.findall(r"lower bound (\d+)", ours.errors))
    claims = [(rung.listed_cost, rung.listed_bound)] if rung.listed_cost else []
    their_seconds, they_proved = None, False
    field = towers.parse(rung.text)
    if len(field.rows.cells) <= BASELINE_CELLS:
        theirs = bench.once([bench.baseline("towers", rung.links)], "theirs", (0, -signal.SIGALRM), SECONDS)
        their_seconds, they_proved = min(theirs.seconds, SECONDS), theirs.status == 0
        if they_proved:
            their_cost = field.cost(int(power) for power in theirs.output.read_text() if power.isdigit())
            claims.append((their_cost, their_cost))
    if any(bound > other_cost or cost < other_bound for other_cost, other_bound in claims):
        raise SystemExit(f"{rung.name} {rung.links}: cost {cost} and bound {bound} contradict {claims}")
    return Result(rung, ours, cost, bound, their_seconds, they_proved)


def report(bench: Bench, sets: dict[str, Iterator[Rung]]) -> None:
    heading("fields", "proven", "slowest proof", "mean gap", "worst gap", "memory", "baseline proves", "ratio")
    notes = []
    for title, rungs in sets.items():
        results = [climb(bench, rung) for rung in rungs]
        proofs = [result.ours.seconds for result in results if result.cost == result.bound]
        gaps = [result.cost / result.bound - 1 for result in results]
        raced = [(result.their_seconds, result) for result in results if result.their_seconds]
        ratios = [seconds / result.ours.seconds for seconds, result in raced if seconds > SLOW_BASELINE]
        row(
            title,
            f"{len(proofs)} of {len(results)}",
            span(max(proofs)) if proofs else "",
            f"{mean(gaps):.2%}",
            f"{max(gaps):.2%}",
            memory(max((result.ours for result in results), key=lambda run: run.mebibytes)),
            sum(result.they_proved for result in results) if raced else "",
            f"{times(geometric_mean(ratios))} on {len(ratios)}" if ratios else "",
        )
        for rung, ours, cost, bound, *_ in results:
            if cost != bound or cost != (rung.listed_cost or cost):
                listed = f", listed at {rung.listed_cost}" if rung.listed_cost else ""
                notes.append(f"- {title}, {rung.name} {rung.links}: {cost} ≥ {bound} in {span(ours.seconds)}{listed}")
    print("", *notes, sep="\n")


def middling(bench: Bench) -> None:
    heading("field", "baseline", "command", "library")
    for rung in fresh(bench, 12, [8, 32], [2, 30]):
        result, library = climb(bench, rung), bench.library("towers", f"links={rung.links!r}")
        theirs = span(result.their_seconds or 0) + " (unproven)" * (not result.they_proved)
        row(f"12 × 12, {rung.name}, {rung.links}", theirs, span(result.ours.seconds), span(library.seconds))


def exact_programmes(bench: Bench) -> None:
    """Fields that need no search. A run that ends unproven stops the benchmark."""
    heading("field", "command")
    shapes = [(50, 50, "two-way", 8, 30), (50, 50, "two-way", 12, 4), (2500, 1, "two-way", 50, 4)]
    for rows, columns, links, count, cost in [*shapes, (1, 2500, "one-way", 400, 30)]:
        bench.use("towers", rows=rows, columns=columns, buildings=count, base_cost=cost)
        run = bench.run([EXACTGRID, "solve", "towers", "--links", links, "--time-limit", SECONDS])
        row(f"{rows} × {columns}, {links}, {count} buildings, a = {cost}", span(run.seconds))


def search_options(bench: Bench) -> None:
    heading("two-way field", "one thread", "two threads", "`--gap 1`", "`--start` from the optimum")
    command = [EXACTGRID, "solve", "towers", "--links", "two-way", "--time-limit", 4 * SECONDS]
    for side, count, cost in (12, 32, 4), (30, 150, 4), (50, 60, 30), (50, 300, 30):
        bench.use("towers", rows=side, columns=side, buildings=count, base_cost=cost)
        runs = [bench.once([*command, "--threads", threads], f"threads-{threads}", (0, 3)) for threads in (1, 2)]
        runs += [
            bench.once([*command, *option], statuses=(0, 3)) for option in (["--gap", 1], ["--start", runs[0].output])
        ]
        row(f"{side} × {side}, {count} buildings, a = {cost}", *(span(run.seconds) for run in runs))


def large_fields(bench: Bench) -> None:
    """The link rules apart. A mirror image has the same optimum, so any difference shows a layout that is too dear."""
    heading("rule", "proven", "mean gap", "worst gap", "mean difference from the mirror image", "memory")
    for links in RULES:
        results, differences = [], []
        for number, (rows, columns, count, cost) in enumerate(LARGE_FIELDS):
            sizes = {"rows": rows, "columns": columns, "buildings": count, "base_cost": cost}
            field = towers.generate(seed=1000 * bench.seed + number, **sizes)
            results.append(result := climb(bench, Rung(str(sizes), towers.format_problem(field), links)))
            mirror = towers.format_problem(towers.Problem([line[::-1] for line in field.rows], cost))
            if links == "one-way":
                differences.append(abs(climb(bench, Rung(str(sizes), mirror, links)).cost / result.cost - 1))
        gaps = [result.cost / result.bound - 1 for result in results]
        largest = max((result.ours for result in results), key=lambda run: run.mebibytes)
        figures = f"{mean(gaps):.2%}", f"{max(gaps):.2%}", f"{mean(differences):.2%}" if differences else ""
        row(links, f"{gaps.count(0)} of {len(gaps)}", *figures, memory(largest))


def ladders(bench: Bench) -> None:
    sets = {
        "`ladder-12`": stored("12"),
        "fresh 12 × 12": fresh(bench, 12, [4, 8, 16, 32, 64], [1, 2, 4, 10, 30, 100]),
        "`ladder-20`": stored("20"),
        "fresh 20 × 20": fresh(bench, 20, [8, 32, 100], [1, 4, 30]),
        "`ladder-wide`": stored("wide"),
    }
    report(bench, sets)
