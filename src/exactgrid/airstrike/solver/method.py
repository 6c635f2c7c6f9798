"""Count the dog's walks in O(T * A * N * M), with A the longest lead that can hit.

Tested against a simulation of every missile (tests/reference/airstrike.py).
"""

from collections.abc import Callable, Iterator, Sequence

from exactgrid.airstrike.problem import MODULUS, Problem
from exactgrid.airstrike.solver.sweeps import LAGS_FOR_A_STAGE, Game
from exactgrid.airstrike.solver.workload import Workload
from exactgrid.core.compute.counting import ExactList, ProgressMeter, check_answer_size, checked_modulus
from exactgrid.core.compute.threads import ThreadPool, checked_threads
from exactgrid.core.errors import InputError
lazy from exactgrid.airstrike.solver.remainders import JOIN_WORK, enough_moduli, true_counts

TRILLION = 10**12
MAX_WORK = 15 * TRILLION  # about an hour of one core
WORK_FOR_A_THREAD = 10**7


def solve(
    problem: Problem,
    modulus: int | None = MODULUS,
    progress: Callable[[int, int], object] | None = None,
    *,
    threads: int | None = None,
) -> list[list[int]]:
    """For each cell, the number of walks that end alive on it: modulo `modulus`, or the true count if that is None.

    `progress(done, total)` is called now and then, in the calling thread. A large input uses up to `threads` threads,
    or every core. Raises InputError if the modulus is not from 1 to 2**31, if the tables or the true counts would pass
    4 GB, or if the work would take one core over an hour or so.

    >>> solve(Problem(["1.", "*.", ".."], leads=[1]))
    [[2, 0], [0, 1], [0, 0]]
    """
    Problem.require(problem)
    history = History(problem, [problem.turns], modulus, progress, threads)
    [counts] = history
    rows = history.terrain.on_grid(counts, problem.rows.height, problem.rows.width)
    return ExactList(map(ExactList, rows)) if modulus is None else rows


class History:
    """Yields the counts on the cells of `terrain` after each of the given turns, which must ascend.

    With `is_summed`, it yields only their sum, in a list of one.
    """

    def __init__(
        self,
        problem: Problem,
        turns: Sequence[int],
        modulus: int | None,
        progress: Callable[[int, int], object] | None = None,
        threads: int | None = None,
        is_summed: bool = False,
    ) -> None:
        self.turns = turns
        self.threads = checked_threads(threads)
        self.is_summed = is_summed
        self.moduli = [] if modulus is None else [checked_modulus(modulus)]
        self.needed = [1] * len(turns)  # how many of the moduli each turn needs
        self.meter = ProgressMeter(progress, 1)
        self.workload = Workload(problem, self.meter)
        self.terrain = self.workload.terrain
        self.meter.total = self.game_work = self.workload.work_until(turns[-1])
        self.check_work(self.game_work)
        if modulus is None:
            self.choose_moduli()

    def choose_moduli(self) -> None:
        ceilings = [self.terrain.most_choices**turn for turn in self.turns]
        self.check_work(self.game_work * (ceilings[-1].bit_length() // 31 + 1))
        if not self.is_summed:
            check_answer_size(self.terrain.reachable, sum(ceiling.bit_length() for ceiling in ceilings))
        self.moduli, self.needed = enough_moduli(ceilings)
        joined = (1 if self.is_summed else self.terrain.cells) * sum(needed for needed in self.needed if needed > 1)
        self.meter.total = self.game_work * len(self.moduli) + JOIN_WORK * joined

    def check_work(self, work: int) -> None:
        if work > MAX_WORK:
            way_out = "take fewer turns, fewer cells or shorter leads"
            if self.game_work <= MAX_WORK:
                way_out = "solve for residues instead of true counts, or " + way_out
            raise InputError(
                f"this would take {work / TRILLION:,.1f} trillion additions, past the limit of {MAX_WORK // TRILLION} "
                f"trillion (about an hour of one core): {way_out}"
            )

    def __iter__(self) -> Iterator[Sequence[int]]:
        games = self.play_all()
        for needed in self.needed:
            residues = [game.pop(0) for game in games[:needed]]
            if needed == 1:
                yield residues[0]
            else:
                yield true_counts(residues, self.moduli[:needed], self.meter)

    def play_all(self) -> list[list[Sequence[int]]]:
        """The threads take a modulus each, or else share the sweeps of each game: whichever employs more of them."""
        threads = min(self.threads, self.meter.total // WORK_FOR_A_THREAD + 1)
        on_moduli = min(threads, len(self.moduli), self.workload.copies)
        on_sweeps = min(threads, self.workload.blocks // (LAGS_FOR_A_STAGE * self.workload.lag))
        pool = ThreadPool(max(on_moduli, on_sweeps), self.meter.advance)
        if on_sweeps > on_moduli:
            games = [self.play(index, pool, on_sweeps) for index in range(len(self.moduli))]
        else:
            games = pool.map(lambda index: self.play(index, pool, 1), range(len(self.moduli)))
        self.meter.advance()
        return games

    def play(self, index: int, pool: ThreadPool, threads: int) -> list[Sequence[int]]:
        """The residues for one modulus, after each turn that needs it."""
        game = Game(self.workload, self.moduli[index], pool, self.meter)
        frames: list[Sequence[int]] = []
        for turn, needed in zip(self.turns, self.needed):
            if index < needed:
                game.advance(turn, threads)
                counts = game.tables.counts()
                frames.append([sum(counts) % self.moduli[index]] if self.is_summed else counts)
        return frames
