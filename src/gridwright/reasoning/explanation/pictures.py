"""Pictures of steps. Each takes the grid as it was before them."""

from collections.abc import Iterable, Sequence

from gridwright.drawing.marks import Mark
from gridwright.drawing.picture import Picture, picture_of
from gridwright.model.answers import Answer, Setting, site_of
from gridwright.model.sites import Site
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.explanation.mistakes import MISTAKE, with_settings
from gridwright.reasoning.explanation.steps import Step


def step_picture(puzzle: Puzzle, grid: Answer, step: Step, reveal: bool = True) -> Picture:
    shown = step.rules_out if step.technique == MISTAKE else step.sets if reveal else ()
    return picture_of(puzzle, with_settings(grid, shown), step_marks(step, reveal))


def step_marks(step: Step, reveal: bool = True) -> list[Mark]:
    """What a step rests on and what it decides. Without `reveal`, the two are not told apart."""
    decided = _cells([*step.sets, *step.rules_out])
    if not reveal:
        return [Mark("reason", step.cells + tuple(decided), step.places)]
    reasons = Mark("reason", [cell for cell in step.cells if cell not in decided], step.places)
    return [reasons, Mark("conflict" if step.technique == MISTAKE else "result", decided)]


def run_picture(puzzle: Puzzle, grid: Answer, steps: Sequence[Step]) -> Picture:
    sets = [setting for step in steps for setting in step.sets]
    clues = Mark("reason", places=[place for step in steps for place in step.places])
    return picture_of(puzzle, with_settings(grid, sets), [clues, Mark("result", _cells(sets))])


def chain_picture(puzzle: Puzzle, grid: Answer, chain: Sequence[Step]) -> Picture:
    supposed = [setting for link in chain for setting in link.sets]
    return picture_of(puzzle, with_settings(grid, supposed), chain_marks(chain))


def chain_marks(chain: Sequence[Step]) -> list[Mark]:
    """What is supposed, what would follow, and where that fails."""
    start, *links, failure = chain
    following = _cells(setting for link in links for setting in link.sets)
    return [
        Mark("reason", following, [place for link in links for place in link.places]),
        Mark("difference", _cells(start.sets)),
        Mark("conflict", () if failure.places else failure.cells, failure.places),
    ]


def _cells(settings: Iterable[Setting]) -> list[Site]:
    return list(map(site_of, settings))
