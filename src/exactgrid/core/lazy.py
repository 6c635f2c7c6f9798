"""Importing on first use, so that solving never pays for generating, drawing or NumPy."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def load(module: str, name: str) -> Any:
    return getattr(__import__(module, fromlist=[name]), name)


def exports(package: str) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. Its names stand once, as imports in its `__init__.pyi`."""
    homes: dict[str, str] = {}

    def read_homes() -> dict[str, str]:
        if not homes:
            with open(f"{sys.modules[package].__path__[0]}/__init__.pyi", "rb") as stub:
                homes.update({words[3]: words[1] for words in map(str.split, stub.read().decode().splitlines())})
        return homes

    def find(name: str) -> object:
        if name in read_homes():
            return load(homes[name], name)
        if name == "__all__":
            return sorted(homes)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find, lambda: [*vars(sys.modules[package]), *read_homes()]
