"""What a contest promises of its tests, and what it allows a program."""

from __future__ import annotations

from exactgrid.core.record import Record

TYPE_CHECKING = False
RUN_LIMITS = ("seconds", "megabytes", "output_megabytes")


class Limits(Record):
    """CPU time and memory for one run, and the largest sizes in a test, such as `rows`, which each problem names."""

    seconds: float
    megabytes: int  # of 2**20 bytes, as judges count them
    output_megabytes: int  # 0 leaves it to the runner

    if TYPE_CHECKING:

        def __getattr__(self, size: str) -> int: ...

    def __init__(self, **limits: float) -> None:
        limits = {**dict.fromkeys(RUN_LIMITS, 0), **limits}
        super().__init__(**limits, FIELDS=tuple(limits))

    def sizes(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in self.FIELDS if name not in RUN_LIMITS}

    def changed(self, **changes: float) -> Limits:
        return Limits(**{name: getattr(self, name) for name in self.FIELDS} | changes)


class Subtask(Record):
    """Lower limits, for a part of the score. Each subtask holds all the inputs of those before it."""

    FIELDS = ("name", "points", "limits")
    name: str
    points: int
    limits: Limits

    def __init__(self, name: str, points: int, limits: Limits) -> None:
        super().__init__(name=name, points=points, limits=limits)
