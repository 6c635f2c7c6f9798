"""A layout with its ranges and links, and a signal spreading through it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from textwrap import fill
from typing import TYPE_CHECKING, Any

from exactgrid.core.errors import InputError, plural
from exactgrid.present.drawing import BLUE, GREY, INK, ORANGE, SKY, VERMILION, terminal_text, thinned
from exactgrid.present.encoding import gif
from exactgrid.present.figures import Panel, add_legend, one_panel, set_title
from exactgrid.towers.answer import Layout, layout_text
from exactgrid.towers.problem import Problem
from exactgrid.towers.rules import Network, malformed_layout, read_powers, waves
from exactgrid.towers.solver.method import solve

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from rich.text import Text

    from exactgrid.towers.answer import AnyLayout

BOUND_SECONDS = 5  # to spend on a bound for someone else's layout, unless told otherwise
LISTED_TOWERS = 40
ROOMY_POINTS = 15  # in a smaller cell, a tower's colour shows its power
DIGIT_POINTS = 7.5  # the smallest marker that holds a digit
POWER_COLOURS = ("#fde725", "#addc30", "#5ec962", "#28ae80", "#21918c", "#2c728e", "#3b528b", "#472d7b", "#440154")


def draw(
    problem: Problem,
    layout: AnyLayout | None = None,
    links: str | None = None,
    time_limit: float | None = None,
    *,
    ax: Axes | None = None,
) -> Figure:
    """Show a Layout, someone's layout as a table of powers or as text, or else the cheapest one.

    `links` is the Layout's own rule by default, and otherwise one-way. What is cut off under it is marked.
    """
    return Scene(problem, layout, links, time_limit).figure(ax)


def draw_gif(
    problem: Problem, layout: AnyLayout | None = None, links: str | None = None, time_limit: float | None = None
) -> bytes:
    """A signal spreading through the layout that `draw` shows, as the content of a GIF file."""
    return gif(Scene(problem, layout, links, time_limit))


def draw_text(
    problem: Problem,
    layout: AnyLayout | None = None,
    links: str | None = None,
    time_limit: float | None = None,
    width: int = 80,
) -> str:
    """The picture for a terminal of this width, without colour."""
    return terminal_text(Scene(problem, layout, links, time_limit), width)


class Scene:
    def __init__(
        self,
        problem: Problem,
        layout: AnyLayout | None = None,
        links: str | None = None,
        time_limit: float | None = None,
        progress: Callable[[Layout], object] | None = None,
    ) -> None:
        Problem.require(problem)
        self.problem = problem
        self.rule = links or (layout.links if isinstance(layout, Layout) else "one-way")
        if layout is None:
            layout = solve(problem, self.rule, time_limit, progress)
        text = layout_text(layout)
        if fault := malformed_layout(problem, text):
            raise InputError(f"the layout does not fit the field: {fault}")
        if not isinstance(layout, Layout) or (layout.problem, layout.links) != (problem, self.rule):
            layout = solve(problem, self.rule, BOUND_SECONDS if time_limit is None else time_limit, progress)
        self.best = layout
        self.powers = read_powers(text)
        self.links = Network(problem, self.powers, self.rule)
        self.towers, self.hearers = self.links.towers, self.links.hearers
        self.buildings = set(problem.buildings)
        self.network = self.largest_network()
        self.cut_off = [cell for cell in problem.buildings if cell not in self.network]

    def largest_network(self) -> set[int]:
        """The towers that all hear each other and hold the most buildings."""
        networks: list[set[int]] = []
        for building in self.problem.buildings:
            if self.powers[building] and not any(building in network for network in networks):
                networks.append(self.links.audience(building) & self.links.sources(building))
        return max(networks, key=lambda network: len(network.intersection(self.problem.buildings)), default=set())

    def title(self) -> str:
        cost, best = self.problem.cost(self.powers), self.best
        bound = f"optimum {best.cost}" if best.proven else f"lower bound {best.lower_bound}"
        if self.cut_off:
            bound += f"; not valid: {plural(len(self.cut_off), 'building')} cut off"
        elif best.proven and cost == best.cost:
            bound = f"lower bound {best.lower_bound}, proven cheapest"
        return f"Radio towers, {self.rule} links, a = {self.problem.base_cost}\ncost {cost}, {bound}"

    def figure(self, ax: Axes | None = None) -> Figure:
        figure, panel = one_panel(self.problem.rows.height, self.problem.rows.width, ax)
        self.paint(panel, self.towers, set(self.towers))
        marks: dict[str, dict[str, Any]] = {
            "building": {"marker": "s", "color": BLUE},
            "relay": {"marker": "o", "color": ORANGE},
            "range": {"marker": "o", "color": SKY, "markerfacecolor": "none"},
            "link both ways": {"linestyle": "-", "color": INK},
        }
        if not self.links.is_two_way:
            marks["link one way"] = {"linestyle": "-", "color": VERMILION, "marker": ">", "markersize": 6}
        if len(self.network) < len({*self.towers, *self.problem.buildings}):
            marks["cut off"] = {"marker": "x", "color": VERMILION, "markeredgewidth": 2}
        if panel.cell_points < ROOMY_POINTS:
            marks["building"]["color"] = marks["relay"]["color"] = GREY
            self.add_power_bar(panel)
        add_legend(figure, marks, ax)
        set_title(figure, self.title(), ax=ax)
        return figure

    def add_power_bar(self, panel: Panel) -> None:
        from matplotlib.cm import ScalarMappable
        from matplotlib.colors import ListedColormap, Normalize

        colours = ScalarMappable(Normalize(0.5, 9.5), ListedColormap(POWER_COLOURS))
        panel.axes.figure.colorbar(colours, cax=panel.bar_axes(), ticks=range(1, 10), label="power")

    def frames(self) -> Iterator[Figure]:
        source = next((cell for cell in self.problem.buildings if self.powers[cell]), self.problem.buildings[0])
        hops = waves(self.hearers, source)
        figure = self.figure()
        panel = Panel(figure.axes[0], self.problem.rows.height, self.problem.rows.width)
        for hop in thinned(len(hops) - 1):
            heard = {cell for wave in hops[: hop + 1] for cell in wave}
            for artist in [*panel.axes.collections, *panel.axes.texts]:
                artist.remove()
            self.paint(panel, sorted(hops[hop]), heard)
            count = f"{len(heard.intersection(self.problem.buildings))} of {len(self.problem.buildings)}"
            set_title(figure, f"A signal from {self.problem.rows.place(source)}\nhop {hop}: {count} buildings have it")
            yield figure

    def paint(self, panel: Panel, sending: list[int], lit: set[int]) -> None:
        """Draw the ranges of the towers that are sending, and everything outside `lit` in grey."""
        from matplotlib.collections import PatchCollection
        from matplotlib.patches import Circle

        panel.rule()
        ranges = [Circle(panel.place(cell), self.powers[cell]) for cell in sending]
        panel.axes.add_collection(PatchCollection(ranges, facecolor=SKY + "14", edgecolor=SKY, linewidth=0.7))
        self.paint_links(panel, lit)
        is_roomy = panel.cell_points >= ROOMY_POINTS
        size = min(26.0, 0.55 * panel.cell_points) if is_roomy else min(10.0, max(4.0, 0.95 * panel.cell_points))

        def colour_of(cell: int) -> str:
            if cell not in lit:
                return GREY
            return (BLUE if cell in self.buildings else ORANGE) if is_roomy else POWER_COLOURS[self.powers[cell] - 1]

        relays = [cell for cell in self.towers if cell not in self.buildings]
        for cells, marker in (self.problem.buildings, "s"), (relays, "o"):
            self.dot(panel, cells, marker, size, c=list(map(colour_of, cells)), zorder=3)
        stranded = [cell for cell in {*self.problem.buildings, *self.towers} if cell not in self.network]
        self.dot(panel, stranded, "x", 1.5 * size, c=VERMILION, linewidths=2.5, zorder=2.5)
        for cell in self.towers if size >= DIGIT_POINTS else []:
            ink = "white" if colour_of(cell) in (BLUE, *POWER_COLOURS[4:]) else INK
            panel.write(cell, str(self.powers[cell]), min(13, 0.8 * size), ink, weight="bold", zorder=4)

    def dot(self, panel: Panel, cells: Any, marker: str, size: float, **style: Any) -> None:
        if cells:
            xs, ys = zip(*map(panel.place, cells))
            panel.axes.scatter(xs, ys, size**2, marker=marker, **style)

    def paint_links(self, panel: Panel, lit: set[int]) -> None:
        import numpy as np
        from matplotlib.collections import LineCollection

        pairs = [(cell, other) for cell in self.towers for other in self.hearers[cell]]
        mutual = [(cell, other) for cell, other in pairs if cell < other and cell in self.hearers[other]]
        lone = [(cell, other) for cell, other in pairs if cell not in self.hearers[other]]
        lines = [(panel.place(cell), panel.place(other)) for cell, other in mutual]
        colours = [INK if cell in lit and other in lit else GREY for cell, other in mutual]
        panel.axes.add_collection(
            LineCollection(lines, colors=colours, linewidths=1.3, zorder=2, rasterized=len(pairs) > 5000)
        )
        if lone:
            tails, heads = (np.array([panel.place(pair[end]) for pair in lone], float) for end in (0, 1))
            steps = heads - tails
            steps *= 1 - 0.3 / np.hypot(*steps.T)[:, None]  # stop short of the marker
            colours = [VERMILION if cell in lit and other in lit else GREY for cell, other in lone]
            style: dict[str, Any] = {"angles": "xy", "scale_units": "xy", "scale": 1, "units": "inches"}
            width = min(0.02, panel.cell_points / 900)
            panel.axes.quiver(
                *tails.T,
                *steps.T,
                color=colours,
                width=width,
                headwidth=5,
                zorder=2.2,
                rasterized=len(pairs) > 5000,
                **style,
            )

    def terminal(self, width: int) -> Text:
        from rich.text import Text

        rows, text = self.problem.rows, Text.assemble((self.title(), "bold"), "\n")
        is_narrow = 3 * rows.width > width
        for cell in range(len(self.powers)):
            text.append(*self.label(cell, is_narrow)).append("\n" * (cell % rows.width == rows.width - 1))
        legend = (
            "1-9 building with that power   a-i relay with power 1-9"
            if is_narrow
            else "[p] building with power p   p relay"
        )
        text.append(legend + "   ! cut off" * ("!" in text.plain) + "\n")
        if len(self.towers) <= LISTED_TOWERS:
            names = {cell: f"({cell // rows.width + 1},{cell % rows.width + 1})" for cell in self.towers}
            text.append("links, by (row,column):\n")
            for cell in self.towers:
                links = f"{names[cell]} -> {' '.join(names[other] for other in self.hearers[cell]) or 'nobody'}"
                text.append(fill(links, max(width, 20), subsequent_indent="  ") + "\n")
        return text

    def label(self, cell: int, is_narrow: bool) -> tuple[str, str]:
        """A cell's three characters, or its one, and their style."""
        power, is_building = self.powers[cell], cell in self.buildings
        digit = str(power or "*")
        if not power and not is_building:
            return "." if is_narrow else " . ", "dim"
        if cell not in self.network:
            return "!" if is_narrow else f"!{digit}!" if is_building else f" {digit}!", f"bold {VERMILION}"
        if is_building:
            return digit if is_narrow else f"[{digit}]", f"bold {SKY}"
        return "abcdefghi"[power - 1] if is_narrow else f" {digit} ", f"bold {ORANGE}"
