"""A genre's own tactics: things that follow from its rules, and that its players know by name."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gridwright.model.constraint import Constraint
from gridwright.model.rules import Rule
from gridwright.model.sites import Site
from gridwright.puzzle.base import Place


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
