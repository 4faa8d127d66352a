"""The encoder on which the formats and CP-SAT build. It passes each clause on, and keeps none."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import IO, Any, ClassVar, TypeAlias

from gridwright.exports.model import Model
from gridwright.exports.text import blocks, caption, comment, spool
from gridwright.jobs.clock import checkpoint
from gridwright.model.constraint import Constraint
from gridwright.model.encoder import Boolean, Encoder
from gridwright.model.layer import Literal

NativeForms: TypeAlias = Mapping[type[Constraint], Callable[[Any, Any], None]]


class Lowering(Encoder):
    """The board's literals are their own Booleans. Then comes `true`, and then the auxiliary ones."""

    native_forms: ClassVar[NativeForms] = {}
    """The kinds that this back end says better in its own way. All others are lowered."""

    def __init__(self, model: Model) -> None:
        super().__init__(model.board, model.standing)
        self.model, self.true, self.auxiliaries = model, model.board.booleans + 1, 0

    @abstractmethod
    def _clause(self, booleans: Sequence[Boolean]) -> None:
        """None is a constant, and there may be none."""

    @abstractmethod
    def _sum(self, terms: Mapping[Boolean, int], least: int | None, most: int | None) -> None:
        """There are terms, and a bound that binds."""

    @cached_property
    def choices(self) -> list[dict[int, Boolean]]:  # type: ignore[override]
        """Made on demand, since it is large and few kinds ask."""
        return [self.model.choice(variable) for variable in range(len(self.board.tiles))]

    def add(self, constraint: Constraint) -> None:
        if native := self.native_forms.get(type(constraint)):
            native(self, constraint)
        else:
            constraint.encode(self)

    def one_value_each(self) -> None:
        """For a back end that has Booleans alone."""
        for layer in self.board.layers:
            for variable in () if layer.is_binary else layer.variables:
                self.exactly_one(list(self.model.choice(variable).values()))

    def boolean(self, literal: Literal) -> Boolean:
        if narrowed := self.model.narrowed:
            variable, index, is_claim = self.board.meaning(literal)
            if variable in narrowed and index not in narrowed[variable]:
                return -self.true if is_claim else self.true
        return literal

    def fresh(self) -> Boolean:
        self.auxiliaries += 1
        return self.true + self.auxiliaries

    def clauses(self, clauses: Iterable[Sequence[Boolean]]) -> None:
        true = self.true
        for clause in clauses:
            checkpoint()
            if true not in clause:
                self._clause([boolean for boolean in dict.fromkeys(clause) if boolean != -true])

    def _linear(self, terms: Mapping[Boolean, int], least: int, most: int | None) -> None:
        checkpoint()
        whole = sum(terms.values())
        least, most = max(least, 0), whole if most is None else min(most, whole)
        if least > most:
            self._clause([])
        elif terms and least == most:
            self._sum(terms, least, most)
        elif least > 0 or most < whole:
            self._sum(terms, least or None, most if most < whole else None)


class Writer(Lowering):
    """Writes a whole model as text."""

    comment_sign: ClassVar[str]

    def __init__(self, model: Model, file: IO[str]) -> None:
        super().__init__(model)
        self._file = file
        self._graphs = 0

    @abstractmethod
    def _legend(self) -> Iterator[str]:
        """Comments on what the variables are called, and on what to run."""

    @abstractmethod
    def _begin(self) -> None: ...

    @abstractmethod
    def _end(self) -> None: ...

    def write_model(self) -> None:
        for text in (*self.model.preface(), *self._legend()):
            self.note(text)
        self._begin()
        for rule in self.model.each_rule():
            self.note(caption(rule))
            self.add(rule.constraint)
        self._end()

    def new_graph(self) -> int:
        """A number that keeps the names of one forest, network or path apart from those of the others."""
        self._graphs += 1
        return self._graphs

    def write(self, text: str) -> None:
        self._file.write(text + "\n")

    def note(self, text: str) -> None:
        self.write(comment(self.comment_sign, text))

    @classmethod
    def lines(cls, model: Model) -> Iterator[str]:
        """The text, in pieces of whole lines."""
        with spool() as file:
            cls(model, file).write_model()
            yield from blocks(file)
