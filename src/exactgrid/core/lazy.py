"""Importing a module whose name is known only at run time."""

lazy from typing import Any


def load(module: str, name: str) -> Any:
    return getattr(__import__(module, fromlist=[name]), name)
