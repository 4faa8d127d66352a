"""The page that a chapter opens with: its rules, a solved example, and the first steps of that."""

from collections.abc import Iterator, Sequence

from gridwright.drawing.book.design import Design
from gridwright.drawing.book.flow import Block, Page, fixed, flowed, heading, height_of, lines_of, subheading
from gridwright.drawing.book.matter import Chapter, Lesson
from gridwright.drawing.book.plates import Plate
from gridwright.drawing.figure import UNIT, Paths, Stroke

MOST_STEPS = 3

_EMS_IN_A_STEP = 10.5
_LARGEST_CELL, _SMALLEST_CELL = 2.8, 1.2
"""Of the example, in ems."""
_PEN = 18


def opener_pages(chapter: Chapter, index: int, design: Design) -> list[Page]:
    """The example shrinks to keep all on one page. Where that is not enough, a second page follows."""
    size, text, lesson = design.size, design.serif(), chapter.lesson
    blocks = heading(chapter.title, design, ("chapter", index), chapter.summary)
    for paragraph in filter(str.strip, chapter.note.splitlines()):
        blocks += lines_of(text.paragraph(paragraph, design.width), size)
    if chapter.rules:
        rules = design.serif(1.08).paragraph(chapter.rules, design.width)
        blocks += [subheading("Rules", design), *lines_of(rules, 0.2 * size)]
    if lesson is None:
        return flowed(blocks, design.height, chapter.title)
    blocks.append(subheading("Example", design))
    steps = list(_steps(lesson, design))
    room = design.height - height_of([*blocks, *steps]) - size
    if room < _SMALLEST_CELL * size * lesson.puzzle.bounds.height / UNIT:
        room = 0.45 * design.height
    pages = flowed([*blocks, _example(lesson, design, room), *steps], design.height, chapter.title)
    if len(pages) == 1:
        pages[0].spread(min(design.height - pages[0].bottom, 4 * size))
    return pages


def _example(lesson: Lesson, design: Design, room: float) -> Block:
    """The puzzle, an arrow, and the answer."""
    size, middle, plates = design.size, design.width / 2, (lesson.puzzle, lesson.answer)
    scale = min(
        _LARGEST_CELL * size / UNIT, *(plate.scale_within(middle - 2 * size, room) for plate in plates)
    )
    width, height = lesson.puzzle.bounds.width * scale, max(plate.bounds.height for plate in plates) * scale
    tail, tip, y, barb = middle - 0.9 * size, middle + 0.9 * size, height / 2, 0.35 * size
    return fixed(
        height,
        lesson.puzzle.placed(middle - 2 * size - width, 0, scale, design, _PEN),
        Paths(
            [[(tail, y), (tip, y)], [(tip - barb, y - barb), (tip, y), (tip - barb, y + barb)]],
            "#000000",
            0.8,
        ),
        lesson.answer.placed(middle + 2 * size, 0, scale, design, _PEN),
        space=0.5 * size,
    )


def _steps(lesson: Lesson, design: Design) -> Iterator[Block]:
    if not lesson.steps:
        return
    yield subheading("First steps", design)
    yield from lines_of(design.aside.paragraph(lesson.legend, design.width), 1, keeps_with_next=True)
    columns = max(1, min(MOST_STEPS, int(design.width / (_EMS_IN_A_STEP * design.aside.size))))
    steps = [(plate, f"{number}. {text}") for number, (plate, text) in enumerate(lesson.steps, 1)]
    for start in range(0, min(len(steps), max(2, columns)), columns):
        yield _side_by_side(steps[start : start + columns], columns, design)


def _side_by_side(steps: Sequence[tuple[Plate, str]], columns: int, design: Design) -> Block:
    gap = 1.2 * design.size
    width = (design.width + gap) / columns - gap
    sentences = [design.sans(0.88).paragraph(text, width) for _, text in steps]
    below = max(sentence.height for sentence in sentences)
    room = max(4 * design.size, min(0.36 * design.height, design.height - below - gap))
    scale = min(plate.scale_within(width, room) for plate, _ in steps)
    top = scale * max(plate.bounds.height for plate, _ in steps) + 0.3 * design.size
    strokes: list[Stroke] = []
    for index, ((plate, _), sentence) in enumerate(zip(steps, sentences, strict=True)):
        left = index * (width + gap)
        strokes += [plate.placed(left, 0, scale, design, 13), sentence.at(left, top)]
    return fixed(top + below, *strokes, space=0.6 * design.size)
