"""One small genre in the new style and in that of 1.0, and a way to install either with changes."""

import sys
from contextlib import contextmanager
from runpy import run_path

from gridwright.puzzle import registry
from tests.support import ROOT

NEW = '''
from dataclasses import dataclass
from gridwright import plugin as gw

class Mines(gw.Genre):
    """A number counts the shaded cells around it, and its own."""

    shaded = gw.Marks()
    clues = gw.CellClues(gw.Number(0, 9))

    def rules(self):
        yield gw.Rule("some", gw.Clause(self.shaded[self.grid.cells]), self.grid.cells, "One is shaded.")

    @clues.rule
    def around(self, at, value):
        near = [at, *self.grid.neighbors(at)]
        return gw.Rule("count", gw.Sum(self.shaded.each_has(near, "#"), value), near, "It counts.")

    @clues.options
    def counts(self, at):
        return range(6)
'''

OLD = """
from dataclasses import dataclass
from gridwright import plugin as gw

@dataclass(frozen=True)
class Mines(gw.Puzzle):
    genre, title, instructions, size_limit = "mines", "Mines", "Count.", 9
    clue_fields = ("clues",)
    clues: gw.Grid[int | None]

    def validate(self):
        gw.require_grid("clues", self.clues, lambda clue: clue in (None, *range(10)), "a digit")

    def make_board(self):
        return gw.Board(len(self.clues), len(self.clues[0]), ".#")

    def rules(self):
        cells = gw.cells(self.board.rows, self.board.columns)
        yield gw.Rule("some", gw.Clause(self.board.each_has(cells, "#")), cells, "One is shaded.")

    def clue_rule(self, at, value):
        near = [cell for cell, _ in gw.entries(self.clues) if abs(cell[0] - at[0]) + abs(cell[1] - at[1]) < 2]
        return gw.Rule("count", gw.Sum(self.board.each_has(near, "#"), value), near, "It counts.")

    def clue_options(self, at):
        return range(6)

    @classmethod
    def from_table(cls, table):
        return cls(table.numbers())

    def to_text(self):
        return gw.table_text(self, self.clues)

    def draw(self, answer=None):
        return gw.Scene(self.board.rows, self.board.columns, [gw.GridLines()])
"""

PUZZLE = {"genre": "mines", "clues": [[0, 1, 1], [0, 0, 1], [0, 0, 0]]}
ANSWER = ["..#", "...", "..."]


def example_genre():
    """The tutorial's class, whether or not its package is installed."""
    return run_path(str(ROOT / "examples" / "kurodoko" / "gridwright_kurodoko.py"))["Kurodoko"]


@contextmanager
def installed(folder, name, source, kind):
    """One plug-in, from its source."""
    (folder / "trial.py").write_text(source, encoding="utf-8")
    with registered(folder, {name: f"trial:{kind}"}):
        yield


@contextmanager
def registered(folder, targets):
    """Lay entry points out as pip would, and have this process look for plug-ins afresh."""
    points = "".join(f"{name} = {target}\n" for name, target in targets.items())
    (info := folder / "trial-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: trial\nVersion: 1\n", encoding="utf-8")
    (info / "entry_points.txt").write_text(f"[gridwright.genres]\n{points}", encoding="utf-8")
    sys.path.insert(0, str(folder))
    _forget()
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        _forget()


def _forget():
    sys.modules.pop("trial", None)
    for cached in (registry._loaded, registry._plug_ins, registry._words_of_plug_ins):
        cached.cache_clear()
