"""The one exception for bad input, and safe ways to word its message."""

lazy from typing import Any

QUOTE_LENGTH = 24
ENDLESS_AMOUNT = 1e18


class InputError(ValueError):
    """Input that is malformed or past a limit. `line` counts from 1, and is None when no line is to blame.

    `details` are further lines for the message, such as a compiler's.
    """

    def __init__(self, cause: str, line: int | None = None, details: list[str] | None = None) -> None:
        self.lines = [cause if line is None else f"line {line}: {cause}", *map(printable, details or [])]
        super().__init__("\n".join(self.lines))
        self.cause = cause
        self.line = line


def printable(text: str) -> str:
    """The text with everything that could steer a terminal escaped."""
    return "".join(symbol if symbol.isprintable() else ascii(symbol)[1:-1] for symbol in text)


def quote(text: str) -> str:
    """Someone's text, fit for a one-line message."""
    return f"'{printable(text[:QUOTE_LENGTH])}{'...' if len(text) > QUOTE_LENGTH else ''}'"


def show(number: int) -> str:
    """A number of any size, fit for a one-line message."""
    if abs(number) < 10**QUOTE_LENGTH:
        return f"{number:,}"
    return f"a {'negative ' if number < 0 else ''}number of over {QUOTE_LENGTH} digits"


def plural(count: int, noun: str) -> str:
    return f"{show(count)} {noun}{'' if count == 1 else 's'}"


def unboxed(value: Any) -> Any:
    """Python's own value for a NumPy scalar, and a list for an array."""
    return value.tolist() if hasattr(value, "tolist") else value


def require(name: str, value: object, least: int, most: int | None = None, line: int | None = None) -> int:
    """The value as an int, if it is a whole number in range."""
    number = unboxed(value)
    if isinstance(number, bool) or not hasattr(number, "__index__"):
        raise InputError(f"{name} must be a whole number, not {type(value).__name__}", line)
    whole: int = number.__index__()
    if whole < least:
        raise InputError(f"{name} is {show(whole)}, but must be at least {show(least)}", line)
    if most is not None and whole > most:
        raise InputError(f"{name} is {show(whole)}, past the limit of {show(most)}", line)
    return whole


def require_amount(name: str, value: object, kind: str) -> float:
    """Any real number that is not negative. Infinity becomes ENDLESS_AMOUNT, which sums and clocks can take."""
    number = unboxed(value)
    if isinstance(number, bool) or not hasattr(number, "__float__") or not number >= 0:
        raise InputError(f"{name} must be {kind}, 0 or more")
    return float(min(number, ENDLESS_AMOUNT))


def require_seconds(name: str, value: object) -> float:
    return require_amount(name, value, "a number of seconds")


def require_choice(name: str, value: object, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise InputError(f"{name} must be {' or '.join(map(quote, choices))}, not {quote(str(value))}")
    return str(value)
