"""Holds a genre to what the typo finder and the generator take for granted."""

from gridwright.model.errors import InputError
from gridwright.model.rules import expand
from gridwright.puzzle.base import Puzzle


def shaped_by_clues(puzzle: Puzzle) -> str | None:
    """What changes, beside the clues' own rules, when all clues are taken away. Nothing should."""
    clues = puzzle.given_clues()
    try:
        bare = puzzle.with_clues({at: None for at, _ in clues})
    except InputError:
        return "its validation"
    if _variables(bare) != _variables(puzzle):
        return "its board"
    rules, bare_rules = (list(expand(each.board, each.rules())) for each in (puzzle, bare))
    for rule, other in zip(rules, bare_rules, strict=False):
        if rule.constraint != other.constraint:
            return f"the rule {rule.name!r}"
    if len(rules) != len(bare_rules):
        return f"the rule {max(rules, bare_rules, key=len)[-1].name!r}"
    for at, value in clues:
        if (rule := puzzle.clue_rule(at, value)).constraint != bare.clue_rule(at, value).constraint:
            return f"the rule {rule.name!r} of {puzzle.describe_place(at)}"
    return None


def _variables(puzzle: Puzzle) -> list[object]:
    return [(list(layer.values), layer.variable_at) for layer in puzzle.board.layers]
