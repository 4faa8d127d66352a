"""The whole course of a solution: at each point, the simplest deduction that there is."""

from collections.abc import Iterator, Sequence

from gridwright.reasoning.deduction.backbone import Backbone
from gridwright.reasoning.deduction.chains import Deduction, Link, needed, supposing
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.suppositions import candidates, soonest_refuted
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.deduction.unsat_cores import Core, small_core


def course(deducer: Deducer, backbone: Backbone) -> Iterator[Deduction]:
    """The deductions that go as far as logic does, or as the deducer's easy tactics do if it has no others.

    Each is applied to the deducer once it was seen. One that fills nothing is there only if the next that
    does, or the next supposition, needs it.
    """
    deducer.do_routine()
    while deducer.unfilled and (stretch := _next_stretch(deducer, backbone)):
        for deduction in stretch:
            yield deduction
            deducer.apply(deduction.facts)


def _next_stretch(deducer: Deducer, backbone: Backbone) -> Sequence[Deduction]:
    ranks = deducer.level.ranks
    inference = deducer.next_inference(ranks)
    if inference and deducer.fills(inference.facts):
        return [inference]
    groundwork: list[Link] = []
    with deducer.trial():
        while inference and not deducer.fills(inference.facts):
            groundwork.append(inference)
            deducer.apply(inference.facts)
            inference = deducer.next_inference(ranks)
        goal = inference or _beyond_tactics(deducer, backbone)
    if goal is None:
        return ()
    return [*groundwork, goal] if isinstance(goal, Core) else needed(deducer, [*groundwork, goal])


def _beyond_tactics(deducer: Deducer, backbone: Backbone) -> Deduction | None:
    unproved = deducer.narrator.open(backbone.certain)
    if not unproved or deducer.level is Level.EASY:
        return None
    supposed = (
        [-claim for claim in unproved] if deducer.board.is_binary else candidates(deducer, backbone.possible)
    )
    literal = soonest_refuted(deducer, supposed)
    return (supposing(deducer, literal) if literal else None) or small_core(deducer, unproved)
