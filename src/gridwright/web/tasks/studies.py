"""What a rule set implies, shown on one of its grids."""

from dataclasses import dataclass
from typing import Literal

from pydantic import NonNegativeInt

from gridwright.api import studying
from gridwright.colors.painting import Painting
from gridwright.drawing.picture import Picture
from gridwright.model.errors import InputError
from gridwright.web.tasks.documents import Document, painting_in
from gridwright.web.tasks.pictures import inline


@dataclass(frozen=True)
class Sight:
    """What the studio can show in place of a grid. `number` is that of a hidden group or a step."""

    of: Literal["hidden", "step", "map", "chart"]
    number: NonNegativeInt = 0

    def picture(self, painting: Painting) -> Picture:
        if self.of == "hidden":
            groups = studying.hidden_groups(painting.rules)
            if self.number >= len(groups):
                raise InputError("sight: there is no such hidden group")
            return groups[self.number].picture(painting.rules, painting.answer)
        fill = studying.replay(painting)
        if self.of == "step":
            return fill.picture_at(self.number)
        return fill.order_map() if self.of == "map" else fill.chart()


def hidden(grid: Document) -> Document:
    """The smallest hidden groups, each lit on the grid."""
    painting = painting_in(grid)
    groups = [
        {
            "size": len(group.cells),
            "text": group.text,
            "svg": inline(group.picture(painting.rules, painting.answer)),
        }
        for group in studying.hidden_groups(painting.rules)
    ]
    return {"groups": groups}


def replay(grid: Document) -> Document:
    """The order in which the cell-by-cell filler would have made this grid, with its map and chart."""
    fill = studying.replay(painting_in(grid))
    return {
        "order": fill.order,
        "choices": fill.choices,
        "map": inline(fill.order_map()),
        "chart": inline(fill.chart()),
    }
