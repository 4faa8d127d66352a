"""The whole course of a solution: at each point, the simplest deduction that there is."""

from collections.abc import Iterator, Sequence

from gridwright.model.layer import Literal
from gridwright.reasoning.deduction.backbone import Backbone
from gridwright.reasoning.deduction.deducer import Account, Deducer, Deduction, Facts, Level, Technique
from gridwright.reasoning.deduction.premises import Premise
from gridwright.reasoning.deduction.supposing import follow, refuted, refutes


def course(deducer: Deducer, backbone: Backbone) -> Iterator[Deduction]:
    """The deductions that go as far as logic does in a puzzle that has an answer.

    Each is applied to the deducer once it was seen.
    """
    while True:
        yield from deducer.deductions(Level.MEDIUM)
        indexes, meaning = deducer.indexes(), deducer.board.meaning
        unproved = [claim for claim in backbone.certain if indexes[meaning(claim)[0]] is None]
        if not unproved:
            return
        literal = next(refuted(deducer, deducer.suppositions(), backbone.possible), None)
        deduction = by_core(deducer, unproved) if literal is None else by_supposing(literal)
        yield deduction
        deducer.apply(deduction.facts)


def by_supposing(literal: Literal) -> Deduction:
    return Deduction(SUPPOSITION, literal, [-literal])


def by_core(deducer: Deducer, claims: Sequence[Literal]) -> Deduction:
    from gridwright.reasoning.deduction.unsat_cores import small_core

    claim, premises = small_core(deducer.theory(), claims)
    return Deduction(CORE, premises, [claim])


def _examine_supposition(deducer: Deducer, literal: Literal) -> Facts:
    return [-literal] if refutes(follow(deducer, literal)) else ()


def _word_supposition(deducer: Deducer, literal: Literal, _: Facts) -> Account:
    """How the chain starts. Its steps bring the reasons."""
    return Account(f"Suppose that {deducer.describe(literal)}.", ())


def _word_core(deducer: Deducer, premises: Sequence[Premise], facts: Facts) -> Account:
    reasons = list(dict.fromkeys(premise.reason() for premise in premises))
    rules = "one rule" if len(reasons) == 1 else f"{len(reasons)} rules together"
    text = f"Trying every case shows that {rules} can be kept only if {deducer.describe(facts[0])}."
    return Account(text, reasons, [at for premise in premises for at in premise.places])


def _nothing(*_: object) -> Facts:
    return ()


# The course itself chooses where these two apply, and a core is too dear to be examined again.
SUPPOSITION = Technique("supposition", Level.HARD, 25, _nothing, _examine_supposition, _word_supposition)
CORE = Technique("rules together", Level.EXPERT, 200, _nothing, _nothing, _word_core)
