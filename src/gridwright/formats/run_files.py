"""Files whose clues are the runs in each line: `.non`, and janko.at's, which has only the picture."""

import re
from collections.abc import Iterable
from itertools import groupby, takewhile
from typing import Any

from gridwright.formats.pieces import require_all
from gridwright.model.errors import InputError, located, quoted
from gridwright.model.validation import require_size
from gridwright.model.words import counted
from gridwright.puzzle.notation import Notation
from gridwright.schema.fields import Field
from gridwright.text.codes import decimal

_SIDES = {"rows": "height", "columns": "width"}


class _RunFile(Notation):
    whole_file = True

    def __init__(self, rows: Field[Any], columns: Field[Any]) -> None:
        self.fields = {"rows": rows, "columns": columns}


class NonFile(_RunFile):
    """Steve Simpson's format: `width` and `height`, and a line for each clue under `rows` and `columns`."""

    name = "non"

    def recognizes(self, text: str) -> bool:
        patterns = (r"(?:width|height)[ \t]+[0-9]", r"(?:rows|columns)[ \t]*$")
        return all(re.search(rf"(?im)^[ \t]*{pattern}", text) for pattern in patterns)

    def read(self, genre: Any, text: str) -> Any:
        sections = self._sections(text)
        rows, columns = (self._count(sections, side) for side in _SIDES.values())
        require_size(genre.title, rows, columns, genre.size_limit)
        lines = self._clues(sections, "rows", rows), self._clues(sections, "columns", columns)
        return genre(**{field.name: each for field, each in zip(self.fields.values(), lines, strict=True)})

    def write(self, puzzle: Any) -> str:
        lines = [f"width {puzzle.grid.columns}", f"height {puzzle.grid.rows}"]
        for key, field in self.fields.items():
            with located(".non file"):
                require_all(clues := getattr(puzzle, field.name), field)
            lines += ["", key, *(",".join(map(str, clue)) or "0" for clue in clues)]
        return "\n".join(lines)

    @staticmethod
    def _sections(text: str) -> dict[str, list[tuple[int, str]]]:
        """For each keyword, the rest of its line and the lines below it."""
        sections: dict[str, list[tuple[int, str]]] = {}
        lines: list[tuple[int, str]] = []
        for number, line in enumerate(map(str.strip, text.split("\n")), 1):
            if found := re.fullmatch(r"([A-Za-z]{2,})\b(.*)", line):
                if (key := found[1].lower()) in sections and key in (*_SIDES, *_SIDES.values()):
                    raise InputError(f"line {number}: `{key}` comes twice; a .non file holds one puzzle")
                lines = sections[key] = [(number, found[2].strip())]
            elif not line.startswith("#"):
                lines.append((number, line))
        return sections

    @staticmethod
    def _count(sections: dict[str, list[tuple[int, str]]], key: str) -> int:
        if key not in sections:
            raise InputError(f"the line `{key}` is missing")
        number, text = sections[key][0]
        with located(f"line {number}"):
            return decimal(text, f"the {key} as a number")

    @staticmethod
    def _clues(sections: dict[str, list[tuple[int, str]]], key: str, count: int) -> list[list[int]]:
        """An empty line is a clue with no runs, where the clues would be too few without it."""
        if key not in sections:
            raise InputError(f"the line `{key}` is missing")
        (first, _), *lines = sections[key]
        filled = [line for line in lines if line[1]]
        if len(filled) != count and (len(lines) < count or any(text for _, text in lines[count:])):
            raise InputError(
                f"line {first}: expected {counted(count, 'clue')} under `{key}`, found {len(filled)}"
            )
        clues = []
        for number, text in filled if len(filled) == count else lines[:count]:
            runs = text.replace(",", " ").split()
            if re.search("[0-9][A-Za-z]", text):
                raise InputError(f"line {number}: the variant with colors is not supported")
            if not all(re.fullmatch("[0-9]{1,9}", run) for run in runs):
                raise InputError(f"line {number}: expected numbers with commas between, found {quoted(text)}")
            clues.append([*filter(None, map(int, runs))])
        return clues


class JankoPicture(_RunFile):
    """The clues are counted from the `solution`."""

    name = "janko"

    def recognizes(self, text: str) -> bool:
        patterns = (r"puzzle[ \t]+nonogram", r"\[?solution\b", r"\[?[rc]labels\b")
        return [bool(re.search(f"(?im)^{pattern}", text)) for pattern in patterns] == [True, True, False]

    def read(self, genre: Any, text: str) -> Any:
        above, below, *more = re.split(r"(?im)^\[?solution\b.*\n?", text)
        if more:
            raise InputError("it has several solutions, but such a file holds one puzzle")
        lines = takewhile(lambda line: not re.match(r"\[?[A-Za-z]{3}", line), below.split("\n"))
        numbered = [(n, line.split()) for n, line in enumerate(lines, above.count("\n") + 2) if line.strip()]
        for number, words in numbered:
            if len(words) != len(numbered[0][1]):
                raise InputError(f"line {number}: expected {len(numbered[0][1])} cells, found {len(words)}")
            if strange := set(words) - set("x-"):
                raise InputError(f"line {number}: expected x or -, found {quoted(min(strange))}")
        picture = [words for _, words in numbered]
        rows, columns = (field.name for field in self.fields.values())
        return genre(**{rows: [*map(_runs, picture)], columns: [*map(_runs, zip(*picture, strict=True))]})


def _runs(line: Iterable[str]) -> list[int]:
    return [len(list(run)) for sign, run in groupby(line) if sign == "x"]
