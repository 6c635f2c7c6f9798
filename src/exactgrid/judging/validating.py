"""The exact format of a judge's test, which allows none of the slips that `solve` forgives."""

from collections.abc import Callable
from itertools import zip_longest

from exactgrid.core.errors import InputError, quote


def strict_reading[P](test: bytes, parse: Callable[[str], P], format_problem: Callable[[P], str]) -> P:
    """The problem in a test. Raises InputError unless writing it again changes no byte."""
    text = test.decode("latin-1")
    check_bytes(text)
    problem = parse(text)
    check_spelling(text, format_problem(problem))
    return problem


def check_bytes(text: str) -> None:
    if text.startswith(("\xef\xbb\xbf", "\xff\xfe", "\xfe\xff")):
        raise InputError("the file starts with a byte-order mark", 1)
    rest = text.lstrip("\n" + bytes(range(32, 127)).decode())
    if rest:
        names = {"\r": "a carriage return (CR or CRLF line ends)", "\t": "a tab"}
        line = text.count("\n", 0, len(text) - len(rest)) + 1
        raise InputError(f"found {names.get(rest[0], f'the byte {ord(rest[0]):#04x}')}", line)


def check_spelling(text: str, clean_text: str) -> None:
    if text == clean_text:
        return
    for number, (line, clean) in enumerate(zip_longest(text.splitlines(True), clean_text.splitlines(True)), 1):
        if line == clean:
            continue
        if line == "\n":
            raise InputError("an empty line", number)
        if clean is None:
            raise InputError("text after the end of the input", number)
        if line + "\n" == clean:
            raise InputError("the final newline is missing", number)
        found, expected = line.rstrip("\n"), clean.rstrip("\n")
        raise InputError(f"{slip_in(found)}: found {quote(found)}, expected {quote(expected)}", number)


def slip_in(line: str) -> str:
    words = line.split()
    slips = {
        "a leading space": line.startswith(" "),
        "a trailing space": line.endswith(" "),
        "a doubled space": "  " in line,
        "a number has a sign": any(word[0] in "+-" for word in words),
        "a number has a leading zero": any(word[0] == "0" and word[1:].isdigit() for word in words),
    }
    return next((slip for slip, is_there in slips.items() if is_there), "not the exact format")
