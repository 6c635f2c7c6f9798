"""How judges build and start a source file, by language."""

import os
import re
import sys
from collections.abc import Callable
from importlib.util import decode_source
from typing import NamedTuple

from exactgrid.running.run import MEGABYTE
from exactgrid.running.runtimes import FRUGAL_JAVA

SYSTEM: str = sys.platform
MAX_APPLE_STACK = 512 * MEGABYTE  # that its linker takes for arm64
SUPPORT = os.path.join(os.path.dirname(__file__), "support")
NATIVE = (
    "-O2 -DONLINE_JUDGE -w -fmax-errors=5 -iquote {home} -idirafter {home} -idirafter {support} "
    "{source} -o {binary} -lm {stack_option}"
)
RUST = "-O --cfg ONLINE_JUDGE --crate-name main {source} -o {binary}"
RUST_LINKS = ["{rust_stack_option}"]
if os.name == "nt":
    NATIVE += " -static"
    RUST_LINKS += ["-Clink-arg=/STACK:{stack}"]  # Rust may use Microsoft's linker
JAVAC = " ".join(
    f"-J{option}" for option in ["-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", *FRUGAL_JAVA.split()]
)
UNKNOWN_STANDARD = re.compile(r"unrecognized command|invalid value '|`--edition` must be|edition \d+ is unstable")
NAMED_PYTHON = re.compile(
    rb"(?:\xef\xbb\xbf)?#!.*?(?P<path>\S*\b(?P<name>(?P<kind>python|pypy)(?P<major>\d?)[\d.]*))(?!\S)"
)
OTHER_SUFFIXES = (
    ".cs .d .dpr .go .hs .jl .kt .lua .ml .nim .pas .php .pl .rb .scala .swift .ts .zig"  # sources that we cannot build
)


def byte_text(content: bytes) -> str:
    """A C compiler takes any encoding that agrees with ASCII, which UTF-16 does not."""
    if b"\0" in content:
        raise ValueError
    return content.decode("latin-1")


class Language(NamedTuple):
    """`builds` are the compiler's arguments, for the newest standard first. Each is tried until one works.

    They and `start` are split into words before the fields in braces are filled in.
    """

    name: str
    suffixes: str
    compilers: tuple[str, ...]  # the first that is installed
    builds: tuple[str, ...]
    read: Callable[[bytes], str] = bytes.decode  # as its compiler does; what this refuses is copied into UTF-8
    start: str = "{binary}"
    has_sanitizers: bool = False


JAVA = Language(
    "Java",
    ".java",
    ("javac",),
    tuple(f"{JAVAC} -proc:none -encoding UTF-8 -cp {path} -d . {{source}}" for path in ("{class_path}", ".")),
    start="{java} {java_stack} -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -cp {class_path} {main_class}",
)
PYTHON = Language(
    "Python",
    ".py",
    (sys.executable,),
    ("-E -S -m py_compile {source}",),
    decode_source,
    start="{compiler} -B {path}",
)
LANGUAGES = [
    Language(
        "C++",
        ".cpp .cc .cxx .c++ .C",
        ("g++", "clang++"),
        tuple(f"-std=gnu++{year} -pthread -x c++ {NATIVE}" for year in ("2c", "2b", "2a", "17", "14", "11", "98")),
        byte_text,
        has_sanitizers=True,
    ),
    Language(
        "C",
        ".c",
        ("gcc", "clang"),
        tuple(f"-std=gnu{year} {NATIVE}" for year in ("2x", "11", "89")),
        byte_text,
        has_sanitizers=True,
    ),
    PYTHON,
    JAVA,
    Language(
        "Rust",
        ".rs",
        ("rustc",),
        tuple(f"--edition {year} {RUST} {link}" for year in (2024, 2021, 2018, 2015) for link in RUST_LINKS),
    ),
    Language(
        "JavaScript", ".js .mjs .cjs", ("node",), ("--check {source}",), byte_text, "{compiler} {node_stack} {path}"
    ),
]


def language_of(path: str | os.PathLike[str]) -> Language | None:
    suffix = os.path.splitext(path)[1]
    for spelling in suffix, suffix.lower():
        for language in LANGUAGES:
            if spelling in language.suffixes.split():
                return language
    return None


def is_source_name(path: str | os.PathLike[str]) -> bool:
    return bool(language_of(path)) or os.path.splitext(path)[1].lower() in OTHER_SUFFIXES.split()


def compilers_for(language: Language, content: bytes) -> tuple[str, ...]:
    """A Python source's #! line may ask for PyPy, or for a version other than plain Python 3."""
    named = NAMED_PYTHON.match(content)
    if language is not PYTHON or not named or named["name"] in (b"python", b"python3"):
        return language.compilers
    stand_ins = () if named["major"] == b"2" else ("pypy3",) if named["kind"] == b"pypy" else language.compilers
    return tuple(dict.fromkeys([os.fsdecode(named["path"]), named["name"].decode(), *stand_ins]))


def linker_stack_option(stack_bytes: int) -> str:
    """Empty on Linux, where the stack is a limit of the process."""
    options = {"win32": f"--stack,{stack_bytes}", "darwin": f"-stack_size,{min(stack_bytes, MAX_APPLE_STACK):#x}"}
    return f"-Wl,{options[SYSTEM]}" if SYSTEM in options else ""
