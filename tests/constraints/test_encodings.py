"""Each kind through each engine, against brute force."""

from random import Random

import pytest

from gridwright.constraints import path, total
from gridwright.constraints.clause import Clause
from gridwright.engines.sat import Sat
from gridwright.exports import acyclicity, asp, dimacs
from gridwright.exports.model import Model
from tests.constraints.cases import CASES, MAKERS, cases, rule_of
from tests.exports.solvers import fillings

each_kind = pytest.mark.parametrize("kind", MAKERS, ids=lambda kind: kind.__name__)


def assert_finds(found, expected, case):
    """Each answer comes once, with helper variables that obey too."""
    found, visible = [tuple(filling.indexes) for filling in found], len(case.board.visible)
    assert set(found) <= expected, case
    assert sorted(each[:visible] for each in found) == sorted({each[:visible] for each in expected}), case


@each_kind
@pytest.mark.parametrize("solver", ["sat", "dimacs"])
def test_a_solver_finds_every_answer(solver, kind):
    for case in cases(kind):
        assert_finds(fillings(solver, case.board, case.rules), case.obeying_all, case)


@each_kind
def test_a_constraint_binds_just_while_it_is_switched_on(kind):
    for case in cases(kind):
        with Sat(case.board, case.rules[:-1]) as sat:
            switch = sat.add_optional(case.constraint)
            assert_finds(sat.fillings([switch]), case.obeying_all, case)
            assert_finds(sat.fillings([-switch]), case.obeying_company, case)


@each_kind
def test_its_company_can_be_switched_off_too(kind):
    for case in [case for case in cases(kind) if case.company]:
        with Sat(case.board, case.rules[-1:]) as sat:
            switches = [sat.add_optional(other.constraint) for other in case.company]
            assert_finds(sat.fillings(switches), case.obeying_all, case)
            assert_finds(sat.fillings([-switch for switch in switches]), case.obeying, case)


@pytest.mark.parametrize(
    ("module", "threshold", "value", "kinds"),
    [
        (acyclicity, "_MOST_NEIGHBORS", 0, "NoLoop Connected"),
        (acyclicity, "_MOST_NEIGHBORS", 2, "NoLoop Connected"),
        (dimacs, "_MOST_PARTIAL_SUMS", 0, "Count Sum"),
        (path, "_LOOSE_CHOICES", 0, "Path"),
        (total, "_MOST_COMBINATIONS", 0, "Total"),
    ],
)
def test_the_encodings_for_large_models_are_exact_too(monkeypatch, module, threshold, value, kinds):
    monkeypatch.setattr(module, threshold, value)
    for case in [case for kind in MAKERS if kind.__name__ in kinds.split() for case in cases(kind)]:
        assert_finds(fillings("dimacs", case.board, case.rules), case.obeying_all, case)


@each_kind
@pytest.mark.parametrize(
    ("solver", "count"),
    [
        ("cpsat", CASES),
        ("glpk", CASES),
        ("clingo", CASES // 6),
        ("highs", CASES // 4),
        ("minizinc", CASES // 3),
    ],
)
def test_an_outside_engine_agrees(solver, count, kind):
    """It is run again for each answer, so all but two are ruled out. It must find those, and nothing else."""
    random = Random(0)
    for case in cases(kind, count):
        board, visible = case.board, len(case.board.visible)
        answers = sorted({each[:visible] for each in case.obeying_all})
        banned = random.sample(answers, max(0, len(answers) - 2))
        bans = [Clause([-board.literal(*fact) for fact in enumerate(answer)]) for answer in banned]
        expected = {each for each in case.obeying_all if each[:visible] not in banned}
        assert_finds(fillings(solver, board, [*case.rules, *map(rule_of, bans)]), expected, case)


@pytest.mark.slow
@each_kind
def test_there_is_one_answer_set_for_each_answer(kind):
    """So each auxiliary Boolean is a function of the board's."""
    clingo = pytest.importorskip("clingo")
    for case in cases(kind):
        text, visible = "\n".join(asp.lines(Model(case.board, case.rules))), len(case.board.visible)
        (command,) = [line.split() for line in text.splitlines() if line.startswith("% Run: clingo FILE")]
        control = clingo.Control(["--warn=none", *command[4:]])
        control.add(text)
        control.ground()
        with control.solve(yield_=True) as models:
            assert sum(1 for _ in models) == len({each[:visible] for each in case.obeying_all}), case
