"""The small solved example that a section opens with."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product, takewhile
from typing import Any, NamedTuple

from gridwright.api.books.hints import ON_LINES, goes_without_saying, makes_a_mark
from gridwright.api.books.pieces import marks_of
from gridwright.api.generating import request_of
from gridwright.drawing.book.matter import Lesson
from gridwright.drawing.book.opener import MOST_STEPS
from gridwright.drawing.book.plates import Plate
from gridwright.drawing.book.prose import curled
from gridwright.drawing.notes import Notes, has_clues_on_lines
from gridwright.drawing.picture import Picture, picture_of
from gridwright.jobs.seeds import seeds_from
from gridwright.model.errors import InputError
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.explanation.explaining import explain
from gridwright.reasoning.explanation.results import Explanation
from gridwright.reasoning.explanation.working import notation
from gridwright.reasoning.generation.cookbook import can_be_generated, own_options
from gridwright.reasoning.generation.loop import NotFound, generate_puzzle
from gridwright.reasoning.generation.results import Generated
from gridwright.schema.genre import HIDDEN_NUMBERS

_SIDES = (5, 6, 4, 7, 8, 9, 10, 12, 14)
"""In the order in which they are tried. Some rules need room, such as two stars in a line."""
_MOST_VARIANTS = 12
_CANDIDATES = 4


class Example(NamedTuple):
    lesson: Lesson | None = None
    """None where the genre has no small puzzle."""
    marks: frozenset[bytes] = frozenset()


def usual_rules(rules: Iterable[str]) -> str:
    """Those that a section opens with: the ones that most of its puzzles have."""
    counts = Counter(rules)
    return min(counts, key=lambda text: (-counts[text], text))


def generated_example(genre: type[Puzzle], own: Mapping[str, Any], seed: int) -> Example:
    """With the same options as the puzzles of its section."""
    return _plainest(_small(genre, own, seed))


def example_like(puzzle: Puzzle, seed: int) -> Example:
    """With the same rules as a puzzle from a file, which does not tell what options would make it."""
    rules = puzzle.fitting_instructions()
    if can_be_generated(genre := type(puzzle)):
        for own in islice(_variants(puzzle), _MOST_VARIANTS):
            made = _small(genre, own, seed)
            if alike := [*takewhile(lambda each: _is_ruled_by(rules, each.puzzle), made)]:
                return _plainest(alike)
    return Example()


def _is_ruled_by(rules: str, example: Puzzle) -> bool:
    """An example can do without hidden numbers, which are never generated."""
    return example.fitting_instructions() == rules.removesuffix(HIDDEN_NUMBERS).strip()


def _variants(puzzle: Puzzle) -> Iterator[dict[str, Any]]:
    options = own_options(type(puzzle))
    choices = [
        [getattr(puzzle, name, None)] if option.kind is int else list(option.choices or (False, True))
        for name, option in options.items()
    ]
    return (dict(zip(options, values, strict=True)) for values in product(*choices))


def _small(genre: type[Puzzle], own: Mapping[str, Any], seed: int) -> Iterator[Generated]:
    """A few puzzles to choose from, in the first size that has any."""
    first, *others = islice(seeds_from(seed), _CANDIDATES)
    for side, level in product(_SIDES, ("easy", None)):
        with suppress(InputError, NotFound):
            request = request_of(genre.genre, side, level=level, **own)
            yield generate_puzzle(request, first)
            for other in others:
                with suppress(NotFound):
                    yield generate_puzzle(request, other)
            return


def _plainest(candidates: Iterable[Generated]) -> Example:
    """The one whose first steps make the most marks, in the fewest words."""

    def obscurity(candidate: tuple[Generated, Explanation]) -> tuple[int, int]:
        made, explanation = candidate
        steps = [explanation.steps[index] for index in _first_steps(explanation)]
        worth = sum(bool(step.sets) + makes_a_mark(made.puzzle, step) for step in steps)
        return -worth, sum(len(step.text) for step in steps)

    explained = [(made, explain(made.puzzle)) for made in candidates]
    return _example(*min(explained, key=obscurity)) if explained else Example()


def _first_steps(explanation: Explanation) -> list[int]:
    steps = enumerate(explanation.steps)
    return [index for index, step in steps if not goes_without_saying(explanation.puzzle, step)][:MOST_STEPS]


def _example(made: Generated, explanation: Explanation) -> Example:
    puzzle, is_on_lines = made.puzzle, has_clues_on_lines(made.puzzle.draw())
    steps = [
        (_plate(explanation.step_picture(index), is_on_lines), curled(explanation.steps[index].text))
        for index in _first_steps(explanation)
    ]
    legend = [
        "Gray marks show what a step rests on, and a black outline what it decides.",
        *[ON_LINES] * is_on_lines,
        notation(text for _, text in steps),
    ]
    plates = Plate.of(picture_of(puzzle)), Plate.of(picture_of(puzzle, made.answer))
    return Example(Lesson(*plates, steps, " ".join(legend)), marks_of(puzzle, made.answer))


def _plate(step: Picture, is_on_lines: bool) -> Plate:
    """It is too small for a legend, or for two sets of numbers along its sides."""
    notes = replace(step.notes or Notes(), legend={}, numbers_cells=not is_on_lines)
    return Plate.of(replace(step, notes=notes))
