"""`exactgrid stress`."""

from __future__ import annotations

import os
from typing import Any

from exactgrid import judging
from exactgrid.catalogue import describe
from exactgrid.cli import reports
from exactgrid.cli.arguments import Parser, seconds
from exactgrid.cli.progress import Bar
from exactgrid.cli.reports import command_line, flags, usage_lines
from exactgrid.cli.streams import tell, write_text
from exactgrid.core.errors import InputError, plural
from exactgrid.judging.stress_testing.stressing import Report
from exactgrid.testgen.generating import chosen_seed


def declare(parser: Parser) -> None:
    parser.add_program("[options]")
    parser.add_seed()
    parser.add_argument("--seconds", type=seconds, metavar="N", help="how long to hunt (default: 30)")
    parser.add_argument("--kind", help="hunt in one of the kinds that 'exactgrid generate PROBLEM --help' lists")
    parser.add_argument("--save", metavar="DIR", help="write the failure there as .in, .ans and .got files")
    parser.add_rules()
    parser.add_run_limits()
    parser.add_size_limits()


def stress(name: str, command: list[str], seed: int | None = None, save: str | None = None, **options: Any) -> int:
    if save is not None:
        require_folder(save)
    seed = chosen_seed(seed)
    try:
        with Bar() as bar:
            report = judging.stress(
                name,
                command,
                seed=seed,
                progress=lambda stage, runs: bar.show(f"{stage}: {plural(runs, 'run')}"),
                **options,
            )
    except KeyboardInterrupt:
        tell(f"stopped with no failure so far (seed {seed})")
        raise
    if report.failure is None:
        write_text(f"no failure in {plural(report.cases, 'case')} (seed {seed})\n{usage_lines(report)}")
        return 0
    options.pop("jobs", None)
    again = command_line(["exactgrid", "stress", name, *flags({"seed": seed, **options}), "--", *command])
    show_failure(name, report, save, again, options)
    return 1


def require_folder(path: str) -> None:
    """Refuse before the hunt, not after it."""
    nearest = os.path.abspath(path)
    while not os.path.lexists(nearest):
        nearest = os.path.dirname(nearest)
    if not os.path.isdir(nearest):
        raise InputError(f"--save needs a folder, and {path} cannot be one")


def show_failure(name: str, report: Report, save: str | None, again: str, options: dict[str, Any]) -> None:
    """Saving and printing are both tried, so that the failure outlasts a fault in either."""
    failure = report.failure
    assert failure is not None
    heading = (
        f"case {report.cases} failed, and was shrunk {'as far as it goes' if report.is_minimal else 'until stopped'}"
    )
    if failure.status == judging.Status.FLAKY:
        heading = "the program fails now and then, and passes the same input at other times"
    rules = {rule: options[rule] for rule in describe(name).rules if rule in options}
    explanation = further = ""
    cause = f"likely cause: {failure.likely_cause}\n" if failure.likely_cause else ""
    try:
        explanation = reports.short_explanation(failure, describe(name, **rules))
        if failure.status != judging.Status.WRONG_ANSWER:
            further = reports.keep(failure, name, save)
        elif save is None and explanation and not reports.is_cut_short(failure):
            further = "add --save DIR to keep it for 'exactgrid explain' and 'exactgrid draw'\n"
        else:
            further = reports.save_to_explain(failure, name, save, rules)
    finally:
        facts = reports.failure_text(failure, report.remarks)
        write_text(f"{heading}\n\n{facts}{explanation}{cause}{further}to repeat: {again}\n")
