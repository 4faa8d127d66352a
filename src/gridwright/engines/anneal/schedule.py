"""How the search adapts: it keeps a temper while that makes progress, and then tries the next."""

from typing import NamedTuple


class Temper(NamedTuple):
    """How the search behaves. A price of 256 is that of one cell too many in a group."""

    noise: int
    """Each move's price is lowered at random by up to this much."""
    budget: int
    """The most that a move may cost."""
    clash: int
    """The price of a banned shape."""
    bias: int
    """What a step adds to the bias of a group that is off its quota."""
    grudge: int
    """What a step adds to the price of a clash."""
    memory: int
    """Biases halve after so many steps a group."""


TEMPERS = (
    # Frugal: on a large grid, any livelier temper makes new faults as fast as it mends old ones.
    Temper(noise=100, budget=0, clash=700, bias=3, grudge=24, memory=24),
    # Brisk: enough for most rule sets.
    Temper(noise=200, budget=200, clash=700, bias=30, grudge=24, memory=3),
    # Cold and patient: lets a pattern grow across the grid where the bans nearly force one.
    Temper(noise=150, budget=150, clash=700, bias=8, grudge=20, memory=6),
    # Hot, with a long memory: packs in a color that barely fits.
    Temper(noise=800, budget=900, clash=1300, bias=23, grudge=25, memory=11),
    # Hot and strict: gives up quotas to get rid of the last clashes.
    Temper(noise=630, budget=390, clash=1750, bias=74, grudge=47, memory=2),
    # Cold and lenient: passes through clashes to meet the last quotas.
    Temper(noise=120, budget=180, clash=470, bias=20, grudge=28, memory=1),
)
STRICT = TEMPERS[4]

LARGE = 10_000
"""A grid of fewer cells skips the frugal temper on its first lap."""


class Schedule:
    """A turn ends when it has made no progress for a while. Each lap of the tempers waits longer."""

    def __init__(self, cells: int, faults: int) -> None:
        self._patience = min(200 * cells, 200_000 + 16 * cells)
        self._turn = 0 if cells >= LARGE else 1
        self._fewest, self._fewest_at = faults, 0

    @property
    def temper(self) -> Temper:
        return TEMPERS[self._turn % len(TEMPERS)]

    @property
    def goal(self) -> int:
        """The count of faults that would be progress. On a large grid, a trickle of new lows is none."""
        return self._fewest * 7 // 8

    def observe(self, step: int, faults: int) -> None:
        lap = 1 + self._turn // len(TEMPERS)
        if faults <= self.goal:
            self._fewest, self._fewest_at = faults, step
        elif step - self._fewest_at > lap * self._patience:
            self._turn += 1
            self._fewest, self._fewest_at = faults, step
