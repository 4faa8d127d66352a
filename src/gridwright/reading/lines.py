"""Sorts the lines of a typed file: rows of a grid, titles, links, labelled values and decoration."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from gridwright.reading.box_art import BARS, plain_rows
from gridwright.text.table import is_blank, is_number


class Kind(Enum):
    EMPTY = auto()
    RULE = auto()
    """A border or a dividing line."""
    ROW = auto()
    TITLE = auto()
    COMMENT = auto()
    KEYWORD = auto()
    """A word that opens or closes a part, as in janko.at's layout."""
    LABELLED = auto()
    HEADING = auto()
    """A word that opens a part which only some genres have, such as `cages:`."""


class Line(NamedTuple):
    number: int
    kind: Kind
    text: str = ""
    label: str = ""
    whole: str = ""
    """A title with its padding, in case it turns out to be a row."""

    @property
    def states_a_side(self) -> bool:
        """Whether it is one such as `rows 6`. With more words, it is a list of clues."""
        return self.label in ("rows", "cols", "columns") and len(words_in(self.text)) == 1


PADDING = " \t,;|\"'"
"""What a spreadsheet puts around a line's only cell."""

TILE_KEYWORDS = ("regions", "areas", "tiles")
LIST_KEYWORDS = ("clabels", "rlabels")
ANSWER_KEYWORDS = ("solution", "answer")
BOARD_LABEL, AXES_LABEL = "<board>", "<axes>"
"""Of a line such as `Q,CA,5,5`, and of one such as `x,y,value`. Nobody can type these labels."""
_KEYWORDS = {"begin", "end", "problem", "moves", *TILE_KEYWORDS, *LIST_KEYWORDS, *ANSWER_KEYWORDS}

_HEADER = re.compile(r"(?:# *)?(genre|id)\s*[:=][\s,;]*(.*)|(genre)[\s,;]+(.*)", re.IGNORECASE)
_LABELLED = re.compile(r"([a-z][a-z _]{1,30})[:=](.*)|(size|rows|cols|columns)\b(.*)", re.IGNORECASE)
_QUOTED_LABEL = re.compile(r'"[A-Za-z][A-Za-z _]{1,30}:"')
_SIZE = re.compile(r"\d+ *[x×] *\d+")
_STAMP = re.compile(r"#\d+|\d{4}([-/])\d\d?\1\d\d?\b.*|\d\d?/\d\d?/\d{2,4}\b.*|\d\d\.\d\d\.20\d\d")
_LETTERS = re.compile(r"(?![xX]{2})[^\W\d_]{2}")
_SEPARATORS = re.compile(r"[\s,;|\"']+")
_COMMENT = re.compile(r"//|%|#(?![A-Z/0]+[!?])")  # but not a spreadsheet's #REF!
_REMARK = re.compile(r"\s(?:#|//) *(?![xX]{2})[^\W\d_]{2}.*")
_RULE = re.compile(r"(?=.*(?:[+─-╰╴-╿]|---|==|\*\*\*|~~~|```|-:|:-|- ?\| ?-))[-=+|:*~`\s─-╰╴-╿]+")
_BETWEEN_BRACKETS = re.compile(r"[\])}] *+,? *+[\[({]")
_BRACKETS = re.compile(r"^[\s\[({]*[\[({]|(?<![\s\])},;])([\s,;]*+)[\])}][\s\])},;]*+$")
_BOARD = re.compile(r"[QTH][ ,;\t]+(?:CA|C|A)(?:[ ,;\t]+[0-9]{1,9}){2}", re.IGNORECASE)
_AXES = re.compile(
    r"(?:x\W+y|y\W+x|r\W+c|c\W+r|row\W+col(?:umn)?|col(?:umn)?\W+row)"
    r"\W+(?:[vn]|val|value|num|number|clue|digit|given)(?:\W+[a-z_]+)?",
    re.IGNORECASE,
)
_FLAGGED = re.compile(r"(?:-?[0-9]+[ ,;\t\"]+){3}(?:true|false)", re.IGNORECASE)


def lines_of(typed: list[str], first: int = 1) -> Iterator[Line]:
    """Each line with its kind. A line of nested lists gives a row for each."""
    kept = {number: line for number, line in enumerate(plain_rows(typed), first) if line is not None}
    raw = list(kept.values())
    for index, (number, line) in enumerate(kept.items()):
        if _QUOTED_LABEL.match(line):
            line = line.replace('"', "")
        if header := _HEADER.fullmatch(line.strip(" \t,;")):
            label, value = (part for part in header.groups() if part is not None)
            yield Line(number, Kind.LABELLED, value, label.lower())
            continue
        line = _normalized(line).translate(BARS).replace("\u200b", "")
        neighbors = raw[max(index - 1, 0) : index] + raw[index + 1 : index + 2]
        yield from _classified(number, line, neighbors)


def words_in(text: str) -> list[str]:
    return [word for word in _SEPARATORS.split(text) if word]


def has_prose(text: str) -> bool:
    return bool(_LETTERS.search(text)) and any(map(_is_prose, words_in(text)))


def _normalized(line: str) -> str:
    """In pieces, because Python sorts a run of accents in quadratic time."""
    return "".join(unicodedata.normalize("NFKC", line[at : at + 500]) for at in range(0, len(line), 500))


def _is_prose(word: str) -> bool:
    return bool(_LETTERS.search(word)) and not is_blank(word.strip("[](){}"))


def _classified(number: int, line: str, neighbors: list[str]) -> Iterator[Line]:
    bare = line.strip(PADDING)
    if not line.strip(" \f\v"):
        yield Line(number, Kind.EMPTY)
    elif _RULE.fullmatch(bare):
        yield Line(number, Kind.RULE, line)
    elif _SIZE.fullmatch(bare):
        yield Line(number, Kind.LABELLED, bare, "size")
    elif _BOARD.fullmatch(bare):
        yield Line(number, Kind.LABELLED, bare, BOARD_LABEL)
    elif _AXES.fullmatch(bare):
        yield Line(number, Kind.LABELLED, bare, AXES_LABEL)
    elif _FLAGGED.fullmatch(bare):
        yield Line(number, Kind.ROW, line)
    elif (keyword := bare.strip("[]:.").lower()) in _KEYWORDS:
        yield Line(number, Kind.KEYWORD, label=keyword)
    elif _COMMENT.match(bare) and has_prose(bare):
        yield Line(number, Kind.COMMENT, bare)
    elif (found := _LABELLED.fullmatch(line.strip())) and _is_list(found[2] or found[4] or ""):
        label = " ".join((found[1] or found[3]).lower().replace("_", " ").split())
        yield Line(number, Kind.LABELLED, found[2] or found[4], label)
    elif _STAMP.fullmatch(bare) or _is_title(line := _REMARK.sub("", line), neighbors):
        yield Line(number, Kind.TITLE, bare, whole=line)
    else:
        for row in _BETWEEN_BRACKETS.split(line):
            row = _BRACKETS.sub(r"\1", row)
            yield Line(number, Kind.ROW if row.strip(" ") else Kind.EMPTY, row)


def _is_list(text: str) -> bool:
    return bool(words_in(text)) and not has_prose(text) and "[" not in text and ":" not in text


def _is_title(line: str, neighbors: list[str]) -> bool:
    """A row with a typo in it is still a row: taking it for a title would lose it in silence."""
    if not has_prose(line):
        return False
    words = words_in(line)
    rows = [words_in(other) for other in neighbors if not has_prose(other)]
    if len(words) == 1:
        is_like_a_row = any(len(row) == 1 and len(row[0]) == len(words[0]) for row in rows)
        return not is_like_a_row or 2 * sum(map(str.isalpha, words[0])) > len(words[0])
    prose = sum(map(_is_prose, words))
    if _is_prose(words[0]) and words[0].istitle():
        return True
    for sign in ",;|\t":
        if any(line.count(sign) == other.count(sign) > 0 for other in neighbors):
            return not any(is_number(cell.strip()) for cell in line.split(sign))
    return prose * (3 if any(len(row) == len(words) for row in rows) else 6) > len(words)
