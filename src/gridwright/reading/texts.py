"""Reads any text: JSON, a whole-file notation, or a mix of links and typed grids."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeAlias

from gridwright.formats.one_line import LINE
from gridwright.formats.puzzlink.files import is_pzpr_file
from gridwright.formats.tatham.saves import saved_games
from gridwright.model.errors import InputError, quoted
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry, entry_from_json
from gridwright.reading.choice import Choice, Judge
from gridwright.reading.id_tables import IdTable
from gridwright.reading.json_values import is_json, json_values
from gridwright.reading.lines import PADDING, Kind, lines_of
from gridwright.reading.notations import is_known, linked, notation_of, spellings_for
from gridwright.reading.remarks import Remark, with_remarks
from gridwright.reading.saved_games import from_pzpr, from_tatham
from gridwright.reading.typed import typed_entries

_MOST_LINES = 1_000_000
_LONGEST_ROW = 4_000
_LINK_MARK = re.compile(r"[:?#%][\w/]")
_MAY_BE_LINK = re.compile(f"{_LINK_MARK.pattern}|{LINE}")
_NOT_FOR_READING = re.compile(r"\s*(#|//|id\s*[:=]|source\b)")
"""A link in a comment, an id or a credit is no puzzle to read."""
_AROUND_LINKS = re.compile(r"[\s;|\"'`<>()\[\]]+|,(?=[^,\s]*[:?#%])")
_NEXT_PZPR_FILE = re.compile(r"\n(?=pzprv3)")
_LONG_WORD = re.compile(r"[0-9][\s,;|]+(?=\w{0,99}[a-z])\w{300}")
"""The body of a game ID after its size, in a table."""
_URL = re.compile(r"[a-z]+://\S+", re.IGNORECASE)


_Item: TypeAlias = Entry | InputError | Choice | Remark


def entries_in(
    text: str, genre: type[Puzzle] | None, judge: Judge | None = None
) -> Iterator[Entry | InputError]:
    """Each puzzle in `text`, or the error of a bad one. There is always at least one of the two.

    Where a puzzle reads several ways, `judge` helps to choose. Without it, the usual reading stands.
    """
    is_empty = True
    items = (item.made(judge) if isinstance(item, Choice) else item for item in _items(text, genre))
    for item in with_remarks(items):
        is_empty = False
        yield item
    if is_empty and _URL.fullmatch(text.strip()):
        yield InputError("links are decoded, never fetched, and this one holds no puzzle that can be read")
    elif is_empty:
        yield InputError("no puzzle was found in it" if text.strip() else "it is empty")


def entry_in_document(document: object, genre: type[Puzzle] | None) -> Entry:
    """A puzzle's JSON document, or an object that a notation knows, such as a rule file's."""
    if isinstance(document, Mapping) and "genre" not in document:
        for owner, notation in spellings_for(genre):
            if genre in (None, owner) and (
                puzzle := notation.read_object(owner, document, is_expected=genre is not None)
            ):
                return Entry(puzzle)
    return entry_from_json(document, genre)


def is_link(text: str, genre: type[Puzzle] | None) -> bool:
    """Whether one line, standing alone, is a link, a game ID or the name of a preset."""
    return is_known(text, genre) or is_pzpr_file(text) or bool(_URL.fullmatch(text))


def _attempt(place: str, read: Callable[[], Entry]) -> Entry | InputError:
    try:
        return read()
    except InputError as error:
        return InputError(f"{place}: {error}") if place else error


def _items(text: str, genre: type[Puzzle] | None) -> Iterator[_Item]:
    bare = text.strip()
    if saves := saved_games(text):
        yield from _games(from_tatham, saves, genre)
    elif is_pzpr_file(bare):
        yield from _games(from_pzpr, _NEXT_PZPR_FILE.split(bare), genre)
    elif is_json(text):
        for place, value in json_values(text):
            yield _attempt(place, partial(_document, value, genre))
    elif "\n" not in bare and not _has_several(bare) and is_known(bare, genre):
        yield _attempt("", partial(linked, bare, genre))
    elif _may_be_file(text) and (spelling := notation_of(text, genre, whole_file=True)):
        yield _attempt("", lambda: Entry(spelling.read(text)))
    else:
        yield from _links_and_grids(_within_limits(text), genre)


def _games(
    read: Callable[[str, type[Puzzle] | None], Entry], files: list[str], genre: type[Puzzle] | None
) -> Iterator[_Item]:
    """Saved games that were joined. Each counts its own lines, so an error says which it is."""
    for number, file in enumerate(files, 1):
        yield _attempt(f"game {number}" if len(files) > 1 else "", partial(read, file, genre))


def _has_several(line: str) -> bool:
    return "," in line and bool(_AROUND_LINKS.search(line))


def _may_be_file(text: str) -> bool:
    """Asking each genre means importing it, which a bare grid and our own text are spared."""
    return not text.startswith("genre:") and bool(re.search("[A-Za-z]{2}", text))


def _within_limits(text: str) -> list[str]:
    """The lines of `text`. Splitting rows into cells is slow, so a grid far too large is refused first."""
    if text.count("\n") > _MOST_LINES:
        raise InputError(f"it is past the limit of {_MOST_LINES:,} lines for typed text")
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_ROW and not _may_be_long(line):
            raise InputError(f"line {number}: {len(line):,} characters are past the limit for a row")
    return lines


def _may_be_long(line: str) -> bool:
    """Whether a line could be an id, a link, or a whole grid as nested lists."""
    is_list = line.startswith("[") and len(line) < 100 * _LONGEST_ROW
    return (
        is_list
        or bool(_LONG_WORD.search(line, 0, 600))
        or line.startswith("id:")
        or bool(_LINK_MARK.search(line, 0, 300))
    )


def _document(value: object, genre: type[Puzzle] | None) -> Entry:
    if isinstance(value, InputError):
        raise value
    return entry_in_document(value, genre)


def _links_and_grids(lines: list[str], genre: type[Puzzle] | None) -> Iterator[_Item]:
    start, is_bare_list, table = 0, False, IdTable(genre)
    for index, line in enumerate(lines):
        links = _links_in(line, genre)
        row = None if links else table.entry_on(line)
        if links or row:
            yield from _between_links(lines[start:index], start + 1, genre, is_bare_list)
            is_bare_list = is_bare_list if start else index == 0
            start = index + 1
            for link in links:
                yield _attempt(f"line {index + 1}", partial(linked, link, genre))
            if row:
                yield InputError(f"line {index + 1}: {row}") if isinstance(row, InputError) else row
    yield from _between_links(lines[start:], start + 1, genre, is_bare_list)


def _between_links(
    lines: list[str], first: int, genre: type[Puzzle] | None, is_bare_list: bool
) -> Iterator[_Item]:
    """The grids there. In a list of links without titles, a stray line is a broken link."""
    if is_bare_list and lines and lines[0].strip(PADDING):
        typed = [line for line in lines_of(lines, first) if line.kind not in (Kind.EMPTY, Kind.COMMENT)]
        if len(typed) == 1 or all(line.kind is Kind.TITLE for line in typed):
            for line in typed:
                yield InputError(f"line {line.number}: {quoted(line.text)} is no link or game ID")
            return
    yield from typed_entries(lines_of(lines, first), genre)


def _links_in(line: str, genre: type[Puzzle] | None) -> list[str]:
    """The links among the words of a line."""
    if not _MAY_BE_LINK.search(line) or _NOT_FOR_READING.match(line):
        return []
    words = [word.strip(",") for word in _AROUND_LINKS.split(line) if _MAY_BE_LINK.search(word)]
    return [word for word in words if is_known(word, genre)]
