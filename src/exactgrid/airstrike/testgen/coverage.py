"""What an input may demand of a program. It is read off the grid, since solving a thousand inputs can take long."""

from collections.abc import Iterator
from math import log2

from exactgrid.airstrike.problem import MODULUS, Problem
from exactgrid.airstrike.rules import STEPS
from exactgrid.testgen.choosing import count_bounds

BOUNDS = count_bounds(MODULUS)

type Cell = tuple[int, int]


def features(problem: Problem) -> Iterator[str]:
    height, width, turns, leads = problem.rows.height, problem.rows.width, problem.turns, problem.leads
    arrival = arrivals(problem)
    steps = sum((row + down, column + across) in arrival for row, column in arrival for down, across in STEPS)
    choices = 1 + steps / len(arrival)
    bits = turns * log2(choices) - log2(len(arrival))  # of a typical count
    yield from [f"counts-near-{name}" for name, bound in BOUNDS.items() if abs(bits - log2(bound)) < 1.5]

    def targets(turn: int) -> set[Cell]:
        """Where this turn's missile may hit: the dog can be at the start of a straight run that ends there."""
        lead = leads[turn - 1]
        if turn + lead > turns or lead >= max(height, width):
            return set()
        return {
            (row + lead * down, column + lead * across)
            for (row, column), moves in arrival.items()
            for down, across in ([STEPS[problem.facing]] if turn == 1 else STEPS)
            if moves < turn and all((row + k * down, column + k * across) in arrival for k in range(lead, 0, -1))
        }

    if not leads:
        return
    if targets(1):
        yield f"first-missile-hits-at-lead-{leads[0]}"
        yield f"first-missile-hits-facing-{problem.facing}"
    if targets(turns - 1):
        yield "last-missile-hits"
    longest = max(leads)
    longest_turns = [turn for turn in range(1, turns - longest + 1) if leads[turn - 1] == longest]
    if longest_turns and targets(longest_turns[-1]):
        yield f"lead-{longest}-hits-{'rows-and-columns' if longest < min(height, width) else 'one-way-only'}"
        yield from [f"lead-{longest}-spans-the-rows"] * (height == longest + 1)
        yield from [f"lead-{longest}-spans-the-columns"] * (width == longest + 1)
    for row, column in {cell for turn, lead in enumerate(leads, 1) if turn + lead == turns for cell in targets(turn)}:
        edges = {"top": row == 0, "bottom": row == height - 1, "left": column == 0, "right": column == width - 1}
        yield "-".join(["last-hit-at", *([edge for edge, is_on in edges.items() if is_on] or ["an-inner-cell"])])


def arrivals(problem: Problem) -> dict[Cell, int]:
    """The fewest moves to each cell that the dog can get to."""
    free = {divmod(cell, problem.rows.width) for cell, symbol in enumerate(problem.rows.cells) if symbol != ord("*")}
    reached = [divmod(problem.start, problem.rows.width)]
    arrival = {reached[0]: 0}
    for row, column in reached:
        for down, across in STEPS:
            cell = row + down, column + across
            if cell in free and cell not in arrival and arrival[row, column] < problem.turns:
                arrival[cell] = arrival[row, column] + 1
                reached.append(cell)
    return arrival
