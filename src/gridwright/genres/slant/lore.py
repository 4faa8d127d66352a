"""Slant's own tactics: the pattern book, lines of linked cells, and dead ends."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import chain
from typing import cast

from gridwright.constraints.count import Count
from gridwright.genres.slant import dead_ends
from gridwright.genres.slant.geometry import touching
from gridwright.genres.slant.puzzle import Slant
from gridwright.jobs.clock import in_time
from gridwright.model.geometry import Cell, describe, entries
from gridwright.model.layer import Literal
from gridwright.model.scene import center
from gridwright.model.words import counted, listed
from gridwright.puzzle.base import Place
from gridwright.reasoning.deduction.catalog import LORE, Lore, technique_name
from gridwright.reasoning.deduction.narrator import Narrator, bearing, named
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tactic import CONTRADICTION, Facts, Level, Propagator, Source
from gridwright.schema.lemma import Lemma

_PAIR, _LINE, _LARGE_PATTERN = 4, 7, 15
_LONGEST_LINE = 16
_MOST_CLUES_LISTED = 5


@LORE.register(Slant)
class SlantLore(Lore):
    puzzle: Slant

    def propagators(self, stock: Stock, clues: Mapping[Place, Source]) -> Iterable[Propagator]:
        return dead_ends.place(self.puzzle, stock, clues) if stock.level > Level.EASY else ()

    def lemmas(self, level: Level) -> Iterable[Lemma]:
        return chain(self._patterns(), self._lines()) if level > Level.EASY else ()

    def sentence(self, narrator: Narrator, propagator: Propagator, facts: Facts) -> str | None:
        """A count speaks of lines that touch a clue or avoid it, whichever way they slant."""
        if technique_name(self.puzzle, propagator) != "clue count" or not propagator.sources[0].places:
            return None
        point = cast(Cell, propagator.sources[0].places[0])
        clue, slants = self._clue(point), self._slants(point)
        name = f"The {clue} at {describe(point)}"
        held, undecided = narrator.held(slants), narrator.open(slants)
        if len(held) > clue:
            return f"{name} would have {counted(len(held), 'line')}."
        if (most := len(held) + len(undecided)) < clue:
            return f"{name} could get {f'only {most}' if most else 'none'} of its lines."
        if facts == CONTRADICTION or not undecided:
            return None
        cells = named(narrator.sites(undecided), around=point) if len(undecided) < 4 else "all four cells"
        if len(held) == clue:
            cause = f"already has its {'line' if clue == 1 else f'{clue} lines'}" if clue else "takes no line"
            return f"{name} {cause}, so {cells} must slant away from it."
        wanted = counted(len(undecided), "more line" if held else "line")
        room = counted(len(undecided), "open cell")
        return f"{name} needs {wanted} and has just {room}, so {cells} must point at it."

    def _patterns(self) -> Iterator[Lemma]:
        from gridwright.genres.slant.book import matches

        has, rules = self.puzzle.slant.has, list(self.puzzle.rules())
        for placing, (row, column) in in_time(matches(self.puzzle.clues)):
            points = [(row + down, column + across) for (down, across), _ in placing.clues]
            forced = [has((row + down, column + across), slant) for (down, across), slant in placing.forced]
            effort = _PAIR if len(points) <= 2 else _LARGE_PATTERN
            sentence = partial(self._pattern_sentence, points)
            yield Lemma("pattern", Count(forced, at_least=len(forced)), sentence, points, rules, effort)

    def _pattern_sentence(self, points: Sequence[Cell]) -> str:
        values = [self._clue(point) for point in points]
        if len(points) != 2:
            return f"The clues {listed(values)}, from {describe(points[0])} on, form a known pattern."
        clues = f"The {values[0]} at {describe(points[0])} and the {values[1]}"
        first, second = (self._slants(point) for point in points)
        if sum(-slant in second for slant in first) == 2:
            rest = f"and {sum(values) - 2} from beyond" if sum(values) > 2 else "and no more"
            side = bearing(points[1], center(points[0]))
            return f"{clues} {side} get 2 lines from between them, {rest}."
        if set(first) & set(second) and sum(values) == 2 and len(first) == len(second) == 4:
            return f"{clues} diagonal to it may not join, or a loop would shut them in."
        return f"{clues} near it form a known pattern."

    def _lines(self) -> Iterator[Lemma]:
        """Along a line of clues with only 2s inside, each cell between two of them touches exactly one."""
        clues = {point: clue for point, clue in entries(self.puzzle.clues) if clue is not None}
        for first in in_time(clues):
            for down, across in ((0, 1), (1, 0)):
                line = [first]
                while (last := (line[-1][0] + down, line[-1][1] + across)) in clues and len(
                    line
                ) < _LONGEST_LINE:
                    line = [*line, last]
                    if len(line) > 2 and (lemma := self._linked(line)):
                        yield lemma
                    if clues[last] != 2:
                        break

    def _linked(self, line: Sequence[Cell]) -> Lemma | None:
        ends = [
            [s for s in self._slants(end) if -s not in self._slants(near)]
            for end, near in (line[:2], line[:-3:-1])
        ]
        if len(self._slants(line[1])) < 4:  # along the border, the counts say all that there is to say
            return None
        total = self._clue(line[0]) + self._clue(line[-1]) - 2
        return Lemma(
            "linked cells",
            Count(ends[0] + ends[1], exactly=total),
            partial(self._line_sentence, line, total),
            line,
            effort=_LINE,
        )

    def _line_sentence(self, line: Sequence[Cell], total: int) -> str:
        values, between = " ".join(str(self._clue(point)) for point in line), 2 * len(line) - 2
        clues = f"clues {values}" if len(line) <= _MOST_CLUES_LISTED else f"{len(line)} clues"
        way = "across" if line[0][0] == line[1][0] else "down"
        return (
            f"The {clues} {way} from {describe(line[0])} get {between} lines from between them, "
            f"and {total or 'none'} from beyond."
        )

    def _clue(self, point: Cell) -> int:
        return self.puzzle.clues[point[0]][point[1]] or 0

    def _slants(self, point: Cell) -> list[Literal]:
        if point not in self._touching:
            grid, has = self.puzzle.grid, self.puzzle.slant.has
            self._touching[point] = [has(*each) for each in touching(point, grid.rows, grid.columns).items()]
        return self._touching[point]

    @cached_property
    def _touching(self) -> dict[Cell, list[Literal]]:
        return {}
