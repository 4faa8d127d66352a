"""The last resort: a small set of rules that together allow a variable only one value."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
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


class Premise(NamedTuple):
    constraint: Constraint
    reason: Callable[[], Reason] | None
    """None for what is taken for granted."""
    places: Sequence[Place] = ()


class Core(NamedTuple):
    facts: Facts
    premises: Sequence[Premise]


def small_core(deducer: Deducer, claims: Sequence[Literal]) -> Core:
    """One of some claims that all follow from what is known, with few premises that are enough to prove it."""
    premises = [premise for premise in _premises(deducer) if _says_something(deducer, premise)]
    optional = [each for each in premises if each.reason and not each.constraint.is_global]
    spanning = [each for each in premises if each.reason and each.constraint.is_global]
    granted = [Rule("", each.constraint, (), "") for each in premises if not each.reason]
    granted += [Rule("", Clause([fact]), (), "") for fact in _facts(deducer)]
    constraints = [each.constraint for each in optional + spanning]
    with Sat(deducer.board, granted, constraints, _domains(deducer, premises, claims)) as sat:
        cores: dict[Literal, list[Literal]] = {}
        effort = _FIRST_EFFORT
        while not cores:
            for claim in claims:
                if (core := _core(sat, claim, sat.switches, effort)) is not None:
                    cores[claim] = core
                    if len(cores) == _CORES_COMPARED:
                        break
            effort *= 4
        claim = min(cores, key=lambda claim: len(cores[claim]))
        core, premise_of = cores[claim], dict(zip(sat.switches, optional + spanning, strict=True))
        for switch in core[::-1]:
            if switch in core and (
                smaller := _core(sat, claim, [s for s in core if s != switch], _SHRINKING_EFFORT)
            ):
                core = smaller
        return Core((claim,), [premise_of[switch] for switch in core])


def _core(sat: Sat, claim: Literal, switches: Sequence[Literal], effort: int) -> list[Literal] | None:
    """Those of some switches that prove a claim. None if they do not, within the effort."""
    with suppress(OutOfEffort):
        if not sat.solve([-claim, *switches], effort):
            return sorted(set(sat.core()).intersection(switches))
    return None


def _premises(deducer: Deducer) -> Iterator[Premise]:
    for rule, places, _ in in_time(deducer.sources):
        if isinstance(rule.constraint, Path) and path_words.has_tactics(deducer.board, rule.constraint):
            yield from (Premise(*each) for each in path_words.premises(deducer.narrator, rule.constraint))
        else:
            yield from (
                Premise(part.constraint, part.reason, places) for part in in_parts(deducer.board, [rule])
            )


def _says_something(deducer: Deducer, premise: Premise) -> bool:
    return OPEN in map(deducer.truth.__getitem__, premise.constraint.scope(deducer.board))


def _facts(deducer: Deducer) -> list[Literal]:
    """Those of a binary board. In any other, what is false gets no Boolean."""
    booleans = range(1, deducer.board.booleans + 1 if deducer.board.is_binary else 0)
    return [boolean * deducer.truth[boolean] for boolean in booleans if deducer.truth[boolean]]


def _domains(
    deducer: Deducer, premises: Sequence[Premise], claims: Sequence[Literal]
) -> list[Sequence[int]] | None:
    """The values left to each variable. One stands for all that no premise speaks of."""
    board, truth = deducer.board, deducer.truth
    if board.is_binary:
        return None
    spoken = {abs(literal) for premise in premises for literal in premise.constraint.scope(board)}
    spoken.update(map(abs, claims))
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
