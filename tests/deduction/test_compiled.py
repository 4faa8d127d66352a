"""Machine code does just what Python does."""

import inspect
from collections import defaultdict
from random import Random

import pytest

import gridwright as gw
from gridwright.genres.fillomino import Fillomino
from gridwright.reading.sources import example_names
from gridwright.reasoning.deduction import runner
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.knowledge import PORTABLE
from tests.deduction.puzzles import full
from tests.schema.plug_ins import example_genre


def glimpses(deducer, random):
    """Each tactic's function with what it finds, on the way from some guesses to wherever they lead."""
    board = deducer.board
    for _ in range(3):
        with deducer.trial():
            for variable in random.sample(board.visible, len(board.visible)):
                values = range(len(board.layer_of(variable).values))
                for claim in deducer.narrator.open([board.literal(variable, random.choice(values))]):
                    deducer.apply([claim])
                    for number, propagator in enumerate(deducer.propagators):
                        if found := deducer.findings(number):
                            yield propagator.tactic.examine, found
                    for _ in range(random.randint(0, 4)):
                        if inference := deducer.next_inference(deducer.level.ranks):
                            deducer.apply(inference.facts)


def conduct(puzzle, is_compiled):
    steps, deducer = gw.explain(puzzle).steps, Deducer(puzzle)
    deducer.run.tick()
    assert deducer.run.is_compiled == is_compiled
    return steps, list(glimpses(deducer, Random(0)))


@pytest.mark.slow
def test_the_steps_and_the_findings_of_every_tactic_are_the_same(monkeypatch):
    puzzles = {genre: gw.read(f"example:{genre}")[0].puzzle for genre in example_names()}
    puzzles |= {"runs": full("double", 5, 0), "lone cells": Fillomino([[None, 2, 2, None], [4, 4, 4, 4]])}
    puzzles["sight"] = example_genre()([[None, 4, None], [None, None, None], [3, None, None]])
    results = {}
    for is_compiled, patience in ((False, float("inf")), (True, 0)):
        monkeypatch.setattr(runner, "_interpreted", defaultdict(float))
        monkeypatch.setattr(runner, "_loaded", set())
        monkeypatch.setattr(runner, "SECONDS_BEFORE_LOADING", patience)
        monkeypatch.setattr(runner, "SECONDS_BEFORE_COMPILING", patience)
        results[is_compiled] = {genre: conduct(each, is_compiled) for genre, each in puzzles.items()}
    for genre in puzzles:
        assert results[True][genre] == results[False][genre], genre
    tactics = {
        each for each in PORTABLE if [*inspect.signature(each).parameters] == ["known", "record", "subject"]
    }
    assert {tactic for _, findings in results[True].values() for tactic, _ in findings} == tactics
