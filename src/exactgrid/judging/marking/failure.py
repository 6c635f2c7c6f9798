"""A failed run, with all that is needed to understand it."""

import os
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from exactgrid.core.files import Transaction
from exactgrid.core.verdicts import Status


@dataclass(frozen=True)
class Failure:
    status: Status
    reason: str
    input: str
    answer: str  # empty if none is known without a long search
    output: str
    errors: str  # the end of the program's standard error
    likely_cause: str | None = None  # a misreading of the statement that foretells the program's outputs

    @property
    def verdict(self) -> str:
        """The status in words, such as "wrong answer"."""
        return self.status.label

    def save(self, folder: str | os.PathLike[str], stem: str = "failure") -> Path:
        """Write the input as `.in`, the answer as `.ans` and the output as `.got`, under the first free number.

        Returns the path of the first. There is no `.ans` without an answer, and nothing is named `.out`, which other
        tools take for the right output.
        """
        texts = {".in": self.input, ".ans": self.answer, ".got": self.output}
        names = (os.path.join(folder, f"{stem}-{number}") for number in count(1))
        name = next(name for name in names if not any(os.path.lexists(name + end) for end in [*texts, ".out"]))
        with Transaction() as files:
            files.make_folder(folder)
            for suffix, text in texts.items():
                if text or suffix != ".ans":
                    files.write(name + suffix, text.encode())
        return Path(name + ".in")
