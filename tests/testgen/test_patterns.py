import pytest

from exactgrid import airstrike
from exactgrid.core.limits import Limits
from exactgrid.testgen.choosing import by_coverage
from exactgrid.testgen.generating import RandomSource
from exactgrid.testgen.patterns import PATTERNS, distinct_images, every_grid, images, maze, pattern
from tests.reference import airstrike as airstrike_rules


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_fills_any_shape(name):
    for height, width in (1, 1), (1, 7), (6, 1), (2, 2), (5, 8), (40, 75):
        rows = pattern(RandomSource(height, Limits()).overriding(pattern=name), height, width)
        assert [len(row) for row in rows] == [width] * height
        assert set("".join(rows)) <= {"*", "."}


def test_a_maze_is_a_tree():
    rows = maze(RandomSource(1, Limits()), 9, 13)
    free = {(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol == "."}
    reached = [(0, 0)]
    for r, c in reached:
        reached += {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} & free - set(reached)
    passages = sum(((r + 1, c) in free) + ((r, c + 1) in free) for r, c in free)
    assert len(reached) == len(free) == passages + 1 == 2 * 5 * 7 - 1


def test_there_are_102_patterns_of_3_by_3_up_to_symmetry():
    """By Burnside's lemma: (512 + 2 * 8 + 32 + 4 * 64) / 8."""
    assert sum(1 for _ in distinct_images(every_grid(3, 3, ".*"))) == 102


def test_the_dog_turns_with_its_grid():
    problem = airstrike.Problem(["1..*", "....", "*..."], [2, 1, 1])

    def counts(rows):
        return ["".join(chr(ord("A") + count) for count in row) for row in airstrike_rules.counts(rows, problem.leads)]

    assert list(map(counts, images(problem.rows, "0123"))) == images(counts(list(problem.rows)))


def test_coverage_takes_what_is_new_first():
    candidates = {"plain": {"a"}, "rich": {"a", "b", "c"}, "twin": {"a", "b", "c"}, "odd": {"d"}, "known": {"e"}}
    chosen = list(by_coverage(candidates, covered=["e"] * 3))
    assert chosen == [("rich", "b"), ("odd", "d"), ("twin", "b"), ("plain", "a"), ("known", "e")]
