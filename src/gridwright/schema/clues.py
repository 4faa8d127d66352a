"""Fields of clues. Each clue makes one rule, and can be changed or taken away without touching the others."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from inspect import isgeneratorfunction
from typing import Any, Generic, TypeVar

from gridwright.constraints.bundle import bundled
from gridwright.model.errors import GenreError
from gridwright.model.rules import Rule
from gridwright.model.square_grid import SquareGrid
from gridwright.puzzle.base import Place
from gridwright.schema.clue_types import ClueType
from gridwright.schema.fields import Field, Held

Subject = TypeVar("Subject")
T = TypeVar("T")
Made = TypeVar("Made", bound=Rule | Iterable[Rule])


class Clues(Field[Held], Generic[Held, Subject, T]):
    """Clues of type `T`, each about a `Subject`: a cell, a corner, a line or a cage."""

    def __init__(self, kind: ClueType[T]) -> None:
        self.kind = kind
        self._methods: dict[str, str] = {}

    def optional(self) -> "Clues[Held | None, Subject, T]":
        same: Any = super().optional()
        return same  # type: ignore[no-any-return]

    def rule(self, method: Callable[[Any, Subject, T], Made]) -> Callable[[Any, Subject, T], Made]:
        """Marks the method that gives a clue's rule, from what the clue is about and its value.

        A clue that says several things may yield a rule for each.
        """
        self._methods["rule"] = method.__name__
        return method

    def options(self, method: Callable[[Any, Subject], Sequence[T]]) -> Callable[[Any, Subject], Sequence[T]]:
        """Marks the method that lists the values which a clue could take, where its type lists too many."""
        self._methods["options"] = method.__name__
        return method

    def rule_maker(self, puzzle: Any) -> Callable[[Subject, T], Rule]:
        if "rule" not in self._methods:
            raise GenreError(f"the clues {self.name!r} make no rule; mark a method with @{self.name}.rule")
        method = getattr(puzzle, self._methods["rule"])
        if isgeneratorfunction(method):
            return lambda subject, value: bundled(self.name, method(subject, value))
        maker: Callable[[Subject, T], Rule] = method
        return maker

    def options_for(self, puzzle: Any, subject: Subject) -> Sequence[T]:
        if "options" not in self._methods:
            return self.kind.options(self.room(puzzle.grid, subject))
        options: Sequence[T] = getattr(puzzle, self._methods["options"])(subject)
        return options

    def shown(self, held: Held) -> Mapping[Any, Any]:
        return self.places(held)

    @abstractmethod
    def places(self, held: Any) -> dict[Place, T | None]:
        """Every place where a clue may stand, with its value or None."""

    @abstractmethod
    def with_clues(self, held: Any, changes: Mapping[Place, Any]) -> Any: ...

    @abstractmethod
    def subject(self, grid: SquareGrid, held: Any, at: Any) -> Subject: ...

    @abstractmethod
    def room(self, grid: SquareGrid, subject: Subject) -> int:
        """The most that a clue could plausibly count."""

    @abstractmethod
    def describe(self, held: Any, at: Any) -> str:
        """A place in words, to be followed by "says 3"."""
