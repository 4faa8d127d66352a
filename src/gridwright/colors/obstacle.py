"""One reason why a rule set has no grid, and the ways around it."""

from dataclasses import dataclass
from typing import Any, TypeAlias

from gridwright.colors.ruleset import RuleSet
from gridwright.model.rules import Reason

Field: TypeAlias = tuple[str | int, ...]
"""A path into the rule file's object, such as `("distribution", 2, "counts")`."""


@dataclass(frozen=True)
class Remedy:
    """A change, worded as a command, and the whole of the `rules` after it. They were seen to paint."""

    text: str
    rules: RuleSet

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text, "rules": self.rules.to_json()}


@dataclass(frozen=True)
class Obstacle(Reason):
    """A rule in a conflict, with the field of the rule file that states it.

    `sizes` are the rows and columns of those `remedies` that change only the grid's size.
    """

    field: Field
    sizes: tuple[tuple[int, int], ...] = ()
    remedies: tuple[Remedy, ...] = ()

    def to_json(self) -> dict[str, Any]:
        advice = {
            "sizes": [list(size) for size in self.sizes],
            "remedies": [remedy.to_json() for remedy in self.remedies],
        }
        return (
            super().to_json() | {"field": list(self.field)} | {k: held for k, held in advice.items() if held}
        )


Conflict: TypeAlias = tuple[Obstacle, ...]
"""Rules that cannot hold together. Empty where none were found."""
