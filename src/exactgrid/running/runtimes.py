"""Interpreters and virtual machines, whose idle memory is not the program's doing."""

import os
import re
import shutil
from typing import NamedTuple

from exactgrid.running.run import MEGABYTE


class Runtime(NamedTuple):
    pattern: str  # for the executable's name
    idle_arguments: tuple[str, ...]
    slack_bytes: int = 0  # what it may take beyond that, while it keeps the program within the limit by itself


JVM = Runtime(r"java", ("-XX:+UseSerialGC", "-version"), slack_bytes=64 * MEGABYTE)  # for its compiler and collector
NODE = Runtime(r"node(js)?", ("-e", "0"), slack_bytes=32 * MEGABYTE)
RUNTIMES = [Runtime(r"(python|pypy)[\d.]*(-c)?", ("-c", "pass")), JVM, NODE]
HEAP_IS_FULL = re.compile(
    r"Exception in thread .*(?P<java>java)\.lang\.OutOfMemoryError: (Java heap space|GC overhead)"
    r"|FATAL ERROR: .*JavaScript heap out of memory"
)
JAVA_NOTICE = re.compile(r"(NOTE: )?Picked up (JAVA_TOOL|JDK_JAVA)_OPTIONS:.*\n")
FRUGAL_JAVA = "-XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=64m"  # so that it starts under `ulimit -v`
WRAPPERS = ("env", "nice", "nohup", "time")  # commands that start the next one
MAX_JAVA_STACK = 1024  # megabytes


def runtime_of(executable: str) -> Runtime | None:
    name = os.path.basename(executable).lower().removesuffix(".exe")
    return next((runtime for runtime in RUNTIMES if re.fullmatch(runtime.pattern, name)), None)


def runtime_environment(limit_bytes: int) -> dict[str, str]:
    """Left alone, these runtimes size their garbage by the machine, and would fill any limit with it.

    Options on a command's own line, and in the user's environment, come later and win.
    """
    megabytes = limit_bytes // MEGABYTE
    options = {
        "JAVA_TOOL_OPTIONS": f"-XX:ErgoHeapSizeLimit={megabytes}m -Xmn{max(1, megabytes // 16)}m {FRUGAL_JAVA}",
        "JDK_JAVA_OPTIONS": java_stack_option(limit_bytes),  # only the launcher can size the main thread's stack
        "NODE_OPTIONS": f"--max-old-space-size={megabytes} --max-semi-space-size={max(1, megabytes // 32)}",
    }
    joined = {name: f"{ours} {os.environ.get(name, '')}".strip() for name, ours in options.items()}
    return {**joined, "PYPY_GC_NURSERY": os.environ.get("PYPY_GC_NURSERY", "4M")}


def with_java_stack(command: list[str], limit_bytes: int) -> list[str]:
    """The launcher of Java 8 takes its stack only from the command line. A later option there wins."""
    if "-Xss" in os.environ.get("JDK_JAVA_OPTIONS", ""):
        return command
    for index, word in enumerate(command, 1):
        if runtime_of(word) is JVM and shutil.which(word):
            return [*command[:index], java_stack_option(limit_bytes), *command[index:]]
        if os.path.basename(word) not in WRAPPERS and not word.startswith("-") and "=" not in word:
            break
    return command


def java_stack_option(limit_bytes: int) -> str:
    return f"-Xss{min(limit_bytes // MEGABYTE, MAX_JAVA_STACK)}m"


def node_stack_option(limit_bytes: int) -> str:
    """A little under the process's own stack, so that JavaScript's error comes before a crash."""
    return f"--stack-size={limit_bytes // 1024 * 15 // 16}"
