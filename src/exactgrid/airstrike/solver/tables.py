"""The tables of walks on a terrain, modulo one number, and one turn's sums on a stretch of their cells.

All tables lie in one flat pool. The inner loops have no branches, and vectorise.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from exactgrid.core.compute.memory import zeros

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.airstrike.solver.terrain import Terrain
    from exactgrid.core.compute.memory import Numbers

BYTES_PER_CELL = 16  # of a table: a 32-bit count for each facing


class Tables:
    """So many tables, all empty but for the dog in the table `first`."""

    def __init__(self, terrain: Terrain, tables: int, first: int, modulus: int) -> None:
        self.terrain = terrain
        self.modulus = modulus
        self.span = (terrain.cells + 15) // 32 * 32 + 16  # an odd number of cache lines, so that tables do not collide
        self.totals = self.address(tables, 0)  # last in the pool, where it also takes the stray reads of a move
        self.pool = zeros("I", self.totals + terrain.cells)
        self.pool[self.address(first, self.terrain.facing) + self.terrain.order[0]] = 1 % modulus

    def counts(self) -> Sequence[int]:
        """The living walks on each cell of the terrain, after the last turn played."""
        return array("I", bytes(memoryview(self.pool)[self.totals :]))

    def address(self, table: int, facing: int) -> int:
        return (4 * table + facing) * self.span

    def play(self, script: Numbers, at: int, start: int, stop: int) -> None:
        """Play the turn that begins at this place in the script. Within a turn, no cell depends on another."""
        play_cells(self, script, at, start, stop - start)


def play_cells(tables: Tables, script: Numbers, at: int, start: int, cells: int) -> None:
    for facing in range(4):
        run_sums(tables, script, at + 4, script[at], facing, start, cells)
    totals = tables.totals + start
    total_facings(tables.pool, totals, tables.address(script[at + 1], 0) + start, tables.span, cells, tables.modulus)
    for facing in range(4):
        alive = tables.address(script[at + 1], facing) + start
        safe = tables.address(script[at + 2], facing) + start
        movers = tables.address(script[at + 3], facing) + start
        gather_movers(tables.pool, movers, totals, alive, safe, cells, tables.modulus)


def run_sums(tables: Tables, script: Numbers, first: int, end: int, facing: int, start: int, cells: int) -> None:
    modulus, stride = tables.modulus, tables.terrain.stride(facing)
    extent = tables.terrain.width if facing % 2 else tables.terrain.height
    run = facing * tables.terrain.cells + start
    for at in range(first, end, 5):
        target = tables.address(script[at], facing) + start
        base = tables.address(script[at + 1], facing) + start
        source = tables.address(script[at + 3], facing) + start
        steps = script[at + 4]
        if script[at + 3] and steps < extent:  # otherwise nothing arrives, wherever we read
            source -= steps * stride
        if script[at + 2] > 0:
            add_moved(tables.pool, target, base, source, tables.terrain.runs, run, steps, cells, modulus)
        else:
            subtract_moved(tables.pool, target, base, source, tables.terrain.runs, run, steps, cells, modulus)


def add_moved(
    pool: Numbers, target: int, base: int, source: int, runs: Numbers, run: int, steps: int, cells: int, modulus: int
) -> None:
    for cell in range(cells):
        arriving = pool[source + cell] & ((steps - runs[run + cell]) >> 31)  # none, unless the run is longer
        pool[target + cell] = wrapped(pool[base + cell] + arriving - modulus, modulus)


def subtract_moved(
    pool: Numbers, target: int, base: int, source: int, runs: Numbers, run: int, steps: int, cells: int, modulus: int
) -> None:
    for cell in range(cells):
        arriving = pool[source + cell] & ((steps - runs[run + cell]) >> 31)
        pool[target + cell] = wrapped(pool[base + cell] - arriving, modulus)


def total_facings(pool: Numbers, totals: int, down: int, span: int, cells: int, modulus: int) -> None:
    right, up, left = down + span, down + 2 * span, down + 3 * span
    for cell in range(cells):
        vertical = wrapped(pool[down + cell] + pool[up + cell] - modulus, modulus)
        horizontal = wrapped(pool[right + cell] + pool[left + cell] - modulus, modulus)
        pool[totals + cell] = wrapped(vertical + horizontal - modulus, modulus)


def gather_movers(pool: Numbers, movers: int, totals: int, alive: int, safe: int, cells: int, modulus: int) -> None:
    """A move leaves a walk safe if it changes direction, or if the walk was safe already."""
    for cell in range(cells):
        turning = wrapped(pool[totals + cell] - pool[alive + cell], modulus)
        pool[movers + cell] = wrapped(turning + pool[safe + cell] - modulus, modulus)


def wrapped(difference: int, modulus: int) -> int:
    """The residue of a number from -modulus to modulus - 1."""
    return difference + (modulus & (difference >> 31))
