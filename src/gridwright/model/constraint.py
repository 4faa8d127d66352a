"""What a kind of constraint must do. The kinds themselves are in `gridwright.constraints`, one to a file."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple, TypeAlias

from gridwright.model.blame import blame_methods
from gridwright.model.board import Board
from gridwright.model.encoder import Domains, Encoder
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal
from gridwright.model.sites import Site

Fact: TypeAlias = tuple[int, int]
"""A variable, and the index of the value that it is given."""


class Fault(NamedTuple):
    """One way in which an answer breaks a constraint."""

    remark: str = ""
    sites: Sequence[Site] = ()
    """Where, if that is narrower than the whole rule."""
    nogood: Sequence[Literal] = ()
    """Literals that hold in the answer, and that break the constraint wherever they all do."""
    lesson: str = ""
    """The nogood as a rule of its own: "These 4 lines may not close a loop."."""
    sentence: str = ""
    """What is broken, if that is only one of the things that the rule says."""


class Measurement(NamedTuple):
    value: object
    settled_by: Sequence[Literal]
    """Literals that hold in the answer, and that give this value wherever they all do."""


class Part(NamedTuple):
    """A piece of a constraint that is small enough to give as a reason."""

    name: str
    constraint: "Constraint"
    sites: Sequence[Site]
    sentence: str


class Constraint(ABC):
    """A condition on literals. With the three abstract methods, a kind gets every engine and export."""

    __slots__ = ()
    is_global: ClassVar[bool] = False
    """Whether it spans too much to be a reason. Each of its faults then has a nogood, to be one instead."""
    leans_on_clues: ClassVar[bool] = False
    """Whether clues shrink its encoding so much that a new solver beats switching a clue off."""

    def __init_subclass__(cls) -> None:
        blame_methods(cls, ("scope", "faults", "encode", "measure", "step", "accepts"))

    @abstractmethod
    def scope(self, board: Board) -> Iterable[Literal]:
        """The literals that it speaks of."""

    @abstractmethod
    def faults(self, filling: Filling) -> Iterator[Fault]:
        """The check: a whole answer has a fault unless it obeys, and a partial one only if it is doomed.

        It shares no code with `encode`, since every answer of every engine must pass it.
        """

    @abstractmethod
    def encode(self, encoder: Encoder) -> None:
        """Say the same in the lowered form."""

    def parts(self, board: Board, area: str) -> Iterable[Part]:
        """Smaller constraints that together say the same, if there are such. `area` names its cells."""
        return ()

    def within(self, booleans: Container[int]) -> "Constraint | None":
        """What it says of some Booleans alone, if it spans the grid and that can be cut out."""
        return None

    def stated(self) -> Literal | None:
        """The literal that it states outright, if that is all that it says."""
        return None

    def measure(self, filling: Filling) -> Measurement | None:
        """The clue value that a whole answer would fit, for a kind whose options are too many to try."""
        return None

    # For a kind that leans on clues.

    def domains(self, board: Board, facts: Iterable[Fact]) -> Mapping[int, Sequence[int]] | None:
        """The value indexes that the facts leave to some variables, or None if they leave it no answer."""
        return {}

    def breadth(self, board: Board, facts: Iterable[Fact]) -> int:
        """About how many Booleans its encoding would have; 0 if the facts plainly leave it no answer."""
        return board.booleans

    def guesses(self, board: Board, facts: Sequence[Fact]) -> Iterator[Sequence[int]]:
        """Answers to it and the facts, as value indexes, where luck finds some before a solver would."""
        return iter(())

    def hunches(self, board: Board, facts: Sequence[Fact]) -> Iterable[Domains]:
        """Narrow domains that are likely to hold an answer, the narrowest first, for a long search."""
        return ()

    def relaxations(self, board: Board, facts: Sequence[Fact]) -> Iterable["Constraint"]:
        """Smaller stand-ins, to try first where the facts are all else that there is.

        Each allows every answer, or in its place a filling that has a fault.
        """
        return ()

    def refutation(self, board: Board, facts: Iterable[Fact]) -> Sequence[Fault]:
        """Why facts that leave it no answer do so, if it can say that better than its parts would."""
        return ()


def facts_in(board: Board, constraints: Iterable[Constraint]) -> Iterator[Fact]:
    """The values that some of the constraints give outright."""
    for constraint in constraints:
        if literal := constraint.stated():
            variable, index, claimed = board.meaning(literal)
            if claimed:
                yield variable, index
