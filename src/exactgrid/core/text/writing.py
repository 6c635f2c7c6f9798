"""Tables of counts as text, a chunk at a time, so that a large answer is never held twice."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable, Iterator

from exactgrid.core.compute.threads import ThreadPool, nogil
from exactgrid.core.text.numerals import SAFE_BOUND, to_numeral

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.core.compute.memory import Numbers

CHUNK, THREAD_CHUNK = 1 << 15, 1 << 17  # counts
LONG_CHUNK = 1 << 5  # counts of hundreds of digits or more
CHUNK_BYTES = 1 << 20
CHUNKS_AT_ONCE = 2  # for each thread
TAIL_DIGITS = 9
TAIL = 10**9
DIGIT_TRIPLES = b"%03d" * 1000 % tuple(range(1000))


def table_chunks(counts: Numbers | list[int], per_line: int, threads: int = 1) -> Iterator[bytes]:
    """The counts in decimal, `per_line` to a line with single spaces between."""
    if isinstance(counts, (array, memoryview)):
        length = THREAD_CHUNK if threads > 1 else CHUNK
        return in_chunks(lambda at: short_text(counts[at : at + length], at, per_line), counts, length, threads)
    return list_chunks(counts, per_line)


def in_chunks(text_from: Callable[[int], bytes], counts: Numbers, length: int, threads: int) -> Iterator[bytes]:
    starts = range(0, len(counts), length)
    return ThreadPool(min(threads, len(starts) // CHUNKS_AT_ONCE + 1)).stream(text_from, starts, CHUNKS_AT_ONCE)


def list_chunks(counts: Numbers | list[int], per_line: int) -> Iterator[bytes]:
    for start in range(0, len(counts), CHUNK):
        chunk = counts[start : start + CHUNK]
        if max(chunk) < 2**31 and min(chunk) >= 0:
            yield short_text(array("i", chunk), start, per_line)
        elif max(chunk) < SAFE_BOUND:
            yield join_numerals(list(map(str, chunk)), start, per_line)
        else:
            for skip in range(0, len(chunk), LONG_CHUNK):
                yield join_numerals(list(map(to_numeral, chunk[skip : skip + LONG_CHUNK])), start + skip, per_line)


def short_text(counts: Numbers, start: int, per_line: int) -> bytes:
    """Counts below 2**31, of which the first has the place `start` in its table."""
    buffer = bytearray(11 * len(counts) + 2)
    text, triples, cursor = buffer, DIGIT_TRIPLES, len(buffer)
    column = (start + len(counts)) % per_line
    with nogil:
        for index in range(len(counts) - 1, -1, -1):
            text[cursor - 1] = ord(" ") if column else ord("\n")
            column = column - 1 if column else per_line - 1
            cursor = write_before(text, cursor - 1, counts[index], triples)
    return bytes(memoryview(buffer)[cursor:])


def write_before(text: Numbers, cursor: int, count: int, triples: bytes) -> int:
    """Write the digits so that they end at the cursor, and return where they begin."""
    while count >= 1000:
        write_triple(text, cursor, triples, count % 1000)
        count, cursor = count // 1000, cursor - 3
    write_triple(text, cursor, triples, count)  # leading zeros stay behind the cursor
    return cursor - 1 - (count >= 10) - (count >= 100)


def write_triple(text: Numbers, end: int, triples: bytes, number: int) -> None:
    at = 3 * number
    text[end - 3], text[end - 2], text[end - 1] = triples[at], triples[at + 1], triples[at + 2]


def join_numerals(numerals: list[str], start: int, per_line: int) -> bytes:
    pieces = [" "] * (2 * len(numerals))
    pieces[::2] = numerals
    for index in range(per_line - 1 - start % per_line, len(numerals), per_line):
        pieces[2 * index + 1] = "\n"
    return "".join(pieces).encode()


def sum_chunks(bases: Iterable[str], kinds: Numbers, extras: Numbers, threads: int) -> Iterator[bytes]:
    """A line for each `bases[kind] + extra`. The bases are numerals of any length, and the extras are below 10**8."""
    sums = Sums(bases)
    length = CHUNK_BYTES // sums.longest + 1
    return in_chunks(
        lambda start: sums.text(kinds[start : start + length], extras[start : start + length]), kinds, length, threads
    )


class Sums:
    """An extra changes only a base's last digits, its *tail*, but for a carry. The *heads* before those are copied.

    Head 2k is that of base k, and head 2k + 1 is the same after a carry. `ends` gives where each ends in `heads`.
    """

    def __init__(self, bases: Iterable[str]) -> None:
        heads, ends, tails = bytearray(), array("q", [0]), array("i")
        self.longest = TAIL_DIGITS + 2
        for base in bases:
            head = base[: max(0, len(base) - TAIL_DIGITS)]
            tail = int(base[len(head) :])
            for numeral in head, successor(head) if tail > TAIL - 10**8 else "":
                heads += numeral.encode()
                ends.append(len(heads))
            tails.append(tail)
            self.longest = max(self.longest, len(base) + 2)
        self.heads, self.ends, self.tails = heads, ends, tails

    def text(self, kinds: Numbers, extras: Numbers) -> bytes:
        buffer = bytearray(self.longest * len(kinds) + 2)
        text, triples, cursor = buffer, DIGIT_TRIPLES, len(buffer)
        with nogil:
            for index in range(len(kinds) - 1, -1, -1):
                tail = self.tails[kinds[index]] + extras[index]
                carry = tail >= TAIL
                first, end = self.ends[2 * kinds[index] + carry], self.ends[2 * kinds[index] + carry + 1]
                text[cursor - 1] = ord("\n")
                if first == end:
                    cursor = write_before(text, cursor - 1, tail, triples)
                    continue
                write_before(text, cursor - 1, tail if carry else tail + TAIL, triples)  # the head covers the leading 1
                cursor -= 1 + TAIL_DIGITS + end - first
                copy_bytes(text, cursor, self.heads, first, end - first)
        return bytes(memoryview(buffer)[cursor:])


def copy_bytes(target: Numbers, at: int, source: Numbers, first: int, count: int) -> None:
    for index in range(count):
        target[at + index] = source[first + index]


def successor(numeral: str) -> str:
    kept = numeral.rstrip("9")
    last = max(0, len(kept) - 1)
    return kept[:last] + str(int(kept[last:] or "0") + 1) + "0" * (len(numeral) - len(kept))


def joined_lines(opening: bytes, chunks: Iterable[bytes], between: bytes, closing: bytes) -> Iterator[bytes]:
    """The lines of a text, with something else between them. No chunk may be empty."""
    yield opening
    held = b""  # a line end, which may be the last
    for chunk in chunks:
        yield (held + chunk.removesuffix(b"\n")).replace(b"\n", between)
        held = b"\n" * chunk.endswith(b"\n")
    yield closing
