"""Heat maps for a terminal. Colour only repeats what the characters say."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING

from exactgrid.present.scale import Scale, brief

if TYPE_CHECKING:
    from rich.text import Text

SHADES = "·░▒▓█"
COLOURS = ("#440154", "#3b528b", "#21918c", "#5ec962", "#fde725")  # five stops along viridis
MAX_LINES = 100
WALL = "#"


def heat_text(counts: Sequence[int], columns: int, marks: dict[int, str], width: int, noun: str) -> Text:
    """Counts as numbers where they fit, and else as shades. A mark precedes a cell's number, or replaces its shade."""
    if 2 * columns <= width and len(counts) <= MAX_LINES * columns:
        labels = [marks.get(cell, "") + (brief(count) if count else "") or "." for cell, count in enumerate(counts)]
        room = max(map(len, labels)) + 1
        if room * columns <= width:
            return numbers(counts, columns, [label.rjust(room) for label in labels]).append(f"{noun}; a dot is 0\n")
    return shades(counts, columns, marks, width, noun)


def level(scale: Scale, count: int) -> int:
    return min(len(SHADES) - 1, int(scale.heat(count) * len(SHADES)))


def numbers(counts: Sequence[int], columns: int, labels: list[str]) -> Text:
    from rich.text import Text

    scale, text = Scale(counts), Text()
    for cell, (label, count) in enumerate(zip(labels, counts)):
        colour = level(scale, count) if count else None
        text.append(label, "" if colour is None else f"{'white' if colour < 2 else 'black'} on {COLOURS[colour]}")
        if cell % columns == columns - 1:
            text.append("\n")
    return text


def shades(counts: Sequence[int], columns: int, marks: dict[int, str], width: int, noun: str) -> Text:
    from rich.text import Text

    scale, rows, text = Scale(counts), len(counts) // columns, Text()
    across = ceil(columns / width)
    down = max(2 * across if across > 1 else 1, ceil(rows / MAX_LINES))
    repeat = 2 if 2 * columns <= width else 1  # a character is half as wide as it is high
    for top in range(0, rows, down):
        for left in range(0, columns, across):
            cells = [r * columns + c for r in range(top, rows)[:down] for c in range(left, columns)[:across]]
            count, found = max(counts[cell] for cell in cells), {marks.get(cell, "") for cell in cells}
            if special := found - {"", WALL}:
                text.append(special.pop().ljust(repeat), "bold")
            elif count:
                text.append(SHADES[level(scale, count)] * repeat, COLOURS[level(scale, count)])
            else:
                text.append((WALL if found == {WALL} else " ") * repeat)
        text.append("\n")
    text.append(f"{scale.caption(noun)}: {scale.label(scale.least)} ")
    for shade, colour in zip(SHADES, COLOURS):
        text.append(shade, colour)
    text.append(f" {scale.label(scale.most)}; blank is 0\n")
    if across * down > 1:
        text.append(f"a character shows the highest count among {down} x {across} cells\n")
    return text
