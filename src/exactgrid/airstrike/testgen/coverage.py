"""What an answer depends on, found by solving the input again with some of its missiles taken away."""

from collections.abc import Callable, Iterator

from exactgrid.airstrike.problem import MODULUS, Problem
from exactgrid.airstrike.solver.method import solve

BOUNDS = {"1": 1, "the-modulus": MODULUS, "31-bits": 2**31, "32-bits": 2**32, "63-bits": 2**63, "64-bits": 2**64}


def features(problem: Problem) -> Iterator[str]:
    height, width, turns, leads = problem.rows.height, problem.rows.width, problem.turns, problem.leads
    counts = solve(problem, modulus=None)
    largest = max(map(max, counts))
    yield from [f"count-just-past-{name}" for name, bound in BOUNDS.items() if bound < largest <= 3 * bound]

    def spared(is_removed: Callable[[int, int], bool]) -> list[tuple[int, int]]:
        """The cells whose counts change without the missiles that `is_removed(turn, lead)` picks."""
        harmless = [turns if is_removed(turn, lead) else lead for turn, lead in enumerate(leads, 1)]
        removed = [(turn, lead) for turn, lead in enumerate(leads, 1) if is_removed(turn, lead)]
        if not any(turn + lead <= turns and lead < max(height, width) for turn, lead in removed):
            return []
        others = solve(Problem(problem.rows, harmless))
        return [(r, c) for r in range(height) for c in range(width) if others[r][c] != counts[r][c] % MODULUS]

    if spared(lambda turn, _: turn == 1):
        yield f"first-missile-hits-at-lead-{leads[0]}"
        yield f"first-missile-hits-facing-{problem.facing}"
    if spared(lambda turn, _: turn == turns - 1):
        yield "last-missile-hits"
    longest = max(leads, default=0)
    if spared(lambda _, lead: lead == longest):
        yield f"lead-{longest}-hits-{'rows-and-columns' if longest < min(height, width) else 'one-way-only'}"
        yield from [
            f"lead-{longest}-spans-the-{name}"
            for name, side in (("rows", height), ("columns", width))
            if side == longest + 1
        ]
    for row, column in spared(lambda turn, lead: turn + lead == turns):
        edges = {"top": row == 0, "bottom": row == height - 1, "left": column == 0, "right": column == width - 1}
        yield "-".join(["last-hit-at", *([edge for edge, is_on in edges.items() if is_on] or ["an-inner-cell"])])
        if not counts[row][column]:
            yield "every-walk-to-a-cell-dies"
