"""The inputs that are built or stored for a feature have it, by the literal rules."""

import re
import subprocess
from collections import Counter

import pytest

from benchmarks.towers_features import demands, details
from exactgrid import airstrike, garbling, towers
from exactgrid.airstrike.problem import CONTEST, MODULUS
from exactgrid.airstrike.testgen import coverage as airstrike_features
from exactgrid.airstrike.testgen.corpus import near_modulus
from exactgrid.garbling.testgen.maps import cycle_lengths
from exactgrid.testgen.generating import RandomSource
from exactgrid.towers.testgen.corpus import corpus
from tests.reference import airstrike as airstrike_rules
from tests.reference import garbling as garbling_rules
from tests.reference import towers as towers_rules
from tests.support import RULES, compiled_only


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
    problem = near_modulus(
        RandomSource(residue, CONTEST).overriding(entry=name, rows=8, columns=8, ending="at-that-turn")
    )
    counts = airstrike_rules.counts(list(problem.rows), problem.leads)
    assert any(count > 1 and (count - residue) % MODULUS == 0 for row in counts for count in row)


def test_airstrike_has_a_residue_of_0_in_mid_run():
    def counts_before_the_short_leads(name):
        problem = near_modulus(RandomSource(1, CONTEST).overriding(entry=name, rows=8, columns=8, ending="later"))
        return problem, airstrike_rules.counts(list(problem.rows), problem.leads[: problem.leads.index(1)])

    _, counts = counts_before_the_short_leads("all-counts-add-up-to-a-multiple")
    assert sum(map(sum, counts)) % MODULUS == 0 < sum(map(sum, counts))
    problem, counts = counts_before_the_short_leads("dead-end-count-a-multiple")
    free = {(r, c) for r, row in enumerate(problem.rows) for c, cell in enumerate(row) if cell != "*"}
    [(r, c)] = [(r, c) for r, c in free if counts[r][c] % MODULUS == 0 < counts[r][c]]
    assert len(free & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}) == 1


def test_the_features_of_the_airstrike_sample():
    """Its one missile is aimed at the top right cell."""
    found = set(airstrike_features.features(airstrike.Problem(["1.", "*.", ".."], [1])))
    assert {"last-missile-hits", "last-hit-at-top-right"} <= found
    assert not any("hit" in feature for feature in airstrike_features.features(airstrike.Problem(["3."], [1])))


def test_the_features_of_a_field_with_one_relay():
    layout = towers.solve(towers.Problem(["*.........*"], 100))
    found = demands(layout) | details(layout)
    assert {"1-up-relays", "relay-of-power-5", "link-of-0-by-5", "relay-far-from-every-building"} <= found
    assert not {"2-up-relays", "relay-of-power-6-up", "1-relays-beat-a-spanning-tree"} & found


@compiled_only
def test_stored_fields_have_the_features_that_name_them(baseline):
    """Every optimum has a stored field's feature, so the jury solution's does."""
    programs, checked = {links: baseline("towers", links) for links in RULES}, 0

    def jurys_powers(field, links):
        text = towers.format_problem(field)
        output = subprocess.run([programs[links]], input=text, capture_output=True, text=True, check=True).stdout
        return towers_rules.powers_of(output)

    for name, field in corpus().items():
        powers = jurys_powers(field, "one-way")
        relays, buildings = ([p for p, cell in zip(powers, "".join(field.rows)) if p and cell == s] for s in ".*")
        amounts = {
            r"(\d+)-up-relays-(?:at|among)": len(relays),
            r"(\d+)-up-strong-towers": sum(power > 1 for power in powers),
            r"relay-of-power-(\d)-up-(?:at|among)": max(relays, default=0),
            r"building-of-power-(\d)-up-(?:at|among)": max(buildings),
            r"two-way-costs-(\d+)-up-more": field.cost(jurys_powers(field, "two-way")) - field.cost(powers),
        }
        for pattern, amount in amounts.items():
            if least := re.match(pattern, name):
                assert amount >= int(least[1]), name
                checked += 1
    assert checked > 35
