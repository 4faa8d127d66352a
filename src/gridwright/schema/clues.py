"""Fields of clues. Each clue makes one rule, and can be changed or taken away without touching the others."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from gridwright.constraints.bundle import bundled
from gridwright.model.blame import blamed, is_foreign, name_of
from gridwright.model.errors import GenreError
from gridwright.model.rules import Family, Rule, expand
from gridwright.model.square_grid import SquareGrid
from gridwright.puzzle import vetting
from gridwright.puzzle.base import Place
from gridwright.schema.clue_types import ClueType, require_clue_type
from gridwright.schema.fields import Field, Held

Subject = TypeVar("Subject")
T = TypeVar("T")
Made = TypeVar("Made", bound=Rule | Family | Iterable[Rule | Family])


class Clues(Field[Held], Generic[Held, Subject, T]):
    """Clues of type `T`, each about a `Subject`: a cell, a corner, a line or a cage."""

    def __init__(self, kind: ClueType[T]) -> None:
        require_clue_type(kind)
        self.kind = kind
        self._methods: dict[str, str] = {}

    def optional(self) -> "Clues[Held | None, Subject, T]":
        same: Any = super().optional()
        return same  # type: ignore[no-any-return]

    def rule(self, method: Callable[[Any, Subject, T], Made]) -> Callable[[Any, Subject, T], Made]:
        """Marks the method that gives a clue's rule, from what the clue is about and its value.

        A clue that says several things may yield a rule for each.
        """
        self._mark("rule", method)
        return method

    def options(self, method: Callable[[Any, Subject], Sequence[T]]) -> Callable[[Any, Subject], Sequence[T]]:
        """Marks the method that lists the values which a clue could take, where its type lists too many."""
        self._mark("options", method)
        return method

    def _mark(self, role: str, method: Callable[..., object]) -> None:
        """Only its name is kept, so a subclass can override it."""
        if (first := self._methods.setdefault(role, method.__name__)) != method.__name__:
            raise GenreError(
                f"{name_of(method)} gives the {role} of clues that have `{first}` for that already"
            )

    def rule_maker(self, puzzle: Any) -> Callable[[Subject, T], Rule]:
        if "rule" not in self._methods:
            raise GenreError(f"the clues {self.name!r} make no rule; mark a method with @{self.name}.rule")
        method = getattr(puzzle, self._methods["rule"])
        if is_foreign(method):
            method = _vetted_rule_maker(puzzle, method)

        def make(subject: Subject, value: T) -> Rule:
            made = method(subject, value)
            return made if isinstance(made, Rule) else bundled(self.name, made)

        return make

    @property
    def has_own_options(self) -> bool:
        return "options" in self._methods

    def options_for(self, puzzle: Any, subject: Subject) -> Sequence[T]:
        if not self.has_own_options:
            return self.kind.options(self.room(puzzle.grid, subject))
        method = getattr(puzzle, self._methods["options"])
        options: Sequence[T] = vetting.options(puzzle, name_of(method), blamed(method)(subject))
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


def _vetted_rule_maker(puzzle: Any, method: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    source, method = name_of(method), blamed(method)

    def make(subject: Any, value: Any) -> Any:
        if isinstance(made := method(subject, value), Family):
            made = [made]
        if isinstance(made, Rule | str) or not isinstance(made, Iterable):
            return vetting.rule(puzzle, source, made)
        return expand(puzzle.board, [vetting.rule_or_family(puzzle, source, each) for each in made])

    return make
