"""The puzzle classes of release 1.0 stay frozen dataclasses, with the members that its manual names."""

import copy
import dataclasses
import json
import pickle

import pytest

import gridwright
from gridwright import CrossAPix, Hidato, Numbrix, Slant, plugin
from tests.support import FIXTURES

_ = None
FIELDS = {
    Slant: {"clues": ((1, _, _), (_, _, 2), (0, _, _))},
    Numbrix: {"givens": ((1, _, "#"), (_, _, 5))},
    Hidato: {"givens": ((1, _, "#"), (_, _, 5))},
    CrossAPix: {
        "regions": ((1, 1, 2), (3, 4, 2)),
        "row_counts": (3, _),
        "column_counts": (_, 2, _),
        "row_runs": (_, 1),
        "column_runs": (_, _, _),
    },
}
GIVEN = {
    Slant: [((0, 0), 1), ((1, 2), 2), ((2, 0), 0)],
    Numbrix: [((0, 0), 1), ((1, 2), 5)],
    Hidato: [((0, 0), 1), ((1, 2), 5)],
    CrossAPix: [(("row_counts", 0), 3), (("column_counts", 1), 2), (("row_runs", 1), 1)],
}


@pytest.mark.parametrize("kind", FIELDS)
class TestEveryClass:
    def test_its_fields_are_those_of_its_json(self, kind):
        fields, as_lists = FIELDS[kind], json.loads(json.dumps(FIELDS[kind]))
        puzzle = kind(*as_lists.values(), id="mine")
        assert isinstance(puzzle, plugin.Puzzle)
        assert dataclasses.asdict(puzzle) == {"id": "mine", **fields}
        document = {"format": 1, "genre": kind.__name__.lower(), "id": "mine", **as_lists}
        assert json.loads(gridwright.convert(puzzle, "json")) == document
        assert gridwright.read(document)[0].puzzle == puzzle

    def test_it_is_an_immutable_value(self, kind):
        puzzle = kind(**FIELDS[kind])
        gridwright.solve(puzzle)  # whatever that caches is no part of the value
        copies = {kind(**FIELDS[kind]), pickle.loads(pickle.dumps(puzzle)), copy.deepcopy(puzzle)}
        assert copies == {puzzle}
        assert puzzle.id is None
        assert puzzle not in [other(**FIELDS[other]) for other in FIELDS if other is not kind]
        for name in ("id", *FIELDS[kind]):
            with pytest.raises(dataclasses.FrozenInstanceError):
                setattr(puzzle, name, None)

    def test_replace_makes_a_checked_copy(self, kind):
        puzzle = kind(**FIELDS[kind])
        assert dataclasses.replace(puzzle, id="new") == kind(**FIELDS[kind], id="new") != puzzle
        first = next(iter(FIELDS[kind]))
        with pytest.raises(gridwright.InputError, match=first):
            dataclasses.replace(puzzle, **{first: [[1.5]]})

    def test_clues_are_listed_and_changed(self, kind):
        puzzle = kind(**FIELDS[kind], id="mine")
        assert puzzle.given_clues() == GIVEN[kind]
        assert [clue for clue in puzzle.clue_places().items() if clue[1] is not None] == GIVEN[kind]
        (removed, _), (changed, _), *rest = GIVEN[kind]
        edited = puzzle.with_clues({removed: None, changed: 1})
        assert (type(edited), edited.id, edited.given_clues()) == (kind, "mine", [(changed, 1), *rest])
        assert edited.with_clues(dict(GIVEN[kind])) == puzzle

    def test_a_blank_has_no_clues(self, kind):
        blank = kind.blank(2, 3)
        assert (type(blank), blank.given_clues()) == (kind, [])
        assert [len(row) for row in gridwright.solve(blank).answer] == [3, 3]

    def test_it_names_writes_and_draws_itself(self, kind):
        puzzle = kind(**FIELDS[kind])
        assert puzzle.genre == kind.genre == kind.__name__.lower() == kind.title.lower().replace("-", "")
        assert kind.instructions.endswith(".")
        assert kind.size_limit >= (40 if "givens" in FIELDS[kind] else 250)
        assert list(kind.clue_fields) == [name for name in FIELDS[kind] if name != "regions"]
        assert gridwright.read(puzzle.to_text())[0].puzzle == puzzle
        assert isinstance(puzzle.draw(gridwright.solve(puzzle).answer), plugin.Scene)


def test_a_subclass_of_numbrix_may_take_other_steps():
    @dataclasses.dataclass(frozen=True)
    class Leaps(Numbrix):
        steps = ((0, 2), (0, -2), (0, 3), (0, -3))

    assert gridwright.solve(Leaps([[None, 1, None, None]])).answer == ((3, 1, 4, 2),)


def test_single_clues_need_no_runs():
    puzzle = CrossAPix([["a", "b"]], [1], [1, 0])
    assert (puzzle.row_runs, puzzle.column_runs) == (None, None)


@pytest.mark.parametrize("name", ["sudoku.json", "sudoku.txt"])
def test_what_the_sudoku_example_wrote_opens(name):
    folder = FIXTURES / "plugins-1.0"
    stored = json.loads((folder / "sudoku.json").read_text(encoding="utf-8"))
    assert gridwright.solve(folder / name).to_json()["answer"] == stored["answer"]
