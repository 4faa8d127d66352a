"""A genre's own tactics: things that follow from its rules, and that its players know by name."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gridwright.model.blame import blamed
from gridwright.model.constraint import Constraint
from gridwright.model.errors import GenreError, quoted
from gridwright.model.rules import Rule
from gridwright.model.sites import Site
from gridwright.puzzle.base import Place
from gridwright.puzzle.vetting import require_constraint


class Lemma(NamedTuple):
    """A constraint that every answer obeys because of some clues and rules. Only explanations use it."""

    name: str
    """The technique, as a step is headed."""
    constraint: Constraint
    sentence: str | Callable[[], str]
    """Why it holds. A step goes on with what follows from it."""
    clues: Sequence[Place] = ()
    """The clues that it rests on. It holds only while they are all there."""
    rules: Sequence[Rule] = ()
    """The rules of `rules()` that it rests on."""
    effort: int = 6
    """How hard it is to see: 1 to 3 is easy, and 4 to 15 medium."""
    sites: Sequence[Site] = ()
    """Where to look, if not at the clues' own cells."""


def vetted_lemma(puzzle: Any, source: str, lemma: object) -> Lemma:
    """What a plug-in gives for a lemma, if it is one."""
    if not isinstance(lemma, Lemma):
        raise GenreError(f"{source} must give a Lemma, not {quoted(lemma)}")
    owner, places = f"the lemma {lemma.name!r} of {source}", puzzle.clue_places()
    require_constraint(puzzle.board, owner, lemma.constraint)
    if absent := [at for at in lemma.clues if places.get(at) is None]:
        raise GenreError(f"{owner} rests on a clue at {quoted(absent[0])}, where there is none")
    if lemma.effort not in range(1, 16):
        raise GenreError(f"{owner} needs an effort from 1 to 15, not {quoted(lemma.effort)}")
    return lemma._replace(sentence=blamed(lemma.sentence)) if callable(lemma.sentence) else lemma
