"""`exactgrid solve`. A plain call reaches this module without argparse."""

import sys
from collections.abc import Iterable, Iterator
lazy from typing import Any

from exactgrid.catalogue import describe, under_rules
from exactgrid.cli.progress import Bar
from exactgrid.cli.streams import read_problem, read_text, tell, write_chunks
from exactgrid.core.errors import InputError
from exactgrid.core.text.numerals import is_numeral
lazy from exactgrid.cli.arguments import Parser

NOT_PROVEN = 3


def declare(parser: Parser) -> None:
    parser.add_input()
    parser.add_solver_option("modulus", "--modulus", "count modulo M, from 1 to 2^31", type=int, metavar="M")
    parser.add_solver_option("modulus", "--exact", "print the true counts", action="store_true")
    parser.add_argument("--json", action="store_true", help="print the answer as one JSON object")
    parser.add_rules()
    parser.add_search_limit()
    parser.add_solver_option("threads", "--threads", "use at most N (default: every core)", type=int, metavar="N")
    parser.add_solver_option("gap", "--gap", "stop once the gap is this small", type=float, metavar="PERCENT")
    parser.add_solver_option("start", "--start", "begin from the valid layout in this file", metavar="LAYOUT")


def plain_keywords(name: str, words: list[str]) -> dict[str, Any] | None:
    """The keywords for a file, `--threads N` and `--exact`. None for anything else, which argparse must read."""
    keywords: dict[str, Any] = {}
    options, rest = describe(name).solver_options, iter(words)
    for word in rest:
        if word == "--threads" and "threads" in options and is_numeral(count := next(rest, "")) and len(count) < 9:
            keywords["threads"] = int(count)
        elif word == "--exact" and "modulus" in options:
            keywords["exact"] = True
        elif word.startswith("-") or "file" in keywords:
            return None
        else:
            keywords["file"] = word
    return keywords


def solve(
    name: str, file: str = "-", exact: bool = False, json: bool = False, start: str | None = None, **options: object
) -> int:
    if exact and options.setdefault("modulus", None) is not None:
        raise InputError("--exact and --modulus exclude each other")
    if file == start == "-":
        raise InputError("the input and --start cannot both be standard input")
    description = under_rules(name, options)
    problem = read_problem(description, file)
    if start is not None:
        options["start"] = read_text(start)
    cause = ""
    with Bar() as bar:
        try:
            answer = description.solve(problem, progress=bar.follow_solver if bar.is_wanted else None, **options)
        except (KeyboardInterrupt, MemoryError) as stop:
            answer = description.best_so_far(stop)
            if answer is None:
                raise
            cause = "out of memory, and " if isinstance(stop, MemoryError) else ""
        if sys.stdout.isatty():
            bar.close()
        chunks = description.json_chunks(answer) if json else description.answer_chunks(answer)
        write_chunks(followed(chunks, bar))
    if shortfall := description.shortfall(answer):
        tell(cause + shortfall)
        return NOT_PROVEN
    return 0


def followed(chunks: Iterable[bytes], bar: Bar) -> Iterator[bytes]:
    written = 0
    for chunk in chunks:
        yield chunk
        written += len(chunk)
        bar.show(f"writing, {written // 10**6} MB so far")
