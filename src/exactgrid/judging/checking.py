"""Judge a test or an output, given as text."""

from exactgrid.catalogue import describe_by
from exactgrid.core.errors import InputError, require_seconds
from exactgrid.core.verdicts import Status, Verdict
from exactgrid.judging.validating import strict_reading


def validate(name: str, test: str | bytes, **options: object) -> Verdict:
    """OK, or FAILED with the line and the cause. Options such as `max_rows` change the limits.

    >>> print(validate("towers", "1 2\\n**\\n07\\n"))
    failed: line 3: a number has a leading zero: found '07', expected '7'
    """
    description = describe_by("sizes", name, options)
    content = test.encode(errors="replace") if isinstance(test, str) else test
    try:
        description.check_limits(strict_reading(content, description.parse, description.format_problem))
    except InputError as error:
        return Verdict(Status.FAILED, str(error))
    return Verdict(Status.OK, "a legal contest test")


def check(
    name: str,
    input_text: str,
    output: str,
    answer: str | None = None,
    *,
    time_limit: float | None = None,
    **options: object,
) -> Verdict:
    """Judge an output token by token, against the jury's answer or else against our own. Towers takes `links`.

    The status is FAILED for a bad input, a bad answer, an output that beats the answer, and a towers layout that
    is neither beaten nor proven within `time_limit` seconds.

    >>> print(check("towers", "1 3\\n*.*\\n1\\n", "2.2"))
    wrong answer: the layout costs 10, but the one-way optimum is 6
    """
    if not all(isinstance(text, str) for text in (input_text, output, answer or "")):
        raise InputError("the input, output and answer must be str")
    description = describe_by("rules", name, options)
    seconds = None if time_limit is None else require_seconds("the time limit", time_limit)
    try:
        return description.compare(description.parse(input_text), output, answer, seconds)
    except InputError as error:
        return Verdict(Status.FAILED, f"bad input: {error}")
