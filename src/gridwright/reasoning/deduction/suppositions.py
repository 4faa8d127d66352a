"""Failed-literal probing: suppose one value, and follow it to a contradiction."""

from collections.abc import Collection, Iterator, Sequence

from gridwright.model.layer import Literal
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.knowledge import NEVER, OPEN
from gridwright.reasoning.deduction.tactic import LEAST_MEDIUM, SUGGESTION

ANY_LENGTH = 1 << 20
_SHORT = 6
_SHORTEST = 3


def candidates(deducer: Deducer, possible: Collection[Literal] = ()) -> list[Literal]:
    """The open claims that are worth supposing, the most promising first, less those known to be possible."""
    board, truth, value = deducer.board, deducer.truth, deducer.known.value
    suggesting = (
        [number for number, rank in enumerate(deducer.agenda.rank) if rank == SUGGESTION]
        if not board.is_binary
        else []
    )
    claims = [literal for number in suggesting for literal, _ in deducer.findings(number)]
    for layer in board.layers[bool(suggesting) :]:
        unfilled = [variable for variable in layer.variables if value[variable] < 0 and not layer.is_helper]
        indexes = range(len(layer.values))
        choices = [
            [claim for index in indexes if truth[claim := layer.literal(variable, index)] == OPEN]
            for variable in unfilled
        ]
        claims += [claim for choice in sorted(choices, key=len) for claim in choice]
    return [claim for claim in claims if claim not in possible]


def refuted(deducer: Deducer, literals: Sequence[Literal], ranks: int = SUGGESTION) -> Iterator[Literal]:
    """Those that lead to a contradiction. The ranks must be settled, also each time that this goes on."""
    harmless, truth, run = deducer.agenda.harmless, deducer.truth, deducer.run
    harmless[NEVER] += 1
    for literal in literals:
        if truth[literal] == OPEN and harmless[literal] != harmless[NEVER]:
            run.tick()
            if run.probe(literal, ranks, ANY_LENGTH):
                yield literal


def soonest_refuted(
    deducer: Deducer, literals: Sequence[Literal], ranks: int = SUGGESTION, longest: int = ANY_LENGTH
) -> Literal | None:
    """The one with about the shortest chain, as a person would find it. Easy tactics are tried first."""
    harmless, run = deducer.agenda.harmless, deducer.run
    for followed, limit in ((min(ranks, LEAST_MEDIUM), _SHORT), (ranks, longest)):
        best = None
        harmless[NEVER] += 1
        for literal in literals:
            if harmless[literal] != harmless[NEVER]:
                run.tick()
                if rounds := _probed(deducer, literal, followed, ranks, limit):
                    best, limit = literal, rounds - 2
                    if rounds <= _SHORTEST:
                        break
        if best is not None:
            return best
    return None


def _probed(deducer: Deducer, literal: Literal, followed: int, settled: int, limit: int) -> int:
    rounds: int = deducer.run.probe(literal, followed, limit)
    if followed < settled:  # what it woke in the higher ranks has nothing to say once it is taken back
        deducer.run.retract(*deducer.mark(), settled)
    return rounds
