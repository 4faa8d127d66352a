"""The gallery of saved grids."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self

from gridwright.api.painting import Rules, read_painting, read_rules
from gridwright.colors.gallery.results import Page, Saved
from gridwright.colors.gallery.store import RANKINGS, Store
from gridwright.colors.ruleset import RuleSet
from gridwright.jobs.files import cannot_write, require_folder
from gridwright.model.errors import InputError

__all__ = ["RANKINGS", "Gallery", "Page", "Saved"]


class Gallery:
    """Saved grids in one SQLite file, which several processes may use at once. Use it in a `with` block.

    Without a `path` it is the file that GRIDWRIGHT_GALLERY names, or else one in the user's data folder.
    Unless `create`, a missing file is not made: the usual one reads as empty, and a named one is refused.
    """

    def __init__(self, path: str | os.PathLike[str] | None = None, *, create: bool = True) -> None:
        self.path = _usual_path() if path is None else Path(path)
        exists = self.path.exists()
        if path is not None and not exists and not create:
            raise InputError(f"{self.path}: no such gallery")
        if path is None and create:
            _make_folder(self.path.parent)
        if exists or create:
            require_folder(self.path)
        self._store = Store(self.path if exists or create else None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def save(self, painted: Rules) -> Saved:
        """Keep a painting, its JSON or its picture. It is checked first, and on disk when this returns."""
        return self.save_all([painted])[0]

    def save_all(self, painted: Iterable[Rules]) -> list[Saved]:
        """Keep several at once: all or none. A grid that is already here keeps its id."""
        return self._store.save_all(map(read_painting, painted))

    def get(self, id: int) -> Saved:
        return self._store.get(id)

    def page(
        self, rank: str = "newest", rules: Rules | None = None, limit: int = 20, offset: int = 0
    ) -> Page:
        """Some grids in the order of one of `RANKINGS`: of one rule set, or of all."""
        return self._store.page(rank, None if rules is None else read_rules(rules), limit, offset)

    def grids(
        self, rank: str = "newest", rules: Rules | None = None, limit: int | None = None
    ) -> Iterator[Saved]:
        """Like `page`, but lazily and by default all of them."""
        return map(
            self.get, self._store.numbers(rank, None if rules is None else read_rules(rules), limit, 0)
        )

    def rule_sets(self) -> list[tuple[RuleSet, int]]:
        """Each rule set that has grids here, with how many."""
        return self._store.rule_sets()

    def rename(self, id: int, title: str) -> Saved:
        """Give one grid another title, or with "" none. It keeps its id."""
        return self._store.rename(id, title)

    def delete(self, *ids: int) -> None:
        """Delete all of these or, if one is not here, none. An id is never used again."""
        self._store.delete(ids)

    def close(self) -> None:
        self._store.close()


def _usual_path() -> Path:
    from platformdirs import user_data_path

    named = os.environ.get("GRIDWRIGHT_GALLERY")
    return Path(named) if named else user_data_path("gridwright", appauthor=False) / "gallery.sqlite"


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from error
