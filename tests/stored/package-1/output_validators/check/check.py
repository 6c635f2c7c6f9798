"""Judges an output for Radio Towers. Assembled by exactgrid 0.1.0.

Usage: input answer feedback_dir [flags] < output. Exits 42 to accept, 43 to reject, and 3 if the jury is at fault.
"""

from __future__ import annotations

import sys
from array import array
from collections.abc import Iterable, Sequence
from enum import IntEnum
from heapq import heappop, heappush
from itertools import cycle
from math import log
from pathlib import Path
from time import monotonic
from typing import NamedTuple


# ------------------------------
# exactgrid.core.errors: The one exception for bad input, and safe ways to word its message.


QUOTE_LENGTH = 24


class InputError(ValueError):
	"""Input that is malformed or past a limit. `line` counts from 1, and is None when no line is to blame."""

	def __init__(self, cause, line=None):
		super().__init__(cause if line is None else f"line {line}: {cause}")
		self.cause = cause
		self.line = line


def printable(text):
	"""The text with everything that could steer a terminal escaped."""
	return "".join(symbol if symbol.isprintable() else ascii(symbol)[1:-1] for symbol in text)


def quote(text):
	"""Someone's text, fit for a one-line message."""
	return f"'{printable(text[:QUOTE_LENGTH])}{'...' if len(text) > QUOTE_LENGTH else ''}'"


def show(number):
	"""A number of any size, fit for a one-line message."""
	if abs(number) < 10**QUOTE_LENGTH:
		return f"{number:,}"
	return f"a {'negative ' if number < 0 else ''}number of over {QUOTE_LENGTH} digits"


def plural(count, noun):
	return f"{show(count)} {noun}{'' if count == 1 else 's'}"


def require(name, value, least, most=None, line=None):
	"""The value as an int, if it is a whole number in range."""
	if isinstance(value, bool) or not hasattr(value, "__index__"):
		raise InputError(f"{name} must be a whole number, not {type(value).__name__}", line)
	number: int = value.__index__()
	if number < least:
		raise InputError(f"{name} is {show(number)}, but must be at least {show(least)}", line)
	if most is not None and number > most:
		raise InputError(f"{name} is {show(number)}, past the limit of {show(most)}", line)
	return number


def require_seconds(name, value):
	if isinstance(value, bool) or not isinstance(value, (int, float)) or not value >= 0:
		raise InputError(f"{name} must be a number of seconds, 0 or more")
	return min(value, 1e18)


# ------------------------------
# exactgrid.core.numerals: Decimal text for integers of any size.
#
# Python caps conversions between int and str through a process-wide setting, which is not ours to change.
# Splitting a number in halves stays under any cap, and is faster as well.


SAFE_DIGITS = 600  # the cap cannot be set below 640
SAFE_BOUND = 10**SAFE_DIGITS


def is_numeral(text):
	"""Is this plain ASCII digits, and nothing else that `int` would take?"""
	return text.isascii() and text.isdigit()


def from_numeral(digits):
	if len(digits) <= SAFE_DIGITS:
		return int(digits)
	half = len(digits) // 2
	scale: int = 10**half
	return from_numeral(digits[:-half]) * scale + from_numeral(digits[-half:])


# ------------------------------
# exactgrid.core.rules: What a problem tells the judging tools, and the verdicts that they give.


class Status(IntEnum):
	"""The exit statuses of testlib."""

	OK = 0
	WRONG_ANSWER = 1
	MALFORMED_OUTPUT = 2
	FAILED = 3  # the fault is in the input or the jury's answer, not in the output

	@property
	def label(self):
		return self.name.lower().replace("_", " ")


class Verdict(NamedTuple):
	"""True only for OK. As a string, one short line."""

	status: Status
	reason: str

	def __bool__(self):
		return self.status == Status.OK

	def __str__(self):
		return f"{self.status.label}: {self.reason}"


class Rules(NamedTuple):
	"""Each problem's `judge.py` has one of these as `RULES`.

	`check_limits(problem)` raises InputError for a problem that the contest would not have set.
	`compare(problem, output, answer, **options)` judges an output, against the jury's answer unless that is None.
	"""

	title: str
	source: str
	seconds: int
	megabytes: int
	parse: Callable[[str], Any]
	format_problem: Callable[[Any], str]
	check_limits: Callable[[Any], object]
	compare: Callable[..., Verdict]


def require_proven(answer):
	"""A search with no time limit falls short only on Ctrl-C, which its caller must not swallow."""
	if not getattr(answer, "proven", True):
		raise KeyboardInterrupt


def tokens(text, expected):
	"""The words of an output, with all beyond the expected number left in one."""
	return text.removeprefix("\ufeff").split(None, expected)


def miscount(words, expected, noun):
	if len(words) > expected:
		return f"{quote(words[-1].rstrip())} follows the {plural(expected, noun)} expected"
	if len(words) < expected:
		return f"expected {plural(expected, noun)}, found {len(words):,}"
	return None


# ------------------------------
# exactgrid.towers.effort: Work done so far, in rough steps. The search shares out its time by this count, so that runs repeat.


STEPS_BETWEEN_CHECKS = 100_000


class Effort:
	"""Calls `check` every so often. That is where a time limit or Ctrl-C ends the search, by an exception."""

	def __init__(self, check):
		self.check = check
		self.steps = 0
		self.next_check = STEPS_BETWEEN_CHECKS

	def spend(self, steps):
		self.steps += steps
		if self.steps >= self.next_check:
			self.next_check = self.steps + STEPS_BETWEEN_CHECKS
			self.check()


# ------------------------------
# exactgrid.core.memory: Flat tables of machine numbers.


HUGE_PAGE = 1 << 21
STAGGERS = cycle(range(0, 4096, 576))  # tables that began alike within a page would fight for the same cache lines


def zeros(typecode, count):
	"""`count` zeros of an `array` type. A large table sits on huge pages, which are far quicker to touch."""
	zero = array(typecode, [0])
	size = count * zero.itemsize
	if size >= HUGE_PAGE:
		import mmap

		if hasattr(mmap, "MADV_HUGEPAGE"):
			try:
				stagger = next(STAGGERS)
				pages = mmap.mmap(-1, stagger + size, flags=mmap.MAP_PRIVATE)
				pages.madvise(mmap.MADV_HUGEPAGE)
				return memoryview(pages)[stagger:].cast(typecode)  # type: ignore[call-overload, no-any-return]
			except OSError:
				pass  # the system has no huge pages, or no memory, which the plain array will report
	return zero * count


# ------------------------------
# exactgrid.towers.links: Who can signal whom.
#
# The *need* of two cells is the least power that reaches from one to the other. A cell's *ring* p holds the cells
# at need p. Powers run from 1 to 9, so 10 means out of reach, and a cell with a power has the *slot* 10 * cell + power.


def ring_offsets(height, width):
	"""Power, rows down and columns across of everything in reach on such a field, nearest first."""
	offsets = sorted(
		(down * down + across * across, down, across)
		for down in range(-min(9, height - 1), min(9, height - 1) + 1)
		for across in range(-min(9, width - 1), min(9, width - 1) + 1)
	)
	numbers, power = [], 1
	for square, down, across in offsets[1:]:
		while power * power < square:
			power += 1
		if power <= 9:
			numbers += [power, down, across]
	return numbers


class Links:
	"""A field's geometry under one link rule.

	Ring p of a cell is `near[ring_end[slot - 1] : ring_end[slot]]`. The `root` is the most central building,
	and `outward` lists all cells from the nearest to it to the farthest.
	"""

	def __init__(self, height, width, buildings, base_cost, two_way, effort):
		self.height = height
		self.width = width
		self.cells = height * width
		self.two_way = two_way
		self.effort = effort
		self.price = array("q", [0] + [base_cost + power * power for power in range(1, 10)])
		self.buildings = array("i", buildings)
		self.is_building = zeros("B", self.cells)
		for building in buildings:
			self.is_building[building] = 1
		self.choose_root()
		self.outward = array("i", self.nearest_first(self.root))
		self.list_rings(array("i", ring_offsets(height, width)))
		self.seen = zeros("q", self.cells)
		self.wanted = zeros("q", self.cells)
		self.queue = zeros("i", self.cells)
		self.flood = 1
		self.wants = 0

	def square_distance(self, cell, other):
		down, across = cell // self.width - other // self.width, cell % self.width - other % self.width
		return down * down + across * across

	def nearest_first(self, centre):
		return [cell for _, cell in sorted([(self.square_distance(cell, centre), cell) for cell in range(self.cells)])]

	def choose_root(self):
		rows = sorted([cell // self.width for cell in self.buildings])
		columns = sorted([cell % self.width for cell in self.buildings])
		middle = rows[len(rows) // 2] * self.width + columns[len(columns) // 2]
		self.root = min([(self.square_distance(cell, middle), cell) for cell in self.buildings])[1]

	def list_rings(self, offsets):
		self.near = zeros("i", self.cells * len(offsets) // 3)
		self.ring_end = zeros("i", 10 * self.cells)
		count = 0
		for cell in range(self.cells):
			at = 0
			for power in range(10):
				while at < len(offsets) and offsets[at] == power:
					row, column = cell // self.width + offsets[at + 1], cell % self.width + offsets[at + 2]
					if 0 <= row < self.height and 0 <= column < self.width:
						self.near[count] = row * self.width + column
						count += 1
					at += 3
				self.ring_end[10 * cell + power] = count
			self.effort.spend(len(offsets))

	def answer(self, need):
		"""The power that the receiving end of a link must have."""
		return need if self.two_way else 1

	def want(self, cell):
		"""Let the next `spread` stop as soon as it has reached every cell named here."""
		if self.wanted[cell] != self.flood + 1:
			self.wanted[cell] = self.flood + 1
			self.wants += 1

	def spread(self, powers, source, backward_reach, patience):
		"""Mark the towers that a signal from `source` gets to. Given a `backward_reach`, which no power passes,
		mark instead the towers whose signal gets to `source`. Gives up after `patience` towers.

		Returns the number of buildings marked, or -1 if it stopped at the last wanted cell.
		"""
		self.flood += 1
		flood, wants = self.flood, self.wants
		self.wants = 0
		self.seen[source] = flood
		self.queue[0] = source
		head, tail, buildings, steps = 0, 1, 0, 0
		while head < tail and head < patience:
			cell = self.queue[head]
			head += 1
			buildings += self.is_building[cell]
			if self.wanted[cell] == flood:
				wants -= 1
				if not wants:
					buildings = -1
					break
			reach = backward_reach or powers[cell]
			for need in range(1, reach + 1):
				least = need if backward_reach else self.answer(need)
				for at in range(self.ring_end[10 * cell + need - 1], self.ring_end[10 * cell + need]):
					other = self.near[at]
					if powers[other] >= least and self.seen[other] != flood:
						self.seen[other] = flood
						self.queue[tail] = other
						tail += 1
			steps += 8 + self.ring_end[10 * cell + reach] - self.ring_end[10 * cell]
		self.effort.spend(steps)
		return buildings

	def is_marked(self, cell):
		return self.seen[cell] == self.flood

	def mark_audience(self, powers, source):
		"""Mark all that hear the source. Is every building among them?"""
		return self.spread(powers, source, 0, self.cells) == len(self.buildings)

	def mark_callers(self, powers, source):
		"""Mark all that the source hears. Is every building among them?"""
		return self.spread(powers, source, self.backward_reach(powers), self.cells) == len(self.buildings)

	def backward_reach(self, powers):
		"""The highest power; or 0 under the two-way rule, where backwards is the same as forwards."""
		highest = 0
		for cell in range(0 if self.two_way else self.cells):
			highest = max(highest, powers[cell])
		return highest

	def connects(self, powers):
		"""Is this layout valid?"""
		return powers[self.root] > 0 and self.mark_audience(powers, self.root) and self.mark_callers(powers, self.root)


# ------------------------------
# exactgrid.core.catalogue: The table of problems. Each has a package of the same name, laid out as docs/architecture.md describes.


class Entry:
	"""What can be known of a problem without importing it."""

	def __init__(self, name, header, alphabet, options, **variants):
		self.name = name
		self.header = header.split()  # the numbers on the first line
		self.alphabet = alphabet  # what a grid cell may hold
		self.variants = variants  # keywords that choose among its rules, with their values, the default first
		self.options = [*options.split(), *variants]  # the keywords of its `solve`, besides `progress`


CATALOGUE = {
	entry.name: entry
	for entry in (
		Entry("airstrike", header="N M T", alphabet=".*0123", options="modulus"),
		Entry("towers", header="n m", alphabet=".*", options="time_limit", links=("one-way", "two-way")),
		Entry("garbling", header="r c n", alphabet="LRN", options="modulus"),
	)
}


# ------------------------------
# exactgrid.core.grid: A rectangle of one-character cells.


class Grid(Sequence[str]):
	"""Checked cells, stored flat, that read as a sequence of row strings.

	`lines` holds the input line of each row, for messages about a grid that was read from text.
	"""

	def __init__(self, cells, width, alphabet, lines=None):
		self.cells = cells
		self.width = width
		self.height = len(cells) // width
		self.alphabet = alphabet
		self.lines = lines

	@classmethod
	def of(cls, rows, alphabet):
		"""Check rows that a program gave."""
		if isinstance(rows, Grid) and rows.alphabet == alphabet:
			return rows
		listed = list(rows) if isinstance(rows, Iterable) and not isinstance(rows, str) else []
		if not listed or not all(isinstance(row, str) for row in listed) or not listed[0]:
			raise InputError("the rows must be a list of strings, with at least one cell")
		width = len(listed[0])
		cells = b"".join(checked_row(row, number, width, alphabet) for number, row in enumerate(listed, 1))
		return cls(cells, width, alphabet)

	def line_of(self, cell):
		return self.lines[cell // self.width] if self.lines else None

	def place(self, cell):
		return f"row {cell // self.width + 1}, column {cell % self.width + 1}"

	def text(self):
		return "\n".join(self) + "\n"

	def __len__(self):
		return self.height

	def __iter__(self):
		text, width = self.cells.decode(), self.width
		return (text[start : start + width] for start in range(0, len(text), width))

	def __getitem__(self, index):
		if isinstance(index, slice):
			return list(self)[index]
		start = range(self.height)[index] * self.width
		return self.cells[start : start + self.width].decode()

	def __eq__(self, other):
		return isinstance(other, (Grid, list, tuple)) and list(self) == list(other)

	def __hash__(self):
		return hash(tuple(self))

	def __repr__(self):
		return repr(list(self))


def checked_row(row, number, width, alphabet, line=None):
	cells = row.encode("ascii", "replace").upper()
	if cells.translate(None, alphabet.encode()):
		column = len(cells) - len(cells.lstrip(alphabet.encode()))
		found, allowed = quote(row[column]), " ".join(alphabet)
		raise InputError(f"row {number}, column {column + 1} holds {found}, but a cell is one of {allowed}", line)
	if len(cells) != width:
		fault = "short" if len(cells) < width else "long"
		raise InputError(f"row {number} is too {fault}: {plural(len(cells), 'cell')} instead of {width:,}", line)
	return cells


# ------------------------------
# exactgrid.core.reading: Read an input as people save, type or paste it: a header of numbers, a grid, then more numbers.


MAX_DIGITS = 100_000
MAX_TITLE_LINES = 50
INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
LINE_ENDS = "\u0085\u2028\u2029"
PASTE_MARKS = {**dict.fromkeys(INVISIBLE, ""), **dict.fromkeys(LINE_ENDS, "\n"), "\u2026": "...", "\uff0c": ","}
SEPARATORS = str.maketrans(dict.fromkeys(',;"`\x1a', " "))  # besides white space of every kind
BAND = 1 << 16  # characters of a grid to take at once


def tidy(text):
	"""The text with plain line ends, a final one among them, and without the marks that a paste leaves."""
	if "\r" in text:
		text = text.replace("\r\n", "\n").replace("\r", "\n")
	if not text.isascii():
		for mark, meaning in PASTE_MARKS.items():
			text = text.replace(mark, meaning)
	return text if text.endswith("\n") else text + "\n"


def whole_number(name, word):
	digits = word[1:] if word[0] in "+-" else word
	if not is_numeral(digits):
		raise InputError(f"{name} must be a whole number in plain digits, not {quote(word)}")
	digits = digits.lstrip("0") or "0"
	if len(digits) > MAX_DIGITS:
		raise InputError(f"{name} has {len(digits):,} digits, past the limit of {MAX_DIGITS:,} digits")
	return -from_numeral(digits) if word[0] == "-" else from_numeral(digits)


def is_row(words, entry):
	return bool(words) and not "".join(words).upper().strip(entry.alphabet)


def is_title(words):
	"""Is this a line such as `Sample Input 1` or `-----`, rather than a header with a slip in it?"""
	if any(is_row(words, entry) for entry in CATALOGUE.values()):
		return False
	starts = [word.lstrip("+-")[:1].isdigit() for word in words[:2]]
	return not all(starts)


class Reader:
	"""Hands out the parts of one input in order. Every InputError that it raises names a line."""

	def __init__(self, text, entry):
		if not isinstance(text, str):
			raise InputError(f"the input must be a str, not {type(text).__name__}")
		self.text = tidy(text)
		self.entry = entry
		self.offset = 0
		self.line = 0  # the last line read

	def header(self, check):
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
		names = self.entry.header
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

	def grid(self, height, width):
		first_line = self.line + 1
		cells = self._clean_rows(height, width)
		if len(cells) == height * width:
			return Grid(cells, width, self.entry.alphabet, range(first_line, self.line + 1))
		lines = array("i", range(first_line, self.line + 1))
		typed = bytearray(cells)
		for number in range(len(lines) + 1, height + 1):
			row = "".join(self._words())
			if not row or (is_numeral(row) and (len(row) != width or not is_row([row], self.entry))):
				found = quote(row) if row else "the end of the input"
				raise InputError(f"row {number:,} of {height:,} is missing: found {found}", self.line)
			typed += checked_row(row, number, width, self.entry.alphabet, self.line)
			lines.append(self.line)
		return Grid(bytes(typed), width, self.entry.alphabet, lines)

	def last_numbers(self, count, name, least, most=None):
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

	def _words(self):
		"""The words of the next line that has any. An empty list at the end of the input."""
		while self.offset < len(self.text):
			end = self.text.index("\n", self.offset)
			words = self.text[self.offset : end].translate(SEPARATORS).split()
			self.offset = end + 1
			self.line += 1
			if words:
				return words
		return []

	def _clean_rows(self, height, width):
		"""The cells of the leading rows that need no tidying, taken a band at a time for speed."""
		alphabet = self.entry.alphabet.encode()
		bands = []
		while height:
			rows = min(height, BAND // width + 1)
			band = self.text[self.offset : self.offset + rows * (width + 1)].encode("ascii", "replace")
			if not band[width :: width + 1] == band.translate(None, alphabet) == b"\n" * rows:
				break
			bands.append(band.replace(b"\n", b""))
			self.offset += len(band)
			self.line += rows
			height -= rows
		return b"".join(bands)

	def _refuse_other_problem(self, header_length):
		position = self.offset, self.line
		row = self._words()
		self.offset, self.line = position
		alike = [entry for entry in CATALOGUE.values() if len(entry.header) == header_length and is_row(row, entry)]
		if alike and self.entry not in alike:
			header = " ".join(self.entry.header)
			cause = f"this looks like an input for {alike[0].name}, not {self.entry.name}"
			raise InputError(f"{cause} (expected '{header}', then rows of {' '.join(self.entry.alphabet)})", self.line)

	def _refuse_word(self, place, cause):
		"""Blame the line of the word that is `place` words ahead."""
		words = self._words()
		is_first = place == 0
		while place >= len(words):
			place -= len(words)
			words = self._words()
		if is_first and is_row(words, self.entry) and not is_numeral("".join(words)):
			cause = f"extra row {quote(''.join(words))}: the header allows no more"
		raise InputError(cause, self.line)


# ------------------------------
# exactgrid.core.record: A stand-in for frozen dataclasses, which take longer to import than a contest input takes to solve.


class Record:
	"""An immutable value, compared and shown by the attributes that `FIELDS` names."""

	FIELDS: tuple[str, ...] = ()

	def __init__(self, **attributes):
		self.__dict__.update(attributes)

	def __setattr__(self, name, value):
		raise AttributeError(f"a {type(self).__name__} cannot be changed: make a new one")

	def _values(self):
		return tuple(getattr(self, name) for name in self.FIELDS)

	def __eq__(self, other):
		return type(other) is type(self) and self._values() == other._values()

	def __hash__(self):
		return hash(self._values())

	def __repr__(self):
		fields = ", ".join(f"{name}={literal(value)}" for name, value in zip(self.FIELDS, self._values()))
		return f"{type(self).__name__}({fields})"


def literal(value):
	"""Like `repr`, but free of Python's cap on long integers."""
	if isinstance(value, tuple):
		return f"[{', '.join(map(literal, value))}]"
	return hex(value) if isinstance(value, int) and value >= SAFE_BOUND else repr(value)


# ------------------------------
# exactgrid.towers.problem: A towers input, a layout, their limits and their text.


ENTRY = CATALOGUE["towers"]
LINK_RULES = ENTRY.variants["links"]
MAX_CELLS = 2_500
MAX_BASE_COST = 1_000_000
CONTEST_CELLS = 28


class Problem(Record):
	"""A field of `.` (empty) and `*` (building), and the cost `a` that every tower has besides its power squared.

	Raises InputError unless they make a legal input.

	>>> Problem(["..*", "...", "*.."], base_cost=4).buildings
	(2, 6)
	"""

	FIELDS = ("rows", "base_cost")
	rows: Grid
	base_cost: int
	buildings: tuple[int, ...]  # cells, counting row by row from 0

	def __init__(self, rows, base_cost):
		grid = Grid.of(rows, ENTRY.alphabet)
		check_size(grid.height, grid.width)
		buildings = tuple(cell for cell, symbol in enumerate(grid.cells) if symbol == ord("*"))
		if len(buildings) < 2:
			cause = f"the field has {plural(len(buildings), 'building')}, but needs at least 2"
			raise InputError(cause, grid.line_of(0))
		super().__init__(rows=grid, base_cost=require("a", base_cost, 1, MAX_BASE_COST), buildings=buildings)

	def cost(self, powers):
		return sum(self.base_cost + power * power for power in powers if power)


class Layout(Record):
	"""A valid layout: rows of powers, with 0 for no tower. No layout under its `links` rule is below `lower_bound`."""

	FIELDS = ("powers", "cost", "lower_bound", "links")
	powers: list[list[int]]
	cost: int
	lower_bound: int
	links: str
	problem: Problem

	def __init__(self, problem, powers, lower_bound, links):
		cost = sum(map(problem.cost, powers))
		super().__init__(problem=problem, powers=powers, cost=cost, lower_bound=lower_bound, links=links)

	@property
	def proven(self):
		return self.lower_bound >= self.cost

	@property
	def gap(self):
		"""The most by which the cost can pass the optimum, as a share of the optimum."""
		return self.cost / self.lower_bound - 1


def check_size(height, width):
	require("the number of cells", require("n", height, 1) * require("m", width, 1), 2, MAX_CELLS)


def is_two_way(links):
	if links not in LINK_RULES:
		raise InputError(f"links must be 'one-way' or 'two-way', not {quote(str(links))}")
	return links == "two-way"


def parse(text):
	"""Read an input in the contest's format, however untidy. Raises InputError with the line and the cause."""
	reader = Reader(text, ENTRY)
	height, width = reader.header(check_size)
	return Problem(reader.grid(height, width), *reader.last_numbers(1, "the base cost a", 1, MAX_BASE_COST))


def format_problem(problem):
	return f"{problem.rows.height} {problem.rows.width}\n{problem.rows.text()}{problem.base_cost}\n"


# ------------------------------
# exactgrid.core.counting: What the counting problems share: the modulus, the size of a true answer, and reports of progress.


REPORT_SECONDS = 0.05


# ------------------------------
# exactgrid.towers.paths: The cheapest way to raise powers so that a signal gets through: Dijkstra's search over slots.


SLOT_BITS = 15  # a heap entry is a distance, then a slot in its low bits


class Paths:
	"""Raising a cell from one power to another costs the difference of their slots' `tariff`, times its `noise`.

	No cell is raised past its `ceiling`. After `find`, `previous` leads from the end of the path back to -1.
	"""

	def __init__(self, links):
		self.links = links
		slots = 10 * links.cells
		self.tariff = zeros("q", slots)
		self.noise = zeros("B", links.cells)
		self.ceiling = zeros("B", links.cells)
		self.distance = zeros("q", slots)
		self.previous = zeros("i", slots)
		self.found_in = zeros("q", slots)  # the search that set a slot's distance
		self.scanned = zeros("B", links.cells)  # the rings of a cell that this search has scanned
		self.heap = zeros("q", 2 * slots + 1)
		self.size = 0
		self.search = 0

	def find(self, powers, source, to_marked):
		"""The last slot of a cheapest path from the source to a marked tower, or else to an unmarked building."""
		links = self.links
		self.search += 1
		self.size = 0
		for cell in range(links.cells):
			self.scanned[cell] = 0
		self.offer(powers, source, 1, 0, -1)
		while self.size:
			entry = self.pop()
			distance, slot = entry >> SLOT_BITS, entry & ((1 << SLOT_BITS) - 1)
			cell, power = slot // 10, slot % 10
			if distance > self.distance[slot] or power <= self.scanned[cell]:
				continue
			if links.is_marked(cell) if to_marked else links.is_building[cell] and not links.is_marked(cell):
				return slot
			reach = max(power, powers[cell])
			for need in range(self.scanned[cell] + 1, reach + 1):
				answer = links.answer(need)
				for at in range(links.ring_end[10 * cell + need - 1], links.ring_end[10 * cell + need]):
					self.offer(powers, links.near[at], answer, distance, slot)
			links.effort.spend(30 + 3 * (links.ring_end[10 * cell + reach] - links.ring_end[10 * cell]))
			self.scanned[cell] = reach
			if reach < self.ceiling[cell]:
				paid = self.extra(powers, cell, power)
				self.offer(powers, cell, reach + 1, distance - paid, self.previous[slot])
		raise AssertionError("the ceilings allow no path")

	def extra(self, powers, cell, power):
		if power <= powers[cell]:
			return 0
		return (self.tariff[10 * cell + power] - self.tariff[10 * cell + powers[cell]]) * self.noise[cell]

	def offer(self, powers, cell, power, distance, previous):
		slot = 10 * cell + power
		if power > self.scanned[cell] and (power <= powers[cell] or power <= self.ceiling[cell]):
			distance += self.extra(powers, cell, power)
			if self.found_in[slot] != self.search or distance < self.distance[slot]:
				self.found_in[slot] = self.search
				self.distance[slot] = distance
				self.previous[slot] = previous
				self.push(distance << SLOT_BITS | slot)

	def push(self, entry):
		"""Slots leave the heap in order of distance, so none is pushed more than twice: from a link and from below."""
		self.size += 1
		at = self.size
		while at > 1 and self.heap[at >> 1] > entry:
			self.heap[at] = self.heap[at >> 1]
			at >>= 1
		self.heap[at] = entry

	def pop(self):
		least, entry = self.heap[1], self.heap[self.size]
		self.size -= 1
		at, child = 1, 2
		while child <= self.size:
			child += child < self.size and self.heap[child + 1] < self.heap[child]
			if self.heap[child] >= entry:
				break
			self.heap[at] = self.heap[child]
			at, child = child, 2 * child
		self.heap[at] = entry
		return least


# ------------------------------
# exactgrid.towers.draft: A layout being worked on: it can be made valid by raising powers, and cheaper by lowering them.


class Draft:
	"""Every building always has a tower. `set_power` makes the towers around a change *suspects* for `trim`."""

	def __init__(self, links):
		self.links = links
		self.paths = Paths(links)
		self.powers = bytearray(links.cells)
		self.cost = 0
		self.suspects = zeros("i", links.cells)
		self.is_suspect = zeros("B", links.cells)
		self.suspect_count = 0
		self.seed = 1

	def random(self, below):
		"""The minimal standard generator, so that compiled and interpreted runs draw the same numbers."""
		self.seed = self.seed * 48271 % 2147483647
		return self.seed % below

	def set_power(self, cell, power):
		links = self.links
		reach = min(9, max(power, self.powers[cell]) + 1)
		self.cost += links.price[power] - links.price[self.powers[cell]]
		self.powers[cell] = power
		self.suspect(cell)
		for at in range(links.ring_end[10 * cell], links.ring_end[10 * cell + reach]):
			self.suspect(links.near[at])

	def suspect(self, cell):
		if self.powers[cell] > self.links.is_building[cell] and not self.is_suspect[cell]:
			self.is_suspect[cell] = 1
			self.suspects[self.suspect_count] = cell
			self.suspect_count += 1

	def reconnect(self):
		"""Join every building to a random one, the hub, by cheapest paths. The ceilings must allow a valid layout."""
		links = self.links
		hub = links.buildings[self.random(len(links.buildings))]
		if not links.two_way and self.random(2):
			self.join_callers(hub)
		while not links.mark_audience(self.powers, hub):
			self.raise_path(self.paths.find(self.powers, hub, False))
		if not links.two_way:
			self.join_callers(hub)
		self.drop_stranded(hub)

	def join_callers(self, hub):
		links = self.links
		while not links.mark_callers(self.powers, hub):
			index = self.random(len(links.buildings))
			while links.is_marked(links.buildings[index]):
				index = (index + 1) % len(links.buildings)
			self.raise_path(self.paths.find(self.powers, links.buildings[index], True))

	def raise_path(self, slot):
		while slot >= 0:
			if slot % 10 > self.powers[slot // 10]:
				self.set_power(slot // 10, slot % 10)
			slot = self.paths.previous[slot]

	def drop_stranded(self, hub):
		"""Remove the relays that do not both hear the hub and get heard by it."""
		self.links.mark_audience(self.powers, hub)
		self.drop_unmarked()
		if not self.links.two_way:
			self.links.mark_callers(self.powers, hub)
			self.drop_unmarked()

	def drop_unmarked(self):
		for cell in range(self.links.cells):
			if self.powers[cell] and not self.links.is_marked(cell):
				self.set_power(cell, 0)

	def trim(self, favourite, patience):
		"""Lower the suspects in random order, the favourite last. A detour of over `patience` towers goes unseen."""
		for _ in range(2):
			while self.suspect_count:
				index = self.random(self.suspect_count)
				cell = self.suspects[index]
				self.suspect_count -= 1
				self.suspects[index] = self.suspects[self.suspect_count]
				while cell != favourite and self.try_lower(cell, patience):
					pass
				self.is_suspect[cell] = 0
			if favourite >= 0:
				self.suspect(favourite)
				favourite = -1

	def try_lower(self, cell, patience):
		"""Take one step off a power if the layout stays valid. All towers hear each other before and after.

		It stays valid if the towers that lose a link are reached another way, or else if all the buildings are.
		When a relay goes, one of its neighbours stands in for it as the hub of that test.
		"""
		power = self.powers[cell]
		if power <= self.links.is_building[cell]:
			return False
		lost = self.want_ring(cell, power, self.links.answer(power))
		hub = cell if power > 1 else lost
		self.powers[cell] = power - 1
		outward = inward = self.links.spread(self.powers, hub, 0, patience) if lost >= 0 else -1
		everyone = len(self.links.buildings)
		if power == 1 and not self.links.two_way and (outward < 0 or outward == everyone):
			reach = self.links.backward_reach(self.powers)
			for need in range(1, reach + 1):
				self.want_ring(cell, need, need)
			inward = self.links.spread(self.powers, hub, reach, patience)
		self.powers[cell] = power
		if 0 <= outward < everyone or 0 <= inward < everyone:
			return False
		self.set_power(cell, power - 1)
		if outward >= 0 or inward >= 0:
			self.drop_stranded(self.links.root)
		return True

	def want_ring(self, cell, need, least_power):
		"""Ask the next spread for the towers of a ring that have this power. Returns one of them, or -1."""
		found = -1
		for at in range(self.links.ring_end[10 * cell + need - 1], self.links.ring_end[10 * cell + need]):
			if self.powers[self.links.near[at]] >= least_power:
				found = self.links.near[at]
				self.links.want(found)
		return found


# ------------------------------
# exactgrid.towers.heuristic: Find cheap layouts, with no proof: build them along a bound's hints, and improve them by annealing.


PATIENCE = 60  # towers that a local move searches for a detour
BUILDING_DISCOUNT = 0.85  # how much cheaper a fully hinted power seems while a layout is built
ANNEALING_DISCOUNT = 0.5  # and in the moves after that


class Heuristic:
	"""Holds the cheapest valid layout seen as `best`, starting from the valid one that it is given."""

	def __init__(self, links, powers):
		self.links = links
		self.draft = Draft(links)
		self.current = bytearray(links.cells)  # where the annealing stands
		self.annealing_steps = 0
		self.best_cost = self.current_cost = 1 << 60
		self.offer(bytearray(powers))

	def offer(self, powers):
		"""Keep a layout if it is valid and the cheapest so far."""
		cost = 0
		for cell in range(self.links.cells):
			cost += self.links.price[powers[cell]]
		if cost < self.best_cost and self.links.connects(powers):
			self.best = bytes(powers)
			self.best_cost = self.current_cost = cost
			self.current[:] = powers

	def build(self, hints, moves):
		"""Make a new layout and improve it a little. A slot's hint, from 0 to 1, favours that power or more."""
		links, draft = self.links, self.draft
		for cell in range(links.cells):
			draft.set_power(cell, links.is_building[cell])
			draft.paths.ceiling[cell] = 9
			draft.paths.noise[cell] = 32 + draft.random(3)
		self.set_tariffs(hints, BUILDING_DISCOUNT)
		draft.reconnect()
		draft.trim(-1, links.cells)
		self.offer(draft.powers)
		built = bytes(draft.powers)
		self.set_tariffs(hints, ANNEALING_DISCOUNT)
		if moves:
			self.walk(bytearray(built), draft.cost, moves, 0.0)
		return built

	def set_tariffs(self, hints, discount):
		price, tariff = self.links.price, self.draft.paths.tariff
		for slot in range(10 * self.links.cells):
			if slot % 10:
				weight = int(32 * (1 - discount * min(hints[slot], 1.0)))
				tariff[slot] = tariff[slot - 1] + weight * (price[slot % 10] - price[slot % 10 - 1])

	def anneal(self, moves):
		began = self.links.effort.steps
		# A large field runs cooler, or its parts would never all be at their best at once.
		temperature = 0.3 * min(self.links.price[1], 100) ** 0.5 * min(1.0, 150.0 / self.links.cells) ** 0.45
		self.current_cost = self.walk(self.current, self.current_cost, moves, temperature)
		self.annealing_steps += self.links.effort.steps - began

	def walk(self, powers, cost, moves, temperature):
		"""Change `powers` by random moves, and return their final cost."""
		draft = self.draft
		for _ in range(moves):
			draft.powers[:] = powers
			draft.cost = cost
			self.move()
			if draft.cost - cost <= -temperature * log((1 + draft.random(1000)) / 1000.0):
				powers[:] = draft.powers
				cost = draft.cost
				if cost < self.best_cost:
					self.offer(powers)
		return cost

	def move(self):
		"""Clear the towers around a random one, or raise a cell there, or both. Then reconnect and trim."""
		links, draft = self.links, self.draft
		centre = draft.random(links.cells)
		while not draft.powers[centre]:
			centre = draft.random(links.cells)
		radius = min(9, draft.random(4) + draft.random(draft.powers[centre]))
		self.open_window(centre, min(9, radius + draft.powers[centre] + 2))
		kind = draft.random(3)
		power = draft.powers[centre]
		if kind != 0:
			draft.set_power(centre, links.is_building[centre])
			for at in range(links.ring_end[10 * centre], links.ring_end[10 * centre + radius]):
				if draft.powers[links.near[at]] > links.is_building[links.near[at]]:
					draft.set_power(links.near[at], links.is_building[links.near[at]])
		raised = -1
		if kind != 1:
			raised = centre
			if draft.random(2):
				first = links.ring_end[10 * centre]
				raised = links.near[first + draft.random(links.ring_end[10 * centre + max(radius, 1)] - first)]
			draft.set_power(raised, min(9, max(draft.powers[raised] + 1, power - 1) + draft.random(3)))
		draft.reconnect()
		draft.trim(raised, PATIENCE)

	def open_window(self, centre, radius):
		"""Let paths raise only the cells this near the centre, at prices with fresh noise."""
		links, paths = self.links, self.draft.paths
		for cell in range(links.cells):
			paths.ceiling[cell] = 0
		for at in range(links.ring_end[10 * centre], links.ring_end[10 * centre + radius] + 1):
			cell = links.near[at] if at < links.ring_end[10 * centre + radius] else centre
			paths.ceiling[cell] = 9
			paths.noise[cell] = 32 + self.draft.random(8)
		links.effort.spend(links.cells)


# ------------------------------
# exactgrid.towers.nodes: The nodes of the search, and the order in which they are taken.


MAX_WAITING_BYTES = 400 * 10**6


class Node:
	"""The layouts made of `columns` whose powers lie between `least` and `most`. None costs less than `bound`."""

	def __init__(self, columns, least, most, bound, depth=0):
		self.columns = columns
		self.least = least
		self.most = most
		self.bound = bound
		self.depth = depth
		self.origin: Any = None  # what a stronger bound hands down from the parent
		self.is_urgent = False  # its origin is too large to keep waiting

	def size(self):
		"""Roughly the bytes that it keeps alive: its columns, and the cuts of its origin."""
		return 10 * self.columns.count + 2 * len(self.least) ** 2 + 2000

	def power_range(self, cell):
		return self.columns.lowest_power(cell) if self.least[cell] else 0, self.columns.highest_power(cell)

	def open_slots(self):
		"""The slots whose cell may still have that power or more, and may still have less."""
		for cell in range(len(self.least)):
			lowest, highest = self.power_range(cell)
			yield from range(10 * cell + lowest + 1, 10 * cell + highest + 1)

	def split(self, slot):
		"""Less than this slot's power, and that power or more."""
		cell, power = divmod(slot, 10)
		most, least = bytearray(self.most), bytearray(self.least)
		most[cell], least[cell] = power - 1, power
		return [
			Node(self.columns, self.least, bytes(most), self.bound, self.depth + 1),
			Node(self.columns, bytes(least), self.most, self.bound, self.depth + 1),
		]


class Frontier:
	"""Dives into each node's last child, then takes the node of least bound; or the deepest, if memory is short."""

	def __init__(self, root):
		self.stack = [root]
		self.heap: list[tuple[int, int, Node]] = []
		self.pushed = 0
		self.heap_bytes = 0

	def push(self, children):
		for child in children:
			if child is children[-1] or child.is_urgent or self.heap_bytes > MAX_WAITING_BYTES:
				self.stack.append(child)
			else:
				self.pushed += 1
				self.heap_bytes += child.size()
				heappush(self.heap, (child.bound, -self.pushed, child))

	def pop(self):
		if self.stack or not self.heap:
			return self.stack.pop() if self.stack else None
		node = heappop(self.heap)[2]
		self.heap_bytes -= node.size()
		return node

	def least_bound(self, default):
		return min([node.bound for node in self.stack] + [entry[0] for entry in self.heap[:1]], default=default)


# ------------------------------
# exactgrid.towers.ascent: Dual ascent: price cuts greedily, until the *tight* columns, those with no slack left, connect everything.


class Ascent:
	"""Raises a dual. Each cell that must have a tower is *waiting* until tight columns join it to the root."""

	def __init__(self, dual):
		self.dual = dual
		self.columns = self.dual.columns
		self.links = self.dual.links
		cells = self.links.cells
		self.prices: dict[bytes, int] = {}  # by cut
		self.cut = zeros("B", 2 * cells + 2)
		self.inside = zeros("B", cells)
		self.waiting = zeros("B", cells + 1)
		self.stack = zeros("i", 10 * cells + 1)
		self.tight_power = zeros("B", cells)
		self.reach = 1  # the highest tight power
		self.last_tight = zeros("i", cells)  # with `earlier_tight`, a linked list of each cell's tight columns, plus 1
		self.earlier_tight = zeros("i", self.columns.count + 1)

	def run(self, enough):
		"""Stop early once the total passes `enough`."""
		self.dual.settle()
		for column in range(self.columns.count):
			if not self.dual.slack[column]:
				self.note_tight(column)
		self.serve_all(False, enough)
		if not self.links.two_way:
			self.serve_all(True, enough)

	def serve_all(self, by_power, enough):
		"""Always price a cut with nearly the fewest columns. Sizes in the queue are updated only at its front."""
		queue: list[tuple[int, int]] = []
		for cell in range(self.links.cells):
			self.waiting[cell] = self.dual.least[cell] > 0 and cell != self.links.root
			if self.waiting[cell]:
				queue.append((0, cell))
		while queue and self.dual.total <= enough:
			cell = heappop(queue)[1]
			if not (self.find_power_cut(cell) if by_power else self.find_parent_cut(cell)):
				self.waiting[cell] = 0
				continue
			count = self.columns.crossing(self.cut, self.dual.found)
			if not queue or 4 * count <= 5 * queue[0][0]:
				self.price_cut(count, enough + 1 - self.dual.total)
			heappush(queue, (count, cell))

	def price_cut(self, count, most):
		found, slack = self.dual.found, self.dual.slack
		price = most
		for index in range(count):
			price = min(price, slack[found[index]])
		self.dual.charge_found(count, price)
		for index in range(count):
			if not slack[found[index]]:
				self.note_tight(found[index])
		self.prices[bytes(self.cut)] = price
		self.links.effort.spend(3 * count + 200)

	def note_tight(self, column):
		cell, power = self.columns.slot[column] // 10, self.columns.slot[column] % 10
		self.earlier_tight[column] = self.last_tight[cell]
		self.last_tight[cell] = column + 1
		self.tight_power[cell] = max(self.tight_power[cell], power)
		self.reach = max(self.reach, power)

	def find_parent_cut(self, source):
		"""Follow tight columns from the source. False if they lead to the dummy, or to another waiting cell's cut."""
		cut, columns, dummy = self.cut, self.columns, self.links.cells
		for cell in range(dummy + 1):
			cut[cell] = 10
		cut[source] = 1
		self.stack[0] = source
		size = 1
		while size:
			size -= 1
			cell = self.stack[size]
			column = self.last_tight[cell] - 1
			while column >= 0:
				parent, answer = columns.parent[column], self.links.answer(columns.need[column])
				if columns.slot[column] % 10 >= cut[cell] and answer < cut[parent]:
					if parent == dummy or (self.waiting[parent] and answer <= columns.lowest_power(parent)):
						return False
					cut[parent] = answer
					self.stack[size] = parent
					size += 1
				column = self.earlier_tight[column] - 1
		for cell in range(dummy + 1):
			cut[dummy + 1 + cell] = cut[cell]
		return True

	def find_power_cut(self, source):
		"""Gather the cells whose tight powers get to the source. False if the root or a waiting cell is one."""
		links = self.links
		for cell in range(links.cells):
			self.inside[cell] = 0
		self.inside[source] = 1
		self.stack[0] = source
		head, tail = 0, 1
		while head < tail:
			cell = self.stack[head]
			head += 1
			for need in range(1, self.reach + 1):
				for at in range(links.ring_end[10 * cell + need - 1], links.ring_end[10 * cell + need]):
					other = links.near[at]
					if self.tight_power[other] >= need and not self.inside[other]:
						if other == links.root or self.waiting[other]:
							return False
						self.inside[other] = 1
						self.stack[tail] = other
						tail += 1
			links.effort.spend(links.ring_end[10 * cell + self.reach] - links.ring_end[10 * cell])
		self.columns.power_cut(self.inside, self.cut)
		return True

	def hints(self):
		"""For each slot, 1 if a tight column has that power or more."""
		hints = zeros("d", 10 * self.links.cells)
		for cell in range(self.links.cells):
			for power in range(1, self.tight_power[cell] + 1):
				hints[10 * cell + power] = 1
		return hints


# ------------------------------
# exactgrid.towers.columns: The choices that are still open, and the cuts that any valid layout must cross.
#
# Seen from the root, each useful tower has a *parent*: the next tower on its signal's way there. A *column* is
# a cell with a power and a parent. The root's parent is the *dummy*, the cell after the last, at need 0.
#
# A *cut* is two rows of thresholds, each with an entry for every cell and the dummy. A column *crosses* it when its
# power is at least its cell's threshold in the first row, and its need is below its parent's in the second.


def all_columns(links):
	"""Every column, leaving out the powers that reach no new cell."""
	most = 0
	for slot in range(10 * links.cells):
		most += links.ring_end[slot] - links.ring_end[slot - slot % 10]
	columns = Columns(links, most)
	for cell in range(links.cells):
		for power in range(10):
			slot = 10 * cell + power
			if power and links.ring_end[slot] > links.ring_end[slot - 1]:
				if cell == links.root:
					columns.append(slot, links.cells, 0, columns.count)
				for need in range(1, 1 if cell == links.root else power + 1):
					for at in range(links.ring_end[10 * cell + need - 1], links.ring_end[10 * cell + need]):
						columns.append(slot, links.near[at], need, columns.count)
			columns.first[slot + 1] = columns.count
		links.effort.spend(4 * (columns.count - columns.first[10 * cell]))
	return columns


class Columns:
	"""A list of columns in order of slot. Those of a slot begin at `first[slot]`. A `name` survives selection."""

	def __init__(self, links, room):
		self.links = links
		self.count = 0
		self.first = zeros("i", 10 * links.cells + 1)
		self.slot = zeros("H", room + 1)
		self.parent = zeros("H", room + 1)
		self.need = zeros("B", room + 1)
		self.name = zeros("i", room + 1)

	def append(self, slot, parent, need, name):
		self.slot[self.count] = slot
		self.parent[self.count] = parent
		self.need[self.count] = need
		self.name[self.count] = name
		self.count += 1

	def select(self, chosen):
		"""The columns whose flag is set."""
		room = 0
		for column in range(self.count):
			room += chosen[column]
		if room == self.count:
			return self
		kept = Columns(self.links, room)
		for slot in range(10 * self.links.cells):
			for column in range(self.first[slot], self.first[slot + 1]):
				if chosen[column]:
					kept.append(slot, self.parent[column], self.need[column], self.name[column])
			kept.first[slot + 1] = kept.count
		self.links.effort.spend(2 * self.count + 20 * self.links.cells)
		return kept

	def within(self, least, most):
		"""The columns whose power is in their cell's range, and whose parent may answer."""
		chosen = zeros("B", self.count + 1)
		for column in range(self.count):
			cell, power, parent = self.slot[column] // 10, self.slot[column] % 10, self.parent[column]
			answers = parent == self.links.cells or most[parent] >= self.links.answer(self.need[column])
			chosen[column] = answers and least[cell] <= power <= most[cell]
		return self.select(chosen)

	def lowest_power(self, cell):
		"""Among the cell's columns; 0 if it has none."""
		return self.slot[self.first[10 * cell]] % 10 if self.first[10 * cell] < self.first[10 * cell + 10] else 0

	def highest_power(self, cell):
		end = self.first[10 * cell + 10]
		return self.slot[end - 1] % 10 if self.first[10 * cell] < end else 0

	def highest_powers(self):
		return bytes([self.highest_power(cell) for cell in range(self.links.cells)])

	def crossing(self, cut, found):
		"""List the columns that cross a cut in `found`, which has one entry to spare, and return their number."""
		cells = self.links.cells
		count, steps = 0, cells
		for cell in range(cells):
			if cut[cell] < 10:
				start, stop = self.first[10 * cell + cut[cell]], self.first[10 * cell + 10]
				for column in range(start, stop):
					found[count] = column
					count += self.need[column] < cut[cells + 1 + self.parent[column]]
				steps += stop - start
		self.links.effort.spend(steps + count)
		return count

	def power_cut(self, inside, cut):
		"""Make the cut that asks some tower outside a set of cells to reach into it, for these columns or fewer."""
		links = self.links
		for at in range(len(cut)):
			cut[at] = 10
		reach = steps = 0
		for cell in range(links.cells):
			reach = max(reach, self.highest_power(cell))
		for cell in range(links.cells):
			for need in range(1, reach + 1 if inside[cell] else 0):
				for at in range(links.ring_end[10 * cell + need - 1], links.ring_end[10 * cell + need]):
					if not inside[links.near[at]] and need < cut[links.near[at]]:
						cut[links.near[at]] = need
					steps += 1
		links.effort.spend(steps + 4 * links.cells)


# ------------------------------
# exactgrid.towers.dual: The proof: a lower bound from prices on cuts, and the columns that it rules out.
#
# Whatever prices the cuts get, as long as none is negative, a valid layout costs at least their sum plus the *slack*
# of its columns: their cost less the prices of the cuts that they cross. All of it is exact, in integer units.


UNIT = 1 << 20  # units to a cost of 1
ENDLESS = 1 << 60


class Dual:
	"""Holds for the layouts made of these columns in which every cell with `least[cell] > 0` has a tower."""

	def __init__(self, columns, least):
		self.columns = columns
		self.links = columns.links
		self.least = least
		self.total = 0
		self.found = zeros("i", columns.count + 1)
		self.slack = zeros("q", columns.count + 1)
		self.fill_costs(UNIT)

	def fill_costs(self, unit):
		for column in range(self.columns.count):
			self.slack[column] = unit * self.links.price[self.columns.slot[column] % 10]

	def bound(self):
		"""The least cost of a layout. True once no slack is negative."""
		return (self.total + UNIT - 1) // UNIT

	def charge(self, cuts, prices):
		for index in range(len(cuts)):
			self.charge_found(self.columns.crossing(cuts[index], self.found), prices[index])

	def charge_found(self, count, price):
		self.total += price
		for index in range(count):
			self.slack[self.found[index]] -= price

	def settle(self):
		"""Move each cell's best choice into the total, so that no slack is negative. It takes one column at most."""
		first = self.columns.first
		for cell in range(self.links.cells):
			best = ENDLESS if self.least[cell] else 0
			for column in range(first[10 * cell], first[10 * cell + 10]):
				best = min(best, self.slack[column])
			if best == ENDLESS:
				self.total = ENDLESS
				return
			self.total += best
			for column in range(first[10 * cell], first[10 * cell + 10]):
				self.slack[column] -= best
		self.links.effort.spend(2 * self.columns.count)

	def survivors(self, cost_to_beat):
		"""The columns that a cheaper layout may use.

		Such a layout also pays the slack on a path from the column's parent to the root. Under the two-way rule,
		it pays on a path from a building to the column too: otherwise the tower would be of no use.
		"""
		columns, links = self.columns, self.links
		spare = (cost_to_beat - 1) * UNIT - self.total
		onward, inward = zeros("q", 10 * links.cells + 10), zeros("q", 10 * links.cells + 10)
		for slot in range(10 * links.cells):
			onward[slot] = spare + 1
			inward[slot] = spare + 1 if links.two_way and not self.least[slot // 10] else 0
		while self.shorten_onward(onward):
			links.effort.spend(2 * columns.count)
		while links.two_way and self.shorten_inward(inward):
			links.effort.spend(2 * columns.count)
		chosen = zeros("B", columns.count + 1)
		for column in range(columns.count):
			chosen[column] = inward[columns.slot[column]] + self.slack[column] + onward[self.target(column)] <= spare
		return columns.select(chosen)

	def target(self, column):
		"""The least slot that the column's parent can have."""
		return 10 * self.columns.parent[column] + (self.columns.need[column] if self.links.two_way else 1)

	def shorten_onward(self, onward):
		"""One Bellman-Ford sweep for the least slack from each slot, or a higher one of its cell, to the dummy."""
		first = self.columns.first
		shortened = False
		for index in range(self.links.cells):
			cell = self.links.outward[index]
			best = ENDLESS
			for slot in range(10 * cell + 9, 10 * cell, -1):
				for column in range(first[slot], first[slot + 1]):
					best = min(best, self.slack[column] + onward[self.target(column)])
				if best < onward[slot]:
					onward[slot] = best
					shortened = True
		return shortened

	def shorten_inward(self, inward):
		"""One sweep for the least slack from a cell that must have a tower to each slot, or a lower one of its cell."""
		first = self.columns.first
		shortened = False
		for index in range(self.links.cells - 1, -1, -1):
			cell = self.links.outward[index]
			for column in range(first[10 * cell], first[10 * cell + 10]):
				distance = inward[self.columns.slot[column]] + self.slack[column]
				slot = self.target(column)
				while slot % 10 and distance < inward[slot]:
					inward[slot] = distance
					slot += 1
					shortened = True
		return shortened


# ------------------------------
# exactgrid.towers.search: Branch and bound over the powers of cells.
#
# The search looks only for layouts that are cheaper than the best one known and have no useless tower.
# If there is any cheaper layout, an optimal one is among them.


FIRST_MOVES = 150
ROOT_MOVES = 15
ASCENT_STEPS = 40_000_000  # of effort, before a stronger bound is worth loading
SHARED_COLUMNS = 20_000


class Search:
	"""At any moment, `heuristic.best` is a valid layout, and no layout costs less than `lower_bound()`."""

	def __init__(self, links, heuristic):
		self.links = links
		self.heuristic = heuristic
		self.proven_bound = links.price[1] * len(links.buildings)
		self.node: Node | None = None  # the one in hand
		self.waiting_bound = 0  # the least bound among the others

	def lower_bound(self):
		in_tree = min(self.node.bound, self.waiting_bound) if self.node else 0
		return min(self.heuristic.best_cost, max(self.proven_bound, in_tree))

	def guess(self):
		self.heuristic.build(zeros("d", 10 * self.links.cells), 0)
		if self.heuristic.best_cost > self.proven_bound:
			self.heuristic.anneal(FIRST_MOVES)

	def run(self, stronger):
		"""Search until the best layout is proven. `stronger` makes a slower, tighter way to expand a node."""
		links = self.links
		self.guess()
		if self.heuristic.best_cost <= self.proven_bound:
			return
		root = Node(all_columns(links), bytes(links.is_building), b"\x09" * links.cells, self.proven_bound)
		self.node, self.waiting_bound = root, self.heuristic.best_cost
		self.ascend(root)
		if stronger is None:
			self.explore(root, self.expand, None)
		elif not self.explore(root, self.expand, ASCENT_STEPS):
			self.explore(root, stronger(self, root), None)

	def explore(self, root, expand, steps):
		"""Expand nodes until none is left (True), or until the effort has passed `steps` (False)."""
		frontier = Frontier(Node(root.columns, root.least, root.most, root.bound))
		while (node := frontier.pop()) is not None:
			if self.is_closed(node):
				continue
			if steps is not None and self.links.effort.steps > steps:
				return False
			self.node = None  # so that Ctrl-C never finds these two out of step
			self.waiting_bound = frontier.least_bound(self.heuristic.best_cost)
			self.node = node
			self.proven_bound = self.lower_bound()
			inherited = node.columns
			node.columns = inherited.within(node.least, node.most)
			children = expand(node) if node.columns.count else []
			if inherited.count > SHARED_COLUMNS and 5 * node.columns.count > 4 * inherited.count:
				for child in children:
					child.columns = inherited  # a copy at each level of a long dive would fill the memory
			frontier.push(children)
		self.proven_bound = self.heuristic.best_cost
		return True

	def is_closed(self, node):
		return node.bound >= self.heuristic.best_cost

	def expand(self, node):
		"""Bound a node by dual ascent, and split it where a layout built on the tight columns spends most."""
		guess = self.ascend(node)
		if self.is_closed(node):
			return []
		price = self.links.price

		def spending(slot):
			cell, power = divmod(slot, 10)
			return price[power] - price[node.power_range(cell)[0]] if power <= guess[cell] else -power

		return self.branch(node, max(node.open_slots(), key=spending, default=None))

	def branch(self, node, slot):
		"""With no slot left open, the node is a single layout."""
		if slot is not None:
			return node.split(slot)
		self.heuristic.offer(bytearray(node.columns.highest_powers()))
		return []

	def ascend(self, node):
		"""Raise the node's bound and delete columns, while a fifth of them go. Returns a layout near the bound."""
		guess = b""
		while not self.is_closed(node):
			before = node.columns.count
			dual = Dual(node.columns, node.least)
			ascent = Ascent(dual)
			ascent.run((self.heuristic.best_cost - 1) * UNIT)
			node.bound = max(node.bound, dual.bound())
			if not self.is_closed(node) and not (guess and node.depth):
				guess = self.improve(node, ascent.hints())
			self.narrow(node, dual)
			if 5 * node.columns.count > 4 * before:
				break
		return guess

	def improve(self, node, hints):
		"""Build a layout on a bound's hints, and give the annealing its share of the effort: more on a large field."""
		built = self.heuristic.build(hints, 0 if node.depth else ROOT_MOVES)
		share = 0.1 + self.links.cells / 25_000
		while self.heuristic.annealing_steps < share * self.links.effort.steps:
			self.heuristic.anneal(10)
		return built

	def narrow(self, node, dual):
		"""Delete columns, unless the gap is so wide that hardly any would go."""
		if not self.is_closed(node) and self.heuristic.best_cost - dual.bound() < 2 * self.links.price[9]:
			node.columns = dual.survivors(self.heuristic.best_cost)
			if not node.columns.count:
				node.bound = self.heuristic.best_cost


# ------------------------------
# exactgrid.towers.solver: Find a cheapest layout and prove it: set the search up, keep the time, and report.
#
# Tested against every layout of tiny fields, and against an integer programme (tests/reference/towers.py).


LEAST_SECONDS = 0.1  # even a time limit of 0 leaves this long to find a sensible layout


def solve(problem, links='one-way', time_limit=None, progress=None):
	"""A cheapest layout under the link rule "one-way" or "two-way". The time can grow exponentially with the field.

	After `time_limit` seconds, or on Ctrl-C, it returns the best valid layout so far, which may not be `proven`.
	Otherwise the same input always gives the same layout. At contest size, a one-way layout is valid two-way as well
	whenever that costs nothing. `progress(layout)` is given the best layout so far now and then.

	>>> layout = solve(Problem(["..*", "...", "*.."], base_cost=4))
	>>> layout.cost, layout.lower_bound, layout.proven
	(24, 24, True)
	"""
	run = Run(problem, links, time_limit, progress)
	try:
		run.finish()
	except (TimeIsUp, KeyboardInterrupt):
		pass
	return run.layout()


branch_and_cut = None  # needs the installed package


class TimeIsUp(Exception):
	pass


class Run:
	"""Searches only the least box around the buildings: moving a tower onto that box lengthens no link."""

	def __init__(self, problem, links, time_limit, progress):
		self.problem = problem
		self.rule = links
		self.two_way = is_two_way(links)
		seconds = float("inf") if time_limit is None else require_seconds("the time limit", time_limit)
		self.deadline = monotonic() + max(seconds, LEAST_SECONDS)
		self.progress = progress
		self.report_due = 0.0
		rows, columns = zip(*(divmod(cell, problem.rows.width) for cell in problem.buildings))
		self.top, self.left = min(rows), min(columns)
		self.height, self.width = max(rows) - self.top + 1, max(columns) - self.left + 1
		self.buildings = [(row - self.top) * self.width + column - self.left for row, column in zip(rows, columns)]
		self.search: Search | None = None

	def finish(self):
		"""A one-way search starts from a two-way layout, and gives it up only for a cheaper one."""
		is_contest_size = len(self.problem.rows.cells) <= CONTEST_CELLS
		if not self.two_way and is_contest_size:
			self.begin(two_way=True).run(None)
		elif not self.two_way:
			self.begin(two_way=True).guess()
		self.begin(self.two_way).run(None if is_contest_size else branch_and_cut)

	def begin(self, two_way):
		links = Links(self.height, self.width, self.buildings, self.problem.base_cost, two_way, Effort(self.check))
		self.search = Search(links, Heuristic(links, self.best_powers()))
		return self.search

	def check(self):
		now = monotonic()
		if now >= self.deadline:
			raise TimeIsUp
		if self.progress is not None and now >= self.report_due:
			self.report_due = now + REPORT_SECONDS
			self.progress(self.layout())

	def best_powers(self):
		return self.search.heuristic.best if self.search else b"\x01" * (self.height * self.width)

	def layout(self):
		powers = self.best_powers()
		rows = [[0] * self.problem.rows.width for _ in range(self.problem.rows.height)]
		for row in range(self.height):
			rows[self.top + row][self.left : self.left + self.width] = powers[row * self.width : (row + 1) * self.width]
		bound = self.problem.cost([1] * len(self.buildings))
		if self.search and self.search.links.two_way == self.two_way:
			bound = self.search.lower_bound()
		return Layout(self.problem, rows, bound, self.rule)


# ------------------------------
# exactgrid.towers.judge: How to judge a towers layout: any valid one of least cost is right.


CONTEST_SIDE = 12
CONTEST_BASE_COST = 100
HINT_SECONDS = 2  # to spend on the other link rule, past contest size


def check_limits(problem):
	require("n", problem.rows.height, 1, CONTEST_SIDE, line=1)
	require("m", problem.rows.width, 1, CONTEST_SIDE, line=1)
	require("n*m", len(problem.rows.cells), 2, CONTEST_CELLS, line=1)
	require("a", problem.base_cost, 1, CONTEST_BASE_COST, line=problem.rows.height + 2)


def malformed_layout(problem, text):
	height, width = problem.rows.height, problem.rows.width
	rows = tokens(text, height)
	for number, row in enumerate(rows[:height], 1):
		rest = row.lstrip(".123456789")
		if rest:
			column = len(row) - len(rest) + 1
			return f"row {number}, column {column} holds {quote(rest[0])}, but a cell is '.' or a power from 1 to 9"
		if len(row) != width:
			return f"row {number} is {quote(row)}, but should have {width} cells"
	return miscount(rows, height, "row")


def read_powers(problem, text):
	"""The power of each cell in a well-formed layout."""
	return bytearray(int(symbol) for symbol in "".join(tokens(text, problem.rows.height)).replace(".", "0"))


def links_of(problem, links):
	rows = problem.rows
	return Links(rows.height, rows.width, problem.buildings, problem.base_cost, is_two_way(links), Effort(lambda: None))


def invalid_layout(problem, powers, links):
	place, first = problem.rows.place, problem.buildings[0]
	for building in problem.buildings:
		if not powers[building]:
			return f"the building at {place(building)} has no tower"
	field = links_of(problem, links)
	for mark, is_outward in (field.mark_audience, True), (field.mark_callers, False):
		if not mark(powers, first):
			other = next(building for building in problem.buildings if not field.is_marked(building))
			source, target = (first, other) if is_outward else (other, first)
			return f"no {links} signal gets from {place(source)} to {place(target)}"
	return None


def least_cost(problem, links):
	layout = solve(problem, links)
	require_proven(layout)
	return layout.cost


def other_rule_hint(problem, cost, links):
	other = LINK_RULES[not is_two_way(links)]
	layout = solve(problem, other, None if len(problem.rows.cells) <= CONTEST_CELLS else HINT_SECONDS)
	return f" ({cost} is the {other} optimum)" if layout.proven and layout.cost == cost else ""


def compare(problem, output, answer, links='one-way'):
	optimum = None
	if answer is not None:
		fault = malformed_layout(problem, answer) or invalid_layout(problem, read_powers(problem, answer), links)
		if fault:
			return Verdict(Status.FAILED, f"bad answer: {fault}")
		optimum = problem.cost(read_powers(problem, answer))
	fault = malformed_layout(problem, output)
	if fault:
		return Verdict(Status.MALFORMED_OUTPUT, fault)
	powers = read_powers(problem, output)
	cost = problem.cost(powers)
	fault = invalid_layout(problem, powers, links)
	if fault:
		fits_other_rule = is_two_way(links) and not invalid_layout(problem, powers, "one-way")
		return Verdict(Status.WRONG_ANSWER, fault + (other_rule_hint(problem, cost, links) if fits_other_rule else ""))
	optimum = optimum or least_cost(problem, links)
	if cost < optimum:
		return Verdict(Status.FAILED, f"the output costs {cost}, which beats the answer's {optimum}")
	if cost > optimum:
		hint = "" if is_two_way(links) else other_rule_hint(problem, cost, links)
		return Verdict(Status.WRONG_ANSWER, f"the layout costs {cost}, but the {links} optimum is {optimum}{hint}")
	return Verdict(Status.OK, f"cost {cost}")


RULES = Rules(
	"Radio Towers",
	"Udmurt SU Contest 2010 (Codeforces Gym 104248), problem K",
	15,
	256,
	parse,
	format_problem,
	check_limits,
	compare,
)


# ------------------------------
# exactgrid.judging.checking: Judge a program's output.


def check_by(rules, input_text, output, answer, options):
	try:
		return rules.compare(rules.parse(input_text), output, answer, **options)
	except InputError as error:
		return Verdict(Status.FAILED, f"bad input: {error}")


if __name__ == "__main__":
	contents = Path(sys.argv[1]).read_bytes(), sys.stdin.buffer.read(), Path(sys.argv[2]).read_bytes()
	verdict = check_by(RULES, *(content.decode(errors="replace") for content in contents), {'links': 'two-way'})
	Path(sys.argv[3], "judgemessage.txt").write_text(f"{verdict}\n", "utf-8")
	sys.exit(42 if verdict else 3 if verdict.status == Status.FAILED else 43)
