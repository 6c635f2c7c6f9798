"""Compare outputs word by word. A large one is never split up whole, which would take ten times its memory."""

import re
from collections.abc import Callable

from exactgrid.core.errors import plural, quote
from exactgrid.core.verdicts import Status, Verdict

CHARACTERS_AT_ONCE = 1 << 16
SPACE = re.compile(r"\s|\Z")
NOT_A_NUMBER = re.compile(r"^(?!(?:0|-?[1-9][0-9]*)\n)(?=.)", re.MULTILINE)
END_OF_FILE = "\x1a \t\r\n"  # DOS and Windows programs may close a file with Ctrl-Z


def word_lines(text: str) -> str:
    """The words of an output, each on a line of its own."""
    text = text.removeprefix("\ufeff").rstrip(END_OF_FILE)
    stretches, start = [], 0
    while start < len(text) and (space := SPACE.search(text, start + CHARACTERS_AT_ONCE)):
        stretches.append("\n".join([*text[start : space.end()].split(), ""]))
        start = space.end()
    return "".join(stretches)


def word_at(lines: str, offset: int) -> tuple[int, str]:
    """The index of the word that holds this character or ends before it, and the word."""
    return lines.count("\n", 0, offset), lines[lines.rfind("\n", 0, offset) + 1 : lines.index("\n", offset)]


def miscount(lines: str, expected: int, noun: str) -> str | None:
    found = lines.count("\n")
    if found < expected:
        return f"expected {plural(expected, noun)}, found {found:,}"
    if found > expected:
        extra = lines.replace("\n", " ", expected).partition("\n")[0].rpartition(" ")[2]
        return f"{quote(extra)} follows the {plural(expected, noun)} expected"
    return None


def compare_counts(
    output: str,
    answer: str | None,
    count: int,
    solution: Callable[[], str] | None,
    name: Callable[[int], str],
    modulus: int | None = None,
) -> Verdict:
    """Judge a table of `count` numbers. `solution` gives the right text, and `name` says what an entry counts.

    With a `solution`, an output is never rejected on the word of an answer alone. Without, there must be an answer.
    """
    accepted = Verdict(Status.OK, plural(count, "number"))
    if answer is not None:
        answer = word_lines(answer)
        fault = malformed_counts(answer, count, name)
        if fault:
            return Verdict(Status.FAILED, f"bad answer: {fault}")
        if "-" not in answer and word_lines(output) == answer:
            return accepted
    right = solution() if solution else answer
    assert right is not None
    if answer is None and output == right:
        return accepted
    right = right.replace(" ", "\n")
    if answer is not None and answer != right:
        return Verdict(Status.FAILED, f"bad answer: {wrong_count(answer, right, name)}")
    lines = word_lines(output)
    if lines == right:
        return accepted
    fault = malformed_counts(lines, count, name)
    if fault:
        return Verdict(Status.MALFORMED_OUTPUT, fault)
    return Verdict(Status.WRONG_ANSWER, wrong_count(lines, right, name, modulus))


def malformed_counts(lines: str, count: int, name: Callable[[int], str]) -> str | None:
    """A negative number is well formed, so that it is shown beside the right one."""
    if slip := NOT_A_NUMBER.search(lines):
        index, word = word_at(lines, slip.start())
        cause = "has a leading zero" if word.isascii() and word.isdigit() else "is not plain digits"
        if index < count:
            return f"{name(index)} is {quote(word)}, which {cause}"
    return miscount(lines, count, "number")


def wrong_count(lines: str, right: str, name: Callable[[int], str], modulus: int | None = None) -> str:
    """The first difference between two tables that have as many words, and are not equal."""
    offset = 0
    for step in CHARACTERS_AT_ONCE, 1:
        while lines[offset : offset + step] == right[offset : offset + step]:
            offset += step
    index, word = word_at(lines, offset)
    if modulus and is_unreduced(word, modulus):
        return f"{name(index)} is {quote(word)}, which is not below the modulus {modulus:,}"
    return f"{name(index)} is {quote(word)}, but should be {word_at(right, offset)[1]}"


def is_unreduced(word: str, modulus: int) -> bool:
    """For a word of any length."""
    limit = str(modulus)
    return word.isascii() and word.isdigit() and word[0] != "0" and (len(word), word) >= (len(limit), limit)
