"""Several rules that stand or fall together, such as the two sums of one Kakuro clue."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault, Part
from gridwright.model.encoder import Encoder
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal
from gridwright.model.rules import Rule


@dataclass(frozen=True, slots=True)
class Bundle(Constraint):
    """Each of the members holds. Unlike those of `All`, each keeps its own sentence and place."""

    members: Sequence[Part]

    def scope(self, board: Board) -> list[Literal]:
        return [literal for member in self.members for literal in member.constraint.scope(board)]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        for _, constraint, sites, sentence in self.members:
            for fault in constraint.faults(filling):
                yield fault._replace(sites=fault.sites or sites, sentence=fault.sentence or sentence)

    def encode(self, encoder: Encoder) -> None:
        for member in self.members:
            member.constraint.encode(encoder)

    def parts(self, board: Board, area: str) -> Sequence[Part]:
        return self.members


def bundled(name: str, rules: Iterable[Rule]) -> Rule:
    """Some rules as one."""
    members = [Part(rule.name, rule.constraint, rule.cells, rule.text) for rule in rules]
    names, _, sites, sentences = zip(*members, strict=True) if members else ([name], (), (), ())
    return Rule(names[0], Bundle(members), list(dict.fromkeys(chain(*sites))), " ".join(sentences))
