from array import array
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exactgrid.core.text.numerals import from_numeral, to_numeral
from exactgrid.core.text.writing import sum_chunks, table_chunks


def plainly(counts, per_line):
    lines = (counts[start : start + per_line] for start in range(0, len(counts), per_line))
    return "".join(" ".join(str(Decimal(count)) for count in line) + "\n" for line in lines).encode()


@given(st.sampled_from([4, 31, 32, 3000]), st.integers(1, 7), st.integers(1, 9), st.randoms(use_true_random=False))
def test_tables_of_any_numbers(bits, per_line, lines, random):
    counts = [random.getrandbits(random.choice([1, bits])) for _ in range(per_line * lines)]
    assert b"".join(table_chunks(counts, per_line)) == plainly(counts, per_line)


@pytest.mark.parametrize("count", [0, 9, 10, 2**31 - 1, 2**31])
def test_lines_run_on_across_chunks(count):
    counts = [count] * 70_000
    assert b"".join(table_chunks(counts, 7)) == plainly(counts, 7)


@pytest.mark.parametrize("number", [10**599, 10**600, 10**5000, 10**5000 - 1, 7**9000], ids=range(5))
def test_numerals_past_pythons_cap(number):
    assert to_numeral(number) == str(Decimal(number))
    assert from_numeral(str(Decimal(number))) == number


@given(st.lists(st.integers(0, 10**8 - 1), min_size=1, max_size=9), st.integers(0, 10**8), st.integers(1, 3))
def test_sums_carry_into_the_long_part(extras, short, threads):
    bases = [0, 7, 10**9 - short, 10**9, 2 * 10**9 - short, 10**30 - short, 13 * 10**30 - short, 3**70]
    kinds, extras = zip(*((kind, extra) for kind in range(len(bases)) for extra in extras))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("exactgrid.core.text.writing.CHUNK_BYTES", 99)
        text = b"".join(sum_chunks(map(str, bases), array("i", kinds), array("i", extras), threads))
    assert text == plainly([bases[kind] + extra for kind, extra in zip(kinds, extras)], 1)
