"""Proves each step again with SAT, from the rules that it states and the steps before it alone.

It shares nothing with the deduction core, and never sees an answer.
"""

import re
from collections import Counter, defaultdict

from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Sum
from gridwright.constraints.no_loop import NoLoop
from gridwright.constraints.path import Path
from gridwright.engines.sat import Sat
from gridwright.model.answers import site_of, values_in
from gridwright.model.rules import expand, in_parts


class Rederiver:
    def __init__(self, puzzle, sat):
        self.board, self.sat, self.switches = puzzle.board, sat, {}
        rules = list(expand(self.board, puzzle.all_rules()))
        self.whole = {type(rule.constraint): rule.constraint for rule in rules}
        self.stated = defaultdict(list)
        parts = [] if Path in self.whole else in_parts(self.board, rules)
        for rule in {id(rule): rule for rule in (*rules, *parts)}.values():
            self.stated[rule.name, rule.text].append(rule.constraint)
        self.clues = [rule.constraint for rule in puzzle.clue_rules()]
        if Path in self.whole:  # sentences about "the 5" take it for granted that there is one
            for value in self.board.values:
                sat.add(Sum(self.board.each_has(self.board.variable_at, value), 1))
        elif any(
            rule.constraint.is_global for rule in rules
        ):  # a global encoding is quicker after the clues'
            list(map(self.switch, self.clues))

    def constraints(self, reason):
        """What a reason says. Those of loops and paths say only a local part of the whole rule."""
        board = self.board
        if Path in self.whole and reason.name == "chain":
            first, last = map(int, re.findall(r"\d+", reason.text))
            return self.steps_between(range(first, last + 1), board.variable_at)
        if Path in self.whole and reason.name == "through":
            return self.steps_between(board.values, reason.cells)
        if reason.name in ("one value", "tile", "mark") or (Path in self.whole and reason.name == "once"):
            return []  # part of the board
        if reason.name == "sizes":
            return self.clues
        stated = self.stated[reason.name, reason.text]
        assert stated, reason
        if isinstance(stated[0], NoLoop):
            sites = set(reason.sites)
            return [NoLoop(tuple(edge for edge in stated[0].edges if board.sites_of(edge[0])[0] in sites))]
        return stated

    def steps_between(self, numbers, cells):
        has, near = self.board.has, self.whole[Path].neighbors
        return [
            (-has(cell, number), *[has(other, beside) for other in near[cell]])
            for cell in cells
            for number in numbers
            for beside in (number - 1, number + 1)
            if beside in numbers
        ]

    def switch(self, part):
        key = part if isinstance(part, tuple) or isinstance(getattr(part, "edges", None), tuple) else id(part)
        if key not in self.switches:
            self.switches[key] = self.sat.add_optional(Clause(part) if isinstance(part, tuple) else part)
        return self.switches[key]

    def facts(self, step):
        sets, out = (
            [self.board.has(site_of(each), each[2]) for each in part] for part in (step.sets, step.rules_out)
        )
        return list(dict.fromkeys([*sets, *[-claim for claim in out]]))

    def prove(self, step, known):
        assert step.text
        assert step.because, step
        assert all(reason.text and reason.cells for reason in step.because), step
        premises = [
            *known,
            *{self.switch(part) for reason in step.because for part in self.constraints(reason)},
        ]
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
            assert not self.facts(step.chain[-1]), step
            for link in step.chain[1:]:
                self.prove(link, inside)
                inside += self.facts(link)


def rederive(explanation):
    """Prove every step, and that no site is set twice."""
    puzzle, board = explanation.puzzle, explanation.puzzle.board
    filled = {
        site: value
        for site, value in values_in(explanation.start)
        if site in board.variable_at and value is not None
    }
    with Sat(board, []) as sat:
        rederiver = Rederiver(puzzle, sat)
        known = [board.has(site, value) for site, value in filled.items()]
        for step in explanation.steps:
            for fact in known:
                sat.add(Clause([fact]))
            known = rederiver.facts(step)
            assert known, step
            rederiver.prove(step, [])
    times = Counter([*filled, *[site_of(each) for step in explanation.steps for each in step.sets]])
    assert set(times.values()) <= {1}
