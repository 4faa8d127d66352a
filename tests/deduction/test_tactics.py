"""Each tactic against brute force, from random partial states.

This runs them as Python, where a read past the end of a list raises. Machine code would not notice.
"""

from dataclasses import dataclass
from random import Random

import pytest

import gridwright as gw
from gridwright.constraints.count import Count, Sum
from gridwright.constraints.islands import Islands, IslandSize
from gridwright.constraints.run_lengths import RunLengths
from gridwright.constraints.runs import Runs
from gridwright.constraints.total import Total
from gridwright.engines.sat import Sat
from gridwright.model.board import Board
from gridwright.model.graphs import Graph
from gridwright.reading.sources import example_names
from gridwright.reasoning.deduction import runner
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.knowledge import FALSE, OPEN
from gridwright.reasoning.deduction.tactic import SUGGESTION, Account, Level
from tests.constraints.boards import BOARDS, true_literals, variables_of
from tests.constraints.cases import CASES, MAKERS, Case, cases, rule_of

STATES = CASES // 2
"""For each case. After a change to a tactic, set GRIDWRIGHT_CASES to a hundred."""


@pytest.fixture(autouse=True)
def interpreted(monkeypatch):
    monkeypatch.setattr(runner.Runner, "_switch", lambda self: None)


@dataclass
class Bare:
    """As much of a puzzle as a deducer needs: a board and rules, and no clue."""

    board: Board
    constraints: list

    def rules(self):
        return map(rule_of, self.constraints)

    def given_clues(self):
        return ()

    clue_rules = given_clues
    describe_value = str


def claims_on(board):
    return [literal for variable in variables_of(board) for literal in variable.values()]


def snapshot(deducer):
    return list(deducer.truth), list(deducer.known.value), deducer.unfilled


def assert_sound(deducer, answers):
    """What any propagator concludes holds in each of the answers, and can be put in words."""
    for number, propagator in enumerate(deducer.propagators):
        if propagator.tactic.effort == SUGGESTION:
            assert all(deducer.truth[literal] == OPEN for literal, _ in deducer.findings(number))
            continue
        found = deducer.findings(number)
        for literal, _ in found:
            assert all(literal in answer for answer in answers), (propagator.tactic.name, literal)
        for witness in {witness for _, witness in found}:
            inference = deducer._chosen(number, [each for each in found if each[1] == witness])
            words = propagator.tactic.word(deducer.narrator, propagator, witness, inference.facts)
            assert (words.text if isinstance(words, Account) else words).endswith(".")


def closure(deducer, facts, level, *, stepwise):
    """All that is known after some facts, or None for a contradiction."""
    with deducer.trial():
        for fact in facts:
            deducer.learn(fact)
            if stepwise:
                deducer.settle(level)
        deducer.settle(level)
        return None if deducer.is_broken else snapshot(deducer)


def examine(deducer, answers, facts, random):
    """Learn some facts. `answers` are all the sets of true literals that obey the rules."""
    before, left = snapshot(deducer), [answer for answer in answers if answer.issuperset(facts)]
    with deducer.trial():
        for fact in facts:
            deducer.learn(fact)
        if not deducer.is_broken:
            assert_sound(deducer, left)
            deducer.settle(Level.EASY)
        if not deducer.is_broken:
            assert_sound(deducer, left)
        assert not (deducer.is_broken and left)
    for level in (Level.EASY, Level.MEDIUM):
        at_once = closure(deducer, facts, level, stepwise=False)
        assert at_once == closure(deducer, random.sample(facts, len(facts)), level, stepwise=True)
        if at_once is None:
            assert not left
        else:
            assert all(at_once[0][literal] != FALSE for answer in left for literal in answer)
    assert snapshot(deducer) == before


def try_case(case, random):
    deducer = Deducer(Bare(case.board, [rule.constraint for rule in case.rules]))
    answers = [case.truths[indexes] for indexes in sorted(case.obeying_all)]
    for _ in range(STATES):
        true = sorted(
            random.choice(answers if answers and random.random() < 0.6 else [*case.truths.values()])
        )
        facts = random.sample(true, random.randint(0, len(true)) // random.randint(1, 2))
        try:
            examine(deducer, answers, facts, random)
        except Exception as error:
            raise AssertionError(f"{case} from {facts}") from error
    return deducer


@pytest.mark.parametrize("kind", MAKERS, ids=lambda kind: kind.__name__)
def test_the_tactics_of_a_kind_are_sound_and_their_order_does_not_matter(kind):
    random = Random(0)
    for case in cases(kind):
        try_case(case, random)


@pytest.mark.parametrize(
    "names", ["Count Sum", "Count Count", "Sum Loop", "Sum Runs", "If Count", "If Sum", "Total AllDifferent"]
)
def test_so_are_those_that_combine_two_rules(names):
    random, makers = Random(names), {kind.__name__: maker for kind, maker in MAKERS.items()}
    for board in BOARDS.values():
        first, second = (makers[name](random, board) for name in names.split())
        if first.board is second.board:
            try_case(Case(first.board, first.constraint, first.holds, (*first.company, second)), random)


def counted_case(board, literals, least, most):
    constraint = Count(literals, at_least=least, at_most=most)
    return Case(board, constraint, lambda true: least <= sum(each in true for each in literals) <= most)


def test_so_are_those_of_marks_that_exclude_each_other():
    random, board, placed = Random(0), BOARDS["sides"], set()
    for _ in range(2 * CASES):
        marks, total = [random.choice([1, 1, -1]) * each for each in range(1, 8)], random.randint(1, 3)
        limits = [counted_case(board, random.sample(marks, random.randint(2, 3)), 0, 1) for _ in range(3)]
        limits.append(counted_case(board, [-each for each in random.sample(marks, 2)], 1, 2))
        case = counted_case(board, marks[:5], total, total)
        case.company = tuple(limits)
        placed |= {propagator.tactic.name for propagator in try_case(case, random).propagators}
    assert placed >= {"packing", "crowding"}


@pytest.mark.parametrize("far", [10**12, -(10**12)])
def test_a_number_too_large_for_a_record_is_a_plain_contradiction(far):
    board = BOARDS["numbers"]
    variables, ones = variables_of(board), claims_on(board)[::4]
    graph = Graph({(0, 0): ones[0]}, {(0, 0): []})
    for constraints in (
        [
            Sum(ones, far),
            Count(ones, at_least=-abs(far), at_most=2),
            Count(ones, at_least=1, at_most=abs(far)),
        ],
        [Sum(ones, far), Runs(ones, 1)],
        [Runs(ones, far)],
        [RunLengths(ones, [abs(far)])],
        [Total(variables, far)],
        [Islands(graph, [(0, 0)]), IslandSize(graph, (0, 0), far)],
    ):
        deducer = Deducer(Bare(board, constraints))
        assert_sound(deducer, [])
        deducer.settle(Level.MEDIUM)
        assert deducer.is_broken, constraints


@pytest.mark.parametrize("genre", example_names())
def test_on_a_real_grid_they_agree_with_the_answer_and_can_word_a_mistake(genre):
    puzzle, random = gw.read(f"example:{genre}")[0].puzzle, Random(genre)
    board, deducer = puzzle.board, Deducer(puzzle)
    variables = variables_of(board)
    with Sat(board, list(puzzle.all_rules())) as sat:
        indexes = next(sat.fillings()).indexes
    answer = true_literals(variables, indexes)
    for number in range(STATES // 3):
        chosen = random.sample(board.visible, random.randint(1, len(board.visible)))
        facts = [board.literal(variable, indexes[variable]) for variable in chosen]
        if number % 2:
            facts[0] = random.choice([*variables[chosen[0]].values()])
            facts[0] *= -1 if facts[0] in answer else 1
        examine(deducer, [answer], facts, random)
