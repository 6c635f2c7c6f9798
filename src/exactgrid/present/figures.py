"""Matplotlib figures made of grids."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any

from exactgrid.core.errors import InputError
from exactgrid.present.drawing import INK, require_matplotlib
from exactgrid.present.encoding import encoded
from exactgrid.present.scale import Scale, brief

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.image import AxesImage

PANEL_INCHES = 6.0
BAR_INCHES = 1.8  # the shortest colour bar
SMALLEST_FONT = 6.0


class Panel:
    """Axes that show a grid, with rows and columns numbered from 1. Cell (row, column) is centred on x, y = c, r.

    Axes that are `borrowed` belong to the caller's figure, so the title and the legend go beside them.
    """

    def __init__(self, axes: Axes, height: int, width: int, borrowed: bool = False) -> None:
        from matplotlib.ticker import MaxNLocator

        self.axes, self.height, self.width = axes, height, width
        self.borrowed = borrowed
        across, down = panel_inches(height, width)
        if borrowed:
            zoom = min(axes.bbox.width / across, axes.bbox.height / down) / axes.figure.dpi
            across, down = zoom * across, zoom * down
        self.inches = across, down
        self.cell_points = 72 * min(across / width, down / height)
        axes.set(xlim=(0.5, width + 0.5), ylim=(height + 0.5, 0.5), box_aspect=down / across)
        for axis, inches in (axes.xaxis, across), (axes.yaxis, down):
            axis.set_major_locator(MaxNLocator(max(1, round(2 * inches)), integer=True, min_n_ticks=1))
        axes.tick_params(length=0, labelsize=8)

    def paint(self, values: Any, **style: Any) -> AxesImage:
        """Colour the cells by a table of their values, leaving out those that are NaN."""
        extent = (0.5, self.width + 0.5, self.height + 0.5, 0.5)
        sampling = "nearest" if self.cell_points > 1 else "antialiased"
        return self.axes.imshow(values, extent=extent, aspect="auto", interpolation=sampling, **style)

    def paint_symbols(self, cells: bytes, colours: dict[str, str]) -> None:
        """Colour each cell by its symbol. A symbol with no colour stays blank."""
        import numpy as np
        from matplotlib.colors import to_rgba_array

        palette = np.zeros((256, 4), np.uint8)
        palette[list(map(ord, colours))] = np.round(255 * to_rgba_array(list(colours.values())))
        self.paint(palette[np.frombuffer(cells, np.uint8)].reshape(self.height, self.width, 4))

    def rule(self) -> None:
        if self.cell_points > 8:
            rows, columns = range(self.height + 1), range(self.width + 1)
            style: dict[str, Any] = {"color": "#dddddd", "linewidth": 0.6, "zorder": 1}
            self.axes.hlines([row + 0.5 for row in rows], 0.5, self.width + 0.5, **style)
            self.axes.vlines([column + 0.5 for column in columns], 0.5, self.height + 0.5, **style)

    def bar_axes(self) -> Axes:
        """Room for a colour bar, to the right."""
        across, down = self.inches
        length = 1 if self.borrowed else max(1, BAR_INCHES / down)
        return self.axes.inset_axes((1 + 0.15 / across, 1 - length, 0.18 / across, length))

    def font_size(self, characters: int) -> float | None:
        """A size at which so many characters fit in a cell; None if they would be too small to read."""
        size = min(14.0, 1.35 * self.cell_points / max(2, characters))
        return size if size >= SMALLEST_FONT else None

    def place(self, cell: int) -> tuple[float, float]:
        return cell % self.width + 1, cell // self.width + 1

    def write(self, cell: int, text: str, size: float, colour: str = INK, **style: Any) -> Any:
        style = {"ha": "center", "va": "center", "in_layout": False, **style}
        return self.axes.text(*self.place(cell), text, fontsize=size, color=colour, **style)


class HeatMap:
    """Counts on a panel, with a colour bar, and as numbers where they fit. Cells with a count of 0 stay blank."""

    def __init__(self, panel: Panel, noun: str) -> None:
        self.panel, self.noun = panel, noun
        self.image = panel.paint([[0]], cmap="viridis", vmin=0, vmax=1)
        self.bar = panel.axes.figure.colorbar(self.image, cax=panel.bar_axes())
        self.labels: list[Any] = []
        panel.rule()

    def animate(self) -> None:
        """Mark what changes from frame to frame, and all that lies above it, so that a GIF draws the rest only once."""
        axes = self.panel.axes
        above = *axes.collections, *axes.lines, *axes.patches, *axes.spines.values()
        for artist in self.image, self.bar.ax.yaxis, *above:
            artist.set_animated(True)

    def show(self, counts: Sequence[int], names: Sequence[int] | None = None) -> None:
        """With `names`, each label begins with what its cell counts."""
        width = self.panel.width
        self.show_part([counts[start : start + width] for start in range(0, len(counts), width)], 0, 0, names)

    def show_part(self, rows: Sequence[Sequence[int]], top: int, left: int, names: Sequence[int] | None = None) -> None:
        """The counts of a box of cells, which has `top` rows above it and `left` columns to its left."""
        import numpy as np

        panel, counts, width = self.panel, list(chain.from_iterable(rows)), len(rows[0])
        scale = Scale(counts)
        heats = [scale.heat(count) if count else np.nan for count in counts]
        self.image.set_data(np.reshape(heats, (len(rows), width)))
        self.image.set_extent((left + 0.5, left + width + 0.5, top + len(rows) + 0.5, top + 0.5))
        ticks = scale.ticks() if any(counts) else {}
        self.bar.set_ticks(list(ticks), labels=list(ticks.values()), fontsize=8)
        self.bar.set_label(scale.caption(self.noun))
        while self.labels:
            self.labels.pop().remove()
        size = panel.font_size(len(brief(scale.most)) + 1 + (len(str(max(names))) if names else 0))
        for index, count in enumerate(counts if size else []):
            text = brief(count) if count else ""
            if names is not None:
                text = f"$\\mathbf{{{names[index]}}}$\n" + (text and f"×{text}")
            if text and size:
                cell = (top + index // width) * panel.width + left + index % width
                colour = "white" if heats[index] < 0.55 else INK
                self.labels.append(panel.write(cell, text, size, colour, animated=self.image.get_animated()))


def panel_inches(height: int, width: int) -> tuple[float, float]:
    """Across and down. Cells are square, unless that would leave a thin grid too thin to see."""
    cell = min(0.9, PANEL_INCHES / max(height, width))
    return max(cell * width, 0.5), max(cell * height, 0.5)


def new_panels(*shapes: tuple[int, int]) -> tuple[Figure, list[Panel]]:
    """A figure of grids side by side, with room for titles, a colour bar and a legend."""
    require_matplotlib()
    from matplotlib.figure import Figure

    class NotebookFigure(Figure):
        def _repr_png_(self) -> bytes:
            return encoded(self, "png")

    sizes = [panel_inches(*shape) for shape in shapes]
    used = sum(across + 0.9 for across, _ in sizes) + 1.2
    width, height = max(used, 6.5), max(BAR_INCHES, *(down for _, down in sizes)) + 1.9
    figure = NotebookFigure((width, height), facecolor="white")
    panels, left = [], (width - used) / 2 + 0.8
    for shape, (across, down) in zip(shapes, sizes):
        axes = figure.add_axes((left / width, 1 - (1.0 + down) / height, across / width, down / height))
        panels.append(Panel(axes, *shape))
        left += across + 0.9
    return figure, panels


def one_panel(height: int, width: int, ax: Axes | None) -> tuple[Figure, Panel]:
    """On the given axes, or else in a new figure."""
    if ax is None:
        figure, [panel] = new_panels((height, width))
        return figure, panel
    require_matplotlib()
    from matplotlib.axes import Axes

    if not isinstance(ax, Axes):
        raise InputError(f"ax must be one matplotlib Axes, not {type(ax).__name__}")
    return ax.figure.figure, Panel(ax, height, width, borrowed=True)


def set_title(figure: Figure, title: str, animated: bool = False, ax: Axes | None = None) -> None:
    if ax is not None:
        ax.set_title(title, fontsize=10)
        return
    figure.suptitle(title, y=1 - 0.15 / figure.get_figheight(), fontsize=11, animated=animated)


def add_legend(figure: Figure, marks: dict[str, dict[str, Any]], ax: Axes | None = None) -> None:
    """Each mark is the style of a matplotlib line."""
    from matplotlib.lines import Line2D

    handles = [Line2D([], [], **{"linestyle": "none", "markersize": 9, **style}) for style in marks.values()]
    if ax is None:
        figure.legend(handles, list(marks), loc="lower center", ncols=3, frameon=False, fontsize=9)
    else:
        below: dict[str, Any] = {"loc": "upper center", "bbox_to_anchor": (0.5, 0), "borderaxespad": 2}
        ax.legend(handles, list(marks), ncols=3, frameon=False, fontsize=8, **below)
