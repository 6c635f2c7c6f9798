"""Build a copy of a source file, in a scratch folder."""

from __future__ import annotations

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

import webencodings

from exactgrid.core.errors import InputError, printable
from exactgrid.running.cell import MEGABYTE, Launch
from exactgrid.running.java import java_names
from exactgrid.running.languages import JAVA, Language, linker_stack_option
from exactgrid.running.ordering import in_order
from exactgrid.running.runtimes import java_stack_option
from exactgrid.running.sanitizers import SANITIZER_FLAGS
from exactgrid.running.station import Caps, Station

BUILD_CAPS = Caps(seconds=120, asleep=120, memory_bytes=4096 * MEGABYTE, output_bytes=16 * MEGABYTE)
COMPILER_STACK_BYTES = 64 * MEGABYTE
COMPLAINT_LINES = 40


class Build(NamedTuple):
    command: list[str]
    sanitized_command: list[str] | None
    has_own_stack: bool


def build(path: str, language: Language, folder: str, stack_bytes: int) -> Build:
    compiler = next(filter(None, map(shutil.which, language.compilers)), None)
    if compiler is None:
        raise InputError(
            f"{printable(path)} is {language.name}, but {' or '.join(language.compilers)} is not installed"
        )
    text = webencodings.decode(Path(path).read_bytes(), "utf-8")[0]
    fields = {
        "compiler": compiler,
        "folder": folder,
        "home": os.path.dirname(os.path.abspath(path)),
        "source": Path(path).stem.lstrip("-@") + Path(path).suffix,  # so that it is no option
        "stack": str(stack_bytes),
        "stack_option": (stack_option := linker_stack_option(stack_bytes)),
        "rust_stack_option": stack_option and f"-Clink-arg={stack_option}",
    }
    if language is JAVA:
        fields["source"], fields["main_class"] = java_names(text)
        fields["java_stack"] = java_stack_option(stack_bytes)
        fields["java"] = os.path.join(os.path.dirname(os.path.realpath(compiler)), "java")
    elif Path(path).suffix not in language.suffixes.split():
        fields["source"] = fields["source"].lower()
    Path(folder, fields["source"]).write_bytes(text.encode())

    def make(binary: str, flags: list[str], cancelled: Event) -> list[str] | str:
        """The command that starts the result, or else the compiler's complaint."""
        filled = {**fields, "binary": os.path.join(folder, binary)}
        complaints = []
        for arguments in language.builds:
            complaint = complaint_of([compiler, *words_of(arguments, filled), *flags], folder, cancelled)
            if complaint is None:
                return words_of(language.start, filled)
            complaints.append(complaint)
        return min(complaints, key=lambda text: "unrecognized command" in text)  # the newest standard that it knows

    tasks = [partial(make, "program.exe", []), partial(make, "sanitized.exe", SANITIZER_FLAGS)]
    with ThreadPoolExecutor() as pool, closing(in_order(pool, tasks[: 1 + language.has_sanitizers], 2)) as results:
        command = next(results)
        if isinstance(command, str):
            details = command.expandtabs().splitlines()[:COMPLAINT_LINES]
            raise InputError(f"{printable(path)} does not compile", details=details)
        sanitized = next(results, None)
    has_own_stack = language is JAVA or (bool(stack_option) and language.start == "{binary}")
    return Build(command, None if isinstance(sanitized, str) else sanitized, has_own_stack)


def words_of(template: str, fields: dict[str, str]) -> list[str]:
    return [filled for word in template.split() if (filled := word.format(**fields))]


def complaint_of(command: list[str], folder: str, cancelled: Event) -> str | None:
    """What a compiler says, if it fails. It runs as a program does, so that it too leaves no process or file."""
    launch = Launch(command, {**os.environ, "TMPDIR": folder}, folder, COMPILER_STACK_BYTES)
    with closing(Station(folder, "build")) as station:
        outcome = station.run(launch, b"", BUILD_CAPS, cancelled)
    if outcome.excess:
        return f"the compiler was stopped, for taking too much {outcome.excess.name.lower()}"
    return outcome.errors + outcome.output if outcome.status else None
