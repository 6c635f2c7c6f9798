"""The problems, by name."""

from __future__ import annotations

from exactgrid.core.errors import InputError, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from exactgrid.core.description import Description

    AnyDescription = Description[Any, Any]


def airstrike() -> type[AnyDescription]:
    from exactgrid.airstrike.description import Airstrike

    return Airstrike


def towers() -> type[AnyDescription]:
    from exactgrid.towers.description import Towers

    return Towers


def garbling() -> type[AnyDescription]:
    from exactgrid.garbling.description import Garbling

    return Garbling


# Functions, so that solving one problem imports no other.
CATALOGUE: dict[str, Callable[[], type[AnyDescription]]] = {
    "airstrike": airstrike,
    "towers": towers,
    "garbling": garbling,
}


def describe_by(kind: str, name: str, options: dict[str, object]) -> AnyDescription:
    """For a tool that heeds only the "rules" or only the "sizes". Any other option is refused."""
    description = describe(name, **options)
    heeded = description.size_options() if kind == "sizes" else description.rules
    for option, value in options.items():
        if value is not None and option not in heeded:
            raise InputError(f"{option} would have no effect here")
    return description


def describe(name: str, **options: object) -> AnyDescription:
    """A problem under the rules and limits that the options choose.

    >>> describe("airstrike", max_turns=120).limits.turns
    120
    """
    if name not in CATALOGUE:
        raise InputError(f"there is no problem {quote(str(name))}: choose from {', '.join(CATALOGUE)}")
    return CATALOGUE[name]()(**options)
