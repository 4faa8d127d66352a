"""The protocol of a genre's `notations`: forms beside JSON and the typed table."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.registry import built_in_names, genre_named


class Notation(ABC):
    """One way to spell a puzzle, such as a link, a game ID or a rule file."""

    name: ClassVar[str]
    """What `convert --to` calls it."""
    whole_file: ClassVar[bool] = False
    """Whether a puzzle takes a whole file. Otherwise it takes a line, and a file may have many."""

    @abstractmethod
    def recognizes(self, text: str) -> bool:
        """Whether `text` is meant to be in this notation, even if it has mistakes. Must be quick."""

    @abstractmethod
    def read(self, text: str) -> Puzzle:
        """The puzzle in a text that was recognized."""

    def read_object(self, document: Mapping[str, Any], is_expected: bool) -> Puzzle | None:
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


def notations_for(genre: type[Puzzle] | None) -> Iterator[Notation]:
    """Those of `genre`, then those of each built-in genre, which is imported only when its turn comes."""
    if genre:
        yield from genre.notations
    for built_in in built_in_genres():
        yield from built_in.notations


def built_in_genres() -> Iterator[type[Puzzle]]:
    return map(genre_named, built_in_names())


def notation_of(text: str, genre: type[Puzzle] | None, *, whole_file: bool) -> Notation | None:
    candidates = (notation for notation in notations_for(genre) if notation.whole_file == whole_file)
    return next((notation for notation in candidates if notation.recognizes(text)), None)
