"""Steps: deductions as people read them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from gridwright.model.answers import Setting, setting_of
from gridwright.model.rules import Reason
from gridwright.model.sites import Site
from gridwright.model.words import counted
from gridwright.puzzle.base import Place
from gridwright.reasoning.deduction.course import CORE, SUPPOSITION
from gridwright.reasoning.deduction.deducer import CONTRADICTION, Deducer, Deduction, Facts, Level
from gridwright.reasoning.deduction.sentences import as_clause
from gridwright.reasoning.deduction.supposing import follow, replayed, trimmed

T = TypeVar("T")


@dataclass(frozen=True)
class Step:
    """One step of an explanation. It follows from its rules and the steps before it alone."""

    technique: str
    level: str
    text: str
    because: tuple[Reason, ...]
    sets: tuple[Setting, ...] = ()
    rules_out: tuple[Setting, ...] = ()
    cells: tuple[Site, ...] = ()
    """Where to look."""
    places: tuple[Place, ...] = ()
    """The clues to look at."""
    chain: tuple["Step", ...] = ()
    """What is supposed, what would follow, and last the contradiction."""
    groundwork: tuple["Step", ...] = ()
    """In a hint, the steps that only rule out values on the way to this one."""

    def to_json(self) -> dict[str, Any]:
        parts = {"chain": self.chain, "groundwork": self.groundwork}
        return {
            "technique": self.technique,
            "level": self.level,
            "text": self.text,
            "because": [reason.to_json() for reason in self.because],
            **{
                name: list(map(list, getattr(self, name)))
                for name in ("sets", "rules_out", "cells", "places")
            },
            **{name: [step.to_json() for step in steps] for name, steps in parts.items() if steps},
        }


def step_of(deducer: Deducer, deduction: Deduction) -> Step:
    """Word a deduction that the deducer has not applied yet."""
    technique, subject, facts = deduction
    text, because, places, focus = technique.word(deducer, subject, facts)
    cells = _distinct(focus or (cell for reason in because for cell in reason.sites))
    sets, rules_out = _settings(deducer, facts)
    step = Step(
        technique.name, str(technique.level), text, tuple(because), sets, rules_out, cells, _distinct(places)
    )
    return _with_chain(deducer, subject, step) if technique is SUPPOSITION else step


def first_placement(deducer: Deducer, deductions: Iterable[Deduction]) -> Step | None:
    """The first step that fills a cell, with the groundwork that it needs. A grid can hold nothing less."""
    start, before = deducer.copy(), []
    for deduction in deductions:
        if placed := [fact for fact in deduction.facts if deducer.board.meaning(fact)[2]]:
            break
        before.append(deduction)
    else:
        return None
    if not before or deduction.technique is CORE:
        return _with_groundwork(step_of(deducer, deduction), _worded(start, before))
    *groundwork, step = _worded(start, trimmed(start, [*before, deduction], lambda facts: placed[0] in facts))
    return _with_groundwork(step, groundwork)


def _with_groundwork(step: Step, groundwork: Sequence[Step]) -> Step:
    if not groundwork:
        return step
    steps = [*groundwork, step]
    level = max((part.level for part in steps), key=Level.named)
    return replace(_resting_on(step, steps), level=level, groundwork=tuple(groundwork))


def _with_chain(deducer: Deducer, literal: int, start: Step) -> Step:
    """A supposition's step, from the wording of its start."""
    trial = deducer.copy()
    trial.learn(literal)
    links = _worded(trial, trimmed(trial, follow(deducer, literal), lambda facts: facts is CONTRADICTION))
    supposed = replace(start, sets=_settings(deducer, [literal])[0], rules_out=())
    later = f"{counted(len(links) - 1, 'step')} later " if len(links) > 1 else ""
    failure = as_clause(links[-1].text)
    text = f"If {deducer.describe(literal)}, then {later}{failure}; so {deducer.describe(-literal)}."
    return replace(_resting_on(start, links), text=text, chain=(supposed, *links))


def _resting_on(step: Step, parts: Sequence[Step]) -> Step:
    return replace(
        step,
        because=_distinct(reason for part in parts for reason in part.because),
        cells=_distinct(cell for part in parts for cell in part.cells),
        places=_distinct(place for part in parts for place in part.places),
    )


def _worded(deducer: Deducer, chain: Sequence[Deduction]) -> list[Step]:
    trial = deducer.copy()
    return [step_of(trial, deduction) for deduction in replayed(trial, chain)]


def _settings(deducer: Deducer, facts: Facts) -> tuple[tuple[Setting, ...], tuple[Setting, ...]]:
    """What some facts set, and what they rule out."""
    board = deducer.board
    found: dict[bool, list[Setting]] = {True: [], False: []}
    for variable, index, claimed in map(board.meaning, () if facts is CONTRADICTION else facts):
        if variable in board.visible:
            value = board.layer_of(variable).values[index]
            found[claimed] += [setting_of(site, value) for site in board.tiles[variable]]
    return tuple(found[True]), tuple(found[False])


def _distinct(things: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(things))
