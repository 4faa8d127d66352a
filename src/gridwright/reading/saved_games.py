"""Reads the files in which other programs save a game, with the player's marks as its answer."""

from gridwright.formats.ascent import ascent_in
from gridwright.formats.marks import Marks, answer_of
from gridwright.formats.puzzlink import Link
from gridwright.formats.puzzlink.files import PzprFile
from gridwright.formats.tatham import GameId
from gridwright.formats.tatham.saves import saved_game
from gridwright.model.errors import InputError, quoted
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.reading.notations import linked, notations_for, spellings_for


def from_tatham(text: str, genre: type[Puzzle] | None) -> Entry:
    saved = saved_game(text)
    address = f"/{saved.game}.html#{saved.game_id}"
    games = (each.game for each in notations_for(genre) if isinstance(each, GameId))
    if saved.game not in games and not ascent_in(address):
        raise InputError(f"it is a saved game of {quoted(saved.name)}, which is not among the genres")
    puzzle = linked(address, genre).puzzle
    try:
        marks = saved.marks(puzzle.board.rows, puzzle.board.columns)
    except InputError as error:
        return Entry(puzzle, notes=(f"the player's moves were left out: {error}",))
    return _played(puzzle, marks)


def from_pzpr(text: str, genre: type[Puzzle] | None) -> Entry:
    file = PzprFile(text)
    for owner, link in spellings_for(genre):
        if isinstance(link, Link) and file.kind in link.kinds:
            puzzle, marks, has_others = file.read(owner, link)
            notes = ["the player's borders and notes were left out"] if has_others else []
            return _played(puzzle, marks, *notes)
    raise InputError(f"the file holds a {quoted(file.kind)} puzzle, which is not among the genres")


def _played(puzzle: Puzzle, marks: Marks, *notes: str) -> Entry:
    try:
        return Entry(puzzle, answer_of(puzzle.board, marks), notes=notes)
    except InputError as error:
        return Entry(puzzle, notes=(*notes, f"the player's moves were left out: {error}"))
