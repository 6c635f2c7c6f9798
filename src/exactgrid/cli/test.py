"""`exactgrid test`."""

from typing import Any

from exactgrid import judging
from exactgrid.catalogue import describe
from exactgrid.cli.arguments import Parser
from exactgrid.cli.progress import Bar
from exactgrid.cli.reports import Keeping, memory, settings_line, show_failure, usage_lines
from exactgrid.cli.streams import write_text
from exactgrid.core.errors import plural, printable
from exactgrid.judging.marking.testing import Mark


def declare(parser: Parser) -> None:
    parser.add_program("[PATH ...] [options]")
    help = "an input, a folder of tests, or a package (default: the tests that 'package' would write)"
    parser.add_argument("paths", nargs="*", metavar="PATH", help=help)
    parser.add_seed()
    parser.add_argument("--stop-at-first", action="store_true", help="run no test after the first that fails")
    parser.add_rules()
    parser.add_run_limits()
    parser.add_size_limits()


def test(name: str, command: list[str], paths: list[str] | None = None, **options: Any) -> int:
    with Bar() as bar:
        marks = judging.test(name, command, paths, progress=show, choosing=bar.follow_choosing, **options)
    passed = sum(bool(mark.verdict) for mark in marks.tests)
    total = f"{passed} of {plural(len(marks.tests), 'test')} passed" + f" (seed {marks.seed})" * (not paths)
    if marks.failure is None:
        write_text(f"\n{total}\n{usage_lines(marks)}{settings_line(marks)}")
        return 0 if marks else 2
    first = printable(next(mark.name for mark in marks.tests if mark.verdict.blames_program))
    heading, ending = f"\nthe first failure is on {first}", f"\n{settings_line(marks)}{total}\n"
    keeping = Keeping(marks.rules, input_file=first if paths else "")
    show_failure(describe(name, **marks.rules), marks.failure, heading, marks.remarks, ending, keeping)
    return 1


def show(mark: Mark) -> None:
    usage = f"{mark.seconds:6.3f} s {memory(mark.megabytes):>7}"
    reason = "" if mark.verdict else f": {mark.verdict.reason}"
    write_text(f"{mark.verdict.status.label:19} {usage}  {printable(mark.name)}{reason}\n")
