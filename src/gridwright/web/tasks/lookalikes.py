"""Genres that are printed alike, so that detection may have taken one for another."""

from collections.abc import Iterator
from contextlib import suppress

from gridwright.api import solving
from gridwright.model.errors import GridwrightError
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import puzzle_to_json
from gridwright.web.tasks.choices import puzzle_genres
from gridwright.web.tasks.documents import Document, puzzle_in

_SECONDS_FOR_EACH = 5


def lookalikes(grid: Document) -> Document:
    """The other genres in which the same fields make a puzzle with exactly one answer."""
    return {"genres": [{"name": other.genre, "title": other.title} for other in _working(puzzle_in(grid))]}


def _working(puzzle: Puzzle) -> Iterator[type[Puzzle]]:
    fields, document = puzzle.json_fields().keys(), puzzle_to_json(puzzle)
    for genre in puzzle_genres():
        if genre is not type(puzzle) and fields <= set(genre.field_names().values()):
            with suppress(GridwrightError):
                other = puzzle_in(document | {"genre": genre.genre})
                if solving.solve(other, diagnosis=False, time_limit=_SECONDS_FOR_EACH).verdict == "unique":
                    yield genre
