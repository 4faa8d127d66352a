"""Puts every tactic in place for a puzzle: those of its constraints' kinds, and the genre's own."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from gridwright.model.layer import Literal
from gridwright.model.rules import Reason, Rule
from gridwright.model.sites import Segment
from gridwright.puzzle.base import Place, Puzzle
from gridwright.puzzle.parts import Part
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tactic import (
    CONTRADICTION,
    Account,
    Facts,
    Level,
    Propagator,
    Source,
    Tactic,
)
from gridwright.reasoning.deduction.tactics import (
    conditions,
    connectivity,
    counts,
    diagrams,
    encodings,
    forests,
    houses,
    islands,
    last_values,
    lines,
    loops,
    networks,
    overlaps,
    packings,
    path_words,
    polyominoes,
    runs,
    shapes,
    sights,
    statements,
    totals,
)
from gridwright.schema.genre import Genre
from gridwright.schema.lemma import Lemma

_KINDS = (
    statements,
    counts,
    houses,
    totals,
    diagrams,
    shapes,
    lines,
    runs,
    forests,
    loops,
    connectivity,
    islands,
    path_words,
    networks,
    polyominoes,
    conditions,
    sights,
)
_ACROSS_KINDS = overlaps, packings, last_values


class Measure(NamedTuple):
    text: str
    fields: tuple[tuple[str, int], ...]
    """The same for JSON."""


class Lore:
    """What a built-in genre knows beyond its rules, where that is too much for its own file."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    def lemmas(self, level: Level) -> Iterable[Lemma]:
        """Those above `level` need not be given."""
        return self.puzzle.lemmas() if isinstance(self.puzzle, Genre) else ()

    def propagators(self, stock: Stock, clues: Mapping[Place, Source]) -> Iterable[Propagator]:
        return ()

    def sentence(self, narrator: Narrator, propagator: Propagator, facts: Facts) -> str | None:
        """The genre's own words for a step, where they are plainer than those of its tactic."""
        return None

    def measures(self) -> Iterable[Measure]:
        """The genre's own figures of a puzzle's difficulty, which a grade reports."""
        return ()


LORE: Part[Lore] = Part("lore")


def lore_of(puzzle: Puzzle) -> Lore:
    return (LORE.of(type(puzzle)) or Lore)(puzzle)


def propagators_for(puzzle: Puzzle, stock: Stock, clues: Mapping[Place, Source]) -> list[Propagator]:
    lore = lore_of(puzzle)
    found = [each for tactics in (*_KINDS, *_ACROSS_KINDS, encodings) for each in tactics.place(stock)]
    return [*found, *lore.propagators(stock, clues), *_of_lemmas(lore, stock, clues)]


def technique_name(puzzle: Puzzle, propagator: Propagator) -> str:
    """The name that the genre's players use."""
    name, names = propagator.tactic.name, puzzle.technique_names if isinstance(puzzle, Genre) else {}
    rule = propagator.sources[0].rule.name if propagator.sources else ""
    return names.get(f"{rule}: {name}") or names.get(name, name)


def _of_lemmas(lore: Lore, stock: Stock, clues: Mapping[Place, Source]) -> Iterator[Propagator]:
    """Each lemma gets the easy tactics of its constraint's kind, under its own name and sentence."""
    lemmas: dict[int, Lemma] = {}
    sources = []
    for lemma in lore.lemmas(stock.level):
        if Level.of_effort(lemma.effort) <= stock.level:
            switches: list[Literal] = [switch for at in lemma.clues for switch in clues[at].switches]
            sources.append(
                Source(Rule(lemma.name, lemma.constraint, lemma.sites, lemma.sentence), lemma.clues, switches)
            )
            lemmas[id(switches)] = lemma
    own, word = Stock(stock.board, sources, Level.EASY, holds_lemmas=True), partial(_word_lemma, clues)
    tactic_for = cache(lambda name, effort, examine: Tactic(name, effort, examine, word))
    for tactics in (*_KINDS, encodings) if sources else ():
        for each in tactics.place(own):
            lemma = lemmas[id(each.sources[0].switches)]
            yield each._replace(tactic=tactic_for(lemma.name, lemma.effort, each.tactic.examine), about=lemma)


def _word_lemma(
    clues: Mapping[Place, Source], narrator: Narrator, propagator: Propagator, _: int, facts: Facts
) -> Account:
    lemma: Lemma = propagator.about
    ending = "But that can no longer be." if facts == CONTRADICTION else f"So {narrator.statement(facts)}."
    because = [clues[at].rule.reason() for at in lemma.clues]
    focus = lemma.sites or [site for reason in because for site in reason.sites] or None
    if focus and not any(isinstance(site, Segment) for site in focus):
        rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*focus, strict=True))
        window = set(product(rows, columns))  # a rule on the whole grid is given for just this part of it
        because += [
            Reason.at(rule.name, rule.text, sorted(window) if rule.constraint.is_global else rule.cells)
            for rule in lemma.rules
        ]
    else:
        because += [Reason.at(rule.name, rule.text, focus or rule.cells) for rule in lemma.rules]
    return Account(f"{propagator.sources[0].rule.text} {ending}", focus, because)
