"""What a contest promises of its tests, and what it allows a program."""

from __future__ import annotations

from exactgrid.core.record import Record


class Limits(Record):
    """CPU time and memory for one run, and the largest sizes in a test. A size that a problem lacks is 0."""

    SIZES = ("rows", "columns", "cells", "turns", "lead", "digits", "base_cost")
    FIELDS = ("seconds", "megabytes", "output_megabytes", *SIZES)
    seconds: float
    megabytes: int  # of 2**20 bytes, as judges count them
    output_megabytes: int  # 0 leaves it to the runner
    rows: int
    columns: int
    cells: int
    turns: int
    lead: int
    digits: int
    base_cost: int

    def __init__(self, **limits: float) -> None:
        super().__init__(**{name: limits.get(name, 0) for name in self.FIELDS})

    def sizes(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in self.SIZES if getattr(self, name)}

    def changed(self, **changes: float) -> Limits:
        return Limits(**{**vars(self), **changes})
