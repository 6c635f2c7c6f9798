"""`exactgrid explain`."""

from exactgrid.catalogue import under_rules
from exactgrid.cli.arguments import Parser
from exactgrid.cli.progress import Bar
from exactgrid.cli.streams import read_problem, read_text, write_text
from exactgrid.core.errors import InputError


def declare(parser: Parser) -> None:
    parser.add_argument("input", metavar="INPUT", help="the input")
    parser.add_argument("output", nargs="?", metavar="OUTPUT", help="explain the first place where this is wrong")
    parser.add_argument("--at", metavar="PLACE", help="explain this cell, as ROW,COLUMN; for garbling, this number")
    parser.add_rules()
    parser.add_search_limit("stop the search for a cheapest layout then (default past contest size: 2)")


def explain(name: str, input: str, output: str | None = None, at: str | None = None, **options: object) -> int:
    if input == output == "-":
        raise InputError("only one file can be standard input")
    description = under_rules(name, options)
    problem = read_problem(description, input)
    text = None if output is None else read_text(output)
    with Bar() as bar:
        explanation = description.explain(problem, text, at, progress=bar.follow_solver, **options)
    write_text(explanation)
    return 0
