"""The address and undefined-behaviour sanitizers of GCC and Clang: how to ask for them, and how to read a report."""

import os
import re
from collections.abc import Callable

from exactgrid.running.sources.languages import SUPPORT

FLAGS = [
    "-O1",
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-sanitize=alignment",  # contestants' bump allocators break this rule, and judges' processors do not mind
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_SANITIZE_VECTOR",  # to see a pointer past a vector's size, but within its capacity
    "-D_GLIBCXX_ASSERTIONS",  # the containers' own checks, in GCC's library
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",  # and in Clang's
]
GARBAGE_IN_LOCALS = "-ftrivial-auto-var-init=pattern"  # from GCC 12 and Clang 8
CLANG_WITHOUT_OPERATORS = ["-fno-sanitize-link-c++-runtime", "-fno-sanitize=vptr,function", "-fno-builtin"]
ENVIRONMENT = {
    "ASAN_OPTIONS": "detect_leaks=0:allocator_may_return_null=1:color=never:print_legend=0:handle_abort=1"
    f":max_malloc_fill_size={1 << 28}",
    "UBSAN_OPTIONS": "print_stacktrace=1:color=never",
}
LINE_MARKER = re.compile(r'^# \d+ "(.*)"(.*)\n', re.MULTILINE)
OWN_ALLOCATOR = re.compile(r"\boperator\s+(new|delete)\b")
CLOCK = re.compile(r"\b(chrono|clock|clock_gettime|gettimeofday|\w*rdtsc)\b|\btime\s*\(")
REPORT = re.compile(
    r"\S+:\d+(?::\d+)?: runtime error: (?P<behaviour>.+)"
    r"|ERROR: AddressSanitizer: (?!ABRT)(?P<address>.+)"
    r"|c\+\+/\S*?(?P<header>[\w.]+):\d+: (?:.*: Assertion '(?P<check>.*)' failed|.*?assertion .* failed: (?P<words>.+))"
)
WHERE_IN_MEMORY = re.compile(r":? (?:on (?:unknown )?(?:address )?|\(.*)?0x.*")  # it differs from run to run
ADDRESS = re.compile(r"0x[0-9a-f]+")
NOISE = re.compile(
    r"==\d+==| at pc .*|(?m:^( +#\d+ .*(sanitiz|libc|\+0x)|SUMMARY).*\n)"
)  # the frames are not the user's
MATTERS_OF_SIZE = ("stack-overflow", "out of memory", "failed to allocate", "requested allocation size")


def own_code(preprocessed: str) -> str:
    """Without the standard headers, which a line marker flags with 3. So does it a header found by `-idirafter`."""
    pieces = LINE_MARKER.split(preprocessed)
    sections = zip(pieces[1::3], pieces[2::3], pieces[3::3])
    return "".join(code for file, flags, code in sections if "3" not in flags or "include" not in file)


def reads_clock(code: str) -> bool:
    return bool(CLOCK.search(code))


def flags_for(code: str, is_known: Callable[[str], bool]) -> list[str]:
    flags = [*FLAGS, *filter(is_known, [GARBAGE_IN_LOCALS])]
    if not OWN_ALLOCATOR.search(code):
        return flags
    is_clang = is_known(CLANG_WITHOUT_OPERATORS[0])
    return [*flags, *CLANG_WITHOUT_OPERATORS * is_clang, os.path.join(SUPPORT, "operators.cpp")]


def finding(errors: str, source: str) -> tuple[str, str] | None:
    """One line on the first fault in a sanitized run's standard error, and the report. `source` is the file's name.

    That build needs far more stack and memory than the judge's, so running out of them is no fault.
    """
    report = REPORT.search(errors)
    if report is None:
        return None
    if report["header"]:
        fault = f"a check in {report['header']} failed: {report['check'] or report['words']}"
    else:
        fault = report["behaviour"] or WHERE_IN_MEMORY.sub("", report["address"])
    if any(words in fault for words in MATTERS_OF_SIZE):
        return None
    text = errors[errors.rfind("\n", 0, report.start()) + 1 :].partition("\nShadow bytes")[0]
    line = re.search(rf"(?<![^\s/\\]){re.escape(source)}:\d+", text)
    return f"{line[0] if line else source}: {ADDRESS.sub('0x...', fault)}", ADDRESS.sub("0x...", NOISE.sub("", text))
