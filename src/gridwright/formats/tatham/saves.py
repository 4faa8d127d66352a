"""Saved games of Simon Tatham's collection: a game ID, and the moves that the player has made."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from gridwright.formats.marks import Marks, Side
from gridwright.model.answers import Value
from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import cells
from gridwright.model.sites import HORIZONTAL, VERTICAL

_START = re.compile(r"^SAVEFILE *:41:", re.MULTILINE)
_RECORD = re.compile(r"^([A-Z]+) *:([0-9]{1,9}):(.*)", re.MULTILINE)
_SHORT_NAMES = {"rectangles": "rect"}
_N = "([0-9]{1,4})"


class SavedGame(NamedTuple):
    name: str
    game_id: str
    moves: list[str]
    """Those since the last restart, without any that were undone."""

    @property
    def game(self) -> str:
        """What the game is called in its address."""
        short = self.name.lower().replace(" ", "")
        return _SHORT_NAMES.get(short, short)

    def marks(self, rows: int, columns: int) -> Marks:
        """What the moves have put into each cell. Raises `InputError` at one that cannot be replayed."""
        marks: Marks = {}
        for step in filter(None, (step for move in self.moves for step in move.split(";"))):
            if self.game not in _PLAYERS:
                raise InputError(f"those of {self.name} are not replayed")
            if not _PLAYERS[self.game](_Table(marks, rows, columns), step):
                raise InputError(f"the move {quoted(step)} is unknown")
        return marks


def saved_games(text: str) -> list[str]:
    """The saved games that a text is made of, if it is."""
    return _START.split(text.lstrip())[1:] if _START.match(text.lstrip()) else []


def saved_game(text: str) -> SavedGame:
    found: dict[str, str] = {}
    moves: list[tuple[str, str]] = []
    for key, length, value in _RECORD.findall(text):
        if len(value) < int(length):
            raise InputError(f"the saved game is cut short in its {key} line")
        found[key] = value[: int(length)]
        moves += [(key, found[key])] * (key in ("MOVE", "SOLVE", "RESTART"))
    if lacking := [key for key in ("GAME", "CPARAMS", "DESC") if key not in found]:
        raise InputError(f"the saved game has no {lacking[0]} line")
    if re.fullmatch("[1-9][0-9]{0,8}", position := found.get("STATEPOS", "")):
        moves = moves[: int(position) - 1]
    start = max((index + 1 for index, (key, _) in enumerate(moves) if key == "RESTART"), default=0)
    return SavedGame(
        found["GAME"], f"{found['CPARAMS']}:{found['DESC']}", [move for _, move in moves[start:]]
    )


class _Table(NamedTuple):
    marks: Marks
    rows: int
    columns: int

    def fill(self, values: list[Value | None]) -> bool:
        """Put a value into every cell, as the Solve command does."""
        self.marks.update({divmod(index, self.columns): value for index, value in enumerate(values)})
        return len(values) == self.rows * self.columns


_Player: TypeAlias = Callable[[_Table, str], bool]
"""Makes one move, and says whether it knows it."""


def _lettered(values: dict[str, Value | None], toggles: bool = False) -> _Player:
    """A letter and a cell, as `B3,4`. A lone `S` says only that the Solve command made the next moves."""

    def play(table: _Table, step: str) -> bool:
        if (found := re.fullmatch(f"(.){_N},{_N}", step)) and found[1] in values:
            cell, value = (int(found[3]), int(found[2])), values[found[1]]
            table.marks[cell] = None if toggles and table.marks.get(cell) == value else value
            return True
        return step == "S"

    return play


def _latin(table: _Table, step: str) -> bool:
    """Pencil marks, and clues that were ticked off, leave no value."""
    if found := re.fullmatch(f"R{_N},{_N},{_N}", step):
        table.marks[int(found[2]), int(found[1])] = int(found[3]) or None
    elif re.fullmatch(r"S(?:[0-9]{1,2}(?:,[0-9]{1,2})+|[0-9]+)", step):
        return table.fill([*map(int, step[1:].split(",") if "," in step else step[1:])])
    return bool(found) or step[0] in "PMD"


def _unruly(table: _Table, step: str) -> bool:
    if found := re.fullmatch(f"P([-01]),{_N},{_N}", step):
        table.marks[int(found[3]), int(found[2])] = None if found[1] == "-" else int(found[1])
    return bool(found or (re.fullmatch("S[01]+", step) and table.fill([*map(int, step[1:])])))


def _pattern(table: _Table, step: str) -> bool:
    """A move paints a rectangle."""
    if found := re.fullmatch(f"([FEU]){_N},{_N},{_N},{_N}", step):
        left, top, wide, high = map(int, found.groups()[1:])
        if top + high > table.rows or left + wide > table.columns:
            return False
        value = {"F": "#", "E": "."}.get(found[1])
        table.marks.update({(top + r, left + c): value for r in range(high) for c in range(wide)})
    return bool(found or (re.fullmatch("S[01]+", step) and table.fill([".#"[int(bit)] for bit in step[1:]])))


def _filling(table: _Table, step: str) -> bool:
    """A move puts one number into some cells, which are counted in reading order."""
    if found := re.fullmatch(r"([0-9]{1,6}(?:,[0-9]{1,6})*)_([0-9])", step):
        table.marks.update(
            {divmod(int(at), table.columns): int(found[2]) or None for at in found[1].split(",")}
        )
    return bool(found or (re.fullmatch("s[0-9]+", step) and table.fill([*map(int, step[1:])])))


def _tents(table: _Table, step: str) -> bool:
    """The Solve command clears the grid, and then names the tents alone."""
    if step == "S":
        return table.fill(["."] * (table.rows * table.columns))
    return _lettered({"T": "#", "N": ".", "B": None})(table, step)


def _pearl(table: _Table, step: str) -> bool:
    """A move has a bit for each way out of a cell: right, up, left and down. Both ends of a line make it."""
    if not (found := re.fullmatch(f"([LNRFM]){_N},{_N},{_N}", step)):
        return step == "S"
    action, (bits, column, row) = found[1], map(int, found.groups()[1:])
    for bit, side, is_inside in (
        (1, (HORIZONTAL, row, column), column + 1 < table.columns),
        (8, (VERTICAL, row, column), row + 1 < table.rows),
    ):
        if bits & bit:
            value = {"N": None, "M": "0"}.get(action, "1")
            table.marks[side] = None if action in "FM" and table.marks.get(side) == value else value
        elif action == "R" and is_inside:
            table.marks[side] = "0"
    return True


def _bridges(table: _Table, step: str) -> bool:
    """A move lays some bridges between two islands, or crosses them out. An island may be ticked off."""
    if not (found := re.fullmatch(f"([LN]){_N},{_N},{_N},{_N}(?:,([012]))?", step)):
        return step[0] in "SM"
    (left, right), (top, bottom) = (sorted(map(int, found.group(at, at + 2))) for at in (2, 3))
    if bottom >= table.rows or right >= table.columns:
        return False
    sides = [(HORIZONTAL, top, column) for column in range(left, right)]
    for side in sides or [(VERTICAL, row, left) for row in range(top, bottom)]:
        if found[1] == "N":
            table.marks[side] = None if table.marks.get(side) == "0" else "0"
        else:
            table.marks[side] = None if found[6] == "0" else found[6]
    return True


def _loopy(table: _Table, step: str) -> bool:
    """A move says yes, no or unknown of some numbered sides."""
    sides, said = _loopy_sides(table.rows, table.columns), re.findall("([0-9]{1,6})([ynu])", step)
    if "".join(map("".join, said)) != step.removeprefix("S") or any(int(n) >= len(sides) for n, _ in said):
        return False
    table.marks.update({sides[int(n)]: {"y": "1", "n": "0"}.get(word) for n, word in said})
    return True


@lru_cache(maxsize=1)
def _loopy_sides(rows: int, columns: int) -> list[Side]:
    """Clockwise around each cell in turn, from its top."""
    around = (
        ((HORIZONTAL, r, c), (VERTICAL, r, c + 1), (HORIZONTAL, r + 1, c), (VERTICAL, r, c))
        for r, c in cells(rows, columns)
    )
    return list(dict.fromkeys(chain.from_iterable(around)))


_PLAYERS: dict[str, _Player] = {
    "slant": _lettered({"/": "/", "\\": "\\", "C": None}),
    "singles": _lettered({"B": "#", "C": ".", "E": None}),
    "lightup": _lettered({"L": "#", "I": "."}, toggles=True),
    "solo": _latin,
    "keen": _latin,
    "towers": _latin,
    "unruly": _unruly,
    "pattern": _pattern,
    "filling": _filling,
    "tents": _tents,
    "pearl": _pearl,
    "bridges": _bridges,
    "loopy": _loopy,
}
