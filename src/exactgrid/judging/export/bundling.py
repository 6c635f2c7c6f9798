"""A problem's jury solutions, as files that a judge takes."""

import re
from pathlib import Path

from exactgrid.catalogue import describe_by
from exactgrid.core.description import Description
from exactgrid.core.errors import InputError, require_choice

SUFFIXES = {"python": ".py", "cpp": ".cpp"}


def bundle(name: str, language: str = "python", **options: object) -> str:
    """The source of a short solution that a judge accepts, in "python" or "cpp". Towers takes `links`."""
    description = describe_by("rules", name, options)
    path = f"accepted/{name}{SUFFIXES[require_choice('the language', language, tuple(SUFFIXES))]}"
    sources = solutions(description)
    if path not in sources:
        raise InputError(f"{name} has no solution in {language}")
    return sources[path]


def solutions(description: Description) -> dict[str, str]:
    """The right, slow and wrong ones, by paths such as `accepted/towers.py`.

    A source is written for the default rules. Another choice turns on the constant of its name, such as TWO_WAY.
    """
    sources = {}
    for path in sorted(Path(description.folder).glob("solutions/*/*")):
        if path.suffix in SUFFIXES.values():
            text = path.read_text("ascii")
            for choice in description.rules.values():
                constant = choice.upper().replace("-", "_")
                text = re.sub(rf"\b{constant} = false\b", f"{constant} = true", text)
                text = re.sub(rf"\b{constant} = False\b", f"{constant} = True", text)
            sources[f"{path.parent.name}/{path.name}"] = text
    return sources
