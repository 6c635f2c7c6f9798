"""Choose the tests of a package. docs/tests.md says what they cover."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from heapq import heapify, heappop, heappush
from itertools import combinations, count, cycle, islice
from typing import Any

from exactgrid.core.description import Description
from exactgrid.core.errors import InputError
from exactgrid.testgen.generating import ANY_SIZE, LARGEST, SMALL, FixedCase, RandomSource

MAX_TESTS = 150
CANDIDATES = 450
SCALES = (0.04, 0.08, 0.12, SMALL)
SUBTASK_TESTS = 40  # further ones, for each subtask but the last
SUBTASK_CANDIDATES = 90
SUBTASK_SCALES = (ANY_SIZE, ANY_SIZE, LARGEST)
MAX_STRETCH = 3  # candidates stay within this many times the contest's sizes, so that solving them all is quick
WORTHS = (400, 20, 1)  # of a feature, by how many of the chosen inputs have it already

type Choosing = Callable[[int, int], object]  # is told how many candidates have been looked at, and of how many
type Draw = tuple[FixedCase[Any], Any, RandomSource]


def package_tests(
    description: Description, seed: int, choosing: Choosing | None = None, subtasks: bool = False
) -> Iterator[tuple[str, Any]]:
    """Each with its path below the package's `data`, less the suffix: the samples, then the rest from small to large.

    Every fixed case that fits the limits is among them. The other places go to the random inputs that add most.
    With `subtasks`, each of the lower ones gets further tests, drawn within its own limits.
    """
    cases, modest = description.cases(), with_modest_limits(description)
    samples = list(filter(description.fits, cases.samples))
    lower = description.by_subtask()[:-1] if subtasks else []
    pools = [list(draws(modest, defaults(modest, SCALES, CANDIDATES), f"{seed} default"))]
    for part in lower:
        kinds = [*cases.fixed_within(part.limits), *defaults(part, SUBTASK_SCALES, SUBTASK_CANDIDATES)]
        pools.append(list(draws(part, kinds, f"{seed} {part.limits}")))
    secret: dict[Any, str] = {}
    looks = count(1)

    def coverage(problem: Any, rng: RandomSource) -> set[str]:
        return {*cases.features(problem), *parameters_and_pairs(rng)}

    def add_best(pool: list[Draw], most: int, covered: Iterable[str] = ()) -> None:
        candidates: dict[Any, set[str]] = {}
        for fixed_case, problem, rng in pool:
            if problem not in samples and problem not in secret and problem not in candidates:
                candidates[problem] = coverage(problem, rng) | {fixed_case.name} - {"default"}
            if choosing:
                choosing(next(looks), sum(map(len, pools)))
        secret.update(islice(by_coverage(candidates, covered), max(0, most)))

    covered: list[str] = []
    for fixed_case, problem, rng in draws(description, cases.fixed_within(description.limits), f"{seed} fixed"):
        if problem not in samples and problem not in secret:
            secret[problem] = fixed_case.name
            if fixed_case.scale <= SMALL and modest.fits(problem):
                covered += coverage(problem, rng)
    add_best(pools[0], MAX_TESTS - len(samples) - len(secret), covered)
    for pool in pools[1:]:
        add_best(pool, SUBTASK_TESTS)
    if not secret:
        raise InputError("no test fits these limits")
    for number, sample in enumerate(samples, 1):
        yield f"sample/{number}", sample
    groups = {problem: description.subtask_of(problem) if subtasks else 0 for problem in secret}
    in_order = sorted(secret, key=lambda problem: (groups[problem], len(description.format_problem(problem))))
    for number, problem in enumerate(in_order, 1):
        yield f"secret/{f'subtask{groups[problem]}/' * subtasks}{number:03}-{secret[problem]}", problem


def with_modest_limits(description: Description) -> Description:
    contest, sizes = description.contest_limits.sizes(), description.limits.sizes()
    return description.within(**{size: min(most, MAX_STRETCH * contest[size]) for size, most in sizes.items()})


def defaults(description: Description, scales: Iterable[float], number: int) -> Iterator[FixedCase[Any]]:
    cases = description.cases()
    kinds = [FixedCase("default", kind, scale) for scale in scales for kind in cases.defaults or cases.kinds]
    return islice(cycle(kinds), number)


def draws(description: Description, fixed_cases: Iterable[FixedCase[Any]], seed: str) -> Iterator[Draw]:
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


def count_bounds(modulus: int) -> dict[str, int]:
    """The sizes of a count at which programs go wrong, by the names that features give them."""
    return {"the-modulus": modulus, "31-bits": 2**31, "32-bits": 2**32, "63-bits": 2**63, "64-bits": 2**64}
