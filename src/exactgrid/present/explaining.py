"""What the explanations share: a page of limited length, numbers of any size, and the place to explain."""

import re
from collections.abc import Iterable, Sequence
from textwrap import wrap

from exactgrid.core.errors import InputError, quote, require, unboxed
from exactgrid.core.text.comparing import is_unreduced, word_lines
from exactgrid.core.text.numerals import to_numeral
from exactgrid.core.verdicts import Verdict

PAGE_LINES = 80
PAGE_WIDTH = 110
WHOLE_DIGITS = 36  # a longer number is shown by its ends
LISTED = 12  # items of a list in a sentence


class Page:
    """Paragraphs of wrapped lines. With an output, the first paragraph is the verdict on it."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def say(self, *sentences: str) -> None:
        """Begin a paragraph."""
        self.lines += [""] * bool(self.lines) + wrapped(" ".join(filter(None, sentences)))

    def show(self, lines: Iterable[str]) -> None:
        """Add lines as they are, indented under the paragraph."""
        self.lines += [f"  {line}".rstrip() for line in lines]

    def has_room(self, lines: int) -> bool:
        return len(self.lines) + lines <= PAGE_LINES

    def give_verdict(self, verdict: Verdict) -> None:
        self.say("The output is right." if verdict else f"The output is not right: {verdict.reason}.")

    def tell_of_modulus(self, modulus: int) -> str:
        """All that there is to say of a count that was not reduced."""
        self.say(f"Print each count modulo {modulus:,}, so that it is from 0 to {modulus - 1:,}.")
        return self.text()

    def text(self) -> str:
        return "\n".join(self.lines) + "\n"


def wrapped(text: str, first: str = "", rest: str = "") -> list[str]:
    return wrap(
        text, PAGE_WIDTH, initial_indent=first, subsequent_indent=rest, break_long_words=False, break_on_hyphens=False
    )


def is_long(number: int) -> bool:
    return bool(number >= 10**WHOLE_DIGITS)


def numeral(number: int) -> str:
    digits = to_numeral(number)
    return f"{digits[:12]}...{digits[-12:]} ({len(digits):,} digits)" if is_long(number) else digits


def counted(count: int, one: str, many: str = "") -> str:
    """Like "1 walk" and "2 walks", with all the digits."""
    return f"{numeral(count)} {one if count == 1 else many or one + 's'}"


def listed(items: Sequence[object], most: int = LISTED) -> str:
    words = list(map(str, items[:most]))
    if len(items) > most:
        words.append(f"{len(items) - most:,} more")
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def aligned(rows: Sequence[Sequence[object]]) -> list[str]:
    """A table, with each column set to the right."""
    widths = [max(len(str(item)) for item in column) for column in zip(*rows)]
    return [" ".join(str(item).rjust(width) for item, width in zip(row, widths)) for row in rows]


def spot(cell: int, width: int) -> str:
    return f"({cell // width + 1},{cell % width + 1})"


def cell_at(at: object, height: int, width: int) -> int:
    """The cell that a pair (row, column) or a text such as "2,3" names, counting from 1."""
    at = unboxed(at)
    parts = re.findall(r"[^\s,()]+", at) if isinstance(at, str) else list(at) if isinstance(at, Iterable) else []
    if len(parts) != 2:
        raise InputError(f"the place must be a row and a column, such as 2,3, not {quote(str(at))}")
    row, column = number_at("the row", parts[0], height), number_at("the column", parts[1], width)
    return (row - 1) * width + column - 1


def number_at(name: str, at: object, most: int) -> int:
    if isinstance(at, str):
        if not re.fullmatch(r"\s*[+-]?[0-9]{1,20}\s*", at):
            raise InputError(f"{name} must be a whole number from 1 to {most:,}, not {quote(at)}")
        at = int(at)
    return require(name, at, 1, most)


def checked_output(output: object) -> str:
    if not isinstance(output, str):
        raise InputError(f"the output must be a str, not {type(output).__name__}")
    return output


def first_wrong(output: str, right: Iterable[int], modulus: int) -> tuple[int | None, bool]:
    """The index of the first count that the output gets wrong or lacks, and whether it is not below the modulus."""
    words = (match[0] for match in re.finditer(r".+", word_lines(output)))
    for index, count in enumerate(right):
        if (word := next(words, "")) != str(count):
            return index, is_unreduced(word, modulus)
    return None, False
