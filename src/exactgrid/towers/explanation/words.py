"""Why a layout is wrong or right: who is cut off, or what it costs beside a cheapest one."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, zip_longest
from math import hypot

from exactgrid.present.explaining import Page, cell_at, counted, listed, spot
from exactgrid.towers.answer import Layout, format_answer
from exactgrid.towers.problem import CONTEST_CELLS, Problem, is_two_way, other_rule
from exactgrid.towers.referee import Referee
from exactgrid.towers.rules import Network, malformed_layout, offset, power_for, read_powers
from exactgrid.towers.solver.method import solve
lazy from exactgrid.towers.answer import AnyLayout

SEARCH_SECONDS = 2  # past contest size
TALLEST, WIDEST = 30, 50  # of a layout that is shown
HEARERS = 4  # listed for one tower


def explain(
    problem: Problem,
    output: AnyLayout | None = None,
    at: Sequence[int] | str | None = None,
    links: str = "one-way",
    *,
    time_limit: float | None = None,
    progress: Callable[[Layout], object] | None = None,
) -> str:
    """Explain what is wrong with the layout `output`, or else a cheapest layout; and the tower `at` a (row, column).

    Past contest size, the search for a cheapest layout stops after `time_limit` seconds, or 2.

    >>> print(explain(Problem(["*.*"], base_cost=1), "1.2").splitlines()[0])
    The output is not right: no one-way signal gets from row 1, column 1 to row 1, column 3.
    """
    Problem.require(problem)
    cell = None if at is None else cell_at(at, problem.rows.height, problem.rows.width)
    output = output if output is None or isinstance(output, str) else format_answer(output)
    fault = None if output is None else malformed_layout(problem, output)
    given = None if output is None or fault else Network(problem, read_powers(output), links)
    if time_limit is None and len(problem.rows.cells) > CONTEST_CELLS:
        time_limit = SEARCH_SECONDS
    explanation = Explanation(solve(problem, links, time_limit, progress))
    if fault:
        explanation.page.say(f"The output is not right: {fault}.")
    subject = explanation.judge(given) if given else explanation.present(explanation.best, explanation.best_title)
    if cell is None:
        explanation.list_links(subject)
    else:
        explanation.describe_cell(given or subject, cell)
    return explanation.page.text()


class Explanation:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.problem = layout.problem
        self.best = Network(self.problem, list(chain.from_iterable(layout.powers)), layout.links)
        self.best_title = "a cheapest layout" if layout.proven else "the cheapest layout found"
        self.page = Page()

    def spot(self, cell: int) -> str:
        return spot(cell, self.problem.rows.width)

    def spots(self, cells: Sequence[int]) -> str:
        return listed([self.spot(cell) for cell in cells])

    def judge(self, given: Network) -> Network:
        """Returns the valid layout that the reader should look at next."""
        cost, layout = self.problem.cost(given.powers), self.layout
        if fault := given.fault():
            self.page.say(f"The output is not right: {fault}.")
            self.state_rules()
            self.find_the_break(given)
        elif cost > layout.cost:
            self.page.say(f"The output is not right: it is valid and costs {cost}, but {layout.cost} is enough.")
            self.state_rules()
        else:
            is_right = cost <= layout.lower_bound
            self.page.say("The output is right." if is_right else "The output is valid, and no cheaper one was found.")
            return self.present(given, "the output")
        self.mention_the_other_rule(given)
        self.show_layouts({"the output": given, self.best_title: self.best})
        return self.best

    def mention_the_other_rule(self, given: Network) -> None:
        other = other_rule(self.layout.links)
        if not Network(self.problem, given.powers, other).fault():
            optimum = Referee(self.problem, other).quick_optimum(other)
            if optimum and optimum.cost == self.problem.cost(given.powers):
                self.page.say(
                    f"The output is right if links are {other}.",
                    f"The contest's statement is ambiguous, and --links {other} chooses that rule.",
                )

    def present(self, network: Network, title: str) -> Network:
        self.state_rules()
        self.show_layouts({title: network})
        return network

    def state_rules(self) -> None:
        rule = "the powers of both" if is_two_way(self.layout.links) else "the power of the sender"
        self.page.say(
            f"Links are {self.layout.links}: a signal passes between two towers when their distance is at most {rule}.",
            "It must get from every building to every other, through any towers on the way. Places are (row,column).",
        )

    def find_the_break(self, network: Network) -> None:
        if bare := [building for building in self.problem.buildings if not network.powers[building]]:
            self.page.say(f"Every building must carry a tower, but the output has none on {self.spots(bare)}.")
            return
        buildings = self.problem.buildings
        is_heard = network.audience(buildings[0]).issuperset(buildings)
        sources = network.sources(buildings[0])
        sender = next(building for building in buildings if building not in sources) if is_heard else buildings[0]
        audience = network.audience(sender)
        cut_off = [building for building in buildings if building not in audience]
        others = sorted(audience - {sender})
        self.page.say(
            f"A signal from the building {self.spot(sender)} gets",
            f"only to {self.spots(others)}." if others else "to no other tower.",
            f"Cut off from it: the building{'s' * (len(cut_off) > 1)} {self.spots(cut_off)}.",
        )
        useful: set[int] = set()  # the towers from which a signal would get on to one of those
        for building in cut_off:
            useful |= set() if building in useful else network.sources(building)
        _, tower, other = min((self.apart(tower, other), tower, other) for tower in audience for other in useful)
        self.describe_gap(network, tower, other)

    def describe_gap(self, network: Network, tower: int, other: int) -> None:
        down, across = offset(tower, other, self.problem.rows.width)
        needed = power_for(down, across)
        where = "on both" if network.is_two_way else f"on {self.spot(tower)}"
        self.page.say(
            f"The nearest missing link is from {self.spot(tower)}, of power {network.powers[tower]},",
            f"to {self.spot(other)}, of power {network.powers[other]}.",
            f"Their distance is sqrt({down}^2 + {across}^2) = {self.distance(tower, other)},",
            f"which takes power {needed} {where}." if needed <= 9 else "which no power spans: it takes a relay.",
        )

    def apart(self, cell: int, other: int) -> float:
        return hypot(*offset(cell, other, self.problem.rows.width))

    def distance(self, cell: int, other: int) -> str:
        return f"{self.apart(cell, other):.2f}".removesuffix(".00")

    def show_layouts(self, networks: dict[str, Network]) -> None:
        best = min(self.problem.cost(network.powers) for network in networks.values() if not network.fault())
        bound = min(best, self.layout.lower_bound)
        self.page.say(
            f"A tower of power p costs a + p^2, with a = {self.problem.base_cost}.",
            f"The search proves that no valid layout costs less than {bound}.",
        )
        columns = [[f"{title}:", *self.picture(network), *self.bill(network)] for title, network in networks.items()]
        width = max(map(len, columns[0])) + 4
        self.page.show("".join(line.ljust(width) for line in row) for row in zip_longest(*columns, fillvalue=""))

    def picture(self, network: Network) -> list[str]:
        rows = self.problem.rows
        cells = "".join(str(power or ".") for power in network.powers)
        is_shown = rows.height <= TALLEST and rows.width <= WIDEST
        return [cells[start : start + rows.width] for start in range(0, len(cells), rows.width) if is_shown]

    def bill(self, network: Network) -> list[str]:
        base, towers = self.problem.base_cost, Counter(filter(None, network.powers))
        items = [
            f"power {power}: {count} * ({base} + {power}^2) = {count * (base + power**2)}"
            for power, count in sorted(towers.items())
        ]
        return [*items, f"total {self.problem.cost(network.powers)}" + ", but not valid" * bool(network.fault())]

    def reach(self, network: Network, tower: int, others: list[int], most: int) -> str:
        farthest_first = sorted(others, key=lambda other: -self.apart(tower, other))
        return listed([f"{self.spot(cell)} at {self.distance(tower, cell)}" for cell in farthest_first], most) or "none"

    def list_links(self, network: Network) -> None:
        title = self.best_title if network is self.best else "the output"
        self.page.say(f"In {title}, each tower passes a signal to these, at these distances:")
        for index, tower in enumerate(network.towers):
            if not self.page.has_room(2):
                self.page.show([f"and so on, for {counted(len(network.towers) - index, 'more tower')}"])
                break
            kind = "building" if tower in self.problem.buildings else "relay"
            hearers = self.reach(network, tower, network.hearers[tower], HEARERS)
            self.page.show([f"{self.spot(tower)}, a {kind} of power {network.powers[tower]}: {hearers}"])

    def describe_cell(self, network: Network, cell: int) -> None:
        power, is_building = network.powers[cell], cell in self.problem.buildings
        start = f"In {self.best_title if network is self.best else 'the output'}, {self.spot(cell)}"
        if not power:
            self.page.say(f"{start} has no tower.", "A building must have one." * is_building)
            return
        self.page.say(
            f"{start} is a {'building' if is_building else 'relay'} of power {power},",
            f"and costs {self.problem.base_cost} + {power}^2 = {self.problem.cost([power])}.",
            f"Towers that it passes a signal to: {self.reach(network, cell, network.hearers[cell], 2 * HEARERS)}.",
            f"Towers that it gets one from: {self.reach(network, cell, network.callers[cell], 2 * HEARERS)}.",
        )
        if not network.fault():
            weaker = [*network.powers[:cell], power - 1, *network.powers[cell + 1 :]]
            fault = Network(self.problem, weaker, network.links).fault() or "the layout would still be valid"
            self.page.say(f"{f'With power {power - 1}' if power > 1 else 'Without it'}, {fault}.")
