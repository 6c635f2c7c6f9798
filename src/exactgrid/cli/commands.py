"""The table of commands, and the choice among them."""

from __future__ import annotations

import sys

from exactgrid import __version__
from exactgrid.catalogue import CATALOGUE
from exactgrid.cli import bundle, check, draw, explain, generate, package, solve, stress, test, validate
from exactgrid.cli.arguments import Parser
from exactgrid.cli.command import Command
from exactgrid.core.errors import quote

IN_ORDER = [
    solve.COMMAND,
    validate.COMMAND,
    check.COMMAND,
    generate.COMMAND,
    stress.COMMAND,
    test.COMMAND,
    explain.COMMAND,
    draw.COMMAND,
    bundle.COMMAND,
    package.COMMAND,
]
COMMANDS = {command.name: command for command in IN_ORDER}


def chosen_command(words: list[str]) -> Command:
    """The one that the first word names. Otherwise this answers `--help` or `--version`, or raises InputError."""
    if words and words[0] in COMMANDS:
        return COMMANDS[words[0]]
    listing = "".join(f"\n  {name:10}{command.summary}" for name, command in COMMANDS.items())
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
    return parser.error(f"there is no command {quote(words[0])}: choose from {', '.join(COMMANDS)}")


def mode() -> str:
    from exactgrid.core.text import writing

    return "interpreted" if writing.__file__.endswith(".py") else "compiled"
