"""`study`, and the parts of a study that serve alone."""

from collections.abc import Sequence
from dataclasses import replace

from gridwright.api.arguments import whole_number
from gridwright.api.painting import Rules, read_painting, read_rules_and_grid
from gridwright.colors.drawing import Look
from gridwright.colors.misfits import all_misfits
from gridwright.colors.painter import painter_for
from gridwright.colors.ruleset import RuleSet
from gridwright.colors.study.fill import Fill
from gridwright.colors.study.hidden import HiddenGroup, find_hidden
from gridwright.colors.study.result import Study
from gridwright.jobs.clock import OutOfTime, limited_to
from gridwright.jobs.seeds import chosen_seed
from gridwright.model.errors import InputError
from gridwright.puzzle.documents import Entry

_MOST_CELLS = 100_000  # the filler looks over the whole grid at each step
_USUAL_GRIDS, _CELLS_IN_ALL_GRIDS = 20, 16_000
_USUAL_STEPS = 20_000


def study(
    rules: Rules,
    *,
    seed: int | None = None,
    grids: int | None = None,
    steps: int | None = None,
    hidden: int = 10,
    palette: str | Sequence[str] | None = None,
    time_limit: float | None = None,
    jobs: int | None = 1,
) -> Study:
    """Find what a rule set implies, and how hard it is to fill cell by cell.

    It lists up to `hidden` hidden groups, lets the filler take `steps` steps, and averages over `grids`
    painted grids: by default 20, or fewer of a large size. Given a painted grid, it shows that grid's fill.
    """
    from gridwright.colors.study.survey import survey

    puzzle, answer = read_rules_and_grid(rules)
    rule_set, look = puzzle.rule_set, Look(palette)
    require_small(rule_set)
    look.require_fit(rule_set)
    cells = rule_set.rows * rule_set.columns
    usual_grids = max(1, min(_USUAL_GRIDS, _CELLS_IN_ALL_GRIDS // cells))
    grids = usual_grids if grids is None else whole_number("grids", grids, least=0)
    steps = _USUAL_STEPS + cells if steps is None else whole_number("steps", steps, least=0)
    hidden = whole_number("hidden", hidden, least=0)
    found = Study(rule_set, chosen_seed(seed), look=look)
    try:
        with limited_to(time_limit):
            given = replay(Entry(puzzle, answer)) if answer else None
            for further in survey(replace(found, fill=given), grids, steps, hidden, jobs):
                found = further
    except OutOfTime:
        return replace(found, is_cut_short=True)
    return found


def hidden_groups(rules: Rules, most: int = 10) -> tuple[HiddenGroup, ...]:
    """The smallest sets of cells whose counts follow from adding and subtracting the stated groups."""
    rule_set = read_rules_and_grid(rules)[0].rule_set
    require_small(rule_set)
    most = whole_number("most", most, least=0)
    return () if all_misfits(rule_set) else find_hidden(painter_for(rule_set).model, most).smallest


def replay(painted: Rules) -> Fill:
    """A painted grid in the order in which the cell-by-cell filler would have come to it."""
    from gridwright.colors.study import filler

    painting = read_painting(painted)
    require_small(painting.rules)
    assert painting.answer
    return filler.replay(painter_for(painting.rules).model, painting.puzzle, painting.answer)


def require_small(rules: RuleSet) -> None:
    """Refuse rules that are too large for the filler."""
    if rules.rows * rules.columns > _MOST_CELLS:
        raise InputError(
            f"{rules.rows}×{rules.columns} is past the limit of {_MOST_CELLS:,} cells for a study or a GIF"
        )
