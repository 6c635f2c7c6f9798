"""The inputs that are built or stored for a feature have it, by the literal rules."""

from collections import Counter

import pytest

from exactgrid import airstrike, garbling, towers
from exactgrid.airstrike.problem import CONTEST, MODULUS
from exactgrid.airstrike.testgen import coverage as airstrike_features
from exactgrid.airstrike.testgen.corpus import near_modulus
from exactgrid.garbling.testgen.maps import cycle_lengths
from exactgrid.testgen.generating import RandomSource
from exactgrid.towers.testgen import coverage as towers_features
from exactgrid.towers.testgen.corpus import corpus
from tests.reference import airstrike as airstrike_rules
from tests.reference import garbling as garbling_rules
from tests.support import compiled_only


def cycles_of(problem):
    matrix, lengths = garbling_rules.play(list(problem.rows), len(problem.rows.cells))[1], Counter()
    for start in range(len(matrix)):
        cycle = [start]
        while matrix[cycle[-1]] > start:
            cycle.append(matrix[cycle[-1]])
        lengths[len(cycle)] += matrix[cycle[-1]] == start
    return sorted(lengths.elements())


@pytest.mark.parametrize("seed", range(3))
def test_garbling_maps_have_the_cycles_that_they_are_built_for(seed):
    def generate(kind):
        return garbling.generate(kind, seed, rows=30, columns=28 + seed)

    assert cycles_of(generate("longest-cycle"))[-1] > 0.93 * 30 * (28 + seed)
    assert set(range(1, 55, 3)) <= set(cycles_of(generate("many-cycle-lengths")))
    assert sorted(cycle_lengths(list(generate("random").rows))) == cycles_of(generate("random"))
    stairs = generate("staircase")
    assert garbling_rules.counts(list(stairs.rows), len(stairs.rows.cells))[0] == stairs.height + stairs.width - 3


@pytest.mark.parametrize("seed", range(6))
def test_garbling_counts_come_near_the_modulus(seed):
    problem = garbling.generate("near-modulus", seed, rows=4, columns=5)
    counts = garbling_rules.counts_by_doubling(list(problem.rows), problem.moves)
    assert any(count > 99_000 and (count + 20) % 100_000 <= 40 for count in counts)


@pytest.mark.parametrize(
    ("name", "residue"),
    [("count-a-multiple-of-the-modulus", 0), ("count-1-past-a-multiple", 1), ("count-1-short-of-a-multiple", -1)],
)
def test_airstrike_counts_come_near_the_modulus(name, residue):
    problem = near_modulus(RandomSource(residue, CONTEST).overriding(entry=name, rows=8, columns=8))
    counts = airstrike_rules.counts(list(problem.rows), problem.leads)
    assert any(count > 1 and (count - residue) % MODULUS == 0 for row in counts for count in row)


def test_the_features_of_the_airstrike_sample():
    """Its one missile is aimed at the top right cell, and kills every walk that ends there."""
    found = set(airstrike_features.features(airstrike.Problem(["1.", "*.", ".."], [1])))
    assert {"last-missile-hits", "last-hit-at-top-right", "every-walk-to-a-cell-dies"} <= found
    assert not any("hit" in feature for feature in airstrike_features.features(airstrike.Problem(["3."], [1])))


def test_the_features_of_a_field_with_one_relay():
    found = towers_features.features(towers.Problem(["*.........*"], 100))
    assert {"1-up-relays", "relay-of-power-5", "link-of-0-by-5", "relay-far-from-every-building"} <= found
    assert not {"2-up-relays", "relay-of-power-6-up", "1-relays-beat-a-spanning-tree"} & found


@compiled_only
def test_towers_landmarks_have_the_features_that_name_them():
    checked = 0
    for name, field in corpus().items():
        feature = name.partition("-at-least")[0].partition("-at-most")[0].partition("-among")[0]
        if feature.startswith(("rules-differ", "two-way")):
            assert towers.solve(field).cost < towers.solve(field, "two-way").cost
        elif not feature.startswith(("long-search", "hidden-optimum", "one-optimum")):
            assert feature in towers_features.features(field)
            checked += 1
    assert checked > 70
