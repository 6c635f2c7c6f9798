"""Why a count is what it is: the walks behind it, and the missiles that kill some of them."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, groupby, islice

from exactgrid.airstrike.judge import compare
from exactgrid.airstrike.problem import MODULUS, Problem
from exactgrid.airstrike.rules import FACINGS, STAY, Missile, Walk, all_walks, is_quick_to_count, killed_walks
from exactgrid.airstrike.solver.method import solve
from exactgrid.present.explaining import (
    Page,
    aligned,
    cell_at,
    checked_output,
    counted,
    first_wrong,
    listed,
    numeral,
    spot,
    wrapped,
)

SMALL_SIDE = 12  # a grid up to this size is shown
FEW_TURNS = 8  # up to so many, each move and each missile of a walk is shown
ALL_WALKS = 30
MOST_MOVES = 100_000  # of walks that are played one by one
EXAMPLES = 3
LONGEST_ROUTE = 40  # straight stretches


def explain(
    problem: Problem,
    output: str | None = None,
    at: Sequence[int] | str | None = None,
    *,
    progress: Callable[[int, int], object] | None = None,
) -> str:
    """Explain the count `at` a (row, column), counted from 1; or else the first that `output` gets wrong; or else all.

    >>> print(explain(Problem([".3"], leads=[1]), at=(1, 1)).splitlines()[-1])
    So the count at (1,1) is 0.
    """
    Problem.require(problem)
    page = Page()
    cell = None if at is None else cell_at(at, problem.rows.height, problem.rows.width)
    modulus = None if is_quick_to_count(problem) else MODULUS
    alive, unarmed = (
        list(chain.from_iterable(solve(game, modulus, progress))) for game in (problem, problem.unarmed())
    )
    residues = [count % MODULUS for count in alive]
    if output is not None:
        page.give_verdict(compare(problem, checked_output(output), " ".join(map(str, residues))))
        if cell is None:
            cell, is_unreduced = first_wrong(output, residues, MODULUS)
            if is_unreduced:
                return page.tell_of_modulus(MODULUS)
    if cell is not None and problem.rows.cells[cell] == ord("*"):
        page.say(f"The cell at {problem.rows.place(cell)} is an obstacle. No walk can end there, so its count is 0.")
        return page.text()
    story = Story(problem, cell, page)
    story.set_the_scene()
    total, survivors = (sum(counts) if cell is None else counts[cell] for counts in (unarmed, alive))
    if modulus is None:
        story.tell_of_walks(total, survivors)
    else:
        story.tell_of_residues(total % MODULUS, survivors % MODULUS)
    story.conclude(residues, survivors)
    return page.text()


class Story:
    """The walks that end on one cell, or on any if that is None."""

    def __init__(self, problem: Problem, cell: int | None, page: Page) -> None:
        self.problem = problem
        self.cell = cell
        self.page = page
        self.is_small = max(problem.rows.height, problem.rows.width) <= SMALL_SIDE
        self.closing_lines = 4 + (problem.rows.height if cell is None and self.is_small else 0)

    def spot(self, cell: int) -> str:
        return spot(cell, self.problem.rows.width)

    def set_the_scene(self) -> None:
        problem = self.problem
        leads = listed([f"a_{turn} = {numeral(lead)}" for turn, lead in enumerate(problem.leads[:FEW_TURNS], 1)])
        self.page.say(
            f"The dog starts on {self.spot(problem.start)}, as (row,column), facing {FACINGS[problem.facing]}.",
            f"It has {counted(problem.turns, 'turn')}"
            + (f", with {leads}." if 1 < problem.turns <= FEW_TURNS else "."),
            "In turn i a missile is aimed a_i cells ahead of the dog, to land in turn i + a_i. Then the dog stays",
            "or steps, and then the missiles due in that turn land. The last turn has no launch.",
        )

    def tell_of_walks(self, total: int, survivors: int) -> None:
        page, dead = self.page, total - survivors
        if total == 0 and self.cell is not None:
            page.say(f"No walk gets to {self.spot(self.cell)} in {counted(self.problem.turns, 'turn')}.")
            return
        page.say(
            f"With no missiles, {counted(total, 'walk')} would {self.ending()}.",
            f"Of those, {counted(survivors, 'survives', 'survive')} and {counted(dead, 'dies', 'die')}.",
        )
        if total * self.problem.turns > MOST_MOVES:
            self.give_examples("die", list(islice(killed_walks(self.problem, self.cell), EXAMPLES if dead else 0)))
            return
        walks = list(all_walks(self.problem, self.cell))
        lines = [line for number, walk in enumerate(walks[:ALL_WALKS], 1) for line in self.lines_of(walk, number)]
        if total <= ALL_WALKS and page.has_room(len(lines) + self.closing_lines):
            page.show(lines)
            return
        by_killer = {walk.killer.turn: walk for walk in reversed(walks) if walk.killer}
        tally = Counter(walk.killer.turn for walk in walks if walk.killer)
        if 0 < len(tally) <= FEW_TURNS:
            page.show(f"the missile of turn {turn} kills {tally[turn]}" for turn in sorted(tally))
        self.give_examples("die", [by_killer[turn] for turn in sorted(by_killer)[:EXAMPLES]])
        living = [walk for walk in walks if not walk.killer]
        self.give_examples("survive", sorted(living, key=self.narrowest_escape)[:EXAMPLES])

    def tell_of_residues(self, total: int, survivors: int) -> None:
        self.page.say(
            f"The true counts would take long, so these are modulo {MODULUS:,}.",
            f"With no missiles, {total} walks would {self.ending()}.",
            f"Of those, {survivors} survive and {(total - survivors) % MODULUS} die.",
        )
        self.give_examples("die", list(islice(killed_walks(self.problem, self.cell), EXAMPLES)))

    def ending(self) -> str:
        return "last to the end" if self.cell is None else f"end on {self.spot(self.cell)}"

    def narrowest_escape(self, walk: Walk) -> int:
        """The fewest steps between the dog and a missile as it lands."""
        width, turns = self.problem.rows.width, self.problem.turns
        pairs = [
            (m.target, walk.cells[m.landing]) for m in walk.missiles if m.target is not None and m.landing <= turns
        ]
        gaps = [abs(hit // width - dog // width) + abs(hit % width - dog % width) for hit, dog in pairs]
        return min(gaps, default=len(self.problem.rows.cells))

    def give_examples(self, fate: str, walks: list[Walk]) -> None:
        lines: list[str] = []
        for number, walk in enumerate(walks, 1):
            more = self.lines_of(walk, number)
            if self.page.has_room(2 + len(lines) + len(more) + self.closing_lines):
                lines += more
        if lines:
            self.page.say(f"Some that {fate}:")
            self.page.show(lines)

    def lines_of(self, walk: Walk, number: int) -> list[str]:
        lines = wrapped(self.route(walk), f"walk {number}: ", " " * 4)
        if walk.killer:
            return lines + wrapped(self.death(walk, walk.killer), " " * 4, " " * 4)
        misses = [self.miss(walk, missile) for missile in walk.missiles] if self.problem.turns <= FEW_TURNS else []
        return lines + wrapped("survives" + (": " if misses else "") + "; ".join(misses), " " * 4, " " * 4)

    def route(self, walk: Walk) -> str:
        """Past a few turns, equal moves in a row are given together."""
        is_short, stretches = self.problem.turns <= FEW_TURNS, []
        for _, group in groupby(enumerate(walk.moves, 1), key=lambda turn: turn if is_short else turn[1]):
            (first, move), *rest = group
            turns = f"turns {first}-{first + len(rest)}" if rest else f"turn {first}"
            action = "stay on" if move == STAY else f"{FACINGS[move]} to"
            stretches.append(f"{turns} {action} {self.spot(walk.cells[first + len(rest)])}")
        if len(stretches) > LONGEST_ROUTE:
            stretches[LONGEST_ROUTE // 2 : -LONGEST_ROUTE // 2] = ["..."]
        return ", ".join(stretches)

    def death(self, walk: Walk, missile: Missile) -> str:
        assert missile.target is not None
        alike = (other for other in walk.missiles if (other.target, other.landing) == (missile.target, missile.landing))
        others = [other.turn for other in alike if other != missile]
        return (
            f"dies: the missile launched in turn {missile.turn} from {self.spot(missile.origin)}, "
            f"facing {FACINGS[missile.facing]}, lands {missile.lead} ahead on {self.spot(missile.target)} "
            f"in turn {missile.turn} + {missile.lead} = {missile.landing}"
        ) + (f", together with what was launched in turn {listed(others)}" if others else "")

    def miss(self, walk: Walk, missile: Missile) -> str:
        if missile.target is None:
            return f"turn {missile.turn} aims {numeral(missile.lead)} {FACINGS[missile.facing]}, off the grid"
        aim = f"turn {missile.turn} aims {FACINGS[missile.facing]} at {self.spot(missile.target)}"
        if missile.landing > self.problem.turns:
            return f"{aim} for turn {missile.landing}, after the end"
        return f"{aim} for turn {missile.landing}, when the dog is on {self.spot(walk.cells[missile.landing])}"

    def conclude(self, residues: list[int], survivors: int) -> None:
        if self.cell is not None:
            residue = f"{numeral(survivors)} mod {MODULUS:,} = " * (survivors >= MODULUS)
            self.page.say(f"So the count at {self.spot(self.cell)} is {residue}{residues[self.cell]}.")
            return
        width = self.problem.rows.width
        ending = ":" if self.is_small else ". Name a cell to see its walks."
        self.page.say(f"The answer counts the survivors by the cell on which they end, modulo {MODULUS:,}{ending}")
        if self.is_small:
            self.page.show(aligned([residues[start : start + width] for start in range(0, len(residues), width)]))
