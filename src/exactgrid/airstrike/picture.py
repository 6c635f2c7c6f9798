"""Where the dog can be, as a heat map of the true counts."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from exactgrid.airstrike.picture_of_a_walk import ARROWS, Flight, killed_walk_to_show
from exactgrid.airstrike.problem import Problem
from exactgrid.airstrike.rules import FACINGS
from exactgrid.airstrike.solver.method import History, solve
from exactgrid.core.errors import plural
from exactgrid.present.drawing import GREY, VERMILION, check_picture_size, terminal_text, thinned
from exactgrid.present.encoding import gif
from exactgrid.present.figures import HeatMap, add_legend, one_panel, set_title
from exactgrid.present.scale import brief
from exactgrid.present.terminal import WALL, heat_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from rich.text import Text

NOUN = "walks that end here"


def draw(problem: Problem, counts: Sequence[Sequence[int]] | None = None, *, ax: Axes | None = None) -> Figure:
    """A heat map of the true counts. They are always worked out afresh, since `counts` may be residues."""
    return Scene(problem).figure(ax)


def draw_gif(problem: Problem) -> bytes:
    """The counts turn by turn, as the content of a GIF file."""
    return gif(Scene(problem))


def draw_text(problem: Problem, width: int = 80) -> str:
    """The picture for a terminal of this width, without colour."""
    return terminal_text(Scene(problem), width)


def flat(rows: list[list[int]]) -> list[int]:
    return [count for row in rows for count in row]


def share(part: int, whole: int) -> str:
    if part == 0 or 10**4 * part >= whole:
        return f"{100 * part / whole:.3g}%"
    return f"1 in {brief(whole // part)}"


class Scene:
    def __init__(self, problem: Problem, progress: Callable[[int, int], object] | None = None) -> None:
        Problem.require(problem)
        check_picture_size(len(problem.rows.cells))
        self.problem = problem
        self.progress = progress

    def final_counts(self) -> tuple[list[int], str]:
        counts = flat(solve(self.problem, None, self.progress))
        return counts, f"Airstrike: walks alive after {plural(self.problem.turns, 'turn')}: {brief(sum(counts))}"

    def figure(self, ax: Axes | None = None) -> Figure:
        counts, title = self.final_counts()
        figure, heat_map = self.backdrop({}, ax)
        heat_map.show(counts)
        set_title(figure, title, ax=ax)
        return figure

    def frames(self) -> Iterator[Figure]:
        problem, turns = self.problem, thinned(self.problem.turns)
        alive = History(problem, turns, None, self.progress)
        all_walks = History(problem.unarmed(), turns, None, self.progress, is_summed=True)
        walk = killed_walk_to_show(problem)
        figure, heat_map = self.backdrop(Flight.LEGEND if walk else {})
        heat_map.animate()
        flight = Flight(heat_map.panel, walk) if walk else None
        for turn, [walks], counts in zip(turns, list(all_walks), alive):
            heat_map.show_part(alive.terrain.lines(counts), alive.terrain.top, alive.terrain.left)
            title = f"Airstrike, turn {turn} of {problem.turns}\nwalks still alive: {share(sum(counts), walks)}"
            set_title(figure, title, animated=True)
            if flight:
                flight.show(turn)
            yield figure

    def backdrop(self, more_marks: dict[str, dict[str, Any]], ax: Axes | None = None) -> tuple[Figure, HeatMap]:
        rows, facing = self.problem.rows, self.problem.facing
        figure, panel = one_panel(rows.height, rows.width, ax)
        panel.paint_symbols(rows.cells, {"*": GREY})
        heat_map = HeatMap(panel, NOUN)
        dog = {"marker": ARROWS[facing], "color": VERMILION, "markeredgecolor": "white"}
        x, y = panel.place(self.problem.start)
        nudge = 0.3 if panel.cell_points > 30 else 0  # into a corner, clear of the cell's number
        panel.axes.plot(x - nudge, y - nudge, markersize=12, clip_on=False, zorder=5, **dog)  # type: ignore[arg-type]
        legend = {f"start, facing {FACINGS[facing]}": dog, "obstacle": {"marker": "s", "color": GREY}}
        legend["no walk"] = {"marker": "s", "color": "white", "markeredgecolor": GREY}
        add_legend(figure, {**legend, **more_marks}, ax)
        return figure, heat_map

    def terminal(self, width: int) -> Text:
        from rich.text import Text

        counts, title = self.final_counts()
        rows, facing = self.problem.rows, self.problem.facing
        marks = {cell: WALL for cell, symbol in enumerate(rows.cells) if symbol == ord("*")}
        marks[self.problem.start] = ARROWS[facing]
        legend = f"{ARROWS[facing]} start, facing {FACINGS[facing]}   {WALL} obstacle\n"
        return Text.assemble((title, "bold"), "\n", heat_text(counts, rows.width, marks, width, NOUN), legend)
