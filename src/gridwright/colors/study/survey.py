"""Carries out a study, part by part, so that a time limit keeps what is done."""

import sys
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice

from gridwright.colors.advice.trials import advised
from gridwright.colors.painter import painter_for
from gridwright.colors.painting import Painting
from gridwright.colors.ruleset import RuleSet
from gridwright.colors.study.fill import Fill
from gridwright.colors.study.filler import attempt, replay
from gridwright.colors.study.hidden import find_hidden
from gridwright.colors.study.result import Study
from gridwright.jobs.batches import run_batch
from gridwright.jobs.clock import checkpoint, in_time, limited_to, seconds_left
from gridwright.jobs.seeds import seeds_from


def survey(study: Study, grids: int, steps: int, hidden: int, jobs: int | None) -> Iterator[Study]:
    """`study` with more and more filled in. The last is the whole of it."""
    painter = painter_for(study.rules)
    if painter.plain_conflict:
        yield replace(study, conflict=advised(study.rules, painter.plain_conflict))
        return
    smallest, total = find_hidden(painter.model, hidden)
    yield (study := replace(study, hidden_groups=smallest, hidden_total=total))
    tried, own_fill = attempt(painter.model, study.seed, steps)
    yield (study := replace(study, filler=tried, fill=study.fill or own_fill))
    for fill in _fills(study.rules, study.seed, grids, jobs):
        if isinstance(fill, Painting):
            yield replace(study, conflict=advised(study.rules, fill.conflict), is_cut_short=not fill.conflict)
            return
        yield (study := replace(study, fills=(*study.fills, fill), fill=study.fill or fill))
    others = tuple(spec for spec in study.rules.distribution if spec.kind != "rings")
    if others != study.rules.distribution:
        fills = _fills(replace(study.rules, distribution=others), study.seed, grids, jobs)
        yield replace(study, fills_without_rings=tuple(fill for fill in fills if isinstance(fill, Fill)))


def _fills(rules: RuleSet, first_seed: int, count: int, jobs: int | None) -> Iterator[Fill | Painting]:
    """Painted grids, replayed. A painting without a grid comes as it is."""
    orders = ((seed, seconds_left()) for seed in in_time(islice(seeds_from(first_seed), count)))
    with closing(run_batch(partial(_fill, rules), orders, jobs)) as fills:
        yield from fills


def _fill(rules: RuleSet, order: tuple[int, float]) -> Fill | Painting:
    """`order` is a seed and the seconds that are left, which a worker cannot otherwise know."""
    painter, (seed, seconds) = painter_for(rules), order
    with limited_to(max(seconds, sys.float_info.min)):
        painting = painter.paint(seed)
        if not painting.conflict:
            checkpoint()
        return replay(painter.model, painting.puzzle, painting.answer) if painting.answer else painting
