"""Build a source file as its compiler would in its own folder, but into a scratch folder."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import takewhile
from pathlib import Path
from threading import Event
from typing import NamedTuple

from exactgrid.core.errors import InputError, printable
from exactgrid.core.files import decode
from exactgrid.running.ordering import in_order
from exactgrid.running.run import MEGABYTE, Caps, Launch, Run
from exactgrid.running.runtimes import java_stack_option, node_stack_option
from exactgrid.running.sources import sanitizers
from exactgrid.running.sources.java_names import java_names
from exactgrid.running.sources.languages import (
    JAVA,
    PYTHON,
    SUPPORT,
    UNKNOWN_STANDARD,
    Language,
    compilers_for,
    linker_stack_option,
)
from exactgrid.running.worker import Worker

BUILD_CAPS = Caps(seconds=120, asleep=120, memory_bytes=4096 * MEGABYTE, output_bytes=64 * MEGABYTE)
COMPILER_STACK_BYTES = 64 * MEGABYTE
COMPLAINT_LINES = 40
SEARCH_PATHS = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH")


class CompileError(InputError):
    def first_complaint(self) -> str:
        return next((line.strip() for line in self.lines[1:] if "error" in line.lower()), self.cause)


class Build(NamedTuple):
    command: list[str]
    has_own_stack: bool
    sanitized_command: list[str] | None = None
    reads_clock: bool = False


def build(path: str, language: Language, folder: str, stack_bytes: int) -> Build:
    """The judge's build and the sanitizer build are made side by side."""
    builder = Builder(path, language, folder, stack_bytes)
    tasks = [builder.for_judge, builder.with_sanitizers][: 1 + language.has_sanitizers]
    with ThreadPoolExecutor() as pool, closing(in_order(pool, tasks, 2)) as results:
        command, sanitized_command = next(results), next(results, [])
    has_own_stack = language is JAVA or (builder.is_native and bool(builder.fields["stack_option"]))
    return Build(command, has_own_stack, sanitized_command or None, sanitizers.reads_clock(builder.own_code))


def search_path(variable: str, *folders: str) -> list[str]:
    """A variable's entries, each taken from the working folder and from these, so that they hold anywhere."""
    entries = os.environ[variable].split(os.pathsep) if os.environ.get(variable) else []
    return list(dict.fromkeys(os.path.join(base, entry) for entry in entries for base in [os.getcwd(), *folders]))


class Builder:
    def __init__(self, path: str, language: Language, folder: str, stack_bytes: int) -> None:
        self.path, self.language, self.folder = path, language, folder
        self.is_native = language.start == "{binary}"
        self.own_code = ""  # with its own headers, once the sanitizer build has read them
        content, home = Path(path).read_bytes(), os.path.dirname(os.path.abspath(path))
        compilers = compilers_for(language, content)
        self.compiler = next(filter(None, map(shutil.which, compilers)), "")
        if not self.compiler:
            raise InputError(printable(f"{path} is {language.name}, but {' or '.join(compilers)} is not installed"))
        self.environment = {**os.environ, "TMPDIR": folder}
        self.environment |= {
            name: os.pathsep.join(search_path(name, home)) for name in SEARCH_PATHS if name in os.environ
        }
        stack_option = linker_stack_option(stack_bytes)
        self.fields = {
            "compiler": self.compiler,
            "folder": folder,
            "home": home,
            "support": SUPPORT,
            "stack": str(stack_bytes),
            "node_stack": node_stack_option(stack_bytes),
            "stack_option": stack_option,
            "rust_stack_option": stack_option and f"-Clink-arg={stack_option}",
        }
        self.working_folder = home
        self.place_source(content, home, stack_bytes)

    def place_source(self, content: bytes, home: str, stack_bytes: int) -> None:
        """Java needs a copy under its class's name, and Python one that stays the same while it is being judged."""
        name, text = Path(self.path).name, decode(content)
        recoded: bytes | None = text.encode()
        if self.language is JAVA:
            name, main_class, depth = java_names(text, Path(name).stem)
            root = os.path.normpath(os.path.join(home, *[os.pardir] * depth))
            self.fields |= {
                "main_class": main_class,
                "class_path": os.pathsep.join([self.folder, root, *search_path("CLASSPATH", home)]),
                "java_stack": java_stack_option(stack_bytes),
                "java": os.path.join(os.path.dirname(os.path.realpath(self.compiler)), "java"),
            }
        else:
            with suppress(ValueError, SyntaxError):
                self.language.read(content)
                recoded = None
        if recoded is not None or self.language in (JAVA, PYTHON):
            self.working_folder = self.folder
            Path(self.folder, name).write_bytes(content if recoded is None else recoded)
        self.fields["path"] = os.path.join(self.working_folder, name)
        self.fields["source"] = os.path.join(os.curdir, name) if name.startswith(("-", "@")) else name

    def for_judge(self, cancelled: Event) -> list[str]:
        """The command that starts the result."""
        failures = self.attempts("program.exe", [], cancelled)
        if len(failures) < len(self.language.builds):
            return self.words(self.language.start, "program.exe")
        if obstacle := failures[-1].obstacle:
            raise OSError(obstacle)
        complaint = min(map(complaint_of, failures), key=lambda text: bool(UNKNOWN_STANDARD.search(text)))
        details = complaint.expandtabs().splitlines()[:COMPLAINT_LINES]
        raise CompileError(f"{printable(self.path)} does not compile", details=details)

    def with_sanitizers(self, cancelled: Event) -> list[str]:
        """The same, or nothing if there can be no such build."""
        empty = Path(self.folder, "empty.c")
        empty.write_text("int main(void) { return 0; }")

        def takes(*flags: str) -> bool:
            return not self.run(["-w", *flags, str(empty), "-o", f"{empty}.exe"], cancelled).status

        if not takes(*sanitizers.FLAGS):
            return []
        _, arguments = self.language.builds[0].split(maxsplit=1)  # in the compiler's own standard
        preprocessing = self.words(arguments.replace("-o {binary}", "-E"), "")
        self.own_code = sanitizers.own_code(self.run(preprocessing, cancelled).output)
        flags = sanitizers.flags_for(self.own_code, lambda flag: takes("-c", flag))
        is_built = len(self.attempts("sanitized.exe", flags, cancelled)) < len(self.language.builds)
        return self.words(self.language.start, "sanitized.exe") if is_built else []

    def attempts(self, binary: str, flags: list[str], cancelled: Event) -> list[Run]:
        """Those that failed, before one worked or none was left."""
        runs = (self.run([*self.words(arguments, binary), *flags], cancelled) for arguments in self.language.builds)
        return list(takewhile(lambda run: run.status or run.excess, runs))

    def words(self, template: str, binary: str) -> list[str]:
        fields = {**self.fields, "binary": os.path.join(self.folder, binary)}
        return [filled for word in template.split() if (filled := word.format(**fields))]

    def run(self, arguments: list[str], cancelled: Event) -> Run:
        """The compiler runs as a program does, so that it too leaves no process or file."""
        launch = Launch([self.compiler, *arguments], self.environment, self.working_folder, COMPILER_STACK_BYTES)
        with closing(Worker(self.folder, "build")) as worker:
            return worker.run(launch, b"", BUILD_CAPS, cancelled)


def complaint_of(run: Run) -> str:
    if run.excess:
        return f"the compiler was stopped, for taking too much {run.excess.name.lower()}"
    return run.errors + run.output
