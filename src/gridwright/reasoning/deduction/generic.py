"""Deductions from the model alone, for a genre with no techniques: one rule at a time, then two together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from gridwright.constraints.clause import Clause
from gridwright.jobs.clock import checkpoint
from gridwright.model.errors import InputError
from gridwright.model.layer import Literal
from gridwright.model.rules import expand
from gridwright.puzzle.base import Clue, Puzzle
from gridwright.reasoning.deduction import generic_sentences as sentences
from gridwright.reasoning.deduction.arithmetic import agreed
from gridwright.reasoning.deduction.deducer import (
    CONTRADICTION,
    Facts,
    Level,
    Technique,
    TruthDeducer,
    drained,
)
from gridwright.reasoning.deduction.forcing import Forcer, forcer
from gridwright.reasoning.deduction.premises import Premise, premises_of
from gridwright.reasoning.deduction.supposing import ANY_LENGTH, refuted

RULE_LIMIT = 100_000


class RuleDeducer(TruthDeducer):
    """Keeps the values that each cell has left. A clue that fixes a cell fills it, and needs no step."""

    changing = ("truth", "premises", "forcers", "queue", "narrowed")
    follows_at = Level.EASY

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        rules = list(islice(expand(self.board, puzzle.rules()), RULE_LIMIT + 1))
        if len(rules) > RULE_LIMIT:
            raise InputError(f"this grid has over {RULE_LIMIT:,} rules, too many to reason about one by one")
        self.premises: list[Premise] = []
        self.forcers: list[Forcer] = []
        self.watchers: dict[int, tuple[int, ...]] = {}
        """For each Boolean, the premises that speak of it."""
        self.queue: dict[int, None] = {}
        """The premises that may have something new to say."""
        self.narrowed = dict.fromkeys(range(len(self.board.tiles)))
        """The variables that may be down to one value."""
        self._add(premises_of(self.board, rules))

    def add_clue(self, clue: Clue) -> None:
        rule = self.puzzle.clue_rule(*clue)
        match rule.constraint:
            case Clause([literal]) if self.board.meaning(literal)[2] and not self.truth[-literal]:
                self.learn(literal)
            case _:
                self._add(premises_of(self.board, [rule], [clue.at]))

    def _add(self, premises: Iterable[Premise]) -> None:
        added = defaultdict(list)
        for number, premise in enumerate(premises, len(self.premises)):
            checkpoint()
            self.premises.append(premise)
            self.forcers.append(forcer(self.board, premise.constraint))
            self.queue[number] = None
            for boolean in set(map(abs, premise.constraint.scope(self.board))):
                added[boolean].append(number)
        # Made anew, because copies share it.
        self.watchers = self.watchers | {b: (*self.watchers.get(b, ()), *more) for b, more in added.items()}

    def learn(self, literal: Literal) -> None:
        variable, _, claimed = self.board.meaning(literal)
        if claimed and not self.truth[literal]:
            self.open -= variable in self.board.visible
            for claim in self.claims[variable]:
                self._note(claim if claim == literal else -claim)
        elif not claimed:
            self._note(literal)
            self.narrowed[variable] = None

    def _note(self, literal: Literal) -> None:
        if self.truth[literal] is None:
            self.truth[literal], self.truth[-literal] = True, False
            self.queue.update(dict.fromkeys(self.watchers.get(abs(literal), ())))

    def suppositions(self) -> list[Literal]:
        choices = [self.left(variable) for variable in range(len(self.board.tiles))]
        return [claim for choice in sorted(choices, key=len) if len(choice) > 1 for claim in choice]

    def left(self, variable: int) -> list[Literal]:
        return [claim for claim in self.claims[variable] if not self.truth[-claim]]

    def last_value(self, variable: int) -> Facts:
        left = self.left(variable)
        if not left:
            return CONTRADICTION
        return left if len(left) == 1 and not self.truth[left[0]] else ()

    def one_rule(self, premise: int) -> Facts:
        if (facts := self.forcers[premise](self.truth)) is CONTRADICTION:
            return facts
        if not facts:
            return ()
        if (distinct := agreed(facts)) is CONTRADICTION:
            return distinct
        filled = [variable for variable, _, claimed in map(self.board.meaning, distinct) if claimed]
        return distinct if len(filled) == len(set(filled)) else CONTRADICTION

    def pairs(self) -> Iterator[tuple[Literal, int, int]]:
        """Each value that all the rules refute, with each two rules that might be enough."""
        for literal in refuted(self, self.suppositions(), limits=ANY_LENGTH):
            for first in self.under(literal, ()).speaking():
                checkpoint()
                trial = self.under(literal, [first])
                yield from (
                    (literal, first, second) for second in ([first] if trial.broken else trial.speaking())
                )

    def speaking(self) -> list[int]:
        """The premises that have something new to say."""
        return list(filter(self.one_rule, self.queue))

    def under(self, literal: Literal, premises: Sequence[int]) -> "RuleDeducer":
        """What supposing a literal leads to by a few premises."""
        trial = self.copy()
        trial.queue.clear()
        trial.learn(literal)
        for _ in trial.by_only(premises):
            pass
        return trial

    def by_only(self, premises: Sequence[int]) -> Iterator[tuple[int, Facts]]:
        """Apply all that a few premises show, giving each use of one just before it is applied."""
        while True:
            for variable in drained(self.narrowed):
                self.apply(self.last_value(variable))
            uses = ((premise, facts) for premise in premises if (facts := self.one_rule(premise)))
            if self.broken or not (use := next(uses, None)):
                return
            yield use
            self.apply(use[1])

    def two_rules(self, subject: tuple[Literal, int, int]) -> Facts:
        literal, *premises = subject
        return [-literal] if self.truth[literal] is None and self.under(literal, premises).broken else ()

    techniques = (
        Technique(
            "last value", Level.EASY, 1, lambda self: drained(self.narrowed), last_value, sentences.last_value
        ),
        Technique("one rule", Level.EASY, 1, lambda self: drained(self.queue), one_rule, sentences.one_rule),
        Technique("two rules", Level.MEDIUM, 10, pairs, two_rules, sentences.two_rules),
    )
