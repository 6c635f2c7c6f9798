"""Single walks, played by the rules: where the dog goes, which missiles it draws, and which one kills it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from exactgrid.airstrike.problem import Problem

FACINGS = ("down", "right", "up", "left")
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
STAY = 4  # a move is this, or the facing in which the dog steps
QUICK_COUNT = 3 * 10**9  # cells times turns squared, for which the true counts take a second or so
MOST_LAUNCHES = 300_000  # that a search for killed walks tries; a contest input has at most 80,000


class Missile(NamedTuple):
    turn: int
    origin: int
    facing: int
    lead: int
    target: int | None  # None if that is off the grid, so that there is no missile

    @property
    def landing(self) -> int:
        return self.turn + self.lead


def is_quick_to_count(problem: Problem) -> bool:
    return len(problem.rows.cells) * problem.turns**2 <= QUICK_COUNT


def ahead(problem: Problem, cell: int, facing: int, steps: int = 1) -> int | None:
    row, column = divmod(cell, problem.rows.width)
    row, column = row + steps * STEPS[facing][0], column + steps * STEPS[facing][1]
    is_inside = 0 <= row < problem.rows.height and 0 <= column < problem.rows.width
    return row * problem.rows.width + column if is_inside else None


def after(problem: Problem, cell: int, move: int) -> int | None:
    """Where a move leads, if it is legal."""
    other = cell if move == STAY else ahead(problem, cell, move)
    return None if other is None or problem.rows.cells[other] == ord("*") else other


class Walk:
    """T legal moves. `cells` and `facings` are the dog's after each turn from 0 on, as if nothing could kill it."""

    def __init__(self, problem: Problem, moves: Sequence[int]) -> None:
        self.moves = tuple(moves)
        self.cells, self.facings = [problem.start], [problem.facing]
        for move in moves:
            cell = after(problem, self.cells[-1], move)
            assert cell is not None
            self.cells.append(cell)
            self.facings.append(self.facings[-1] if move == STAY else move)
        self.missiles = [
            Missile(turn, cell, facing, lead, ahead(problem, cell, facing, lead))
            for turn, (lead, cell, facing) in enumerate(zip(problem.leads, self.cells, self.facings), 1)
        ]
        landed = (missile for missile in self.missiles if missile.landing <= problem.turns)
        hits = [missile for missile in landed if missile.target == self.cells[missile.landing]]
        self.killer = min(hits, key=lambda missile: missile.landing, default=None)


def distances(problem: Problem, start: int) -> dict[int, int]:
    """The steps to each cell within T of the start, nearest first."""
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for facing in range(4) if steps[cell] < problem.turns else ():
            other = after(problem, cell, facing)
            if other is not None and other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def all_walks(problem: Problem, end: int | None) -> Iterator[Walk]:
    """Every walk that ends on this cell, or anywhere, whether or not it survives."""
    to_end = None if end is None else distances(problem, end)
    stack: list[tuple[int, tuple[int, ...]]] = [(problem.start, ())]
    while stack:
        cell, moves = stack.pop()
        if to_end is not None and to_end.get(cell, problem.turns + 1) > problem.turns - len(moves):
            continue
        if len(moves) == problem.turns:
            yield Walk(problem, moves)
            continue
        for move in 3, 2, 1, 0, STAY:
            if (other := after(problem, cell, move)) is not None:
                stack.append((other, (*moves, move)))


def killed_walks(problem: Problem, end: int | None) -> Iterator[Walk]:
    """Some walks that would end on this cell, or anywhere, but die: each by another missile, the earliest first.

    To be under a missile, the dog must stay once and run straight at its target. So try that from every launch.
    """
    from_start = distances(problem, problem.start)
    to_end = None if end is None else distances(problem, end)
    killers: set[int] = set()
    tried = 0
    for turn, lead in enumerate(problem.leads, 1):
        if turn + lead > problem.turns or lead >= max(problem.rows.height, problem.rows.width):
            continue
        for origin, facing, previous in islice(launches(problem, from_start, turn), MOST_LAUNCHES - tried):
            tried += 1
            target, left = ahead(problem, origin, facing, lead), problem.turns - turn - lead
            if target is None or (to_end is not None and to_end.get(target, left + 1) > left):
                continue
            if any(ahead(problem, origin, facing, steps) not in from_start for steps in range(1, lead + 1)):
                continue
            approach = [] if previous is None else [move ^ 2 for move in downhill(problem, previous, from_start)][::-1]
            approach += [] if previous is None else [facing]
            onward = [] if to_end is None else downhill(problem, target, to_end)
            moves = [*[STAY] * (turn - 1 - len(approach)), *approach, STAY, *[facing] * lead, *onward]
            walk = Walk(problem, moves + [STAY] * (problem.turns - len(moves)))
            if walk.killer is not None and walk.killer.turn not in killers:
                killers.add(walk.killer.turn)
                yield walk
            break


def launches(problem: Problem, from_start: dict[int, int], turn: int) -> Iterator[tuple[int, int, int | None]]:
    """Each cell and facing in which the dog can begin this turn, with the cell that it last stepped from."""
    yield problem.start, problem.facing, None
    for previous, steps in from_start.items():
        if steps + 1 >= turn:
            return
        for facing in range(4):
            if (origin := after(problem, previous, facing)) is not None:
                yield origin, facing, previous


def downhill(problem: Problem, cell: int, steps: dict[int, int]) -> list[int]:
    """The moves of a shortest way from this cell to the one from which the steps are counted."""
    moves = []
    while steps[cell]:
        ways = ((facing, after(problem, cell, facing)) for facing in range(4))
        move, cell = next((way, to) for way, to in ways if to is not None and steps.get(to) == steps[cell] - 1)
        moves.append(move)
    return moves
