"""Decimal text for integers of any size.

Python caps conversions between int and str through a process-wide setting, which is not ours to change.
Splitting a number in halves stays under any cap, and is faster as well.
"""

SAFE_DIGITS = 600  # the cap cannot be set below 640
SAFE_BOUND = 10**SAFE_DIGITS


def is_numeral(text: str) -> bool:
    """Is this plain ASCII digits, and nothing else that `int` would take?"""
    return text.isascii() and text.isdigit()


def from_numeral(digits: str) -> int:
    if len(digits) <= SAFE_DIGITS:
        return int(digits)
    half = len(digits) // 2
    scale: int = 10**half
    return from_numeral(digits[:-half]) * scale + from_numeral(digits[-half:])


def to_numeral(number: int) -> str:
    if number < SAFE_BOUND:
        return str(number)
    half = number.bit_length() * 3 // 20
    high, low = divmod(number, 10**half)
    return to_numeral(high) + to_numeral(low).zfill(half)
