"""`exactgrid check`, which also takes the arguments of a testlib checker."""

import os
import re
from argparse import SUPPRESS
from collections.abc import Callable, Sequence
from typing import Any

from exactgrid import judging
from exactgrid.cli.arguments import Parser
from exactgrid.cli.streams import cause_of, read_text, spare_inputs, tell, write_file, write_text
from exactgrid.core.errors import InputError, printable

# By exit status: how testlib begins its line on standard error, and the outcome in its XML report.
TESTLIB_WORDS = ("ok", "wrong answer", "wrong output format", "FAIL")
TESTLIB_OUTCOMES = ("accepted", "wrong-answer", "presentation-error", "fail")
XML_REPORT = '<?xml version="1.0" encoding="windows-1251"?><result outcome = "{outcome}">{reason}</result>\n'
INFO_LINE = r"\s*(#|\w+\s*=)"  # a comment or a setting


def declare(parser: Parser) -> None:
    parser.add_argument("input", metavar="INPUT", help="the input")
    parser.add_argument("output", metavar="OUTPUT", help="the output to judge")
    parser.add_argument("answer", nargs="?", metavar="ANSWER", help="the jury's answer (default: solve the input)")
    parser.add_argument("report", nargs="?", metavar="REPORT", help="write the verdict there, as testlib does")
    parser.add_argument("folders", nargs="*", help=SUPPRESS)
    parser.add_argument("--testset", help="testlib's name for the set of tests, which changes no verdict")
    parser.add_argument("--group", help="testlib's name for the group of tests, which changes no verdict")
    parser.add_argument("-appes", "-APPES", action="store_true", help="write the REPORT in testlib's XML")
    parser.add_rules()
    parser.add_search_limit("give up then, if no ANSWER is given and the layout is neither beaten nor proven")


def check(
    name: str,
    input: str,
    output: str,
    answer: str | None = None,
    report: str | None = None,
    folders: Sequence[str] = (),
    appes: bool = False,
    testset: str | None = None,
    group: str | None = None,
    **options: Any,
) -> int:
    if [input, output, answer].count("-") > 1:
        raise InputError("only one file can be standard input")
    for word in folders:  # ejudge adds two for a test with files of its own
        if not os.path.isdir(word):
            raise InputError(f"{word} is one file too many: check takes INPUT OUTPUT [ANSWER [REPORT]]")

    def judge() -> judging.Verdict:
        test, jurys = read_text(input), None if answer is None else read_text(answer)
        if output != "-" and not os.path.lexists(output):
            return judging.Verdict(judging.Status.MALFORMED_OUTPUT, f"there is no output file {output}")
        return judging.check(name, test, read_text(output, overlong_is_cut=True), jurys, **options)

    if report is not None:
        spare_inputs(report, input, output, answer)
        return answer_as_testlib(judge, None if is_ejudges(report) and not appes else report, appes)
    if appes:
        raise InputError("-appes needs a REPORT file to write")
    verdict = judge()
    if verdict.status == judging.Status.FAILED:
        tell(str(verdict))
    else:
        write_text(f"{verdict}\n")
    return verdict.status


def is_ejudges(path: str) -> bool:
    """Where testlib has its report, ejudge passes a test's info file or its folder."""
    if not os.path.isfile(path):
        return os.path.isdir(path)
    return path.lower().endswith(".inf") or bool(re.match(INFO_LINE, read_text(path)))


def answer_as_testlib(judge: Callable[[], judging.Verdict], report: str | None, is_xml: bool) -> int:
    """A judge reads the report whatever happened, so our own trouble goes there too."""
    from html import escape

    try:
        status, reason = judge()
    except Exception as error:
        status, reason = judging.Status.FAILED, cause_of(error)[0]
    reason = printable(reason)
    xml = XML_REPORT.format(outcome=TESTLIB_OUTCOMES[status], reason=escape(reason))
    if report is not None:
        write_file(report, xml.encode("ascii", "xmlcharrefreplace") if is_xml else reason.encode())
    tell(f"{TESTLIB_WORDS[status]} {reason}")
    return status
