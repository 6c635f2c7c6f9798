"""`exactgrid package`."""

from typing import Any

from exactgrid import judging
from exactgrid.cli.arguments import Parser
from exactgrid.cli.progress import Bar
from exactgrid.cli.streams import tell, write_text
from exactgrid.judging.export.packaging import name_warning


def declare(parser: Parser) -> None:
    parser.add_argument("folder", metavar="TARGET", help="a new or empty folder, or NAME.zip for DOMjudge to import")
    parser.add_seed()
    parser.add_argument(
        "--add-tests", action="append", metavar="DIR", help="add the tests there, such as saved failures"
    )
    parser.add_argument("--subtasks", action="store_true", help="score it by subtasks (default: pass or fail)")
    parser.add_rules()
    parser.add_run_limits()
    parser.add_size_limits()


def package(name: str, folder: str, seed: int | None = None, **options: Any) -> int:
    with Bar() as bar:
        seed = judging.package(name, folder, seed, choosing=bar.follow_choosing, **options)
    write_text(f"seed {seed}\n")
    if warning := name_warning(folder):
        tell(warning)
    return 0
