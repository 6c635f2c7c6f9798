"""How often each number is written, beside the map; and the first moves, one by one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from exactgrid.garbling.problem import Problem
from exactgrid.garbling.rules import TURNS, play
from exactgrid.garbling.solver.method import solve
from exactgrid.present.drawing import INK, MAX_FRAMES, ORANGE, SKY, VERMILION, check_picture_size, terminal_text
from exactgrid.present.encoding import gif
from exactgrid.present.figures import HeatMap, Panel, add_legend, new_panels, one_panel, set_title
from exactgrid.present.scale import brief
from exactgrid.present.terminal import MAX_LINES, heat_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from rich.text import Text

COLOURS = {"L": SKY, "R": ORANGE, "N": "#f2f2f2"}
NOUN = "times written"
WINDOW = 10  # rows and columns that an animation shows
RECENT_WRITES = 14


def draw(problem: Problem, counts: Sequence[int] | None = None, *, ax: Axes | None = None) -> Figure:
    """The true counts beside the map, or alone on `ax`. They are worked out afresh, since `counts` may be residues."""
    return Scene(problem).figure(ax)


def draw_gif(problem: Problem) -> bytes:
    """The first moves, as the content of a GIF file."""
    return gif(Scene(problem))


def draw_text(problem: Problem, width: int = 80) -> str:
    """The picture for a terminal of this width, without colour."""
    return terminal_text(Scene(problem), width)


def paint_map(figure: Figure, panel: Panel, letters: str) -> None:
    panel.paint_symbols(letters.encode(), COLOURS)
    panel.rule()
    if size := panel.font_size(1):
        for cell, letter in enumerate(letters):
            panel.write(cell, letter, size)
    squares = {letter: {"marker": "s", "color": colour, "markeredgecolor": INK} for letter, colour in COLOURS.items()}
    add_legend(figure, {f"{letter}: {TURNS[letter]}": square for letter, square in squares.items()})


class Scene:
    def __init__(self, problem: Problem, progress: Callable[[int, int], object] | None = None) -> None:
        Problem.require(problem)
        check_picture_size(problem.height * problem.width)
        self.problem = problem
        self.progress = progress
        self.title = f"Garbling: a {problem.height} x {problem.width} matrix, n = {brief(problem.moves)}"

    def figure(self, ax: Axes | None = None) -> Figure:
        problem = self.problem
        counts = list(solve(problem, None, self.progress))
        if ax is not None:
            figure, matrix = one_panel(problem.height, problem.width, ax)
            HeatMap(matrix, NOUN).show(counts, names=range(1, len(counts) + 1))
            set_title(figure, self.title, ax=ax)
            return figure
        figure, (plan, matrix) = new_panels((problem.height - 1, problem.width - 1), (problem.height, problem.width))
        paint_map(figure, plan, problem.rows.cells.decode())
        HeatMap(matrix, NOUN).show(counts, names=range(1, len(counts) + 1))
        plan.axes.set_title("the map", fontsize=10)
        matrix.axes.set_title("the numbers", fontsize=10)
        set_title(figure, self.title)
        return figure

    def frames(self) -> Iterator[Figure]:
        """A large matrix shows only its top left corner, for as long as the moves stay inside it."""
        problem = self.problem
        height, width = min(problem.height, WINDOW), min(problem.width, WINDOW if problem.height > 3 else 2 * WINDOW)
        moves = min(problem.moves, MAX_FRAMES)
        if (height, width) != (problem.height, problem.width):
            moves = min(moves, (height - 1 if width == problem.width else 1) * (width - 1))
        figure, (plan, matrix) = new_panels((height - 1, width - 1), (height, width))
        from matplotlib.patches import Rectangle

        paint_map(figure, plan, "".join(row[: width - 1] for row in problem.rows[: height - 1]))
        heat_map = HeatMap(matrix, NOUN)
        corner = "" if (height, width) == (problem.height, problem.width) else ", top left corner"
        plan.axes.set_title(f"the map{corner}", fontsize=10)
        matrix.axes.set_title(f"the matrix{corner}", fontsize=10)
        boxes = [Rectangle((0, 0), side, side, fill=False, color=VERMILION, linewidth=3, zorder=4) for side in (1, 2)]
        for panel, box in zip((plan, matrix), boxes):
            panel.axes.add_patch(box).set_animated(True)
        heat_map.animate()
        names = [row * problem.width + column + 1 for row in range(height) for column in range(width)]
        numbers, written = names, list[int]()
        window = Problem([row[: width - 1] for row in problem.rows[: height - 1]], moves)
        for move, (cell, letter, _, matrix_after) in zip(range(moves + 1), play(window)):
            row, column = divmod(cell, width)
            action = f"move {move + 1} writes {numbers[cell]}, then {letter}: {TURNS[letter]}"
            recent = "... " * (len(written) > RECENT_WRITES) + " ".join(map(str, written[-RECENT_WRITES:]))
            stage = action if move < moves else f"after move {moves} of {brief(problem.moves)}"
            set_title(figure, f"Garbling: {stage}\nwritten so far: {recent or 'nothing'}", animated=True)
            for box in boxes:
                box.set(xy=(column + 0.5, row + 0.5), visible=move < moves)
            heat_map.show([written.count(number) for number in numbers], names=numbers)
            yield figure
            written.append(numbers[cell])
            numbers = [names[number - 1] for number in matrix_after]

    def terminal(self, width: int) -> Text:
        from rich.text import Text

        problem = self.problem
        counts = list(solve(problem, None, self.progress))
        *heat_lines, _ = heat_text(counts, problem.width, {}, width, f"{NOUN}, by starting cell").split(
            "\n", allow_blank=True
        )
        text = Text.assemble((self.title, "bold"), "\n")
        has_room = problem.height <= MAX_LINES and len(heat_lines[0]) + problem.width + 2 <= width
        for index, line in enumerate(heat_lines):
            if has_room and index < problem.height:
                letters = problem.rows[index] if index < problem.height - 1 else " " * (problem.width - 1)
                for letter in letters:
                    text.append(letter, COLOURS[letter] if letter in "LR" else "")
                text.append(" | ")
            text.append(line).append("\n")
        return text.append("the map is on the left\n" if has_room else "the map does not fit beside it\n")
