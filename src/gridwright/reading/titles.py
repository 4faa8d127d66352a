"""What the words above a grid say: its genre, a variant of the rules, or nothing that matters."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from gridwright.model.errors import InputError, nearest, quoted, unknown
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.registry import built_in_genre, built_in_names, genre_named, genre_names, plug_in_among
from gridwright.reading.lines import Kind, Line
from gridwright.reading.notations import built_in_genres

MOST_TITLES = 8
"""A step that looks for the genre again at each line stops after so many, since prose can go on for pages."""

_VARIANT = re.compile(
    r"(?i)\b(?:diagonals?|consecutive|kropki|odd.?even|magic"  # more rules
    r"|samurai|butterfly|flower|gattai|shogun|sohei|sumo|windmill)\b"  # grids that overlap
)
_NUMBER_OR_DATE = re.compile(r"(?i:(?:puzzle|grid|board|game|level|no|nr)\W*)*[-#/.:\d ]*")
_PREAMBLE = re.compile(r"sep=.?|\w+ *= *\W*")
"""What a spreadsheet or a program puts on top."""

# janko.at, the largest public archive, heads each puzzle with lines of a key and a value.
_CREDIT = re.compile(r"(?:author|solver|source|date|info|rights|mail|title|unit|layout) .*|puzzle [^,]*")
"""The keys that bear on no rule. Without this, each of its puzzles would come with the same notes."""
_OPTIONS = re.compile(r"puzzle [a-z]|options? |variant ")
"""The keys that may name a variant, which nothing in the grid shows."""


def genre_in(titles: Iterable[Line]) -> type[Puzzle] | None:
    """The genre that a title mentions, such as `Hidato no. 12`."""
    titles = list(titles)
    words = [
        word.replace("-", "")
        for title in titles
        for word in re.findall(r"[a-z]+(?:-[a-z]+)*", title.text.lower())
    ]
    if not words:
        return None
    phrases = [phrase for title in titles for phrase in _phrases(title.text)]
    joined = [phrase for phrase in phrases if phrase not in words]  # `Thermo Sudoku` is no Sudoku
    if named := plug_in_among(joined) or _built_in_among(phrases) or plug_in_among(words):
        return genre_named(named)
    names = genre_names() if len(words) == 1 else []
    if words[0] not in names and nearest(words[0], names, likeness=0.83):
        raise InputError(f"line {titles[0].number}: {unknown('genre', words[0], names)}")
    return None


def refuse_variants(titles: Sequence[Line], genre: type[Puzzle] | None) -> None:
    """Refuse a head such as `puzzle sudoku, diagonals`. Elsewhere such a word may name a picture."""
    if not any(_OPTIONS.match(title.text) for title in titles):
        return
    for title in titles:
        is_option = _OPTIONS.match(title.text) or (title.text.islower() and _VARIANT.match(title.text))
        if is_option and (variant := _variant_in(title, genre)):
            raise InputError(f"line {title.number}: the variant {quoted(variant)} is not supported")


def titles_unread(titles: Sequence[Line], genre: type[Puzzle] | None) -> Iterator[Line]:
    """Those that may say more than the puzzle's genre, number or source."""
    may_name = genre is not None
    for count, title in enumerate(titles):
        if title.kind is Kind.TITLE and not _says_nothing(title.text[:200]):
            if may_name and count < MOST_TITLES and _only_names(title, genre):
                may_name = False
            else:
                yield title


def _says_nothing(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern in (_NUMBER_OR_DATE, _PREAMBLE, _CREDIT))


def _only_names(title: Line, genre: type[Puzzle] | None) -> bool:
    """Whether a title names the genre, and no variant or option of it."""
    with suppress(InputError):
        return not (_OPTIONS.match(title.text) or _variant_in(title, genre)) and genre_in([title]) is genre
    return False


def _variant_in(title: Line, genre: type[Puzzle] | None) -> str | None:
    """A plug-in may be that very variant, and then has the word in its name."""
    own = f"{genre.genre} {genre.title}".lower() if genre else ""
    return next((word for word in _VARIANT.findall(title.text) if word.lower() not in own), None)


def _phrases(title: str) -> Iterator[str]:
    """Each word, and each two or three in a row, as a name is spelled: `Star Battle` is "starbattle"."""
    for stretch in re.findall(r"[a-z]+(?:[- ][a-z]+)*", title.lower()):
        words = stretch.replace("-", "").split()
        yield from ("".join(words[at : at + length]) for at in range(len(words)) for length in (3, 2, 1))


def _built_in_among(phrases: list[str]) -> str | None:
    """A genre's own name outranks the other names, many of which are everyday words."""
    own = set(built_in_names())
    for name in phrases:
        if name in own and (genre := built_in_genre(name)) and (genre.clue_fields or genre.outline()):
            return name
    others = {name: genre.genre for genre in built_in_genres() for name in genre.other_names}
    return next((others[name] for name in phrases if name in others), None)
