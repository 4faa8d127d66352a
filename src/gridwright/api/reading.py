"""Reading puzzles and answers from whatever the user has."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import nullcontext
from typing import Any, NamedTuple, TypeAlias

from gridwright.api.arguments import require_short_numbers
from gridwright.jobs.files import is_stream
from gridwright.model.answers import Answer
from gridwright.model.errors import InputError, located, nearest
from gridwright.puzzle.answer_json import answer_from_json
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.puzzle.registry import genre_named
from gridwright.reading.answers import answer_in_text, stored_answer
from gridwright.reading.choice import Fit
from gridwright.reading.images import text_in
from gridwright.reading.notations import notations_for
from gridwright.reading.sources import EXAMPLE, example, example_names, exists, load, name_of_file
from gridwright.reading.texts import entries_in, entry_in_document, is_link

__all__ = [
    "Source",
    "answer_in",
    "example_names",
    "only_entry",
    "read",
    "read_answer",
    "read_each",
    "read_one",
    "rereadable",
    "stream",
    "stream_content",
]


class _Piped(NamedTuple):
    name: str
    data: bytes


Content: TypeAlias = str | bytes | Mapping[str, Any] | Puzzle | Entry
Source: TypeAlias = Content | os.PathLike[str] | _Piped

_TYPED = re.compile(r"\s*[\[{]|.*[\r\n]|[-.?#_*\d]*[ ,;|\t][-.?#_*\d ,;|\t]*$")


def read(source: Source, genre: str | None = None) -> tuple[Entry, ...]:
    """Every puzzle in `source`, each with the answer and notes that came with it.

    A source is a path, `-` for standard input, a game ID, a link, a preset's name, `example:NAME`, typed
    text, the bytes of a file, a JSON document as a dict, a `Puzzle` or an `Entry`. `genre` settles what
    detection cannot. Raises `InputError` at the first bad puzzle.
    """
    return tuple(read_each(source, genre))


def read_each(source: Source, genre: str | None = None) -> Iterator[Entry]:
    """Like `read`, but lazily."""
    return map(_raising, stream(source, genre))


def read_one(source: Source, genre: str | None = None) -> Entry:
    """The only puzzle in `source`."""
    return only_entry(stream(source, genre), "the input holds several puzzles, but this takes one at a time")


def only_entry(items: Iterator[Entry | InputError], if_several: str) -> Entry:
    entry = _raising(next(items))
    if next(items, None) is not None:
        raise InputError(if_several)
    return entry


def stream(source: Source, genre: str | None = None) -> Iterator[Entry | InputError]:
    """Each puzzle in `source` in turn, or the error of a bad one. Never empty."""
    try:
        chosen = genre_named(genre) if genre else None
        name = _file_name(source, chosen)
        with located(name) if name else nullcontext():
            for item in _entries(_content(source, name), chosen):
                yield InputError(f"{name}: {item}") if name and isinstance(item, InputError) else item
    except InputError as error:
        yield error


def stream_content(content: Content, genre: str | None = None) -> Iterator[Entry | InputError]:
    """Like `stream`, but a string is never taken for a path or for standard input."""
    try:
        yield from _entries(content, genre_named(genre) if genre else None)
    except InputError as error:
        yield error


def rereadable(source: str | None) -> Source | None:
    """A source that can serve each puzzle of a batch, in any process. A pipe can be read only once."""
    if source is None or not (source == "-" or (exists(source) and is_stream(source))):
        return source
    with located(name := name_of_file(source)):
        return _Piped(name, load(source))


def read_answer(source: Any, puzzle: Puzzle) -> Answer:
    """An answer to `puzzle`, whole or partial: rows, a result, or any source with an answer in it."""
    name = _file_name(source, None)
    with located(name) if name else nullcontext():
        return answer_in(_content(source, name), puzzle)


def answer_in(content: Any, puzzle: Puzzle) -> Answer:
    """Like `read_answer`, but a string is never taken for a path or for standard input."""
    if isinstance(content, str | bytes):
        if (text := text_in(content)) is not None:
            return answer_in_text(puzzle, text)
        return stored_answer(puzzle, [entry.to_json() for entry in _screenshot(content, type(puzzle))])
    if isinstance(document := _document(content), Mapping):
        return stored_answer(puzzle, [document])
    return answer_from_json(puzzle.board, document)


def _raising(item: Entry | InputError) -> Entry:
    if isinstance(item, InputError):
        raise item
    return item


def _entries(content: object, genre: type[Puzzle] | None) -> Iterable[Entry | InputError]:
    if isinstance(content, Puzzle | Entry):
        return [content if isinstance(content, Entry) else Entry(content)]
    if isinstance(content, str) and content.startswith(EXAMPLE):
        content = example(content.removeprefix(EXAMPLE).strip())
    if isinstance(content, str | bytes):
        text = text_in(content)
        return _screenshot(content, genre) if text is None else entries_in(text, genre, _fit)
    return [entry_in_document(_document(content), genre)]


def _document(content: Any) -> Any:
    """Python data as it is, or the JSON of a result."""
    document = content.to_json() if hasattr(content, "to_json") else content
    require_short_numbers(document)
    return document


def _fit(puzzle: Puzzle) -> Fit:
    """Few texts read two ways, and the others are spared the import of a solver."""
    from gridwright.reasoning.fit import fit_of

    return fit_of(puzzle)


def _screenshot(image: Any, genre: type[Puzzle] | None) -> tuple[Entry, ...]:
    from gridwright.api.screenshots import screenshot_in

    return screenshot_in(image, genre).entries


def _file_name(source: object, genre: type[Puzzle] | None) -> str:
    """What to call `source` in a message, if it is to be loaded. A file that exists outranks a link."""
    if not isinstance(source, str | os.PathLike):
        return source.name if isinstance(source, _Piped) else ""
    if isinstance(source, str) and source != "-" and not (source and exists(source)):
        is_content = not source or source.startswith(EXAMPLE) or _TYPED.match(source)
        if is_content or is_link(source.strip(), genre):
            return ""
    return name_of_file(source)


def _content(source: Any, name: str) -> Any:
    if not name:
        return source
    if isinstance(source, _Piped):
        return source.data
    if source != "-" and not exists(source):
        words = [word for notation in notations_for(None) for word in notation.names()]
        words += [EXAMPLE + word for word in example_names()]
        if guess := nearest(name, words, likeness=0.8):
            raise InputError(f"no such file; did you mean {guess!r}?")
    return load(source)
