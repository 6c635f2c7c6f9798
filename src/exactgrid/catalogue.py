"""The problems, by name."""

from exactgrid.core.description import Description
from exactgrid.core.errors import InputError, quote
from exactgrid.core.lazy import load

CATALOGUE = ["airstrike", "towers", "garbling"]


def describe(name: str, **options: object) -> Description:
    """A problem under the rules and limits that the options choose. It imports no other problem.

    >>> describe("airstrike", max_turns=120).limits.turns
    120
    """
    if name not in CATALOGUE:
        raise InputError(f"there is no problem {quote(str(name))}: choose from {', '.join(CATALOGUE)}")
    return load(f"exactgrid.{name}.description", name.capitalize())(**options)


def describe_by(kind: str, name: str, options: dict[str, object]) -> Description:
    """For a tool that heeds only the "rules" or only the "sizes". Any other option is refused."""
    description = describe(name, **options)
    heeded = description.size_options() if kind == "sizes" else description.rules
    for option, value in options.items():
        if value is not None and option not in heeded:
            raise InputError(f"{option} would have no effect here")
    return description


def under_rules(name: str, options: dict[str, object]) -> Description:
    """The problem under the rules that these options choose. Those are taken out, which leaves the solver's own."""
    return describe(name, **{rule: options.pop(rule, None) for rule in describe(name).rules})
