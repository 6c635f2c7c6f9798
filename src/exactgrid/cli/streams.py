"""Files and standard streams."""

import os
import sys
from collections.abc import Iterable
lazy from typing import Any, TextIO

from exactgrid.core.errors import InputError, printable
from exactgrid.core.files import Transaction, decode
lazy from exactgrid.core.description import Description

WINDOWS_CLOSED_PIPE = 22  # EINVAL
MAX_FILE_BYTES = 500 * 10**6


def complain(message: str, *details: str) -> None:
    for line in f"exactgrid: {message}", *details:
        tell(line)


def tell(message: str) -> None:
    """A remark that cannot be written is dropped: the exit status still says what happened."""
    try:
        print(printable(message), file=sys.stderr)
    except OSError:
        pass


def cause_of(error: Exception) -> list[str]:
    if isinstance(error, InputError):
        return error.lines
    if isinstance(error, MemoryError):
        return ["out of memory"]
    if isinstance(error, OSError):
        return [f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)]
    last_line = str(error).strip().rpartition("\n")[2]
    return [f"failed, through no fault of the input: {type(error).__name__}: {last_line}"]


def flush_or_discard(stream: TextIO | None) -> None:
    """Keep Python from trying a failed stream again as it exits, which would change the exit status."""
    if stream is not None:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def place(path: str) -> str:
    return "standard input" if path == "-" else path


def read_bytes(path: str, overlong_is_cut: bool = False) -> bytes:
    if path == "-" and os.isatty(0):
        end = "Ctrl-Z, then Enter" if os.name == "nt" else "Ctrl-D"
        complain(f"waiting for input: type or paste it, then press {end} (or name a file)")
    with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
        size = os.fstat(file.fileno()).st_size
        pieces, left = [], MAX_FILE_BYTES + 1 if overlong_is_cut or size <= MAX_FILE_BYTES else 0
        while left and (piece := file.read1(min(left, max(size, 1 << 20)))):
            pieces.append(piece)
            left -= len(piece)
    if not left and not overlong_is_cut:
        raise InputError(f"{place(path)} is past the limit of {MAX_FILE_BYTES // 10**6} MB for a file")
    return b"".join(pieces)


def read_text(path: str, overlong_is_cut: bool = False) -> str:
    return decode(read_bytes(path, overlong_is_cut))


def read_problem(description: Description, path: str) -> Any:
    text = read_text(path)
    try:
        return description.parse(text)
    except InputError as error:
        raise InputError(f"{place(path)}: {error}") from None


def spare_inputs(target: str, *inputs: str | None) -> None:
    """Refuse to write over a file that is being read, under whatever name."""
    files = [0 if path == "-" else path for path in inputs if path is not None]
    for file in filter(os.path.exists, files) if os.path.isfile(target) else ():
        if os.path.samefile(target, file):
            raise InputError(f"{target} is an input, and would be lost: write to another file")


def write_chunks(chunks: Iterable[bytes]) -> None:
    """Write bytes, so that lines end the same way on every system."""
    try:
        with open(sys.stdout.fileno(), "wb", closefd=False) as output:
            output.writelines(chunks)
    except OSError as error:
        if os.name == "nt" and error.errno == WINDOWS_CLOSED_PIPE:
            raise BrokenPipeError from None
        raise


def write_text(text: str) -> None:
    write_chunks([text.encode(errors="backslashreplace")])


def write_file(path: str, content: bytes) -> None:
    """Replace a file in one step, so that a failure leaves the old one whole."""
    if os.path.basename(path) in ("", ".", ".."):
        raise InputError(f"'{path}' names no file: add a file name to it")
    if path.startswith(("/dev/std", "/dev/fd/")) or (os.path.exists(path) and not os.path.isfile(path)):
        with open(path, "ab") as device:
            device.write(content)
        return
    with Transaction() as files:
        files.write(path, content, may_replace=True)
