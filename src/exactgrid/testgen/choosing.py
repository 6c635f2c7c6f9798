"""Choose the tests of a package. docs/tests.md says what they cover."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from copy import copy
from heapq import heapify, heappop, heappush
from itertools import combinations, cycle, islice
from typing import Any

from exactgrid.core.description import Description
from exactgrid.core.errors import InputError
from exactgrid.testgen.generating import SMALL, FixedCase, RandomSource, fits

MAX_TESTS = 150
CANDIDATES = 900
SCALES = (0.04, 0.08, 0.12, SMALL)
MAX_STRETCH = 3  # candidates stay within this many times the contest's sizes, so that solving them all is quick
WORTHS = (400, 20, 1)  # of a feature, by how many of the chosen inputs have it already

Choosing = Callable[[int, int], object]  # is told how many candidates have been looked at, and of how many


def package_tests(description: Description, seed: int, choosing: Choosing | None = None) -> Iterator[tuple[str, Any]]:
    """Each with its path below the package's `data`, less the suffix: the samples, then the rest from small to large.

    Every fixed case that fits the limits is among them. The other places go to the random inputs that add most.
    """
    cases, modest = description.cases(), with_modest_limits(description)
    samples = [sample for sample in cases.samples if fits(sample, description.check_limits)]

    def coverage(problem: Any, rng: RandomSource) -> set[str]:
        return {*cases.features(problem), *parameters_and_pairs(rng)}

    secret: dict[Any, str] = {}
    covered: list[str] = []
    for fixed_case, problem, rng in draws(description, cases.fixed_within(description.limits), f"{seed} fixed"):
        if problem not in samples and problem not in secret:
            secret[problem] = fixed_case.name
            if fixed_case.scale <= SMALL and fits(problem, modest.check_limits):
                covered += coverage(problem, rng)
    defaults = [FixedCase("default", kind, scale) for scale in SCALES for kind in cases.defaults or cases.kinds]
    drawn = {
        problem: rng
        for _, problem, rng in draws(modest, islice(cycle(defaults), CANDIDATES), f"{seed} default")
        if problem not in samples and problem not in secret
    }
    candidates: dict[Any, set[str]] = {}
    for problem, rng in drawn.items():
        candidates[problem] = coverage(problem, rng)
        if choosing:
            choosing(len(candidates), len(drawn))
    secret.update(islice(by_coverage(candidates, covered), max(0, MAX_TESTS - len(samples) - len(secret))))
    if not secret:
        raise InputError("no test fits these limits")
    for number, sample in enumerate(samples, 1):
        yield f"sample/{number}", sample
    for number, problem in enumerate(sorted(secret, key=lambda test: len(description.format_problem(test))), 1):
        yield f"secret/{number:03}-{secret[problem]}", problem


def with_modest_limits(description: Description) -> Description:
    modest, contest = copy(description), description.contest_limits.sizes()
    sizes = {size: min(most, MAX_STRETCH * contest[size]) for size, most in description.limits.sizes().items()}
    modest.limits = description.limits.changed(**sizes)
    return modest


def draws(
    description: Description, fixed_cases: Iterable[FixedCase[Any]], seed: str
) -> Iterator[tuple[FixedCase[Any], Any, RandomSource]]:
    for number, fixed_case in enumerate(fixed_cases):
        if found := fixed_case.draw(f"{seed} {number}", description.limits, description.check_limits):
            yield fixed_case, *found


def parameters_and_pairs(rng: RandomSource) -> list[str]:
    """Faults hide where two extremes meet."""
    parameters = [f"{parameter.replace('_', '-')}-{option}" for parameter, option in sorted(rng.drawn.items())]
    return [*parameters, *map("-with-".join, combinations(parameters, 2))]


def by_coverage[T](candidates: Mapping[T, Set[str]], covered: Iterable[str] = ()) -> Iterator[tuple[T, str]]:
    """Time after time, the candidate that adds most, with the rarest feature that it adds. The earlier wins a tie."""
    counts = Counter(covered)
    holders = Counter(feature for features in candidates.values() for feature in features)

    def worth(candidate: T) -> int:
        return sum(WORTHS[counts[feature]] for feature in candidates[candidate] if counts[feature] < len(WORTHS))

    queue = [(-worth(candidate), place, candidate) for place, candidate in enumerate(candidates)]
    heapify(queue)
    while queue:
        last_known, place, candidate = heappop(queue)
        now = -worth(candidate)
        if now != last_known:  # a worth only falls, so the others need no second look until they come up
            heappush(queue, (now, place, candidate))
        else:
            features = candidates[candidate]
            yield candidate, min(features, key=lambda name: (counts[name], holders[name], name), default="random")
            counts.update(features)
