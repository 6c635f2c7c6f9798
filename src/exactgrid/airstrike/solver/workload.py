"""What a game will take in memory and in time, counted before any table is made.

The unit of work is one addition of one count, which takes a quarter of a nanosecond or so.
"""

from __future__ import annotations

from exactgrid.airstrike.problem import MAX_TABLE_BYTES
from exactgrid.airstrike.solver.plan import Plan, landing_turns
from exactgrid.airstrike.solver.tables import BYTES_PER_CELL
from exactgrid.airstrike.solver.terrain import ActiveRegion, Terrain
from exactgrid.core.compute.memory import zeros
from exactgrid.core.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.airstrike.problem import Problem
    from exactgrid.core.compute.counting import ProgressMeter
    from exactgrid.core.compute.memory import Numbers

BLOCK = 2048  # cells
DRY_RUN_TURNS = 256  # at a time
FIXED_SUMS = 2  # a turn's totals and movers take about as long as so many sums
SUM_OVERHEAD = 40  # and starting a sum as long as so many cells


class Workload:
    """Raises InputError if the tables would pass their limit. `copies` of them fit within it."""

    def __init__(self, problem: Problem, meter: ProgressMeter) -> None:
        terrain = self.terrain = Terrain(problem)
        self.landing = landing_turns(problem.leads, terrain.height)
        max_tables = MAX_TABLE_BYTES // (BYTES_PER_CELL * terrain.cells)
        plan = Plan(self.landing, max_tables)
        sums = zeros("i", problem.turns + 1)
        while plan.turn < problem.turns:
            plan.dry_run(min(problem.turns, plan.turn + DRY_RUN_TURNS), sums)
            meter.advance()
            if plan.tables > max_tables:
                raise InputError(
                    f"the tables for these leads on {terrain.cells:,} reachable cells "
                    f"would pass the limit of {MAX_TABLE_BYTES // 10**9} GB"
                )
        self.tables = plan.tables
        self.copies = max_tables // plan.tables
        self.block_size = BLOCK
        region = ActiveRegion(terrain, BLOCK)
        self.blocks = region.blocks
        self.lag = min(self.blocks, (plan.reach * terrain.width + BLOCK - 1) // BLOCK)
        self.work_before = zeros("q", problem.turns + 2)
        count_work(sums, region, self.work_before)

    def work_until(self, turn: int) -> int:
        """For one modulus, up to the end of this turn."""
        return self.work_before[turn + 1]


def count_work(sums: Numbers, region: ActiveRegion, work_before: Numbers) -> None:
    for turn in range(len(sums)):
        region.widen(turn)
        work = 4 * (sums[turn] + FIXED_SUMS) * (region.area + SUM_OVERHEAD)
        work_before[turn + 1] = work_before[turn] + work
