#!/usr/bin/env python3
"""Solves Radio Towers (Udmurt SU Contest 2010 (Codeforces Gym 104248), problem K): standard input to standard output. Assembled by exactgrid 0.1.0."""
from __future__ import annotations
import sys
from collections.abc import Iterable
from collections.abc import Iterator
QUOTE_LENGTH=24
class InputError(ValueError):

	def __init__(I,cause,line=None,details=None):
		I.lines = [cause if line is None else f'line {line}: {cause}', *map(printable, details or [])]
		super().__init__('\n'.join(I.lines))
		I.cause=cause
		I.line=line
def printable(text):
	return ''.join((symbol if symbol.isprintable() else ascii(symbol)[1:-1] for symbol in text))
def quote(text):
	return f"'{printable(text[:QUOTE_LENGTH])}{('...' if len(text) > QUOTE_LENGTH else '')}'"
def show(number):
	if abs(number)<10**QUOTE_LENGTH:
		return f'{number:,}'
	return f"a {('negative ' if number < 0 else '')}number of over {QUOTE_LENGTH} digits"
def plural(count,noun):
	return f"{show(count)} {noun}{('' if count == 1 else 's')}"
def require(name,value,least,most=None,line=None):
	if isinstance(value, bool) or not hasattr(value, '__index__'):
		raise InputError(f'{name} must be a whole number, not {type(value).__name__}', line)
	number:int=value.__index__()
	if number<least:
		raise InputError(f'{name} is {show(number)}, but must be at least {show(least)}', line)
	if most is not None and number>most:
		raise InputError(f'{name} is {show(number)}, past the limit of {show(most)}', line)
	return number
def require_seconds(name,value):
	if isinstance(value,bool) or not isinstance(value,(int,float)) or (not value>=0):
		raise InputError(f'{name} must be a number of seconds, 0 or more')
	return min(value,1e+18)
def require_choice(name,value,choices):
	if value not in choices:
		raise InputError(f"{name} must be {' or '.join(map(quote, choices))}, not {quote(str(value))}")
	return str(value)
SAFE_DIGITS=600
SAFE_BOUND=10**SAFE_DIGITS
def is_numeral(text):
	return text.isascii() and text.isdigit()
def from_numeral(digits):
	if len(digits)<=SAFE_DIGITS:
		return int(digits)
	half=len(digits)//2
	scale:int=10**half
	return from_numeral(digits[:-half])*scale+from_numeral(digits[-half:])
def to_numeral(number):
	if number<SAFE_BOUND:
		return str(number)
	half=number.bit_length()*3//20
	high,low=divmod(number,10**half)
	return to_numeral(high)+to_numeral(low).zfill(half)
class Record:
	FIELDS:tuple[str,...]=()

	def __init__(I,**attributes):
		I.__dict__.update(attributes)

	@classmethod
	def require(cls,value):
		if not isinstance(value,cls):
			package, kind = (cls.__module__.split('.')[1], type(value).__name__)
			advice = f': {package}.parse(text) reads one' if isinstance(value, (str, bytes)) else ''
			found = 'one of another problem' if kind == cls.__name__ else kind
			raise InputError(f'expected a {cls.__name__} of {package}, not {found}{advice}')

	def __setattr__(I,name,value):
		I.__delattr__(name)

	def __delattr__(I,name):
		raise AttributeError(f'a {type(I).__name__} cannot be changed: make a new one')

	def _values(I):
		return tuple((getattr(I,name) for name in I.FIELDS))

	def __eq__(I,other):
		return type(other) is type(I) and I._values()==other._values()

	def __hash__(I):
		return hash(I._values())

	def __repr__(I):
		fields = ', '.join((f'{name}={literal(value)}' for name, value in zip(I.FIELDS, I._values())))
		return f'{type(I).__name__}({fields})'
def literal(value):
	if isinstance(value,tuple):
		return f"[{', '.join(map(literal, value))}]"
	return hex(value) if isinstance(value,int) and value>=SAFE_BOUND else repr(value)
class Format:

	def __init__(I,name,header,alphabet):
		I.name=name
		I.header=header.split()
		I.alphabet=alphabet
AIRSTRIKE = Format('airstrike', header='N M T', alphabet='.*0123')
TOWERS = Format('towers', header='n m', alphabet='.*')
GARBLING = Format('garbling', header='r c n', alphabet='LRN')
FORMATS=(AIRSTRIKE,TOWERS,GARBLING)
from collections.abc import Sequence
class Grid(Sequence[str]):

	def __init__(I,cells,width,alphabet,lines=()):
		I.cells=cells
		I.width=width
		I.height=len(cells)//width
		I.alphabet=alphabet
		I.lines=lines

	@classmethod
	def of(cls, rows, alphabet, mask=''):
		if isinstance(rows,Grid) and rows.alphabet==alphabet:
			return rows
		symbols:dict[object,str]={**{symbol.encode():symbol for symbol in alphabet},**dict(enumerate(mask))}
		is_table=isinstance(rows,Iterable) and (not isinstance(rows,(str,bytes)))
		listed=[row_text(row,number,symbols) for number,row in enumerate(rows if is_table else [],1)]
		if not listed or not listed[0]:
			raise InputError('the rows must be a list of strings or a table of characters, with at least one cell')
		width=len(listed[0])
		cells = b''.join((checked_row(row, number, width, alphabet) for number, row in enumerate(listed, 1)))
		return cls(cells,width,alphabet)

	def line_of(I,cell):
		row=cell//I.width
		for run in I.lines:
			if row<len(run):
				return run[row]
			row-=len(run)
		return None

	def place(I,cell):
		return f'row {cell // I.width + 1}, column {cell % I.width + 1}'

	def text(I):
		return '\n'.join(I) + '\n'

	def __len__(I):
		return I.height

	def __iter__(I):
		text,width=(I.cells.decode(),I.width)
		return (text[start:start+width] for start in range(0,len(text),width))

	def __getitem__(I,index):
		if isinstance(index,slice):
			return list(I)[index]
		start=range(I.height)[index]*I.width
		return I.cells[start:start+I.width].decode()

	def __eq__(I,other):
		return isinstance(other,(Grid,list,tuple)) and list(I)==list(other)

	def __hash__(I):
		return hash(tuple(I))

	def __repr__(I):
		return repr(list(I))
def row_text(row,number,symbols):
	row = row.tolist() if hasattr(row, 'tolist') else row
	if isinstance(row,(str,bytes)):
		return row if isinstance(row, str) else row.decode('ascii', 'replace')
	if not isinstance(row,Iterable):
		raise InputError(f'row {number} must be a string or a list of cells, not {type(row).__name__}')
	cells=list(row)
	try:
		distinct=[symbols.get(cell,cell) for cell in set(cells)]
	except TypeError:
		distinct=[None]
	if not all((isinstance(cell,str) and len(cell)==1 for cell in distinct)):
		kinds = 'a single character' + ', True or False' * (True in symbols)
		raise InputError(f'each cell of row {number} must be {kinds}')
	return ''.join(map(symbols.get, cells, cells))
def checked_row(row,number,width,alphabet,line=None):
	cells = row.encode('ascii', 'replace').upper()
	if cells.translate(None,alphabet.encode()):
		column=len(cells)-len(cells.lstrip(alphabet.encode()))
		found, allowed = (quote(row[column]), ' '.join(alphabet))
		raise InputError(f'row {number}, column {column + 1} holds {found}, but a cell is one of {allowed}', line)
	if len(cells)!=width:
		fault = 'short' if len(cells) < width else 'long'
		raise InputError(f"row {number} is too {fault}: {plural(len(cells), 'cell')} instead of {width:,}", line)
	return cells
class Limits(Record):
	SIZES = ('rows', 'columns', 'cells', 'turns', 'lead', 'digits', 'base_cost')
	FIELDS = ('seconds', 'megabytes', *SIZES)
	seconds:float
	megabytes:int
	rows:int
	columns:int
	cells:int
	turns:int
	lead:int
	digits:int
	base_cost:int

	def __init__(I,**limits):
		super().__init__(**{name:limits.get(name,0) for name in I.FIELDS})

	def sizes(I):
		return {name:getattr(I,name) for name in I.SIZES if getattr(I,name)}

	def changed(I,**changes):
		return Limits(**{**vars(I),**changes})
from array import array
from collections.abc import Callable
from io import BytesIO
from itertools import compress
MAX_DIGITS=100000
MAX_TITLE_LINES=50
INVISIBLE = '\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069'
LINE_ENDS = '\x85\u2028\u2029'
PASTE_MARKS = {**dict.fromkeys(INVISIBLE, ''), **dict.fromkeys(LINE_ENDS, '\n'), '\u2026': '...', '\uff0c': ','}
SEPARATORS = str.maketrans(dict.fromkeys(',;"`\x1a', ' '))
GAPS = b',;"`\x1a \t\x0b\x0c\x1c\x1d\x1e\x1f'
WIDE_SPACES = '\xa0\u1680\u202f\u205f\u3000' + ''.join(map(chr, range(8192, 8203)))
UPPER_CASE=bytes(range(256)).upper()
BAND=1<<16
def tidy(text):
	if '\r' in text:
		text = text.replace('\r\n', '\n').replace('\r', '\n')
	if not text.isascii():
		for mark,meaning in PASTE_MARKS.items():
			text=text.replace(mark,meaning)
	return text if text.endswith('\n') else text + '\n'
def whole_number(name,word):
	digits = word[1:] if word[0] in '+-' else word
	if not is_numeral(digits):
		raise InputError(f'{name} must be a whole number in plain digits, not {quote(word)}')
	digits = digits.lstrip('0') or '0'
	if len(digits)>MAX_DIGITS:
		raise InputError(f'{name} has {len(digits):,} digits, past the limit of {MAX_DIGITS:,} digits')
	return -from_numeral(digits) if word[0] == '-' else from_numeral(digits)
def is_row(words,form):
	return bool(words) and (not ''.join(words).upper().strip(form.alphabet))
def is_title(words):
	if any((is_row(words,form) for form in FORMATS)):
		return False
	starts = [word.lstrip('+-')[:1].isdigit() for word in words[:2]]
	return not all(starts)
def row_lines(band,cells,width,first_line):
	rows, body = (cells // width, band.strip(b'\n'))
	step=(len(body)-cells)//(rows-1) if rows>1 else 1
	if 0<step<9 and len(body)==rows*(width+step)-step and (cells==rows*width):
		gaps=(body[width+gap::width+step] for gap in range(step))
		if all((gap == b'\n' * (rows - 1) for gap in gaps)):
			start = first_line + len(band) - len(band.lstrip(b'\n'))
			return range(start,start+rows*step,step)
	lines = band.split(b'\n')
	numbers=range(first_line,first_line+len(lines))
	return array('i', compress(numbers, lines)) if set(map(len, lines)) == {0, width} else []
class Reader:

	def __init__(I,text,form):
		if not isinstance(text,str):
			raise InputError(f'the input must be a str, not {type(text).__name__}')
		I.text=tidy(text)
		I.form=form
		I.offset=0
		I.line=0

	def header(I,check):
		if '\x00' in I.text[:4]:
			raise InputError('the input holds NUL bytes: save it as UTF-8 text', 1)
		words=I._words()
		first_line=(words,I.line)
		for _ in range(MAX_TITLE_LINES):
			if not words or not is_title(words):
				break
			words=I._words()
		if not words or not words[0].lstrip('+-')[:1].isdigit():
			words,I.line=first_line
		if not words:
			raise InputError('the input is empty', 1)
		if all(map(is_numeral,words)):
			I._refuse_other_problem(len(words))
		names=I.form.header
		if len(words)!=len(names):
			found = ' '.join(words[:len(names) + 4])
			cause = f"expected the {len(names)} numbers '{' '.join(names)}' in plain digits, found {quote(found)}"
			raise InputError(cause,I.line)
		try:
			numbers=[whole_number(name,word) for name,word in zip(names,words)]
			check(*numbers)
		except InputError as error:
			raise InputError(error.cause,I.line) from None
		return numbers

	def grid(I,height,width):
		cells,lines,rows=(BytesIO(),[],0)
		while rows<height:
			end = I.text.find('\n', I.offset + BAND) + 1 or len(I.text)
			band,band_lines=I._band(end,height-rows,width)
			if not band:
				band,band_lines=I._row_by_row(end,rows+1,height,width)
			cells.write(band)
			lines.append(band_lines)
			rows+=len(band_lines)
		return Grid(cells.getvalue(),width,I.form.alphabet,lines)

	def last_numbers(I,count,name,least,most=None):
		words=I.text[I.offset:].translate(SEPARATORS).split(None,count)
		values={}
		for word in dict.fromkeys(words[:count]):
			try:
				values[word]=require(name,whole_number(name,word),least,most)
			except InputError as error:
				place=words.index(word)
				I._refuse_word(place, error.cause.replace('{}', str(place + 1), name.count('{}')))
		if len(words)<count:
			wanted = f" (expected {plural(count, 'number')} after the grid)" if count > 1 else ''
			last_line = I.text.rstrip().count('\n') + 1
			raise InputError(f'{name.format(len(words) + 1)} is missing: the input ends here{wanted}', last_line)
		if len(words)>count:
			extra=words[count].split(None,1)[0]
			if is_numeral(extra):
				I._refuse_word(count, f'extra number {quote(extra)}: expected {count:,} after the grid')
			I._refuse_word(count, f'text after the end of the input: {quote(extra)}')
		return [values[word] for word in words]

	def end(I):
		I.last_numbers(0, '', 0)

	def _words(I):
		while I.offset<len(I.text):
			end = I.text.index('\n', I.offset)
			words=I.text[I.offset:end].translate(SEPARATORS).split()
			I.offset=end+1
			I.line+=1
			if words:
				return words
		return []

	def _band(I,end,most,width):
		text=I.text[I.offset:end]
		if len(text)>most*(width+1):
			text = text[:len(text) - len(text.split('\n', most).pop())]
		length,alphabet=(len(text),I.form.alphabet.encode())
		for space in '' if text.isascii() else WIDE_SPACES:
			text = text.replace(space, '')
		band = text.encode('ascii', 'replace')
		others=band.translate(None,alphabet)
		line_count = others.count(b'\n')
		if len(others)>line_count:
			band=band.translate(UPPER_CASE,GAPS)
			others=band.translate(None,alphabet)
		cells = band.replace(b'\n', b'')
		lines=row_lines(band,len(cells),width,I.line+1) if len(others)==line_count else []
		if not lines:
			return (b'', [])
		I.offset+=length
		I.line+=line_count
		return (cells,lines)

	def _row_by_row(I,end,first,height,width):
		rows,lines=([],[])
		for number in range(first,height+1):
			row = ''.join(I._words())
			if not row or (is_numeral(row) and (len(row)!=width or not is_row([row],I.form))):
				found = quote(row) if row else 'the end of the input'
				raise InputError(f'row {number:,} of {height:,} is missing: found {found}', I.line)
			rows.append(checked_row(row,number,width,I.form.alphabet,I.line))
			lines.append(I.line)
			if I.offset>=end:
				break
		return (b''.join(rows), lines)

	def _refuse_other_problem(I,header_length):
		position=(I.offset,I.line)
		row=I._words()
		I.offset,I.line=position
		alike=[form for form in FORMATS if len(form.header)==header_length and is_row(row,form)]
		if alike and I.form not in alike:
			header = ' '.join(I.form.header)
			cause = f'this looks like an input for {alike[0].name}, not {I.form.name}'
			raise InputError(f"{cause} (expected '{header}', then rows of {' '.join(I.form.alphabet)})", I.line)

	def _refuse_word(I,place,cause):
		words=I._words()
		is_first=place==0
		while place>=len(words):
			place-=len(words)
			words=I._words()
		if is_first and is_row(words, I.form) and (not is_numeral(''.join(words))):
			cause = f"extra row {quote(''.join(words))}: the header allows no more"
		raise InputError(cause,I.line)
CONTEST=Limits(seconds=15,megabytes=256,rows=12,columns=12,cells=28,base_cost=100)
LINK_RULES = ('one-way', 'two-way')
MAX_CELLS=2500
MAX_BASE_COST=1000000
CONTEST_CELLS=CONTEST.cells
class Problem(Record):
	FIELDS = ('rows', 'base_cost')
	rows:Grid
	base_cost:int
	buildings:tuple[int,...]

	def __init__(I,rows,base_cost):
		grid = Grid.of(rows, TOWERS.alphabet, mask='.*')
		check_size(grid.height,grid.width)
		buildings = tuple((cell for cell, symbol in enumerate(grid.cells) if symbol == ord('*')))
		if len(buildings)<2:
			cause = f"the field has {plural(len(buildings), 'building')}, but needs at least 2"
			raise InputError(cause,grid.line_of(0))
		super().__init__(rows=grid, base_cost=require('a', base_cost, 1, MAX_BASE_COST), buildings=buildings)

	def cost(I,powers):
		return sum((I.base_cost+power*power for power in powers if power))
def check_size(height,width):
	require('the number of cells', require('n', height, 1) * require('m', width, 1), 2, MAX_CELLS)
def check_limits(problem,limits):
	require('n', problem.rows.height, 1, limits.rows, line=1)
	require('m', problem.rows.width, 1, limits.columns, line=1)
	require('n*m', len(problem.rows.cells), 2, limits.cells, line=1)
	require('a', problem.base_cost, 1, limits.base_cost, line=problem.rows.height + 2)
def is_two_way(links):
	return require_choice('links', links, LINK_RULES) == 'two-way'
def parse(text):
	reader=Reader(text,TOWERS)
	height,width=reader.header(check_size)
	return Problem(reader.grid(height, width), *reader.last_numbers(1, 'the base cost a', 1, MAX_BASE_COST))
def format_problem(problem):
	return f'{problem.rows.height} {problem.rows.width}\n{problem.rows.text()}{problem.base_cost}\n'
class Layout(Record):
	FIELDS = ('powers', 'cost', 'lower_bound', 'links')
	powers:tuple[tuple[int,...],...]
	cost:int
	lower_bound:int
	links:str
	problem:Problem

	def __init__(I,problem,powers,lower_bound,links):
		rows=tuple(map(tuple,powers))
		cost=sum(map(problem.cost,rows))
		super().__init__(problem=problem,powers=rows,cost=cost,lower_bound=lower_bound,links=links)

	@property
	def proven(I):
		return I.lower_bound>=I.cost

	@property
	def gap(I):
		return I.cost/I.lower_bound-1

	def summary(I):
		gap=0 if I.proven else max(I.gap,0.0001)
		return f'cost {I.cost}, lower bound {I.lower_bound}, gap {gap:.2%}'
def format_answer(layout):
	return ''.join((''.join((str(power or '.') for power in row)) + '\n' for row in layout.powers))
def answer_chunks(layout):
	yield format_answer(layout).encode()
def json_chunks(layout):
	import json
	fields = {name: getattr(layout, name) for name in ('cost', 'lower_bound', 'proven', 'links', 'powers')}
	yield (json.dumps(fields, separators=(',', ':')).encode() + b'\n')
from itertools import cycle
HUGE_PAGE=1<<21
MAPS_PAGES = sys.implementation.name == 'cpython'
STAGGERS=cycle(range(0,4096,576))
def zeros(typecode,count):
	zero=array(typecode,[0])
	size=count*zero.itemsize
	if size>=HUGE_PAGE and MAPS_PAGES:
		import mmap
		if hasattr(mmap, 'MADV_HUGEPAGE'):
			try:
				stagger=next(STAGGERS)
				pages=mmap.mmap(-1,stagger+size,flags=mmap.MAP_PRIVATE)
				pages.madvise(mmap.MADV_HUGEPAGE)
				return memoryview(pages)[stagger:].cast(typecode)
			except OSError:
				pass
	return zero*count
def sparse_zeros(typecode,count):
	size=count*array(typecode).itemsize
	if size<HUGE_PAGE or not MAPS_PAGES:
		return zeros(typecode,count)
	import mmap
	try:
		return memoryview(mmap.mmap(-1,size)).cast(typecode)
	except OSError:
		raise MemoryError from None
import os
from _thread import allocate_lock
from _thread import start_new_thread
from itertools import islice
IS_BUNDLE=True
MAX_THREADS=1024
WAIT_SECONDS=0.05
BUSY,DONE=(1,2)
class KeepLock:

	def __enter__(I):
		pass

	def __exit__(I,*_):
		pass
nogil:Any=KeepLock()
def usable_cores():
	if IS_BUNDLE:
		return 1
	return len(os.sched_getaffinity(0)) if hasattr(os, 'sched_getaffinity') else os.cpu_count() or 1
def checked_threads(threads):
	return usable_cores() if threads is None else require('the number of threads', threads, 1, MAX_THREADS)
class Abandoned(BaseException):
	pass
class Team:

	def __init__(I,threads=None,while_waiting=None):
		I.size=checked_threads(threads)
		I.while_waiting=while_waiting
		I.is_stopping=False

	def map(I,function,tasks):
		job=Job(I,function,tasks)
		try:
			job.start()
			return job.finish()
		finally:
			job.stop()

	def stream(I,function,tasks,each):
		waiting=iter(tasks)
		results:list[Result]=[]
		while (batch:=list(islice(waiting,each*I.size if I.size>1 else 1))):
			job=Job(I,function,batch)
			try:
				job.start()
				yield from results
				results=job.finish()
			finally:
				job.stop()
		yield from results

	def check(I):
		if I.is_stopping:
			raise Abandoned
class Job:

	def __init__(I,team,function,tasks):
		I.team=team
		I.function=function
		I.tasks=enumerate(tasks)
		I.drawing=allocate_lock()
		threads = min(team.size, len(tasks)) if hasattr(tasks, '__len__') else team.size
		I.workers=[Milestone(team) for _ in range(threads-1)]
		I.results={}
		I.error=None
		I.is_over=False

	def start(I):
		try:
			for worker in I.workers:
				start_new_thread(I.help,(worker,))
		except RuntimeError:
			pass

	def help(I,worker):
		worker.reach(BUSY)
		try:
			I.work()
		except Abandoned:
			pass
		except BaseException as error:
			I.error=I.error or error
			I.team.is_stopping=True
		finally:
			worker.reach(DONE)

	def work(I):
		while not I.is_over:
			I.team.check()
			with I.drawing:
				drawn=next(I.tasks,None)
			if drawn is None:
				return
			I.results[drawn[0]]=I.function(drawn[1])

	def finish(I):
		try:
			I.work()
		except Abandoned:
			pass
		I.join(I.team.while_waiting)
		if I.error:
			raise I.error
		return [I.results[index] for index in range(len(I.results))]

	def stop(I):
		I.is_over=I.team.is_stopping=True
		I.join(None)
		I.team.is_stopping=False

	def join(I,while_waiting):
		for worker in I.workers:
			while worker.count==BUSY:
				if not worker.wait_for_change() and while_waiting:
					while_waiting()
class Milestone:

	def __init__(I,team,count=0):
		I.team=team
		I.count=count
		I.unchanged=allocate_lock()

	def reach(I,count):
		I.count=count
		if I.unchanged.locked():
			I.unchanged.release()

	def wait_for(I,count):
		while I.count<count:
			I.team.check()
			I.wait_for_change()

	def wait_for_change(I):
		return I.unchanged.acquire(timeout=WAIT_SECONDS)
def at(cell,power):
	return 10*cell+power
def cell_of(slot):
	return slot//10
def power_of(slot):
	return slot%10
def before(cell):
	return 10*cell
slots = type('Module', (), globals().copy())
slots = type('Module', (), globals().copy())
MANY_COLUMNS=250
class Cut:

	def __init__(I,columns,least,effort):
		I.columns=columns
		I.field=I.columns.field
		I.least=least
		I.effort=effort
		cells=I.field.cells
		I.holds = zeros('B', slots.before(cells + 1))
		I.members = zeros('i', cells)
		I.border = zeros('i', cells)
		I.threshold = zeros('B', cells)
		I.crossing = zeros('i', I.columns.count + 1)
		I.size=I.border_size=I.reach=0
		for cell in range(cells):
			I.reach=max(I.reach,I.columns.highest[cell])
		I.begin(I.field.buildings[I.field.buildings[0]==I.columns.sink],False)

	def begin(I,terminal,is_power_cut):
		I.refuse(terminal,is_power_cut)
		if not I.least[terminal]:
			raise ValueError('a cut must hold a terminal')
		for index in range(I.size):
			for slot in range(slots.before(I.members[index]),slots.before(I.members[index]+1)):
				I.holds[slot]=0
		I.size,I.is_power_cut=(0,is_power_cut)
		I.add(slots.at(terminal,1))

	def refuse(I,cell,is_power_cut):
		if not 0<=cell<I.field.cells or cell==(I.field.root if is_power_cut else I.columns.sink):
			raise ValueError('a cut must leave out its far end')

	def add(I,slot):
		cell=slots.cell_of(slot)
		I.refuse(cell,I.is_power_cut)
		if not I.holds[slots.before(cell+1)-1]:
			I.members[I.size]=cell
			I.size+=1
		for higher in range(slots.before(cell) if I.is_power_cut else slot,slots.before(cell+1)):
			I.holds[higher]=1
		I.count=-1

	def find_border(I):
		for index in range(I.border_size):
			I.threshold[I.border[index]]=0
		I.border_size=steps=0
		for length in range(1,I.reach+1):
			for index in range(I.size):
				ring=slots.at(I.members[index],length)
				for at in range(I.field.hears.end[ring-1],I.field.hears.end[ring]):
					cell=I.field.hears.near[at]
					is_new=not I.threshold[cell] and (not I.holds[slots.before(cell)])
					if is_new and length<=I.columns.highest[cell]:
						I.threshold[cell]=length
						I.border[I.border_size]=cell
						I.border_size+=1
				steps+=5+I.field.hears.end[ring]-I.field.hears.end[ring-1]
		I.effort.spend(steps)

	def is_deep_inside(I,cell):
		for length in range(I.columns.highest[cell],0,-1):
			ring,reply=(slots.at(cell,length),I.field.reply(length))
			for at in range(I.field.sends.end[ring-1],I.field.sends.end[ring]):
				if not I.holds[slots.at(I.field.sends.near[at],reply)]:
					return False
		return cell!=I.field.root

	def cross(I):
		if I.count<0:
			if I.is_power_cut:
				I.find_border()
			count=steps=0
			for index in range(I.border_size if I.is_power_cut else I.size):
				cell=I.border[index] if I.is_power_cut else I.members[index]
				slot=slots.at(cell,I.threshold[cell] if I.is_power_cut else 1)
				while not I.is_power_cut and (not I.holds[slot]):
					slot+=1
				start,stop=(I.columns.first[slot],I.columns.first[slots.before(cell+1)])
				if stop-start>MANY_COLUMNS and (not I.is_power_cut) and I.is_deep_inside(cell):
					start,steps=(stop,steps+MANY_COLUMNS)
				for column in range(start,stop):
					I.crossing[count]=column
					count+=I.is_power_cut or not I.holds[I.columns.target[column]]
				steps+=30+stop-start
			I.count=count
			I.effort.spend(steps)
		return I.count
UNIT=1<<20
ENDLESS=1<<60
class Dual:

	def __init__(I,columns,least,effort):
		I.columns=columns
		I.field=I.columns.field
		I.least=least
		I.effort=effort
		I.cut=Cut(columns,least,effort)
		I.reduced = zeros('q', I.columns.count + 1)
		I.shortfall = zeros('q', I.field.cells)
		I.unit=UNIT
		with nogil:
			I.reset()

	def reset(I):
		I.total=0
		for cell in range(I.field.cells):
			start,stop=(I.columns.first[slots.before(cell)],I.columns.first[slots.before(cell+1)])
			for column in range(start,stop):
				I.reduced[column]=I.unit*I.field.price[slots.power_of(I.columns.slot[column])]
			I.effort.spend(2*(stop-start))

	def bound(I):
		grain=I.field.grain
		return (I.total+grain*I.unit-1)//(grain*I.unit)*grain

	def charge(I,price):
		if price<0:
			raise ValueError('a price cannot be negative')
		for index in range(I.cut.cross()):
			I.reduced[I.cut.crossing[index]]-=price
		I.total+=price

	def least_reduced(I,cell):
		best=ENDLESS if I.least[cell] else 0
		for column in range(I.columns.first[slots.before(cell)],I.columns.first[slots.before(cell+1)]):
			best=min(best,I.reduced[column])
		return best

	def settle(I):
		with nogil:
			for cell in range(I.field.cells):
				best=I.least_reduced(cell)
				if best==ENDLESS:
					I.total=ENDLESS
					break
				I.total+=best
				I.shortfall[cell]=max(0,-best)
				if I.total<-ENDLESS:
					I.reset()
					break
				start,stop=(I.columns.first[slots.before(cell)],I.columns.first[slots.before(cell+1)])
				for column in range(start,stop if best else start):
					I.reduced[column]-=best
				I.effort.spend(20+stop-start)

	def survivors(I,cost_to_beat):
		columns,grain=(I.columns,I.field.grain)
		spare=(cost_to_beat-1)//grain*grain*I.unit-I.total
		onward, inward = (zeros('q', len(I.cut.holds)), zeros('q', len(I.cut.holds)))
		chosen = zeros('B', columns.count + 1)
		with nogil:
			for slot in range(slots.before(I.field.cells)):
				onward[slot]=spare+1
				inward[slot]=spare+1 if I.field.two_way and (not I.least[slots.cell_of(slot)]) else 0
			while I.shorten_onward(onward):
				pass
			while I.field.two_way and I.shorten_inward(inward):
				pass
			for column in range(columns.count):
				least=inward[columns.slot[column]]+I.reduced[column]+onward[columns.target[column]]
				chosen[column]=least<=spare
		return columns.select(chosen,I.effort)

	def shorten_onward(I,onward):
		shortened=False
		for index in range(I.field.cells):
			cell,best=(I.field.outward[index],ENDLESS)
			for slot in range(slots.at(cell,I.columns.highest[cell]),slots.before(cell),-1):
				for column in range(I.columns.first[slot],I.columns.first[slot+1]):
					best=min(best,I.reduced[column]+onward[I.columns.target[column]])
				if best<onward[slot]:
					onward[slot]=best
					shortened=True
			I.effort.spend(20+I.columns.first[slots.before(cell+1)]-I.columns.first[slots.before(cell)])
		return shortened

	def shorten_inward(I,inward):
		shortened=False
		for index in range(I.field.cells-1,-1,-1):
			cell=I.field.outward[index]
			start,stop=(I.columns.first[slots.before(cell)],I.columns.first[slots.before(cell+1)])
			for column in range(start,stop):
				distance,slot=(inward[I.columns.slot[column]]+I.reduced[column],I.columns.target[column])
				while slots.power_of(slot) and distance<inward[slot]:
					inward[slot]=distance
					slot+=1
					shortened=True
			I.effort.spend(20+stop-start)
		return shortened
slots = type('Module', (), globals().copy())
ITEM_BITS=15
class Heap:

	def __init__(I,room):
		I.entries = zeros('q', room + 2)
		I.size=0

	def least_key(I):
		return I.entries[1]>>ITEM_BITS

	def push(I,key,item):
		I.size+=1
		entry,at=(key<<ITEM_BITS|item,I.size)
		while at>1 and I.entries[at>>1]>entry:
			I.entries[at]=I.entries[at>>1]
			at>>=1
		I.entries[at]=entry

	def pop(I):
		least,entry=(I.entries[1],I.entries[I.size])
		I.size-=1
		at,child=(1,2)
		while child<=I.size:
			child+=I.entries[child+1]<I.entries[child]
			if I.entries[child]>=entry:
				break
			I.entries[at]=I.entries[child]
			at,child=(child,2*child)
		I.entries[at]=entry
		return least&(1<<ITEM_BITS)-1
NEARLY_FEWEST=1.25
WORTH_REPEATING=0.8
class DualAscent:
	size=0

	def tighten(I,node,incumbent,effort):
		is_first=True
		while True:
			dual=Dual(node.columns,node.least,effort)
			dual.settle()
			ascent=Ascent(dual)
			ascent.run(incumbent.cost,not incumbent.field.is_symmetric)
			yield (dual,ascent.shares() if is_first or not node.depth else None)
			if node.columns.count>WORTH_REPEATING*dual.columns.count:
				return
			is_first=False

	def split_slot(I,node,guess):
		price,steps=(node.columns.field.price,[])
		for cell,highest in enumerate(bytes(node.columns.highest)):
			power=node.lowest_power(cell)+1 if highest else 1
			if power<=highest:
				steps.append((price[power-1]-price[power] if power<=guess[cell] else power,cell,power))
		return slots.at(min(steps)[1],min(steps)[2]) if steps else None

	def meet(I):
		pass
class Ascent:

	def __init__(I,dual):
		I.dual=dual
		I.cut=I.dual.cut
		I.columns=I.dual.columns
		I.field=I.dual.field
		cells=I.field.cells
		I.queue=Heap(cells)
		I.waits = zeros('B', cells + 1)
		I.stack = zeros('i', slots.before(cells))
		I.tight_power = zeros('B', cells)
		I.reach=1
		I.last_tight = zeros('i', cells)
		I.earlier_tight = zeros('i', I.columns.count + 1)

	def run(I,cost_to_beat,with_power_cuts):
		I.enough=(cost_to_beat-1)*I.dual.unit+1
		with nogil:
			for column in range(I.columns.count):
				if not I.dual.reduced[column]:
					I.note_tight(column)
			I.serve_all(False)
			if with_power_cuts:
				I.serve_all(True)

	def serve_all(I,by_power):
		far_end=I.field.root if by_power else I.columns.sink
		for cell in range(I.field.cells):
			I.waits[cell]=I.dual.least[cell]>0
			if I.waits[cell] and cell!=far_end:
				I.queue.push(0,cell)
		I.waits[far_end]=1
		while I.queue.size and I.dual.total<I.enough:
			cell=I.queue.pop()
			I.cut.begin(cell,by_power)
			if I.grow_power_cut() if by_power else I.grow_parent_cut(cell):
				count=I.cut.cross()
				if not I.queue.size or count<=NEARLY_FEWEST*I.queue.least_key():
					I.price_cut(count)
				I.queue.push(count,cell)
			else:
				I.waits[cell]=0
		I.queue.size=0

	def price_cut(I,count):
		price=I.enough-I.dual.total
		for index in range(count):
			price=min(price,I.dual.reduced[I.cut.crossing[index]])
		I.dual.charge(price)
		for index in range(count):
			if not I.dual.reduced[I.cut.crossing[index]]:
				I.note_tight(I.cut.crossing[index])
		I.dual.effort.spend(3*count+200)

	def note_tight(I,column):
		cell,power=(slots.cell_of(I.columns.slot[column]),slots.power_of(I.columns.slot[column]))
		I.earlier_tight[column]=I.last_tight[cell]
		I.last_tight[cell]=column+1
		I.tight_power[cell]=max(I.tight_power[cell],power)
		I.reach=max(I.reach,power)

	def grow_parent_cut(I,terminal):
		I.stack[0]=terminal
		size=1
		while size:
			size-=1
			column=I.last_tight[I.stack[size]]-1
			while column>=0:
				target=I.columns.target[column]
				if not I.cut.holds[target] and I.cut.holds[I.columns.slot[column]]:
					parent=slots.cell_of(target)
					if I.waits[parent] and slots.power_of(target)<=max(1,I.columns.lowest[parent]):
						return False
					I.cut.add(target)
					I.stack[size]=parent
					size+=1
				column=I.earlier_tight[column]-1
		return True

	def grow_power_cut(I):
		done=0
		while done<I.cut.size:
			first=slots.before(I.cut.members[done])
			done+=1
			for length in range(1,I.reach+1):
				for at in range(I.field.hears.end[first+length-1],I.field.hears.end[first+length]):
					cell=I.field.hears.near[at]
					if I.tight_power[cell]>=length and (not I.cut.holds[slots.before(cell)]):
						if I.waits[cell]:
							return False
						I.cut.add(slots.before(cell))
			I.dual.effort.spend(I.field.hears.end[first+I.reach]-I.field.hears.end[first])
		return True

	def shares(I):
		shares = zeros('d', slots.before(I.field.cells))
		for cell in range(I.field.cells):
			for power in range(1,I.tight_power[cell]+1):
				shares[slots.at(cell,power)]=1
		return shares
from _thread import get_ident
from time import monotonic
FIRST_STRIDE=100000
CHECK_SECONDS=0.005
class Effort:

	def __init__(I,check):
		I.check=check
		I.steps=0
		I.next_check=I.stride=FIRST_STRIDE
		I.checked_at=monotonic()

	def spend(I,steps):
		I.steps+=steps
		if I.steps>=I.next_check:
			I.pause()

	def pause(I):
		is_early=monotonic()-I.checked_at<CHECK_SECONDS
		I.stride=2*I.stride if is_early else max(FIRST_STRIDE,I.stride//2)
		I.next_check,I.checked_at=(I.steps+I.stride,monotonic())
		I.check()
from math import gcd
slots = type('Module', (), globals().copy())
TOP_POWER=9
class Rings:

	def __init__(I,cells,room):
		I.near = zeros('i', room)
		I.end = zeros('i', slots.before(cells))

	def fill_grid(I,height,width,offsets,effort):
		count=0
		for cell in range(height*width):
			at=0
			for length in range(TOP_POWER+1):
				while at<len(offsets) and offsets[at]==length:
					row,column=(cell//width+offsets[at+1],cell%width+offsets[at+2])
					if 0<=row<height and 0<=column<width:
						I.near[count]=row*width+column
						count+=1
					at+=3
				I.end[slots.at(cell,length)]=count
			effort.spend(len(offsets))
def grid_rings(height,width,effort):
	steps=sorted(((down*down+across*across,down,across) for down in range(-min(TOP_POWER,height-1),min(TOP_POWER+1,height)) for across in range(-min(TOP_POWER,width-1),min(TOP_POWER+1,width))))
	offsets, length = (array('i'), 1)
	for square,down,across in steps[1:]:
		while length*length<square:
			length+=1
		if length<=TOP_POWER:
			offsets.extend((length,down,across))
	rings=Rings(height*width,height*width*len(offsets)//3)
	rings.fill_grid(height,width,offsets,effort)
	return rings
class Field:

	def __init__(I,places,least,base_cost,two_way,sends,hears):
		I.cells=len(places)
		I.rows, I.columns = [array('i', axis) for axis in zip(*places)]
		I.least=least
		I.base_cost=base_cost
		I.price = array('q', [0] + [base_cost + power * power for power in range(1, TOP_POWER + 1)])
		I.two_way=two_way
		I.sends=sends
		I.hears=hears
		I.top=1 if base_cost==1 else TOP_POWER
		I.grain=gcd(*[I.price[power] for power in {*range(I.top+1),*least}])
		I.is_symmetric=two_way or I.top==1
		I.buildings = array('i', [cell for cell in range(I.cells) if least[cell]])
		I.set_root(I.central_building())

	def set_root(I,building):
		I.root, I.outward = (building, array('i', I.nearest_first(building)))

	def central_building(I):
		rows=sorted([I.rows[cell] for cell in I.buildings])
		columns=sorted([I.columns[cell] for cell in I.buildings])
		row,column=(rows[len(rows)//2],columns[len(columns)//2])
		return min([(I.square_distance(cell,row,column),cell) for cell in I.buildings])[1]

	def square_distance(I,cell,row,column):
		down:int=I.rows[cell]-row
		across:int=I.columns[cell]-column
		return down*down+across*across

	def nearest_first(I,centre):
		row,column=(I.rows[centre],I.columns[centre])
		distances=[I.square_distance(cell,row,column) for cell in range(I.cells)]
		return sorted(range(I.cells),key=distances.__getitem__)

	def reply(I,length):
		return length if I.two_way else 1

	def cost(I,powers):
		total=0
		for power in powers:
			total+=I.price[power]
		return total
slots = type('Module', (), globals().copy())
class Flood:

	def __init__(I,field,effort):
		I.field=field
		I.effort=effort
		I.powers = zeros('B', field.cells)
		I.queue = zeros('i', field.cells)
		I.seen_in = zeros('q', field.cells)
		I.wanted_in = zeros('q', field.cells)
		I.search=1
		I.wants=0

	def want(I,cell):
		if I.wanted_in[cell]!=I.search+1:
			I.wanted_in[cell]=I.search+1
			I.wants+=1

	def spread(I,rings,source,backward_reach,patience):
		I.search+=1
		search,wants=(I.search,I.wants)
		I.wants=0
		I.seen_in[source]=search
		I.queue[0]=source
		head,tail,buildings,steps=(0,1,0,0)
		while head<tail and head<patience:
			cell=I.queue[head]
			head+=1
			buildings+=I.field.least[cell]>0
			if I.wanted_in[cell]==search:
				wants-=1
				if not wants:
					buildings=-1
					break
			first,reach=(slots.before(cell),backward_reach or I.powers[cell])
			for length in range(1,reach+1):
				least=length if backward_reach or I.field.two_way else 1
				for at in range(rings.end[first+length-1],rings.end[first+length]):
					other=rings.near[at]
					if I.powers[other]>=least and I.seen_in[other]!=search:
						I.seen_in[other]=search
						I.queue[tail]=other
						tail+=1
			steps+=30+rings.end[first+reach]-rings.end[first]
		I.effort.spend(steps)
		return buildings

	def is_marked(I,cell):
		return I.seen_in[cell]==I.search

	def mark_audience(I,source):
		return I.spread(I.field.sends,source,0,I.field.cells)==len(I.field.buildings)

	def mark_callers(I,source):
		reach=I.backward_reach()
		return I.spread(I.field.hears,source,reach,I.field.cells)==len(I.field.buildings)

	def backward_reach(I):
		highest=0
		for cell in range(0 if I.field.two_way else I.field.cells):
			highest=max(highest,I.powers[cell])
		return highest

	def is_valid(I,powers):
		for cell in range(I.field.cells):
			I.powers[cell]=powers[cell]
		root=I.field.root
		return powers[root]>0 and I.mark_audience(root) and I.mark_callers(root)
class Incumbent:

	def __init__(I,field,powers):
		I.field=field
		I.powers=powers
		I.cost=field.cost(powers)

	def offer(I,powers):
		cost=I.field.cost(powers)
		if cost<I.cost and Flood(I.field,Effort(lambda:None)).is_valid(powers):
			I.powers,I.cost=(powers,cost)

	def copy(I):
		return Incumbent(I.field,I.powers)
from heapq import heappop
from heapq import heappush
from math import log
slots = type('Module', (), globals().copy())
class Paths:

	def __init__(I,flood):
		I.flood=flood
		I.field=I.flood.field
		I.powers=I.flood.powers
		cells=I.field.cells
		I.tariff = zeros('q', slots.before(cells))
		I.noise = zeros('B', cells)
		I.ceiling = zeros('B', cells)
		I.distance = zeros('q', slots.before(cells))
		I.previous = zeros('i', slots.before(cells))
		I.found_in = zeros('q', slots.before(cells))
		I.scanned = zeros('B', cells)
		I.heap=Heap(2*slots.before(cells))
		I.search=0

	def find(I,source,to_marked):
		I.search+=1
		I.heap.size=0
		for cell in range(I.field.cells):
			I.scanned[cell]=0
		I.offer(source,1,0,-1)
		while I.heap.size:
			distance=I.heap.least_key()
			slot=I.heap.pop()
			cell,power=(slots.cell_of(slot),slots.power_of(slot))
			if distance>I.distance[slot] or power<=I.scanned[cell]:
				continue
			if I.flood.is_marked(cell)==to_marked and (to_marked or I.field.least[cell]>0):
				return slot
			first,reach=(slots.before(cell),max(power,I.powers[cell]))
			for length in range(I.scanned[cell]+1,reach+1):
				reply=I.field.reply(length)
				for at in range(I.field.sends.end[first+length-1],I.field.sends.end[first+length]):
					I.offer(I.field.sends.near[at],reply,distance,slot)
			I.flood.effort.spend(60+3*(I.field.sends.end[first+reach]-I.field.sends.end[first]))
			I.scanned[cell]=reach
			if reach<I.ceiling[cell]:
				I.offer(cell,reach+1,distance-I.extra(cell,power),I.previous[slot])
		raise AssertionError('the ceilings allow no path')

	def extra(I,cell,power):
		if power<=I.powers[cell]:
			return 0
		rise=I.tariff[slots.at(cell,power)]-I.tariff[slots.at(cell,I.powers[cell])]
		return rise*I.noise[cell]

	def offer(I,cell,power,distance,previous):
		if power>I.scanned[cell] and (power<=I.powers[cell] or power<=I.ceiling[cell]):
			slot=slots.at(cell,power)
			distance+=I.extra(cell,power)
			if I.found_in[slot]!=I.search or distance<I.distance[slot]:
				I.found_in[slot]=I.search
				I.distance[slot]=distance
				I.previous[slot]=previous
				I.heap.push(distance,slot)
slots = type('Module', (), globals().copy())
class Draft:

	def __init__(I,field,effort,seed):
		I.field=field
		I.flood=Flood(field,effort)
		I.paths=Paths(I.flood)
		I.powers=I.flood.powers
		I.top=TOP_POWER
		I.cost=0
		I.suspects = zeros('i', field.cells)
		I.is_suspect = zeros('B', field.cells)
		I.suspect_count=0
		I.seed=seed

	def random(I,below):
		I.seed=I.seed*48271%2147483647
		return I.seed%below

	def set_power(I,cell,power):
		reach=min(I.top,max(power,I.powers[cell])+1)
		I.cost+=I.field.price[power]-I.field.price[I.powers[cell]]
		I.powers[cell]=power
		I.suspect(cell)
		for at in range(I.field.sends.end[slots.before(cell)],I.field.sends.end[slots.at(cell,reach)]):
			I.suspect(I.field.sends.near[at])

	def suspect(I,cell):
		if I.powers[cell]>I.field.least[cell] and (not I.is_suspect[cell]):
			I.is_suspect[cell]=1
			I.suspects[I.suspect_count]=cell
			I.suspect_count+=1

	def reconnect(I):
		hub=I.field.buildings[I.random(len(I.field.buildings))]
		if not I.field.two_way and I.random(2):
			I.join_callers(hub)
		while not I.flood.mark_audience(hub):
			I.raise_path(I.paths.find(hub,False))
		if not I.field.two_way:
			I.join_callers(hub)
		I.drop_stranded(hub)

	def join_callers(I,hub):
		while not I.flood.mark_callers(hub):
			index=I.random(len(I.field.buildings))
			while I.flood.is_marked(I.field.buildings[index]):
				index=(index+1)%len(I.field.buildings)
			I.raise_path(I.paths.find(I.field.buildings[index],True))

	def raise_path(I,slot):
		while slot>=0:
			if slots.power_of(slot)>I.powers[slots.cell_of(slot)]:
				I.set_power(slots.cell_of(slot),slots.power_of(slot))
			slot=I.paths.previous[slot]

	def drop_stranded(I,hub):
		I.flood.mark_audience(hub)
		I.drop_unmarked()
		if not I.field.two_way:
			I.flood.mark_callers(hub)
			I.drop_unmarked()

	def drop_unmarked(I):
		for cell in range(I.field.cells):
			if I.powers[cell] and (not I.flood.is_marked(cell)):
				I.set_power(cell,0)

	def trim(I,favourite,patience):
		for _ in range(2):
			while I.suspect_count:
				index=I.random(I.suspect_count)
				cell=I.suspects[index]
				I.suspect_count-=1
				I.suspects[index]=I.suspects[I.suspect_count]
				while cell!=favourite and I.try_lower(cell,patience):
					pass
				I.is_suspect[cell]=0
			if favourite>=0:
				I.suspect(favourite)
				favourite=-1

	def try_lower(I,cell,patience):
		power=I.powers[cell]
		if power<=I.field.least[cell]:
			return False
		lost=I.want_ring(I.field.sends,slots.at(cell,power),I.field.reply(power))
		hub=cell if power>1 else lost
		I.powers[cell]=power-1
		outward=inward=I.flood.spread(I.field.sends,hub,0,patience) if lost>=0 else-1
		everyone=len(I.field.buildings)
		if power==1 and (not I.field.two_way) and (outward<0 or outward==everyone):
			reach=I.flood.backward_reach()
			for length in range(1,reach+1):
				I.want_ring(I.field.hears,slots.at(cell,length),length)
			inward=I.flood.spread(I.field.hears,hub,reach,patience)
		I.powers[cell]=power
		if 0<=outward<everyone or 0<=inward<everyone:
			return False
		I.set_power(cell,power-1)
		if outward>=0 or inward>=0:
			I.drop_stranded(I.field.root)
		return True

	def want_ring(I,rings,slot,least_power):
		found=-1
		for at in range(rings.end[slot-1],rings.end[slot]):
			if I.powers[rings.near[at]]>=least_power:
				found=rings.near[at]
				I.flood.want(found)
		return found
slots = type('Module', (), globals().copy())
PATIENCE=60
BUILDING_DISCOUNT=0.85
ANNEALING_DISCOUNT=0.5
PLAIN=32
LUCK = array('d', [-log(rank / 128) for rank in range(1, 129)])
def temperature_for(least_price,cells):
	return float(0.3*min(least_price,100)**0.5*min(1,150/cells)**0.45)
class Annealer:

	def __init__(I,incumbent,effort,seed):
		I.incumbent=incumbent
		I.effort=effort
		I.field=incumbent.field
		I.draft=Draft(I.field,effort,seed)
		I.current = zeros('B', I.field.cells)
		I.best = zeros('B', I.field.cells)
		I.best_cost=I.current_cost=1<<60
		I.luck=LUCK
		I.temperature=temperature_for(I.field.price[1],I.field.cells)

	def build(I,shares,moves):
		with nogil:
			for cell in range(I.field.cells):
				I.draft.set_power(cell,I.field.least[cell])
				I.draft.paths.ceiling[cell]=I.draft.top
				I.draft.paths.noise[cell]=PLAIN+I.draft.random(3)
			I.set_tariffs(shares,BUILDING_DISCOUNT)
			I.draft.reconnect()
			I.draft.trim(-1,I.field.cells)
			I.set_tariffs(shares,ANNEALING_DISCOUNT)
		built=bytes(I.draft.powers)
		if I.draft.cost<I.incumbent.cost:
			I.incumbent.offer(built)
		if moves:
			I.walk(array('B', built), I.draft.cost, moves, 0.0)
		return built

	def set_tariffs(I,shares,discount):
		for power in range(1,I.draft.top+1):
			rise=I.field.price[power]-I.field.price[power-1]
			for cell in range(I.field.cells):
				slot=slots.at(cell,power)
				weight=int(PLAIN*(1-discount*min(shares[slot],1.0))) if shares[slot] else PLAIN
				I.draft.paths.tariff[slot]=I.draft.paths.tariff[slot-1]+weight*rise

	def anneal(I,moves):
		if I.incumbent.cost<I.best_cost:
			I.current = array('B', I.incumbent.powers)
			I.best_cost=I.current_cost=I.field.cost(I.incumbent.powers)
		I.current_cost=I.walk(I.current,I.current_cost,moves,I.temperature)

	def walk(I,powers,cost,moves,temperature):
		least=cost
		with nogil:
			I.best[:]=powers
			for _ in range(moves):
				I.draft.powers[:]=powers
				I.draft.cost=cost
				I.move()
				if I.draft.cost-cost<=temperature*I.luck[I.draft.random(len(I.luck))]:
					powers[:]=I.draft.powers
					cost=I.draft.cost
					if cost<least:
						I.best[:]=powers
						least=cost
		if least<I.incumbent.cost:
			I.incumbent.offer(bytes(I.best))
		return cost

	def move(I):
		centre=I.draft.random(I.field.cells)
		while not I.draft.powers[centre]:
			centre=I.draft.random(I.field.cells)
		top,power=(I.draft.top,I.draft.powers[centre])
		radius=min(top,I.draft.random(4)+I.draft.random(power))
		I.open_ceilings(centre,min(top,radius+power+2))
		kind,first=(I.draft.random(3),I.field.sends.end[slots.before(centre)])
		if kind!=0:
			I.draft.set_power(centre,I.field.least[centre])
			for at in range(first,I.field.sends.end[slots.at(centre,radius)]):
				cell=I.field.sends.near[at]
				if I.draft.powers[cell]>I.field.least[cell]:
					I.draft.set_power(cell,I.field.least[cell])
		raised=-1
		if kind!=1:
			choices=I.field.sends.end[slots.at(centre,max(radius,1))]-first
			is_neighbour=choices>0 and I.draft.random(2)>0
			raised=I.field.sends.near[first+I.draft.random(choices)] if is_neighbour else centre
			I.draft.set_power(raised,min(top,max(I.draft.powers[raised]+1,power-1)+I.draft.random(3)))
		I.draft.reconnect()
		I.draft.trim(raised,PATIENCE)

	def open_ceilings(I,centre,radius):
		for cell in range(I.field.cells):
			I.draft.paths.ceiling[cell]=0
		stop=I.field.sends.end[slots.at(centre,radius)]
		for at in range(I.field.sends.end[slots.before(centre)],stop+1):
			cell=I.field.sends.near[at] if at<stop else centre
			I.draft.paths.ceiling[cell]=I.draft.top
			I.draft.paths.noise[cell]=PLAIN+I.draft.random(8)
		I.effort.spend(3*I.field.cells)
slots = type('Module', (), globals().copy())
slots = type('Module', (), globals().copy())
def all_columns(field,effort):
	room=0
	for slot in range(slots.before(field.cells)):
		if slots.power_of(slot)<=field.top or slots.power_of(slot)==field.least[slots.cell_of(slot)]:
			room+=1+field.sends.end[slot]-field.sends.end[slots.before(slots.cell_of(slot))]
	columns=Columns(field,room,field.cells)
	with nogil:
		columns.fill(effort)
	return columns
def all_arcs(columns,sink,effort):
	arcs=Columns(columns.field,0,sink)
	for _ in range(2):
		arcs=Columns(columns.field,arcs.count,sink)
		with nogil:
			arcs.fill_arcs(columns,effort)
	return arcs
class Columns:

	def __init__(I,field,room,sink):
		I.field=field
		I.sink=sink
		I.room=room
		I.count=0
		I.first = zeros('i', slots.before(field.cells) + 1)
		I.slot = zeros('H', room + 1)
		I.target = zeros('H', room + 1)
		I.lowest = zeros('B', field.cells + 1)
		I.highest = zeros('B', field.cells + 1)

	def append(I,slot,target):
		at=min(I.count,I.room)
		I.slot[at],I.target[at]=(slot,target)
		I.count+=1

	def close(I,slot):
		I.first[slot+1]=I.count
		if I.count>I.first[slot]:
			cell=slots.cell_of(slot)
			I.highest[cell]=slots.power_of(slot)
			I.lowest[cell]=I.lowest[cell] or I.highest[cell]

	def fill(I,effort):
		for slot in range(slots.before(I.field.cells)):
			cell,power=(slots.cell_of(slot),slots.power_of(slot))
			reaches_more=I.field.least[cell]<power<=I.field.top
			reaches_more=reaches_more and I.field.sends.end[slot]>I.field.sends.end[slot-1]
			if reaches_more or 0<power==I.field.least[cell]:
				if cell==I.field.root:
					I.append(slot,slots.at(I.sink,1))
				for length in range(1,1 if cell==I.field.root else power+1):
					ring,reply=(slots.at(cell,length),I.field.reply(length))
					for at in range(I.field.sends.end[ring-1],I.field.sends.end[ring]):
						I.append(slot,slots.at(I.field.sends.near[at],reply))
				effort.spend(4*(I.count-I.first[slot]))
			I.close(slot)

	def fill_arcs(I,columns,effort):
		for slot in range(slots.before(I.field.cells)):
			if 0<slots.power_of(slot)<=columns.highest[slots.cell_of(slot)]:
				for at in range(I.field.sends.end[slot-1],I.field.sends.end[slot]):
					if columns.highest[I.field.sends.near[at]]:
						I.append(slot,slots.at(I.field.sends.near[at],1))
				effort.spend(3*(I.count-I.first[slot]))
			I.close(slot)

	def select(I,chosen,effort):
		room=0
		with nogil:
			for column in range(I.count):
				room+=chosen[column]
		if room==I.count:
			return I
		kept=Columns(I.field,room,I.sink)
		with nogil:
			for slot in range(slots.before(I.field.cells)):
				if I.first[slot]<I.first[slot+1]:
					for column in range(I.first[slot],I.first[slot+1]):
						kept.slot[kept.count],kept.target[kept.count]=(slot,I.target[column])
						kept.count+=chosen[column]
					effort.spend(10+2*(I.first[slot+1]-I.first[slot]))
				kept.close(slot)
		return kept

	def within(I,least,most,effort):
		chosen = zeros('B', I.count + 1)
		with nogil:
			for cell in range(I.field.cells):
				start,stop=(I.first[slots.at(cell,least[cell])],I.first[slots.at(cell,most[cell])+1])
				for column in range(start,stop):
					parent=slots.cell_of(I.target[column])
					chosen[column]=parent==I.sink or most[parent]>=slots.power_of(I.target[column])
				effort.spend(2*(stop-start))
		return I.select(chosen,effort)
slots = type('Module', (), globals().copy())
class Node:

	def __init__(I,columns,least,most,bound,bounder,depth):
		I.columns=columns
		I.least=least
		I.most=most
		I.bound=bound
		I.bounder=bounder
		I.depth=depth

	def lowest_power(I,cell):
		return I.columns.lowest[cell] if I.least[cell] else 0

	def open_slots(I):
		for cell,highest in enumerate(bytes(I.columns.highest)):
			if highest:
				yield from range(slots.at(cell,I.lowest_power(cell)+1),slots.at(cell,highest)+1)

	def split(I,slot,columns):
		cell,power=(slots.cell_of(slot),slots.power_of(slot))
		most,least=(bytearray(I.most),bytearray(I.least))
		most[cell],least[cell]=(power-1,power)
		ranges=((I.least,bytes(most)),(bytes(least),I.most))
		return [Node(columns,least,most,I.bound,I.bounder,I.depth+1) for least,most in ranges]
FIRST_MOVES=150
SMALL_CELLS=40
ROOT_MOVES=15
BUILDING_SHARE=0.1
ANNEALING_SHARE=0.1
NEARLY_CLOSED=6
SCOUTING_SHARE=0.1
SHORTEST_LEG,LONGEST_LEG=(5000000,100000000)
LEGS=16
SHARED_COLUMNS=20000
WORTH_A_COPY=0.8
MAX_WAITING_BYTES=600*10**6
class Search:

	def __init__(I,incumbent,check,team,seed=1):
		I.incumbent=incumbent
		I.field=incumbent.field
		I.check=check
		I.team=team
		I.lanes=[Lane(incumbent,check,seed)]
		I.scouts=[]
		I.bound=I.field.cost(bytes(I.field.least))
		I.root=None

	def best(I):
		return min((worker.incumbent for worker in [*I.lanes,*I.scouts]),key=lambda rival:rival.cost)

	def lower_bound(I):
		return min(max(I.bound,I.root.bound if I.root else 0),I.best().cost)

	def is_proven(I):
		return I.lower_bound()>=I.best().cost

	def steps(I):
		return sum((lane.effort.steps for lane in I.lanes))

	def guess(I, favoured=b''):
		shares = zeros('d', slots.before(I.field.cells))
		for cell,highest in enumerate(favoured):
			for power in range(1,highest+1):
				shares[slots.at(cell,power)]=1
		I.lanes[0].annealer.build(shares,0)
		if I.field.cells>SMALL_CELLS and (not I.is_proven()):
			I.lanes[0].annealer.anneal(FIRST_MOVES)

	def accept(I,bound,powers):
		I.incumbent.offer(powers)
		I.bound=max(I.bound,bound)
		if not I.is_proven():
			I.guess(powers)

	def restart(I,root):
		I.bound,I.root=(I.lower_bound(),None)
		I.field.set_root(root)

	def explore(I, bounder, lanes=1, steps=float('inf')):
		if I.is_proven():
			return
		if I.root is None:
			columns=all_columns(I.field,I.lanes[0].effort)
			I.root=Node(columns,bytes(I.field.least),bytes(columns.highest),I.bound,bounder,0)
		I.root.bounder,I.root.bound,frontier=(bounder,I.lower_bound(),Frontier(I.root))
		while not I.is_proven() and (I.steps()<=steps or I.lanes[0].node is I.root or (not frontier.taken)):
			while len(I.lanes)<min(lanes,len(frontier)+sum((lane.node is not None for lane in I.lanes))):
				I.lanes.append(Lane(I.incumbent.copy(),I.check,seed=len(I.lanes)+1))
			for lane in I.lanes:
				lane.node=lane.node or frontier.pop(I.incumbent.cost)
			I.run_leg([lane for lane in I.lanes if lane.node])
			bounder.meet()
			for lane in I.lanes:
				frontier.push(lane.waiting)
				lane.waiting=[]
			in_hand=[lane.node.bound for lane in I.lanes if lane.node]
			I.bound=max(I.bound,min([I.incumbent.cost,frontier.least_bound(),*in_hand]))
			yield
		for lane in I.lanes:
			lane.node=lane.rounds=None

	def run_leg(I,lanes):
		leg=min(max(SHORTEST_LEG,I.steps()//LEGS),LONGEST_LEG)
		tasks:list[tuple[Worker,int]]=[(lane,leg) for lane in lanes]
		scouting=leg if len(lanes)==1 else int(SCOUTING_SHARE*leg*len(lanes))
		tasks+=[(scout,scouting//len(I.scouts)) for scout in I.scouts]
		I.team.map(lambda task:task[0].work(task[1]),tasks)
		best=I.best().powers
		for worker in [*I.lanes,*I.scouts]:
			worker.incumbent.offer(best)
class Lane:

	def __init__(I,incumbent,check,seed):
		I.incumbent=incumbent
		I.effort=Effort(check)
		I.annealer=Annealer(incumbent,I.effort,seed)
		I.building_steps=I.annealing_steps=0
		I.node=None
		I.rounds=None
		I.waiting=[]

	def work(I,steps):
		limit=I.effort.steps+steps
		while I.node and I.effort.steps<limit:
			I.rounds=I.rounds or I.visit(I.node)
			if next(I.rounds,True):
				I.rounds=None
				I.node=I.waiting.pop() if I.waiting and I.effort.steps<limit else None

	def is_closed(I,node):
		return node.bound>=I.incumbent.cost

	def visit(I,node):
		if I.is_closed(node):
			return
		inherited, guess = (node.columns, b'')
		node.columns=inherited.within(node.least,node.most,I.effort)
		for proof,shares in node.bounder.tighten(node,I.incumbent,I.effort):
			node.bound=max(node.bound,proof.bound() if proof else 0)
			if shares is not None and (not I.is_closed(node)):
				guess=I.improve(node,shares,guess)
			if proof and (not I.is_closed(node)):
				I.narrow(node,proof)
			if I.is_closed(node):
				return
			yield
		slot=node.bounder.split_slot(node,guess)
		if slot is None:
			I.incumbent.offer(bytes(node.columns.highest)[:-1])
		else:
			is_shared=inherited.count>SHARED_COLUMNS and node.columns.count>WORTH_A_COPY*inherited.count
			I.waiting+=node.split(slot,inherited if is_shared else node.columns)

	def improve(I,node,shares,guess):
		began=I.effort.steps
		if not guess or I.building_steps<BUILDING_SHARE*began:
			guess=I.annealer.build(shares,0 if node.depth else ROOT_MOVES)
			I.building_steps+=I.effort.steps-began
		is_nearly_closed=node.depth and I.incumbent.cost-node.bound<=NEARLY_CLOSED
		while not is_nearly_closed and I.annealing_steps<ANNEALING_SHARE*I.effort.steps:
			began=I.effort.steps
			I.annealer.anneal(10)
			I.annealing_steps+=I.effort.steps-began
		return guess

	def narrow(I,node,proof):
		if I.incumbent.cost-proof.bound()<I.incumbent.field.price[TOP_POWER]:
			node.columns=proof.survivors(I.incumbent.cost)
			if not node.columns.count:
				node.bound=I.incumbent.cost
class Frontier:

	def __init__(I,root):
		I.stack=[root]
		I.heap=[]
		I.pushed=I.taken=I.heap_bytes=0

	def __len__(I):
		return len(I.stack)+len(I.heap)

	def push(I,nodes):
		for node in nodes:
			if I.heap_bytes>MAX_WAITING_BYTES:
				I.stack.append(node)
			else:
				size=4*node.columns.count+150*len(node.least)+node.bounder.size
				I.pushed+=1
				I.heap_bytes+=size
				heappush(I.heap,(node.bound,-I.pushed,size,node))

	def pop(I,cost_to_beat):
		I.taken+=1
		if I.stack:
			return I.stack.pop()
		if not I.heap or I.heap[0][0]>=cost_to_beat:
			return None
		_,_,size,node=heappop(I.heap)
		I.heap_bytes-=size
		return node

	def least_bound(I):
		return min([node.bound for node in I.stack]+[entry[0] for entry in I.heap[:1]],default=1<<60)
LEAST_SECONDS=0.1
PROGRESS_SECONDS=0.05
class TimeIsUp(Exception):
	pass
def checked_gap(gap):
	if isinstance(gap,bool) or not isinstance(gap,(int,float)) or (not gap>=0):
		raise InputError('the gap must be a percentage, 0 or more')
	return min(gap,1e+18)
class Run:

	def __init__(I,problem,links,time_limit,progress,threads,gap,start):
		I.problem=problem
		I.links=links
		I.two_way=is_two_way(links)
		seconds = float('inf') if time_limit is None else require_seconds('the time limit', time_limit)
		I.deadline=monotonic()+max(seconds,LEAST_SECONDS)
		I.progress,I.progress_due=(progress,0.0)
		I.team,I.caller=(Team(threads,while_waiting=I.check),get_ident())
		width=problem.rows.width
		rows,columns=zip(*(divmod(cell,width) for cell in problem.buildings))
		I.rows,I.columns=(range(min(rows),max(rows)+1),range(min(columns),max(columns)+1))
		I.places=[(row,column) for row in I.rows for column in I.columns]
		I.least = bytes((problem.rows.cells[row * width + column] == ord('*') for row, column in I.places))
		I.gap=0 if gap is None else checked_gap(gap)
		I.start = b'\x01' * len(I.places)
		if start is not None:
			from exactgrid.towers.search.start import boxed_start
			I.start=min(boxed_start(problem,links,start,I.rows,I.columns),I.start,key=problem.cost)
		I.rings=None
		I.search=None

	def begin(I,two_way):
		I.rings=rings=I.rings or grid_rings(len(I.rows),len(I.columns),Effort(I.check))
		field=Field(I.places,I.least,I.problem.base_cost,two_way,rings,rings)
		incumbent = Incumbent(field, b'\x01' * field.cells)
		incumbent.offer(I.best_powers())
		I.search=Search(incumbent,I.check,I.team)
		I.search.guess()
		return I.search

	def is_near_enough(I):
		I.check()
		return I.gap>0 and 100*I.problem.cost(I.best_powers())<=(100+I.gap)*I.lower_bound()

	def check(I):
		I.team.check()
		now=monotonic()
		if now>=I.deadline:
			raise TimeIsUp
		if I.progress is not None and now>=I.progress_due and (get_ident()==I.caller):
			I.progress_due=now+PROGRESS_SECONDS
			I.progress(I.layout())

	def best_powers(I):
		return min(I.search.best().powers if I.search else I.start,I.start,key=I.problem.cost)

	def lower_bound(I):
		if I.search and I.search.field.two_way==I.two_way:
			return I.search.lower_bound()
		return I.problem.cost(I.least)

	def layout(I):
		bound=I.lower_bound()
		rows=[[0]*I.problem.rows.width for _ in range(I.problem.rows.height)]
		for (row,column),power in zip(I.places,I.best_powers()):
			rows[row][column]=power
		return Layout(I.problem,rows,bound,I.links)
class Interrupted(KeyboardInterrupt):

	def __init__(I,layout):
		super().__init__(layout.summary())
		I.layout=layout
class OutOfMemory(MemoryError):

	def __init__(I,layout):
		super().__init__(layout.summary())
		I.layout=layout
def solve(problem, links='one-way', time_limit=None, progress=None, *, threads=None, gap=None, start=None):
	Problem.require(problem)
	run=Run(problem,links,time_limit,progress,threads,gap,start)
	try:
		for _ in stages(run):
			if run.is_near_enough():
				break
	except TimeIsUp:
		pass
	except KeyboardInterrupt:
		raise Interrupted(run.layout()) from None
	except MemoryError as error:
		error.__traceback__=None
		raise OutOfMemory(run.layout()) from None
	return run.layout()
def stages(run):
	is_small=IS_BUNDLE or len(run.problem.rows.cells)<=CONTEST_CELLS
	search=two_way=run.begin(two_way=True)
	if is_small:
		yield from search.explore(DualAscent())
	if not run.two_way:
		search=run.begin(two_way=False)
	if is_small:
		yield from search.explore(DualAscent())
	else:
		from exactgrid.towers.search.large import prove
		yield from prove(search,None if run.two_way else two_way)
if __name__ == '__main__':
	problem = parse(sys.stdin.buffer.read().decode(errors='replace'))
	sys.stdout.write(format_answer(solve(problem, links='two-way')))
