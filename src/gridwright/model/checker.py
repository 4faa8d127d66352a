"""Finds the rules that an answer breaks."""

from collections.abc import Iterable, Iterator

from gridwright.model.answers import Answer, cells_in, values_in
from gridwright.model.board import Board
from gridwright.model.filling import Filling
from gridwright.model.geometry import describe
from gridwright.model.rules import Family, Reason, Rule
from gridwright.model.sites import describe_site
from gridwright.model.words import counted


def broken_rules(board: Board, rules: Iterable[Rule | Family], answer: Answer) -> Iterator[Reason]:
    """Each rule that `answer` breaks however its open cells are filled, judging one rule at a time."""
    return broken_in(Filling(board, answer), rules)


def broken_in(filling: Filling, rules: Iterable[Rule | Family]) -> Iterator[Reason]:
    if filling.is_read:
        yield from _misfilled_tiles(filling)
        yield from _misdrawn_lines(filling)
        yield from _stray_marks(filling)
    for entry in rules:
        for rule in (entry,) if isinstance(entry, Rule) else entry.suspects(filling):
            for fault in rule.constraint.faults(filling):
                text = f"{fault.sentence or rule.text} {fault.remark}".strip()
                yield Reason.at(rule.name, text, fault.sites or rule.cells)


def _misfilled_tiles(filling: Filling) -> Iterator[Reason]:
    """The rules that the board itself makes: a tile has one value, and that is one of its layer's."""
    if (layer := filling.board.cell_layer) is None:
        return
    answer = cells_in(filling.answer)
    for tile, index in zip(layer.tiles, filling.indexes[layer.variables.start :], strict=False):
        if len(tile) > 1 and len({answer[row][column] for row, column in tile} - {None}) > 1:
            text = f"All cells of the tile at {describe(tile[0])} are alike. This answer mixes them."
            yield Reason("tile", text, tuple(tile))
        elif index == -1:
            (row, column), values = tile[0], layer.values
            text = f"Values run from {values[0]} to {values[-1]}, but {describe(tile[0])} has"
            yield Reason("range", f"{text} {answer[row][column]}.", tuple(tile))


def _misdrawn_lines(filling: Filling) -> Iterator[Reason]:
    """The same for segments, of which a tile is a stretch such as a bridge."""
    if (layer := filling.board.line_layer) is None:
        return
    drawn = dict(values_in(filling.answer))
    for tile, index in zip(layer.tiles, filling.indexes[layer.variables.start :], strict=False):
        if len(tile) > 1 and len({drawn[segment] for segment in tile} - {None}) > 1:
            text = f"A line along {tile[0]} runs unchanged to {tile[-1].describe_end(tile[-1].ends[1])}."
            yield Reason.at("tile", f"{text} This answer changes on the way.", tile)
        elif index == -1:
            yield Reason.at(
                "range", f"At most {counted(len(layer.values) - 1, 'line')} may take {tile[0]}.", tile
            )


def _stray_marks(filling: Filling) -> Iterator[Reason]:
    """Marks and lines where the puzzle has no variable, such as a bulb on a wall."""
    board = filling.board
    if board.line_layer or len(board.variable_at) < board.rows * board.columns:
        for site, value in values_in(filling.answer):
            if site not in board.variable_at and value not in (None, board.layer_at(site).outside):
                text = f"The puzzle keeps {describe_site(site)} free of marks."
                yield Reason.at("blocked", text, [site])
