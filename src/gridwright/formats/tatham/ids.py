"""A game ID, `WxH:BODY`: its size, its options, and which game it is of."""

import re
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import unquote

from gridwright.formats.pieces import Piece, Reader, body_of
from gridwright.model.errors import InputError, located, quoted
from gridwright.puzzle.notation import Notation
from gridwright.schema.fields import Field

_ID = r"(?:\S*/([a-z]+)\.html#)?([0-9]{1,9})(?:[xX×]([0-9]{1,9}))?([a-zA-Z][a-zA-Z0-9.]{0,40})?([:#])(\S*)"
_SHORT_ID = re.compile(r"([1-9][0-9]{0,2})((?:[a-wyz][a-z0-9]{0,9})?:([\w,./]{3,}))")
_CODED = re.compile(r"[0-9][a-zA-Z_]|[a-zA-Z_][0-9]|[a-z][A-Z]|[0-9]{9}|(?:/[0-9.]{0,99}+){4}")
"""What the body of an ID has, and a word or a number has not."""
_TIME = re.compile(r"[0-9]{1,2}:[0-9]{2}(?:[ap]\.?m|h|hrs|[A-Z]{1,4})\W*", re.ASCII)


def in_full(text: str) -> str:
    """An ID with both sides of its size. Every game takes `7:` for `7x7:`, but a time of day is no ID."""
    found = _SHORT_ID.fullmatch(text)
    if found and _CODED.search(found[3]) and not _TIME.fullmatch(text):
        return f"{found[1]}x{found[1]}{found[2]}"
    return text


class GameId(Notation):
    """An ID of `game`, alone or at the end of the game's own link.

    Options follow the size. `ignores` is a pattern for one that changes no rule, `variants` names those that
    do, and `writes` is what every ID must state. `switch` is an option with the field that it turns on.
    `square` is a pattern for the body of a game whose size is one number, since that alone could be a time.
    No ID is written that the game would refuse: for a side outside `sides`, or for what `objection` says.
    """

    name = "tatham"

    def __init__(
        self,
        game: str,
        *pieces: Piece,
        ignores: str = "d[a-z]",
        variants: Mapping[str, str] | None = None,
        writes: str = "",
        switch: tuple[str, Field[Any]] | None = None,
        square: str = "",
        sides: tuple[int, int | None] = (1, None),
        objection: Callable[[Any], str | None] | None = None,
    ) -> None:
        self.game, self.pieces, self.writes, self.switch, self.square = game, pieces, writes, switch, square
        self.variants, self.sides, self.objection = variants or {}, sides, objection
        self._option = "|".join(filter(None, [ignores, writes, switch and switch[0], *self.variants]))
        self.has_commas = any(piece.has_commas for piece in pieces)

    def recognizes(self, text: str) -> bool:
        if not (found := re.fullmatch(_ID, unquote(text))):
            return False
        game, _, rows, options, _, body = found.groups("")
        if game or re.sub(self._option, "", options):
            return game == self.game
        return not rows and bool(re.match(self.square, body)) if self.square else bool(rows)

    def read(self, genre: Any, text: str) -> Any:
        ((_, columns, rows, options, sign, body),) = re.findall(f"^{_ID}$", unquote(text))
        with located("game ID"):
            if sign == "#":
                raise InputError("this is a random seed; copy the ID from the game's Specific menu instead")
            if strange := re.sub(self._option, "", options):
                raise InputError(f"the option {quoted(strange)} is not supported")
            stated = [found[0] for found in re.finditer(self._option, options)]
            for pattern, variant in self.variants.items():
                if any(re.fullmatch(pattern, option) for option in stated if option != self.writes):
                    raise InputError(f"the variant with {variant} is not supported")
            return self._puzzle(genre, int(columns), int(rows) if rows else None, stated, body)

    def _puzzle(self, genre: Any, columns: int, rows: int | None, options: list[str], body: str) -> Any:
        reader = Reader(genre, columns if rows is None else rows, columns, body)
        if self.switch and self.switch[0] in options:
            reader.values[self.switch[1].name] = True
        return reader.puzzle(self.pieces)

    def write(self, puzzle: Any) -> str:
        size = f"{puzzle.grid.columns}" + ("" if self.square else f"x{puzzle.grid.rows}")
        switches = [self.switch] if self.switch else []
        body = body_of(puzzle, self.pieces, "game ID", in_head=[field for _, field in switches])
        self._require_playable(puzzle)
        options = "".join(option for option, field in switches if getattr(puzzle, field.name))
        return f"{size}{self.writes}{options}:{body}"

    def _require_playable(self, puzzle: Any) -> None:
        (least, most), sides = self.sides, (puzzle.grid.rows, puzzle.grid.columns)
        objection: str | None
        if min(sides) < least or (most and max(sides) > most):
            objection = f"needs {f'{least} to {most}' if most else f'at least {least}'} rows and columns"
        else:
            objection = self.objection(puzzle) if self.objection else None
        if objection:
            raise InputError(f"game ID: the game {objection}; convert to text or json instead")
