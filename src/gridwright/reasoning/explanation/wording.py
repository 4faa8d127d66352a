"""Turns deductions into steps."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from gridwright.model.answers import Setting, setting_of
from gridwright.model.layer import Literal
from gridwright.model.rules import Reason
from gridwright.model.sites import Site
from gridwright.model.words import counted
from gridwright.reasoning.deduction.catalog import lore_of
from gridwright.reasoning.deduction.chains import (
    CORE,
    SUPPOSITION,
    Deduction,
    Supposition,
    level_of,
    supposing,
    technique_of,
)
from gridwright.reasoning.deduction.deducer import Deducer, Inference
from gridwright.reasoning.deduction.kernel import NOBODY
from gridwright.reasoning.deduction.knowledge import TRAIL, TRUE
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.tactic import CONTRADICTION, Account, Facts, Level, Propagator, Source
from gridwright.reasoning.deduction.tactics.last_values import one_value
from gridwright.reasoning.deduction.unsat_cores import Core
from gridwright.reasoning.explanation.steps import Step
from gridwright.schema.lemma import Lemma

T = TypeVar("T")

_LEAST_EFFORT_WITH_A_PROOF = 12
_MOST_WORDS = 33
"""Past this, a sentence is worded again with cells in short."""


class Teller:
    """Words the deductions of one deducer, each just before it is applied.

    What is routine, or is about helper variables, takes no step. A step that rests on it gives its rules too.
    """

    def __init__(self, deducer: Deducer) -> None:
        self.deducer, self.narrator = deducer, deducer.narrator
        self._lore = lore_of(deducer.puzzle)
        self._tacit: dict[Literal, int] = {}
        """The propagator behind each fact that no step has told."""
        self._seen = 0
        self._last = NOBODY
        self._has_tacit = not deducer.board.is_binary or deducer.board.has_helpers

    def steps(self, deductions: Iterable[Deduction]) -> Iterator[Step]:
        """The deductions must be applied in between, as `course` does."""
        level = Level.EASY
        for deduction in deductions:
            level = max(level, level_of(self.deducer, deduction))
            if self._is_told(deduction):
                yield replace(self.step(deduction), level=str(level))
                level = Level.EASY
            else:
                self._catch_up()
            self._last = deduction.propagator if isinstance(deduction, Inference) else NOBODY

    def step(self, deduction: Deduction) -> Step:
        self._catch_up()
        if isinstance(deduction, Inference):
            return self._inference(deduction)
        return self._supposition(deduction) if isinstance(deduction, Supposition) else self._core(deduction)

    def _is_told(self, deduction: Deduction) -> bool:
        if (
            not isinstance(deduction, Inference)
            or deduction.is_contradiction
            or not self.deducer.board.has_helpers
        ):
            return True
        return any(map(self.deducer.is_visible, deduction.facts))

    def _catch_up(self) -> None:
        known, cause, board = self.deducer.known, self.deducer.agenda.cause, self.deducer.board
        end = known.tally[TRAIL]
        for position in range(self._seen, end) if self._has_tacit else ():
            literal = known.trail[position]
            if cause[position] != NOBODY:
                self._tacit[literal] = cause[position]
            elif (
                board.has_helpers and abs(literal) <= board.booleans and not self.deducer.is_visible(literal)
            ):
                self._tacit[literal] = self._last
        self._seen = end

    def _tacit_reasons(self, uses: Iterable[Literal]) -> list[Reason]:
        causes: dict[int, Propagator] = {}
        waiting = list(uses) if self._tacit else []
        for literal in waiting:
            cause = self._tacit.get(literal, NOBODY)
            if cause != NOBODY and cause not in causes and self.deducer.truth[literal] == TRUE:
                causes[cause] = self.deducer.propagators[cause]
                waiting += causes[cause].watched
        return [source.rule.reason() for propagator in causes.values() for source in propagator.sources]

    def _inference(self, inference: Inference) -> Step:
        propagator, facts = self.deducer.propagators[inference.propagator], inference.facts
        account = self._account(self.narrator, inference)
        if len(account.text.split()) > _MOST_WORDS:
            account = self._account(self.narrator.terse(), inference)
        text, focus, because, places, uses = account
        if because is None:
            because = [_reason(source, focus) for source in propagator.sources]
        uses = list(propagator.watched if uses is None else uses)
        if inference.is_contradiction and facts != CONTRADICTION:
            text, uses = f"{text} But that is ruled out.", [*uses, -facts[0]]
        step = Step(
            technique_of(self.deducer, inference),
            str(propagator.tactic.level),
            text,
            _distinct([*because, *self._tacit_reasons(uses)]),
            *self._settings(() if inference.is_contradiction else facts),
            _distinct((site for reason in because for site in reason.sites) if focus is None else focus),
            _distinct(
                (at for source in propagator.sources for at in source.places) if places is None else places
            ),
        )
        is_deep = (
            isinstance(propagator.about, Lemma) and propagator.tactic.effort >= _LEAST_EFFORT_WITH_A_PROOF
        )
        return (
            self._with_proof(step, propagator, facts) if is_deep and not inference.is_contradiction else step
        )

    def _account(self, narrator: Narrator, inference: Inference) -> Account:
        propagator = self.deducer.propagators[inference.propagator]
        worded = propagator.tactic.word(narrator, propagator, inference.witness, inference.facts)
        account = Account(worded) if isinstance(worded, str) else worded
        return account._replace(
            text=self._lore.sentence(narrator, propagator, inference.facts) or account.text
        )

    def _with_proof(self, step: Step, propagator: Propagator, facts: Facts) -> Step:
        """A lemma that is hard to see shows how the opposite of its first fact fails."""
        board = self.deducer.board
        sites = [site for site in step.cells if site in board.variable_at]
        cases = [board.has(site, value) for site in sites for value in board.layer_at(site).values]
        proof = supposing(self.deducer, -facts[0], propagator.tactic.effort, cases)
        if proof is None:
            return step
        told = self._supposition(proof)
        return replace(step, because=_distinct([*step.because, *told.because]), chain=told.chain)

    def _supposition(self, supposition: Supposition) -> Step:
        deducer, literal = self.deducer, supposition.literal
        supposed, conclusion = (self.narrator.statement([each]) for each in (literal, -literal))
        start = Step(
            SUPPOSITION, str(Level.HARD), f"Suppose that {supposed}.", (), *self._settings([literal])
        )
        tacit, seen = dict(self._tacit), self._seen
        with deducer.trial():
            deducer.apply([literal])
            links = list(self.steps(applied(deducer, supposition.chain)))
        self._tacit, self._seen = tacit, seen
        text = f"If {supposed}, a rule is broken {_after(len(links) - 1)}. So {conclusion}."
        sets, rules_out = self._settings(supposition.facts)
        return replace(
            resting_on(start, links), text=text, sets=sets, rules_out=rules_out, chain=(start, *links)
        )

    def _core(self, core: Core) -> Step:
        board = self.deducer.board
        reasons = _distinct(premise.reason() for premise in core.premises if premise.reason)
        scope = [literal for premise in core.premises for literal in premise.constraint.scope(board)]
        variables = {board.meaning(literal)[0] for literal in (*scope, *core.facts)}
        denials = (
            -board.literal(at, index) for at in variables for index in range(len(board.layer_of(at).values))
        )
        undecided = counted(
            sum(self.deducer.known.value[at] < 0 for at in variables),
            "open " + self.narrator.noun(core.facts),
        )
        text = (
            f"No short chain helps here. A search through {undecided}, under the rules listed, "
            f"succeeds only if {self.narrator.statement(core.facts)}."
        )
        local = [reason for reason in reasons if len(reason.sites) < len(board.variable_at)] or reasons
        return Step(
            CORE,
            str(Level.EXPERT),
            text,
            _distinct([*reasons, *self._tacit_reasons(denials)])
            or (one_value(self.narrator, core.facts[0]),),
            *self._settings(core.facts),
            _distinct(site for reason in local for site in reason.sites),
            _distinct(at for premise in core.premises for at in premise.places),
        )

    def _settings(self, facts: Facts) -> tuple[tuple[Setting, ...], tuple[Setting, ...]]:
        """What some facts set, and what they rule out."""
        board = self.deducer.board
        found: dict[bool, list[Setting]] = {True: [], False: []}
        for variable, index, claimed in map(board.meaning, facts):
            if variable in board.visible:
                value = board.layer_of(variable).values[index]
                found[claimed] += [setting_of(site, value) for site in board.tiles[variable]]
        return tuple(found[True]), tuple(found[False])


def applied(deducer: Deducer, chain: Sequence[Deduction]) -> Iterator[Deduction]:
    for link in chain:
        yield link
        if link is not chain[-1]:
            deducer.apply(link.facts)


def _reason(source: Source, focus: Sequence[Site] | None) -> Reason:
    """A rule that is no clue's is given for just the sites in focus, if it has more."""
    rule = source.rule
    if focus and len(focus) < len(rule.cells) and not source.places:
        return Reason.at(rule.name, rule.text, focus)
    return rule.reason()


def _after(steps: int) -> str:
    return {0: "at once", 1: "after the step shown"}.get(steps, f"after the {counted(steps, 'step')} shown")


def resting_on(step: Step, parts: Sequence[Step]) -> Step:
    return replace(
        step,
        because=_distinct(reason for part in parts for reason in part.because),
        cells=_distinct(cell for part in parts for cell in part.cells),
        places=_distinct(place for part in parts for place in part.places),
    )


def _distinct(things: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(things))
