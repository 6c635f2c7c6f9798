"""How judges build and start a source file, by language."""

from __future__ import annotations

import os
import sys
from typing import NamedTuple

from exactgrid.running.cell import MEGABYTE
from exactgrid.running.runtimes import FRUGAL_JAVA

SYSTEM: str = sys.platform
MAX_APPLE_STACK = 512 * MEGABYTE  # that its linker takes for arm64
NATIVE = "-O2 -DONLINE_JUDGE -w -fmax-errors=5 -iquote {home} {source} -o {binary} -lm {stack_option}"
RUST = "-O --cfg ONLINE_JUDGE --crate-name main {source} -o {binary}"
RUST_LINKS = ["{rust_stack_option}"]
if os.name == "nt":
    NATIVE += " -static"
    RUST_LINKS += ["-Clink-arg=/STACK:{stack}"]  # Rust may use Microsoft's linker
JAVAC_OPTIONS = " ".join(f"-J{option}" for option in ["-Xmx256m", "-XX:+UseSerialGC", *FRUGAL_JAVA.split()])
PYTHON_SYNTAX = "-I -S -m py_compile {source}"


class Language(NamedTuple):
    """`builds` are the compiler's arguments. Judges offer old standards too, so each is tried until one works.

    They and `start` are split into words before the fields in braces are filled in.
    """

    name: str
    suffixes: str
    compilers: tuple[str, ...]  # the first that is installed
    builds: tuple[str, ...]
    start: str = "{binary}"
    has_sanitizers: bool = False


JAVA = Language(
    "Java",
    ".java",
    ("javac",),
    (f"{JAVAC_OPTIONS} -encoding UTF-8 -d . {{source}}",),
    start="{java} {java_stack} -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -cp {folder} {main_class}",
)
LANGUAGES = [
    Language(
        "C++",
        ".cpp .cc .cxx .c++ .C",
        ("g++", "clang++"),
        tuple(f"-std=gnu++{year} -pthread {NATIVE}" for year in ("2a", "17", "14", "11")),
        has_sanitizers=True,
    ),
    Language("C", ".c", ("gcc", "clang"), (f"-std=gnu11 {NATIVE}", f"-std=gnu89 {NATIVE}"), has_sanitizers=True),
    Language("Python", ".py", (sys.executable,), (PYTHON_SYNTAX,), start="{compiler} -B {folder}/{source}"),
    JAVA,
    Language(
        "Rust",
        ".rs",
        ("rustc",),
        tuple(f"--edition {year} {RUST} {link}" for year in (2021, 2015) for link in RUST_LINKS),
    ),
]


def linker_stack_option(stack_bytes: int) -> str:
    """Empty on Linux, where the stack is a limit of the process."""
    options = {"win32": f"--stack,{stack_bytes}", "darwin": f"-stack_size,{min(stack_bytes, MAX_APPLE_STACK):#x}"}
    return f"-Wl,{options[SYSTEM]}" if SYSTEM in options else ""


def language_of(path: str) -> Language | None:
    suffix = os.path.splitext(path)[1]
    for spelling in suffix, suffix.lower():
        for language in LANGUAGES:
            if spelling in language.suffixes.split():
                return language
    return None
