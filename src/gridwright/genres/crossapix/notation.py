"""What Cross-a-Pix may be typed with, beside the labelled lists that follow from its fields.

The clues may stand in the first two rows, or in the top and left margins around a blank corner. A double
clue may be typed in one word, as `3/2`.
"""

from dataclasses import replace

from gridwright.model.errors import InputError
from gridwright.schema.genre import Genre, form_of
from gridwright.text.table import Misfit, Row, Table, is_blank

_RUNS = {"column counts": "column runs", "row counts": "row runs"}


def with_lists(genre: type[Genre], table: Table) -> Table:
    """The table with a labelled list for each kind of clue."""
    table = form_of(genre).labelled(table)
    lists = dict(table.lists)
    if not lists.keys() & {*_RUNS, *_RUNS.values()}:
        lists, table = _bare_clues(table)
    for counts, runs in _RUNS.items():
        line, words = lists.get(counts, (0, ()))
        if any("/" in word for word in words):
            if runs in lists:
                raise InputError(f"line {lists[runs].line}: the {runs} are given twice")
            before, _, after = zip(*(word.partition("/") for word in words), strict=True)
            lists[counts], lists[runs] = Row(line, before), Row(line, after)
    return replace(table, lists=lists)


def _bare_clues(table: Table) -> tuple[dict[str, Row], Table]:
    """The clues, from the first two rows or from the top and left margins, and the rest of the table."""
    (top, *below), tiles = table.rows, table.rows[2:]
    if tiles and (len(tiles) in table.size if table.size else _are_clues_of(below[0], tiles)):
        return {"column counts": top, "row counts": below[0]}, replace(table, rows=tiles)
    tiles = tuple(Row(line, words[1:]) for line, words in below)
    if len(top.words) > 1 and is_blank(top.words[0]) and _are_labels(tiles):
        left = Row(below[0].line, tuple(row.words[0] for row in below))
        return {"column counts": Row(top.line, top.words[1:]), "row counts": left}, replace(table, rows=tiles)
    raise Misfit("expected a line of column clues, a line of row clues, and then a row of tiles for each")


def _are_clues_of(clues: Row, tiles: tuple[Row, ...]) -> bool:
    is_as_long = len(clues.unpadded().words) <= len(tiles) <= len(clues.words)
    return is_as_long and _are_labels(tuple(map(Row.unpadded, tiles)))


def _are_labels(rows: tuple[Row, ...]) -> bool:
    """Whether there is a rectangle here with no blank in it."""
    widths = {len(row.words) for row in rows}
    return len(widths) == 1 and 0 not in widths and not any(is_blank(w) for row in rows for w in row.words)
