"""The protocol of a genre's `notations`: forms beside JSON and the typed table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, TypeVar

P = TypeVar("P")


class Notation(ABC):
    """One way to spell a puzzle, such as a link, a game ID or a rule file."""

    name: ClassVar[str]
    """What `convert --to` calls it."""
    whole_file: ClassVar[bool] = False
    """Whether a puzzle takes a whole file. Otherwise it takes a line, and a file may have many."""
    has_commas = False
    """Whether a comma can be part of it. Otherwise one ends it, as in a CSV file."""

    @abstractmethod
    def recognizes(self, text: str) -> bool:
        """Whether `text` is meant to be in this notation, even if it has mistakes. Must be quick."""

    @abstractmethod
    def read(self, genre: Callable[..., P], text: str) -> P:
        """The puzzle of `genre` in a text that was recognized."""

    def read_object(
        self, genre: Callable[..., P], document: Mapping[str, Any], is_expected: bool
    ) -> P | None:
        """The puzzle in a JSON object that names no genre, if it is meant to be in this notation.

        `is_expected` says that the user has named the genre.
        """
        return None

    def write(self, puzzle: Any) -> str:
        """Spell a puzzle, or raise `InputError` if that would lose a clue."""
        raise NotImplementedError

    def names(self) -> Sequence[str]:
        """The bare words that stand for puzzles, to be suggested for a misspelled one."""
        return ()
