from random import Random

import pytest

from gridwright.jobs.clock import OutOfTime, limited_to
from gridwright.model.geometry import grid_of
from tests.anneal.small_rules import SHAPES, annealer_of, ban, faults, planted, quotas_of

ENOUGH = 20_000_000


def latin(size):
    square = grid_of(size, size, lambda cell: sum(cell) % size)
    return [quotas_of(square, size, key) for key in (lambda row, _: row, lambda _, column: column)]


def kings(colors):
    """No color touches itself, even at a corner. That takes four colors."""
    return [ban(color, shape) for color in range(colors) for shape in SHAPES[:4]]


@pytest.mark.parametrize("seed", range(200))
def test_finds_a_solution_where_one_was_planted(seed):
    rows, columns, colors, families, pins = planted(Random(seed))
    grid = annealer_of(rows, columns, colors, families, pins).start(seed).run(ENOUGH)
    assert [len(row) for row in grid] == [columns] * rows
    assert {color for row in grid for color in row} <= set(range(colors))
    assert faults(grid, families) == 0
    assert {(row, column): grid[row][column] for row, column in pins} == pins


@pytest.mark.parametrize("seed", range(60))
def test_counts_the_faults_of_its_best_grid_exactly(seed):
    random = Random(seed)
    rows, columns, colors, families, pins = planted(random)
    families += [ban(random.randrange(colors), shape) for shape in SHAPES]
    distinct = list({repr(family): family for family in families}.values())
    search = annealer_of(rows, columns, colors, families, pins).start(seed)
    for work in (1, 100, 20_000):
        before = search.faults
        assert (search.run(work) is None) == (search.faults > 0)
        assert faults(search.best, distinct) == search.faults <= before


def test_mends_an_island_whose_own_cells_are_pinned():
    pins = {(0, 0): 0, (1, 1): 0, (0, 1): 1}
    annealer = annealer_of(8, 8, 5, [ban(0, SHAPES[8])], pins)
    assert {annealer.start(seed).run(ENOUGH)[1][0] for seed in range(20)} == {0}


def test_the_grid_depends_on_the_seed_and_not_on_how_work_is_split():
    annealer = annealer_of(12, 12, 12, latin(12) + kings(12), {})
    whole, split = annealer.start(7).run(ENOUGH), annealer.start(7)
    while split.run(1) is None:
        assert not split.stalled
    assert split.best == whole != annealer.start(8).run(ENOUGH)


def test_a_seed_gives_the_same_grid_on_every_machine():
    grid = annealer_of(7, 7, 7, latin(7) + kings(7), {}).start(1).run(ENOUGH)
    assert grid[0] == (3, 2, 0, 5, 1, 6, 4)


def test_changes_temper_to_solve_a_tight_rule_set():
    stripes = grid_of(18, 36, lambda cell: sum(cell) % 6)
    keys = (lambda row, _: row, lambda _, column: column, lambda row, column: (row // 3, column // 6))
    families = [*(quotas_of(stripes, 6, key) for key in keys), *kings(6)]
    assert faults(annealer_of(18, 36, 6, families, {}).start(1).run(ENOUGH), families) == 0


def test_finishes_a_large_grid_in_a_few_steps_a_cell():
    stripes = grid_of(480, 480, lambda cell: (cell[0] + cell[1]) % 4)
    keys = (lambda row, _: row, lambda _, column: column, lambda row, column: (row // 4, column // 10))
    corners = [ban(color, shape) for color in range(4) for shape in SHAPES[2:4]]
    families = [*(quotas_of(stripes, 4, key) for key in keys), *corners]
    assert annealer_of(480, 480, 4, families, {}).start(1).run(4 * 480 * 480)


def test_stalls_where_there_is_no_solution():
    search = annealer_of(4, 4, 3, kings(3), {}).start(1)
    assert not search.stalled
    assert search.run(1_000_000) is None
    assert search.stalled


def test_obeys_the_time_limit():
    search = annealer_of(4, 4, 3, kings(3), {}).start(1)
    with pytest.raises(OutOfTime), limited_to(0.01):
        search.run(10**12)
