"""From what a user typed to something that can be started: a source file is built, and a command is taken as it is."""

import errno
import os
import re
import shlex
import shutil
import tempfile
from collections.abc import Sequence
from typing import NamedTuple

from exactgrid.core.errors import InputError, printable
from exactgrid.running import obstacles
from exactgrid.running.run import MEGABYTE, Launch
from exactgrid.running.runtimes import runtime_environment, with_java_stack
from exactgrid.running.sources import sanitizers
from exactgrid.running.sources.building import build, search_path
from exactgrid.running.sources.languages import LANGUAGES, is_source_name, language_of

Words = Sequence[str | os.PathLike[str]]
SANITIZED_STACK_BYTES = 1000 * MEGABYTE
SCRIPT_MARKS = (b"#!", b"\xef\xbb\xbf#!")
NO_SOURCE = (
    f"no source in {', '.join(language.name for language in LANGUAGES)}: "
    "build it yourself and give a ready command, as in '-- ./solution' or '-- ruby solution.rb'"
)


class Program(NamedTuple):
    name: str  # the first word typed
    launch: Launch
    sanitized: Launch | None = None
    wants_sanitizers: bool = False
    has_own_stack: bool = False  # from its linker or its virtual machine
    reads_clock: bool = False
    is_built: bool = False  # its first word is a file of our making


def as_words(command: Words) -> list[str]:
    if isinstance(command, (str, os.PathLike)) or not command:
        raise InputError("the command must be a list of arguments, such as ['solution.cpp'] or ['./solution']")
    words = [os.fspath(word) for word in command]
    if any("\0" in word for word in words):
        raise InputError("the command holds a NUL character")
    return words


def prepare(command: Words, folder: str, limit_bytes: int, files: bool) -> Program:
    """`folder` is for the build. With `files`, a ready command runs in a private folder, as a source always does."""
    first, *arguments = words = as_words(command)
    environment = {**os.environ, **runtime_environment(limit_bytes)}
    language = language_of(first)
    if language:
        refuse_further_programs(first, arguments)
    if language and is_script(first):
        first = words[0] = os.path.join(".", first) if os.path.basename(first) == first else first
    elif language and os.path.isfile(first):
        built = build(first, language, folder, limit_bytes)
        environment |= {
            "ONLINE_JUDGE": "1",
            "PYTHONPATH": with_folder("PYTHONPATH", os.path.dirname(os.path.abspath(first))),
            "RUST_MIN_STACK": str(limit_bytes),
            **dict.fromkeys(["TMPDIR", "TEMP", "TMP"], folder),
        }
        arguments = list(map(anchored, arguments))
        sanitized = built.sanitized_command and Launch(
            built.sanitized_command + arguments, environment | sanitizers.ENVIRONMENT, None, SANITIZED_STACK_BYTES
        )
        launch = Launch(built.command + arguments, environment, None, limit_bytes)
        traits = language.has_sanitizers, built.has_own_stack, built.reads_clock, built.command[0].startswith(folder)
        return Program(first, launch, sanitized or None, *traits)
    refuse_bad_shebang(first)
    first, *arguments = words = with_java_stack(words, limit_bytes)
    if not files:
        return Program(first, Launch(words, environment, os.getcwd(), limit_bytes))
    environment |= {name: with_folder(name, os.getcwd()) for name in ("CLASSPATH", "PYTHONPATH")}
    words = [os.path.abspath(first) if os.path.dirname(first) else first, *map(anchored, arguments)]
    return Program(first, Launch(words, environment, None, limit_bytes))


def refuse_further_programs(source: str, arguments: list[str]) -> None:
    """They would be mere arguments of the first, and go unjudged."""
    for word in arguments:
        if is_source_name(word):
            cause = "only 'test' takes several sources; to pass it on, give a ready command"
        elif os.path.isdir(word) or word.lower().endswith((".in", ".zip")):
            cause = "name tests before the '--'"
        else:
            continue
        raise InputError(printable(f"{word} would only be an argument of {source}: {cause}"))


def is_script(path: str) -> bool:
    """A mode says little where every file is executable, so a bare name also needs a #! line that can work."""
    if os.name == "nt" or not os.path.isfile(path) or not os.access(path, os.X_OK):
        return False
    line = first_line(path)
    return line.startswith(b"#!") and (os.path.basename(path) != path or not line.endswith(b"\r\n"))


def named_executables(launch: Launch) -> set[str]:
    """The real path of the command's first word, unless that is a script."""
    path = shutil.which(launch.command[0])
    is_binary = path and os.access(path, os.R_OK) and not first_line(path).startswith(b"#!")
    return {os.path.realpath(path)} if path and is_binary else set()


def anchored(word: str) -> str:
    """A word that names a file must still name it from the private folder."""
    return os.path.abspath(word) if os.path.exists(word) else word


def with_folder(variable: str, folder: str) -> str:
    return os.pathsep.join([*search_path(variable), folder])


def first_line(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.readline(1000)


def cannot_start(program: Program, error: OSError) -> Exception:
    """The system's own words often mislead: a script whose interpreter is missing is itself called missing."""
    name = program.name
    if obstacle := obstacles.no_room(error):
        return OSError(obstacle)
    if program.is_built and error.errno in (errno.EACCES, errno.EPERM):
        return OSError(obstacles.scratch_fault(f"run programs in {tempfile.gettempdir()}, which may be mounted noexec"))
    path = shutil.which(name) or name
    line = first_line(path) if os.path.isfile(path) and os.access(path, os.R_OK) else None
    cause = error.strerror
    if os.path.isdir(name):
        cause = "it is a folder; name the program in it"
    elif line is None and len(name.split()) > 1:
        cause = f"it is one word with spaces in it; leave out the quotes, as in: -- {name}"
    elif (
        line is not None
        and not line.startswith(SCRIPT_MARKS)
        and (is_source_name(path) or error.errno == errno.ENOEXEC)
    ):
        cause = f"it is {NO_SOURCE}"
    elif line is not None and not os.access(path, os.X_OK):
        cause = f"it is not executable, and {NO_SOURCE}"
    elif line is not None and not os.path.dirname(path):
        cause = f"{cause} (did you mean {shlex.quote('./' + name)}?)"
    elif line and line.startswith(b"\xef\xbb\xbf#!"):
        cause = "a byte-order mark stands before its #! line: save it as UTF-8 without one"
    elif line and line.startswith(b"#!") and error.errno == errno.ENOENT:
        cause = missing_interpreter(line)
    return InputError(printable(f"cannot start {name}: {cause}"))


def refuse_bad_shebang(name: str) -> None:
    """This cannot wait for an error: `env` starts, fails to find 'python3\\r' or 'pypy3', and looks like a crash."""
    path = shutil.which(name)
    line = first_line(path) if path and os.name != "nt" and os.access(path, os.R_OK) else b""
    through_env = re.fullmatch(rb"#!\s*\S*/env\s+(\w[\w.+-]*)\s*", line)
    if line.startswith(b"#!") and line.endswith(b"\r\n"):
        cause = "its #! line ends in a carriage return (CRLF): save it with Unix line ends (LF)"
    elif through_env and not shutil.which(through_env[1]):
        cause = missing_interpreter(line)
    else:
        return
    raise InputError(printable(f"cannot start {name}: {cause}"))


def missing_interpreter(line: bytes) -> str:
    return f"the interpreter on its first line is missing: {line.decode(errors='replace').strip()}"
