"""What an input's cycles and counts demand of a program."""

from collections.abc import Iterator

from exactgrid.garbling.problem import MODULUS, Problem
from exactgrid.garbling.solver.method import solve
from exactgrid.garbling.testgen.maps import cycle_lengths
from exactgrid.testgen.choosing import count_bounds

BOUNDS = count_bounds(MODULUS)


def features(problem: Problem) -> Iterator[str]:
    counts, lengths = set(solve(problem, modulus=None)), set(cycle_lengths(list(problem.rows)))
    passes, extra_moves = divmod(problem.moves, len(problem.rows.cells))
    ending = "mid-pass" if extra_moves else "after-whole-passes"
    yield from [f"count-just-past-{name}" for name, bound in BOUNDS.items() if bound <= max(counts) < 2 * bound]
    for residue in {count % MODULUS for count in counts if count >= MODULUS - 1} & {0, 1, MODULUS - 1}:
        yield f"residue-{residue}-{ending}"
    if max(counts) >= MODULUS:
        yield from {f"residue-of-{len(str(count % MODULUS))}-digits" for count in counts}
    yield from (f"{problem.height}-rows", f"{problem.width}-columns")
    yield f"under-{2 ** len(lengths).bit_length()}-cycle-lengths"
    yield from [f"cycle-of-{length}" for length in lengths if length < 7]
    for length in lengths - {1}:
        laps, rest = divmod(passes, length)
        place = {0: "at-the-start", 1: "a-pass-in", length - 1: "a-pass-short"}.get(rest, "inside")
        yield f"{place}-of-lap-{laps + 1 if laps < 2 else 'many'}-{ending}"
