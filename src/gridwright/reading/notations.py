"""Finds the notation, such as a link or a rule file, that a text is in."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from gridwright.formats.ascent import ascent_in
from gridwright.formats.puzzlink.links import kind_of
from gridwright.formats.tatham.ids import in_full
from gridwright.model.errors import InputError, quoted
from gridwright.model.words import listed
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.puzzle.notation import Notation
from gridwright.puzzle.registry import built_in_genre, built_in_names, genre_named, plug_in_among

_OTHER_SITES = {
    "Penpa+": re.compile(r"(?i)\S*(?:penpa\S*[?#]|[?#]m=(?:edit|solve)&p=)"),
    "SudokuPad": re.compile(r"(?i)\S*(?:sudokupad\.\w+|crackingthecryptic\.com)/."),
    "f-puzzles": re.compile(r"(?i)\S*f-puzzles\.com/\?"),
}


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
    return next(_recognizing(text, genre, whole_file), None)


def is_known(word: str, genre: type[Puzzle] | None) -> bool:
    """Whether a word is a link, a game ID or a preset. A link that can only be refused by name counts too."""
    first = word.partition(",")[0]
    if kind_of(first) or ascent_in(first) or _other_site(word):
        return True
    return any(notation_of(each, genre, whole_file=False) for each in dict.fromkeys([word, in_full(word)]))


def linked(text: str, genre: type[Puzzle] | None) -> Entry:
    """The puzzle in a link or a game ID."""
    if site := _other_site(text):
        raise InputError(f"{site} links are not supported; give a puzz.link address, or type the grid")
    as_typed, spelled_out = (notation_of(each, genre, whole_file=False) for each in (text, in_full(text)))
    # The one-number size of `7:` stays where a game has it so, unless the named genre needs `7x7:`.
    if not as_typed or (as_typed.genre is not genre and spelled_out and spelled_out.genre is genre):
        text = in_full(text)
    if not genre and not as_typed and (name := plug_in_among([kind_of(text) or ""])):
        genre = genre_named(name)
    return _of_ascent(text, genre) or _in_a_notation(text, genre)


def _of_ascent(text: str, genre: type[Puzzle] | None) -> Entry | None:
    """Its bare IDs look like those of many games, so one needs a reason to be taken for Ascent's."""
    if not (ascent := ascent_in(text.partition(",")[0])):
        return None
    if ascent.is_named:
        return Entry(ascent.read(genre_named(ascent.genre)))
    if genre:
        return (
            Entry(ascent.read(genre))
            if genre.genre in ("hidato", "numbrix") and ascent.fills_its_grid
            else None
        )
    if ascent.looks_like_a_path and not _is_detected(text):
        note = "the game ID names no game; it was read as a Hidato of Ascent"
        return Entry(ascent.read(genre_named(ascent.genre)), notes=(note,))
    return None


def _other_site(text: str) -> str | None:
    return next((site for site, address in _OTHER_SITES.items() if address.match(text[:300])), None)


def _is_detected(text: str) -> bool:
    first = notation_of(text, None, whole_file=False)
    return first is not None and first.genre.detectable and isinstance(_attempt(first, text), Puzzle)


def _in_a_notation(text: str, genre: type[Puzzle] | None) -> Entry:
    """The puzzle in a text that one of the genres' notations knows.

    A bare ID does not name its game. It is of `genre`, or else of the first genre that knows its shape, if it
    reads as that; or else of the only other one that it reads as.
    """
    spellings = _recognizing(text, genre, whole_file=False)
    if (first := next(spellings, None)) is None:
        if not kind_of(text):
            raise InputError("the game ID names no game, and is no whole one of any genre")
        raise InputError(f"the link holds a {quoted(kind_of(text))} puzzle, which is not among the genres")
    outcome = _attempt(first, text)
    is_settled = first.genre is genre or (first.genre.detectable and isinstance(outcome, Puzzle))
    others = {} if is_settled else {each.genre: _attempt(each, text) for each in spellings}
    puzzles = [each for each in (outcome, *others.values()) if isinstance(each, Puzzle)]
    if len(puzzles) == 1:
        is_fallback = first.genre.detectable and puzzles[0] is not outcome
        note = (
            f"the game ID names no game; it is no whole {first.genre.title}, but reads as {puzzles[0].title}"
        )
        return Entry(puzzles[0], notes=(note,) if is_fallback else ())
    if not others:
        raise InputError(str(outcome))
    if puzzles:
        names = listed([puzzle.genre for puzzle in puzzles], "or")
        failure = f"; as {first.genre.genre}, {outcome}" if isinstance(outcome, InputError) else ""
        raise InputError(f"this game ID could be {names}, so choose with --genre{failure}")
    if len(others) == 1:
        causes = (f"as {each.genre}, {error}" for each, error in {first.genre: outcome, **others}.items())
        raise InputError("; ".join(causes))
    raise InputError(f"{outcome}; if it is no {first.genre.title}, name its genre with --genre")


def _recognizing(text: str, genre: type[Puzzle] | None, whole_file: bool) -> Iterator[Spelling]:
    fitting = (each for each in spellings_for(genre) if each.notation.whole_file == whole_file)
    return (each for each in fitting if each.notation.recognizes(_own_part(each.notation, text)))


def _attempt(spelling: Spelling, text: str) -> Puzzle | InputError:
    try:
        return spelling.read(_own_part(spelling.notation, text))
    except InputError as error:
        return error


def _own_part(notation: Notation, text: str) -> str:
    """Unless a notation has commas of its own, what follows one is the next cell of a CSV file."""
    return text if notation.whole_file or notation.has_commas else text.partition(",")[0]
