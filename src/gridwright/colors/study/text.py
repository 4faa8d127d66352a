"""A study in words and tables."""

from collections.abc import Iterator

from gridwright.colors.study.findings import Findings
from gridwright.model.words import counted
from gridwright.reasoning.result import sentences

_WIDEST_MAP = 100
_CLEAR_PULL = 0.1


def lines_of(study: Findings) -> Iterator[str]:
    yield from sentences(study.conflict)
    for section in (_groups, _hidden, _filler, _order, _choices):
        if lines := list(section(study)):
            yield from ("", *lines)
    if study.is_cut_short:
        yield from ("", "The rest is unknown: the search gave out first. Try a longer --time-limit.")


def _groups(study: Findings) -> Iterator[str]:
    sets = study.sets()
    yield f"{counted(sum(map(len, sets.values())), 'group')} in {counted(len(sets), 'set')}"
    for name, sizes in sets.items():
        span = f"{min(sizes):,} to " * (min(sizes) < max(sizes))
        yield f"  {name:<10} {counted(len(sizes), 'group')} of {span}{counted(max(sizes), 'cell')}"


def _hidden(study: Findings) -> Iterator[str]:
    shown, total = len(study.hidden_groups), study.hidden_total
    if total is not None:
        found = counted(total, "hidden group") if total else "No hidden groups"
        yield found + f"; the smallest {shown}:" * (0 < shown < total)
    elif shown:
        yield f"Hidden groups; the smallest {shown} of those found:"
    elif study.filler:
        yield "Hidden groups: none found, but these rules are too large to search to the end"
    yield from (f"  {group.text}" for group in study.hidden_groups)


def _filler(study: Findings) -> Iterator[str]:
    if not (tried := study.filler):
        return
    cells = len(study.rules.surface) - len(study.rules.pinned())
    steps = counted(tried.steps, "step")
    if tried.finished:
        yield f"The cell-by-cell filler finished in {steps}"
    else:
        furthest = f"{tried.most_filled:,} of {cells:,} cells"
        yield f"The cell-by-cell filler did not finish in {steps}; at best it filled {furthest}"
    yield f"  {counted(tried.forks, 'fork')} and {counted(tried.dead_ends, 'dead end')}"
    yield f"  Deepest backtrack: {counted(tried.deepest_backtrack, 'cell')}"
    yield f"  Longest forced chain: {counted(tried.longest_chain, 'cell')}"
    if study.fill and study.fill.replayed:
        forks = sum(step.both > 1 for step in study.fill.choices)
        yield f"  A painted grid was replayed in its order; that path has {counted(forks, 'fork')}."


def _order(study: Findings) -> Iterator[str]:
    center, ringless = study.center_step(study.fills), study.center_step(study.fills_without_rings)
    if center is None:
        return
    yield f"Mean fill order of {counted(len(study.fills), 'replayed grid')}; 0 is first and 9 last"
    if study.rules.columns <= _WIDEST_MAP and study.rules.rows <= _WIDEST_MAP:
        for row in study.mean_order(study.fills):
            yield "  " + "".join("." if step is None else str(min(9, int(10 * step))) for step in row)
    yield f"  The central quarter is filled {center:.0%} of the way through, on average."
    if ringless is not None:
        pull = "draw the fill to" if center < ringless - _CLEAR_PULL else "make no clear pull toward"
        yield f"  Without the rings that is {ringless:.0%}: they {pull} the center."


def _choices(study: Findings) -> Iterator[str]:
    if not (parts := study.means()):
        return
    yield f"{'Choices per cell':<16}{'adjacency':>12}{'distribution':>14}{'both':>7}"
    for part, means in parts.items():
        name = part.replace("_", " ")
        yield f"  {name:<14}{means.adjacency:>12.2f}{means.distribution:>14.2f}{means.both:>7.2f}"
    overall = parts["all"]
    yield (
        f"  If the two kinds of rule were unrelated, a cell would have {overall.predicted_both:.2f} choices,"
        f" and {overall.conflict_rate:.0%} would have none."
    )
