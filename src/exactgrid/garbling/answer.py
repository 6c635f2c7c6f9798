"""The text of a garbling answer."""

from collections.abc import Iterator, Sequence

from exactgrid.core.text.writing import joined_lines, table_chunks
from exactgrid.garbling.counts import Counts


def answer_chunks(counts: Sequence[int]) -> Iterator[bytes]:
    """The bytes of `format_answer`, in pieces."""
    return counts.chunks() if isinstance(counts, Counts) else table_chunks(list(counts), 1)


def format_answer(counts: Sequence[int]) -> str:
    return b"".join(answer_chunks(counts)).decode()


def json_chunks(counts: Sequence[int]) -> Iterator[bytes]:
    return joined_lines(b'{"counts":[', answer_chunks(counts), b",", b"]}\n")
