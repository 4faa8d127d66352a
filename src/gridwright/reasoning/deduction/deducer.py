"""The deduction core: a state of knowledge, and techniques that add to it. Nothing here makes a sentence.

Every technique is monotone: whatever it shows from some clues and facts, it also shows from more. So what
a level can reach does not depend on the order of its steps, and clues may be added at any time.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self, TypeAlias, TypeVar

from gridwright.jobs.clock import checkpoint
from gridwright.model.errors import unknown
from gridwright.model.layer import Literal
from gridwright.model.rules import Reason
from gridwright.model.sites import Site
from gridwright.puzzle.base import Clue, Place, Puzzle
from gridwright.puzzle.parts import Part
from gridwright.reasoning.deduction.premises import Theory, theory_of
from gridwright.reasoning.deduction.sentences import statement

T = TypeVar("T")

Facts: TypeAlias = Sequence[Literal]
CONTRADICTION: Facts = (0,)
"""What a technique finds where the rules cannot be kept. Compare with `is`."""

_DEDUCTIONS_BETWEEN_CHECKPOINTS = 64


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


class Account(NamedTuple):
    """A deduction in words."""

    text: str
    because: Sequence[Reason]
    places: Sequence[Place] = ()
    """The clues to highlight."""
    focus: Sequence[Site] | None = None
    """The cells to highlight, where those of `because` are too many."""


class Technique(NamedTuple):
    """A kind of deduction. Its functions take the deducer first, and leave what it knows unchanged."""

    name: str
    level: Level
    effort: int
    """What each use adds to a puzzle's score."""
    subjects: Callable[[Any], Iterable[Any]]
    """Where it may apply now: clues, lines, numbers or cells. It may skip what cannot have changed."""
    examine: Callable[[Any, Any], Facts]
    """The new facts that it shows at a subject, if any, or `CONTRADICTION`."""
    word: Callable[[Any, Any, Facts], Account]


class Deduction(NamedTuple):
    technique: Technique
    subject: Any
    facts: Facts


class Measure(NamedTuple):
    text: str
    fields: tuple[tuple[str, int], ...]
    """The same for JSON."""


class Deducer(ABC):
    """What is known of a puzzle so far. A genre's `techniques` part is a subclass.

    It starts with none of its puzzle's clues in force. `add_clue` brings them in, one at a time.
    """

    techniques: ClassVar[Sequence[Technique]]
    """The easy and medium ones, simplest first."""
    changing: ClassVar[Sequence[str]]
    """The attributes that are changed in place, which a copy cannot share."""
    follows_at: ClassVar[Level] = Level.MEDIUM
    """The hardest techniques with which a supposition is followed."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.board = puzzle, puzzle.board
        self.open = len(self.board.visible)
        """How many variables of the answer have no value yet."""
        self.broken = False

    @abstractmethod
    def add_clue(self, clue: Clue) -> None:
        """Bring one of the puzzle's clues into force."""

    @abstractmethod
    def learn(self, literal: Literal) -> None:
        """Take in a literal that is not yet known to be false."""

    @abstractmethod
    def indexes(self) -> Sequence[int | None]:
        """Each variable's value index, or None while it is open."""

    @abstractmethod
    def suppositions(self) -> list[Literal]:
        """The undecided literals that are worth supposing, the most promising first."""

    @abstractmethod
    def theory(self) -> Theory:
        """The rules and what is known, as a SAT solver needs them to find a core."""

    def describe(self, literal: Literal) -> str:
        """A literal as a clause of a sentence."""
        return statement(self.puzzle, [literal])

    def measures(self) -> Iterable[Measure]:
        """The genre's own figures of the puzzle's difficulty, which a grade reports."""
        return ()

    @property
    def solved(self) -> bool:
        return not (self.open or self.broken)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        fields = twin.__dict__ = self.__dict__.copy()
        for name in self.changing:
            fields[name] = fields[name].copy()
        return twin

    def apply(self, facts: Facts) -> None:
        if facts is CONTRADICTION:
            self.broken = True
        else:
            for literal in facts:
                self.learn(literal)

    def deductions(self, level: Level) -> Iterator[Deduction]:
        """All that techniques up to `level` show, the simplest first. Each is applied once it was seen."""
        techniques = [technique for technique in self.techniques if technique.level <= level]
        rank = count = 0
        while rank < len(techniques) and not self.broken:
            technique, rank = techniques[rank], rank + 1
            for subject in technique.subjects(self):
                if facts := technique.examine(self, subject):
                    if not count % _DEDUCTIONS_BETWEEN_CHECKPOINTS:
                        checkpoint()
                    yield Deduction(technique, subject, facts)
                    self.apply(facts)
                    rank, count = 0, count + 1
                    break

    def settle(self, level: Level) -> None:
        """Apply all that techniques up to `level` show."""
        for _ in self.deductions(level):
            pass


DEDUCERS: Part[Deducer] = Part("techniques")


class TruthDeducer(Deducer):
    """A deducer that keeps the truth of every literal."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.truth: list[bool | None] = [None] * (2 * self.board.booleans + 1)
        """Indexed by literal: the negative ones count from the end."""

    @cached_property
    def claims(self) -> list[list[Literal]]:
        """For each variable, the literal for each of its values."""
        return [
            [layer.literal(variable, index) for index in range(len(layer.values))]
            for layer in self.board.layers
            for variable in layer.variables
        ]

    def indexes(self) -> list[int | None]:
        truths = ([self.truth[claim] for claim in claims] for claims in self.claims)
        return [truth.index(True) if True in truth else None for truth in truths]

    def suppositions(self) -> list[Literal]:
        undecided = [number for number in range(1, self.board.booleans + 1) if self.truth[number] is None]
        return [sign * number for number in undecided for sign in (1, -1)]

    def theory(self) -> Theory:
        numbers = range(-self.board.booleans, self.board.booleans + 1)
        return theory_of(self.puzzle, [literal for literal in numbers if self.truth[literal]])


def drained(agenda: dict[T, None]) -> Iterator[T]:
    """Take subjects off an agenda, the oldest first."""
    while agenda:
        del agenda[subject := next(iter(agenda))]
        yield subject
