"""Figures as the bytes of PNG, SVG and GIF files."""

from __future__ import annotations

import io
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from exactgrid.present.drawing import Scene, require_matplotlib

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def encoded(figure: Figure, suffix: str) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format=suffix, dpi=120)
    return file.getvalue()


def gif(scene: Scene, progress: Callable[[int], object] | None = None) -> bytes:
    """`progress` is told the number of frames drawn."""
    require_matplotlib()
    from PIL import Image

    images: list[Image.Image] = []
    camera = Camera()
    for figure in scene.frames():
        image = Image.fromarray(camera.shoot(figure)).convert("RGB")
        if not images or camera.backdrop is None:  # over one backdrop, the legend and colour bar hold every colour
            palette = image.quantize(method=Image.Quantize.MAXCOVERAGE)  # keeps the colours of small marks
        images.append(image.quantize(palette=palette, dither=Image.Dither.NONE))
        if progress:
            progress(len(images))
    file = io.BytesIO()
    milliseconds = [max(200, min(900, 8000 // len(images)))] * (len(images) - 1) + [2500]
    images[0].save(file, "gif", save_all=True, append_images=images[1:], duration=milliseconds, loop=0, optimize=False)
    return file.getvalue()


class Camera:
    """Turns frames into pixels. If a figure marks some artists as animated, the others are drawn only once."""

    def __init__(self) -> None:
        self.canvas: Any = None
        self.backdrop: Any = None

    def shoot(self, figure: Figure) -> Any:
        import numpy as np
        from matplotlib.backends.backend_agg import FigureCanvasAgg

        if self.canvas is None or self.canvas.figure is not figure:
            figure.set_dpi(80)
            self.canvas, self.backdrop = FigureCanvasAgg(figure), None
        panels = [*figure.axes, *(inset for axes in figure.axes for inset in axes.child_axes)]
        moving = [artist for owner in (figure, *panels) for artist in owner.get_children() if artist.get_animated()]
        moving = sorted((artist for artist in moving if artist.get_visible()), key=lambda artist: artist.zorder)
        if self.backdrop is None:
            for artist in moving:
                artist.set_visible(False)
            self.canvas.draw()
            for artist in moving:
                artist.set_visible(True)
            self.backdrop = self.canvas.copy_from_bbox(figure.bbox) if moving else None
        else:
            self.canvas.restore_region(self.backdrop)
        for artist in moving:
            figure.draw_artist(artist)
        return np.asarray(self.canvas.buffer_rgba())
