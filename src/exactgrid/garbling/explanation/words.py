"""Why a count is what it is: the moves themselves, or else the cycle that the number goes round."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice

from exactgrid.garbling.answer import format_answer
from exactgrid.garbling.judge import compare
from exactgrid.garbling.problem import MODULUS, Problem
from exactgrid.garbling.rules import TURNS, follow, play
from exactgrid.garbling.solver.method import Solver, solve
from exactgrid.present.explaining import (
    Page,
    aligned,
    checked_output,
    counted,
    first_wrong,
    is_long,
    listed,
    number_at,
    numeral,
    spot,
)

SMALL_SIDE = 12  # a matrix up to this size is shown
LINE_CELLS = 24  # and one up to this size fits on a line
MOVE_LINES = 56
FIRST_MOVE_LINES = 18  # of the first moves, where they cannot all be shown
CYCLE_LINES = 12
KIND_LINES = 5


def explain(
    problem: Problem,
    output: str | None = None,
    at: int | str | None = None,
    *,
    progress: Callable[[int, int], object] | None = None,
) -> str:
    """Explain the count for the number `at`; or else the first that `output` gets wrong; or else the whole answer.

    >>> print(explain(Problem(["R"], moves=6), at=3).splitlines()[-1])
    The number 3 is written in moves 2 and 6, so its count is 2.
    """
    Problem.require(problem)
    page = Page()
    number = None if at is None else number_at("the number", at, problem.height * problem.width)
    if output is not None:
        counts = solve(problem, MODULUS, progress)
        page.give_verdict(compare(problem, checked_output(output), None, lambda: format_answer(counts)))
        index, is_unreduced = first_wrong(output, counts, MODULUS)
        if number is None and is_unreduced:
            return page.tell_of_modulus(MODULUS)
        if number is None and index is not None:
            number = index + 1
    is_small = max(problem.height, problem.width) <= SMALL_SIDE
    in_blocks = is_small and (problem.moves + 1) * (problem.height + 1) <= MOVE_LINES
    if in_blocks or (problem.height * problem.width <= LINE_CELLS and problem.moves < MOVE_LINES):
        tally(page, show_moves(page, problem, problem.moves, in_blocks), number)
        return page.text()
    if is_small and (first_moves := min(FIRST_MOVE_LINES // (problem.height + 1) - 1, len(problem.rows.cells))) > 0:
        show_moves(page, problem, min(first_moves, problem.moves), in_blocks=True)
    split_into_passes(page, problem)
    if number is None:
        list_cycles(page, problem, progress)
    follow_cycle(page, problem, number or 1)
    return page.text()


def show_moves(page: Page, problem: Problem, moves: int, in_blocks: bool) -> list[int]:
    """Returns the numbers written."""

    def show(heading: str, matrix: Sequence[int]) -> None:
        rows = aligned([matrix[start : start + problem.width] for start in range(0, len(matrix), problem.width)])
        page.show([heading, *(f"    {row}" for row in rows)] if in_blocks else [f"{heading} {' / '.join(rows)}"])

    page.say(
        "Each move writes down the top left number of its 2 x 2 block, and then turns the block.",
        "Places are (row,column).",
        "" if moves == problem.moves else "It begins so:",
    )
    show("the matrix at the start:", range(1, problem.height * problem.width + 1))
    written = []
    for index, move in enumerate(islice(play(problem), moves), 1):
        place, turn = spot(move.cell, problem.width), f"{move.letter}, {TURNS[move.letter]}"
        show(f"move {index} at {place} writes {move.written}, then {turn}:", move.matrix)
        written.append(move.written)
    return written


def tally(page: Page, written: list[int], number: int | None) -> None:
    if not written:
        page.say("There are no moves, since n = 0. So nothing is written, and every count is 0.")
    elif number is None:
        counts = [f"{number} is written {counted(count, 'time')}" for number, count in sorted(Counter(written).items())]
        page.say(f"So {listed(counts, len(counts))}. Any other count is 0.")
    elif moves := [move for move, found in enumerate(written, 1) if found == number]:
        page.say(f"The number {number} is written in {moves_text(moves, len(moves))}, so its count is {len(moves)}.")
    else:
        page.say(f"The number {number} is written in none of these moves, so its count is 0.")


def moves_text(moves: list[int], most: int) -> str:
    return f"move{'s' * (len(moves) > 1)} {listed(moves, most)}"


def split_into_passes(page: Page, problem: Problem) -> None:
    length = len(problem.rows.cells)
    passes, last_moves = divmod(problem.moves, length)
    page.say(
        f"A pass over the whole map is {counted(length, 'move')}.",
        f"So n = {numeral(problem.moves)} is {many_or_counted(problem, passes, 'whole pass', 'whole passes')}",
        f"and {counted(last_moves, 'last move')}.",
        "Every pass shifts the cells in the same way, so each number goes round a cycle of cells. Once round is a lap.",
    )


def many_or_counted(problem: Problem, count: int, one: str, many: str) -> str:
    """A long n is shown once, and nothing that is as long."""
    return f"very many {many}" if is_long(problem.moves) else counted(count, one, many)


def list_cycles(page: Page, problem: Problem, progress: Callable[[int, int], object] | None) -> None:
    counts = Solver(Problem(problem.rows, 0), progress, None).true_counts()
    kinds = [(*counts.laps[kind], numbers) for kind, numbers in Counter(counts.kinds).most_common()]
    cycles = sum(numbers // length for length, _, numbers in kinds)
    page.say(f"There {'is' if cycles == 1 else 'are'} {counted(cycles, 'cycle')}, and the true counts add up to n.")
    for length, writes, numbers in kinds[:KIND_LINES]:
        shape = f"{counted(numbers // length, 'cycle')} of {counted(length, 'cell')}"
        page.show([f"{shape}: a lap writes each number on it {counted(writes, 'time')}"])
    if rest := kinds[KIND_LINES:]:
        page.show([f"and {counted(sum(numbers // length for length, _, numbers in rest), 'other cycle')}"])


def follow_cycle(page: Page, problem: Problem, number: int) -> None:
    cells: list[int] = []
    writes, cell = [], number - 1
    while not cells or cell != number - 1:
        cells.append(cell)
        cell, moves = follow(problem, cell)
        writes.append(len(moves))
    page.say(f"The number {number} is back in its cell after {counted(len(cells), 'pass', 'passes')}:")
    for index, cell in enumerate(cells[:CYCLE_LINES], 1):
        end, moves = follow(problem, cell)
        fate = f"writes it in {moves_text(moves, 5)}" if moves else "never writes it"
        page.show([f"pass {index} takes it from {spot(cell, problem.width)} to {spot(end, problem.width)}, and {fate}"])
    if len(cells) > CYCLE_LINES:
        page.show([f"the other {len(cells) - CYCLE_LINES} write it {counted(sum(writes[CYCLE_LINES:]), 'time')}"])
    add_up(page, problem, number, cells, writes)


def add_up(page: Page, problem: Problem, number: int, cells: list[int], writes: list[int]) -> None:
    passes, last_moves = divmod(problem.moves, len(problem.rows.cells))
    laps, further = divmod(passes, len(cells))
    in_lap, in_further = sum(writes), sum(writes[:further])
    in_last = sum(move <= last_moves for move in follow(problem, cells[further])[1])
    further_passes = counted(further, "further pass", "further passes")
    page.say(f"The whole passes are {many_or_counted(problem, laps, 'lap', 'laps')} and {further_passes}.")
    page.show(
        [
            f"in each lap, it is written {counted(in_lap, 'time')}",
            f"in the {further_passes}, {counted(in_further, 'time')}",
            f"in the {counted(last_moves, 'last move')}, which it begins on {spot(cells[further], problem.width)}, "
            + counted(in_last, "time"),
        ]
    )
    if is_long(problem.moves):
        laps %= MODULUS
        page.say(f"Only the number of laps modulo {MODULUS:,} matters, which is {laps}.")
    total = laps * in_lap + in_further + in_last
    page.say(f"{numeral(laps)} * {in_lap} + {in_further} + {in_last} = {numeral(total)}")
    page.say(f"So the count for the number {number}, modulo {MODULUS:,}, is {total % MODULUS}.")
