"""Find a user's inputs in files, folders and packages, under the names that judges give them."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from exactgrid.core.description import Description
from exactgrid.core.errors import InputError, printable
from exactgrid.judging.inputs.folders import Folder, is_zip

Paths = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]

SETTINGS = ("problem.yaml", "domjudge-problem.ini")  # either makes a folder with `data` a package
INPUT_WORDS = {"in", "inp", "input", "inputs"}
OUTPUT_WORDS = {"ans", "answer", "answers", "expected", "got", "ok", "out", "output", "outputs", "res", "sol"}
PLAIN_SUFFIX = re.compile(r"|\.txt|\.dat|\.tst|\.(in)?\d+[a-z]?")


class Found(NamedTuple):
    """An input file, and the package whose test it is."""

    folder: Folder
    path: Path
    package: Path | None

    def read(self, description: Description) -> Any:
        """As leniently as `solve` reads it."""
        text = self.folder.text(self.path)
        try:
            return description.parse(text)
        except InputError as error:
            raise InputError(f"{printable(str(self.path))}: {error}") from None

    def require_limits(self, description: Description, problem: Any) -> Any:
        """An input past the limits is refused, since no program need handle it."""
        try:
            description.check_limits(problem)
        except InputError as error:
            raise InputError(f"{printable(str(self.path))}: {error} (the --max options raise the limits)") from None
        return problem


class Gathering:
    """The `inputs` under some paths, and the `strays`: files there that are named like no input and no output."""

    def __init__(self, paths: Paths) -> None:
        self.inputs: list[Found] = []
        self.strays: list[Path] = []
        self.folders: dict[Path, Folder] = {}
        for path in [paths] if isinstance(paths, (str, os.PathLike)) else paths:
            os.stat(path)
            self.add(Path(path))

    def add(self, named: Path) -> None:
        package = package_around(named)
        if package is None and (package := package_around(named.resolve())):
            named = named.resolve()
        root = package or named
        folder = self.folders[root] = self.folders.get(root) or Folder(root)
        if not named.is_dir() and not is_zip(named):
            folder.files |= Folder(named).files
            self.inputs.append(Found(folder, named, package))
            return
        with_data = {parent.parent for path in folder.files for parent in path.parents if parent.name == "data"}
        packages = {path.parent for path in folder.files if path.name in SETTINGS} & with_data
        polygons = {path.parent for path in folder.files if path.name == "problem.xml"}
        crowded = {path.parent for path in folder.files if path.suffix.lower() == ".in"}
        count = len(self.inputs)
        for path in sorted(folder.files, key=natural_order):
            if path.name.startswith(".") or not path.is_relative_to(named):
                continue
            if home := next((parent for parent in path.parents if parent in packages), None):
                is_judged = path.parts[len(home.parts) :][:2] in (("data", "sample"), ("data", "secret"))
                if path.suffix.lower() == ".in" and (is_judged or (package is not None and named != package / "data")):
                    self.inputs.append(Found(folder, path, home))
            elif any(parent in polygons and not path.is_relative_to(parent / "tests") for parent in path.parents):
                continue  # the other numbered files there test its validator and checker
            elif is_input(path, folder) and (path.name.lower() != "input.txt" or path.parent not in crowded):
                self.inputs.append(Found(folder, path, None))
            elif not is_output(path):
                self.strays.append(path)
        if len(self.inputs) == count:
            raise InputError(f"{printable(str(named))} holds no .in file, and no test named like 01 or input1.txt")


def package_around(path: Path) -> Path | None:
    """The package in whose `data` a path lies, as far as the path spells that out."""
    for place in () if is_zip(path) or os.pardir in path.parts else [path, *path.parents]:
        if place.name == "data" and any((place.parent / name).is_file() for name in SETTINGS):
            return place.parent
    return None


def words_of(name: str) -> set[str]:
    return set(re.findall("[a-z]+", name.lower()))


def is_output(path: Path) -> bool:
    suffix = path.suffix.lower()
    return (
        suffix in (".a", ".o") or bool(words_of(path.name) & OUTPUT_WORDS) or path.parent.name.lower() in OUTPUT_WORDS
    )


def is_input(path: Path, folder: Folder) -> bool:
    name, suffix = path.name.lower(), path.suffix.lower()
    if suffix[1:] in INPUT_WORDS:
        return True
    if is_output(path) or not PLAIN_SUFFIX.fullmatch(suffix):
        return False
    is_numbered = name.removesuffix(".dat").removesuffix(".tst").isdigit()
    has_answer = any(
        path.with_name(stem + end) in folder.files for stem in (path.name, path.stem) for end in (".a", ".ans")
    )
    return is_numbered or has_answer or bool(words_of(name) & INPUT_WORDS) or path.parent.name.lower() in INPUT_WORDS


def natural_order(path: Path) -> list[list[str]]:
    """So that 2 comes before 10."""
    return [[part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name)] for name in path.parts]
