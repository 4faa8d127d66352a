"""Finds the notation, such as a link or a rule file, that a text is in."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.notation import Notation
from gridwright.puzzle.registry import built_in_genre, built_in_names


class Spelling(NamedTuple):
    """A notation, with the genre that has it."""

    genre: type[Puzzle]
    notation: Notation

    def read(self, text: str) -> Puzzle:
        return self.notation.read(self.genre, text)


def spellings_for(genre: type[Puzzle] | None) -> Iterator[Spelling]:
    """Those of `genre`, then those of each built-in genre, which is imported only when its turn comes."""
    for owner in chain([genre] if genre else [], built_in_genres()):
        yield from (Spelling(owner, notation) for notation in owner.notations)


def notations_for(genre: type[Puzzle] | None) -> Iterator[Notation]:
    return (spelling.notation for spelling in spellings_for(genre))


def built_in_genres() -> Iterator[type[Puzzle]]:
    return filter(None, map(built_in_genre, built_in_names()))


def notation_of(text: str, genre: type[Puzzle] | None, *, whole_file: bool) -> Spelling | None:
    fitting = (each for each in spellings_for(genre) if each.notation.whole_file == whole_file)
    return next((each for each in fitting if each.notation.recognizes(text)), None)
