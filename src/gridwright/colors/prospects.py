"""Judges when a search is so unlikely to finish that the painter should start from a tile, or give up.

A tile changes which grid a seed gives. Artists keep seeds, so rules of format 1 get one only on strong signs.
"""

from typing import TYPE_CHECKING

from gridwright.colors.ruleset import RuleSet

if TYPE_CHECKING:
    from gridwright.engines.anneal.search import Search

_RIGID, _FROZEN = 1 / 50, 1 / 6
"""Bounds on `Search.freedom`. In a rigid grid one pattern overruns the others, and sweeps out all faults.

In one that is only frozen, many patterns fit side by side, and faults stay caught between them.
"""
_JAMMED_FAULTS, _LASTING_FAULTS = 6, 3
_MOST_STEPS = 250_000_000


class Prospects:
    """Times are in steps of the search, of which a few million take a second."""

    def __init__(self, rules: RuleSet, search: "Search") -> None:
        cells = rules.rows * rules.columns
        self._rules, self._search, self._has_looked = rules, search, False
        self._early = max(400_000, 800 * cells)
        self._late = 7_000_000 + 100 * cells
        self._end = _MOST_STEPS + 7_500 * cells

    @property
    def are_spent(self) -> bool:
        return self._search.work >= self._end

    def call_for_a_tile(self) -> bool:
        """Ask after each stretch of the search."""
        search, keeps_seeds = self._search, self._rules.format == 1
        if search.work >= self._late:
            is_far = search.faults >= _LASTING_FAULTS
            return not keeps_seeds or is_far or self.are_spent or search.freedom < _FROZEN
        if not search.stalled and (self._has_looked or search.work < self._early):
            return False
        self._has_looked = True
        if keeps_seeds:
            return search.faults >= _JAMMED_FAULTS and _RIGID < search.freedom < _FROZEN
        return search.stalled or search.freedom < _FROZEN
