"""What the judging tools can say of an output or a run."""

from enum import IntEnum
from typing import NamedTuple


class Status(IntEnum):
    """The first four judge an output, and are the exit statuses of testlib. The rest need the program to be run."""

    OK = 0
    WRONG_ANSWER = 1
    MALFORMED_OUTPUT = 2
    FAILED = 3  # the judging did, through no fault of the output
    CRASH = 4
    TIME_LIMIT = 5
    MEMORY_LIMIT = 6
    OUTPUT_LIMIT = 7
    UNDEFINED_BEHAVIOUR = 8
    FLAKY = 9
    COMPILE_ERROR = 10
    SKIPPED = 11

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


class Verdict(NamedTuple):
    """True only for OK. As a string, one short line."""

    status: Status
    reason: str

    def __bool__(self) -> bool:
        return self.status == Status.OK

    @property
    def blames_program(self) -> bool:
        return self.status not in (Status.OK, Status.FAILED, Status.SKIPPED)

    def __str__(self) -> str:
        return f"{self.status.label}: {self.reason}"
