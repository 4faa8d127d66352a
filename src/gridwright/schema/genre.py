"""The base class of a genre that declares its fields and layers."""

import inspect
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import MISSING, dataclass, field, replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from gridwright.model.answers import HOLE, MARKED, Answer, Value
from gridwright.model.blame import is_foreign
from gridwright.model.board import Board
from gridwright.model.errors import GenreError, InputError
from gridwright.model.layer import Layer
from gridwright.model.rules import Family, Rule
from gridwright.model.scene import Scene
from gridwright.model.square_grid import SquareGrid
from gridwright.model.validation import frozen, require_size
from gridwright.puzzle import vetting
from gridwright.puzzle.base import Place, Puzzle
from gridwright.schema.clues import Clues
from gridwright.schema.fields import Field, Regions
from gridwright.schema.grid_clues import HIDDEN, CellClues, Givens, GridClues
from gridwright.schema.layers import Lines, Marks, Unknowns
from gridwright.schema.lemma import Lemma, vetted_lemma
from gridwright.schema.looks.canvas import Looks
from gridwright.schema.scenes import canvas_of
from gridwright.schema.typed.form import Form
from gridwright.text.table import Outline, Table

T = TypeVar("T")

HIDDEN_NUMBERS = "A question mark stands for a number that is not given."


class Genre(Puzzle):
    """A genre. Its class declares fields, layers and rules, and becomes a frozen dataclass of the fields.

    Unless they are set, `title` is the class's name, `genre` that in lower case, and `instructions` the
    first paragraph of its docstring.
    """

    size_limit = 100
    technique_names: ClassVar[Mapping[str, str]] = {}
    """The players' names for tactics, by a tactic's own name, or by "RULE: TACTIC" for one rule alone."""
    look: ClassVar[Looks | None] = None
    """The grid's own look. Usually it is ruled, or dotted where lines run along the sides of cells."""
    recipe: ClassVar[Any] = None
    """How its puzzles are invented. Without one, the generator goes by its fields and rules."""
    fields: ClassVar[Mapping[str, Field[Any]]] = {}
    layers: ClassVar[Mapping[str, Unknowns]] = {}
    _clues: ClassVar[Mapping[str | None, Clues[Any, Any, Any]]] = {}
    """The fields of clues, keyed by name; the one grid of clues is keyed by None."""

    if TYPE_CHECKING:

        def __init__(self, *fields: Any, id: str | None = None, **named_fields: Any) -> None: ...

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if is_foreign(cls):
            vetting.vet_methods(cls, {"lemmas": vetting.each_of(vetted_lemma, "lemmas")})
        own = _declared(cls, Field)  # type: ignore[type-abstract]
        cls.fields, cls.layers = {**cls.fields, **own}, {**cls.layers, **_declared(cls, Unknowns)}  # type: ignore[type-abstract]
        if cls.layers:
            _name(cls)
            _index(cls)
        if own:
            _make_dataclass(cls, own)

    @classmethod
    def require_complete(cls) -> None:
        if all(spec.is_helper for spec in cls.layers.values()):
            raise GenreError(f"{cls.__name__} declares no layer for the solver to fill")
        if not cls.fields:
            raise GenreError(f"{cls.__name__} declares no field, so nothing tells the size of its grid")

    def __post_init__(self) -> None:
        self.require_complete()
        held = vars(self)
        for name in self.field_names():
            spec, value = self.fields.get(name), frozen(held[name])
            held[name] = value if spec is None or (value is None and spec.is_optional) else spec.parsed(value)
        rows, columns = self._size()
        require_size(self.title, rows, columns, self.size_limit)
        for spec, value in self._present(self.fields.values()):
            spec.require_fit(value, rows, columns)
            if isinstance(spec, CellClues) and spec.has_holes and all(set(row) == {HOLE} for row in value):
                raise InputError(f"{spec.name}: every cell is a hole")
        self.validate()
        for spec in self.fields.values():
            if isinstance(spec, Givens):
                spec.require_known(self)

    # What a genre may give.

    def rules(self) -> Iterable[Rule | Family]:
        """The rules that hold whatever the clues are."""
        return ()

    def lemmas(self) -> Iterable[Lemma]:
        """Tactics of the genre's own, which add to those that its constraints bring."""
        return ()

    def validate(self) -> None:
        """Raise `InputError` for what each field allows but the genre cannot express."""

    # What follows from the fields and layers.

    @cached_property
    def grid(self) -> SquareGrid:
        blocked = (cell for spec, held in self._present(self.fields.values()) for cell in spec.blocked(held))
        return SquareGrid(*self._size(), blocked)

    def make_board(self) -> Board:
        layers: list[Layer] = []
        lines = None
        for spec in sorted(self.layers.values(), key=lambda spec: spec.is_helper):
            layers.append(spec.variables(self, layers[-1] if layers else None))
            lines = layers[-1] if isinstance(spec, Lines) and not spec.is_helper else lines
        return Board.of(self.grid.rows, self.grid.columns, layers, lines)

    @classmethod
    def blank(cls, rows: int, columns: int) -> Self:
        return cls(
            **{name: spec.blank(rows, columns) for name, spec in cls.fields.items() if not spec.is_optional}
        )

    def with_fields(self, **changes: Any) -> Self:
        """A copy in which some fields hold other values."""
        return replace(self, **changes)

    def with_all_places(self) -> Self:
        absent = [spec for spec in self._clues.values() if getattr(self, spec.name) is None]
        return replace(self, **{spec.name: spec.blank(*self._size()) or None for spec in absent})

    def json_fields(self) -> dict[str, Any]:
        declared = {
            spec.key or spec.name: spec.to_json(held) for spec, held in self._present(self.fields.values())
        }
        return super().json_fields() | declared

    def clue_places(self) -> dict[Place, Any]:
        places: dict[Place, Any] = {}
        for spec, held in self._present(self._clues.values()):
            places |= spec.places(held)
        return places

    def with_clues(self, changes: Mapping[Place, Any]) -> Self:
        fields = self._present(self._clues.values())
        return replace(self, **{spec.name: spec.with_clues(held, changes) for spec, held in fields})

    def clue_rule(self, at: Any, value: Any) -> Rule:
        spec, held = self._field_at(at)
        return spec.rule_maker(self)(spec.subject(self.grid, held, at), value)

    def clue_rules(self) -> list[Rule]:
        if type(self).clue_rule is not Genre.clue_rule:  # as a subclass written for 1.0 may have it
            return super().clue_rules()
        rules, grid = [], self.grid
        for spec, held in self._present(self._clues.values()):
            make, subject = spec.rule_maker(self), spec.subject
            rules += [
                make(subject(grid, held, at), clue)
                for at, clue in spec.places(held).items()
                if clue is not None
            ]
        return rules

    def clue_options(self, at: Any) -> Sequence[Any]:
        spec, held = self._field_at(at)
        return spec.options_for(self, spec.subject(self.grid, held, at))

    def offers_every_value(self, at: Place) -> bool:
        """Whether the options at a place are all that its kind of clue allows, so that none is missing."""
        return not self._field_at(at)[0].has_own_options

    def describe_place(self, at: Place) -> str:
        spec, held = self._field_at(at)
        return spec.describe(held, at)

    def fitting_instructions(self) -> str:
        grids = (getattr(self, name) for name, spec in self.fields.items() if isinstance(spec, CellClues))
        hides = any(HIDDEN in row for grid in grids for row in grid or ())
        return f"{self.instructions} {HIDDEN_NUMBERS}" if hides else self.instructions

    def describe_value(self, value: Value) -> str:
        marks = (spec for spec in self.layers.values() if isinstance(spec, Marks) and not spec.is_helper)
        if (spec := next(marks, None)) and value in spec.values_in(self):
            return spec.noun if value == MARKED else spec.opposite
        if self.board.line_layer and value in self.board.line_layer.index_of:
            return {"0": "empty", "1": "a line"}.get(str(value), f"{value} lines")
        return str(value)

    @classmethod
    def outline(cls) -> Outline | None:
        """The typed form's headings. A detectable genre has none, as its text is parsed first."""
        is_plain = any(vars(base).get("detectable") for base in cls.__mro__)
        is_own = cls.from_table.__qualname__ != Genre.from_table.__qualname__
        return None if is_plain or is_own else form_of(cls).outline()

    @classmethod
    def from_table(cls, table: Table) -> Self:
        return form_of(cls).read(cls, table)

    def to_text(self) -> str:
        return form_of(type(self)).write(self)

    def draw(self, answer: Answer | None = None) -> Scene:
        return canvas_of(self, answer).scene()

    def _present(self, specs: Iterable[T]) -> list[tuple[T, Any]]:
        """Those of some fields that the puzzle does not leave out, each with its value."""
        held = vars(self)
        return [(spec, held[spec.name]) for spec in specs if held[spec.name] is not None]  # type: ignore[attr-defined]

    def _field_at(self, at: Place) -> tuple[Clues[Any, Any, Any], Any]:
        spec = self._clues[at[0] if isinstance(at[0], str) else None]
        return spec, getattr(self, spec.name)

    def _size(self) -> tuple[int, int]:
        """The rows and the columns, each from the first field that tells them."""
        extents = [spec.extent(held) for spec, held in self._present(self.fields.values())]
        rows, columns = (next((n for e in extents if (n := e[axis]) is not None), None) for axis in (0, 1))
        if rows is None or columns is None:
            raise GenreError(f"no field of {type(self).__name__} tells the size of its grid")
        return rows, columns


@cache
def form_of(genre: type[Genre]) -> Form:
    return Form(genre.fields.values())


def _declared(cls: type, kind: type[T]) -> dict[str, T]:
    found = {name: value for name, value in vars(cls).items() if isinstance(value, kind)}
    for name in found:
        if name in dir(Genre) or name in ("genre", "title", "instructions", "format", "answer", "level"):
            raise GenreError(f"{cls.__name__} may not call a field or a layer {name!r}; that name is taken")
    return found


def _name(cls: type[Genre]) -> None:
    paragraph = inspect.cleandoc(vars(cls).get("__doc__") or "").partition("\n\n")[0]
    usual = {
        "title": cls.__name__,
        "genre": cls.__name__.lower(),
        "instructions": " ".join(paragraph.split()),
    }
    for attribute, value in usual.items():
        if not hasattr(cls, attribute):
            setattr(cls, attribute, value)


def _index(cls: type[Genre]) -> None:
    """Note which fields hold clues, and what an editor may do with them."""
    clues = [spec for spec in cls.fields.values() if isinstance(spec, Clues)]
    grids = [spec for spec in clues if isinstance(spec, GridClues)]
    visible = [isinstance(spec, Lines) for spec in cls.layers.values() if not spec.is_helper]
    if len(grids) > 1:
        raise GenreError(f"{cls.__name__} has two grids of clues, but a place can name only one")
    if len(set(visible)) < len(visible):
        raise GenreError(
            f"an answer has one layer of cells and one of lines; make the others of {cls.__name__} helpers"
        )
    cls._clues = {None if spec in grids else spec.name: spec for spec in clues}
    cls.clue_fields = tuple(spec.name for spec in clues)
    cls.takes_holes = any(spec.has_holes for spec in grids)
    regions = (
        spec.name for spec in cls.fields.values() if isinstance(spec, Regions) and not spec.is_optional
    )
    cls.tile_field = next(regions, None)


def _make_dataclass(cls: type[Genre], own: Mapping[str, Field[Any]]) -> None:
    """`dataclass` reads annotations and defaults, so the declarations step aside for it."""
    annotations = inspect.get_annotations(cls)
    cls.__annotations__ = dict.fromkeys(own, Any)
    for name, spec in own.items():
        setattr(
            cls,
            name,
            field(default=None if spec.is_optional else MISSING, metadata={"key": spec.key or name}),
        )
    try:
        dataclass(frozen=True)(cls)
    except TypeError:
        raise GenreError(f"the optional fields of {cls.__name__} must come after the others") from None
    cls.__annotations__ |= annotations
    for name, spec in own.items():
        setattr(cls, name, spec)
