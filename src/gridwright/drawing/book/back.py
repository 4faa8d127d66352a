"""The pages after the last chapter: the hints and the answers."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import ceil

from gridwright.drawing.book.design import Design
from gridwright.drawing.book.flow import Block, Folios, Page, flowed, heading, lines_of, subheading
from gridwright.drawing.book.matter import Chapter, Exhibit
from gridwright.drawing.book.plates import Plate
from gridwright.drawing.book.rows import Captioned, Row, Sizes
from gridwright.drawing.figure import UNIT, Stroke

_MOST_COLUMNS = 4
_EMS_IN_A_CAPTION, _EMS_BESIDE_A_NAME = 9, 6
_LONGEST_NAME = 20
"""Of those that are sure to be printed whole."""


def hint_pages(chapters: Sequence[Chapter], design: Design) -> list[Page]:
    blocks = heading("Hints", design, ("hints", 0), "A place to start in each puzzle")
    legend = design.aside.paragraph("Rows count from the top, and columns from the left.", design.width)
    blocks += lines_of(legend, 0.5 * design.size, keeps_with_next=True)
    for chapter in chapters:
        if hinted := [exhibit for exhibit in chapter.exhibits if exhibit.hint]:
            legend = design.aside.paragraph(chapter.hint_legend, design.width)
            blocks += [subheading(chapter.title, design), *lines_of(legend, 1, keeps_with_next=True)]
            blocks += (_hint(exhibit, chapters[-1].exhibits[-1].number, design) for exhibit in hinted)
    return flowed(blocks, design.height, "Hints")


def answer_pages(chapters: Sequence[Chapter], design: Design, footnotes: Sequence[str]) -> list[Page]:
    blocks = heading("Answers", design, ("answers", 0)) if design.is_bound else []
    for chapter in chapters:
        rows = list(_rows([(each, each.key) for each in chapter.exhibits if each.key], design))
        if rows and chapter.title:
            rows[:1] = subheading(chapter.title, design), rows[0]._replace(space=0.4 * design.size)
        blocks += rows
    for text in footnotes:
        blocks[-1] = blocks[-1]._replace(keeps_with_next=True)
        blocks += lines_of(design.aside.paragraph(text, design.width), design.size)
    pages = flowed(blocks, design.height, "Answers")
    pages[0].head = "" if design.is_bound else "Answers"
    for page in pages[:-1]:
        page.spread(min(design.height - page.bottom, 1.5 * design.size * len(page.blocks[1:])))
    return pages


def _hint(exhibit: Exhibit, last_number: int, design: Design) -> Block:
    strong = design.sans(0.95, "Semibold")
    digits = strong.width(str(last_number))
    indent = digits + 0.8 * design.size
    words = design.serif(0.95).paragraph(exhibit.hint, design.width - indent)

    def draw(_: Folios) -> Iterator[Stroke]:
        yield (lines := words.at(indent, 0))
        yield strong.at(digits, lines.labels[0][1], str(exhibit.number), "end")

    return Block(words.height, draw, 0.45 * design.size, [("hint", exhibit.number)])


def _rows(keys: Sequence[tuple[Exhibit, Plate]], design: Design) -> Iterator[Block]:
    """As many to a row as stay legible. One that is not full keeps the columns of the rest."""
    smallest, largest = (19, 30) if design.is_large_print else (9.5, 18)
    sizes, start = Sizes((key for _, key in keys), largest), 0
    names = (design.sans(0.85).width(exhibit.key_name[:_LONGEST_NAME]) for exhibit, _ in keys)
    caption = max(_EMS_IN_A_CAPTION * design.size, _EMS_BESIDE_A_NAME * design.size + max(names, default=0))
    most = max(1, min(_MOST_COLUMNS, int((design.width + design.size) / caption)))
    if design.is_bound and keys:  # four answers stand two and two, not three and one
        most = max(min(most, 2), ceil(len(keys) / ceil(len(keys) / most)))
    while start < len(keys):
        for columns in range(most, 0, -1):
            row = Row(design, columns, is_small=True)
            room = design.height - row.caption - 10 * design.size * design.is_bound  # for the headings
            scaled = [(*pair, sizes.scale(pair[1], row.slot, room)) for pair in keys[start : start + columns]]
            if legible := list(takewhile(lambda each: _is_legible(*each[1:], smallest), scaled)):
                break
        yield _row(row, legible or scaled)
        start += len(legible or scaled)


def _is_legible(key: Plate, scale: float, smallest_cell: float) -> bool:
    return scale * UNIT >= smallest_cell * (1 if key.has_numbers else 0.6)


def _row(row: Row, scaled: Sequence[tuple[Exhibit, Plate, float]]) -> Block:
    def draw(folios: Folios) -> Iterator[Stroke]:
        def remark(exhibit: Exhibit) -> str:
            return exhibit.key_remark or f"p. {folios['puzzle', exhibit.number]}"

        return row.strokes(
            [
                Captioned(key, scale, str(each.number), each.key_name, remark(each))
                for each, key, scale in scaled
            ]
        )

    height = row.height((key, scale) for _, key, scale in scaled)
    return Block(height, draw, row.gap, [("key", exhibit.number) for exhibit, _, _ in scaled])
