import pytest

from tests.anneal.uniformity import TINY, distance, noise, painted, solutions


def test_the_solutions_are_listed_in_full():
    assert [len(solutions(rules)) for rules in TINY.values()] == [90, 576, 65, 161]


@pytest.mark.slow
@pytest.mark.parametrize("rules", TINY.values(), ids=TINY)
def test_a_tiny_rule_set_gives_every_solution_equally_often(rules):
    grids = solutions(rules)
    counts = painted(rules, 12 * len(grids))
    assert set(counts) == grids
    assert distance(counts, grids) < 1.25 * noise(counts, grids)


@pytest.mark.parametrize("name", ["4×4, 2 colors", "3×6, mixed adjacency"])
def test_the_search_alone_reaches_every_solution(name):
    grids = solutions(TINY[name])
    assert set(painted(TINY[name], 30 * len(grids), redealing=False)) == grids
