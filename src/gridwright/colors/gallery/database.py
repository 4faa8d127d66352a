"""The gallery's SQLite file: its schema, and transactions that wait their turn."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from gridwright.jobs.clock import checkpoint
from gridwright.model.errors import GridwrightError, InputError, located
from gridwright.puzzle.documents import require_format

T = TypeVar("T")

SCHEMA_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"GRDW")
# SQLite is deaf to Ctrl-C while it waits for a lock, so it waits briefly and often.
_SECONDS_A_WAIT, _MOST_WAITS = 0.25, 240

_RANKED = {"horizontal": "horizontal", "vertical": "vertical", "blocks": "largest_block, mean_block"}
_SCHEMA = (
    "CREATE TABLE rule_sets (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE)",
    # With AUTOINCREMENT no number is used twice, so a link to a deleted grid never shows another.
    """CREATE TABLE grids (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        rule_set INTEGER NOT NULL REFERENCES rule_sets,
        digest BLOB NOT NULL,
        seed INTEGER,
        saved_at TEXT NOT NULL,
        horizontal REAL NOT NULL,
        vertical REAL NOT NULL,
        largest_block INTEGER NOT NULL,
        mean_block REAL NOT NULL,
        cells BLOB NOT NULL,
        UNIQUE (rule_set, digest)
    )""",
    "CREATE INDEX by_rules ON grids (rule_set)",
    *[f"CREATE INDEX by_{name} ON grids ({columns})" for name, columns in _RANKED.items()],
    *[f"CREATE INDEX by_rules_{name} ON grids (rule_set, {columns})" for name, columns in _RANKED.items()],
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)


class Database:
    """It keeps to SQLite's plain journal, so that a gallery is one file, which is safe to copy at rest."""

    def __init__(self, path: Path | None) -> None:
        """Without a path, an empty one in memory."""
        self.path = path
        try:
            self._connection = sqlite3.connect(
                path.absolute() if path else ":memory:", timeout=_SECONDS_A_WAIT, isolation_level=None
            )
        except sqlite3.Error as error:
            raise self._failure(error) from None
        try:
            if self.read(self._is_blank):
                self.write(self._lay_out)
        except BaseException:
            self.close()
            raise

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._transact("BEGIN", work)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Once this returns, all of the work is on disk. Until then, none of it is."""
        return self._transact("BEGIN IMMEDIATE", work)

    def close(self) -> None:
        self._connection.close()

    def _transact(self, begin: str, work: Callable[[sqlite3.Connection], T]) -> T:
        for _ in range(_MOST_WAITS):
            checkpoint()
            try:
                with self._connection as connection:
                    connection.execute(begin)
                    return work(connection)
            except sqlite3.Error as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_BUSY:
                    raise self._failure(error) from None
        raise self._failure("another program keeps it locked")

    def _is_blank(self, connection: sqlite3.Connection) -> bool:
        """Whether the file is new. One that is neither new nor a gallery that we can read is refused."""
        application, version, tables = (
            connection.execute(query).fetchone()[0]
            for query in (
                "PRAGMA application_id",
                "PRAGMA user_version",
                "SELECT count(*) FROM sqlite_master",
            )
        )
        if tables and application != _APPLICATION_ID:
            raise InputError(f"{self.path}: it is another program's database, not a gallery")
        if version > SCHEMA_VERSION:
            with located(str(self.path)):
                require_format({"format": version}, SCHEMA_VERSION)
        return not tables

    def _lay_out(self, connection: sqlite3.Connection) -> None:
        if self._is_blank(connection):  # another writer may have come first
            for statement in _SCHEMA:
                connection.execute(statement)

    def _failure(self, cause: object) -> GridwrightError:
        return GridwrightError(f"cannot use the gallery {self.path}: {cause}")
