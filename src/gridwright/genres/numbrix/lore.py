"""What a grade of Numbrix reports beside its level and score."""

from gridwright.genres.numbrix.backtracker import MOST_STEPS, backtracker_steps
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.model.words import counted
from gridwright.reasoning.deduction.catalog import LORE, Lore, Measure


@LORE.register(Numbrix)
class NumbrixLore(Lore):
    puzzle: Numbrix

    def measures(self) -> list[Measure]:
        steps = backtracker_steps(self.puzzle)
        capped = steps >= MOST_STEPS
        text = f"A plain backtracker takes {'at least ' * capped}{counted(steps, 'step')}."
        return [Measure(text, (("backtracker_steps", steps), ("backtracker_capped", capped)))]
