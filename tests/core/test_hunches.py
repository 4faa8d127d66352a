"""Odds narrow a sparse path, and never change a verdict or a count."""

from random import Random

import pytest

from gridwright import solve
from gridwright.engines import built_in
from gridwright.model.constraint import facts_in
from tests.core.brute import GENRES, sparse_numbrix


def test_the_widest_hunch_drops_many_choices_and_keeps_the_path():
    puzzle, path = sparse_numbrix(16, 1)
    board, (rule,) = puzzle.board, puzzle.rules()
    facts = list(facts_in(board, [clue.constraint for clue in puzzle.clue_rules()]))
    narrowest, *_, widest = rule.constraint.hunches(board, facts)
    assert sum(map(len, narrowest)) < sum(map(len, widest)) < 0.8 * rule.constraint.breadth(board, facts)
    assert sum(index in widest[board.variable_at[cell]] for index, cell in enumerate(path)) > 0.98 * len(path)


def test_hunches_find_answers():
    puzzle, _ = sparse_numbrix(12, 2)
    filling = next(built_in._by_hunches(puzzle.board, puzzle.all_rules()))
    assert not any(built_in.broken_in(filling, puzzle.all_rules()))


@pytest.mark.parametrize("genre", ["numbrix", "hidato"])
def test_counts_are_the_same_when_hunches_come_first(genre, monkeypatch):
    fillings = built_in.Sat.fillings

    def stuck_at_first(sat, *arguments, effort=float("inf")):
        if effort == built_in._EFFORT_BEFORE_HUNCHES:
            raise built_in.OutOfEffort
        return fillings(sat, *arguments, effort=effort)

    monkeypatch.setattr(built_in.Sat, "fillings", stuck_at_first)
    (make, brute_force), rng = GENRES[genre], Random(5)
    for puzzle in (make(rng) for _ in range(25)):
        assert solve(puzzle, count=True, diagnosis=False).count == len(list(brute_force(puzzle)))
