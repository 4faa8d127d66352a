"""The direction of each letter in a line: the part of Unicode's algorithm that needs no control codes."""

import re
from itertools import groupby
from typing import TypeVar
from unicodedata import bidirectional

T = TypeVar("T")

_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "9", "AN": "9", "CS": ",", "ES": ",", "ET": "%", "NSM": "^"}
_OPENING, _CLOSING = "([{", ")]}"


def is_right_to_left(text: str) -> bool:
    """The first letter that has a direction decides."""
    kinds = (_KINDS.get(bidirectional(letter)) for letter in text)
    return next((kind for kind in kinds if kind in ("L", "R")), "L") == "R"


def levels_of(text: str, right_to_left: bool) -> list[int]:
    """How deeply each letter is embedded. Odd levels run from right to left."""
    base = "R" if right_to_left else "L"
    kinds = base + "".join(_KINDS.get(bidirectional(letter), " ") for letter in text) + base
    for pattern, kind in (
        (r"(?<=R)\^+", "R"),  # an accent goes with its letter
        (r"(?<=L)\^+", "L"),
        (r"%*9(?:,?9)*%*", "9"),  # a number takes in its separators and signs
        (r"L[^LR]*9", "L"),  # after a Latin word, it is part of that
        (r"(?<=[R9])[^LR9]+(?=[R9])", "R"),  # what has no direction follows both neighbors,
        (r"(?<=L)[^LR9]+(?=L)", "L"),
        (r"[^LR9]", base),  # or else the line
    ):
        kinds = _replaced(pattern, kind, kinds)
    level_of = {"L": 2 * right_to_left, "R": 1, "9": 2}
    levels, opened = [level_of[kind] for kind in kinds[1:-1]], []
    for index, letter in enumerate(text):
        if letter in _OPENING:
            opened.append(levels[index])
        elif letter in _CLOSING and opened:
            levels[index] = opened.pop()
    return levels


def in_visual_order(runs: list[tuple[int, T]]) -> list[tuple[int, T]]:
    """Runs of text, each after its level, from left to right."""
    for lowest in (2, 1):
        groups = groupby(runs, lambda run: run[0] >= lowest)  # noqa: B023
        runs = [run for turns, group in groups for run in list(group)[:: -1 if turns else 1]]
    return runs


def _replaced(pattern: str, kind: str, kinds: str) -> str:
    return re.sub(pattern, lambda found: kind * len(found[0]), kinds)
