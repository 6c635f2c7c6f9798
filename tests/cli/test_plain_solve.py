"""A plain `solve` skips argparse, and must read its words as argparse would."""

from itertools import product

import pytest

from exactgrid.cli.commands import keywords_of
from exactgrid.cli.solve import plain_keywords


@pytest.mark.parametrize("name", ["airstrike", "towers"])
def test_plain_words_mean_what_they_mean_to_argparse(name):
    plain = 0
    for length in range(4):
        for words in product(["in", "--threads", "2", "-2", "--exact", "--json"], repeat=length):
            if (keywords := plain_keywords(name, list(words))) is not None:
                assert {"name": name, **keywords} == keywords_of("solve", [name, *words])
                plain += 1
    assert plain > 5
