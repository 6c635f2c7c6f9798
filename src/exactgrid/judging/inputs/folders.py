"""A folder or a ZIP file, as one flat list of files."""

import lzma
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO

from exactgrid.core.errors import InputError, printable
from exactgrid.core.files import decode

MAX_FILE_BYTES = 100 * 10**6
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, RuntimeError, ValueError)


class Folder:
    """`files` are paths that begin with the `root`, even inside a ZIP. Hidden folders are left out."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.files: dict[Path, Callable[[], IO[bytes]]] = {}
        if is_zip(root):
            try:
                archive = zipfile.ZipFile(root)
            except ZIP_FAULTS:
                raise InputError(f"{printable(str(root))} is not a ZIP file, or is cut short") from None
            for entry in archive.infolist():
                *folders, name = entry.filename.replace("\\", "/").split("/")  # PowerShell 5 writes backslashes
                if name and not any(map(is_hidden, folders)):
                    self.files[root.joinpath(*folders, name)] = partial(archive.open, entry)
        else:
            self.files = {path: partial(open_bytes, path) for path in (walk(root) if root.is_dir() else [root])}

    def text(self, path: Path) -> str:
        try:
            with self.files[path]() as stream:
                content = stream.read(MAX_FILE_BYTES + 1)
        except (*ZIP_FAULTS, OSError) as error:
            if not is_zip(self.root):
                raise
            cause = "it needs a password" if "encrypted" in str(error) else f"it is damaged, or packed oddly ({error})"
            raise InputError(printable(f"cannot unpack {path}: {cause}")) from None
        if len(content) > MAX_FILE_BYTES:
            raise InputError(f"{printable(str(path))} is past the limit of {MAX_FILE_BYTES // 10**6} MB for a test")
        return decode(content)


def open_bytes(path: Path) -> IO[bytes]:
    return path.open("rb")


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def is_hidden(name: str) -> bool:
    return (name.startswith(".") and name != os.curdir) or name == "__MACOSX"


def walk(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Follows a link to a folder, unless it leads back up."""
    real = folder.resolve()
    for path in () if real in above else folder.iterdir():
        if not path.is_dir():
            yield path
        elif not is_hidden(path.name):
            yield from walk(path, above | {real, *real.parents})
