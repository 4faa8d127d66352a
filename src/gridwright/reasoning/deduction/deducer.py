"""What is known of a puzzle so far, and the deductions that add to it, one at a time or all at once."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from gridwright.model.errors import InputError
from gridwright.model.layer import Literal
from gridwright.model.rules import expand
from gridwright.puzzle.base import Place, Puzzle
from gridwright.reasoning.deduction.catalog import propagators_for
from gridwright.reasoning.deduction.kernel import NOBODY, SETTLED
from gridwright.reasoning.deduction.knowledge import FALSE, FOUND, TRAIL, UNDO, UNFILLED
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.runner import Runner
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tables import Numbering
from gridwright.reasoning.deduction.tactic import ROUTINE, Facts, Level, Reach, Source

RULE_LIMIT = 100_000


class Inference(NamedTuple):
    """One use of a propagator."""

    propagator: int
    witness: int
    facts: Facts
    is_contradiction: bool = False
    """If so, its one fact is `NEVER`, or a literal that is already false."""


class Mark(NamedTuple):
    trail: int
    undo: int


class Deducer:
    """Has the tactics up to `level`, and starts with the clues at `shown`, or with all.

    Each clue has a switch, which is a literal like any other, so the trail takes back clues too.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        level: Level = Level.MEDIUM,
        shown: Container[Place] | None = None,
        *,
        may_compile: bool = True,
    ) -> None:
        self.puzzle, self.board, self.level = puzzle, (board := puzzle.board), min(level, Level.MEDIUM)
        rules = list(islice(expand(board, puzzle.rules()), RULE_LIMIT + 1))
        if len(rules) > RULE_LIMIT:
            raise InputError(f"this grid has over {RULE_LIMIT:,} rules, too many to reason about one by one")
        clues = zip(puzzle.given_clues(), puzzle.clue_rules(), strict=True)
        self.clues = {
            at: Source(rule, (at,), (switch,))
            for switch, ((at, _), rule) in enumerate(clues, board.booleans + 1)
        }
        self._givens = {at: given for at, source in self.clues.items() if (given := self._given_by(source))}
        """A clue that fills a cell needs no step, and so no propagator."""
        self.sources = [
            *map(Source, rules),
            *[source for at, source in self.clues.items() if at not in self._givens],
        ]
        self.propagators = propagators_for(puzzle, Stock(board, self.sources, self.level), self.clues)
        numbering = Numbering(board, len(self.clues))
        self.known = numbering.knowledge(sum(each.memory for each in self.propagators))
        self.agenda = numbering.agenda(self.propagators)
        self.truth, self.run = self.known.truth, Runner(self.known, self.agenda, may_compile)
        self.is_broken = False
        for layer in board.layers:
            for variable in layer.variables if len(layer.values) == 1 else ():
                self.learn(layer.literal(variable, 0))
                self.known.value[variable] = 0
        self.switch_on(at for at in self.clues if shown is None or at in shown)

    def _given_by(self, source: Source) -> Literal | None:
        literal = source.rule.constraint.stated()
        return literal if literal and self.board.meaning(literal)[2] and self.is_visible(literal) else None

    def are_givens(self, places: Iterable[Place]) -> bool:
        return all(at in self._givens for at in places)

    @cached_property
    def narrator(self) -> Narrator:
        return Narrator(self.puzzle, self.known)

    # What is known

    @property
    def unfilled(self) -> int:
        """How many variables of the answer have no value yet."""
        return self.known.tally[UNFILLED]

    @property
    def unknowns(self) -> int:
        """How many Booleans are open, switches too."""
        return len(self.known.trail) - self.known.tally[TRAIL]

    @property
    def is_solved(self) -> bool:
        return not (self.unfilled or self.is_broken)

    def indexes(self) -> list[int | None]:
        """Each variable's value index, or None while it is open."""
        return [None if index < 0 else index for index in self.known.value[: len(self.board.tiles)]]

    def is_visible(self, literal: Literal) -> bool:
        return self.board.meaning(literal)[0] in self.board.visible

    def fills(self, facts: Facts) -> bool:
        """Whether some facts give a variable of the answer its value."""
        meanings = map(self.board.meaning, filter(None, facts))
        return any(claimed and variable in self.board.visible for variable, _, claimed in meanings)

    # Learning

    def learn(self, literal: Literal) -> None:
        self.is_broken |= self.run.assign(literal, NOBODY) != SETTLED

    def switch_on(self, places: Iterable[Place]) -> None:
        for at in places:
            self.run.tick()  # a given can rule out thousands of values
            self.learn(self._givens.get(at) or self.clues[at].switches[0])
            if at in self._givens:
                self.learn(self.clues[at].switches[0])

    def settle(self, level: Level | Reach) -> None:
        """Apply all that tactics up to `level` show."""
        self.run.tick()
        self.is_broken = self.is_broken or not self.run.settle(level.ranks)

    def do_routine(self) -> None:
        """A contradiction that this meets stays at the head of its queue, to be the next inference."""
        if self.agenda.head[ROUTINE] != NOBODY:
            self.run.settle(ROUTINE + 1)

    def apply(self, facts: Facts) -> None:
        for literal in facts:
            self.learn(literal)
        self.do_routine()

    # One inference at a time

    def next_inference(self, ranks: int) -> Inference | None:
        """The simplest that the lowest ranks offer. It is not applied."""
        self.run.tick()
        propagator = self.run.find(ranks)
        return None if propagator == NOBODY else self._chosen(propagator, self._found())

    def again(self, inference: Inference) -> Inference | None:
        """What is left of an inference in another state, if anything."""
        found = self.findings(inference.propagator)
        if not inference.is_contradiction:
            wanted = set(inference.facts)
            found = [
                (literal, witness)
                for literal, witness in found
                if literal in wanted or self.truth[literal] == FALSE
            ]
        return self._chosen(inference.propagator, found) if found else None

    def findings(self, propagator: int) -> list[tuple[Literal, int]]:
        self.known.tally[FOUND] = 0
        self.run.examine(propagator)
        return self._found()

    def _found(self) -> list[tuple[Literal, int]]:
        found, end = self.known.found, self.known.tally[FOUND]
        return list(zip(found[0:end:2], found[1:end:2], strict=True))

    def _chosen(self, propagator: int, found: Sequence[tuple[Literal, int]]) -> Inference:
        """The facts of one witness: a contradiction if there is one, and else rather those that fill."""
        truth, variable_of, is_binary = self.truth, self.agenda.variable_of, self.board.is_binary
        for literal, witness in found:
            if truth[literal] == FALSE:
                return Inference(propagator, witness, (literal,), is_contradiction=True)
        chosen = next(
            (witness for literal, witness in found if is_binary or self.fills([literal])), found[0][1]
        )
        facts: dict[Any, Literal] = {}
        for literal, witness in found:
            if witness == chosen:  # of two values for one variable, the second is the next contradiction
                is_claim = is_binary or self.board.meaning(literal)[2]
                facts.setdefault(variable_of[abs(literal)] if is_claim else (literal,), literal)
        claimed = facts.keys()
        kept = (each for key, each in facts.items() if type(key) is int or variable_of[-each] not in claimed)
        return Inference(propagator, chosen, tuple(kept))

    # Going back

    def mark(self) -> Mark:
        return Mark(self.known.tally[TRAIL], self.known.tally[UNDO])

    def retract(self, mark: Mark, settled: Level | Reach) -> None:
        """Go back to a mark that was made where tactics up to `settled` had nothing to say."""
        self.run.retract(*mark, settled.ranks)
        self.is_broken = False

    @contextmanager
    def trial(self) -> Iterator[None]:
        """All that is learned inside is taken back."""
        mark, was_broken, agenda = self.mark(), self.is_broken, self.agenda
        queues = [(queue, queue[:]) for queue in (agenda.following, agenda.head, agenda.tail)]
        try:
            yield
        finally:
            self.run.retract(*mark, 0)
            self.is_broken = was_broken
            for queue, before in queues:
                queue[:] = before

    def since(self, mark: Mark) -> Sequence[Literal]:
        return self.known.trail[mark.trail : self.known.tally[TRAIL]]
