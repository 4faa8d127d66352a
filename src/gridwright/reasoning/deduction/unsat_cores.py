"""The last resort: a small set of rules that together allow a variable only one value."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from gridwright.constraints.clause import Clause
from gridwright.constraints.path import Path
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.jobs.clock import in_time
from gridwright.model.constraint import Constraint
from gridwright.model.layer import Literal
from gridwright.model.rules import Reason, Rule, in_parts
from gridwright.puzzle.base import Place
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.knowledge import FALSE, OPEN
from gridwright.reasoning.deduction.tactic import Facts
from gridwright.reasoning.deduction.tactics import path_words

# Effort is counted in the solver's propagations.
_FIRST_EFFORT = 5_000
_SHRINKING_EFFORT = 50_000
_CORES_COMPARED = 12
_FIRST_RADIUS = 10


class Premise(NamedTuple):
    constraint: Constraint
    reason: Callable[[], Reason] | None
    """None for what is taken for granted."""
    places: Sequence[Place] = ()


class Core(NamedTuple):
    facts: Facts
    premises: Sequence[Premise]


def small_core(deducer: Deducer, claims: Sequence[Literal]) -> Core:
    """One of some claims that all follow from what is known, with few premises that are enough to prove it.

    In a large grid it is sought in a window around the first claim, which grows until it holds one.
    """
    board, premises = deducer.board, list(_premises(deducer))
    radius, middle = _FIRST_RADIUS, board.sites_of(claims[0])[0]
    while 2 * radius < max(board.rows, board.columns) and board.is_binary:
        window = {
            variable + 1
            for variable, (site, *_) in enumerate(board.tiles)
            if abs(site[0] - middle[0]) <= radius and abs(site[1] - middle[1]) <= radius
        }
        near = list(filter(None, (_inside(deducer, premise, window) for premise in premises)))
        if core := _smallest(deducer, near, [claim for claim in claims if abs(claim) in window]):
            return core
        radius *= 2
    core = _smallest(deducer, premises, claims)
    assert core, "the claims were said to follow"
    return core


def _inside(deducer: Deducer, premise: Premise, window: set[int]) -> Premise | None:
    board = deducer.board
    if premise.reason and (part := premise.constraint.within(window)):
        return Premise(part, partial(_narrowed, deducer, premise.reason, part), premise.places)
    return (
        premise
        if all(abs(each) in window or deducer.truth[each] for each in premise.constraint.scope(board))
        else None
    )


def _narrowed(deducer: Deducer, whole: Callable[[], Reason], part: Constraint) -> Reason:
    reason = whole()
    return Reason.at(reason.name, reason.text, deducer.narrator.sites(part.scope(deducer.board)))


def _smallest(deducer: Deducer, premises: Sequence[Premise], claims: Sequence[Literal]) -> Core | None:
    """The smallest of the first few cores that turn up, shrunk. None if the premises prove no claim."""
    # A global constraint's encoding may build on those before it.
    optional = sorted((each for each in premises if each.reason), key=lambda each: each.constraint.is_global)
    spoken = {abs(literal) for premise in premises for literal in premise.constraint.scope(deducer.board)}
    spoken.update(map(abs, claims))
    granted = [each.constraint for each in premises if not each.reason] + _facts(deducer, spoken)
    rules, constraints = [Rule("", each, (), "") for each in granted], [each.constraint for each in optional]
    with Sat(deducer.board, rules, constraints, _domains(deducer, spoken)) as sat:
        if not (cores := _first_cores(sat, claims)):
            return None
        claim = min(cores, key=lambda claim: len(cores[claim]))
        core, premise_of = cores[claim], dict(zip(sat.switches, optional, strict=True))
        for switch in core[::-1]:
            with suppress(OutOfEffort):
                if switch in core and not sat.solve(
                    [-claim, *[s for s in core if s != switch]], _SHRINKING_EFFORT
                ):
                    core = sorted(set(sat.core()).intersection(core))
        return Core((claim,), [premise_of[switch] for switch in core])


def _first_cores(sat: Sat, claims: Sequence[Literal]) -> dict[Literal, list[Literal]]:
    """The claims that are proved with the least effort, each with the switches that prove it."""
    cores: dict[Literal, list[Literal]] = {}
    doubtful, effort = dict.fromkeys(claims), _FIRST_EFFORT
    while doubtful and not cores:
        for claim in list(doubtful):
            with suppress(OutOfEffort):
                if claim not in doubtful or len(cores) == _CORES_COMPARED:
                    continue
                if sat.solve([-claim, *sat.switches], effort):
                    doubtful = dict.fromkeys(filter(sat.filling().__getitem__, doubtful))
                else:
                    cores[claim] = sorted(set(sat.core()).intersection(sat.switches))
        effort *= 4
    return cores


def _premises(deducer: Deducer) -> Iterator[Premise]:
    """Those that still speak of something open."""
    board, truth = deducer.board, deducer.truth.__getitem__
    for rule, places, _ in in_time(deducer.sources):
        if isinstance(rule.constraint, Path) and path_words.has_tactics(board, rule.constraint):
            yield from (Premise(*each) for each in path_words.premises(deducer.narrator, rule.constraint))
        elif OPEN in map(truth, rule.constraint.scope(board)):
            parts = (
                part for part in in_parts(board, [rule]) if OPEN in map(truth, part.constraint.scope(board))
            )
            yield from (Premise(part.constraint, part.reason, places) for part in parts)


def _facts(deducer: Deducer, spoken: set[int]) -> list[Constraint]:
    """Those of a binary board. In any other, what is false gets no Boolean."""
    known = [boolean for boolean in sorted(spoken) if deducer.truth[boolean] and deducer.board.is_binary]
    return [Clause([boolean * deducer.truth[boolean]]) for boolean in known]


def _domains(deducer: Deducer, spoken: set[int]) -> list[Sequence[int]] | None:
    """The values left to each variable. One stands for all that no premise speaks of."""
    board, truth = deducer.board, deducer.truth
    if board.is_binary:
        return None
    domains: list[Sequence[int]] = []
    for layer in board.layers:
        for variable in in_time(layer.variables):
            left = {
                index: claim
                for index in range(len(layer.values))
                if truth[claim := layer.literal(variable, index)] != FALSE
            }
            others = [index for index, claim in left.items() if abs(claim) not in spoken]
            domains.append(sorted(left.keys() - others[1:]))
    return domains
