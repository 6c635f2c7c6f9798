"""Count the writes of every number in O(r * c), with one long division for each distinct length of cycle.

Tested against a simulation of every move (tests/reference/garbling.py).
"""

from collections.abc import Callable

from exactgrid.core.compute.counting import MAX_MODULUS, ProgressMeter, check_answer_size, checked_modulus
from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import ThreadPool
from exactgrid.garbling.counts import Counts, LongCounts
from exactgrid.garbling.problem import MODULUS, Problem
from exactgrid.garbling.solver.cycles import Band, Cycles

BAND_CELLS = 1 << 19
BAND_ROWS = 64  # so that seams and borders are a small part of the work,
THINNEST_BAND = 4  # unless a thread would otherwise have no band


def solve(
    problem: Problem,
    modulus: int | None = MODULUS,
    progress: Callable[[int, int], object] | None = None,
    *,
    threads: int | None = None,
) -> Counts:
    """How often each number from 1 to r * c is written: modulo `modulus`, or the true count if that is None.

    `progress(done, total)` is called now and then, in the calling thread. A large input uses up to `threads` threads,
    or every core, and so does the writing of its answer. Raises InputError if the modulus is not from 1 to 2**31,
    or if the true counts would pass 4 GB.

    >>> solve(Problem(["LRLR", "NLLR", "LNNL"], moves=6))[:9]
    [2, 0, 0, 0, 0, 0, 2, 1, 1]
    """
    Problem.require(problem)
    if modulus is None and problem.moves >= MAX_MODULUS:
        return Solver(problem, progress, threads).true_counts()
    modulus = MAX_MODULUS if modulus is None else checked_modulus(modulus)
    return Solver(problem, progress, threads).residues(modulus)


def cut_bands(height: int, width: int, threads: int) -> list[Band]:
    rows, cells = height - 1, height * width
    most = max(1, min(cells // (BAND_CELLS // 2), rows // THINNEST_BAND))
    count = min(cells // BAND_CELLS, rows // BAND_ROWS)
    count = min(most, max(threads, count - count % threads))
    seams = range(cells, cells + (count - 1) * width, width)
    return [
        Band(rows * index // count, rows * (index + 1) // count, top, bottom, width, cells)
        for index, (top, bottom) in enumerate(zip([0, *seams], [*seams, cells - width]))
    ]


class Solver:
    """Takes the steps of `Cycles` in order: on the bands side by side, and on the seams and borders between them."""

    def __init__(self, problem: Problem, progress: Callable[[int, int], object] | None, threads: int | None) -> None:
        self.width, self.cells = problem.width, problem.height * problem.width
        self.bits = (problem.moves // self.cells).bit_length()  # of a typical count
        self.whole_passes, extra_moves = divmod(problem.moves, len(problem.rows.cells))
        self.meter = ProgressMeter(progress, 4 * self.cells)
        self.pool = ThreadPool(threads, self.meter.advance)
        self.bands = cut_bands(problem.height, problem.width, self.pool.size)
        self.writers = self.pool.size if self.cells >= BAND_CELLS // 2 else 1
        self.seams = [(band.bottom, band.bottom + self.width) for band in self.bands[:-1]]
        self.borders = [(band.stop, band.stop + self.width) for band in self.bands[:-1]]
        self.cycles = Cycles(problem.rows.cells, problem.height, problem.width, extra_moves, len(self.seams))

    def residues(self, modulus: int) -> Counts:
        self.find_cycles(modulus)
        self.sweep(lambda start, stop: self.cycles.reduce(start, stop, modulus))
        return Counts(memoryview(self.cycles.writes)[: self.cells], self.writers)

    def true_counts(self) -> LongCounts:
        check_answer_size(self.cells // 8, self.bits)  # plainly too large, even if most numbers are never written
        self.find_cycles(1)  # modulo 1, the laps drop out
        kinds, written = zeros("i", self.cells), 0
        laps: dict[tuple[int, int], int] = {}
        for start in range(0, self.cells, BAND_CELLS):
            written += self.cycles.list_laps(start, min(start + BAND_CELLS, self.cells), kinds, laps)
        check_answer_size(written, self.bits)

        def finish(start: int, stop: int) -> None:
            self.cycles.spread_kinds(start, stop, kinds)
            self.cycles.reduce(start, stop, MAX_MODULUS)

        self.sweep(finish)
        after_laps = memoryview(self.cycles.writes)[: self.cells]
        return LongCounts(after_laps, self.writers, kinds, list(laps), self.whole_passes)

    def find_cycles(self, modulus: int) -> None:
        cycles, bands = self.cycles, self.bands
        self.on_bands(self.play_and_splice, weight=2)
        for start, stop in self.seams + self.borders:
            cycles.splice(start, stop, bands[0])
        cycles.divide(bands, self.whole_passes, modulus)
        for start, stop in reversed(self.seams + self.borders):
            cycles.unsplice(start, stop, bands[0])
        self.on_bands(lambda band: cycles.unsplice(band.start, band.stop, band))
        for band in bands:
            cycles.add_carries(band)

    def play_and_splice(self, band: Band) -> None:
        self.cycles.play(band)
        self.pool.check()
        self.cycles.splice(band.start, band.stop, band)

    def sweep(self, step: Callable[[int, int], None]) -> None:
        """The last step, on the cells in the order of their splicing."""
        self.on_bands(lambda band: step(band.start, band.stop))
        for start, stop in self.borders:
            step(start, stop)
        self.meter.advance(self.meter.total - self.meter.done)

    def on_bands(self, step: Callable[[Band], None], weight: int = 1) -> None:
        def run(band: Band) -> None:
            step(band)
            self.meter.advance(weight * (band.stop - band.start))

        self.pool.map(run, self.bands)
