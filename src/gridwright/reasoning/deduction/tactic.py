"""A tactic is a kind of deduction with a name, a level and a sentence. A propagator puts one in place."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias

from gridwright.model.errors import unknown
from gridwright.model.layer import Literal
from gridwright.model.rules import Reason, Rule
from gridwright.model.sites import Site
from gridwright.puzzle.base import Place
from gridwright.reasoning.deduction.knowledge import NEVER, Ints, Knowledge

Facts: TypeAlias = Sequence[Literal]
CONTRADICTION: Facts = (NEVER,)

# Efforts. A tactic's effort is its rank in the kernel, and decides its level.
ROUTINE = 0
"""What a person does without a thought, such as striking a 5 from the rest of its row. It takes no step."""
LEAST_MEDIUM = 4
SUGGESTION = 16
"""The rank of a propagator that concludes nothing, but says what is worth supposing."""
RANKS = 17


class Level(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4

    def __str__(self) -> str:
        return self.name.lower()

    @classmethod
    def named(cls, name: str) -> "Level":
        if name.upper() not in cls.__members__:
            raise unknown("level", name, map(str, cls))
        return cls[name.upper()]

    @classmethod
    def of_effort(cls, effort: int) -> "Level":
        return cls.EASY if effort < LEAST_MEDIUM else cls.MEDIUM

    @property
    def ranks(self) -> int:
        """How many of the kernel's ranks it uses."""
        return LEAST_MEDIUM if self is Level.EASY else SUGGESTION


class Reach(NamedTuple):
    """The deductions of a level, or only some of them."""

    level: Level
    effort: int = SUGGESTION - 1
    """That of the hardest tactics."""
    suppositions: int | None = None
    """At most so many, and all short. None is any number of any length."""

    @property
    def ranks(self) -> int:
        return min(self.level.ranks, self.effort + 1)

    @property
    def plain(self) -> "Reach":
        """Its tactics alone."""
        return self._replace(level=min(self.level, Level.MEDIUM))


class Source(NamedTuple):
    """A rule as tactics meet it. That of a clue holds only while the clue's switch does."""

    rule: Rule
    places: Sequence[Place] = ()
    switches: Sequence[Literal] = ()


class Account(NamedTuple):
    """A deduction in words. Unless it says otherwise, it rests on its propagator's sources."""

    text: str
    focus: Sequence[Site] | None = None
    """The sites that the words name, where those of the rules are many more."""
    because: Sequence[Reason] | None = None
    places: Sequence[Place] | None = None
    uses: Sequence[Literal] | None = None
    """The facts that it rests on, where they are fewer than all that its propagator watches."""


class Tactic(NamedTuple):
    """Every tactic is monotone: what it shows from some facts, it and simpler ones show from more.

    So what a level can reach does not depend on the order of its steps.
    """

    name: str
    effort: int
    """How hard one use is to see: 1 to 3 is easy, and 4 to 15 medium. The least goes first."""
    examine: Callable[[Knowledge, Ints, int], None]
    """Given a propagator's record and subject, concludes what follows. It is `@portable`."""
    word: Callable[[Any, Any, int, Facts], Account | str]
    """Given a `Narrator`, the propagator, a witness and its facts, just before those are learned."""

    @property
    def level(self) -> Level:
        return Level.of_effort(self.effort)


class Propagator(NamedTuple):
    tactic: Tactic
    record: Sequence[int]
    """Its data. Propagators may share one list, and differ in their subjects."""
    watched: Sequence[Literal]
    """The literals whose coming to hold may give it something to say."""
    sources: Sequence[Source]
    """The rules that it rests on. It sleeps until their clues are all switched on."""
    about: Any = None
    """Whatever else its sentence needs."""
    subject: int = 0
    memory: int = 0
    """How many times it may call `remember` on the way to a full grid."""


def either_way(literals: Sequence[Literal]) -> list[Literal]:
    return [*literals, *[-literal for literal in literals]]
