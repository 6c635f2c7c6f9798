"""Write a package's files whole, or not at all. A file that starts with #! is a program."""

from __future__ import annotations

import os
import shutil
import stat
import zipfile
from contextlib import ExitStack
from pathlib import Path


def write_folder(target: Path, files: dict[str, str]) -> None:
    """Fill a hidden folder inside the target, then move its contents up."""
    with ExitStack() as undo:
        draft = target / f".draft-{os.getpid()}"  # a temporary folder would pass its owner-only rights on, on Windows
        make_folders(draft, undo)
        undo.callback(shutil.rmtree, draft / "files", ignore_errors=True)
        for name, text in files.items():
            path = draft / "files" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o777 if text.startswith("#!") else 0o666)
            path.write_bytes(text.encode())
        for path in list((draft / "files").iterdir()):
            remove = shutil.rmtree if path.is_dir() else os.remove
            undo.callback(remove, path.rename(target / path.name))
        shutil.rmtree(draft)
        undo.pop_all()


def write_zip(target: Path, files: dict[str, str]) -> None:
    """With no dates in it, so that the same files give the same bytes."""
    with ExitStack() as undo:
        make_folders(target.parent, undo)
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        undo.callback(draft.unlink, missing_ok=True)
        with zipfile.ZipFile(draft, "x") as archive:
            for name, text in files.items():
                entry = zipfile.ZipInfo(name)
                entry.create_system = 3  # Unix, whose rights these are
                entry.external_attr = (stat.S_IFREG | (0o755 if text.startswith("#!") else 0o644)) << 16
                archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
        draft.rename(target)
        undo.pop_all()


def make_folders(path: Path, undo: ExitStack) -> None:
    for folder in reversed([path, *path.parents]):
        if not folder.exists():
            folder.mkdir()
            undo.callback(folder.rmdir)
