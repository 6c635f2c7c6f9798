"""Search for the towers corpus, and rewrite its file: `python -m benchmarks.survey_towers`.

Each step draws a new field, or nudges one that holds a record, such as the dearest towers at which three relays are
needed. A field has a feature only if all its optima have it, so that no tie lets a wrong program through.
"""

import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from itertools import islice
from pathlib import Path

from benchmarks.bench import HERE, baseline_path, build
from benchmarks.towers_features import band, demands, details
from exactgrid.testgen.choosing import by_coverage
from exactgrid.testgen.generating import RandomSource, into_rows
from exactgrid.testgen.patterns import images, transposed
from exactgrid.towers import Layout, Problem, format_problem, solve
from exactgrid.towers.problem import CONTEST
from exactgrid.towers.testgen.corpus import nudged
from exactgrid.towers.testgen.generator import mixed
from tests.programs.mistakes import Mistake

STORE = HERE.parent / "src" / "exactgrid" / "towers" / "testgen" / "corpus.txt"
STEPS, CLIMB_STEPS, RARE_FIELDS = 100_000, 1800, 98
CLIMB_COSTS = (1, 2, 3, 4, 5, 8, 20, 100)
HOLDERS = 4  # fields to keep for each record
LEADERS = 20  # fields that a climb goes on from
MAX_NODES = 2000  # a package's own solution, interpreted, must finish well within the time limit
MAX_LAYOUTS = 3000
MEASURES: dict[str, Callable[[Problem], int]] = {
    "at-least-cost": lambda field: -field.base_cost,
    "at-most-cost": lambda field: field.base_cost,
    "among-fewest": lambda field: -len(field.buildings),
    "among-most": lambda field: len(field.buildings),
}
LISTER = Mistake(
    "lists every layout below a given cost",
    "towers",
    "towers.cpp",
    (
        ('scanf("%d", &a);', 'scanf("%d %d", &a, &best);'),
        ("best = cost, bestPowers = power;", "for (int u = 0; u < cells; u++) putchar('0' + power[u]);\nputs(\"\");"),
        ("    search(low, high);", "search(low, high);\nreturn 0;"),
    ),
)


class Survey:
    def __init__(self, folder: Path) -> None:
        self.counter, self.lister = str(folder / "counter"), str(folder / "lister")
        search = "explore(prepare(columns));"
        build(baseline_path("towers").read_text().replace(search, f"{search} cout << nodes; return 0;"), self.counter)
        build(LISTER.source(), self.lister)
        self.records: dict[str, tuple[int, list[Problem]]] = {}  # the best score, and the fields that have it
        self.claims: dict[Problem, dict[str, int]] = {}

    def close_layouts(self, field: Problem, cost: int) -> tuple[list[str], int]:
        """The cells of each optimum, and how many layouts cost just 1 more."""
        listed = subprocess.check_output([self.lister], input=f"{format_problem(field)}{cost + 2}", text=True).split()
        optima = [cells for cells in listed if field.cost(map(int, cells)) == cost]
        return optima, len(listed) - len(optima)

    def is_news(self, claims: dict[str, int]) -> bool:
        for name, score in claims.items():
            best, holders = self.records.get(name, (score, []))
            if score > best or (score == best and len(holders) < HOLDERS):
                return True
        return False

    def examine(self, field: Problem) -> None:
        best = solve(field)
        margins = dict(rule_claims(best))
        claims = dict(layout_claims(best))
        if not self.is_news(claims | margins):
            return
        optima, runners_up = self.close_layouts(field, best.cost)
        if len(optima) > MAX_LAYOUTS:
            return
        for cells in optima:
            layout = Layout(field, [map(int, row) for row in into_rows(cells, field.rows.width)], best.cost, "one-way")
            claims = {name: score for name, score in layout_claims(layout) if name in claims}
            if not self.is_news(claims | margins):
                return
        if len(optima) == 1:
            relays = band(len(optima[0].replace("0", "")) - len(field.buildings), (0, 1, 2, 3, 5))
            margins[f"one-optimum-of-{relays}-relays-beats-{band(runners_up, (0, 1, 4))}-by-1"] = 0
        self.claims[field] = claims | margins
        for name, score in self.claims[field].items():
            if name not in self.records or score > self.records[name][0]:
                self.records[name] = score, []
            if score == self.records[name][0]:
                self.records[name][1].append(field)

    def explore(self, rng: RandomSource) -> None:
        seen = set()
        for step in range(STEPS):
            if step % 4 == 0 or not self.records:
                field = mixed(rng)
            else:
                field = nudged(rng, rng.choice(rng.choice(list(self.records.values()))[1]))
                field = nudged(rng, field) if step % 4 == 1 else field
            if (key := (field.base_cost, *min(images(field.rows)))) not in seen:
                seen.add(key)
                self.examine(field)

    def rare_fields(self) -> Iterator[tuple[Problem, str]]:
        held = {
            field: {name for name, score in claims.items() if score == self.records[name][0]}
            for field, claims in self.claims.items()
        }
        for field, name in islice(by_coverage(held), RARE_FIELDS):
            yield Problem(cropped(field.rows), field.base_cost), name

    def nodes(self, field: Problem) -> float:
        """That the baseline's branch and bound visits."""
        return int(subprocess.check_output([self.counter], input=format_problem(field), text=True))

    def nodes_for_each_optimum(self, field: Problem) -> float:
        """A search that cuts corners is most likely to miss an optimum that is both hard to prove and alone."""
        return self.nodes(field) / len(self.close_layouts(field, solve(field).cost)[0])

    def hard_fields(self) -> Iterator[tuple[Problem, str]]:
        for name, difficulty in ("long-search", self.nodes), ("hidden-optimum", self.nodes_for_each_optimum):
            for cost in CLIMB_COSTS:
                rng = RandomSource(f"{name} {cost}", CONTEST).overriding(shape="fullest", base_cost=cost)
                scores: dict[Problem, float] = {}
                for step in range(CLIMB_STEPS):
                    leaders = nlargest(LEADERS, scores, key=scores.__getitem__)
                    field = mixed(rng) if step < CLIMB_STEPS // 3 else nudged(rng, rng.choice(leaders))
                    if field.base_cost == cost and field not in scores:
                        scores[field] = score if (score := difficulty(field)) <= MAX_NODES else 0
                yield max(scores, key=scores.__getitem__), f"{name}-at-cost-{cost}"


def layout_claims(layout: Layout) -> Iterator[tuple[str, int]]:
    """The records that a layout competes for, each with its score."""
    yield from ((detail, 0) for detail in sorted(details(layout)))
    for demand in sorted(demands(layout)):
        yield from ((f"{demand}-{name}", measure(layout.problem)) for name, measure in MEASURES.items())


def rule_claims(layout: Layout) -> Iterator[tuple[str, int]]:
    if gap := solve(layout.problem, "two-way").cost - layout.cost:
        yield f"two-way-costs-{band(gap, (1, 2, 4, 10))}-more", 0
        yield from ((f"rules-differ-{name}", measure(layout.problem)) for name, measure in MEASURES.items())


def cropped(rows: Sequence[str]) -> list[str]:
    """The least box around the marks."""
    for _ in "rows", "columns":
        used = [number for number, row in enumerate(rows) if "*" in row]
        rows = transposed(rows[used[0] : used[-1] + 1])
    return list(rows)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        survey = Survey(Path(folder))
        survey.explore(RandomSource(1, CONTEST))
        fields = [*survey.rare_fields(), *survey.hard_fields()]
    STORE.write_text("".join(f"{name} {field.base_cost} {' '.join(field.rows)}\n" for field, name in fields))


if __name__ == "__main__":
    main()
