"""Tries changes out, within a budget of work, and adds those that paint to a conflict."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from gridwright.colors.advice.change import Change, Options
from gridwright.colors.advice.relaxing import relaxations
from gridwright.colors.advice.resizing import more_colors, resizings, squares
from gridwright.colors.impossible.wording import of_all_rules
from gridwright.colors.misfits import all_misfits, fits
from gridwright.colors.obstacle import Conflict, Obstacle, Remedy
from gridwright.colors.painter import Painter
from gridwright.colors.ruleset import RuleSet
from gridwright.jobs.clock import OutOfTime
from gridwright.model.words import capitalized, listed

# In steps of the search, of which a few million take a second.
_BUDGET = 6_000_000
_STEPS_OF_A_TRIAL, _MORE_STEPS_FOR_EACH_CELL = 300_000, 10
_COST_OF_A_START, _COST_OF_A_CELL = 20_000, 20
_MOST_OBSTACLES = 8
_MOST_AT_ONCE = 8


def advised(rules: RuleSet, conflict: Conflict) -> Conflict:
    """The conflict with remedies beside its rules. Out of time, it stands without."""
    with suppress(OutOfTime):
        return _advised(rules, conflict) if conflict else ()
    return conflict


@lru_cache(maxsize=8)
def _advised(rules: RuleSet, conflict: Conflict) -> Conflict:
    trials, found = _Trials(), {}
    # The groups that do not fit have the same remedies, so the first speaks for all.
    for obstacle in conflict[: 1 if all_misfits(rules) else _MOST_OBSTACLES]:
        found[obstacle] = [
            change for options in _options(rules, obstacle) for change in trials.passing(options)
        ]
    if not any(found.values()):
        found[conflict[0]] = list(_several_at_once(rules, conflict))
    return tuple(_with_remedies(rules, obstacle, found.get(obstacle, [])) for obstacle in conflict)


def _options(rules: RuleSet, obstacle: Obstacle) -> Iterator[Options]:
    yield Options(relaxations(rules, obstacle))
    match obstacle.field:
        case ("distribution", int(index), *_) if all_misfits(rules):
            yield from resizings(rules, index)
        case ("symmetry",) if all_misfits(rules):
            yield Options(squares(rules))
        case ("adjacency" | "spacing",):
            yield Options(islice(more_colors(rules), 2))


class _Trials:
    def __init__(self) -> None:
        self._budget = _BUDGET
        self._tried: set[RuleSet] = set()
        self._offered: set[RuleSet] = set()

    def passing(self, options: Options) -> Iterator[Change]:
        """Those that paint. Once one of them has been offered for another rule, the rest are too harsh."""
        passed = 0
        for change in options.changes:
            if self._budget < 0 or passed == options.enough or change.rules in self._offered:
                return
            if change.rules not in self._tried and self._paints(change.rules):
                passed += 1
                self._offered.add(change.rules)
                yield change

    def _paints(self, rules: RuleSet) -> bool:
        self._tried.add(rules)
        is_painted, work = _trial(Painter(rules))
        self._budget -= work + _COST_OF_A_START + _COST_OF_A_CELL * rules.rows * rules.columns
        return is_painted


def _trial(painter: Painter) -> tuple[bool, int]:
    grid, work = painter.sketch(_STEPS_OF_A_TRIAL + _MORE_STEPS_FOR_EACH_CELL * len(painter.rules.surface))
    return bool(grid), work


def _several_at_once(rules: RuleSet, conflict: Conflict) -> Iterator[Change]:
    """Relax the last rule of the conflict, then of the one that is left, and so on until the rest paints.

    Rules that neither paint at once nor show a conflict count as one themselves.
    """
    texts = []
    for _ in range(_MOST_AT_ONCE):
        text, rules = _surest(rules, conflict[-1])
        texts.append(text)
        if _trial(painter := Painter(rules))[0]:
            yield Change(listed(texts), rules)
            return
        conflict = painter.plain_conflict or painter.local_conflict or of_all_rules(painter.model)


def _surest(rules: RuleSet, obstacle: Obstacle) -> Change:
    """The mildest change that makes a distribution fit, or else the one that drops the rule."""
    *milder, dropping = relaxations(rules, obstacle)
    match obstacle.field:
        case ("distribution", int(index), *_) if all_misfits(rules):
            return next(
                (each for each in milder if fits(each.rules, each.rules.distribution[index])), dropping
            )
    return dropping


def _with_remedies(rules: RuleSet, obstacle: Obstacle, changes: list[Change]) -> Obstacle:
    if not changes:
        return obstacle
    sizes = [(after.rows, after.columns) for _, after in changes]
    return replace(
        obstacle,
        text=f"{obstacle.text} Seen to paint: {'; or '.join(change.text for change in changes)}.",
        sizes=tuple(size for size in sizes if size != (rules.rows, rules.columns)),
        remedies=tuple(Remedy(capitalized(text), after) for text, after in changes),
    )
