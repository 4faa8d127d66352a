"""A mistake in a genre gets a message that names it, from every command that meets it."""

import json
import os
import re

import pytest

import gridwright
from tests.schema.plug_ins import ANSWER, NEW, OLD, PUZZLE, installed
from tests.support import run

COMMANDS = {
    "solve": lambda: str(gridwright.solve(PUZZLE)),
    "check": lambda: str(gridwright.check(PUZZLE | {"answer": ANSWER})),
    "explain": lambda: str(gridwright.explain(PUZZLE)),
    "export": lambda: gridwright.convert(PUZZLE, to="lp"),
    "generate": lambda: [*map(str, gridwright.generate_many("mines", 3, 3, count=3, seed=1))],
    "text": lambda: gridwright.convert(PUZZLE, to="text"),
    "draw": lambda: gridwright.draw(PUZZLE).svg(),
}
ALL = set(COMMANDS)
RULED = ALL - {"text", "draw"}
BOTH = (NEW, OLD)

SOME, COUNT = r'yield (gw\.Rule\("some".*)', r'return gw\.Rule\("count".*'
CLAUSE = r"gw\.Clause\(.*\)(?=, \S*cells, )"
OWN_KIND = """
@dataclass(frozen=True)
class Never(gw.Constraint):
    def scope(self, board): return [1]
    def faults(self, filling): yield gw.Fault()
    def encode(self, encoder): {}

"""
EACH = "yield gw.Each('each', [[(0, 2)]] * 2, {}, {})"
LEMMA = "    def lemmas(self):\n        yield {}\n\n    @clues.rule"

# The styles, what is replaced and by what, the message, and the commands that must give it.
MISTAKES = {
    "options miss a value": (BOTH, r"range\(6\)", "[9]", "options for row 1, column 1 miss", {"generate"}),
    "no options": (BOTH, r"return range\(6\)", "pass", "values that a clue could take", {"generate"}),
    "rules use a clue": (
        BOTH,
        SOME,
        r"if self.clues[0][0] is None: yield \1",
        "rule 'some' of Mines depends on a clue",
        {"generate"},
    ),
    "no clue rule": ([NEW], r"@clues\.rule", "", "mark a method with @clues.rule", RULED),
    "no clue_rule": ([OLD], "def clue_rule", "def other", "needs `clue_rule`", RULED),
    "two clue rules": ([NEW], r"@clues\.options", "@clues.rule", "have `around` for that", ALL),
    "unknown value": (BOTH, 'near, "#"', 'near, "x"', "the value 'x'", RULED),
    "unknown site": (BOTH, r"each_has\(near", "each_has([(7, 7)]", "row 8, column 8", RULED),
    "one site for many": ([NEW], r"\[self\.grid\.cells\]", "[0, 0]", r"use `shaded\.at", RULED),
    "literal 0": (BOTH, CLAUSE, "gw.Clause([1, 0])", "'some' of Mines.rules has 0 among", RULED),
    "literal too high": (BOTH, CLAUSE, "gw.Clause([-10])", "has -10 among its literals", RULED),
    "cell as literal": (BOTH, CLAUSE, "gw.Clause([(0, 0)])", r"has \(0, 0\) among", RULED),
    "truth as literal": (BOTH, CLAUSE, "gw.Clause([True])", "has True among", RULED),
    "bare literal": (BOTH, CLAUSE, "gw.Clause(1)", "gives Clause the wrong kind of argument", RULED),
    "literals as variables": ([NEW], CLAUSE, "gw.AllDifferent([1, 2])", "AllDifferent the wrong", RULED),
    "iterator": (BOTH, CLAUSE, "gw.Clause(iter([1]))", "make it a list", RULED),
    "iterator within": ([NEW], CLAUSE, "gw.All([gw.Clause(iter([1]))])", "make it a list", RULED),
    "no total within": ([NEW], CLAUSE, "gw.If(1, gw.Sum([2], None))", "gives Sum None", RULED),
    "half a weight": ([NEW], CLAUSE, "gw.Sum([1, 3], 1, [1.5, 1])", "a whole number", RULED - {"check"}),
    "Total of marks": ([NEW], CLAUSE, "gw.Total(self.shaded.of([(0, 0)]), 1)", "try a Count", RULED),
    "stray root": ([NEW], CLAUSE, "gw.IslandSize(self.shaded.marked, (9, 9), 2)", r"\(9, 9\)", RULED),
    "stray roots": ([NEW], CLAUSE, "gw.Islands(self.shaded.marked, [(9, 9)])", r"\(9, 9\)", RULED),
    "Each of bare literals": ([NEW], SOME, EACH.format("[[3], 3]", "str"), "wrong kind of argument", RULED),
    "Each of cells": ([NEW], SOME, EACH.format("[[3], [(0, 2)]]", "str"), r"has \(0, 2\) among", RULED),
    "Each with a string": ([NEW], SOME, EACH.format("[[3], [3]]", "'So.'"), "need a function", RULED),
    "crash in Each": ([NEW], SOME, EACH.format("[[3], [3]]", "lambda _: 1 / 0"), "by zero", {"export"}),
    "list of words": ([NEW], r"Number\(0, 9\)", "Word(['a', 'b'])", "one by one", ALL),
    "If of no count": ([NEW], CLAUSE, "gw.If(1, gw.Differ([1], [2]))", "If takes a Count", RULED),
    "givens of marks": ([NEW], r"gw\.CellClues\(.*", "gw.Givens(shaded)", "layer of letters", ALL),
    "ring as a switch": ([NEW], r"9\)\)", "9), look=gw.looks.Numerals(ring=True))", "is a radius", ALL),
    "no Rule": (BOTH, SOME, "yield gw.Clause([1])", "must give a Rule, not .* Clause", RULED),
    "no constraint": (BOTH, CLAUSE, "object()", "no kind of constraint", RULED),
    "swapped": (BOTH, 'near, "It counts."', '"It counts.", near', "cells third", RULED),
    "one cell": (BOTH, 'near, "It counts."', 'at, "It counts."', "needs a list of cells", RULED),
    "no yield": (BOTH, SOME, r"\1", "Mines.rules must `yield` its rules, but it returned None", RULED),
    "return for yield": (BOTH, SOME, r"return \1", "must `yield` its rules", RULED),
    "no from": (BOTH, SOME, r"yield [\1]", "use `yield from`", RULED),
    "no return": (BOTH, COUNT, "pass", r"Mines\.\w+ must give a Rule, not None", RULED),
    "missing key": (BOTH, COUNT, "{}[7]", r"Mines\.\w+ failed: trial.py, line \d+: there is no key 7", RULED),
    "crash in rules": (BOTH, SOME, "yield 1 / 0", "Mines.rules failed: .* division by zero", RULED),
    "crash in a sentence": (BOTH, '"It counts."', "lambda: nothing", "line .* 'nothing'", {"export"}),
    "crash in values": ([NEW], r"Marks\(\)", "Values(lambda puzzle: puzzle.size)", "'size'", RULED),
    "crash on import": (BOTH, "import dataclass", "import dataclass; 1 / 0", "trial.py, line 2", ALL),
    "field called grid": ([NEW], "    clues = ", "    grid = gw.Regions()\n    clues = ", "'grid'", ALL),
    "no layer": ([NEW], r"shaded = gw\.Marks\(\)", "", "Mines declares no layer", ALL),
    "helper alone": ([NEW], r"Marks\(\)", "Marks(helper=True)", "Mines declares no layer", ALL),
    "no make_board": ([OLD], "def make_board", "def other", "Mines lacks `make_board`", ALL),
    "no board": ([OLD], r"return gw\.Board", "gw.Board", "must return a Board, not None", RULED),
    "no scene": ([OLD], r"return gw\.Scene", "gw.Scene", "must return a Scene", {"draw"}),
    "no dataclass": ([OLD], r"@dataclass.*", "", "no such dataclass field", ALL),
    "bare kind of clue": ([NEW], r"Number\(0, 9\)", "Number", "a kind of clue is an object", ALL),
    "number for values": ([NEW], r"Marks\(\)", "Values(3)", "needs a list of values, not 3", RULED),
    "no values": ([OLD], r'"\.#"', "[]", "needs at least one value", RULED),
    "literals as cells": (BOTH, 'near, "It counts."', '[1], "It counts."', "needs a list of cells", RULED),
    "no total": (BOTH, r"value\), near", "None), near", "gives Sum None for `total`", RULED),
    "bare shape": ([OLD], r"GridLines\(\)", "GridLines", "the bare class GridLines", {"draw"}),
    "unknown boxes": (
        [NEW],
        "    shaded =",
        "    look = gw.looks.Ruled(boxes='x')\n    shaded =",
        "'x'",
        {"draw"},
    ),
    "no Lemma": ([NEW], "    @clues.rule", LEMMA.format("1"), "must give a Lemma", {"explain"}),
    "false lemma": (
        [NEW],
        "    @clues.rule",
        LEMMA.format("gw.Lemma('x', gw.Clause([-3]), 'So.', effort=1)"),
        "the lemma 'x' of Mines is false",
        {"explain", "generate"},
    ),
    "lemma on no clue": (
        [NEW],
        "    @clues.rule",
        LEMMA.format("gw.Lemma('x', gw.Clause([3]), 'So.', [(5, 5)])"),
        "where there is none",
        {"explain"},
    ),
}


def outcomes(folder, source):
    """The message of each command that fails."""
    messages = {}
    with installed(folder, "mines", source, "Mines"):
        for name, command in COMMANDS.items():
            try:
                command()
            except gridwright.GridwrightError as error:
                messages[name] = str(error)
    return messages


@pytest.mark.parametrize("source", BOTH, ids=["new", "1.0"])
def test_without_a_mistake_every_command_works(source, tmp_path):
    assert outcomes(tmp_path, source) == {}


@pytest.mark.parametrize(
    ("source", "old", "new", "message", "commands"),
    [
        pytest.param(source, *case, id=f"{name}, {'new' if source is NEW else '1.0'}")
        for name, (styles, *case) in MISTAKES.items()
        for source in styles
    ],
)
def test_a_mistake_is_named(source, old, new, message, commands, tmp_path):
    changed, changes = re.subn(old, new, source)
    assert changes == 1
    messages = outcomes(tmp_path, changed)
    assert messages.keys() >= commands
    for text in messages.values():
        assert re.search(message, text)
        assert "KeyError" not in text
        assert "bug" not in text


@pytest.mark.parametrize(
    ("encoding", "message"),
    [("pass", "Never.encode allows an answer that Never.faults refuses"), ("[][0]", "Never.encode failed")],
)
def test_a_kind_of_ones_own_is_blamed(encoding, message, tmp_path):
    source = re.sub(CLAUSE, "Never()", NEW).replace("class Mines", OWN_KIND.format(encoding) + "class Mines")
    assert message in outcomes(tmp_path, source)["solve"]


def test_the_command_prints_the_message_and_no_traceback(tmp_path):
    with installed(tmp_path, "mines", re.sub(COUNT, "{}[7]", NEW), "Mines"):
        path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
        done = run("solve", "-", stdin=json.dumps(PUZZLE), env={"PYTHONPATH": path})
    assert done.returncode == 2
    assert "a mistake in the genre: Mines.around failed: trial.py, line" in done.stderr


def test_a_clues_rules_may_come_as_a_list(tmp_path):
    assert outcomes(tmp_path, re.sub(r'return (gw\.Rule\("count".*)', r"return [\1]", NEW)) == {}


@pytest.mark.parametrize("verb", ["yield", "return"])
def test_a_clues_rules_may_come_as_an_each(verb, tmp_path):
    each = f"{verb} gw.Each('count', [near], [self.shaded[near]], str, at_least=value, at_most=value)"
    with installed(tmp_path, "mines", re.sub(COUNT, each, NEW), "Mines"):
        assert gridwright.solve(PUZZLE).answer == tuple(map(tuple, ANSWER))


def test_a_value_error_of_validate_is_bad_input(tmp_path):
    source = re.sub(r"gw\.require_grid.*", "raise ValueError('too odd')", OLD)
    with installed(tmp_path, "mines", source, "Mines"), pytest.raises(gridwright.InputError, match="too odd"):
        gridwright.solve(PUZZLE)
