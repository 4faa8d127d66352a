"""Steps: deductions as people read them."""

from dataclasses import dataclass
from typing import Any

from gridwright.model.answers import Setting
from gridwright.model.rules import Reason
from gridwright.model.sites import Site
from gridwright.puzzle.base import Place


@dataclass(frozen=True)
class Step:
    """One step of an explanation. It follows from its rules and the steps before it alone."""

    technique: str
    level: str
    text: str
    because: tuple[Reason, ...]
    sets: tuple[Setting, ...] = ()
    rules_out: tuple[Setting, ...] = ()
    cells: tuple[Site, ...] = ()
    """Where to look."""
    places: tuple[Place, ...] = ()
    """The clues to look at."""
    chain: tuple["Step", ...] = ()
    """What is supposed, what would follow, and last the contradiction."""
    groundwork: tuple["Step", ...] = ()
    """In a hint, the steps that only rule out values on the way to this one."""

    def to_json(self) -> dict[str, Any]:
        parts = {"chain": self.chain, "groundwork": self.groundwork}
        return {
            "technique": self.technique,
            "level": self.level,
            "text": self.text,
            "because": [reason.to_json() for reason in self.because],
            **{
                name: list(map(list, getattr(self, name)))
                for name in ("sets", "rules_out", "cells", "places")
            },
            **{name: [step.to_json() for step in steps] for name, steps in parts.items() if steps},
        }
