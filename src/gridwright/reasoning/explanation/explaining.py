"""Explains a puzzle, from its start or from a player's marks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from gridwright.jobs.clock import OutOfTime
from gridwright.model.answers import Answer, Value, cells_in, setting_of, values_in, with_values
from gridwright.model.board import Board
from gridwright.model.geometry import describe
from gridwright.model.rules import Reason
from gridwright.model.sites import Site
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.backbone import Backbone, backbone_of
from gridwright.reasoning.deduction.chains import needed
from gridwright.reasoning.deduction.closure import claims_of
from gridwright.reasoning.deduction.course import course
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.deduction.unsat_cores import Core
from gridwright.reasoning.explanation.mistakes import mistake_step, sound_marks
from gridwright.reasoning.explanation.results import Explanation
from gridwright.reasoning.explanation.steps import Step
from gridwright.reasoning.explanation.wording import Teller, applied, resting_on


def explain(
    puzzle: Puzzle,
    marks: Answer | None = None,
    *,
    hint: bool = False,
    until: Callable[[Step], bool] = lambda _: False,
) -> Explanation:
    """The steps that logic allows, up to the one that `until` accepts, or with `hint` only the next.

    Out of time, those found so far stand.
    """
    # Most hints are easy, and the other tactics take longer to put in place than those to find.
    board, deducer = puzzle.board, Deducer(puzzle, Level.EASY if hint else Level.MEDIUM, may_compile=not hint)
    backbone = backbone_of(deducer)
    found = Explanation(puzzle, backbone.verdict, board.answer(deducer.indexes()), is_hint=hint)
    if backbone.verdict == "impossible":
        return found
    marked = {
        cell: value
        for cell, value in values_in(marks or ())
        if value is not None and cell in board.variable_at
    }
    sound = sound_marks(puzzle, backbone, marked) if marked else {}
    found = replace(
        found,
        start=with_values(found.start, sound),
        mistakes=tuple(setting_of(cell, value) for cell, value in marked.items() if cell not in sound),
    )
    if _take_in(deducer, sound) and backbone.verdict == "multiple":
        backbone = backbone_of(deducer)  # the marks may have chosen among the answers
    steps: list[Step] = []
    try:
        for step in _steps(deducer, backbone, found):
            steps.append(step)
            if hint or until(step):
                break
    except OutOfTime:
        found = replace(found, out_of_time=True)
    return replace(found, steps=tuple(steps))


def _take_in(deducer: Deducer, marks: Mapping[Site, Value]) -> bool:
    """Teach a deducer some marks, and say whether any was news to it."""
    news = deducer.narrator.open(deducer.board.has(site, value) for site, value in marks.items())
    for literal in news:
        deducer.learn(literal)
    return bool(news)


def _steps(deducer: Deducer, backbone: Backbone, begun: Explanation) -> Iterator[Step]:
    if begun.mistakes:
        yield mistake_step(_with_all_tactics(deducer, begun.start), begun.start, begun.mistakes)
    yield from _half_marked_tiles(deducer.board, begun.start)
    if not begun.is_hint:
        yield from Teller(deducer).steps(course(deducer, backbone))
    elif step := _hint(deducer, backbone) or _hint(_with_all_tactics(deducer, begun.start), backbone):
        yield step


def _with_all_tactics(deducer: Deducer, start: Answer) -> Deducer:
    if deducer.level is Level.MEDIUM:
        return deducer
    other = Deducer(deducer.puzzle, may_compile=False)
    for literal in sorted(claims_of(other.board, start)):
        other.learn(literal)
    return other


def _hint(deducer: Deducer, backbone: Backbone) -> Step | None:
    """The first step that fills a cell, with the groundwork that it needs. A grid can hold nothing less."""
    deductions = []
    with deducer.trial():
        for deduction in course(deducer, backbone):
            deductions.append(deduction)
            if deducer.fills(deduction.facts):
                break
        else:
            return None
    deducer.do_routine()
    links = [each for each in deductions if not isinstance(each, Core)]
    *groundwork, step = Teller(deducer).steps(
        applied(deducer, needed(deducer, links) if links == deductions else deductions)
    )
    return with_groundwork(step, groundwork)


def with_groundwork(step: Step, groundwork: Sequence[Step]) -> Step:
    """One hint from a step that fills a cell, and those that rule out values on the way to it."""
    if not groundwork:
        return step
    level = max((part.level for part in (*groundwork, step)), key=Level.named)
    # A supposition has a picture of its own, so its cells stay out of this step's.
    drawn = resting_on(step, [*[part for part in groundwork if not part.chain], step])
    because = resting_on(step, [*groundwork, step]).because
    return replace(drawn, because=because, level=level, groundwork=tuple(groundwork))


def _half_marked_tiles(board: Board, answer: Answer) -> Iterator[Step]:
    grid = cells_in(answer)
    for tile in board.cell_layer.tiles if board.cell_layer else ():
        marked = {(row, column): value for row, column in tile if (value := grid[row][column]) is not None}
        if 0 < len(marked) < len(tile):
            cell, value = min(marked.items())
            text = f"A tile is all alike, so the rest of the one at {describe(cell)} follows that cell."
            rest = tuple((*other, value) for other in tile if other not in marked)
            rule = Reason("tile", f"All cells of the tile at {describe(tile[0])} are alike.", tuple(tile))
            yield Step("whole tile", str(Level.EASY), text, (rule,), rest, cells=(cell,))
