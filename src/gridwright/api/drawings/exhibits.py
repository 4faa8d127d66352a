"""Drawings as the pages of a book."""

from collections.abc import Sequence

from gridwright.api.drawings.drawing import Drawing, is_artwork, joined, seed_of
from gridwright.colors.presets import label_of
from gridwright.colors.puzzle import ColorGrid
from gridwright.drawing.book.book import Book
from gridwright.drawing.book.design import Design
from gridwright.drawing.book.matter import Chapter, Exhibit, Titles, key_name
from gridwright.drawing.book.plates import Plate
from gridwright.drawing.finish import Finish
from gridwright.drawing.paper import paper_size
from gridwright.reasoning.generation.icons.catalog import CREDIT, is_credited


def loose_book(drawings: Sequence[Drawing], title: str, paper: str, finish: Finish) -> Book:
    """One chapter without a heading."""
    # Unless it is the heading of every page, each puzzle names its genre.
    names_genre = bool(title) or len({drawing.entry.puzzle.genre for drawing in drawings}) > 1
    exhibits = [
        _painting(number, drawing) if is_artwork(drawing.front) else _puzzle(number, drawing, names_genre)
        for number, drawing in enumerate(drawings, 1)
    ]
    credits = [CREDIT] * any(drawing.back and is_credited(drawing.entry.picture) for drawing in drawings)
    titles = Titles(title, imprint=credits)
    return Book([Chapter(exhibits)], titles, Design(paper_size(paper)), finish)


def _puzzle(number: int, drawing: Drawing, names_genre: bool) -> Exhibit:
    puzzle, picture = drawing.entry.puzzle, drawing.entry.picture
    return Exhibit(
        number,
        Plate.of(drawing.front),
        name=joined(puzzle.id, puzzle.title if names_genre else None),
        remark=drawing.entry.level or "",
        genre=puzzle.title,
        rules=puzzle.fitting_instructions(),
        key=Plate.of_key(drawing.back, is_picture=bool(picture)) if drawing.back else None,
        key_name=key_name(puzzle.id, picture),
        key_remark=drawing.remark,
    )


def _painting(number: int, drawing: Drawing) -> Exhibit:
    """It is no puzzle, so it has a name and a seed, and no instructions."""
    puzzle, seed = drawing.entry.puzzle, seed_of(drawing.entry)
    label = label_of(puzzle.rule_set) if isinstance(puzzle, ColorGrid) else puzzle.title
    remark = "" if seed is None else f"seed {seed}"
    return Exhibit(number, Plate.of(drawing.front), puzzle.id or label, remark, "Paintings")
