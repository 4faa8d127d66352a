"""The page that a chapter opens with: its rules, a solved example, and the first steps of that."""

from collections.abc import Iterator, Sequence

from gridwright.drawing.book.design import Design
from gridwright.drawing.book.flow import Block, Page, fixed, flowed, heading, height_of, lines_of, subheading
from gridwright.drawing.book.matter import Chapter, Lesson
from gridwright.drawing.book.plates import Plate
from gridwright.drawing.figure import UNIT, Paths, Stroke

MOST_STEPS = 3

_EMS_IN_A_STEP = 10.5
_LARGEST_CELL, _SMALLEST_CELL = 3.2, 1.2
"""Of the example, in ems."""
_FINEST_TYPE = 4.5
"""In points."""
_PEN, _FINE_PEN = 18, 13
"""For `Plate.placed`. Steps that stand side by side take the fine one."""


def opener_pages(chapter: Chapter, index: int, design: Design) -> list[Page]:
    """The example shrinks to keep all on one page. Where that is too small, the steps get their own."""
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
    legend = lines_of(design.aside.paragraph(lesson.legend, design.width), 1, keeps_with_next=True)
    preface = [subheading("First steps", design), *legend] if lesson.steps else []
    steps = [(plate, f"{number}. {text}") for number, (plate, text) in enumerate(lesson.steps, 1)]
    if row := _side_by_side(steps, design):
        room = design.height - height_of([*blocks, *preface, row]) - size
        if _is_legible(lesson.puzzle, room / lesson.puzzle.bounds.height, design):
            pages = flowed([*blocks, _example(lesson, design, room), *preface, row], design.height)
            pages[0].spread(min(design.height - pages[0].bottom, 6 * size))
            return pages
    left = design.height - height_of(blocks) - size
    blocks.append(_example(lesson, design, left if left > 0.3 * design.height else 0.4 * design.height))
    stack = list(_stacked(steps, design, design.height - height_of(preface)))
    while len(stack) > 1 and height_of([*preface, *stack]) > design.height:  # no step is worth a page alone
        stack.pop()
    return flowed([*blocks, *preface, *stack], design.height, chapter.title)


def _is_legible(plate: Plate, scale: float, design: Design) -> bool:
    return scale * UNIT >= _SMALLEST_CELL * design.size and scale * plate.finest >= _FINEST_TYPE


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


def _side_by_side(steps: Sequence[tuple[Plate, str]], design: Design) -> Block | None:
    """Each sentence under its grid. None if either would be too narrow."""
    gap = 1.2 * design.size
    width = (design.width + gap) / MOST_STEPS - gap
    if not steps or width + gap < _EMS_IN_A_STEP * design.aside.size:
        return None
    scale = min(plate.scale_within(width, 0.3 * design.height) for plate, _ in steps)
    if any(scale * plate.finest < _FINEST_TYPE for plate, _ in steps):
        return None
    sentences = [design.sans(0.88).paragraph(text, width) for _, text in steps]
    top = scale * max(plate.bounds.height for plate, _ in steps) + 0.3 * design.size
    strokes: list[Stroke] = []
    for index, ((plate, _), sentence) in enumerate(zip(steps, sentences, strict=True)):
        left = index * (width + gap)
        strokes += [plate.placed(left, 0, scale, design, _FINE_PEN), sentence.at(left, top)]
    return fixed(top + max(sentence.height for sentence in sentences), *strokes, space=0.6 * design.size)


def _stacked(steps: Sequence[tuple[Plate, str]], design: Design, room: float) -> Iterator[Block]:
    """Each sentence beside its grid. They stay on one page if it holds them."""
    gap, size = 1.2 * design.size, design.size
    height = max(room / MOST_STEPS - gap, 7 * size)
    scale = min((plate.scale_within(0.48 * design.width, height) for plate, _ in steps), default=0)
    indent = scale * max((plate.bounds.width for plate, _ in steps), default=0) + gap
    for number, (plate, text) in enumerate(steps, 1):
        sentence = design.serif().paragraph(text, design.width - indent)
        tall = max(scale * plate.bounds.height, sentence.height)
        strokes = plate.placed(0, 0, scale, design, _PEN), sentence.at(indent, (tall - sentence.height) / 2)
        yield fixed(tall, *strokes, space=gap, keeps_with_next=number < len(steps))
