"""The pages before the first chapter: the title, the imprint and the contents."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwright.drawing.book.design import Design
from gridwright.drawing.book.flow import (
    Anchor,
    Block,
    Folios,
    Page,
    fixed,
    flowed,
    heading,
    height_of,
    lines_of,
)
from gridwright.drawing.book.matter import Chapter, Titles
from gridwright.drawing.book.plates import Plate
from gridwright.drawing.book.prose import BLACK, Style, rule
from gridwright.drawing.figure import Stroke
from gridwright.drawing.plain import one_line

_MOST_ORNAMENTS = 3


class Listing(NamedTuple):
    """A line of the contents."""

    title: str
    anchor: Anchor
    remark: str = ""


def title_page(titles: Titles, chapters: Sequence[Chapter], design: Design) -> Page:
    """Long words are set smaller, and the ornament goes where there is no room for it."""
    for percent in range(100, 10, -5):
        words = _words(titles, design, percent / 100)
        foot = _centered(titles.author, design, 1.4 * percent / 100)
        if (spare := design.height - height_of([*words, *foot])) > 0.3 * design.height:
            break
    examples = {chapter.exhibits[0].genre: chapter.lesson.answer for chapter in chapters if chapter.lesson}
    ornament = _ornament(list(examples.values())[:_MOST_ORNAMENTS], design, 0.35 * spare)
    page, spare = Page(has_folio=False), spare - ornament.height
    for block in (
        fixed(0.24 * spare),
        *words,
        ornament._replace(space=0.24 * spare),
        fixed(0.42 * spare),
        *foot,
    ):
        page.add(block)
    return page


def imprint_pages(titles: Titles, design: Design) -> list[Page]:
    style = design.serif(0.85)
    paragraphs = (style.paragraph(text, min(design.width, 36 * style.size)) for text in titles.imprint)
    pages = flowed((line for each in paragraphs for line in lines_of(each, 0.6 * style.size)), design.height)
    for page in pages:
        page.has_folio, drop = False, design.height - page.bottom
        page.blocks = [(top + drop, block) for top, block in page.blocks]
    return pages


def contents_pages(listings: Sequence[Listing], design: Design) -> list[Page]:
    """Each listing has two lines if all fit on one page that way, and otherwise one."""
    head = heading("Contents", design, ("contents", 0))
    blocks = [_listed(each, design) for each in listings]
    if height_of([*head, *blocks]) > design.height:
        blocks = [_listed_tightly(each, design) for each in listings]
        blocks[-3:-1] = (block._replace(keeps_with_next=True) for block in blocks[-3:-1])
    return flowed([*head, *blocks], design.height, "Contents")


def _words(titles: Titles, design: Design, times: float) -> list[Block]:
    style = design.serif(style="Semibold")._replace(size=times * min(64, design.width / 7.5))
    longest = max(map(style.width, one_line(titles.title).split()), default=0)
    if longest > design.width:
        style = style._replace(size=style.size * max(0.5, 0.99 * design.width / longest))
    middle, reach, space = design.width / 2, 2.2 * design.size, 1.6 * design.size * times
    return [
        *lines_of(style.paragraph(titles.title, design.width, centered=True)),
        fixed(space, rule(middle - reach, middle + reach, 0, 1.2, BLACK), space=space),
        *_centered(titles.subtitle, design, 1.6 * times, "It"),
    ]


def _centered(text: str, design: Design, times: float, weight: str = "Regular") -> list[Block]:
    style: Style = design.serif(style=weight)._replace(size=times * max(design.size, design.width / 36))
    return list(lines_of(style.paragraph(text, design.width, centered=True)))


def _ornament(plates: Sequence[Plate], design: Design, room: float) -> Block:
    """Some of the solved examples, all as tall as each other."""
    gap, shapes = design.size, [plate.bounds.width / plate.bounds.height for plate in plates]
    height = min(room, 0.4 * design.width, (0.9 * design.width - gap * len(plates)) / (sum(shapes) or 1))
    left = (design.width - height * sum(shapes) - gap * (len(plates) - 1)) / 2
    strokes = []
    for plate, shape in zip(plates, shapes, strict=True):
        strokes.append(plate.placed(left, 0, height / plate.bounds.height, design, 15))
        left += height * shape + gap
    return fixed(height, *strokes)


def _listed(listing: Listing, design: Design) -> Block:
    style, aside, width = design.serif(1.3), design.aside, design.width
    baseline = 1.75 * style.size
    height = baseline + bool(listing.remark) * aside.leading + 0.95 * style.size

    def draw(folios: Folios) -> Iterator[Stroke]:
        yield style.at(0, baseline, style.fitted(listing.title, width - 3 * style.size))
        yield design.sans(1.2).at(width, baseline, str(folios[listing.anchor]), "end")
        yield aside.at(0, baseline + aside.leading + 1, aside.fitted(listing.remark, width))
        yield rule(0, width, height)

    return Block(height, draw)


def _listed_tightly(listing: Listing, design: Design) -> Block:
    """The remark is left out where it would crowd the title."""
    style, aside, width = design.serif(1.1), design.aside, design.width
    baseline, height, room = 1.35 * style.size, 2.05 * style.size, width - 3 * style.size
    title = style.fitted(listing.title, room)

    def draw(folios: Folios) -> Iterator[Stroke]:
        yield style.at(0, baseline, title)
        if style.width(title) + style.size + aside.width(listing.remark) <= room:
            yield aside.at(room, baseline, listing.remark, "end")
        yield design.sans(1.05).at(width, baseline, str(folios[listing.anchor]), "end")
        yield rule(0, width, height)

    return Block(height, draw)
