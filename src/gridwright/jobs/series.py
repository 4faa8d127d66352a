"""One file for each item of a batch, named from a pattern such as `quilt-{n}.png`."""

import os
import re
from pathlib import Path

from gridwright.model.errors import InputError

FIELDS = ("n", "seed", "id")

_UNSAFE = re.compile(r"[^\w.+=,()@ -]+|^\.")  # what some file system forbids, or would hide
_LONGEST_PART = 50


def is_series(path: str | os.PathLike[str] | None, fields: tuple[str, ...] = FIELDS) -> bool:
    return path is not None and any(f"{{{field}}}" in Path(path).name for field in fields)


def could_name(pattern: Path, path: Path) -> bool:
    """Whether a series might come to write a file."""
    parts = {"{n}": r"\d+", "{page}": r"\d+", "{seed}": r"\d+", "{id}": ".+"}
    expression = "".join(parts.get(part) or re.escape(part) for part in re.split(r"(\{\w+\})", pattern.name))
    is_beside = os.path.realpath(pattern.parent) == os.path.realpath(path.parent)
    return is_beside and re.fullmatch(expression, path.name, re.IGNORECASE) is not None


def numbered(pattern: Path, field: str, number: int, count: int | None) -> Path:
    """Numbers have as many digits as the last, so that the names sort."""
    return pattern.with_name(pattern.name.replace(f"{{{field}}}", f"{number:0{len(str(count or 1))}}"))


class Series:
    """Hands out the names in turn. An item without a seed or an id has its number in that place."""

    def __init__(self, pattern: str | os.PathLike[str], count: int | None = None) -> None:
        self._pattern, self._count = Path(pattern), count
        self._paths: dict[str, Path] = {}

    def next(self, seed: int | None = None, id: object = None) -> Path:
        number = len(self._paths) + 1
        name = self._pattern.name
        for field, value in {"{seed}": seed, "{id}": id}.items():
            name = name.replace(
                field, "{n}" if value in (None, "") else _UNSAFE.sub("_", str(value))[:_LONGEST_PART]
            )
        path = numbered(self._pattern.with_name(name), "n", number, self._count)
        if path.name.casefold() in self._paths:
            raise InputError(f"two grids would go to {path}; put {{n}} in the name")
        self._paths[path.name.casefold()] = path
        return path

    def __str__(self) -> str:
        paths = list(self._paths.values())
        return f"{len(paths):,} files, {paths[0]} to {paths[-1]}" if len(paths) > 1 else str(*paths)

    def __len__(self) -> int:
        return len(self._paths)
