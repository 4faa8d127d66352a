"""Proves each step again with SAT, from the rules that it states and the steps before it alone.

It shares nothing with the deduction core, and never sees an answer.
"""

import re
from collections import Counter

from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Sum
from gridwright.constraints.no_loop import NoLoop
from gridwright.constraints.path import Path
from gridwright.engines.sat import Sat
from gridwright.model.geometry import entries
from gridwright.model.rules import expand


class Rederiver:
    def __init__(self, puzzle, sat):
        self.board, self.sat, self.switches = puzzle.board, sat, {}
        rules = list(expand(self.board, puzzle.all_rules()))
        self.stated = {rule.reason(): rule.constraint for rule in rules}
        self.whole = {type(rule.constraint): rule.constraint for rule in rules}
        if Path in self.whole:  # sentences about "the 5" take it for granted that there is one
            for value in self.board.values:
                sat.add(Sum([self.board.has(cell, value) for cell in self.board.variable_at], 1))

    def constraints(self, reason):
        """What a reason says. Those of loops and paths say only a local part of the whole rule."""
        board = self.board
        if reason.name == "no loop":
            return [NoLoop([e for e in self.whole[NoLoop].edges if board.sites_of(e[0])[0] in reason.cells])]
        if Path in self.whole and reason.name == "chain":
            first, last = map(int, re.findall(r"\d+", reason.text))
            return self.steps_between(range(first, last + 1), board.variable_at)
        if Path in self.whole and reason.name == "through":
            return self.steps_between(board.values, reason.cells)
        if reason.name in ("one value", "tile", "mark") or (Path in self.whole and reason.name == "once"):
            return []  # part of the board
        return [self.stated[reason]]

    def steps_between(self, numbers, cells):
        has, near = self.board.has, self.whole[Path].neighbors
        return [
            (-has(cell, number), *[has(other, beside) for other in near[cell]])
            for cell in cells
            for number in numbers
            for beside in (number - 1, number + 1)
            if beside in numbers
        ]

    def switched_on(self, reason):
        for part in self.constraints(reason):
            key = part if isinstance(part, tuple) else reason
            if key not in self.switches:
                self.switches[key] = self.sat.add_optional(Clause(part) if isinstance(part, tuple) else part)
            yield self.switches[key]

    def facts(self, step):
        sets, out = (
            [self.board.has((r, c), value) for r, c, value in part] for part in (step.sets, step.rules_out)
        )
        return list(dict.fromkeys([*sets, *[-claim for claim in out]]))

    def prove(self, step, known):
        assert step.text
        assert step.because, step
        assert all(reason.text and reason.cells for reason in step.because), step
        premises = [*known, *{switch for reason in step.because for switch in self.switched_on(reason)}]
        for fact in self.facts(step):
            assert not self.sat.solve([*premises, -fact]), step
        if not self.facts(step):
            assert not self.sat.solve(premises), step  # it claims a contradiction
        inside = list(known)
        for earlier in step.groundwork:
            self.prove(earlier, inside)
            inside += self.facts(earlier)
        if step.chain:
            inside += self.facts(step.chain[0])
            assert not self.facts(step.chain[-1])
            for link in step.chain[1:]:
                self.prove(link, inside)
                inside += self.facts(link)


def rederive(explanation):
    """Prove every step, and that no cell is set twice."""
    puzzle, board = explanation.puzzle, explanation.puzzle.board
    filled = {
        cell: value
        for cell, value in entries(explanation.start)
        if cell in board.variable_at and value is not None
    }
    known = [board.has(cell, value) for cell, value in filled.items()]
    with Sat(board, []) as sat:
        rederiver = Rederiver(puzzle, sat)
        for step in explanation.steps:
            assert rederiver.facts(step), step
            rederiver.prove(step, known)
            known += rederiver.facts(step)
    times = Counter([*filled, *[(row, column) for step in explanation.steps for row, column, _ in step.sets]])
    assert set(times.values()) <= {1}
