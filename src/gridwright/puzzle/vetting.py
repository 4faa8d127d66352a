"""Checks what a plug-in's methods return, so that a mistake is named there and never reaches an engine."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import wraps
from inspect import isfunction
from itertools import islice
from numbers import Integral
from typing import Any, TypeAlias

from gridwright.model.blame import blame_methods, blamed, crash, name_of
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint
from gridwright.model.errors import GenreError, quoted
from gridwright.model.rules import Family, Rule
from gridwright.model.scene import Scene, Shape

Vetter: TypeAlias = Callable[[Any, str, Any], Any]
"""Given a puzzle, the name of its method and what that returned: the result to go on with."""


def vet_methods(genre: type, vetters: Mapping[str, Vetter]) -> None:
    """Have each of these methods, if the class defines it, blamed for a crash and vetted for its result."""
    blame_methods(genre, vetters)
    for name, vetter in vetters.items():
        if isfunction(method := vars(genre).get(name)):
            setattr(genre, name, _vetted(method, vetter))


def _vetted(method: Callable[..., Any], vetter: Vetter) -> Callable[..., Any]:
    source = name_of(method)

    @wraps(method)
    def call(puzzle: Any, /, *arguments: Any, **keywords: Any) -> Any:
        return vetter(puzzle, source, method(puzzle, *arguments, **keywords))

    return call


def anything(puzzle: Any, source: str, result: Any) -> Any:
    return result


def instance_of(kind: type, expected: str) -> Vetter:
    def vetter(puzzle: Any, source: str, result: Any) -> Any:
        if not isinstance(result, kind):
            raise GenreError(f"{source} must return {expected}, not {_shown(result)}")
        return result

    return vetter


def each_of(vetter: Vetter, plural: str) -> Vetter:
    """For a method that yields several things, or returns a list of them."""

    def each(puzzle: Any, source: str, result: Any) -> Any:
        is_one_record = hasattr(result, "_fields")
        if is_one_record or not isinstance(result, Iterable):
            raise GenreError(f"{source} must `yield` its {plural}, but it returned {_shown(result)}")
        vetted = [vetter(puzzle, source, one) for one in result]
        return iter(vetted) if isinstance(result, Iterator) else vetted

    return each


def rule_or_family(puzzle: Any, source: str, result: Any) -> Any:
    """Of a family's rules, which are alike and many, only the first is made."""
    if not isinstance(result, Family):
        return rule(puzzle, source, result)
    for first in islice(result.rules(puzzle.board), 1):
        rule(puzzle, source, first)
        for constraint in result.constraints(puzzle.board):
            require_constraint(puzzle.board, f"the rule {first.name!r} of {source}", constraint)
    return result


def rule(puzzle: Any, source: str, result: Any) -> Any:
    if not isinstance(result, Rule):
        advice = "; use `yield from` for several" * isinstance(result, Iterator | list)
        raise GenreError(f"{source} must give a Rule, not {_shown(result)}{advice}")
    owner, sentence = f"the rule {result.name!r} of {source}", result.sentence
    require_constraint(puzzle.board, owner, result.constraint)
    if isinstance(result.cells, str) or not (isinstance(sentence, str) or callable(sentence)):
        raise GenreError(f"{owner} needs its cells third and its sentence fourth")
    if not isinstance(result.cells, Iterable) or _holds_numbers(result.cells):
        raise GenreError(f"{owner} needs a list of cells, not {quoted(result.cells)}")
    return result if isinstance(sentence, str) else result._replace(sentence=blamed(sentence))


def require_constraint(board: Board, owner: str, constraint: object) -> None:
    if not isinstance(constraint, Constraint):
        raise GenreError(f"{owner} holds {_shown(constraint)}, which is no kind of constraint")
    kind = type(constraint).__name__
    _require_arguments(owner, constraint)
    try:
        literals = list(constraint.scope(board))
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise GenreError(f"{owner} gives {kind} the wrong kind of argument: {crash(error)}") from error
    for literal in literals:
        is_whole = type(literal) is int or (isinstance(literal, Integral) and not isinstance(literal, bool))
        if not is_whole or not 0 < abs(literal) <= board.booleans:
            raise GenreError(
                f"{owner} has {quoted(literal)} among its literals, but the board has no such literal; "
                "take each from `has`"
            )


def _require_arguments(owner: str, constraint: Constraint) -> None:
    """Those of the constraints within it too."""
    kind = type(constraint).__name__
    for name, field in getattr(constraint, "__dataclass_fields__", {}).items():
        argument: Any = getattr(constraint, name, None)
        is_number = field.type is int or (argument is not None and field.type == int | None)
        if is_number and not isinstance(argument, Integral):
            raise GenreError(f"{owner} gives {kind} {_shown(argument)} for `{name}`, not a whole number")
        if isinstance(argument, Iterator):
            raise GenreError(f"{owner} gives {kind} an iterator, which can be read only once; make it a list")
        is_several = field.type == Sequence[Constraint] and isinstance(argument, Iterable)
        for inner in argument if is_several else [argument]:
            if isinstance(inner, Constraint):
                _require_arguments(owner, inner)


def _board(puzzle: Any, source: str, result: Any) -> Any:
    if not instance_of(Board, "a Board")(puzzle, source, result).values:
        raise GenreError(f"the Board of {source} needs at least one value")
    return result


def _scene(puzzle: Any, source: str, result: Any) -> Any:
    for shape in instance_of(Scene, "a Scene")(puzzle, source, result).shapes:
        if not isinstance(shape, Shape):
            raise GenreError(f"the Scene of {source} holds {_shown(shape)}, which is no shape")
    return result


def options(puzzle: Any, source: str, result: Any) -> Any:
    if not isinstance(result, Iterable):
        raise GenreError(f"{source} must return the values that a clue could take, not {_shown(result)}")
    return result if isinstance(result, Collection) else list(result)


METHODS: Mapping[str, Vetter] = {
    "make_board": _board,
    "rules": each_of(rule_or_family, "rules"),
    "clue_rule": rule,
    "clue_options": options,
    "to_text": instance_of(str, "a string"),
    "draw": _scene,
    **dict.fromkeys(("validate", "from_table", "blank", "describe_place", "describe_value"), anything),
}


def _holds_numbers(cells: Iterable[object]) -> bool:
    """As one cell does, or a list of literals."""
    return isinstance(cells, tuple | list) and bool(cells) and isinstance(cells[0], int)


def _shown(value: object) -> str:
    if isinstance(value, type):
        return f"the bare class {value.__name__}"
    is_plain = value is None or isinstance(value, int | float | str)
    return quoted(value) if is_plain else f"an object of type {type(value).__name__}"
