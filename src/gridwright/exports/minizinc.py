"""MiniZinc models. Single files are included, since `globals.mzn` fails with Debian's Gecode."""

from collections.abc import Iterator, Mapping, Sequence
from typing import IO, Any, ClassVar

from gridwright.constraints.all_different import AllDifferent
from gridwright.constraints.path import Path
from gridwright.constraints.total import Total
from gridwright.exports.arrays import Array, from_one
from gridwright.exports.graphs import around_points, short_loops, sources
from gridwright.exports.lowering import NativeForms, Writer
from gridwright.exports.minizinc_output import holes_in, output_items, set_of
from gridwright.exports.model import Model
from gridwright.exports.text import comparisons, joined, wrapped
from gridwright.jobs.clock import checkpoint
from gridwright.model.encoder import Boolean, Edge, Network
from gridwright.model.geometry import Cell
from gridwright.model.layer import Variable

_FOREST = """\
% A point is higher than one end of any two of its lines. A loop's lowest point cannot be.
array[1..{points}] of var 1..{points}: height{n};
constraint forall (p in 1..{points}, a, b in touching{n}[p] where a < b) (
    drawn{n}[a] /\\ drawn{n}[b] ->
    height{n}[p] > min(height{n}[ends{n}[a] - p], height{n}[ends{n}[b] - p]));"""

_NETWORK = """\
% Each present node has its distance from a source, through present nodes. The others are {size} away.
array[1..{size}] of var 0..{size}: distance{n};
constraint forall (p in 1..{size}) (
    (present{n}[p] <-> distance{n}[p] < {size}) /\\
    distance{n}[p] = max({size} * (not present{n}[p]),
        min([{size} * (not source{n}[p])] ++ [distance{n}[q] + 1 | q in beside{n}[p]])));"""

_PATH = """\
% Where each value stands, as a position in the list of cells.
array[VALUE] of var 1..{count}: place{n};
constraint inverse(cells{n}, place{n}) :: domain;
constraint forall (v in VALUE where v + 1 in VALUE) (table([place{n}[v], place{n}[v + 1]], steps{n}));"""


class MiniZinc(Writer):
    """Each variable of the board is an integer, and its literals are comparisons."""

    comment_sign = "%"

    def __init__(self, model: Model, file: IO[str]) -> None:
        super().__init__(model, file)
        self._includes: set[str] = set()
        self._first_searches: list[str] = []
        self._last_searches: list[str] = []

    def _legend(self) -> Iterator[str]:
        for array in self.model.arrays:
            yield f"{array.name or 'x'}[ROW,COLUMN] is what a {array.noun} holds. {array.legend()}"
        yield "Run: minizinc FILE.mzn"

    def _begin(self) -> None:
        for array in self.model.arrays:
            self._declare(array)
        if tiles := sorted(self.model.shared_tiles(), key=len, reverse=True):
            self.note("The sites of a tile are alike.")
            for first, *others in tiles:
                self._all([f"{_entry(*other)} = {_entry(*first)}" for other in others])
            largest = [_entry(*first) for first, *_ in tiles]
            self._first_searches.append(
                wrapped("int_search([", largest, ", ", "], input_order, indomain_min)")
            )

    def _end(self) -> None:
        every = " ++ ".join(f"array1d({array.name or 'x'})" for array in self.model.arrays)
        searches = [*self._first_searches, f"int_search({every}, dom_w_deg, indomain_random)"]
        for name in sorted(self._includes):
            self.write(f'include "{name}.mzn";')
        if self.auxiliaries:
            self.write(f"array[1..{self.auxiliaries}] of var bool: aux;")
        self.write(f"solve :: seq_search([{', '.join(searches + self._last_searches)}]) satisfy;")
        for item in output_items(self.model):
            self.write(item)

    def _declare(self, array: Array) -> None:
        name, values = array.name or "x", f"{array.name}_VALUE" if array.name else "VALUE"
        self.write(f"set of int: {values} = {array.numbers[0]}..{array.numbers[-1]};")
        self.write(f"array[1..{array.shape[0]}, 1..{array.shape[1]}] of var {values}: {name};")
        if holes := holes_in(array):
            self.note("Holes take no part.")
            self._all([f"{_entry(array, from_one(hole))} = min({values})" for hole in holes])
        for variable, place in array.variables():
            checkpoint()
            if (indexes := self.model.narrowed.get(variable)) is not None:
                self.write(f"constraint {name}[{joined(place)}] in {set_of(map(array.number, indexes))};")

    def _clause(self, booleans: Sequence[Boolean]) -> None:
        self.write(wrapped("constraint ", [*map(self._test, booleans)] or ["false"], " \\/ ", ";", each=6))

    def _sum(self, terms: Mapping[Boolean, int], least: int | None, most: int | None) -> None:
        parts = [f"{'' if w == 1 else f'{w} * '}({self._test(boolean)})" for boolean, w in terms.items()]
        for sense, bound in comparisons(least, most):
            self.write(wrapped("constraint sum([", parts, ", ", f"]) {sense} {bound};", each=5))

    def forest(self, edges: Sequence[Edge]) -> None:
        if not edges:
            return
        n, around = self.new_graph(), around_points(edges)
        point = {cell: place for place, cell in enumerate(around, 1)}
        self._list("var bool", f"drawn{n}", [self._test(drawn) for drawn, _, _ in edges])
        self.note("The lines that touch each point, and the sum of each line's two points.")
        touching = [set_of(position + 1 for position, _ in near) for near in around.values()]
        self._list("set of int", f"touching{n}", touching)
        self._list("int", f"ends{n}", [str(point[start] + point[end]) for _, start, end in edges])
        self.write(_FOREST.format(n=n, points=len(point)))
        self.note("The shortest loops, spelled out for speed.")
        self.clauses([-drawn] for drawn, start, end in edges if start == end)
        self.clauses([-drawn for drawn in loop] for loop in short_loops(edges))
        self._last_searches.append(f"int_search(height{n}, input_order, indomain_min)")

    def _connected(self, network: Network) -> None:
        if not network.present:
            return
        n = self.new_graph()
        self._list("var bool", f"present{n}", [*map(self._test, network.present)])
        self._list("var bool", f"source{n}", [*map(self._test, sources(self, network))])
        beside = [set_of(other + 1 for other in near) for near in network.neighbors]
        self._list("set of int", f"beside{n}", beside)
        self.write(_NETWORK.format(n=n, size=len(network.present)))

    def _path(self, path: Path) -> None:
        n, position = self.new_graph(), {cell: place for place, cell in enumerate(path.neighbors, 1)}
        steps = [f"{position[a]},{position[b]}" for a, near in path.neighbors.items() for b in near]
        variables = [_entry(*self.model.locate(self.board.variable_at[cell])) for cell in position]
        self._list("var VALUE", f"cells{n}", variables)
        start = f"array[int, int] of int: steps{n} = array2d(1..{len(steps)}, 1..2, ["
        self.write(wrapped(start, steps, ", ", "]);", each=12))
        self._includes |= {"inverse", "table"}
        self.write(_PATH.format(n=n, count=len(position)))
        self._first_searches.insert(0, f"int_search(place{n}, dom_w_deg, indomain_min)")

    def _all_different(self, constraint: AllDifferent) -> None:
        if integers := self._integers(constraint.variables):
            self._includes.add("alldifferent")
            self.write(wrapped("constraint alldifferent([", integers, ", ", "]) :: domain;", each=9))
        else:
            constraint.encode(self)

    def _total(self, constraint: Total) -> None:
        if integers := self._integers(constraint.variables):
            self.write(wrapped("constraint ", integers, " + ", f" = {constraint.total};"))
        else:
            constraint.encode(self)

    native_forms: ClassVar[NativeForms] = {Path: _path, AllDifferent: _all_different, Total: _total}

    def _integers(self, variables: Sequence[Variable]) -> list[str]:
        """The variables as entries, if none is repeated and each entry is its variable's own value."""
        entries = []
        for variable in variables:
            number, _, _ = self.board.meaning(next(iter(variable.values()), 1))
            array, place = self.model.locate(number)
            if variable != {value: array.layer.literal(number, n) for n, value in enumerate(array.numbers)}:
                return []
            entries.append(_entry(array, place))
        return entries if len(set(entries)) == len(entries) else []

    def _list(self, kind: str, name: str, entries: Sequence[str]) -> None:
        self.write(wrapped(f"array[int] of {kind}: {name} = [", entries, ", ", "];"))

    def _all(self, tests: Sequence[str]) -> None:
        self.write(wrapped("constraint ", tests, " /\\ ", ";", each=5))

    def _test(self, boolean: Boolean) -> str:
        if abs(boolean) == self.true:
            return "true" if boolean > 0 else "false"
        if abs(boolean) > self.true:
            return f"{'' if boolean > 0 else 'not '}aux[{abs(boolean) - self.true}]"
        variable, index, is_claim = self.board.meaning(boolean)
        array, place = self.model.locate(variable)
        return f"{_entry(array, place)} {'=' if is_claim else '!='} {array.number(index)}"


def _entry(array: Array, place: Cell) -> str:
    return f"{array.name or 'x'}[{joined(place)}]"


def indexes_in(model: Model, solution: Mapping[str, Any]) -> list[int]:
    """Each variable's value index, given a solution as `--output-mode json` prints it."""
    places = map(model.locate, range(len(model.board.tiles)))
    return [solution[array.name or "x"][r - 1][c - 1] - array.number(0) for array, (r, c) in places]


lines = MiniZinc.lines
