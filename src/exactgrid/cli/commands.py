"""The table of commands. Each has a module, with `declare` for its arguments and a function of its own name."""

import sys
lazy from typing import Any, NoReturn

from exactgrid import __version__
from exactgrid.catalogue import CATALOGUE
from exactgrid.cli.arguments import Parser
from exactgrid.core.errors import quote
from exactgrid.core.lazy import load
lazy from exactgrid.core.text import writing

DONE = "0 done; 2 bad usage"
CANNOT_RUN = "bad usage, or the program cannot be built or started"
COMMANDS = {  # what each does, and its exit statuses
    "solve": ("print the answer to an input", "0 solved; 2 bad input; 3 a valid layout, not proven cheapest"),
    "validate": ("say whether an input is a strictly legal contest test", "0 yes; 3 no"),
    "check": ("judge a program's output", "0 right; 1 wrong; 2 malformed; 3 the judging failed"),
    "generate": ("print an input", DONE),
    "stress": ("find a small input on which a program fails", f"0 none found; 1 found; 2 {CANNOT_RUN}"),
    "test": (
        "run a program or a whole class on tests, as a judge does",
        f"0 all passed; 1 some failed; 2 {CANNOT_RUN}",
    ),
    "explain": ("explain why the right answer is right", "0 explained; 2 bad input"),
    "draw": ("show the answer as a picture", "0 done; 2 bad input"),
    "bundle": ("print a short solution, to read or to submit", DONE),
    "package": ("write a problem package for problemtools or DOMjudge", DONE),
}


def run_command(words: list[str]) -> int:
    """The arguments that a command declares become the keywords of its function, which returns the status."""
    if not words or words[0] not in COMMANDS:
        answer_without_command(words)
    return load(f"exactgrid.cli.{words[0]}", words[0])(**keywords_of(words[0], words[1:]))


def keywords_of(name: str, words: list[str]) -> dict[str, Any]:
    summary, statuses = COMMANDS[name]
    parser = Parser(f"exactgrid {name}", f"{summary[0].upper()}{summary[1:]}.", f"exit status: {statuses}", words)
    parser.add_argument("name", choices=CATALOGUE, metavar="PROBLEM", help=", ".join(CATALOGUE))
    load(f"exactgrid.cli.{name}", "declare")(parser)
    return parser.keywords()


def answer_without_command(words: list[str]) -> NoReturn:
    """Exit after `--help` or `--version`, or raise InputError."""
    listing = "".join(f"\n  {name:10}{summary}" for name, (summary, _) in COMMANDS.items())
    parser = Parser(
        "exactgrid",
        f"Exact solvers and judging tools for contest problems on grids: {', '.join(CATALOGUE)}.",
        f"commands:{listing}\n\n'exactgrid COMMAND --help' describes each.",
        words,
    )
    parser.usage = "%(prog)s COMMAND PROBLEM [arguments]"
    parser.add_argument("--version", action="version", version=f"exactgrid {__version__} ({mode()})")
    if not words:
        parser.print_help(sys.stderr)
        sys.exit(2)
    parser.parse_known_args(words[:1])
    parser.error(f"there is no command {quote(words[0])}: choose from {', '.join(COMMANDS)}")


def mode() -> str:
    return "interpreted" if writing.__file__.endswith(".py") else "compiled"
