"""What the pictures share. Matplotlib is an optional extra, and is imported only for figures."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.util import find_spec
from typing import TYPE_CHECKING, Protocol

from exactgrid.core.errors import InputError, require
from exactgrid.present.loading import preload

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from rich.text import Text

# From the palette of Okabe and Ito, which holds up under colour blindness, as does the viridis of the heat maps.
BLUE, ORANGE, VERMILION, SKY, GREY, INK = "#0072b2", "#e69f00", "#d55e00", "#56b4e9", "#b0b0b0", "#222222"
PURPLE = "#cc79a7"

MAX_FRAMES = 40
MAX_PICTURE_CELLS = 1_000_000


class Scene(Protocol):
    """Each problem's `picture.py` has a class of this name, made from the problem, `progress` and solving options."""

    def figure(self) -> Figure: ...

    def frames(self) -> Iterator[Figure]:
        """An animation, of at most MAX_FRAMES + 1 frames. They may all be one figure, changed in between."""

    def terminal(self, width: int) -> Text: ...


def require_matplotlib() -> None:
    if not find_spec("matplotlib"):
        raise ImportError("pictures need matplotlib: in your clone of exactgrid, run: pip install '.[draw]'")
    preload("matplotlib.figure")


def terminal_text(scene: Scene, width: int) -> str:
    return scene.terminal(require("the width", width, 1)).plain


def check_picture_size(cells: int) -> None:
    if cells > MAX_PICTURE_CELLS:
        raise InputError(f"a picture of {cells:,} cells is past the limit of {MAX_PICTURE_CELLS:,}")


def thinned(last: int) -> list[int]:
    """The steps from 0 to `last` that get a frame."""
    return sorted({round(last * frame / MAX_FRAMES) for frame in range(MAX_FRAMES + 1)})
