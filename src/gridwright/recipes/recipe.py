"""What a recipe is: how to invent a puzzle of some genre, and how to change it a little."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeAlias, TypeVar

from gridwright.model.answers import MARKED, UNMARKED, Answer, cells_in
from gridwright.model.geometry import Cell, Grid, grid_of
from gridwright.model.square_grid import SquareGrid
from gridwright.model.symmetry import SYMMETRIES
from gridwright.puzzle.base import Place, Puzzle
from gridwright.recipes.orbits import orbits
from gridwright.schema.fields import Setting
from gridwright.schema.genre import Genre

T = TypeVar("T")
Plan = TypeVar("Plan")
Group: TypeAlias = tuple[Place, ...]
"""Clues that come and go together."""


class Option(NamedTuple):
    """An option of `generate` that only some genres have."""

    name: str
    help: str
    kind: type = bool
    """`bool` for a switch, `int`, or `str` for one of the `choices`."""
    choices: Sequence[str] = ()

    @property
    def flag(self) -> str:
        return f"--{self.name.replace('_', '-')}"


USUAL_SIDE = 9
"""Of a genre that names no other."""
BLANKS = Option("blanks", "Leave out the clues that the level can do without.")


class Order(NamedTuple):
    """What a recipe is asked for."""

    genre: Any
    grid: SquareGrid
    """Of the size that is wanted, with no cell blocked."""
    rng: Random
    """The only source of chance, so that a seed makes the same puzzle again."""
    level: str
    symmetry: str
    options: Mapping[str, Any]
    """Those of the genre's own that were given."""
    picture: Grid[bool] | None

    def filled(self, values: Mapping[Cell, T], elsewhere: Any = None) -> Grid[T]:
        """A grid of this size with some values."""
        return grid_of(self.grid.rows, self.grid.columns, lambda cell: values.get(cell, elsewhere))

    def marks(self, marked: Iterable[Cell]) -> Grid[str]:
        """The answer in which some cells are marked."""
        return self.filled(dict.fromkeys(marked, MARKED), UNMARKED)

    def puzzle(self, **fields: Any) -> Any:
        """The puzzle with these fields and the settings that were asked for. The rest is blank."""
        size = self.grid.rows, self.grid.columns
        if not issubclass(self.genre, Genre):
            return self.genre.blank(*size)
        for name, spec in self.genre.fields.items():
            if isinstance(spec, Setting) and name in self.options:
                fields.setdefault(name, self.options[name])
            elif name not in fields and not spec.is_optional:
                fields[name] = spec.blank(*size)
        return self.genre(**fields)


class Sketch(NamedTuple):
    """A puzzle with every clue that it may get, and an answer. It may have other answers too."""

    puzzle: Puzzle
    answer: Answer


class Recipe(ABC, Generic[Plan]):
    """Invents plans, which are whatever it likes to think in, and turns one into a sketch.

    The generator has a plan reworked until deduction solves its sketch, and then thins out the clues.
    `side` is the usual size, and `symmetry` the usual one.
    """

    options: Sequence[Option] = ()
    takes_symmetry: bool = False
    has_walls: bool = False
    """If so, the symmetry is theirs, and not that of the clues."""
    takes_pictures: ClassVar[bool] = False

    def __init__(self, *, side: int = 10, symmetry: str = "none") -> None:
        self.side, self.symmetry = side, symmetry

    def serving(self, genre: type[Puzzle]) -> Self:
        """The recipe as it is for one genre, where it depends on the genre's fields."""
        return self

    @abstractmethod
    def plan(self, order: Order) -> Plan | None:
        """A random plan, or None if this try came to nothing."""

    @abstractmethod
    def sketch(self, order: Order, plan: Plan) -> Sketch: ...

    def reworked(self, order: Order, plan: Plan, spot: Cell, doubts: Collection[Cell]) -> Plan | None:
        """A copy with one small change near `spot`, if there is any to make.

        `doubts` are the cells that deduction leaves open, and the change should help to settle them. Where
        there are none, the puzzle is too easy.
        """
        return None

    def thins(self, order: Order) -> bool:
        """Whether it is the custom to leave out needless clues."""
        return bool(order.options.get(BLANKS.name))

    def removable(self, order: Order, puzzle: Puzzle) -> list[Group]:
        """The groups of clues in the order in which they are tried for removal."""
        clues: dict[Any, Any] = puzzle.clue_places()
        is_symmetric = order.symmetry != "none" and not self.has_walls
        groups: Sequence[Group] = orbits(clues, order.symmetry) if is_symmetric else list(zip(clues))
        given = (
            tuple(at for at in group if clues[at] is not None)
            for group in order.rng.sample(groups, len(groups))
        )
        return list(filter(None, given))

    def require_possible(self, order: Order) -> None:
        """Raise `InputError` for a size or options that the genre cannot have."""
        order.puzzle()

    def guises(self, puzzle: Puzzle, answer: Answer) -> Iterator[Hashable]:
        """The puzzle in each form that a solver would call the same puzzle."""
        fields = [getattr(puzzle, name) for name in puzzle.field_names()]
        grids: list[Grid[Any]] = [field for field in fields if _is_grid(field, puzzle.board.rows)]
        others = [field for field in fields if not _is_grid(field, puzzle.board.rows)]
        if others and cells_in(answer):  # it stands for the other fields, which cannot be turned unseen
            grids, others = [*grids, cells_in(answer)], []
        return ((*map(turn.grid, grids), *others) for turn in SYMMETRIES)


def _is_grid(field: Any, rows: int) -> bool:
    are_rows = isinstance(field, tuple) and len(field) >= rows and {*map(type, field)} <= {tuple, str}
    return are_rows and len(set(map(len, field))) == 1
