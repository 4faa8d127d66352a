"""Takes away the clues that a solver can do without."""

from collections.abc import Sequence
from contextlib import suppress

from gridwright.model.geometry import Cell
from gridwright.reasoning.deduction.closure import close
from gridwright.reasoning.deduction.tactic import Level, Reach
from gridwright.reasoning.generation.drafts import Draft, has_no_answer
from gridwright.recipes.recipe import Group

_GROUPS_OF_A_LARGE_GRID = 500
_BLOCK_SIDE = 8
_GROUPS_FOR_ONE_SOLVER = 24
_FEWEST_JUDGED = 6
_JUDGED_TIMES_BOOLEANS = 50_000
"""A trial supposes each Boolean in turn, so this keeps the work between two looks at the level about even."""


def first_level(draft: Draft, reach: Reach) -> Level:
    """On a large grid most clues go by the easy tactics, which are far quicker to put in place."""
    return Level.EASY if len(draft.groups) > _GROUPS_OF_A_LARGE_GRID else reach.plain.level


def thinned(draft: Draft, solved_at: Level, reach: Reach) -> Draft:
    for level in (Level.EASY, Level.MEDIUM):
        if max(solved_at, first_level(draft, reach)) <= level <= reach.level:
            draft = draft.showing(needed(draft, draft.shown, reach._replace(level=level)))
    if reach.level < Level.HARD:
        return draft
    if reach.suppositions:
        return draft.showing(needed(draft, draft.shown, reach))
    # Each trial is dear now, so they stop when the puzzle has its level.
    waiting, booleans = draft.shown, draft.family.sketch.puzzle.board.booleans
    most = max(_FEWEST_JUDGED, _JUDGED_TIMES_BOOLEANS // booleans)
    while waiting:
        judged, waiting = waiting[:most], waiting[most:]
        draft = draft.showing(needed(draft, judged, reach))
        if waiting and not draft.standing(Reach(Level(reach.level - 1))).level:
            break
    return draft


def needed(draft: Draft, judged: Sequence[Group], reach: Reach) -> list[Group]:
    """What stays of the clues if each of `judged` in turn goes whenever the puzzle is solved without it."""
    on_trial = set(judged)
    fixed = [group for group in draft.shown if group not in on_trial]
    if reach.level is Level.EXPERT:
        gone = _needless_to_be_unique(draft, judged)
    else:
        if len(judged) > _GROUPS_OF_A_LARGE_GRID:  # so what is open at each trial stays near its clue
            judged = sorted(judged, key=lambda group: _block(draft.family.spots[group]))
        gone = _needless_to_deduce(draft, fixed, judged, reach)
    return [group for group in draft.shown if group not in gone]


def _block(cell: Cell) -> Cell:
    return cell[0] // _BLOCK_SIDE, cell[1] // _BLOCK_SIDE


class _Enough(Exception):
    """The puzzle takes as many suppositions as it should."""


def _needless_to_deduce(
    draft: Draft, fixed: Sequence[Group], groups: Sequence[Group], reach: Reach
) -> set[Group]:
    """The groups are halved, and each half is judged from one state that already holds the other half.

    So a clue is switched on about log n times, not n times.
    """
    plain, gone = reach.plain, set[Group]()
    possible = draft.claims if reach.level is Level.HARD else ()

    def judge(judged: Sequence[Group]) -> None:
        suppositions = close(deducer, reach if len(judged) <= 1 else plain, possible)
        if deducer.is_solved:
            gone.update(judged)
            if reach.suppositions and suppositions >= reach.suppositions - 1:
                raise _Enough
        elif len(judged) > 1:
            earlier, later, mark = judged[: len(judged) // 2], judged[len(judged) // 2 :], deducer.mark()
            deducer.switch_on(at for group in later for at in group)
            judge(earlier)
            deducer.retract(mark, plain)
            deducer.switch_on(at for group in earlier if group not in gone for at in group)
            judge(later)

    with draft.deducing(reach.level, fixed) as deducer, suppress(_Enough):
        judge(groups)
    return gone


def _needless_to_be_unique(draft: Draft, groups: Sequence[Group]) -> set[Group]:
    """A solver is far smaller for clues that are fixed, so each one judges only a few."""
    gone: set[Group] = set()
    for start in range(0, len(groups), _GROUPS_FOR_ONE_SOLVER):
        judged = groups[start : start + _GROUPS_FOR_ONE_SOLVER]
        puzzle = draft.puzzle.with_clues({at: None for group in (*gone, *judged) for at in group})
        with draft.seeking_another_answer(puzzle) as sat:
            switches = {
                group: [
                    sat.add_optional(puzzle.clue_rule(at, draft.family.clues[at]).constraint) for at in group
                ]
                for group in judged
            }
            for group in judged:
                others = (other for other in judged if other != group and other not in gone)
                if has_no_answer(sat, [switch for other in others for switch in switches[other]]):
                    gone.add(group)
    return gone
