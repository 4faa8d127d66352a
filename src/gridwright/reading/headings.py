"""Lines that look like titles, but that a genre's outline knows: its headings, its settings and its words."""

import re
from itertools import pairwise

from gridwright.model.errors import nearest
from gridwright.reading.lines import PADDING, Kind, Line, words_in
from gridwright.text.table import Layout, Outline, is_blank, is_number

_LABEL = re.compile(r"\[?([a-z][a-z _]{0,40})\]?[ \t,;]*([:=]?)(.*)", re.IGNORECASE)


def as_outlined(line: Line, outline: Outline, part: str, above: str) -> Line:
    """What a line is in a genre's text, given its part's label and any row that is right above it."""
    if line.kind is Kind.KEYWORD:
        return line._replace(kind=Kind.HEADING) if line.label in outline.headings else line
    if line.kind is Kind.LABELLED:
        return line if line.states_a_side else _labelled(line, line.label, line.text, outline) or line
    if line.kind is not Kind.TITLE:
        return line
    if found := _LABEL.fullmatch(line.text):
        label, value = " ".join(found[1].lower().replace("_", " ").split()), found[3].strip(PADDING)
        if known := _labelled(line, label, value, outline):
            return known
        if found[2] and not value and nearest(label, outline.headings, likeness=0.75):
            return Line(line.number, Kind.HEADING, label=label)  # so that the genre can point out the typo
    if (
        _is_row(line.text, outline)
        or (part and above and not line.text[:1].isalpha())
        or (outline.layouts.get(part) is Layout.LABELS and _holds_labels(line.text, above))
    ):
        return Line(line.number, Kind.ROW, line.whole)
    return line


def entries_on(text: str) -> list[str]:
    """The entries of a column that is typed on its heading's line: `1 1 / 3` or `1 1, 3`."""
    for between in (r"[/;|]", r", ", r"\s+"):
        if len(entries := re.split(between, text.strip(PADDING))) > 1:
            return entries
    return [text] if text.strip() else []


def _labelled(line: Line, label: str, value: str, outline: Outline) -> Line | None:
    if label not in outline.headings:
        return None
    layout = outline.layouts[outline.headings[label][0]]
    if not value or layout is Layout.COLUMN:
        return Line(line.number, Kind.HEADING, value, label)
    return Line(line.number, Kind.LABELLED, value, label) if layout is Layout.LIST else None


def _is_row(text: str, outline: Outline) -> bool:
    words = words_in(text)
    cells = list(words[0]) if len(words) == 1 and not outline.spells(words[0]) else words
    known = sum(outline.spells(cell) or is_blank(cell) or is_number(cell) for cell in cells)
    return 2 * known > len(cells) and (len(words) == 1 or not words[0].istitle() or outline.spells(words[0]))


def _holds_labels(text: str, above: str) -> bool:
    """Whether a line is as long as the row above, or has the repeats and short words that labels have."""
    words, others = words_in(text), words_in(above)
    if len(words) > 1:
        return len(words) == len(others) or all(len(word) <= 2 for word in words)
    if others:
        is_name = text.istitle() and (above.isupper() or above.islower())
        return len(others) == 1 and len(text) == len(others[0]) and not is_name
    near = sum(abs(ord(one) - ord(other)) < 2 for one, other in pairwise(text))
    return not text.istitle() and 2 * near >= len(text) - 1
