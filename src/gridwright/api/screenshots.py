"""Reading puzzles from screenshots, photos and PDFs."""

import os

from gridwright.model.errors import located, missing_extra
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.registry import genre_named
from gridwright.reading import sources
from gridwright.reading.vision.readings import ReadClue, Reading
from gridwright.reading.vision.screenshot import Screenshot

__all__ = ["ReadClue", "Reading", "Screenshot", "read_screenshot", "screenshot_in"]


def read_screenshot(source: str | os.PathLike[str] | bytes, genre: str | None = None) -> Screenshot:
    """The puzzles in an image or a PDF, each checked against its rules. With none, it raises `InputError`.

    A source is a path, `-` for standard input, or the bytes of a file.
    """
    chosen = genre_named(genre) if genre else None
    if not isinstance(source, str | os.PathLike):
        return screenshot_in(source, chosen)
    with located(sources.name_of_file(source)):
        return screenshot_in(sources.load(source), chosen)


def screenshot_in(data: bytes, genre: type[Puzzle] | None) -> Screenshot:
    try:
        from gridwright.reasoning.pictures.recognition import recognize
    except ImportError as error:
        raise missing_extra("reading an image", "vision") from error
    return recognize(bytes(data), genre)
