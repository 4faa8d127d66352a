"""Finds the mistakes in a player's marks, and says what is wrong with the plainest."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from gridwright.model.answers import Answer, Setting, Value, site_of, with_values
from gridwright.model.board import Board
from gridwright.model.checker import broken_rules
from gridwright.model.layer import Literal
from gridwright.model.rules import Reason
from gridwright.model.sites import Site, describe_site
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.backbone import Backbone
from gridwright.reasoning.deduction.chains import supposing
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.deduction.unsat_cores import small_core
from gridwright.reasoning.explanation.steps import Step
from gridwright.reasoning.explanation.wording import Teller

MISTAKE = "mistake"
"""The technique of the step that points out a wrong mark."""

_MISTAKES_COMPARED = 20
_LONGEST_CHAIN_FOLLOWED = 200
_LONGEST_CHAIN_TOLD = 6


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
    board, is_alone = deducer.board, len({deducer.board.variable_at[site_of(each)] for each in mistakes}) == 1
    rules, compared = deducer.puzzle.all_rules(), mistakes[:_MISTAKES_COMPARED]
    for mistake in compared:
        if broken := tuple(islice(broken_rules(board, rules, with_settings(grid, [mistake])), 1)):
            why = Step(
                MISTAKE, str(Level.EASY), f"It breaks a rule: {broken[0].text}", broken, cells=broken[0].sites
            )
            return _about(board, mistake, mistakes, why, is_alone)
    by_claim = {board.has(site_of(mistake), mistake[2]): mistake for mistake in compared}
    claim, why = _refutation(deducer, list(by_claim))
    return _about(board, by_claim[claim], mistakes, why, is_alone)


def _refutation(deducer: Deducer, claims: Sequence[Literal]) -> tuple[Literal, Step]:
    """The mark that fails soonest, and how. A long chain would give too much away, so it is not told."""
    with deducer.trial():
        teller = Teller(deducer)
        deducer.do_routine()
        short = (
            supposing(deducer, claim, most=_LONGEST_CHAIN_FOLLOWED) for claim in deducer.narrator.open(claims)
        )
        shortest = min(filter(None, short), key=lambda each: len(each.chain), default=None)
        deduction = shortest or small_core(deducer, [-claim for claim in claims])
        why = teller.step(deduction)
    if not 0 < len(why.chain) <= _LONGEST_CHAIN_TOLD:
        ending = "no answer has it" if why.chain else "the rules listed leave no answer that has it"
        why = replace(why, text=f"It breaks no rule yet, but {ending}.", chain=(), cells=(), places=())
    return -deduction.facts[0], why


def _about(board: Board, mistake: Setting, mistakes: Sequence[Setting], why: Step, is_alone: bool) -> Step:
    """The step for a wrong mark, and for the rest of its tile."""
    tile = board.tiles[board.variable_at[site := board.own_site(site_of(mistake))]]
    wrong = tuple(each for each in mistakes if site_of(each) in tile)
    what = f"The {'tile' if tile[1:] and len(site) == 2 else 'mark'} at {describe_site(site)} is a mistake"
    text = f"{what}{'' if is_alone else ', even with the other wrong marks rubbed out'}. {why.text}"
    mark = Reason.at("mark", f"There is a mark at {describe_site(site)}.", tile)
    return replace(why, technique=MISTAKE, text=text, because=(mark, *why.because), sets=(), rules_out=wrong)


def with_settings(grid: Answer, settings: Iterable[Setting]) -> Answer:
    return with_values(grid, {site_of(setting): setting[2] for setting in settings})
