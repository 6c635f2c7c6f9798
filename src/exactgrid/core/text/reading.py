"""Read an input as people save, type or paste it: a header of numbers, a grid, then more numbers."""

from array import array
from collections.abc import Callable, Sequence
from io import BytesIO
from itertools import compress

from exactgrid.core.errors import InputError, plural, quote, require
from exactgrid.core.text.formats import FORMATS, Format
from exactgrid.core.text.grid import Grid, checked_row
from exactgrid.core.text.numerals import from_numeral, is_numeral

MAX_DIGITS = 100_000
MAX_TITLE_LINES = 50

INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
LINE_ENDS = "\u0085\u2028\u2029"
PASTE_MARKS = {**dict.fromkeys(INVISIBLE, ""), **dict.fromkeys(LINE_ENDS, "\n"), "\u2026": "...", "\uff0c": ","}
SEPARATORS = str.maketrans(dict.fromkeys(',;"`\x1a', " "))  # besides white space of every kind
GAPS = b',;"`\x1a \t\v\f\x1c\x1d\x1e\x1f'  # the separators and white space of ASCII
WIDE_SPACES = "\u00a0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
UPPER_CASE = bytes(range(256)).upper()
BAND = 1 << 16  # characters of a grid to take at once


def tidy(text: str) -> str:
    """The text with plain line ends, a final one among them, and without the marks that a paste leaves."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        for mark, meaning in PASTE_MARKS.items():
            text = text.replace(mark, meaning)
    return text if text.endswith("\n") else text + "\n"


def whole_number(name: str, word: str) -> int:
    digits = word[1:] if word[0] in "+-" else word
    if not is_numeral(digits):
        raise InputError(f"{name} must be a whole number in plain digits, not {quote(word)}")
    digits = digits.lstrip("0") or "0"
    if len(digits) > MAX_DIGITS:
        raise InputError(f"{name} has {len(digits):,} digits, past the limit of {MAX_DIGITS:,} digits")
    return -from_numeral(digits) if word[0] == "-" else from_numeral(digits)


def is_row(words: list[str], form: Format) -> bool:
    return bool(words) and not "".join(words).upper().strip(form.alphabet)


def is_title(words: list[str]) -> bool:
    """Is this a line such as `Sample Input 1` or `-----`, rather than a header with a slip in it?"""
    if any(is_row(words, form) for form in FORMATS):
        return False
    starts = [word.lstrip("+-")[:1].isdigit() for word in words[:2]]
    return not all(starts)


def row_lines(band: bytes, cells: int, width: int, first_line: int) -> Sequence[int]:
    """The numbers of the lines that are not blank, if all of those are `width` long. Most files space them evenly."""
    rows, body = cells // width, band.strip(b"\n")
    step = (len(body) - cells) // (rows - 1) if rows > 1 else 1  # in lines
    if 0 < step < 9 and len(body) == rows * (width + step) - step and cells == rows * width:
        gaps = (body[width + gap :: width + step] for gap in range(step))
        if all(gap == b"\n" * (rows - 1) for gap in gaps):
            start = first_line + len(band) - len(band.lstrip(b"\n"))
            return range(start, start + rows * step, step)
    lines = band.split(b"\n")
    numbers = range(first_line, first_line + len(lines))
    return array("i", compress(numbers, lines)) if set(map(len, lines)) == {0, width} else []


class Reader:
    """Hands out the parts of one input in order. Every InputError that it raises names a line."""

    def __init__(self, text: str, form: Format) -> None:
        if not isinstance(text, str):
            raise InputError(f"the input must be a str, not {type(text).__name__}")
        self.text = tidy(text)
        self.form = form
        self.is_allowed = bytearray(256)  # in a grid
        for byte in form.alphabet.encode() + b"\n":
            self.is_allowed[byte] = True
        self.offset = 0
        self.line = 0  # the last line read

    def header(self, check: Callable[..., object]) -> list[int]:
        """The numbers of the first line that is no title, once `check` has accepted them."""
        if "\0" in self.text[:4]:
            raise InputError("the input holds NUL bytes: save it as UTF-8 text", 1)
        words = self._words()
        first_line = words, self.line
        for _ in range(MAX_TITLE_LINES):
            if not words or not is_title(words):
                break
            words = self._words()
        if not words or not words[0].lstrip("+-")[:1].isdigit():
            words, self.line = first_line
        if not words:
            raise InputError("the input is empty", 1)
        if all(map(is_numeral, words)):
            self._refuse_other_problem(len(words))
        names = self.form.header
        if len(words) != len(names):
            found = " ".join(words[: len(names) + 4])
            cause = f"expected the {len(names)} numbers '{' '.join(names)}' in plain digits, found {quote(found)}"
            raise InputError(cause, self.line)
        try:
            numbers = [whole_number(name, word) for name, word in zip(names, words)]
            check(*numbers)
        except InputError as error:
            raise InputError(error.cause, self.line) from None
        return numbers

    def grid(self, height: int, width: int) -> Grid:
        cells, lines, rows = BytesIO(), [], 0
        while rows < height:
            end = self.text.find("\n", self.offset + BAND) + 1 or len(self.text)
            band, band_lines = self._band(end, height - rows, width)
            if not band:
                band, band_lines = self._row_by_row(end, rows + 1, height, width)
            cells.write(band)
            lines.append(band_lines)
            rows += len(band_lines)
        return Grid(cells.getvalue(), width, self.form.alphabet, lines)

    def last_numbers(self, count: int, name: str, least: int, most: int | None = None) -> list[int]:
        """The `count` numbers that end the input, on any lines. A `{}` in `name` stands for the number's place."""
        words = self.text[self.offset :].translate(SEPARATORS).split(None, count)
        values = {}
        for word in dict.fromkeys(words[:count]):
            try:
                values[word] = require(name, whole_number(name, word), least, most)
            except InputError as error:
                place = words.index(word)
                self._refuse_word(place, error.cause.replace("{}", str(place + 1), name.count("{}")))
        if len(words) < count:
            wanted = f" (expected {plural(count, 'number')} after the grid)" if count > 1 else ""
            last_line = self.text.rstrip().count("\n") + 1
            raise InputError(f"{name.format(len(words) + 1)} is missing: the input ends here{wanted}", last_line)
        if len(words) > count:
            extra = words[count].split(None, 1)[0]
            if is_numeral(extra):
                self._refuse_word(count, f"extra number {quote(extra)}: expected {count:,} after the grid")
            self._refuse_word(count, f"text after the end of the input: {quote(extra)}")
        return [values[word] for word in words]

    def end(self) -> None:
        self.last_numbers(0, "", 0)

    def _words(self) -> list[str]:
        """The words of the next line that has any. An empty list at the end of the input."""
        while self.offset < len(self.text):
            end = self.text.index("\n", self.offset)
            words = self.text[self.offset : end].translate(SEPARATORS).split()
            self.offset = end + 1
            self.line += 1
            if words:
                return words
        return []

    def _band(self, end: int, most: int, width: int) -> tuple[bytes, Sequence[int]]:
        """The cells and lines of up to `most` rows before `end`, all tidied at once. Nothing, if any has a fault."""
        text = self.text[self.offset : end]
        if len(text) > most * (width + 1):  # it may go on past the grid
            text = text[: len(text) - len(text.split("\n", most).pop())]
        length = len(text)
        for space in "" if text.isascii() else WIDE_SPACES:
            text = text.replace(space, "")
        band = text.encode("ascii", "replace")
        is_clean = 0 not in band.translate(self.is_allowed)
        if not is_clean:
            band = band.translate(UPPER_CASE, GAPS)
            is_clean = 0 not in band.translate(self.is_allowed)
        cells = band.replace(b"\n", b"")
        lines = row_lines(band, len(cells), width, self.line + 1) if is_clean else []
        if not lines:
            return b"", []
        self.offset += length
        self.line += len(band) - len(cells)
        return cells, lines

    def _row_by_row(self, end: int, first: int, height: int, width: int) -> tuple[bytes, Sequence[int]]:
        """The same, from row number `first` on. This is slow, but names a fault."""
        rows, lines = [], []
        for number in range(first, height + 1):
            row = "".join(self._words())
            if not row or (is_numeral(row) and (len(row) != width or not is_row([row], self.form))):
                found = quote(row) if row else "the end of the input"
                raise InputError(f"row {number:,} of {height:,} is missing: found {found}", self.line)
            rows.append(checked_row(row, number, width, self.form.alphabet, self.line))
            lines.append(self.line)
            if self.offset >= end:
                break
        return b"".join(rows), lines

    def _refuse_other_problem(self, header_length: int) -> None:
        position = self.offset, self.line
        row = self._words()
        self.offset, self.line = position
        alike = [form for form in FORMATS if len(form.header) == header_length and is_row(row, form)]
        if alike and self.form not in alike:
            header = " ".join(self.form.header)
            cause = f"this looks like an input for {alike[0].name}, not {self.form.name}"
            raise InputError(f"{cause} (expected '{header}', then rows of {' '.join(self.form.alphabet)})", self.line)

    def _refuse_word(self, place: int, cause: str) -> None:
        """Blame the line of the word that is `place` words ahead."""
        words = self._words()
        is_first = place == 0
        while place >= len(words):
            place -= len(words)
            words = self._words()
        if is_first and is_row(words, self.form) and not is_numeral("".join(words)):
            cause = f"extra row {quote(''.join(words))}: the header allows no more"
        raise InputError(cause, self.line)
