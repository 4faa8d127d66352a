"""Tells the grids on a page that are no puzzles of their own: solved copies, and an app's keypad."""

from gridwright.model.checker import broken_rules
from gridwright.reading.vision.findings import Finding


def is_keypad(finding: Finding) -> bool:
    """Whether its numbers just count up, line after line."""
    numbers = [finding.sightings[at].value for at in sorted(finding.sightings, key=_reading_order)]
    is_full = len(numbers) > max(finding.view.columns, (finding.view.rows - 1) * finding.view.columns, 5)
    return is_full and sum(number == place for place, number in enumerate(numbers, 1)) > 0.8 * len(numbers)


def solves(key: Finding, finding: Finding) -> bool:
    """Whether one finding shows the answer to another, which still lacks it."""
    shapes = {(type(each.puzzle), each.view.rows, each.view.columns) for each in (key, finding)}
    return len(shapes) == 1 and (
        _fills(key, finding) or (_marks(key, finding) and not _marks(finding, finding))
    )


def _reading_order(at: tuple[int | str, int]) -> tuple[int, int]:
    return at[0] if isinstance(at[0], int) else -1, at[1]


def _fills(key: Finding, finding: Finding) -> bool:
    """Whether the key has a number in nearly every cell, and among them the other's givens."""
    clues, filled = set(finding.puzzle.given_clues()), set(key.puzzle.given_clues())
    is_solved = len(filled) > 0.9 * len(finding.puzzle.clue_places()) > len(clues)
    return is_solved and len(clues & filled) > 0.85 * len(clues)


def _marks(key: Finding, finding: Finding) -> bool:
    """A solution is often printed small, so a few of its clues and cells may have been misread."""
    if key.marks is None:
        return False
    board, clues = finding.puzzle.board, finding.puzzle.given_clues()
    # A printed solution leaves blank the cells that have the board's first value.
    answer = tuple(tuple(board.values[0] if mark is None else mark for mark in row) for row in key.marks)
    rules = [finding.puzzle.clue_rule(at, value) for at, value in clues]
    broken = sum(reason.name != "tile" for reason in broken_rules(board, rules, answer))
    shared = len(set(clues) & set(key.puzzle.given_clues()))
    return broken < 0.15 * len(clues) and shared > 0.4 * len(clues)
