"""The text of an airstrike answer."""

from collections.abc import Iterator, Sequence
from itertools import chain

from exactgrid.core.text.writing import joined_lines, table_chunks


def answer_chunks(counts: Sequence[Sequence[int]]) -> Iterator[bytes]:
    """The bytes of `format_answer`, in pieces."""
    return table_chunks(list(chain.from_iterable(counts)), len(counts[0]))


def format_answer(counts: Sequence[Sequence[int]]) -> str:
    return b"".join(answer_chunks(counts)).decode()


def json_chunks(counts: Sequence[Sequence[int]]) -> Iterator[bytes]:
    chunks = (chunk.replace(b" ", b",") for chunk in answer_chunks(counts))
    return joined_lines(b'{"counts":[[', chunks, b"],[", b"]]}\n")
