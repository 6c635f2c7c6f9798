"""`exactgrid stress`."""

import os
from typing import Any

from exactgrid import judging
from exactgrid.catalogue import describe
from exactgrid.cli.arguments import Parser, seconds
from exactgrid.cli.progress import Bar
from exactgrid.cli.reports import (
    Keeping,
    command_line,
    editorial_line,
    flags,
    saying_if_interrupted,
    show_failure,
    sizes_text,
    usage_lines,
)
from exactgrid.cli.streams import write_text
from exactgrid.core.description import Description
from exactgrid.core.errors import InputError, plural
from exactgrid.judging.stress_testing.stressing import Report, Slowness
from exactgrid.testgen.generating import chosen_seed

HANG = "even a brute force can be quick at that size, so look for an endless loop too"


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
    with saying_if_interrupted(f"the hunt with seed {seed}"), Bar() as bar:
        report = judging.stress(
            name,
            command,
            seed=seed,
            progress=lambda stage, runs: bar.show(f"{stage}: {plural(runs, 'run')}"),
            **options,
        )
    if report.failure is None:
        write_text(f"no failure in {plural(report.cases, 'case')} (seed {seed})\n{usage_lines(report)}")
        return 0
    options.pop("jobs", None)
    again = command_line(["exactgrid", "stress", name, *flags({"seed": seed, **options}), "--", *command])
    rules = {rule: options[rule] for rule in describe(name).rules if rule in options}
    keeping = Keeping(rules, save, hint="add --save DIR to keep it for 'exactgrid explain' and 'exactgrid draw'\n")
    remarks = [*report.remarks, *(slowness_lines(report.slowness, describe(name)) if report.slowness else ())]
    title = heading(report, report.failure.status)
    show_failure(describe(name, **rules), report.failure, title, remarks, f"to repeat: {again}\n", keeping)
    return 1


def require_folder(path: str) -> None:
    """Refuse before the hunt, not after it."""
    nearest = os.path.abspath(path)
    while not os.path.lexists(nearest):
        nearest = os.path.dirname(nearest)
    if not os.path.isdir(nearest):
        raise InputError(f"--save needs a folder, and {path} cannot be one")


def heading(report: Report, status: judging.Status) -> str:
    if status == judging.Status.FLAKY:
        return "the program fails now and then, and passes the same input at other times"
    case = "a case" if report.slowness else f"case {report.cases}"
    case = f"sample {report.sample} of the statement" if report.sample else case
    return f"{case} failed, and was shrunk {'as far as it goes' if report.is_minimal else 'until stopped'}"


def slowness_lines(slowness: Slowness, description: Description) -> list[str]:
    size = f"{sizes_text(slowness.sizes)}, which is in subtask {slowness.subtask}"
    if not slowness.passed:
        return [f"it answered no input in time, not even one of {size}: it may hang, or wait for more input"]
    return [
        f"it was right on {plural(slowness.passed, 'small case')}, but is too slow from this size: {size}",
        *[HANG] * (slowness.subtask == 1),
        editorial_line(description),
    ]
