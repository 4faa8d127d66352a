"""The search for the puzzle that was asked for, and the climb to a harder one."""

import math
from contextlib import suppress

from gridwright.jobs.clock import OutOfTime, checkpoint
from gridwright.jobs.garbage import collecting_seldom
from gridwright.model.answers import MARKED, cells_in
from gridwright.model.blame import is_foreign
from gridwright.model.errors import GenreError, GridwrightError
from gridwright.model.geometry import entries
from gridwright.reasoning.audit import require_true_lemmas, shaped_by_clues
from gridwright.reasoning.deduction.tactic import Level, Reach
from gridwright.reasoning.generation.cookbook import own_options, recipe_of
from gridwright.reasoning.generation.drafts import Draft
from gridwright.reasoning.generation.judging import MOST_SUPPOSITIONS, Judged
from gridwright.reasoning.generation.moves import Change, Moves
from gridwright.reasoning.generation.picturing import pictured
from gridwright.reasoning.generation.request import Request
from gridwright.reasoning.generation.results import Generated
from gridwright.reasoning.generation.thinning import first_level, thinned
from gridwright.reasoning.solving import solve_puzzle
from gridwright.recipes.recipe import BLANKS

_MOVES_TIMES_CELLS = 80_000
"""A move costs about as much as the grid has cells, so a hopeless search takes seconds at any size."""
_FEWEST_MOVES, _MOST_MOVES = 60, 1_000
_PATIENCE_IN_MENDING = 50
_PATIENCE_IN_VARYING, _PATIENCE_FOR_EXPERT = 20, 10
"""Few answers allow an expert puzzle, so it pays to begin afresh soon."""
_REWARD_FOR_PROGRESS = 5
_TEMPERATURE = 0.3
_OPEN_EARLY_ON = 0.4
_EFFORT_OF_AN_EXPERT_GRADE = 5
_CLUES_WORTH_SHAKING = 8
_MOVES_FOR_A_PICTURE, _BUDGETS_FOR_PICTURES = 30, 3
_MOST_RETOUCHED_IN_AN_ICON = 0.015


class NotFound(GridwrightError):
    """The budget of work ran out. At a small size that usually means that there is no such puzzle."""


@collecting_seldom()
def generate_puzzle(request: Request, seed: int) -> Generated:
    settled, found = _found(request, seed)
    puzzle, answer = found.draft.puzzle, found.draft.answer
    solution = solve_puzzle(puzzle)
    if solution.out_of_time:
        raise OutOfTime("out of time; raise --time-limit")
    if (solution.verdict, solution.answer) != ("unique", answer):
        require_true_lemmas(puzzle)
        raise GridwrightError(f"the solver disagrees with the puzzle from seed {seed}, which is a bug")
    level, retouched, name = str(found.level), _retouched(settled, found), settled.picture_name
    return Generated(puzzle, answer, level, found.score, seed, request.options(), retouched, name)


def _found(request: Request, seed: int) -> tuple[Request, Judged]:
    """A puzzle, and the request with the picture that it has."""
    if request.chance and (found := _with_any_picture(request, seed)):
        return found
    if request.chance == "random":
        raise NotFound(_failure(request))
    plain = request.without_icon() if request.chance else request
    return plain, _Search(plain, seed).run()


def _with_any_picture(request: Request, seed: int) -> tuple[Request, Judged] | None:
    """Many pictures allow only one level, so it pays to give each a short search and go on to the next."""
    budget = _BUDGETS_FOR_PICTURES * _budget(request)
    for settled in pictured(request, seed):
        search = _Search(settled, seed)
        search.budget = _MOVES_FOR_A_PICTURE
        with suppress(NotFound):
            found = search.run(starts=len(Level) if request.score else 1)  # a score may lie at any level
            if _retouched(settled, found) <= _MOST_RETOUCHED_IN_AN_ICON * request.cells:
                return settled, found
        if (budget := budget - max(1, search.work)) <= 0:
            break
    return None


def _retouched(request: Request, found: Judged) -> int:
    shaded = dict(entries(cells_in(found.draft.answer)))
    return sum((shaded[cell] == MARKED) != black for cell, black in entries(request.picture or ()))


def _budget(request: Request) -> int:
    return min(_MOST_MOVES, max(_FEWEST_MOVES, _MOVES_TIMES_CELLS // request.cells))


class _Search:
    """Local search with restarts, within a budget of moves that bring no progress."""

    def __init__(self, request: Request, seed: int) -> None:
        self.request = request
        aim = request.level or (Level.EXPERT if request.effort else Level.MEDIUM)
        self.moves = Moves(recipe_of(request.genre), request.order(seed, aim))
        self.rng = self.moves.rng
        self._aim_at(aim)
        self.budget = _budget(request)
        self.fewest_unknowns = math.inf
        self.work = 0
        """The moves made so far, less those that changed nothing."""

    def _aim_at(self, level: Level) -> None:
        request, self.reach = self.request, Reach(level)
        if request.needs and request.needs.level == level < Level.HARD:
            self.reach = Reach(level, request.needs.effort)
        elif level is Level.HARD and not (request.effort or request.score):
            self.reach = Reach(level, suppositions=self.rng.randint(2, MOST_SUPPOSITIONS))
        self.moves.order = self.moves.order._replace(level=str(level))

    def run(self, starts: float = math.inf) -> Judged:
        while (starts := starts - 1) >= 0 and self._spend():
            before, found = self.work, self._begun()
            if found and (found := self._varied(found, self._patience(self.work - before))).misfit == 0:
                return self._climbed(found)
            if found and self.request.score and not self.request.level:
                step = 1 if found.score < self.request.score[0] else -1
                self._aim_at(Level(min(Level.EXPERT, max(Level.EASY, self.reach.level + step))))
        raise NotFound(_failure(self.request))

    def _spend(self) -> bool:
        checkpoint()
        self.budget, self.work = self.budget - 1, self.work + 1
        return self.budget >= 0

    def _judged(self, draft: Draft) -> Judged:
        return Judged(draft, self.request, self.reach)

    def _confirmed(self, found: Judged) -> Judged:
        return found if (draft := found.draft.alone()) is found.draft else self._judged(draft)

    def _begun(self) -> Judged | None:
        """A new puzzle that is within reach."""
        if (draft := self.moves.fresh()) is None:
            return None
        _audit(draft)
        if not self.moves.thins:
            return found if (found := self._mended(draft, self.reach)).level else None
        if first_level(draft, self.reach) is Level.EASY and draft.standing(Reach(Level.EASY)).level:
            return self._judged(thinned(draft, Level.EASY, self.reach))
        # With all its clues it should need no supposition, or few of them could go.
        found = self._mended(draft, self.reach.plain)
        return self._judged(thinned(found.draft, found.level, self.reach)) if found.level else None

    def _mended(self, draft: Draft, reach: Reach) -> Judged:
        """Anneal on how much deduction leaves open. While that is much, suppositions are not worth trying."""
        current = Judged(draft, self.request, reach)
        patience, fewest = _PATIENCE_IN_MENDING, current.unknowns
        while not current.level:
            is_stuck = patience <= 0 or not self._spend()
            if self._takes_any_level(is_stuck) and current.draft.is_unique:
                self._aim_at(Level.EXPERT)
                return self._judged(current.draft)
            if is_stuck:
                break
            is_early = len(current.doubts) > _OPEN_EARLY_ON * self.request.cells
            other = self._changed(current, reach.plain if is_early else reach)
            patience -= 1 if other else _PATIENCE_IN_MENDING // 8
            loss = math.sqrt(other.unknowns) - math.sqrt(current.unknowns) if other else math.inf
            if other and loss <= _TEMPERATURE * self.rng.expovariate(1):
                current = other
            if current.unknowns < fewest:
                patience, fewest = _PATIENCE_IN_MENDING, current.unknowns
            if 0 < fewest < self.fewest_unknowns:  # a large grid takes many moves, and progress is free
                self.fewest_unknowns, self.budget = fewest, self.budget + _REWARD_FOR_PROGRESS
        return current

    def _changed(self, current: Judged, reach: Reach) -> Judged | None:
        """Where changes do harm together, those that helped in their own places are tried alone."""

        def after(changes: list[Change]) -> Judged | None:
            draft = self.moves.mended(current.draft, current.doubts, changes)
            return Judged(draft, self.request, reach) if draft else None

        changed = after(changes := self.moves.changes_for(current.doubts))
        if changed and changed.unknowns >= current.unknowns:
            helpful = [change for change in changes if change.helped(current.doubts, changed.doubts)]
            return after(helpful) if 0 < len(helpful) < len(changes) else changed
        return changed

    def _takes_any_level(self, is_stuck: bool) -> bool:
        """Without a level, a hard puzzle is better than none, and than a retouched picture."""
        return not self.request.level and (is_stuck or self.request.picture is not None)

    def _patience(self, moves_to_begin: int) -> int:
        """How many moves in a row may bring nothing before a new start is the better bet."""
        request = self.request
        if request.level is Level.EXPERT:
            return _PATIENCE_FOR_EXPERT
        if request.level is not Level.MEDIUM or request.picture or request.score or self.moves.thins:
            return _PATIENCE_IN_VARYING
        # A new plan is as likely to be medium as a changed one, so only its cost speaks against it.
        return min(_PATIENCE_IN_VARYING, 3 + 2 * moves_to_begin)

    def _varied(self, best: Judged, most: int) -> Judged:
        """Walk among puzzles that are within reach, toward the one that was asked for."""
        patience = most
        while (best := best if best.misfit else self._confirmed(best)).misfit and patience and self._spend():
            other, patience = self._moved(best), patience - 1
            if other and other.misfit <= best.misfit:
                patience = most if other.misfit < best.misfit else patience
                best = other
        return best

    def _moved(self, found: Judged) -> Judged | None:
        is_too_hard = self.request.score and found.score > self.request.score[1]
        draft = self.moves.eased(found.draft) if is_too_hard else None
        draft = draft or self.moves.varied(
            found.draft, found.spots or self.moves.order.grid.cells, self.reach
        )
        if draft and found.level is Level.EASY and not self.moves.thins:
            draft.standing(Reach(Level.EASY))  # likely enough, and far quicker to put in place
        self.work -= draft is None and not self.moves.thins
        other = draft and self._judged(draft)
        if other and not other.level and found.level is Level.EASY and not self.moves.thins:
            other = self._changed(other, self.reach)  # harder levels lie between easy and stuck
        return other if other and other.level else None

    def _climbed(self, best: Judged) -> Judged:
        """Change the puzzle again and again, and go on from each that is at least as hard."""
        effort = self.request.effort
        while effort > 0:
            is_sparse = self.moves.thins and len(best.draft.shown) < _CLUES_WORTH_SHAKING
            is_poor_start = is_sparse or (best.level or 0) < min(self.reach.level, Level.HARD)
            other = self._begun() if is_poor_start and effort > self.request.effort / 2 else self._moved(best)
            effort -= _EFFORT_OF_AN_EXPERT_GRADE if other and other.level is Level.EXPERT else 1
            if other and _outranks(other, best) and _outranks(other := self._confirmed(other), best):
                best = other
        return best


def _outranks(one: Judged, other: Judged) -> bool:
    return not one.misfit and (one.level, one.score) >= (other.level, other.score)


def _audit(draft: Draft) -> None:
    """A plug-in may get wrong what thinning takes for granted."""
    puzzle = draft.puzzle
    if is_foreign(type(puzzle)):
        require_true_lemmas(puzzle)
        if draft.groups and (shaped := shaped_by_clues(puzzle)):
            raise GenreError(f"{shaped} of {puzzle.title} depends on a clue that can be removed")


def _failure(request: Request) -> str:
    wanted = f"{request} puzzle"
    wanted += f" that needs {request.needs.name!r}" if request.needs else ""
    wanted += " with a score from {} to {}".format(*request.score) if request.score else ""
    wanted += " with this picture" if request.picture else " with a picture" if request.chance else ""
    if BLANKS.name in own_options(request.genre) and BLANKS.name not in request.own:
        return f"found no {wanted} that keeps all its clues; try --blanks, or another size, level or seed"
    return f"found no {wanted}; try another size, level or seed"
