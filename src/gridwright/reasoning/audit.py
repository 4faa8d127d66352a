"""Holds a genre to what the typo finder, the generator and the deducer take for granted."""

from itertools import islice

from gridwright.model.blame import is_foreign
from gridwright.model.errors import GenreError, InputError
from gridwright.model.rules import expand
from gridwright.puzzle.base import Puzzle
from gridwright.schema.genre import Genre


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


def require_true_lemmas(puzzle: Puzzle) -> None:
    """Hold a plug-in's lemmas against two answers. A false one would give wrong steps and a wrong verdict."""
    if isinstance(puzzle, Genre) and is_foreign(puzzle.lemmas) and (lemmas := list(puzzle.lemmas())):
        from gridwright.engines.built_in import fillings

        for filling in islice(fillings(puzzle.board, puzzle.all_rules()), 2):
            for lemma in lemmas:
                if any(lemma.constraint.faults(filling)):
                    raise GenreError(f"the lemma {lemma.name!r} of {puzzle.title} is false in an answer")


def _variables(puzzle: Puzzle) -> list[object]:
    return [(list(layer.values), layer.variable_at) for layer in puzzle.board.layers]
