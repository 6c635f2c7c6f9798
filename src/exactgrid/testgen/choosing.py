"""Choose the tests of a package. docs/tests.md says what they cover."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from itertools import combinations, cycle, islice
from typing import Any

from exactgrid.core.description import Description
from exactgrid.core.errors import InputError
from exactgrid.testgen.covering import by_coverage
from exactgrid.testgen.generating import SMALL, Aim, Dice, P, fits

MAX_TESTS = 150
CANDIDATES = 900
GROWTHS = (0.04, 0.08, 0.12, SMALL)
MAX_STRETCH = 3  # candidates stay within this many times the contest's sizes, so that solving them all is quick

Choosing = Callable[[int, int], object]  # is told how many candidates have been solved, and of how many


def package_tests(
    description: Description[P, Any], seed: int, choosing: Choosing | None = None
) -> Iterator[tuple[str, P]]:
    """Each with its path below the package's `data`, less the suffix: the samples, then the rest from small to large.

    Every aim that fits the limits is among them. The other places go to the random inputs that add most to those.
    """
    cases, modest = description.cases(), with_modest_limits(description)
    samples = [sample for sample in cases.samples if fits(sample, description.check_limits)]

    def coverage(problem: P, dice: Dice) -> set[str]:
        return {*cases.features(problem, **description.rules), *traits_and_pairs(dice)}

    secret: dict[P, str] = {}
    covered: list[str] = []
    for aim, problem, dice in draws(description, cases.aims_within(description.limits), f"{seed} aim"):
        if problem not in samples and problem not in secret:
            secret[problem] = aim.name
            if aim.growth <= SMALL and fits(problem, modest.check_limits):
                covered += coverage(problem, dice)
    staples = [Aim("staple", kind, growth) for growth in GROWTHS for kind in cases.staples or cases.kinds]
    drawn = {
        problem: dice
        for _, problem, dice in draws(modest, islice(cycle(staples), CANDIDATES), f"{seed} staple")
        if problem not in samples and problem not in secret
    }
    candidates: dict[P, set[str]] = {}
    for problem, dice in drawn.items():
        candidates[problem] = coverage(problem, dice)
        if choosing:
            choosing(len(candidates), len(drawn))
    secret.update(islice(by_coverage(candidates, covered), max(0, MAX_TESTS - len(samples) - len(secret))))
    if not secret:
        raise InputError("no test fits these limits")
    for number, sample in enumerate(samples, 1):
        yield f"sample/{number}", sample
    for number, problem in enumerate(sorted(secret, key=lambda test: len(description.format_problem(test))), 1):
        yield f"secret/{number:03}-{secret[problem]}", problem


def with_modest_limits(description: Description[P, Any]) -> Description[P, Any]:
    modest, contest = copy(description), description.contest_limits.sizes()
    sizes = {size: min(most, MAX_STRETCH * contest[size]) for size, most in description.limits.sizes().items()}
    modest.limits = description.limits.changed(**sizes)
    return modest


def draws(description: Description[P, Any], aims: Iterable[Aim[P]], seed: str) -> Iterator[tuple[Aim[P], P, Dice]]:
    for number, aim in enumerate(aims):
        if found := aim.draw(f"{seed} {number}", description.limits, description.check_limits):
            yield aim, *found


def traits_and_pairs(dice: Dice) -> list[str]:
    """Faults hide where two extremes meet."""
    traits = [f"{trait.replace('_', '-')}-{option}" for trait, option in sorted(dice.drawn.items())]
    return [*traits, *map("-with-".join, combinations(traits, 2))]
