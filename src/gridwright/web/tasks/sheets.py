"""A puzzle with all that a page needs to play and edit it, whatever its genre."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote

from gridwright.api.convert import MODELS, converted, formats_of
from gridwright.api.reading import stream_content
from gridwright.model.answers import Answer, values_in, with_values
from gridwright.model.errors import InputError
from gridwright.model.geometry import grid_of
from gridwright.model.words import listed
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry, puzzle_to_json
from gridwright.views.view import as_rows, givens_of, view_of
from gridwright.web.tasks import tools
from gridwright.web.tasks.documents import Document
from gridwright.web.wording import for_the_page

_PICTURES = ("pdf", "png", "svg", "play", "html")


def sheet_of(entry: Entry) -> Document:
    puzzle, board, genre = entry.puzzle, entry.puzzle.board, type(entry.puzzle)
    givens, view, regions = givens_of(puzzle), view_of(puzzle), tools.region_field(genre)
    forms = _written_forms(puzzle if puzzle.id is None else replace(puzzle, id=None))
    return {
        "puzzle": puzzle_to_json(puzzle),
        "title": puzzle.title,
        "instructions": puzzle.fitting_instructions(),
        "level": entry.level,
        "picture": entry.picture,
        "notes": list(map(for_the_page, entry.notes)),
        "link": _link(puzzle, forms.values()),
        "formats": [*_PICTURES, *forms, *MODELS],
        # For the player.
        "view": view,
        "answer": as_rows(givens if entry.answer is None else _over(givens, entry.answer)),
        "noun": board.site_noun,
        # For the setter.
        "clues": list(tools.clues_of(puzzle)),
        "takes_borders": regions is not None,
        "regions": regions and getattr(puzzle, regions),
        "borders": getattr(puzzle, tools.border_field(genre) or "", None) or (),
        "toggles": tools.toggle_name(genre),
        "cages": tools.cages_of(genre),
        "settings": list(tools.settings_of(puzzle)),
        "more_clues": _more_clues(puzzle),
        # For programs written against 1.0. The page finds these in the view.
        "values": list(board.values),
        "variables": grid_of(board.rows, board.columns, board.variable_at.get),
        "givens": view["givens"],
        "has_blank": any(layer["blank"] is not None for layer in view["layers"]),
        "is_path": any(layer["gesture"] == "count" for layer in view["layers"]),
        "has_tiles": puzzle.tile_field is not None,
        "takes_holes": puzzle.takes_holes,
    }


def _over(givens: Answer, marks: Answer) -> Answer:
    return with_values(marks, {site: given for site, given in values_in(givens) if given is not None})


def _more_clues(puzzle: Puzzle) -> str | None:
    """The kinds of clue that the genre allows but the puzzle has no places for, in words."""
    fuller = puzzle.with_all_places()
    lacking = [name for name in puzzle.clue_fields if getattr(fuller, name) != getattr(puzzle, name)]
    return listed(name.replace("_", " ") for name in lacking) if lacking else None


def _link(puzzle: Puzzle, forms: Iterable[str]) -> str:
    """The shortest form that tells its genre, which a bare game ID need not."""
    *shorter, longest = sorted(forms, key=lambda form: len(quote(form, safe=":/,?")))
    return next((form for form in shorter if _genre_of(form) is type(puzzle)), longest)


def _genre_of(form: str) -> type[Puzzle] | None:
    item = next(stream_content(form))
    return type(item.puzzle) if isinstance(item, Entry) else None


def _written_forms(puzzle: Puzzle) -> dict[str, str]:
    """The puzzle in each format that can hold it and be read back."""
    forms = {}
    for name in formats_of(type(puzzle)):
        if name not in MODELS:
            with suppress(InputError):
                forms[name] = "\n".join(converted(Entry(puzzle), name))
    return forms
