"""What `study` returns."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from gridwright.colors.painting import title_of
from gridwright.colors.study.findings import Findings
from gridwright.colors.study.text import lines_of
from gridwright.model.geometry import Grid
from gridwright.reasoning.result import Result, Status

if TYPE_CHECKING:
    from gridwright.drawing.picture import Picture
    from gridwright.drawing.sheet import Sheet

_HIDDEN_GROUPS_DRAWN = 4


@dataclass(frozen=True, repr=False)
class Study(Findings, Result):
    """What a rule set implies, and how hard it is. Parts that were not reached are empty."""

    @property
    def status(self) -> Status:
        return Status.FAILED if self.conflict else Status.OUT_OF_TIME if self.is_cut_short else Status.DONE

    def to_json(self) -> dict[str, Any]:
        sets = self.sets()
        record = {
            "rules": self.rules.to_json(),
            "seed": self.seed,
            "groups": sum(map(len, sets.values())),
            "sets": [{"name": name, "groups": len(sizes), "sizes": sizes} for name, sizes in sets.items()],
            "hidden_groups": [group.to_json() for group in self.hidden_groups],
            "hidden_total": self.hidden_total,
            "filler": self.filler and self.filler.to_json(),
            "fill": self.fill and self.fill.to_json(),
            "grids": len(self.fills),
            "mean_order": _rounded(self.mean_order(self.fills)) if self.fills else None,
            "center_step": self.center_step(self.fills),
            "center_step_without_rings": self.center_step(self.fills_without_rings),
            "choices": {part: means._asdict() for part, means in self.means().items()},
        }
        if self.conflict:
            return record | {"verdict": "impossible", "conflict": [rule.to_json() for rule in self.conflict]}
        return record | ({"verdict": "unknown"} if self.is_cut_short else {})

    def headline(self) -> str:
        return title_of(self.rules) + (": impossible" if self.conflict else "")

    def details(self) -> Iterator[str]:
        return lines_of(self)

    def figures(self) -> dict[str, "Picture"]:
        """Every picture, under a name that suits a file. They are too many for a terminal."""
        from gridwright.colors.study.chart import choices_chart
        from gridwright.colors.study.maps import groups_map, order_map

        rules, answer = self.rules, self.fill.answer if self.fill else None
        figures = {f"groups-{name}": groups_map(rules, name) for name in self.sets()}
        for number, group in enumerate(self.hidden_groups, 1):
            figures[f"hidden-{number}"] = group.picture(rules, answer, self.look)
        if self.fill:
            figures["order"] = self.fill.order_map()
        for name, fills, caption in (
            ("mean-order", self.fills, f"Mean order of {len(self.fills)}"),
            ("mean-order-without-rings", self.fills_without_rings, "Mean order without rings"),
        ):
            if fills:
                figures[name] = order_map(rules, self.mean_order(fills), caption)
        if self.fills:
            figures["choices"] = choices_chart([fill.choices for fill in self.fills], len(rules.colors))
        return figures

    def picture(self) -> "Sheet | None":
        """The figures on one sheet, with only the smallest hidden groups."""
        from gridwright.drawing.sheet import Sheet

        left_out = {f"hidden-{number + 1}" for number in range(_HIDDEN_GROUPS_DRAWN, len(self.hidden_groups))}
        shown = [figure for name, figure in self.figures().items() if name not in left_out]
        return Sheet(shown, columns=4) if shown else None

    def __repr__(self) -> str:
        return f"<Study of {title_of(self.rules)}>"


def _rounded(steps: Grid[float | None]) -> list[list[float | None]]:
    return [[step and round(step, 4) for step in row] for row in steps]
