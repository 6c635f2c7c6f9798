"""How `stress` and `test` show a pass and a failure."""

import os
import re
import shlex
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from subprocess import list2cmdline
from typing import NamedTuple

from exactgrid.cli.arguments import flag_of
from exactgrid.cli.streams import tell, write_text
from exactgrid.core.description import Description
from exactgrid.core.errors import InputError, plural, printable
from exactgrid.core.verdicts import Status
from exactgrid.judging.inputs.suite import GIVEN
from exactgrid.judging.marking.failure import Failure
from exactgrid.judging.marking.marks import Marks
from exactgrid.judging.stress_testing.stressing import Report
from exactgrid.running.runner import LEAST_MEGABYTES

INPUT_LINES = 72  # any airstrike or towers input of the contest is shown whole
OUTPUT_LINES = 20
LINE_LENGTH = 230
SHOWN_CHARACTERS = 2500  # of one text
EXPLAINED_CHARACTERS = 400  # of an input
EXPLANATION_LINES = 45
CAUSE = re.compile(r"Traceback \(|Exception in thread|panicked at|terminate called|runtime error:|ERROR: AddressSan")


class Keeping(NamedTuple):
    """What becomes of a failure after its report."""

    rules: Mapping[str, str]  # for the commands that look into it
    folder: str | None = None  # None for a temporary one, if any is needed
    input_file: str = ""  # where its input is already
    hint: str = ""  # after a wrong answer that is not saved


def usage_lines(report: Report | Marks) -> str:
    limits = report.limits
    lines = [
        f"slowest run {report.slowest:.3f} s of {limits.seconds:g} s; "
        f"most memory {memory(report.most_megabytes)} of {limits.megabytes} MB"
    ]
    if report.sanitized:
        lines.append(f"no undefined behaviour in {plural(report.sanitized, 'run')} with sanitizers")
    return shown([*lines, *report.remarks])


def settings_line(marks: Marks) -> str:
    """The limits and rules, grouped by where they came from. A package's sizes only say what its tests are like."""
    limits = marks.limits
    values = {
        "time_limit": f"time limit {limits.seconds:g} s",
        "memory_limit": f"memory limit {limits.megabytes} MB",
        "output_limit": f"output limit {limits.output_megabytes} MB",
        **{rule: f"{choice} {rule}" for rule, choice in marks.rules.items()},
    }
    sizes = {f"max_{size}": f"max {size.replace('_', ' ')} {most}" for size, most in limits.sizes().items()}
    values |= {option: words for option, words in sizes.items() if marks.origins.get(option) == GIVEN}
    groups: dict[str, list[str]] = {}
    for option, words in values.items():
        if option in marks.origins:
            groups.setdefault(marks.origins[option], []).append(words)
    return shown(["judged with " + "; ".join(f"{', '.join(words)} ({origin})" for origin, words in groups.items())])


def sizes_text(sizes: Mapping[str, int]) -> str:
    return ", ".join(f"{size.replace('_', ' ')} {most}" for size, most in sizes.items())


def editorial_line(description: Description) -> str:
    name = description.name
    where = f"docs/editorials/{name}.md in exactgrid's source"
    return f"the editorial, {where}, leads to a quick solution; 'exactgrid bundle {name}' prints one"


@contextmanager
def saying_if_interrupted(work: str) -> Iterator[None]:
    """Or the lines so far could be taken for a pass."""
    try:
        yield
    except KeyboardInterrupt:
        tell(f"interrupted: {work} did not finish, so there is no verdict")
        raise


def memory(megabytes: float) -> str:
    return f"<{LEAST_MEGABYTES} MB" if megabytes < LEAST_MEGABYTES else f"{megabytes:.0f} MB"


def failure_text(failure: Failure, remarks: Sequence[str]) -> str:
    """A flaky program's input is not to blame, and is not shown."""
    sections = []
    if failure.status != Status.FLAKY:
        sections += [
            section("input", failure.input, INPUT_LINES),
            section("a right output", failure.answer or "(not known without a long search)", OUTPUT_LINES),
            section("the program's output", failure.output, OUTPUT_LINES),
        ]
    if failure.errors.strip():
        sections.append(f"its standard error:\n{shown(useful_errors(failure.errors))}")
    return "\n".join([*sections, shown([f"{failure.verdict}: {failure.reason}", *remarks])])


def short_explanation(failure: Failure, description: Description) -> str:
    """Why the right answer is right, if that is soon told."""
    text = ""
    if failure.status == Status.WRONG_ANSWER and len(failure.input) <= EXPLAINED_CHARACTERS:
        with suppress(InputError):  # a problem need not have explanations
            text = description.explain(description.parse(failure.input), failure.output).partition("\n\n")[2]
    return f"\n{text}\n" if 0 < text.count("\n") <= EXPLANATION_LINES else ""


def show_failure(
    description: Description, failure: Failure, heading: str, remarks: Sequence[str], ending: str, keeping: Keeping
) -> None:
    """Saving and printing are both tried, so that the failure outlasts a fault in either."""
    explanation = further = ""
    cause = f"likely cause: {failure.likely_cause}\n" if failure.likely_cause else ""
    try:
        explanation = short_explanation(failure, description)
        further = keep(description, failure, keeping, is_explained=bool(explanation))
    finally:
        write_text(f"{heading}\n\n{failure_text(failure, remarks)}{explanation}{cause}{further}{ending}")


def keep(description: Description, failure: Failure, keeping: Keeping, is_explained: bool) -> str:
    """Save a failure if a folder is named or the report cannot tell all of it. Say where, and how to look into it."""
    name, is_wrong = description.name, failure.status == Status.WRONG_ANSWER
    if keeping.folder is None and not is_cut_short(failure) and (is_explained or not is_wrong):
        return keeping.hint * is_wrong
    if keeping.input_file and not is_wrong:
        return f"the whole input is {keeping.input_file}\n"
    folder = tempfile.mkdtemp(prefix="exactgrid-failure-") if keeping.folder is None else keeping.folder
    saved = failure.save(folder, name)
    outputs = "the right output in .ans and the program's" if failure.answer else "the program's output"
    note = f"saved {printable(str(saved))}, with {outputs} in .got\n"
    if not is_wrong:
        return note
    test, output = (os.path.join("." * str(saved).startswith("-"), saved.with_suffix(end)) for end in (".in", ".got"))
    layout, rules = ["--layout", output] * description.draws_layouts, flags(keeping.rules)
    return (
        f"{note}to explain: {command_line(['exactgrid', 'explain', name, test, output, *rules])}\n"
        f"to draw: {command_line(['exactgrid', 'draw', name, test, *layout, *rules])}\n"
    )


def is_cut_short(failure: Failure) -> bool:
    return failure.status != Status.FLAKY and head(failure.input, INPUT_LINES) != lines_of(failure.input)


def lines_of(text: str) -> list[str]:
    return text.replace("\r\n", "\n").removesuffix("\n").split("\n")


def head(text: str, most_lines: int) -> list[str]:
    """The first lines, within the limits on their number and length."""
    kept, room = [], SHOWN_CHARACTERS
    for line in text.replace("\r\n", "\n").removesuffix("\n").split("\n", most_lines)[:most_lines]:
        if room > 0:
            kept.append(clipped(line))
            room -= len(kept[-1])
    return kept


def section(title: str, text: str, most_lines: int) -> str:
    lines = head(text or "(nothing)", most_lines)
    left_out = text.count("\n", 0, -1) + 1 - len(lines)
    return f"{title}:\n" + shown(lines + [f"... and {plural(left_out, 'more line')}"] * (left_out > 0))


def useful_errors(errors: str) -> list[str]:
    """From the runtime's own report, whose ends say most; or else the last lines."""
    lines = lines_of(errors.strip())
    causes = [number for number, line in enumerate(lines) if CAUSE.search(line)]
    lines = lines[causes[0] :] if causes else lines[-OUTPUT_LINES:]
    if len(lines) > OUTPUT_LINES:
        lines[OUTPUT_LINES - 7 : -6] = ["..."]
    return list(map(clipped, lines))


def clipped(line: str) -> str:
    return line[:LINE_LENGTH] + "..." * (len(line) > LINE_LENGTH)


def shown(lines: list[str]) -> str:
    return "".join(printable(line.expandtabs(4)) + "\n" for line in lines)


def flags(options: Mapping[str, object]) -> list[str]:
    words = []
    for option, value in options.items():
        words += [flag_of(option)] if value is True else [flag_of(option), str(value).removesuffix(".0")]
    return words


def command_line(words: list[str]) -> str:
    """Quoted for the shell of this system."""
    if os.name != "nt":
        return printable(shlex.join(words))
    quoted = [list2cmdline([word]) for word in words]
    return printable(" ".join(f'"{word}"' if re.search(r'^[^"]*[&|<>^()]', word) else word for word in quoted))
