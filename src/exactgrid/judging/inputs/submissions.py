"""The programs that the words after `--` name: one source or command, or a whole class."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from exactgrid.core.errors import InputError, printable
from exactgrid.judging.inputs.folders import walk
from exactgrid.judging.inputs.gathering import natural_order
from exactgrid.running.program import Words, as_words
from exactgrid.running.sources.languages import is_source_name, language_of

HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".inc", ".inl")
MAX_SOURCE_BYTES = 10**7


class Submission(NamedTuple):
    """One program. That of a class holds its files as they were before any program ran, and no other program's."""

    name: str
    words: list[str]
    files: Mapping[str, bytes] | None = None
    fault: Exception | None = None  # that kept it from being read

    @contextmanager
    def command(self) -> Iterator[list[str]]:
        if self.fault:
            raise self.fault
        if self.files is None:
            yield self.words
            return
        with tempfile.TemporaryDirectory(prefix="exactgrid-", ignore_cleanup_errors=True) as folder:
            for name, content in self.files.items():
                Path(folder, name).write_bytes(content)
            try:
                yield [os.path.join(folder, *self.words)]
            except InputError as error:
                raise type(error)(error.cause.replace(folder + os.sep, ""), details=error.lines[1:]) from None


def is_class(command: Words) -> bool:
    """Do the words name a folder or several sources, perhaps among other files, and not one program's arguments?"""
    first, *others = words = as_words(command)
    if language_of(first) or (os.path.exists(first) and not is_command(first)):
        return os.path.isdir(first) or any(is_source_name(word) or os.path.isdir(word) for word in others)
    return all(map(os.path.isdir, words))


def is_command(word: str) -> bool:
    return bool(shutil.which(word)) and not is_source_name(word)


def find_submissions(command: Words) -> tuple[list[Submission], list[str]]:
    """The programs, and the files that were passed over for being no source."""
    words = as_words(command)
    if not is_class(words):
        return [Submission(" ".join(words), words)], []
    files: dict[Path, None] = {}
    for named in map(Path, words):
        named.stat()
        found = sorted(filter(is_visible, walk(named)), key=natural_order) if named.is_dir() else [named]
        files |= dict.fromkeys(found)
        if named.is_dir() and any(path.suffix == ".in" for path in found) and not any(map(is_source_name, found)):
            raise InputError(printable(f"{named} holds tests and no source: name tests before the '--'"))
    sources = [path for path in files if is_source_name(path)]
    if not sources:
        raise InputError(printable(f"there is no source in {' or '.join(words)}"))
    programs = {path.resolve() for path in sources}
    return [read(path, programs) for path in sources], [str(path) for path in files if not is_source_name(path)]


def is_visible(path: Path) -> bool:
    return not path.name.startswith(".") and "__pycache__" not in path.parts


def read(source: Path, programs: set[Path]) -> Submission:
    """With the headers beside it, and the sources in its language that are not being judged themselves."""

    def may_help(path: Path) -> bool:
        is_kin = path.suffix in (source.suffix, *HEADER_SUFFIXES) and path.resolve() not in programs
        return is_kin and is_small_file(path) and os.access(path, os.R_OK)

    try:
        if source.exists() and not is_small_file(source):
            raise InputError(f"it is no plain file of at most {MAX_SOURCE_BYTES // 10**6} MB")
        files = {path.name: path.read_bytes() for path in [source, *filter(may_help, source.parent.iterdir())]}
    except (OSError, InputError) as error:
        return Submission(str(source), [], fault=error)
    return Submission(str(source), [source.name], files)


def is_small_file(path: Path) -> bool:
    return path.is_file() and path.stat().st_size <= MAX_SOURCE_BYTES
