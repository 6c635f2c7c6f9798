"""Export a problem in the ICPC/Kattis "legacy" package format, as a folder or as a ZIP file for DOMjudge."""

import io
import os
import re
import stat
import uuid
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from exactgrid.catalogue import describe
from exactgrid.core.description import Description
from exactgrid.core.errors import InputError, printable
from exactgrid.core.files import Transaction
from exactgrid.judging.export.bundling import solutions
from exactgrid.judging.export.groups import group_files
from exactgrid.judging.export.solution_check import Test, answered, keeping_limits
from exactgrid.judging.export.statements import html_statement, latex_statement
from exactgrid.judging.export.validators import INPUT_VALIDATOR, OUTPUT_VALIDATOR, validator
from exactgrid.judging.inputs.gathering import Gathering, Paths
from exactgrid.testgen.choosing import Choosing, package_tests
from exactgrid.testgen.generating import chosen_seed

LEAST_MEGABYTES = 256  # DOMjudge sets 128 aside for Java, and turns Java off if that leaves no heap; PyPy needs as much
MAX_SECONDS = 3600
USUAL_OUTPUT_MEGABYTES = 8
MAX_TEST_BYTES = 1000 * 10**6  # all inputs and answers together
PARTIAL = "partially_accepted/"
SHEBANG = "#!/usr/bin/env python3\n"
RUN_SCRIPT = """\
#!/bin/sh
# The script that DOMjudge 8.2 and older would write passes no arguments on. A judgehost may have only PyPy.
exec "$(command -v python3 || command -v pypy3)" "$(dirname "$0")/check.py" "$@"
"""

SCORING = "type: scoring\ngrading:\n  show_test_data_groups: true\n"
PROBLEM_YAML = """\
name: {title}
uuid: {uuid}
source: {source}
# The licence is for what exactgrid wrote: the statement's wording, the secret tests and the programs.
# None is claimed for the source contest's problem or its samples.
license: educational
rights_owner: exactgrid (wording, secret tests and programs only)
validation: custom
{scoring}{rules}limits:
  memory: {megabytes}
  output: {output_megabytes}
"""


def package(
    name: str,
    folder: str | os.PathLike[str],
    seed: int | None = None,
    *,
    subtasks: bool = False,
    add_tests: Paths | None = None,
    choosing: Choosing | None = None,
    **options: object,
) -> int:
    """Write a problem package into a new or empty folder, or a new file whose name ends in .zip. Returns its seed.

    With `subtasks` it is scored, and else pass-or-fail. `add_tests` names further inputs as `test` takes them, and
    `choosing(done, total)` follows the choice of the others. The options are `time_limit`, `memory_limit`, `max_rows`
    and the like, and for towers `links`. The same arguments give the same bytes. If anything fails, nothing is left.
    """
    seed, target, description = chosen_seed(seed), Path(os.path.realpath(folder)), for_judges(name, options)
    is_zip = is_zip_name(folder)
    if os.path.lexists(target) and (is_zip or not target.is_dir() or any(target.iterdir())):
        raise InputError(f"{printable(os.fspath(folder))} is in use: name a new or empty folder, or a new .zip file")
    own = [] if add_tests is None else own_tests(description, add_tests, subtasks)
    tests = list(answered_once(description, [*package_tests(description, seed, choosing, subtasks), *own]))
    files = dict(package_files(description, seed, tests, subtasks))
    with Transaction() as transaction:
        if is_zip:
            transaction.make_folder(target.parent)
            transaction.write(target, zipped(files))
        else:
            for path, text in files.items():
                transaction.make_folder((target / path).parent)
                transaction.write(target / path, text.encode(), mode_of(text))
    return seed


def mode_of(text: str) -> int:
    return 0o777 if text.startswith("#!") else 0o666


def zipped(files: dict[str, str]) -> bytes:
    """With no dates in it, so that the same files give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, text in files.items():
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3  # Unix, whose rights these are
            entry.external_attr = (stat.S_IFREG | mode_of(text) & 0o755) << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def is_zip_name(path: str | os.PathLike[str]) -> bool:
    return os.fspath(path).lower().endswith(".zip") and not os.path.isdir(path)


def name_warning(path: str) -> str | None:
    name = Path(path).stem if is_zip_name(path) else os.path.basename(os.path.abspath(path))
    if re.fullmatch("[a-z0-9]+", name):
        return None
    return f"verifyproblem will object to the name '{name}': the format allows only a-z and 0-9"


def for_judges(name: str, options: dict[str, object]) -> Description:
    description = describe(name, **options)
    if not 0 < description.limits.seconds <= MAX_SECONDS:
        raise InputError(f"a package's time limit must be above 0 and at most {MAX_SECONDS} s")
    if description.limits.megabytes < LEAST_MEGABYTES:
        if options.get("memory_limit") is not None:
            raise InputError(f"a package needs a memory limit of {LEAST_MEGABYTES} MB, for Java and PyPy on DOMjudge")
        description = describe(name, **{**options, "memory_limit": LEAST_MEGABYTES})
    try:
        description.check_limits(description.cases().samples[0])
    except InputError as error:
        raise InputError(f"the statement explains the first sample, which these limits bar: {error.cause}") from None
    return description


def own_tests(description: Description, paths: Paths, subtasks: bool) -> list[tuple[str, Any]]:
    """A setter's inputs, under names that any judge takes."""
    tests = []
    for number, found in enumerate(Gathering(paths).inputs, 1):
        stem = "-".join(re.findall("[A-Za-z0-9]+", found.path.stem))[:40]
        problem = found.require_limits(description, found.read(description))
        group = f"subtask{description.subtask_of(problem)}/" * subtasks
        tests.append((f"secret/{group}own-{number:03}-{stem}".rstrip("-"), problem))
    return tests


def answered_once(description: Description, inputs: list[tuple[str, Any]]) -> Iterator[Test]:
    seen, size = set(), 0
    for name, problem in inputs:
        if problem not in seen:
            seen.add(problem)
            test = answered(description, name, problem)
            size += len(test.input) + len(test.answer)
            if size > MAX_TEST_BYTES:
                raise InputError(f"the tests would pass the limit of {MAX_TEST_BYTES // 10**6} MB for a package")
            yield test


def package_files(description: Description, seed: int, tests: list[Test], subtasks: bool) -> Iterator[tuple[str, str]]:
    name, limits = description.name, description.limits
    roomy_output = max(USUAL_OUTPUT_MEGABYTES, 1 + 3 * max(len(test.answer) for test in tests) // 2**20)
    rules = " ".join(f"{rule}={choice}" for rule, choice in description.rules.items())
    samples = [(test.input, test.answer) for test in tests if test.name.startswith("sample/")]
    settings = PROBLEM_YAML.format(
        title=description.title,
        uuid=uuid.uuid5(uuid.NAMESPACE_OID, f"exactgrid {name} {seed} {description.rules} {limits} {subtasks}"),
        scoring=SCORING * subtasks,
        source=description.source,
        megabytes=limits.megabytes,
        output_megabytes=limits.output_megabytes or roomy_output,
        rules=rules and f"validator_flags: {rules}\n",
    )
    yield "problem.yaml", settings
    yield "domjudge-problem.ini", f"timelimit = {limits.seconds:.15g}\n"
    yield from group_files(description, subtasks)
    yield "problem_statement/problem.en.tex", latex_statement(description, subtasks)
    yield "problem.html", html_statement(description, samples, subtasks)
    yield "input_validators/validate/validate.py", SHEBANG + validator(INPUT_VALIDATOR, description)
    yield "output_validators/check/check.py", SHEBANG + validator(OUTPUT_VALIDATOR, description)
    yield "output_validators/check/run", RUN_SCRIPT
    for path, source in submissions(description, tests, subtasks).items():
        yield f"submissions/{path}", SHEBANG * path.endswith(".py") + source
    for test in tests:
        yield f"data/{test.name}.in", test.input
        yield f"data/{test.name}.ans", test.answer


def submissions(description: Description, tests: list[Test], subtasks: bool) -> dict[str, str]:
    """Those that are sure of their folder's verdict under these limits."""
    limits, usual = description.limits, for_judges(description.name, {}).limits
    growth = [most - usual.sizes()[size] for size, most in limits.sizes().items()]
    sources = solutions(description)
    accepted = {path: source for path, source in sources.items() if path.startswith("accepted/")}
    others = {} if min(growth) < 0 else {path: source for path, source in sources.items() if path not in accepted}
    if subtasks:  # a program that is too slow still passes the first
        others = {path.replace("time_limit_exceeded/", PARTIAL): source for path, source in others.items()}
    else:
        others = {path: source for path, source in others.items() if not path.startswith(PARTIAL)}
    if max(growth) > 0 or limits.seconds < usual.seconds or limits.output_megabytes:
        accepted = keeping_limits(description, accepted, tests)
    return accepted | others
