"""One pass over the map as a permutation of cells, and where each cell stands on its cycle.

Following a cycle cell by cell would wait for memory at every step. Instead each sweep here goes through the
cells in order: one splices them out of their cycles until only the last cell of each, its *head*, is left,
and the next puts them back, each knowing how far it is from its head.

Threads work on *bands* of the map's rows. Two bands share a row of the matrix, their *border*. The upper one hands its
numbers down through a *seam*: a row of extra cells, which a number crosses without using up a pass. Each band sweeps
its own *inner* cells, and one thread does the seams and the borders.
"""

from __future__ import annotations

from exactgrid.core.compute.memory import sparse_zeros, zeros
from exactgrid.core.compute.threads import nogil

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.core.compute.memory import Numbers


class Band:
    """Map rows whose numbers come in from the row of cells at `top`, and are left in the row at `bottom`."""

    def __init__(self, first_row: int, stop_row: int, top: int, bottom: int, width: int, cells: int) -> None:
        self.first_row = first_row
        self.stop_row = stop_row
        self.top = top
        self.bottom = bottom
        self.start = (first_row + 1) * width if first_row else 0  # the inner cells; the next border follows them
        self.stop = stop_row * width if bottom >= cells else cells
        self.carries = zeros("i", (stop_row - first_row) * width // 128 + 2)  # cells, each with what `early` lacks
        self.lengths = zeros("i", int((2 * cells) ** 0.5) + 1)  # of cycles, each listed by the band that meets it first
        self.carry_count = self.length_count = 0
        self.filled = 0  # the cells on its cycles, and later where in `endings` the next of those goes


class Cycles:
    """Call `play` and `splice`, `divide`, `unsplice`, `add_carries` and `reduce` in turn, each for all cells.

    Fresh memory costs more than the work does, so each array serves twice. For the number that starts a pass in a cell:

    array    after `play`                        after `unsplice`                   at a head
    after    where it ends the pass              the head of its cycle              ~(the cycle's start in `endings`)
    before   the cell whose number replaces it   free, and reused as `endings`
    passes   0                                   the passes until it is at the head the cycle's length
    writes   how often the pass writes it        the writes until then              the writes in one lap
    early    how often the unfinished pass does, modulo 256
    """

    def __init__(self, letters: bytes, height: int, width: int, extra_moves: int, seams: int) -> None:
        self.letters = letters
        self.width = width
        self.extra_moves = extra_moves  # of the last, unfinished pass
        self.cells = height * width
        with_seams = self.cells + seams * width
        self.after = zeros("i", with_seams)
        self.before = zeros("i", with_seams)
        self.passes = zeros("i", with_seams)
        self.writes = zeros("i", with_seams)
        self.early = zeros("B", with_seams)
        self.handed_down = zeros("i", seams * width)  # by cell of a seam: what `before` was after `play`
        self.endings = self.before  # cycle by cycle, by passes from the head: early - writes
        self.rests = sparse_zeros("i", self.cells + 1)  # by length of cycle: at first, whether there is one
        self.lap_residues = sparse_zeros("I", self.cells + 1)

    def play(self, band: Band) -> None:
        """Make the band's moves. Meanwhile, `before` is the matrix."""
        first, stop = band.first_row * (self.width - 1), band.stop_row * (self.width - 1)
        with nogil:
            for column in range(self.width):
                self.before[band.first_row * self.width + column] = band.top + column
            for cell in range(band.start, band.stop, 1024):
                self.passes[cell] = 0  # a page that is read before it is written is mapped twice
            if first < self.extra_moves:
                pause = min(stop, self.extra_moves)
                self.play_moves(band, first, pause)
                self.note_early(band, band.top, band.top + self.width)
                self.note_early(band, (band.first_row + 1) * self.width, (self.row_of(pause - 1) + 2) * self.width)
                first = pause
            self.play_moves(band, first, stop)
            for cell in range(band.bottom, band.bottom + self.width):
                self.after[self.before[cell]] = cell
                if cell >= self.cells:
                    self.handed_down[cell - self.cells] = self.before[cell]

    def row_of(self, move: int) -> int:
        return move // (self.width - 1)

    def play_moves(self, band: Band, move: int, stop: int) -> None:
        width, row = self.width, self.row_of(move)
        while move < stop:
            first, end = row * width, min(stop, (row + 1) * (width - 1)) + row
            drop = width if row + 1 < band.stop_row else band.bottom - first  # to where the next row is kept
            top_left = self.before[move + row]
            bottom_left = first + width if move + row == first else self.before[move + row + drop]
            for cell in range(move + row, end):
                top_right, bottom_right = self.before[cell + 1], cell + width + 1
                self.writes[top_left] += 1
                letter = self.letters[cell - row]
                right, left = -(letter >> 4 & 1), (letter >> 1 & 1) - 1  # bit 4 is set only in R, bit 1 clear only in L
                settled = turned(top_left, right, bottom_left, left, top_right)
                self.before[cell] = settled
                self.after[settled] = cell
                self.before[cell + drop] = turned(bottom_left, right, bottom_right, left, top_left)
                top_left, bottom_left = (
                    turned(top_right, right, top_left, left, bottom_right),
                    turned(bottom_right, right, top_right, left, bottom_left),
                )
            self.before[end] = top_left
            self.after[top_left] = end
            self.before[end + drop] = bottom_left
            move = end - row
            row += 1

    def note_early(self, band: Band, start: int, stop: int) -> None:
        """Keep the writes so far. A byte holds nearly all of them, and the band lists the rest."""
        writes, early = self.writes, self.early
        for first in range(start, stop, 128):  # in short runs, so that the loop for nearly all has no branch
            end, bits = min(first + 128, stop), 0
            for cell in range(first, end):
                bits |= writes[cell]
                early[cell] = writes[cell] & 255
            for cell in range(first, end if bits > 255 else first):
                if writes[cell] > 255:
                    band.carries[band.carry_count] = cell
                    band.carries[band.carry_count + 1] = writes[cell] & ~255
                    band.carry_count += 2

    def splice(self, start: int, stop: int, band: Band) -> None:
        """Take each cell out of its cycle, leaving in it the passes and writes to the next cell that remains."""
        own_pass, filled = start < self.cells, 0
        with nogil:
            for cell in range(start, stop):
                previous, following = self.before[cell], self.after[cell]
                passes = self.passes[cell] + own_pass
                self.passes[cell] = passes
                if previous != cell:
                    self.after[previous] = following
                    self.before[following] = previous
                    self.passes[previous] += passes
                    self.writes[previous] += self.writes[cell]
                    continue
                filled += passes
                if not self.rests[passes]:  # if two threads both find it new, it is only divided twice
                    self.rests[passes] = 1
                    band.lengths[band.length_count] = passes
                    band.length_count += 1
        band.filled += filled

    def divide(self, bands: list[Band], whole_passes: int, modulus: int) -> None:
        """Split the whole passes into laps and a rest for each length of cycle, and share `endings` out."""
        filled = 0
        for band in bands:
            band.filled, filled = filled, filled + band.filled
            for index in range(band.length_count):
                length = band.lengths[index]
                rest = whole_passes % (modulus * length)
                self.lap_residues[length], self.rests[length] = divmod(rest, length)

    def unsplice(self, start: int, stop: int, band: Band) -> None:
        """Put the cells back, last first, and list their endings."""
        filled = band.filled
        with nogil:
            for cell in range(stop - 1, start - 1, -1):
                following = self.after[cell]
                if following == cell:
                    self.after[cell] = ~filled
                    self.endings[filled] = self.early[cell]
                    filled += self.passes[cell]
                    continue
                head = self.head_of(following)
                is_on_the_way = following != head
                passes = self.passes[cell] + is_on_the_way * self.passes[following]
                writes = self.writes[cell] + is_on_the_way * self.writes[following]
                self.after[cell], self.passes[cell], self.writes[cell] = head, passes, writes
                if cell < self.cells:
                    self.endings[~self.after[head] + passes] = self.early[cell] - writes
        band.filled = filled

    def head_of(self, cell: int) -> int:
        return cell if self.after[cell] < 0 else self.after[cell]

    def add_carries(self, band: Band) -> None:
        """Add to the endings what `early` could not hold, and what it holds for the seam above the band."""
        for index in range(0, band.carry_count, 2):
            self.add_early(band.carries[index], band.carries[index + 1])
        for cell in range(band.top, band.top + self.width if band.top else 0):
            if self.early[cell]:
                self.add_early(cell, self.early[cell])

    def add_early(self, cell: int, writes: int) -> None:
        while cell >= self.cells:
            cell = self.handed_down[cell - self.cells]
        head = self.head_of(cell)
        self.endings[~self.after[head] + (cell != head) * self.passes[cell]] += writes

    def writes_after_laps(self, cell: int, head: int) -> int:
        """How often the number that starts in this cell is written after its last whole lap."""
        length, is_away = self.passes[head], cell != head
        to_head = is_away * self.passes[cell] - self.rests[length]
        passes_head = to_head < 0
        ending = self.endings[~self.after[head] + to_head + passes_head * length]
        return is_away * self.writes[cell] + passes_head * self.writes[head] + ending

    def reduce(self, start: int, stop: int, modulus: int) -> None:
        """Turn `writes` into the answer. Cells must come in the order of splicing, so that a head changes last."""
        with nogil:
            for cell in range(start, stop):
                head = self.head_of(cell)
                laps = self.lap_residues[self.passes[head]]
                self.writes[cell] = (laps * self.writes[head] + self.writes_after_laps(cell, head)) % modulus

    def list_laps(self, start: int, stop: int, kinds: Numbers, laps: dict[tuple[int, int], int]) -> int:
        """Note the kind of lap at each head, and return how many cells lie on the cycles that are ever written.

        A *kind* of lap is a length and a number of writes. `laps` numbers them as they are met.
        """
        length = writes = kind = written = 0
        for cell in range(start, stop):
            if self.after[cell] < 0:
                if self.passes[cell] != length or self.writes[cell] != writes:
                    length, writes = self.passes[cell], self.writes[cell]
                    kind = laps.setdefault((length, writes), len(laps))
                kinds[cell] = kind
                written += length if writes else 0
        return written

    def spread_kinds(self, start: int, stop: int, kinds: Numbers) -> None:
        with nogil:
            for cell in range(start, stop):
                kinds[cell] = kinds[self.head_of(cell)]


def turned(still: int, right: int, if_right: int, left: int, if_left: int) -> int:
    """Choose by masks of all ones or zeros: on a random map, a branch would be mispredicted most of the time."""
    return still ^ ((still ^ if_right) & right) ^ ((still ^ if_left) & left)
