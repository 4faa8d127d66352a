"""Stacks blocks down one page after another.

A block knows its height, and is drawn only when its page is. By then every page has its number.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from gridwright.drawing.book.design import Design
from gridwright.drawing.book.prose import BLACK, Paragraph, rule
from gridwright.drawing.figure import Stroke

Anchor: TypeAlias = tuple[str, int]
"""A kind of thing and its number, such as `("key", 12)`."""
Folios: TypeAlias = Mapping[Anchor, int]


class Block(NamedTuple):
    height: float
    draw: Callable[[Folios], Iterable[Stroke]]
    """From its own top left corner."""
    space: float = 0
    """Above it, unless it starts a page."""
    anchors: Sequence[Anchor] = ()
    keeps_with_next: bool = False


@dataclass
class Page:
    blocks: list[tuple[float, Block]] = field(default_factory=list)
    """Each after its distance from the top of the text."""
    head: str = ""
    """A page without one has no running head."""
    has_folio: bool = True
    tab: int | None = None
    """The place of its thumb tab, from the top."""
    is_turned: bool = False

    @property
    def anchors(self) -> list[Anchor]:
        return [anchor for _, block in self.blocks for anchor in block.anchors]

    @property
    def bottom(self) -> float:
        return max((top + block.height for top, block in self.blocks[-1:]), default=0)

    def add(self, block: Block) -> None:
        self.blocks.append((self.bottom + (block.space if self.blocks else 0), block))

    def spread(self, by: float) -> None:
        """Move the last block down, and share that out among the spaces above it."""
        total, passed = sum(block.space for _, block in self.blocks[1:]), 0.0
        for index, (top, block) in enumerate(self.blocks[1:] if total else (), 1):
            passed += block.space
            self.blocks[index] = top + by * passed / total, block


def flowed(blocks: Iterable[Block], height: float, head: str = "") -> list[Page]:
    """Pages of which only the first is without the running head."""
    pages = [Page()]
    for group in _kept_together(blocks):
        if pages[-1].blocks and pages[-1].bottom + height_of(group) > height:
            pages.append(Page(head=head))
        for block in group:
            if pages[-1].blocks and pages[-1].bottom + height_of([block]) > height:
                pages.append(Page(head=head))
            pages[-1].add(block)
    return pages


def height_of(blocks: Iterable[Block]) -> float:
    return sum(block.space + block.height for block in blocks)


def fixed(height: float, *strokes: Stroke, space: float = 0, keeps_with_next: bool = False) -> Block:
    return Block(height, lambda _: strokes, space, keeps_with_next=keeps_with_next)


def lines_of(paragraph: Paragraph, space: float = 0, *, keeps_with_next: bool = False) -> Iterator[Block]:
    """A page may end between them, but not after the first or before the last."""
    last = len(paragraph.lines) - 1
    for index, line in enumerate(paragraph.lines):
        stays = keeps_with_next or (index in (0, last - 1) and index != last)
        strokes = paragraph._replace(lines=[line]).at(0, 0)
        yield fixed(paragraph.style.leading, strokes, space=0 if index else space, keeps_with_next=stays)


def heading(title: str, design: Design, anchor: Anchor, remark: str = "") -> list[Block]:
    """What a part of the book starts with."""
    return [
        Block(0, lambda _: (), anchors=[anchor], keeps_with_next=True),
        *lines_of(design.serif(2.6, "Semibold").paragraph(title, design.width), keeps_with_next=True),
        *lines_of(design.serif(1.05, "It").paragraph(remark, design.width), keeps_with_next=True),
        fixed(0.7 * design.size, rule(0, design.width, 0.65 * design.size, 1, BLACK)),
    ]


def subheading(title: str, design: Design) -> Block:
    style = design.sans(1.15, "Semibold")
    words = style.at(0, style.size, style.fitted(title, design.width))
    return fixed(1.3 * style.size, words, space=1.4 * design.size, keeps_with_next=True)


def _kept_together(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    group: list[Block] = []
    for block in blocks:
        group.append(block)
        if not block.keeps_with_next:
            yield group
            group = []
    if group:
        yield group
