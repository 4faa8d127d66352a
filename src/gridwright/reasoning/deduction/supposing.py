"""Supposing a literal, and following it to a contradiction."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence

from gridwright.jobs.clock import checkpoint
from gridwright.model.layer import Literal
from gridwright.reasoning.deduction.deducer import CONTRADICTION, Deducer, Deduction, Facts

# Short chains are looked for first: they are what a person would find.
_CHAIN_LIMITS = (3, 8, 24, math.inf)
ANY_LENGTH = (math.inf,)


def follow(deducer: Deducer, literal: Literal, limit: float = math.inf) -> list[Deduction]:
    """What supposing a literal leads to, cut off after `limit` deductions."""
    checkpoint()
    trial = deducer.copy()
    trial.learn(literal)
    chain = []
    for deduction in trial.deductions(deducer.follows_at):
        chain.append(deduction)
        if len(chain) >= limit:
            break
    return chain


def refutes(chain: Sequence[Deduction]) -> bool:
    return bool(chain) and chain[-1].facts is CONTRADICTION


def refuted(
    deducer: Deducer,
    suppositions: Sequence[Literal],
    possible: Collection[Literal] = (),
    limits: Sequence[float] = _CHAIN_LIMITS,
) -> Iterator[Literal]:
    """The suppositions that lead to a contradiction. Those known to be `possible` are not tried."""
    judged = set(possible)
    for limit in limits:
        for literal in suppositions:
            if literal not in judged:
                chain = follow(deducer, literal, limit)
                if refutes(chain):
                    judged.add(literal)
                    yield literal
                elif len(chain) < limit:
                    # Whatever follows from a harmless supposition is harmless too.
                    judged.update([literal], *[deduction.facts for deduction in chain])


def replayed(deducer: Deducer, chain: Sequence[Deduction]) -> Iterator[Deduction]:
    """What the chain's techniques show at its subjects now. Each is applied once it was seen."""
    for technique, subject, _ in chain:
        if not deducer.broken and (facts := technique.examine(deducer, subject)):
            yield Deduction(technique, subject, facts)
            deducer.apply(facts)


def trimmed(deducer: Deducer, chain: Sequence[Deduction], goal: Callable[[Facts], bool]) -> list[Deduction]:
    """The chain without the deductions that it does not need in order to arrive at `goal`."""

    def arrives(shorter: Sequence[Deduction]) -> bool:
        checkpoint()
        return any(goal(deduction.facts) for deduction in replayed(deducer.copy(), shorter))

    kept, size = list(chain), len(chain)
    while size > 1:
        size = (size + 1) // 2
        for start in reversed(range(0, len(kept), size)):
            if arrives(shorter := kept[:start] + kept[start + size :]):
                kept = shorter
    return kept
