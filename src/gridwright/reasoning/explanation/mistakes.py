"""Finds the mistakes in a player's marks, and says what is wrong with the plainest."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from gridwright.model.answers import Answer, Setting, Value, site_of, with_values
from gridwright.model.checker import broken_rules
from gridwright.model.rules import Reason
from gridwright.model.sites import Site, describe_site
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.backbone import Backbone
from gridwright.reasoning.deduction.course import by_core, by_supposing
from gridwright.reasoning.deduction.deducer import Deducer, Level
from gridwright.reasoning.deduction.supposing import refuted
from gridwright.reasoning.explanation.steps import Step, step_of

MISTAKE = "mistake"
"""The technique of the step that points out a wrong mark."""

_MISTAKES_COMPARED = 20


def sound_marks(puzzle: Puzzle, backbone: Backbone, marks: Mapping[Site, Value]) -> dict[Site, Value]:
    """The marks that an answer has. Among many answers, earlier marks go before later ones."""
    board = puzzle.board
    claims = {
        cell: board.has(cell, value)
        for cell, value in marks.items()
        if value in board.layer_at(cell).index_of
    }
    sound = backbone.possible if backbone.verdict == "unique" else _compatible(puzzle, list(claims.values()))
    return {cell: marks[cell] for cell, claim in claims.items() if claim in sound}


def _compatible(puzzle: Puzzle, claims: Sequence[int]) -> frozenset[int]:
    from gridwright.engines.sat import Sat

    with Sat(puzzle.board, puzzle.all_rules()) as sat:
        if sat.solve(claims):
            return frozenset(claims)
        kept: list[int] = []
        for claim in dict.fromkeys(claims):
            if sat.solve([*kept, claim]):
                kept.append(claim)
    return frozenset(kept)


def mistake_step(deducer: Deducer, grid: Answer, mistakes: Sequence[Setting]) -> Step:
    """Why a mark is wrong, given a deducer and a grid that hold the sound marks alone."""
    board, mistakes = deducer.board, mistakes[:_MISTAKES_COMPARED]
    for mistake in mistakes:
        rules = broken_rules(board, deducer.puzzle.all_rules(), with_settings(grid, [mistake]))
        if broken := tuple(islice(rules, 1)):
            text = f"It breaks a rule: {broken[0].text}"
            return _about(mistake, Step(MISTAKE, str(Level.EASY), text, broken, cells=broken[0].sites))
    by_claim = {board.has(site_of(mistake), mistake[2]): mistake for mistake in mistakes}
    claim = next(refuted(deducer, list(by_claim)), None)
    deduction = by_core(deducer, [-claim for claim in by_claim]) if claim is None else by_supposing(claim)
    return _about(by_claim[-deduction.facts[0]], step_of(deducer, deduction))


def _about(mistake: Setting, why: Step) -> Step:
    cell = site_of(mistake)
    mark = Reason.at("mark", f"There is a mark at {describe_site(cell)}.", (cell,))
    text, because = f"The mark at {describe_site(cell)} is a mistake. {why.text}", (mark, *why.because)
    return replace(why, technique=MISTAKE, text=text, because=because, sets=(), rules_out=(mistake,))


def with_settings(grid: Answer, settings: Iterable[Setting]) -> Answer:
    return with_values(grid, {site_of(setting): setting[2] for setting in settings})
