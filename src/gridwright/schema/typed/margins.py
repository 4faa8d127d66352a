"""Clues of lines that are typed where they are printed: around the grid."""

from collections.abc import Collection

from gridwright.text.table import Row, is_blank


def unframed(rows: tuple[Row, ...], edges: Collection[str]) -> tuple[dict[str, Row], tuple[Row, ...]] | None:
    """The clues at each of some edges, and the rows within. The corners are blank, or are left out."""
    top, bottom, left, right = (int(edge in edges) for edge in ("top", "bottom", "left", "right"))
    body = rows[top : len(rows) - bottom]
    width = len(body[0].words) - left - right if body else 0
    if width < 1 or any(len(row.words) != len(body[0].words) for row in body):
        return None
    clues = {
        edge: Row(body[0].line, tuple(row.words[index] for row in body))
        for edge, index in (("left", 0), ("right", -1))
        if edge in edges
    }
    for edge, (line, words) in (("top", rows[0]), ("bottom", rows[-1])):
        if edge in edges:
            start = left if len(words) > width else 0
            corners = words[:start] + words[start + width :]
            if not width <= len(words) <= width + left + right or not all(map(is_blank, corners)):
                return None
            clues[edge] = Row(line, words[start : start + width])
    return clues, tuple(Row(line, words[left : left + width]) for line, words in body)
