"""Calcudoku, also called KenKen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement, permutations
from math import prod

from gridwright import plugin as gw

_VERBS = {"+": "add up to", "-": "have a difference of", "*": "multiply to", "/": "have a quotient of"}
_MOST_TUPLES = 5_000


class Calcudoku(gw.Genre):
    """Fill the grid so that each row and column has every number once, and each cage makes its total.

    Subtraction and division take the other numbers from the largest. A cage without a sign may use any.
    """

    size_limit = 16
    other_names = ("kenken", "keen", "mathdoku", "kendoku")
    technique_names = {"combinations": "cage combinations"}

    number = gw.Values(lambda puzzle: range(1, puzzle.size + 1))
    size = gw.Setting(gw.Number(1), is_size=True)
    cages = gw.Cages(operations=tuple(_VERBS))

    recipe = gw.recipes.Arithmetic(cages)
    notations = (
        gw.tatham.GameId(
            "keen",
            gw.tatham.Arithmetic(cages),
            ignores="d[a-z]|m",
            sides=(3, 9),
            square=r"[_a-z]\w*,[amsd]\d",
        ),
    )

    def rules(self) -> Iterator[gw.Rule]:
        yield from gw.latin_square(self.number)

    def fitting_instructions(self) -> str:
        signs = "Its sign says how; subtraction and division start from the largest number."
        is_open = any(not cage.operation and cage.cells[1:] for cage in self.cages)
        return f"{self.instructions} {signs}" + " A cage without a sign may use any." * is_open

    @cages.rule
    def cage_total(self, cage: gw.Cage, total: int) -> gw.Rule:
        numbers, signs = self.number.of(cage.cells), _signs(cage)
        makes: gw.Constraint
        if self.size ** len(numbers) <= _MOST_TUPLES:
            sets = _sets_by_total(self.size, len(numbers), signs).get(total, ())
            makes = gw.Allowed(numbers, sorted({order for each in sets for order in permutations(each)}))
        else:
            makes = (
                gw.Total(numbers, total) if signs == "+" else _Arithmetic(numbers, signs, total, self.size)
            )
        if len(numbers) == 1:
            return gw.Rule("cage", makes, cage.cells, f"The number in {cage} is {total}.")
        return gw.Rule(
            "cage", makes, cage.cells, f"The numbers in {cage} {_VERBS.get(signs, 'make')} {total}."
        )

    @cages.options
    def totals(self, cage: gw.Cage) -> Sequence[int]:
        """Nothing where the products are too many to list. A repair is then measured in an answer."""
        signs, products = _signs(cage), {1}
        for _ in cage.cells if "*" in signs else ():
            products = {product * number for product in products for number in range(1, self.size + 1)}
            if len(products) > _MOST_TUPLES:
                return ()
        most = self.size * len(cage.cells) if "+" in signs else 0 if signs == "*" else self.size
        return sorted(products.union(range(most + 1)))


def _signs(cage: gw.Cage) -> str:
    return cage.operation or "".join(_VERBS)


def _totals(signs: str, largest: int, added: int, multiplied: int) -> list[int]:
    """What some numbers make, from the largest of them, their sum and their product."""
    totals = {"+": added, "-": 2 * largest - added, "*": multiplied}
    totals["/"] = -1 if largest**2 % multiplied else largest**2 // multiplied
    return [totals[sign] for sign in signs if totals[sign] >= 0]


@lru_cache(maxsize=256)
def _sets_by_total(size: int, count: int, signs: str) -> dict[int, list[tuple[int, ...]]]:
    found: dict[int, list[tuple[int, ...]]] = {}
    for numbers in combinations_with_replacement(range(1, size + 1), count):
        for total in _totals(signs, max(numbers), sum(numbers), prod(numbers)):
            found.setdefault(total, []).append(numbers)
    return found


@dataclass(frozen=True)
class _Arithmetic(gw.Automaton):
    """A cage too large for a table. The state is the largest number so far, the sum and the product."""

    signs: str
    total: int
    size: int

    start = (0, 0, 1)

    def step(self, state: tuple[int, int, int], value: int) -> tuple[int, int, int] | None:
        """What can no longer make the total is forgotten, or put past all bounds, to keep the states few."""
        signs, total, size = self.signs, self.total, self.size
        largest, added, multiplied = max(state[0], value), state[1] + value, state[2] * value
        adds = ("+" in signs and added <= total) or ("-" in signs and added <= 2 * size - total)
        multiplies = ("*" in signs and total % multiplied == 0 < total) or (
            "/" in signs and multiplied <= size**2
        )
        if not adds and not multiplies:
            return None
        beyond = total + 2 * size**2
        matters = "-" in signs or "/" in signs
        return largest if matters else 0, added if adds else beyond, multiplied if multiplies else beyond

    def accepts(self, state: tuple[int, int, int]) -> bool:
        return self.total in _totals(self.signs, *state)

    def measure(self, filling: gw.Filling) -> gw.Measurement | None:
        numbers = [int(filling.values_left(variable)[0]) for variable in self.variables]
        held = [variable[number] for variable, number in zip(self.variables, numbers, strict=True)]
        return gw.Measurement(prod(numbers), held) if self.signs == "*" else None
