"""What a study found, and the figures that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gridwright.colors.drawing import PLAIN, Look
from gridwright.colors.groups import covers, set_names, sizes_in
from gridwright.colors.obstacle import Conflict
from gridwright.colors.ruleset import RuleSet
from gridwright.colors.study.figures import Attempt, Means, center_step, choice_means, fill_steps
from gridwright.colors.study.fill import Fill
from gridwright.colors.study.hidden import HiddenGroup
from gridwright.model.geometry import Grid


@dataclass(frozen=True, repr=False)
class Findings:
    rules: RuleSet
    seed: int
    look: Look = field(default=PLAIN, kw_only=True)
    hidden_groups: tuple[HiddenGroup, ...] = ()
    hidden_total: int | None = None
    """How many hidden groups there are, or None if not all were found."""
    filler: Attempt | None = None
    """How the cell-by-cell filler fared."""
    fill: Fill | None = None
    """One grid's fill: of the grid that was given, or else the filler's own, or else the first of `fills`."""
    fills: tuple[Fill, ...] = ()
    """Painted grids, replayed in the filler's order."""
    fills_without_rings: tuple[Fill, ...] = ()
    """The same for these rules less their rings, where they have any."""
    conflict: Conflict = ()
    is_cut_short: bool = False

    def sets(self) -> dict[str, list[int]]:
        """The sizes of the groups of each set that covers the grid."""
        rules = self.rules
        return {
            name: sizes_in(rules, spec)
            for name, spec in zip(set_names(rules), rules.distribution, strict=True)
            if covers(rules, spec)
        }

    def means(self) -> dict[str, Means]:
        """The mean choices over `fills`, in each half of the steps and in all."""
        return (
            choice_means([fill.choices for fill in self.fills], len(self.rules.colors)) if self.fills else {}
        )

    def mean_order(self, fills: Sequence[Fill]) -> Grid[float | None]:
        return fill_steps(self.rules, [fill.order for fill in fills])

    def center_step(self, fills: Sequence[Fill]) -> float | None:
        return center_step(self.mean_order(fills)) if fills else None
