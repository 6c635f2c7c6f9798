"""The order in which turns are played on the blocks of a terrain, by one thread or several.

In a *sweep*, several turns cross the terrain together, each `lag` blocks behind the one before, so that most of what
they read is still in the cache. No sum moves a table farther than that, which makes the order safe.

Threads run a sweep as a pipeline: each takes one *stage*, hands the sweep on, and begins the same stage of the next.
So a thread keeps to its own part of the terrain. Tables that moved between cores would cost as much time as they save.
"""

from __future__ import annotations

from collections import deque

from exactgrid.airstrike.solver.plan import Plan
from exactgrid.airstrike.solver.tables import Tables
from exactgrid.airstrike.solver.terrain import ActiveRegion
from exactgrid.core.compute.threads import Contention, WaitableCounter, nogil

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.airstrike.solver.workload import Workload
    from exactgrid.core.compute.counting import ProgressMeter
    from exactgrid.core.compute.threads import ThreadPool

SWEEP_TURNS = 8
LAGS_FOR_A_STAGE = 3  # in less room, a stage would only wait for the one ahead
LAGS_FOR_A_TURN = 8  # the room in a stage for each turn of a sweep, whose tail takes tables from one core to the next
STAGE_WORK = 200_000  # the least that is worth handing on
LONGEST_SCRIPT = 1 << 16
STRETCH = 10**7  # of work, between two looks at Ctrl-C


class Game:
    """The walks after `plan.turn` turns, modulo one number."""

    def __init__(self, workload: Workload, modulus: int, pool: ThreadPool, meter: ProgressMeter) -> None:
        self.workload = workload
        self.pool = pool
        self.meter = meter
        self.plan = Plan(workload.landing, workload.tables)
        self.tables = Tables(workload.terrain, workload.tables, self.plan.safe_stays, modulus)
        self.region = ActiveRegion(workload.terrain, workload.block_size)

    def advance(self, last_turn: int, threads: int) -> None:
        """More than one thread means the whole pool."""
        self.last_turn = last_turn
        self.threads_begun = 1  # the system may not allow all of them
        self.contention = Contention()
        self.queues: list[deque[Sweep | None]] = [deque() for _ in range(threads)]
        self.handed = [WaitableCounter(self.pool) for _ in range(threads)]
        if threads > 1:
            self.pool.map(self.run_stages, range(threads))
        else:
            self.run_stages(0)

    def run_stages(self, stage: int) -> None:
        self.threads_begun = max(self.threads_begun, stage + 1)
        sweep, taken = None, 0
        while True:
            if stage:
                taken += 1
                self.handed[stage].wait_for(taken)
                sweep = self.queues[stage].popleft()
            else:
                sweep = self.next_sweep(sweep)
            if sweep is None:
                self.hand_on(None, stage + 1)
                return
            is_last = stage + 1 == sweep.partition.stages
            if sweep.turns == 1 and not is_last:  # the stages of a single turn do not depend on each other
                self.hand_on(sweep, stage + 1)
            sweep.run(stage)
            if sweep.turns > 1 and not is_last:
                self.hand_on(sweep, stage + 1)

    def hand_on(self, sweep: Sweep | None, stage: int) -> None:
        if stage < len(self.queues):
            self.queues[stage].append(sweep)
            self.handed[stage].reach(self.handed[stage].count + 1)

    def next_sweep(self, previous: Sweep | None) -> Sweep | None:
        blocks, lag = self.region.blocks, self.workload.lag
        if self.plan.turn == self.last_turn:
            return None
        is_shared = previous is not None and previous.partition.stages > 1
        threads = self.threads_begun if self.threads_begun > 1 and self.contention.allows_sharing(is_shared) else 1
        if threads > 1:
            turns = max(1, min(SWEEP_TURNS, blocks // (LAGS_FOR_A_TURN * lag * threads)))
        elif blocks > lag:
            turns = SWEEP_TURNS
        else:
            turns = max(SWEEP_TURNS, min(self.plan.turn // 8, LONGEST_SCRIPT // self.plan.turn_size))
        return Sweep(
            self, min(turns, self.last_turn - self.plan.turn), threads, previous.partition if previous else None
        )


class Partition:
    """The stages of a sweep, and how far each has come.

    The sweep's *front* is the block at which its first turn stands. Its last turn is `tail` blocks behind.
    """

    def __init__(self, region: ActiveRegion, tail: int, stages: int, pool: ThreadPool) -> None:
        self.tail = tail
        self.stages = stages
        self.cuts = [
            0,
            *[region.block_after(stage, stages) + tail // 2 for stage in range(1, stages)],
            region.blocks + tail,
        ]
        self.fronts = [WaitableCounter(pool, cut) for cut in self.cuts[:stages]]

    def finished_blocks(self, least: int) -> int:
        """How many blocks from the first on have had all the turns. Waits until there are `least`, or all."""
        for stage, front in enumerate(self.fronts):
            front.wait_for(min(least + self.tail, self.cuts[stage + 1]))
            count = front.count
            if count < self.cuts[stage + 1]:
                break
        return count - self.tail


class Sweep:
    """The next turns of a game, which follow the sweep on the partition `ahead`."""

    def __init__(self, game: Game, turns: int, threads: int, ahead: Partition | None) -> None:
        self.game = game
        self.turns = turns
        self.ahead = ahead
        self.lag = game.workload.lag
        self.work = game.workload.work_until(game.plan.turn + turns) - game.workload.work_until(game.plan.turn)
        self.script = game.plan.next_script(turns)
        game.region.widen(game.plan.turn)  # an earlier sweep may see this too, and finds only zeros in the new part
        room = game.region.area // (LAGS_FOR_A_STAGE * self.lag * game.region.block_size)
        stages = max(1, min(threads, room, self.work // STAGE_WORK))
        self.partition = Partition(game.region, (turns - 1) * self.lag, stages, game.pool)

    def run(self, stage: int) -> None:
        blocks, tail = self.game.region.blocks, self.partition.tail
        fronts, start, end = blocks + tail, self.partition.cuts[stage], self.partition.cuts[stage + 1]
        stride = min(fronts, STRETCH * fronts // self.work + 1)
        stop = start + (min(stride, tail + self.lag + 1) if stage else stride)  # the next sweep waits for this much
        while start < end:
            stop = min(stop, end)
            finished = blocks if self.ahead is None else self.ahead.finished_blocks(start + self.lag + 1)
            if finished < blocks:
                stop = min(stop, finished - self.lag)
            with nogil:
                self.cross(start, stop)
            self.partition.fronts[stage].reach(stop)
            self.game.pool.check()
            self.game.meter.advance(self.work * stop // fronts - self.work * start // fronts)
            start, stop = stop, stop + stride

    def cross(self, start: int, stop: int) -> None:
        for front in range(start, stop):
            first = max(0, (front - self.game.region.blocks + self.lag) // self.lag)
            for turn in range(first, min(self.turns, front // self.lag + 1)):
                block = front - turn * self.lag
                low, high = self.game.region.starts[block], self.game.region.stops[block]
                if low < high:
                    self.game.tables.play(self.script, turn * self.game.plan.turn_size, low, high)
