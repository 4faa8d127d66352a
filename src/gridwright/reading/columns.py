"""Reads a grid typed in columns of one width, where a blank is only spaces."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from gridwright.reading.passages import LONGEST_FILLED_SIDE, TypedRow

_NUMBERS_AND_SPACES = re.compile(r"[0-9X ]*")
_WORD = re.compile(r"\S+")


def aligned_words(rows: Sequence[TypedRow]) -> dict[int, tuple[str, ...]]:
    """The cells of each line, the empty lines between too. Nothing, unless they make a square with gaps."""
    if len(rows) < 2 or not all(_NUMBERS_AND_SPACES.fullmatch(row.text) for row in rows):
        return {}
    words = [(row.line, word) for row in rows for word in _WORD.finditer(row.text)]
    lines = range(rows[0].line, rows[-1].line + 1)
    if len(lines) > LONGEST_FILLED_SIDE:
        return {}
    longest = max((len(word[0]) for _, word in words), default=0)
    largest = max((int(word[0][:9]) for _, word in words if word[0].isdigit()), default=0)
    if largest > len(lines) ** 2 or rows[0].text.rstrip() == str(len(lines)):
        return {}  # empty outer rows went unseen, or the first line is the size
    for edge in (re.Match.end, re.Match.start):
        common = math.gcd(*(edge(word) - edge(words[0][1]) for _, word in words))
        for pitch in range(longest + 1, min(common, longest + 4) + 1):
            placed = {(line, word.start() // pitch): word[0] for line, word in words}
            is_square = max(column for _, column in placed) + 1 == len(lines)
            if common % pitch == 0 and is_square and len(placed) == len(words) and _has_gaps(placed):
                return {line: tuple(placed.get((line, n), "") for n in range(len(lines))) for line in lines}
    return {}


def _has_gaps(placed: dict[tuple[int, int], str]) -> bool:
    """One short row is a typo, and one even spacing is only wide; blanks leave gaps in rows that differ."""
    gapped = {line for line, column in placed if column and (line, column - 1) not in placed}
    counts = Counter(line for line, _ in placed)
    return len(gapped) > 1 and len(set(counts.values())) > 1
