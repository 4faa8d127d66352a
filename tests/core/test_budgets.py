"""Budgets of work, time limits and Ctrl-C hold where PySAT ignores its own budgets, as on Windows."""

import threading
from itertools import count
from types import SimpleNamespace

import pytest
from pysat.solvers import Gluecard4

from gridwright.constraints.clause import Clause
from gridwright.engines import solver
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.genres.akari import Akari
from gridwright.jobs import clock
from gridwright.model.board import Board
from gridwright.model.rules import Rule


@pytest.fixture
def ignore_budgets(monkeypatch):
    def start():
        monkeypatch.setattr(Gluecard4, "prop_budget", lambda *_: None)
        monkeypatch.setattr(Gluecard4, "conf_budget", lambda *_: None)
        solver.keeps_budgets.cache_clear()

    yield start
    solver.keeps_budgets.cache_clear()


def pigeons(holes):
    """One pigeon too many, which takes a solver exponential time to see."""
    board = Board(1, holes + 1, range(holes))
    pairs = [((0, a), (0, b)) for a in range(holes + 1) for b in range(a)]
    clauses = [Clause([-board.has(a, hole), -board.has(b, hole)]) for a, b in pairs for hole in range(holes)]
    return Sat(board, [Rule("apart", clause, [], "") for clause in clauses])


def work_until_out_of_effort():
    with pigeons(14) as sat:
        with pytest.raises(OutOfEffort):
            sat.solve(effort=250_000)
        return sat._solver.propagations()


def test_a_budget_stops_the_search_at_the_same_point(ignore_budgets):
    expected = work_until_out_of_effort()
    ignore_budgets()
    assert not solver.keeps_budgets()
    assert work_until_out_of_effort() == expected


def test_a_search_still_ends_in_a_verdict(ignore_budgets):
    ignore_budgets()
    with pigeons(7) as sat:
        assert not sat.solve()


def test_a_time_limit_holds(ignore_budgets, monkeypatch):
    ignore_budgets()
    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=count().__next__))
    with pigeons(14) as sat, pytest.raises(clock.OutOfTime), clock.limited_to(8):
        sat.solve()


def test_ctrl_c_holds(ignore_budgets, monkeypatch):
    ignore_budgets()
    monkeypatch.setattr(clock, "interrupted", threading.Event())
    monkeypatch.setattr(Sat, "_strengthen", lambda *_: clock.interrupted.set())
    with pigeons(14) as sat, pytest.raises(KeyboardInterrupt):
        sat.solve()


def test_the_first_runs_on_a_formula_that_is_not_tiny_can_be_left_behind(monkeypatch):
    threads = []
    with Sat(Board(40, 40, "ab"), []) as sat:
        # On this solver alone, since other tests leave threads behind that are still solving.
        monkeypatch.setattr(
            sat._solver, "_slice", lambda *_: threads.append(threading.current_thread()) or False
        )
        for _ in range(3):
            sat.solve()
    assert [thread is threading.current_thread() for thread in threads] == [False, False, True]


def test_an_open_akari_is_no_pigeonhole_problem():
    puzzle = Akari(clues=[[None] * 12] * 12)
    with Sat(puzzle.board, puzzle.all_rules()) as sat:
        assert sat.solve(effort=10_000)


@pytest.mark.parametrize(("width", "expected"), [(4, False), (8, True)])
def test_budgets_are_not_trusted_where_a_long_is_short(monkeypatch, width, expected):
    monkeypatch.setattr(solver, "struct", SimpleNamespace(calcsize=lambda _: width))
    monkeypatch.setattr(Gluecard4, "solve_limited", lambda *_, **__: None)
    assert solver.keeps_budgets.__wrapped__() is expected
