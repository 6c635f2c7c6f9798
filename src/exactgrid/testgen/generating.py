"""Seeded inputs: the random source that draws them, and what each problem offers to stress runs and packages."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from random import Random, SystemRandom

from exactgrid.core.errors import InputError, quote, require
from exactgrid.core.limits import Limits

TINY, SMALL, ANY_SIZE, LARGEST = 0.02, 0.15, 1.0, 2.0  # values of `RandomSource.scale`
MAX_REDRAWS = 60  # of sizes that are too much work
MAX_ATTEMPTS = 16  # at an input that fits the limits


def chosen_seed(seed: int | None) -> int:
    return SystemRandom().randrange(10**9) if seed is None else require("the seed", seed, 0, 10**100)


class Unfit(InputError):
    """The limits leave no room for the input that was being drawn."""

    def __init__(self) -> None:
        super().__init__("found no input of this kind with these sizes")


class RandomSource(Random):
    """Random choices within `limits`, which give way to the `sizes` and `parameters` that are fixed.

    A `scale` below 1 keeps the other sizes small, and LARGEST makes them as large as they may be.
    `asked` names the sizes that a user fixed, to which a kind's own give way.
    `drawn` records the choices by name, so that a package can tell what an input covers.
    """

    def __init__(self, seed: int | str, limits: Limits, scale: float = ANY_SIZE, **asked: int) -> None:
        super().__init__(seed)
        self.limits = limits
        self.scale = scale
        self.sizes, self.asked = asked, set(asked)
        self.parameters: dict[str, str] = {}
        self.drawn: dict[str, str] = {}

    def overriding(self, **overrides: int | tuple[int, int] | str) -> RandomSource:
        """Fix sizes (numbers, or ranges to draw them from) and parameters (words), unless they are fixed already."""
        for name, override in overrides.items():
            if isinstance(override, str):
                self.parameters.setdefault(name, override)
            else:
                self.sizes.setdefault(name, self.size(name, *override) if isinstance(override, tuple) else override)
        return self

    def pick(self, parameter: str, options: Sequence[str]) -> str:
        """An option that is listed twice is twice as likely."""
        self.drawn[parameter] = self.parameters.get(parameter) or self.choice(options)
        return self.drawn[parameter]

    def pick_from[T](self, parameter: str, options: Mapping[str, T]) -> T:
        return options[self.pick(parameter, list(options))]

    def size(self, name: str, least: int, most: int) -> int:
        """A size drawn evenly from as much of the range as the scale allows."""
        if least > most:
            raise Unfit
        drawn = most if self.scale == LARGEST else self.randint(least, least + ceil((most - least) * self.scale))
        return self.sizes.get(name, drawn)

    def number(self, name: str, least: int, most: int, notable: Sequence[int] = ()) -> int:
        """A number that is often at or next to an end of its range, or one of the `notable` ones."""
        if name in self.sizes:
            return self.sizes[name]
        if least > most:
            raise Unfit
        lot = self.randrange(12)
        if self.scale == LARGEST:
            number = most
        elif lot < 5:
            number = (least, least + 1, most - 1, most, most)[lot]
        elif lot < 7 and notable:
            number = self.choice(notable)
        else:
            number = self.randint(least, most) if lot < 9 else least + self.any_magnitude(most - least)
        number = max(least, min(number, most))
        ends = {least + 1: "next-to-least", most - 1: "next-to-most", least: "least", most: "most"}
        self.drawn[name] = ends.get(number, "middling")
        return number

    def any_magnitude(self, most: int) -> int:
        """A number from 0 to `most`, with each count of binary digits about as likely."""
        return self.randint(0, most >> self.randrange(most.bit_length() or 1))

    def affordable[T](self, draw: Callable[[], T], share_of_work: Callable[[T], float]) -> T:
        """Redraw sizes until their share of the largest input's work suits the scale.

        So one size can be at its limit in an input that is still quick to run.
        """
        for _ in range(MAX_REDRAWS):
            sizes = draw()
            if self.scale >= ANY_SIZE or share_of_work(sizes) <= self.scale * self.scale:
                break
        return sizes

    def fitted(self, height: int, width: int, max_cells: int) -> tuple[int, int]:
        """A side gives way to a long one that was asked for."""
        if "rows" not in self.asked:
            height = min(height, max(1, max_cells // max(width, 1)))
        return height, width if "columns" in self.asked else min(width, max(1, max_cells // max(height, 1)))

    def rows(self, height: int, width: int, symbols: str, weights: Sequence[float]) -> list[str]:
        """Random rows. The weights count to the nearest 256th."""
        shares = [round(256 * sum(weights[:end]) / sum(weights)) for end in range(len(weights) + 1)]
        table = "".join(symbol * (end - start) for symbol, start, end in zip(symbols, shares, shares[1:]))
        return into_rows(self.randbytes(height * width).translate(table.encode()).decode(), width)


class FixedCase[P]:
    """A test that every package and every hunt holds: a kind, with some of its sizes and parameters fixed."""

    def __init__(
        self, name: str, kind: Callable[[RandomSource], P], scale: float = SMALL, **overrides: int | str
    ) -> None:
        self.name = name
        self.kind = kind
        self.scale = scale
        self.overrides = overrides

    def draw(self, seed: str, limits: Limits, check_limits: Callable[[P], None]) -> tuple[P, RandomSource] | None:
        """An input within the limits and the source that drew it, or None if many draws give none."""
        for attempt in range(MAX_ATTEMPTS):
            rng = RandomSource(f"{seed} {attempt}", limits, self.scale).overriding(**self.overrides)
            with suppress(InputError):
                problem = self.kind(rng)
                check_limits(problem)
                return problem, rng
        return None


@dataclass(frozen=True)
class Cases[P]:
    """Each problem's `cases.py` has one of these as `CASES`. A new problem needs only the first four fields.

    A kind is a function, named for the kind and described by its docstring.
    """

    contest: Limits
    samples: Sequence[P]
    kinds: Sequence[Callable[[RandomSource], P]]
    sizes: Mapping[str, str]  # the size options, with their meanings
    defaults: Sequence[Callable[[RandomSource], P]] = ()  # the kinds that most of a hunt draws from, if not all of them
    fixed_cases: Callable[[Limits], Iterable[FixedCase[P]]] | None = None  # or else each kind, small and largest
    tiny: Callable[[RandomSource], Iterator[P]] = lambda _: iter(())  # every tiny input, up to symmetry
    features: Callable[[P], Iterable[str]] = lambda _: ()  # of an input's answer

    def named_kinds(self) -> dict[str, Callable[[RandomSource], P]]:
        return {kind.__name__.replace("_", "-"): kind for kind in self.kinds}

    def kind(self, name: str) -> Callable[[RandomSource], P]:
        kinds = self.named_kinds()
        if name not in kinds:
            raise InputError(f"there is no kind {quote(str(name))}: choose from {', '.join(kinds)}")
        return kinds[name]

    def fixed_within(self, limits: Limits) -> list[FixedCase[P]]:
        if self.fixed_cases:
            return list(self.fixed_cases(limits))
        return [FixedCase(name, kind, scale) for scale in (SMALL, LARGEST) for name, kind in self.named_kinds().items()]

    def generate(self, kind: str = "random", seed: int | None = None, **sizes: int) -> P:
        """A problem of the given kind, within the contest's limits unless the sizes ask for more.

        The same arguments give the same problem, within one version. With no seed, it is a new one each time.
        """
        make = self.kind(kind)
        for name, size in sizes.items():
            if name not in self.sizes:
                raise InputError(f"this problem has no size {quote(name)}: choose from {', '.join(self.sizes)}")
            sizes[name] = require(name.replace("_", " "), size, 0)
        return make(RandomSource(f"{kind} {chosen_seed(seed)}", self.contest, **sizes))


def into_rows(cells: str, width: int) -> list[str]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]
