"""Reads the keys of one table of a plan, and says what is wrong with any."""

import os
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from gridwright.api.generating import Options
from gridwright.api.picturing import looks_like_a_path
from gridwright.drawing.paper import points_in
from gridwright.drawing.type.fonts import Face, require_letters
from gridwright.model.errors import GridwrightError, InputError, located, quoted, unknown
from gridwright.model.validation import is_count

_SHARED = ("seed", "per_page", "hints", "example")
"""Those that a section takes from the book, unless it has its own."""
OF_THE_BOOK = (
    *("format", "title", "subtitle", "author", "imprint", "section", *_SHARED),
    *("paper", "margin", "gutter", "bleed", "inner_bleed", "large_print", "font", "bold_font"),
)
OF_ANY_SECTION = ("title", "note", "genre", "files", *_SHARED)
OF_A_GENERATED_ONE = ("count", "rows", "columns", "levels", *Options.__annotations__)


class Keys:
    """Names of files are relative to `folder`. Without a folder, the plan may name no file."""

    def __init__(self, table: object, known: Collection[str], folder: Path | None) -> None:
        if not isinstance(table, Mapping):
            raise InputError(f"expected a table of keys and values, found {quoted(table)}")
        self.given: dict[str, Any] = {key: value for key, value in table.items() if value is not None}
        self.inputs: list[Path] = []
        """The files that have been named so far."""
        self._folder = folder
        for key in self.given:
            if key not in known:
                raise _misplaced(key) or unknown("key", key, known)

    def text(self, key: str, longest: int = 200) -> str:
        value = self.given.get(key, "")
        if not isinstance(value, str):
            raise self._expected(key, "text in quotes")
        if len(value) > longest:
            raise InputError(f"{key}: {len(value):,} characters is past the limit of {longest:,}")
        return value.strip()

    def printed(self, key: str, face: Face, longest: int = 200) -> str:
        """Text that goes on a page."""
        text = self.text(key, longest)
        with located(key):
            require_letters(text, face)
        return text

    def texts(self, key: str) -> list[str]:
        """One may stand for a list of one."""
        value = self.given.get(key, [])
        values = [value] if isinstance(value, str) else value
        is_list = isinstance(values, list | tuple) and all(isinstance(each, str) for each in values)
        if not is_list or (key in self.given and not values):
            raise self._expected(key, "a list of texts in quotes")
        return list(values)

    def switch(self, key: str, usual: bool = False) -> bool:
        if not isinstance(value := self.given.get(key, usual), bool):
            raise self._expected(key, "true or false")
        return value

    def count(self, key: str, most: int) -> int | None:
        value: int | None = self.given.get(key)
        if value is not None and not (is_count(value) and 1 <= value <= most):
            raise self._expected(key, f"a whole number from 1 to {most:,}")
        return value

    def length(self, key: str) -> float | None:
        with located(key):
            return points_in(self.given[key]) if key in self.given else None

    def names_a_file(self, name: str) -> bool:
        """Whether it looks like a path, or there is a file of that name."""
        if looks_like_a_path(name):
            return True
        return self._folder is not None and os.path.isfile(self._folder / name)  # noqa: PTH113

    def path(self, name: str) -> Path:
        if self._folder is None:
            raise InputError("a plan in the studio can name no file; make this book with `gridwright book`")
        if "\0" in name:
            raise InputError(f"{quoted(name)} is no name of a file")
        return self._folder / name

    def input(self, name: str) -> Path:
        """The path of a file that the book is made from."""
        self.inputs.append(path := self.path(name))
        return path

    def _expected(self, key: str, what: str) -> InputError:
        return InputError(f"{key}: expected {what}, found {quoted(self.given[key])}")


def in_words_of_a_plan(error: GridwrightError) -> str:
    """The generator's advice names the flags of its command."""
    flags = "|".join(key for key, kind in Options.__annotations__.items() if kind is bool)
    text = re.sub(rf"(?<=try )--({flags})\b", r"\1 = true", str(error))
    return text.replace("--list-pictures", "`gridwright generate --list-pictures`")


def _misplaced(key: str) -> InputError | None:
    """In TOML, whatever follows a section's first line belongs to that section."""
    if key in OF_THE_BOOK:
        return InputError(f"{key} is for the whole book, so it goes above the first [[section]]")
    if key in (*OF_ANY_SECTION, *OF_A_GENERATED_ONE):
        return InputError(f"{key} is for a section, so it goes under a line that says [[section]]")
    return None
