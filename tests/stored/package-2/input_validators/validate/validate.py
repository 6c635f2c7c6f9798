#!/usr/bin/env python3
"""Exits 42 if standard input is a legal test of Radio Towers, and 43 if not. Assembled by exactgrid 0.1.0."""
from __future__ import annotations
import sys
QUOTE_LENGTH = 24
class InputError(ValueError):

	def __init__(self, cause, line=None, details=None):
		self.lines = [cause if line is None else f'line {line}: {cause}', *map(printable, details or [])]
		super().__init__('\n'.join(self.lines))
		self.cause = cause
		self.line = line
def printable(text):
	return ''.join((symbol if symbol.isprintable() else ascii(symbol)[1:-1] for symbol in text))
def quote(text):
	return f"'{printable(text[:QUOTE_LENGTH])}{('...' if len(text) > QUOTE_LENGTH else '')}'"
def show(number):
	if abs(number) < 10 ** QUOTE_LENGTH:
		return f'{number:,}'
	return f"a {('negative ' if number < 0 else '')}number of over {QUOTE_LENGTH} digits"
def plural(count, noun):
	return f"{show(count)} {noun}{('' if count == 1 else 's')}"
def require(name, value, least, most=None, line=None):
	if isinstance(value, bool) or not hasattr(value, '__index__'):
		raise InputError(f'{name} must be a whole number, not {type(value).__name__}', line)
	number: int = value.__index__()
	if number < least:
		raise InputError(f'{name} is {show(number)}, but must be at least {show(least)}', line)
	if most is not None and number > most:
		raise InputError(f'{name} is {show(number)}, past the limit of {show(most)}', line)
	return number
def require_seconds(name, value):
	if isinstance(value, bool) or not isinstance(value, (int, float)) or (not value >= 0):
		raise InputError(f'{name} must be a number of seconds, 0 or more')
	return min(value, 1e+18)
def require_choice(name, value, choices):
	if value not in choices:
		raise InputError(f"{name} must be {' or '.join(map(quote, choices))}, not {quote(str(value))}")
	return str(value)
SAFE_DIGITS = 600
SAFE_BOUND = 10 ** SAFE_DIGITS
def is_numeral(text):
	return text.isascii() and text.isdigit()
def from_numeral(digits):
	if len(digits) <= SAFE_DIGITS:
		return int(digits)
	half = len(digits) // 2
	scale: int = 10 ** half
	return from_numeral(digits[:-half]) * scale + from_numeral(digits[-half:])
def to_numeral(number):
	if number < SAFE_BOUND:
		return str(number)
	half = number.bit_length() * 3 // 20
	high, low = divmod(number, 10 ** half)
	return to_numeral(high) + to_numeral(low).zfill(half)
class Record:
	FIELDS: tuple[str, ...] = ()

	def __init__(self, **attributes):
		self.__dict__.update(attributes)

	@classmethod
	def require(cls, value):
		if not isinstance(value, cls):
			package, kind = (cls.__module__.split('.')[1], type(value).__name__)
			advice = f': {package}.parse(text) reads one' if isinstance(value, (str, bytes)) else ''
			found = 'one of another problem' if kind == cls.__name__ else kind
			raise InputError(f'expected a {cls.__name__} of {package}, not {found}{advice}')

	def __setattr__(self, name, value):
		self.__delattr__(name)

	def __delattr__(self, name):
		raise AttributeError(f'a {type(self).__name__} cannot be changed: make a new one')

	def _values(self):
		return tuple((getattr(self, name) for name in self.FIELDS))

	def __eq__(self, other):
		return type(other) is type(self) and self._values() == other._values()

	def __hash__(self):
		return hash(self._values())

	def __repr__(self):
		fields = ', '.join((f'{name}={literal(value)}' for name, value in zip(self.FIELDS, self._values())))
		return f'{type(self).__name__}({fields})'
def literal(value):
	if isinstance(value, tuple):
		return f"[{', '.join(map(literal, value))}]"
	return hex(value) if isinstance(value, int) and value >= SAFE_BOUND else repr(value)
class Limits(Record):
	SIZES = ('rows', 'columns', 'cells', 'turns', 'lead', 'digits', 'base_cost')
	FIELDS = ('seconds', 'megabytes', *SIZES)
	seconds: float
	megabytes: int
	rows: int
	columns: int
	cells: int
	turns: int
	lead: int
	digits: int
	base_cost: int

	def __init__(self, **limits):
		super().__init__(**{name: limits.get(name, 0) for name in self.FIELDS})

	def sizes(self):
		return {name: getattr(self, name) for name in self.SIZES if getattr(self, name)}

	def changed(self, **changes):
		return Limits(**{**vars(self), **changes})
from collections.abc import Iterable
class Format:

	def __init__(self, name, header, alphabet):
		self.name = name
		self.header = header.split()
		self.alphabet = alphabet
AIRSTRIKE = Format('airstrike', header='N M T', alphabet='.*0123')
TOWERS = Format('towers', header='n m', alphabet='.*')
GARBLING = Format('garbling', header='r c n', alphabet='LRN')
FORMATS = (AIRSTRIKE, TOWERS, GARBLING)
from collections.abc import Iterator
from collections.abc import Sequence
class Grid(Sequence[str]):

	def __init__(self, cells, width, alphabet, lines=()):
		self.cells = cells
		self.width = width
		self.height = len(cells) // width
		self.alphabet = alphabet
		self.lines = lines

	@classmethod
	def of(cls, rows, alphabet, mask=''):
		if isinstance(rows, Grid) and rows.alphabet == alphabet:
			return rows
		symbols: dict[object, str] = {**{symbol.encode(): symbol for symbol in alphabet}, **dict(enumerate(mask))}
		is_table = isinstance(rows, Iterable) and (not isinstance(rows, (str, bytes)))
		listed = [row_text(row, number, symbols) for number, row in enumerate(rows if is_table else [], 1)]
		if not listed or not listed[0]:
			raise InputError('the rows must be a list of strings or a table of characters, with at least one cell')
		width = len(listed[0])
		cells = b''.join((checked_row(row, number, width, alphabet) for number, row in enumerate(listed, 1)))
		return cls(cells, width, alphabet)

	def line_of(self, cell):
		row = cell // self.width
		for run in self.lines:
			if row < len(run):
				return run[row]
			row -= len(run)
		return None

	def place(self, cell):
		return f'row {cell // self.width + 1}, column {cell % self.width + 1}'

	def text(self):
		return '\n'.join(self) + '\n'

	def __len__(self):
		return self.height

	def __iter__(self):
		text, width = (self.cells.decode(), self.width)
		return (text[start:start + width] for start in range(0, len(text), width))

	def __getitem__(self, index):
		if isinstance(index, slice):
			return list(self)[index]
		start = range(self.height)[index] * self.width
		return self.cells[start:start + self.width].decode()

	def __eq__(self, other):
		return isinstance(other, (Grid, list, tuple)) and list(self) == list(other)

	def __hash__(self):
		return hash(tuple(self))

	def __repr__(self):
		return repr(list(self))
def row_text(row, number, symbols):
	row = row.tolist() if hasattr(row, 'tolist') else row
	if isinstance(row, (str, bytes)):
		return row if isinstance(row, str) else row.decode('ascii', 'replace')
	if not isinstance(row, Iterable):
		raise InputError(f'row {number} must be a string or a list of cells, not {type(row).__name__}')
	cells = list(row)
	try:
		distinct = [symbols.get(cell, cell) for cell in set(cells)]
	except TypeError:
		distinct = [None]
	if not all((isinstance(cell, str) and len(cell) == 1 for cell in distinct)):
		kinds = 'a single character' + ', True or False' * (True in symbols)
		raise InputError(f'each cell of row {number} must be {kinds}')
	return ''.join(map(symbols.get, cells, cells))
def checked_row(row, number, width, alphabet, line=None):
	cells = row.encode('ascii', 'replace').upper()
	if cells.translate(None, alphabet.encode()):
		column = len(cells) - len(cells.lstrip(alphabet.encode()))
		found, allowed = (quote(row[column]), ' '.join(alphabet))
		raise InputError(f'row {number}, column {column + 1} holds {found}, but a cell is one of {allowed}', line)
	if len(cells) != width:
		fault = 'short' if len(cells) < width else 'long'
		raise InputError(f"row {number} is too {fault}: {plural(len(cells), 'cell')} instead of {width:,}", line)
	return cells
from array import array
from collections.abc import Callable
from io import BytesIO
from itertools import compress
MAX_DIGITS = 100000
MAX_TITLE_LINES = 50
INVISIBLE = '\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069'
LINE_ENDS = '\x85\u2028\u2029'
PASTE_MARKS = {**dict.fromkeys(INVISIBLE, ''), **dict.fromkeys(LINE_ENDS, '\n'), '\u2026': '...', '\uff0c': ','}
SEPARATORS = str.maketrans(dict.fromkeys(',;"`\x1a', ' '))
GAPS = b',;"`\x1a \t\x0b\x0c\x1c\x1d\x1e\x1f'
WIDE_SPACES = '\xa0\u1680\u202f\u205f\u3000' + ''.join(map(chr, range(8192, 8203)))
UPPER_CASE = bytes(range(256)).upper()
BAND = 1 << 16
def tidy(text):
	if '\r' in text:
		text = text.replace('\r\n', '\n').replace('\r', '\n')
	if not text.isascii():
		for mark, meaning in PASTE_MARKS.items():
			text = text.replace(mark, meaning)
	return text if text.endswith('\n') else text + '\n'
def whole_number(name, word):
	digits = word[1:] if word[0] in '+-' else word
	if not is_numeral(digits):
		raise InputError(f'{name} must be a whole number in plain digits, not {quote(word)}')
	digits = digits.lstrip('0') or '0'
	if len(digits) > MAX_DIGITS:
		raise InputError(f'{name} has {len(digits):,} digits, past the limit of {MAX_DIGITS:,} digits')
	return -from_numeral(digits) if word[0] == '-' else from_numeral(digits)
def is_row(words, form):
	return bool(words) and (not ''.join(words).upper().strip(form.alphabet))
def is_title(words):
	if any((is_row(words, form) for form in FORMATS)):
		return False
	starts = [word.lstrip('+-')[:1].isdigit() for word in words[:2]]
	return not all(starts)
def row_lines(band, cells, width, first_line):
	rows, body = (cells // width, band.strip(b'\n'))
	step = (len(body) - cells) // (rows - 1) if rows > 1 else 1
	if 0 < step < 9 and len(body) == rows * (width + step) - step and (cells == rows * width):
		gaps = (body[width + gap::width + step] for gap in range(step))
		if all((gap == b'\n' * (rows - 1) for gap in gaps)):
			start = first_line + len(band) - len(band.lstrip(b'\n'))
			return range(start, start + rows * step, step)
	lines = band.split(b'\n')
	numbers = range(first_line, first_line + len(lines))
	return array('i', compress(numbers, lines)) if set(map(len, lines)) == {0, width} else []
class Reader:

	def __init__(self, text, form):
		if not isinstance(text, str):
			raise InputError(f'the input must be a str, not {type(text).__name__}')
		self.text = tidy(text)
		self.form = form
		self.offset = 0
		self.line = 0

	def header(self, check):
		if '\x00' in self.text[:4]:
			raise InputError('the input holds NUL bytes: save it as UTF-8 text', 1)
		words = self._words()
		first_line = (words, self.line)
		for _ in range(MAX_TITLE_LINES):
			if not words or not is_title(words):
				break
			words = self._words()
		if not words or not words[0].lstrip('+-')[:1].isdigit():
			words, self.line = first_line
		if not words:
			raise InputError('the input is empty', 1)
		if all(map(is_numeral, words)):
			self._refuse_other_problem(len(words))
		names = self.form.header
		if len(words) != len(names):
			found = ' '.join(words[:len(names) + 4])
			cause = f"expected the {len(names)} numbers '{' '.join(names)}' in plain digits, found {quote(found)}"
			raise InputError(cause, self.line)
		try:
			numbers = [whole_number(name, word) for name, word in zip(names, words)]
			check(*numbers)
		except InputError as error:
			raise InputError(error.cause, self.line) from None
		return numbers

	def grid(self, height, width):
		cells, lines, rows = (BytesIO(), [], 0)
		while rows < height:
			end = self.text.find('\n', self.offset + BAND) + 1 or len(self.text)
			band, band_lines = self._band(end, height - rows, width)
			if not band:
				band, band_lines = self._row_by_row(end, rows + 1, height, width)
			cells.write(band)
			lines.append(band_lines)
			rows += len(band_lines)
		return Grid(cells.getvalue(), width, self.form.alphabet, lines)

	def last_numbers(self, count, name, least, most=None):
		words = self.text[self.offset:].translate(SEPARATORS).split(None, count)
		values = {}
		for word in dict.fromkeys(words[:count]):
			try:
				values[word] = require(name, whole_number(name, word), least, most)
			except InputError as error:
				place = words.index(word)
				self._refuse_word(place, error.cause.replace('{}', str(place + 1), name.count('{}')))
		if len(words) < count:
			wanted = f" (expected {plural(count, 'number')} after the grid)" if count > 1 else ''
			last_line = self.text.rstrip().count('\n') + 1
			raise InputError(f'{name.format(len(words) + 1)} is missing: the input ends here{wanted}', last_line)
		if len(words) > count:
			extra = words[count].split(None, 1)[0]
			if is_numeral(extra):
				self._refuse_word(count, f'extra number {quote(extra)}: expected {count:,} after the grid')
			self._refuse_word(count, f'text after the end of the input: {quote(extra)}')
		return [values[word] for word in words]

	def end(self):
		self.last_numbers(0, '', 0)

	def _words(self):
		while self.offset < len(self.text):
			end = self.text.index('\n', self.offset)
			words = self.text[self.offset:end].translate(SEPARATORS).split()
			self.offset = end + 1
			self.line += 1
			if words:
				return words
		return []

	def _band(self, end, most, width):
		text = self.text[self.offset:end]
		if len(text) > most * (width + 1):
			text = text[:len(text) - len(text.split('\n', most).pop())]
		length, alphabet = (len(text), self.form.alphabet.encode())
		for space in '' if text.isascii() else WIDE_SPACES:
			text = text.replace(space, '')
		band = text.encode('ascii', 'replace')
		others = band.translate(None, alphabet)
		line_count = others.count(b'\n')
		if len(others) > line_count:
			band = band.translate(UPPER_CASE, GAPS)
			others = band.translate(None, alphabet)
		cells = band.replace(b'\n', b'')
		lines = row_lines(band, len(cells), width, self.line + 1) if len(others) == line_count else []
		if not lines:
			return (b'', [])
		self.offset += length
		self.line += line_count
		return (cells, lines)

	def _row_by_row(self, end, first, height, width):
		rows, lines = ([], [])
		for number in range(first, height + 1):
			row = ''.join(self._words())
			if not row or (is_numeral(row) and (len(row) != width or not is_row([row], self.form))):
				found = quote(row) if row else 'the end of the input'
				raise InputError(f'row {number:,} of {height:,} is missing: found {found}', self.line)
			rows.append(checked_row(row, number, width, self.form.alphabet, self.line))
			lines.append(self.line)
			if self.offset >= end:
				break
		return (b''.join(rows), lines)

	def _refuse_other_problem(self, header_length):
		position = (self.offset, self.line)
		row = self._words()
		self.offset, self.line = position
		alike = [form for form in FORMATS if len(form.header) == header_length and is_row(row, form)]
		if alike and self.form not in alike:
			header = ' '.join(self.form.header)
			cause = f'this looks like an input for {alike[0].name}, not {self.form.name}'
			raise InputError(f"{cause} (expected '{header}', then rows of {' '.join(self.form.alphabet)})", self.line)

	def _refuse_word(self, place, cause):
		words = self._words()
		is_first = place == 0
		while place >= len(words):
			place -= len(words)
			words = self._words()
		if is_first and is_row(words, self.form) and (not is_numeral(''.join(words))):
			cause = f"extra row {quote(''.join(words))}: the header allows no more"
		raise InputError(cause, self.line)
CONTEST = Limits(seconds=15, megabytes=256, rows=12, columns=12, cells=28, base_cost=100)
LINK_RULES = ('one-way', 'two-way')
MAX_CELLS = 2500
MAX_BASE_COST = 1000000
CONTEST_CELLS = CONTEST.cells
class Problem(Record):
	FIELDS = ('rows', 'base_cost')
	rows: Grid
	base_cost: int
	buildings: tuple[int, ...]

	def __init__(self, rows, base_cost):
		grid = Grid.of(rows, TOWERS.alphabet, mask='.*')
		check_size(grid.height, grid.width)
		buildings = tuple((cell for cell, symbol in enumerate(grid.cells) if symbol == ord('*')))
		if len(buildings) < 2:
			cause = f"the field has {plural(len(buildings), 'building')}, but needs at least 2"
			raise InputError(cause, grid.line_of(0))
		super().__init__(rows=grid, base_cost=require('a', base_cost, 1, MAX_BASE_COST), buildings=buildings)

	def cost(self, powers):
		return sum((self.base_cost + power * power for power in powers if power))
def check_size(height, width):
	require('the number of cells', require('n', height, 1) * require('m', width, 1), 2, MAX_CELLS)
def check_limits(problem, limits):
	require('n', problem.rows.height, 1, limits.rows, line=1)
	require('m', problem.rows.width, 1, limits.columns, line=1)
	require('n*m', len(problem.rows.cells), 2, limits.cells, line=1)
	require('a', problem.base_cost, 1, limits.base_cost, line=problem.rows.height + 2)
def is_two_way(links):
	return require_choice('links', links, LINK_RULES) == 'two-way'
def parse(text):
	reader = Reader(text, TOWERS)
	height, width = reader.header(check_size)
	return Problem(reader.grid(height, width), *reader.last_numbers(1, 'the base cost a', 1, MAX_BASE_COST))
def format_problem(problem):
	return f'{problem.rows.height} {problem.rows.width}\n{problem.rows.text()}{problem.base_cost}\n'
from itertools import zip_longest
from typing import TypeVar
P = TypeVar('P')
def strict_reading(test, parse, format_problem):
	text = test.decode('latin-1')
	check_bytes(text)
	problem = parse(text)
	check_spelling(text, format_problem(problem))
	return problem
def check_bytes(text):
	if text.startswith(('\xef\xbb\xbf', '\xff\xfe', '\xfe\xff')):
		raise InputError('the file starts with a byte-order mark', 1)
	rest = text.lstrip('\n' + bytes(range(32, 127)).decode())
	if rest:
		names = {'\r': 'a carriage return (CR or CRLF line ends)', '\t': 'a tab'}
		line = text.count('\n', 0, len(text) - len(rest)) + 1
		raise InputError(f"found {names.get(rest[0], f'the byte {ord(rest[0]):#04x}')}", line)
def check_spelling(text, clean_text):
	if text == clean_text:
		return
	for number, (line, clean) in enumerate(zip_longest(text.splitlines(True), clean_text.splitlines(True)), 1):
		if line == clean:
			continue
		if line == '\n':
			raise InputError('an empty line', number)
		if clean is None:
			raise InputError('text after the end of the input', number)
		if line + '\n' == clean:
			raise InputError('the final newline is missing', number)
		found, expected = (line.rstrip('\n'), clean.rstrip('\n'))
		raise InputError(f'{slip_in(found)}: found {quote(found)}, expected {quote(expected)}', number)
def slip_in(line):
	words = line.split()
	slips = {'a leading space': line.startswith(' '), 'a trailing space': line.endswith(' '), 'a doubled space': '  ' in line, 'a number has a sign': any((word[0] in '+-' for word in words)), 'a number has a leading zero': any((word[0] == '0' and word[1:].isdigit() for word in words))}
	return next((slip for slip, is_there in slips.items() if is_there), 'not the exact format')
if __name__ == '__main__':
	try:
		check_limits(strict_reading(sys.stdin.buffer.read(), parse, format_problem), Limits(rows=12, columns=12, cells=28, base_cost=100))
	except InputError as error:
		print(error, file=sys.stderr)
		sys.exit(43)
	sys.exit(42)
