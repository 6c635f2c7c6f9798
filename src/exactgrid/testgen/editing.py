"""The edits that make an input simpler."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from exactgrid.core.text.numerals import from_numeral, to_numeral
from exactgrid.testgen.generating import into_rows

MOST_DIGITS_TO_LOWER = 100


class Edit[P]:
    """`make()` gives the edited problem, or raises InputError. `saving` is roughly the characters that it takes out."""

    def __init__(self, saving: int, function: Callable[..., P], *arguments: object) -> None:
        self.saving = saving
        self.make: Callable[[], P] = partial(function, *arguments)


type Edits[P] = Callable[[P], Iterator[Edit[P]]]


def spans(length: int) -> Iterator[tuple[int, int]]:
    """Stretches to remove from a sequence: most of it, ever shorter ones at its ends, then every single item."""
    for kept in 1, length // 8:
        if 0 < kept < length // 2:
            yield kept, length
    size = length // 2
    while size > 1:
        yield length - size, length
        yield 0, size
        size //= 2
    for index in reversed(range(length)):
        yield index, index + 1


def with_fewer_lines[P](rows: Sequence[str], remake: Callable[[list[str]], P], centre: int = 0) -> Iterator[Edit[P]]:
    """Keep only a square around the cell `centre`, or remove a stretch of rows or of columns."""
    lines = list(rows)
    height, width = len(lines), len(lines[0])

    def window(side: int) -> P:
        top, left = (max(0, min(at - side // 2, end - side)) for at, end in zip(divmod(centre, width), (height, width)))
        return remake([line[left : left + side] for line in lines[top : top + side]])

    def without_rows(start: int, stop: int) -> P:
        return remake(lines[:start] + lines[stop:])

    def without_columns(start: int, stop: int) -> P:
        return remake([line[:start] + line[stop:] for line in lines])

    for side in (2**power for power in range((min(height, width) - 1).bit_length())):
        yield Edit(height * width - side * side, window, side)
    for start, stop in spans(height):
        yield Edit((stop - start) * width, without_rows, start, stop)
    for start, stop in spans(width):
        yield Edit((stop - start) * height, without_columns, start, stop)


def with_fewer_digits[P](number: int, remake: Callable[[int], P]) -> Iterator[Edit[P]]:
    digits = to_numeral(number)

    def without(start: int, stop: int) -> P:
        return remake(from_numeral(digits[:start] + digits[stop:] or "0"))

    for start, stop in spans(len(digits)):
        yield Edit(stop - start, without, start, stop)


def with_plainer_cells[P](
    rows: Sequence[str], symbols: str, plain: str, remake: Callable[[list[str]], P]
) -> Iterator[Edit[P]]:
    """Turn these symbols into the plain one: all at once, and then fewer at a time."""
    cells, width = "".join(rows), len(rows[0])
    table = str.maketrans(dict.fromkeys(symbols, plain))

    def with_plain(start: int, stop: int) -> P:
        return remake(into_rows(cells[:start] + cells[start:stop].translate(table) + cells[stop:], width))

    for span in (0, len(cells)), *spans(len(cells)):
        yield Edit(0, with_plain, *span)


def with_lower_number[P](number: int, remake: Callable[[int], P]) -> Iterator[Edit[P]]:
    """The least numbers first, then a round one, then each digit in turn."""
    digits = to_numeral(number)
    lower = [*range(3), 10 ** (len(digits) - 1), number // 2, number - 1 if number <= 100 else number]
    for place, digit in enumerate(map(int, digits[:MOST_DIGITS_TO_LOWER])):
        unit = 10 ** (len(digits) - 1 - place)
        lower += [number - digit * unit, number - min(digit, 1) * unit]
    return (Edit(0, remake, other) for other in lower if 0 <= other < number)
