"""Machine code does just what Python does."""

import inspect
from collections import defaultdict
from random import Random

import pytest

import gridwright as gw
from gridwright.reading.sources import example_names
from gridwright.reasoning.deduction import runner
from gridwright.reasoning.deduction.closure import claims_of
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.knowledge import PORTABLE


def glimpses(deducer, answer, random):
    """Each tactic's function with what it finds, as the answer is learned, and after some guesses."""
    board = deducer.board
    for variable in random.sample(board.visible, len(board.visible) // 2):
        claims = [board.literal(variable, index) for index in range(len(board.layer_of(variable).values))]
        with deducer.trial():
            deducer.learn(random.choice(claims))
            for number, propagator in enumerate(deducer.propagators):
                if found := deducer.findings(number):
                    yield propagator.tactic.examine, found
        deducer.learn(next(claim for claim in claims if claim in answer))


def conduct(genre, is_compiled):
    puzzle = gw.read(f"example:{genre}")[0].puzzle
    explanation, deducer = gw.explain(puzzle), Deducer(puzzle)
    deducer.run.tick()
    assert deducer.run.is_compiled == is_compiled
    answer = claims_of(puzzle.board, explanation.grid_after())
    return explanation.steps, list(glimpses(deducer, answer, Random(genre)))


@pytest.mark.slow
def test_the_steps_and_the_findings_of_every_tactic_are_the_same(monkeypatch):
    results = {}
    for is_compiled, patience in ((False, float("inf")), (True, 0)):
        monkeypatch.setattr(runner, "_interpreted", defaultdict(float))
        monkeypatch.setattr(runner, "_loaded", set())
        monkeypatch.setattr(runner, "SECONDS_BEFORE_LOADING", patience)
        monkeypatch.setattr(runner, "SECONDS_BEFORE_COMPILING", patience)
        results[is_compiled] = {genre: conduct(genre, is_compiled) for genre in example_names()}
    for genre in example_names():
        assert results[True][genre] == results[False][genre], genre
    tactics = {
        each for each in PORTABLE if [*inspect.signature(each).parameters] == ["known", "record", "subject"]
    }
    assert {tactic for _, findings in results[True].values() for tactic, _ in findings} == tactics
