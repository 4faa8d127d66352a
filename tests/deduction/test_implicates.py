"""Prime implicates, against truth tables."""

from itertools import product
from random import Random

import pytest

from gridwright.reasoning.deduction.implicates import prime_implicates

BOOLEANS = 3, 7, 12, 20


def models(clauses):
    rows = product(*[(each, -each) for each in BOOLEANS])
    return [set(row) for row in rows if not any(set(row).isdisjoint(clause) for clause in clauses)]


@pytest.mark.parametrize("seed", range(40))
def test_they_are_the_shortest_clauses_that_every_model_obeys(seed):
    rng = Random(seed)
    literals = [sign * each for each in BOOLEANS for sign in (1, -1)]
    clauses = [rng.choices(literals, k=rng.randint(1, 3)) for _ in range(rng.randint(1, 7))]
    every = (frozenset(filter(None, row)) for row in product(*[(0, each, -each) for each in BOOLEANS]))
    implied = [clause for clause in every if all(clause & model for model in models(clauses))]
    shortest = {clause for clause in implied if not any(other < clause for other in implied)}
    assert set(map(frozenset, prime_implicates(clauses))) == shortest


def test_clauses_over_many_booleans_stay_as_they_are():
    chain = [[-each, each + 1] for each in range(1, 30)]
    assert prime_implicates(chain) == chain
