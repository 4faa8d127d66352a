"""The JSON form of puzzles and answers."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields
from typing import Any

from gridwright.model.answers import Answer
from gridwright.model.errors import InputError, nearest, quoted
from gridwright.model.validation import frozen, is_count
from gridwright.puzzle.answer_json import answer_from_json, answer_to_json
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.registry import built_in_genre, genre_named

FORMAT = 1
_COMMON_KEYS = ("format", "genre", "id", "answer", "level", "picture", "seed", "seconds")


@dataclass(frozen=True)
class Entry:
    """A puzzle as it was read, with whatever came along with it."""

    puzzle: Puzzle
    answer: Answer | None = None
    """A stored answer, or a player's marks."""
    level: str | None = None
    notes: tuple[str, ...] = ()
    """What the user should know about the reading, such as a clue that was corrected."""
    picture: str | None = None
    """The name of what the answer shows."""

    def to_json(self) -> dict[str, Any]:
        document = puzzle_to_json(self.puzzle)
        if self.answer is not None:
            document["answer"] = answer_to_json(self.puzzle.board, self.answer)
        if self.level is not None:
            document["level"] = self.level
        if self.picture is not None:
            document.setdefault("picture", self.picture)
        return document


def puzzle_to_json(puzzle: Puzzle) -> dict[str, Any]:
    name = {} if puzzle.id is None else {"id": puzzle.id}
    return {"format": FORMAT, "genre": puzzle.genre, **name, **puzzle.json_fields()}


def entry_from_json(document: object, genre: type[Puzzle] | None = None) -> Entry:
    """Read a document. `genre` stands in where the document names none."""
    try:
        return _entry(document, genre)
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None


def _entry(document: object, genre: type[Puzzle] | None) -> Entry:
    if not isinstance(document, Mapping):
        raise InputError(f"expected a puzzle as a JSON object, found {quoted(document)}")
    require_format(document, FORMAT)
    if "error" in document and "genre" not in document:
        raise InputError(f"it holds no puzzle, but the record of a failure: {quoted(document['error'])}")
    if "genre" in document:
        genre = genre_named(document["genre"])
    elif genre is None:
        raise _missing("genre", document)
    name, level = document.get("id"), document.get("level")
    puzzle = genre(**_genre_fields(genre, document), id=None if name is None else str(name))
    answer, picture = document.get("answer"), document.get("picture")
    is_named = isinstance(picture, str) and "picture" not in genre.field_names().values()
    return Entry(
        puzzle,
        None if answer is None else answer_from_json(puzzle.board, answer),
        None if level is None else str(level),
        picture=picture if is_named else None,
    )


def require_format(document: Mapping[str, Any], newest: int) -> None:
    """Refuse a document of a version that this release cannot know. None stated means the first."""
    version = frozen(document.get("format", 1))
    if not is_count(version) or version < 1:
        raise InputError(f"format: expected a version number, found {quoted(version)}")
    if version > newest:
        raise InputError(f"format {version} is newer than this Gridwright, which reads up to {newest}")


def _genre_fields(genre: type[Puzzle], document: Mapping[str, Any]) -> dict[str, Any]:
    keys = genre.field_names()
    absent = [key for key in keys.values() if key not in document]
    # Documents may carry more fields, but a misspelled one would lose its clues in silence.
    for key in sorted(map(str, document.keys() - {*_COMMON_KEYS, *keys.values()})):
        if guess := nearest(key, absent, likeness=0.75):
            raise InputError(f"unknown key {quoted(key)}; did you mean {guess!r}?")
    _require_none_lost(genre, document)
    for spec in fields(genre):
        if keys.get(spec.name) in absent and spec.default is MISSING:
            raise _missing(keys[spec.name], document)
    return {name: document[key] for name, key in keys.items() if key in document}


def _require_none_lost(genre: type[Puzzle], document: Mapping[str, Any]) -> None:
    """A plug-in may outrank a built-in genre that has more fields, and would solve another puzzle."""
    if (built_in := built_in_genre(genre.genre)) and built_in is not genre:
        for key in built_in.field_names().values():
            if document.get(key) and key not in genre.field_names().values():
                raise InputError(
                    f"the installed plug-in for {genre.genre} has no field {key!r}; "
                    "uninstall it to use the built-in genre, which has"
                )


def _missing(name: str, document: Mapping[str, Any]) -> InputError:
    guess = nearest(name, map(str, document), likeness=0.75)
    return InputError(f"unknown key {guess!r}; did you mean {name!r}?" if guess else f"{name!r} is missing")
