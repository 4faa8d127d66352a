"""The small solved example that a section opens with."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from gridwright.api.books.pieces import marks_of
from gridwright.api.generating import request_of
from gridwright.drawing.book.matter import Lesson
from gridwright.drawing.book.opener import MOST_STEPS
from gridwright.drawing.book.plates import Plate
from gridwright.drawing.notes import Notes, has_clues_on_lines
from gridwright.drawing.picture import Picture, picture_of
from gridwright.model.errors import InputError
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.explanation.explaining import explain
from gridwright.reasoning.explanation.working import notation
from gridwright.reasoning.generation.cookbook import can_be_generated, own_options
from gridwright.reasoning.generation.loop import NotFound, generate_puzzle
from gridwright.reasoning.generation.results import Generated

_SIDES = (5, 6, 4, 7, 8, 9, 10, 12, 14)
"""In the order in which they are tried. Some rules need room, such as two stars in a line."""
_MOST_VARIANTS = 12


class Example(NamedTuple):
    lesson: Lesson | None = None
    """None where the genre has no small puzzle."""
    marks: frozenset[bytes] = frozenset()


def generated_example(genre: type[Puzzle], own: Mapping[str, Any], seed: int) -> Example:
    """With the same options as the puzzles of its section."""
    made = _small(genre, own, seed)
    return _example(made) if made else Example()


def example_like(puzzle: Puzzle, seed: int) -> Example:
    """With the same rules as a puzzle from a file, which does not tell what options would make it."""
    if can_be_generated(genre := type(puzzle)):
        for own in list(_variants(puzzle))[:_MOST_VARIANTS]:
            made = _small(genre, own, seed)
            if made and made.puzzle.fitting_instructions().startswith(puzzle.fitting_instructions()):
                return _example(made)
    return Example()


def _variants(puzzle: Puzzle) -> Iterator[dict[str, Any]]:
    options = own_options(type(puzzle))
    choices = [
        [getattr(puzzle, name, None)] if option.kind is int else list(option.choices or (False, True))
        for name, option in options.items()
    ]
    return (dict(zip(options, values, strict=True)) for values in product(*choices))


def _small(genre: type[Puzzle], own: Mapping[str, Any], seed: int) -> Generated | None:
    for side, level in product(_SIDES, ("easy", None)):
        with suppress(InputError, NotFound):
            return generate_puzzle(request_of(genre.genre, side, level=level, **own), seed)
    return None


def _example(made: Generated) -> Example:
    puzzle, explanation = made.puzzle, explain(made.puzzle)
    steps = [
        (_without_legend(explanation.step_picture(index)), step.text)
        for index, step in enumerate(explanation.steps[:MOST_STEPS])
    ]
    legend = [
        "Gray marks show what a step rests on, and a black outline what it decides.",
        *["Plain numbers count the grid lines, which name the clues."] * has_clues_on_lines(puzzle.draw()),
        notation(text for _, text in steps),
    ]
    plates = Plate.of(picture_of(puzzle)), Plate.of(picture_of(puzzle, made.answer))
    return Example(Lesson(*plates, steps, " ".join(legend)), marks_of(puzzle, made.answer))


def _without_legend(picture: Picture) -> Plate:
    return Plate.of(replace(picture, notes=replace(picture.notes or Notes(), legend={})))
