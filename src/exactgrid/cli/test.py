"""`exactgrid test`."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

lazy from rich.cells import cell_len, set_cell_size

from exactgrid import judging
from exactgrid.catalogue import describe
from exactgrid.cli.arguments import Parser
from exactgrid.cli.progress import Bar
from exactgrid.cli.reports import (
    Keeping,
    clipped,
    editorial_line,
    memory,
    saying_if_interrupted,
    settings_line,
    show_failure,
    shown,
    sizes_text,
    usage_lines,
)
from exactgrid.cli.streams import write_text
from exactgrid.core.errors import plural, printable
from exactgrid.core.verdicts import Status
from exactgrid.judging.inputs.submissions import is_class
from exactgrid.judging.marking.marks import Mark, Marks, Results

HEADINGS = "program", "verdict", "subtasks", "slowest", "memory", "first failing test"
CLASS_HELP = "A folder of sources after the '--', or several sources, give a table with a row for each."


def declare(parser: Parser) -> None:
    parser.add_program("[PATH ...] [options]", CLASS_HELP)
    help = "an input, a folder of tests, or a package (default: the tests that 'package --subtasks' would write)"
    parser.add_argument("paths", nargs="*", metavar="PATH", help=help)
    parser.add_seed()
    parser.add_argument("--stop-at-first", action="store_true", help="run no test after the first that fails")
    parser.add_argument("--json", action="store_true", help="print one JSON object, for scripts")
    parser.add_rules()
    parser.add_run_limits()
    parser.add_size_limits()


def test(name: str, command: list[str], paths: list[str] | None = None, json: bool = False, **options: Any) -> int:
    if not (json or is_class(command)):
        with saying_if_interrupted("the test run"), Bar() as bar:
            marks = judging.test(name, command, paths, progress=show_mark, choosing=bar.follow_choosing, **options)
        show_program(name, marks)
        return status_of([marks])
    with saying_if_interrupted("the test run"), Bar() as bar:

        def follow(program: str, mark: Mark) -> None:
            bar.show(printable(f"{program}: {mark.name}"))

        def choosing(*_: int) -> None:
            bar.show("choosing tests")

        results = judging.test_all(name, command, paths, progress=follow, choosing=choosing, **options)
    write_text(f"{results.to_json()}\n" if json else class_report(results))
    return status_of(results.programs)


def status_of(programs: Sequence[Marks]) -> int:
    return max(0 if marks else 1 if marks.verdict.blames_program else 2 for marks in programs)


def show_mark(mark: Mark) -> None:
    usage = f"{mark.seconds:6.3f} s {memory(mark.megabytes):>7}"
    reason = "" if mark.verdict else f": {mark.verdict.reason}"
    write_text(f"{mark.verdict.status.label:19} {usage}  {printable(mark.name)}{reason}\n")


def show_program(name: str, marks: Marks) -> None:
    passed, skipped = sum(bool(mark.verdict) for mark in marks.tests), len(marks.skipped)
    total = f"{passed} of {plural(len(marks.tests) + skipped, 'test')} passed{f', {skipped} skipped' * bool(skipped)}"
    summary = f"{subtask_lines(marks)}{total}{seed_text(marks)}\n"
    if not (marks.failure and (first := marks.first_failing)):
        write_text(f"\n{summary}{usage_lines(marks)}{settings_line(marks)}")
        return
    description, test_name = describe(name, **marks.rules), printable(first.name)
    remarks = [*marks.remarks, *[editorial_line(description)] * (first.verdict.status == Status.TIME_LIMIT)]
    sample = re.search(r"(?:^|[/\\])sample[/\\](\d+)(?:\.in)?$", first.name)
    heading = f"\nthe first failure is on {test_name}{f', sample {sample[1]} of the statement' if sample else ''}"
    keeping = Keeping(marks.rules, input_file=test_name if marks.seed is None else "")
    show_failure(description, marks.failure, heading, remarks, f"\n{settings_line(marks)}{summary}", keeping)


def seed_text(marks: Marks) -> str:
    return "" if marks.seed is None else f" (seed {marks.seed})"


def subtask_lines(marks: Marks) -> str:
    """Tests of just one subtask need no summing up."""
    rows = []
    for mark in marks.subtasks:
        tests = f"{mark.passed} of {mark.total} passed{f', {mark.skipped} skipped' * bool(mark.skipped)}"
        lower = {size: most for size, most in mark.subtask.limits.sizes().items() if most < marks.limits.sizes()[size]}
        scope = mark.subtask.name + f": at most {sizes_text(lower)}" * bool(lower)
        rows.append([f"subtask {mark.number}", mark.status.label, tests, scope])
    return table(rows) if len(rows) > 1 else ""


def class_report(results: Results) -> str:
    programs = results.programs
    notes = [clipped(f"{marks.name}: {marks.verdict.reason}") for marks in programs if not marks.tests]
    notes += [f"{marks.name}: {remark}" for marks in programs for remark in marks.remarks]
    if results.passed_over:
        notes.append(f"passed over, as no source: {', '.join(results.passed_over)}")
    total = f"{sum(map(bool, programs))} of {plural(len(programs), 'program')} passed{seed_text(programs[0])}"
    notes_text = shown([*notes, *results.remarks])
    return f"{table([HEADINGS, *map(row_of, programs)])}\n{notes_text}{settings_line(programs[0])}{total}\n"


def row_of(marks: Marks) -> list[str]:
    subtasks = " ".join(str(mark.number) if mark else "-" for mark in marks.subtasks)
    row = [marks.name, marks.verdict.status.label, subtasks]
    if marks.tests:
        row += [f"{max(mark.seconds for mark in marks.tests):.3f} s", memory(max(m.megabytes for m in marks.tests))]
    return [*row, marks.first_failing.name] if marks.first_failing else row


def table(rows: Sequence[Sequence[str]]) -> str:
    cells = [list(map(printable, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip_longest(*cells, fillvalue="")]
    return "".join("  ".join(map(set_cell_size, row, widths)).rstrip() + "\n" for row in cells)
