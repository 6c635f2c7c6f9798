"""Programs for a judge: single ASCII files for CPython or PyPy 3.9 and later, on the standard library alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from exactgrid import __version__
from exactgrid.catalogue import describe_by
from exactgrid.judging.assembling import assemble

if TYPE_CHECKING:
    from exactgrid.catalogue import AnyDescription

SOLUTION = '''"""Solves {title} ({source}): standard input to standard output. {origin}"""
import sys
from exactgrid.{name}.answer import format_answer
from exactgrid.{name}.problem import parse
from exactgrid.{name}.solver import solve

if __name__ == "__main__":
    problem = parse(sys.stdin.buffer.read().decode(errors="replace"))
    sys.stdout.write(format_answer(solve(problem{rules})))
'''

INPUT_VALIDATOR = '''"""Exits 42 if standard input is a legal test of {title}, and 43 if not. {origin}

Usage: [max_SIZE=K ...] < input.
"""
import sys
from exactgrid.core.errors import InputError
from exactgrid.core.limits import Limits
from exactgrid.{name}.problem import check_limits, format_problem, parse
from exactgrid.judging.validating import strict_reading

if __name__ == "__main__":
    flags = dict(flag[len("max_") :].split("=") for flag in sys.argv[1:] if flag.startswith("max_"))
    limits = Limits({sizes}).changed(**{{size: int(most) for size, most in flags.items()}})
    try:
        check_limits(strict_reading(sys.stdin.buffer.read(), parse, format_problem), limits)
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(43)
    sys.exit(42)
'''

OUTPUT_VALIDATOR = '''"""Judges an output for {title}. {origin}

Usage: input answer feedback_dir [RULE=CHOICE ...] < output.
Exits 42 to accept and 43 to reject. Anything else blames the jury.
"""
import sys
from pathlib import Path
from exactgrid.core.verdicts import Status
from exactgrid.{name}.judge import compare
from exactgrid.{name}.problem import parse

if __name__ == "__main__":
    contents = Path(sys.argv[1]).read_bytes(), sys.stdin.buffer.read(), Path(sys.argv[2]).read_bytes()
    test, output, answer = (content.decode(errors="replace") for content in contents)
    rules = {rule_values}
    rules.update(flag.split("=", 1) for flag in sys.argv[4:] if flag.partition("=")[0] in rules and "=" in flag)
    verdict = compare(parse(test), output, answer, **rules)
    Path(sys.argv[3], "judgemessage.txt").write_text(f"{{verdict}}\\n", "utf-8")
    sys.exit(42 if verdict else 3 if verdict.status == Status.FAILED else 43)
'''


def bundle(name: str, **options: object) -> str:
    """The source of a solution that a judge accepts, assembled from this package's modules. Towers takes `links`."""
    return program(SOLUTION, describe_by("rules", name, options))


def program(template: str, description: AnyDescription) -> str:
    script = template.format(
        name=description.name,
        title=description.title,
        source=description.source,
        origin=f"Assembled by exactgrid {__version__}.",
        rules="".join(f", {rule}={choice!r}" for rule, choice in description.rules.items()),
        rule_values=description.rules,
        sizes=", ".join(f"{size}={most}" for size, most in description.limits.sizes().items()),
    )
    return assemble(script).encode("ascii", "backslashreplace").decode()  # only string literals hold anything else
