"""What a typed file says of its board: a header such as `Q,CA,5,5`, or that its cells are not square."""

import re
from dataclasses import replace
from itertools import pairwise

from gridwright.model.errors import InputError
from gridwright.reading.lines import BOARD_LABEL, words_in
from gridwright.reading.passages import Passage, TypedRow

_SHAPES = {"T": "triangular", "H": "hexagonal"}
_STEPS = {"C": "numbrix", "CA": "hidato"}
"""Cells are neighbors by their sides (costats), or by their sides and angles."""
_NAMED_SHAPE = re.compile(
    r"\b(?:(hex|hexagon|hexagonal|beehive|honeycomb)|triangle|triangular)s?\b", re.IGNORECASE
)
_SPACED_CELLS = re.compile(r"[-.?_*#xX0-9 ]+")


def as_its_header_says(passage: Passage) -> Passage:
    """`Q,CA,5,5` has the shape of the cells, their neighbors and the size. Below it, `*` is a hole."""
    if not (line := passage.labelled.get(BOARD_LABEL)):
        return passage
    shape, steps, rows, columns = words_in(line.text.upper())
    if shape in _SHAPES:
        raise _refusal(line.number, _SHAPES[shape])
    if steps not in _STEPS:
        raise InputError(f"line {line.number}: a path that steps only across corners is not supported")
    said = {"genre": _STEPS[steps], "size": f"{rows}x{columns}"}
    labelled = {label: line._replace(text=text, label=label) for label, text in said.items()}
    labelled |= {label: other for label, other in passage.labelled.items() if other is not line}
    holes = [row._replace(text=row.text.replace("*", "X")) for row in passage.rows]
    return replace(passage, labelled=labelled, rows=holes)


def other_cells(passage: Passage) -> InputError | None:
    """The refusal of a board whose title or layout says that its cells are not square."""
    for title in passage.titles:
        if found := _NAMED_SHAPE.search(title.text):
            return _refusal(title.number, "hexagonal" if found[1] else "triangular")
    rows = passage.rows
    if len(rows) > 2 and all(_SPACED_CELLS.fullmatch(row.text) for row in rows) and _is_staggered(rows):
        return _refusal(rows[0].line, "hexagonal", "the rows are staggered, and ")
    return None


def _is_staggered(rows: list[TypedRow]) -> bool:
    """Whether each row starts elsewhere than the one above, and has its cells between those of that one."""
    spans = [[word.span() for word in re.finditer(r"\S+", row.text)] for row in rows]
    return all(len(row) > 1 for row in spans[1:-1]) and all(
        upper
        and lower
        and all({span[edge] for span in upper}.isdisjoint(span[edge] for span in lower) for edge in (0, 1))
        for upper, lower in pairwise(spans)
    )


def _refusal(line: int, shape: str, evidence: str = "") -> InputError:
    return InputError(f"line {line}: {evidence}boards of {shape} cells are not supported")
