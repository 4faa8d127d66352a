"""Saves grids, and finds them again by number or by rank."""

import hashlib
import json
import sqlite3
import time
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

from gridwright.colors.gallery.database import Database
from gridwright.colors.gallery.measures import Measures, measures_of
from gridwright.colors.gallery.results import Page, Saved
from gridwright.colors.painting import Painting
from gridwright.colors.palettes import as_ever_stored
from gridwright.colors.parsing import parse_rules
from gridwright.colors.puzzle import ColorGrid
from gridwright.colors.ruleset import RuleSet
from gridwright.model.answers import HOLE
from gridwright.model.errors import GridwrightError, InputError, quoted, unknown
from gridwright.model.geometry import Grid, grid_of
from gridwright.model.validation import is_count

RANKINGS = {
    "newest": "id DESC",
    "oldest": "id",
    "horizontal": "horizontal DESC, id DESC",
    "vertical": "vertical DESC, id DESC",
    "largest-blocks": "largest_block DESC, mean_block DESC, id DESC",
    "smallest-blocks": "largest_block, mean_block, id",
}
_LARGEST_NUMBER = 2**63 - 1
_RULE_SET = "(SELECT id FROM rule_sets WHERE rules = ?)"
_DROP_UNUSED = "DELETE FROM rule_sets WHERE NOT EXISTS (SELECT 1 FROM grids WHERE rule_set = rule_sets.id)"
_SELECT = """
    SELECT grids.id, rules, seed, cells, saved_at, horizontal, vertical, largest_block, mean_block
    FROM grids JOIN rule_sets ON rule_sets.id = rule_set WHERE grids.id = ?"""


class Store:
    """A gallery of paintings that are known to be right."""

    def __init__(self, path: Path | None) -> None:
        self._database = Database(path)

    def save_all(self, paintings: Iterable[Painting]) -> list[Saved]:
        """All or none. A grid that is already here keeps its number."""
        rows = list(map(_row_of, paintings))  # worked out before the lock is taken
        return self._database.write(lambda connection: [_insert(connection, *row) for row in rows])

    def get(self, number: int) -> Saved:
        return self._database.read(lambda connection: _fetch(connection, number))

    def numbers(self, rank: str, rules: RuleSet | None, limit: int | None, offset: int) -> list[int]:
        return self._database.read(lambda connection: _ranked(connection, rank, rules, limit, offset))

    def page(self, rank: str, rules: RuleSet | None, limit: int, offset: int) -> Page:
        def read(connection: sqlite3.Connection) -> Page:
            where, values = _filter(rules)
            (total,) = connection.execute(f"SELECT count(*) FROM grids {where}", values).fetchone()
            numbers = _ranked(connection, rank, rules, limit, offset)
            return Page(tuple(_fetch(connection, number) for number in numbers), total)

        return self._database.read(read)

    def rule_sets(self) -> list[tuple[RuleSet, int]]:
        query = """
            SELECT rules, (SELECT count(*) FROM grids WHERE rule_set = rule_sets.id)
            FROM rule_sets ORDER BY id"""
        rows = self._database.read(lambda connection: connection.execute(query).fetchall())
        return [(_rules_in(text), count) for text, count in rows]

    def delete(self, numbers: Sequence[int]) -> None:
        """All or, if one is not here, none."""

        def write(connection: sqlite3.Connection) -> None:
            for number in dict.fromkeys(numbers):
                if not connection.execute("DELETE FROM grids WHERE id = ?", [_bounded(number)]).rowcount:
                    raise _absent(number)
            connection.execute(_DROP_UNUSED)

        self._database.write(write)

    def rename(self, number: int, title: str) -> Saved:
        """The title is part of the rules, so the grid moves to another rule set."""

        def write(connection: sqlite3.Connection) -> Saved:
            stated = _fetch(connection, number).painting.rules.to_json()
            rules = _text_of(parse_rules(stated | {"title": title}))
            (digest,) = connection.execute("SELECT digest FROM grids WHERE id = ?", [number]).fetchone()
            if (twin := _placed(connection, rules, digest)) not in (None, number):
                raise InputError(f"grid {twin} is the same grid, and already has this title")
            connection.execute(f"UPDATE grids SET rule_set = {_RULE_SET} WHERE id = ?", [rules, number])
            connection.execute(_DROP_UNUSED)
            return _fetch(connection, number)

        return self._database.write(write)

    def close(self) -> None:
        self._database.close()


def _row_of(painting: Painting) -> tuple[str, bytes, int | None, Measures]:
    assert painting.answer
    return (
        _text_of(painting.rules),
        bytes([cell for cell in chain(*painting.answer) if isinstance(cell, int)]),
        painting.seed,
        measures_of(painting.answer),
    )


def _insert(
    connection: sqlite3.Connection, rules: str, cells: bytes, seed: int | None, measures: Measures
) -> Saved:
    key = rules, hashlib.sha256(cells).digest()[:16]
    if known := _placed(connection, *key):
        return _fetch(connection, known)
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    added = connection.execute(
        f"INSERT INTO grids VALUES (NULL, {_RULE_SET}, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*key, seed, now, *measures, cells),
    )
    return _fetch(connection, added.lastrowid)


def _placed(connection: sqlite3.Connection, rules: str, digest: bytes) -> int | None:
    """Enter a rule set, and give the number of its grid with this digest if there is one."""
    connection.execute("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)", [rules])
    query = f"SELECT id FROM grids WHERE rule_set = {_RULE_SET} AND digest = ?"
    return next((number for (number,) in connection.execute(query, [rules, digest])), None)


def _fetch(connection: sqlite3.Connection, number: Any) -> Saved:
    if (row := connection.execute(_SELECT, [_bounded(number)]).fetchone()) is None:
        raise _absent(number)
    number, text, seed, cells, saved_at, *measures = row
    rules = _rules_in(text)
    if len(cells) != len(rules.surface):
        raise GridwrightError(f"grid {number} of the gallery is damaged; delete it")
    colors, holes = iter(cells), rules.surface.holes
    answer: Grid[Any] = grid_of(rules.rows, rules.columns, lambda at: HOLE if at in holes else next(colors))
    return Saved(
        number, Painting(ColorGrid(rules, seed), answer, gallery_id=number), Measures(*measures), saved_at
    )


def _ranked(
    connection: sqlite3.Connection, rank: str, rules: RuleSet | None, limit: int | None, offset: int
) -> list[int]:
    if (order := RANKINGS.get(str(rank).strip().lower())) is None:
        raise unknown("ranking", rank, RANKINGS)
    where, values = _filter(rules)
    window = -1 if limit is None else _bounded(limit), _bounded(offset)
    query = f"SELECT id FROM grids {where} ORDER BY {order} LIMIT ? OFFSET ?"
    return [number for (number,) in connection.execute(query, (*values, *window))]


def _filter(rules: RuleSet | None) -> tuple[str, list[str]]:
    """A WHERE clause and its values."""
    if rules is None:
        return "", []
    texts = sorted(set(map(_text_of, as_ever_stored(rules))))
    return "WHERE " + " OR ".join([f"rule_set = {_RULE_SET}"] * len(texts)), texts


def _bounded(number: int) -> int:
    if not is_count(number):
        raise InputError(f"expected a whole number, found {quoted(number)}")
    return min(number, _LARGEST_NUMBER)


def _absent(number: int) -> InputError:
    return InputError(f"the gallery has no grid {quoted(number)}")


def _text_of(rules: RuleSet) -> str:
    return json.dumps(rules.to_json(), sort_keys=True, separators=(",", ":"))


@lru_cache(maxsize=64)
def _rules_in(text: str) -> RuleSet:
    try:
        return parse_rules(json.loads(text))
    except ValueError as error:
        raise GridwrightError(f"a rule set in the gallery is damaged: {error}") from None
