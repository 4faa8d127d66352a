"""Pieces of sentences that every tactic uses: cells, facts and rules in the genre's own words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property
from itertools import groupby
from typing import Any, Self

from gridwright.model.answers import Value
from gridwright.model.layer import Literal
from gridwright.model.scene import Point, center
from gridwright.model.sites import Area, Segment, Side, Site, describe_site, divided
from gridwright.model.words import counted, listed, spelled
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.knowledge import OPEN, TRUE, Knowledge
from gridwright.reasoning.deduction.tactic import Facts, Source

_BEARINGS = {
    (-1, -1): "above left",
    (-1, 0): "above",
    (-1, 1): "above right",
    (0, -1): "to the left",
    (0, 1): "to the right",
    (1, -1): "below left",
    (1, 0): "below",
    (1, 1): "below right",
}
_WAYS = {"above": "up", "below": "down", "to the left": "left", "to the right": "right"}


class Narrator:
    most_words = 14, 16
    """Of a statement with cells in full, and of one with cells in short."""

    def __init__(self, puzzle: Puzzle, known: Knowledge) -> None:
        self.puzzle, self.board, self.known, self.truth = puzzle, puzzle.board, known, known.truth

    def terse(self) -> Self:
        """One whose statements suit a sentence that is long already."""
        other = copy(self)
        other.most_words = 0, 12
        return other

    def held(self, literals: Iterable[Literal]) -> list[Literal]:
        return [literal for literal in literals if self.truth[literal] == TRUE]

    def open(self, literals: Iterable[Literal]) -> list[Literal]:
        return [literal for literal in literals if self.truth[literal] == OPEN]

    def site(self, literal: Literal) -> Site:
        site: Site = self.board.sites_of(literal)[0]
        return site

    def sites(self, literals: Iterable[Literal]) -> list[Site]:
        return list(dict.fromkeys(site for literal in literals for site in self.board.sites_of(literal)))

    def at(self, literal: Literal) -> str:
        return describe_site(self.site(literal))

    def value(self, literal: Literal) -> Value:
        variable, index, _ = self.board.meaning(literal)
        return self.board.layer_of(variable).values[index]

    def adjective(self, literal: Literal) -> str:
        """`shaded`, `a bulb`, or `not 5`."""
        return "not " * (not self.board.meaning(literal)[2]) + self.puzzle.describe_value(self.value(literal))

    def noun(self, literals: Sequence[Literal]) -> str:
        """What the variables of some literals stand on."""
        sites = [self.board.sites_of(literal) for literal in literals]
        if sites and isinstance(sites[0][0], Segment):
            return "side" if isinstance(sites[0][0], Side) else "way"
        return "tile" if any(len(tile) > 1 for tile in sites) else "cell"

    def subject(self, source: Source) -> str:
        """A rule as the subject of a sentence: `the 3 at row 1, column 2`, or `row 4`."""
        rule = source.rule
        for at in source.places[:1]:
            if not isinstance(at[0], str):
                return f"the {spelled(self.clues[at])} at {self.puzzle.describe_place(at)}"
        if isinstance(rule.cells, Area) and rule.cells.name:
            return rule.cells.name
        return (
            f"the {rule.name} rule at {describe_site(rule.cells[0])}"
            if rule.cells
            else f"the {rule.name} rule"
        )

    @cached_property
    def clues(self) -> dict[Any, Any]:
        return self.puzzle.clue_places()

    def statement(self, facts: Facts, source: Source | None = None, around: Point | None = None) -> str:
        """`row 1, column 2 is 5`. Sites right by the clue of `source`, or by a point, are named from there.

        Where that grows long, cells are written short, as r1c2; and where even that does, only counted.
        """
        shown = [fact for fact in facts if self.board.meaning(fact)[0] in self.board.visible] or facts
        alike: dict[str, list[Site]] = defaultdict(list)
        ruled = set(source.rule.cells) if source else set()
        for literal, predicate in self._predicates(shown).items():
            tile = self.board.sites_of(literal)
            alike[predicate].append(next((site for site in tile if site in ruled), tile[0]))
        noun, around = self.noun(shown), around or (self._point_of(source) if source else None)
        for is_short in (False, True):
            clauses = [
                _clause(
                    named(sites, noun, None if is_short and noun == "cell" else around, is_short),
                    len(sites),
                    predicate,
                )
                for predicate, sites in alike.items()
            ]
            text = ", and ".join(clauses) if len(clauses) < 3 else "; ".join(clauses)
            if len(text.split()) <= self.most_words[is_short]:
                return text
        sites = counted(sum(map(len, alike.values())), noun)
        if len(alike) == 1:
            return _clause(f"the {sites} shown", 2, next(iter(alike)))
        return (
            f"{sites} are as shown"
            if any(self.board.meaning(fact)[2] for fact in shown)
            else f"{sites} lose the candidates shown"
        )

    def _predicates(self, facts: Facts) -> dict[Literal, str]:
        """What some facts say of each variable, by one of its literals. Beside claims, denials go unsaid."""
        board, describe_value = self.board, self.puzzle.describe_value
        if claims := [fact for fact in facts if board.meaning(fact)[2]]:
            return {claim: self.adjective(claim) for claim in claims}
        denials: dict[int, list[Literal]] = defaultdict(list)
        for fact in facts:
            denials[board.meaning(fact)[0]].append(fact)
        predicates = {}
        for variable, denied in denials.items():
            claims = [board.literal(variable, index) for index in range(len(board.layer_of(variable).values))]
            left = [claim for claim in self.open(claims) if -claim not in denied]
            start, told = ("only", left) if 0 < len(left) < len(denied) else ("not", denied)
            predicates[denied[0]] = (
                f"{start} {listed((describe_value(self.value(each)) for each in told), 'or')}"
            )
        return predicates

    def _point_of(self, source: Source) -> Point | None:
        """Where a clue in the grid stands: in its cell if its rule lists that, or else on a corner."""
        if len(source.places) != 1 or isinstance(row := source.places[0][0], str):
            return None
        at = row, source.places[0][1]
        cells, _ = divided(source.rule.cells)
        is_corner = bool(cells) and all(0 <= at[0] - r <= 1 and 0 <= at[1] - c <= 1 for r, c in cells)
        on_corners = len(self.clues) == (self.board.rows + 1) * (self.board.columns + 1)
        return at if is_corner and on_corners else center(at)


def bearing(site: Site, origin: Point) -> str:
    """Where a site lies from a point right beside it, or nothing if it is further."""
    start, end = site.points if isinstance(site, Segment) else [center(site)] * 2
    down, across = ((start[axis] + end[axis]) / 2 - origin[axis] for axis in (0, 1))
    if max(abs(down), abs(across)) > (0.5 if isinstance(site, Segment) else 1):
        return ""
    return _BEARINGS.get(((down > 0) - (down < 0), (across > 0) - (across < 0)), "")


def _clause(where: str, count: int, predicate: str) -> str:
    if predicate.startswith("only "):
        return f"{where} can be {predicate}"
    if predicate.startswith(("a ", "an ")) or not predicate[0].isalnum() or predicate.endswith(" lines"):
        return f"{where} {'get' if count > 1 else 'gets'} {predicate}"
    return f"{where} {'are' if count > 1 else 'is'} {predicate}"


def named(
    sites: Iterable[Site], noun: str = "cell", around: Point | None = None, is_short: bool = False
) -> str:
    """`the cells above and below`, `row 1, columns 2 to 5`, `the side going up`, or `r1c2`."""
    cells, segments = divided(sites := sorted(sites))
    nouns = f"the {noun}{'s' * (len(sites) > 1)}"
    if around and not cells and all(around in segment.points for segment in segments):
        return f"{nouns} going {listed(_WAYS[bearing(segment, around)] for segment in segments)}"
    if around and noun != "tile" and all(bearings := [bearing(site, around) for site in sites]):
        return f"{nouns} {listed(bearings)}"
    rows, columns = (sorted({cell[axis] + 1 for cell in cells}) for axis in (0, 1))
    if len(cells) > 1 and not segments and 1 in (len(rows), len(columns)):
        spans = listed(_spans(max(rows, columns, key=len)))
        where = (
            f"row {rows[0]}, columns {spans}" if len(rows) == 1 else f"rows {spans} of column {columns[0]}"
        )
    else:
        where = listed(map(short if is_short else describe_site, sites))
    return f"{nouns} at {where}" if noun == "tile" else where


def short(site: Site) -> str:
    if not isinstance(site, Segment):
        return f"r{site[0] + 1}c{site[1] + 1}"
    if len(site.cells) == 2:
        return ("|" if isinstance(site, Side) else "–").join(map(short, site.cells))
    return f"the {str(site).split()[1]} of {short(site.cells[0])}"


def _spans(numbers: Sequence[int]) -> list[str]:
    """`1, 2, 3, 7` as `1 to 3` and `7`."""
    spans: list[str] = []
    for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        members = [number for _, number in run]
        spans += [f"{members[0]} to {members[-1]}"] if len(members) > 2 else map(str, members)
    return spans
