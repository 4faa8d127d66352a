"""Slant's deductions in words."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from gridwright.genres.slant.layout import Match
from gridwright.model.geometry import Cell, cells, describe
from gridwright.model.graphs import loops
from gridwright.model.layer import Literal
from gridwright.model.rules import Reason
from gridwright.model.words import capitalized, counted, listed
from gridwright.reasoning.deduction.deducer import CONTRADICTION, Account, Facts
from gridwright.reasoning.deduction.premises import loop_reason
from gridwright.reasoning.deduction.sentences import named

if TYPE_CHECKING:
    from gridwright.genres.slant.techniques import SlantTechniques as State

_SIDES = {(-1, -1): "above left", (-1, 0): "above right", (0, -1): "below left", (0, 0): "below right"}


def slant_of(state: "State", literal: Literal) -> str:
    return f"the cell at {describe(_cell(state, literal))} has {_slant(state, literal)}"


def count(state: "State", point: int, facts: Facts) -> Account:
    clue, wanted, one = state.clue[point] or 0, state.wanted[point], len(facts) == 1
    if facts is CONTRADICTION and wanted < 0:
        ending = f"is touched by {counted(clue - wanted, 'line')}"
    elif facts is CONTRADICTION:
        most = clue + state.spare[point]
        ending = f"can get only {counted(most, 'line')}" if most else "can get no line"
    elif wanted:
        needs = counted(wanted, "line" if wanted == clue else "more line")
        room = counted(wanted, "cell" if wanted == len(state.touching[point]) else "open cell")
        ending = f"needs {needs} and has just {room}, so {_around(state, point, facts)} touch{'es' * one} it"
    else:
        cause = f"already has its {'line' if clue == 1 else f'{clue} lines'}" if clue else "takes no line"
        ending = f"{cause}, so {_around(state, point, facts)} avoid{'s' * one} it"
    return _account(state, f"{capitalized(_clue(state, point))} {ending}.", [point])


def loop(state: "State", literal: Literal, facts: Facts) -> Account:
    closed = _loop_closed_by(state, literal)
    line, size = _line(state, literal), f"a loop of {len(closed)} lines"
    if facts is CONTRADICTION:
        text = f"The {line} closes {size}."
    else:
        text = f"A {line} would close {size}, so that cell has {_slant(state, -literal)}."
    return Account(text, [loop_reason(_cell(state, slant) for slant in closed)])


def _loop_closed_by(state: "State", literal: Literal) -> list[Literal]:
    """Lines are followed only as far as the loop needs, as a group may fill most of a large grid."""
    start, end = state.ends[literal]
    reached, frontier = {start}, {start}
    while end not in reached:
        lines = _drawn(state, frontier) - state.closing
        frontier = {point for slant in lines for point in state.ends[slant]} - reached
        reached |= frontier
    lines = _drawn(state, reached) - state.closing
    return loops((slant, *state.ends[slant]) for slant in [*lines, literal])[0]


def pattern(state: "State", match: Match, facts: Facts) -> Account:
    clues = capitalized(listed(_clue(state, point) for point in match.points))
    if facts is CONTRADICTION:
        wrong = next(literal for literal in match.forced if state.truth[-literal])
        text = f"{clues} form a pattern that does not allow the {_line(state, -wrong)}."
    else:
        text = f"{clues} form a pattern: {_why_it_holds(state, match)}, so {_slants(state, facts)}."
    window = tuple(_cells_near(state, match.points))
    return _account(
        state, text, match.points, Reason("no loop", "The lines near these clues form no loop.", window)
    )


def _why_it_holds(state: "State", match: Match) -> str:
    if len(match.points) == 2:
        first, second = (set(state.touching[point]) for point in match.points)
        total = sum(state.clue[point] or 0 for point in match.points)
        if sum(-slant in second for slant in first) == 2:
            rest = (
                f"the cells beyond must give the other {total - 2}" if total > 2 else "that is all they take"
            )
            return f"the two cells between them give them 2 lines however they lean, and {rest}"
        if first & second and total == 2 and len(first) == len(second) == 4:
            return "a line that joined them would be shut in by a loop"
    return "slanting the other way would break one of them or close a loop"


def linked(state: "State", line: range, facts: Facts) -> Account:
    slants, total = state.outer(line)
    touching = sum(state.truth[slant] is True for slant in slants)
    between = 2 * (len(line) - 1)
    start = (
        f"{capitalized(_line_of_clues(state, line))} need {counted(total + between, 'line')}; "
        f"each of the {between} cells between them gives exactly one"
    )
    rest = f"{start}, which leaves {total or 'none'} for the cells beyond the two ends"
    if total < 0:
        text = f"{start}, which is too many."
    elif facts is CONTRADICTION:
        most = sum(state.truth[slant] is not False for slant in slants)
        text = f"{rest}, but those {f'give {touching}' if touching > total else f'can give only {most}'}."
    elif touching == total:
        text = f"{rest}{'; those already give that many' if total else ''}, so {_slants(state, facts)}."
    else:
        text = f"{rest}; only {total} of those can give one, so {_slants(state, facts)}."
    return _account(state, text, line)


def dead_end(state: "State", literal: Literal, facts: Facts) -> Account:
    points = [point for end in state.ends[literal] for point in state.members(end)]
    text = (
        f"A {_line(state, literal)} would join two dead ends and cut them off from the border, "
        f"which only a loop can do, so that cell has {_slant(state, -literal)}."
    )
    around = tuple(_cells_around(state, points))
    no_loop = Reason("no loop", "The lines around the two dead ends form no loop.", around)
    account = _account(state, text, [point for point in points if state.wanted[point]], no_loop)
    return account._replace(focus=[_cell(state, slant) for slant in [literal, *_drawn(state, points)]])


def _account(state: "State", text: str, points: Iterable[int], *more: Reason) -> Account:
    clues = {state.layout.places[point]: state.clue[point] or 0 for point in points}
    reasons = [state.puzzle.clue_rule(*clue).reason() for clue in clues.items()]
    focus = [cell for reason in reasons for cell in reason.cells]
    return Account(text, [*reasons, *more], list(clues), focus)


def _cell(state: "State", literal: Literal) -> Cell:
    cell: Cell = state.board.sites_of(literal)[0]
    return cell


def _slant(state: "State", literal: Literal) -> str:
    return str(state.board.values[literal > 0])


def _line(state: "State", literal: Literal) -> str:
    return f"{_slant(state, literal)} in the cell at {describe(_cell(state, literal))}"


def _slants(state: "State", facts: Facts) -> str:
    clauses = []
    for chosen in ([fact for fact in facts if fact < 0], [fact for fact in facts if fact > 0]):
        if chosen:
            where = named(_cell(state, fact) for fact in chosen)
            clauses.append(f"{_slant(state, chosen[0])} goes in {where}")
    return ", and ".join(clauses)


def _clue(state: "State", point: int) -> str:
    return f"the {state.clue[point]} at {describe(state.layout.places[point])}"


def _line_of_clues(state: "State", points: Sequence[int]) -> str:
    if len(points) == 2:
        return listed(_clue(state, point) for point in points)
    values = listed(state.clue[point] for point in points)
    first, last = (describe(state.layout.places[point]) for point in (points[0], points[-1]))
    return f"the clues {values} from {first} to {last}"


def _around(state: "State", point: int, facts: Facts) -> str:
    """`the cells above left and below right`."""
    if len(facts) == len(state.touching[point]):
        return "that cell" if len(facts) == 1 else "both its cells" if len(facts) == 2 else "all four cells"
    row, column = state.layout.places[point]
    sides = [_SIDES[r - row, c - column] for r, c in (_cell(state, fact) for fact in facts)]
    return f"the cell{'s' * (len(sides) > 1)} {listed(sides)}"


def _drawn(state: "State", points: Iterable[int]) -> set[Literal]:
    return {slant for point in points for slant in state.touching[point] if state.truth[slant]}


def _cells_around(state: "State", points: Iterable[int]) -> list[Cell]:
    return sorted({_cell(state, slant) for point in points for slant in state.touching[point]})


def _cells_near(state: "State", points: Iterable[int]) -> list[Cell]:
    """The smallest rectangle that holds the cells around the points."""
    rows, columns = zip(*_cells_around(state, points), strict=True)
    top, left = min(rows), min(columns)
    return [(top + row, left + column) for row, column in cells(max(rows) - top + 1, max(columns) - left + 1)]
