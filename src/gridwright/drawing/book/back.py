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

_ABOUT_HINTS = (
    "Rows count from the top, and columns from the left. First cross out what is plainly ruled out."
)
_MOST_STRETCH, _MOST_SHRINKING = 0.8, 0.15
_MOST_COLUMNS = 4
_EMS_IN_A_CAPTION, _EMS_BESIDE_A_NAME = 9, 6
_LONGEST_NAME = 20
"""Of those that are sure to be printed whole."""


def hint_pages(chapters: Sequence[Chapter], design: Design) -> list[Page]:
    blocks = heading("Hints", design, ("hints", 0), "A place to start in each puzzle")
    blocks += lines_of(
        design.aside.paragraph(_ABOUT_HINTS, design.width), 0.5 * design.size, keeps_with_next=True
    )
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
        spaces = sum(block.space for _, block in page.blocks[1:])
        page.spread(min(design.height - page.bottom, _MOST_STRETCH * spaces))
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
    sizes = Sizes((key for _, key in keys), largest_cell=30 if design.is_large_print else 18)
    most, start = _most_columns([exhibit for exhibit, _ in keys], design), 0
    while start < len(keys):
        for columns in range(most, 0, -1):
            row = Row(design, columns, is_small=True)
            scaled = [(*pair, _scale(pair[1], sizes, row)) for pair in keys[start : start + columns]]
            if legible := list(takewhile(lambda each: _is_legible(*each[1:], design), scaled)):
                break
        yield _row(row, legible or scaled)
        start += len(legible or scaled)


def _most_columns(exhibits: Sequence[Exhibit], design: Design) -> int:
    """As their captions allow. In a bound book, four answers stand two and two, and not three and one."""
    names = (design.sans(0.85).width(exhibit.key_name[:_LONGEST_NAME]) for exhibit in exhibits)
    caption = max(_EMS_IN_A_CAPTION * design.size, _EMS_BESIDE_A_NAME * design.size + max(names, default=0))
    most = max(1, min(_MOST_COLUMNS, int((design.width + design.size) / caption)))
    if not (design.is_bound and exhibits):
        return most
    return max(min(most, 2), ceil(len(exhibits) / ceil(len(exhibits) / most)))


def _scale(key: Plate, sizes: Sizes, row: Row) -> float:
    """A little smaller than it could be, if a page then holds another row."""
    design = row.design
    for_a_heading, for_a_subheading = (10 * design.size, 3.5 * design.size) if design.is_bound else (0, 0)
    full = sizes.scale(key, row.slot, design.height - row.caption - for_a_heading)
    height = design.height + row.gap - for_a_subheading
    rows = ceil(height / (row.height([(key, full)]) + row.gap))
    tight = min(full, sizes.scale(key, row.slot, height / rows - row.gap - row.caption))
    is_worth_it = rows == 2 or tight >= (1 - _MOST_SHRINKING) * full
    return tight if is_worth_it and _is_legible(key, tight, design) else full


def _is_legible(key: Plate, scale: float, design: Design) -> bool:
    smallest_cell = 19 if design.is_large_print else 9.5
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
