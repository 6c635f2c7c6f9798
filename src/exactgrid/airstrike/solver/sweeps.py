"""The order in which turns are played on the blocks of a terrain, by one thread or several.

In a *sweep*, several turns cross the terrain together, each `lag` blocks behind the one before, so that most of what
they read is still in the cache. No sum moves a table farther than that, which makes the order safe.

Threads run a sweep as a relay: each takes one *leg*, hands the sweep on, and begins the same leg of the next sweep. So
a thread keeps to its own part of the terrain. Tables that moved between cores would cost as much time as they save.
"""

from __future__ import annotations

from collections import deque

from exactgrid.airstrike.solver.plan import Plan
from exactgrid.airstrike.solver.tables import Tables
from exactgrid.airstrike.solver.terrain import Frontier
from exactgrid.core.compute.threads import Milestone, nogil

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.airstrike.solver.workload import Workload
    from exactgrid.core.compute.counting import Pulse
    from exactgrid.core.compute.threads import Team

SWEEP_TURNS = 8
LAGS_FOR_A_LEG = 3  # in less room, a leg would only wait for the one ahead
LAGS_FOR_A_TURN = 8  # the room in a leg for each turn of a sweep, whose tail takes tables from one core to the next
LEG_WORK = 200_000  # the least that is worth handing on
LONGEST_SCRIPT = 1 << 16
STRETCH = 10**7  # of work, between two looks at Ctrl-C


class Game:
    """The walks after `plan.turn` turns, modulo one number."""

    def __init__(self, workload: Workload, modulus: int, team: Team, pulse: Pulse) -> None:
        self.workload = workload
        self.team = team
        self.pulse = pulse
        self.plan = Plan(workload.landing, workload.tables)
        self.tables = Tables(workload.terrain, workload.tables, self.plan.safe_stays, modulus)
        self.frontier = Frontier(workload.terrain, workload.block_size)

    def advance(self, last_turn: int, threads: int) -> None:
        """More than one thread means the whole team."""
        self.last_turn = last_turn
        self.runners = 1  # the threads that have begun: the system may not allow all of them
        self.batons: list[deque[Sweep | None]] = [deque() for _ in range(threads)]
        self.handed = [Milestone(self.team) for _ in range(threads)]
        if threads > 1:
            self.team.map(self.run_legs, range(threads))
        else:
            self.run_legs(0)

    def run_legs(self, leg: int) -> None:
        self.runners = max(self.runners, leg + 1)
        sweep, taken = None, 0
        while True:
            if leg:
                taken += 1
                self.handed[leg].wait_for(taken)
                sweep = self.batons[leg].popleft()
            else:
                sweep = self.next_sweep(sweep)
            if sweep is None:
                self.hand_on(None, leg + 1)
                return
            is_last = leg + 1 == sweep.course.legs
            if sweep.turns == 1 and not is_last:  # the legs of a single turn do not depend on each other
                self.hand_on(sweep, leg + 1)
            sweep.run(leg)
            if sweep.turns > 1 and not is_last:
                self.hand_on(sweep, leg + 1)

    def hand_on(self, sweep: Sweep | None, leg: int) -> None:
        if leg < len(self.batons):
            self.batons[leg].append(sweep)
            self.handed[leg].reach(self.handed[leg].count + 1)

    def next_sweep(self, previous: Sweep | None) -> Sweep | None:
        blocks, lag = self.frontier.blocks, self.workload.lag
        if self.plan.turn == self.last_turn:
            return None
        if self.runners > 1:
            turns = max(1, min(SWEEP_TURNS, blocks // (LAGS_FOR_A_TURN * lag * self.runners)))
        elif blocks > lag:
            turns = SWEEP_TURNS
        else:
            turns = max(SWEEP_TURNS, min(self.plan.turn // 8, LONGEST_SCRIPT // self.plan.turn_size))
        return Sweep(self, min(turns, self.last_turn - self.plan.turn), previous.course if previous else None)


class Course:
    """The legs of a sweep, and how far each has come.

    The sweep's *front* is the block at which its first turn stands. Its last turn is `tail` blocks behind.
    """

    def __init__(self, frontier: Frontier, tail: int, legs: int, team: Team) -> None:
        self.tail = tail
        self.legs = legs
        self.cuts = [
            0,
            *[frontier.block_after(leg, legs) + tail // 2 for leg in range(1, legs)],
            frontier.blocks + tail,
        ]
        self.fronts = [Milestone(team, cut) for cut in self.cuts[:legs]]

    def finished_blocks(self, least: int) -> int:
        """How many blocks from the first on have had all the turns. Waits until there are `least`, or all."""
        for leg, front in enumerate(self.fronts):
            front.wait_for(min(least + self.tail, self.cuts[leg + 1]))
            count = front.count
            if count < self.cuts[leg + 1]:
                break
        return count - self.tail


class Sweep:
    """The next turns of a game, which follow the sweep on the course `ahead`."""

    def __init__(self, game: Game, turns: int, ahead: Course | None) -> None:
        self.game = game
        self.turns = turns
        self.ahead = ahead
        self.lag = game.workload.lag
        self.work = game.workload.work_until(game.plan.turn + turns) - game.workload.work_until(game.plan.turn)
        self.script = game.plan.next_script(turns)
        game.frontier.widen(game.plan.turn)  # an earlier sweep may see this too, and finds only zeros in the new part
        room = game.frontier.area // (LAGS_FOR_A_LEG * self.lag * game.frontier.block_size)
        legs = max(1, min(game.runners, room, self.work // LEG_WORK))
        self.course = Course(game.frontier, (turns - 1) * self.lag, legs, game.team)

    def run(self, leg: int) -> None:
        blocks, tail = self.game.frontier.blocks, self.course.tail
        fronts, start, end = blocks + tail, self.course.cuts[leg], self.course.cuts[leg + 1]
        stride = min(fronts, STRETCH * fronts // self.work + 1)
        stop = start + (min(stride, tail + self.lag + 1) if leg else stride)  # the next sweep waits for this much
        while start < end:
            stop = min(stop, end)
            finished = blocks if self.ahead is None else self.ahead.finished_blocks(start + self.lag + 1)
            if finished < blocks:
                stop = min(stop, finished - self.lag)
            with nogil:
                self.cross(start, stop)
            self.course.fronts[leg].reach(stop)
            self.game.team.check()
            self.game.pulse.beat(self.work * stop // fronts - self.work * start // fronts)
            start, stop = stop, stop + stride

    def cross(self, start: int, stop: int) -> None:
        for front in range(start, stop):
            first = max(0, (front - self.game.frontier.blocks + self.lag) // self.lag)
            for turn in range(first, min(self.turns, front // self.lag + 1)):
                block = front - turn * self.lag
                low, high = self.game.frontier.starts[block], self.game.frontier.stops[block]
                if low < high:
                    self.game.tables.play(self.script, turn * self.game.plan.turn_size, low, high)
