"""What every registered genre must do, plug-ins included. Nothing here names a genre's own details."""

import pickle
from functools import cache
from itertools import islice
from xml.etree import ElementTree

import pytest

import gridwright
from gridwright.api.convert import formats_of
from gridwright.engines.choice import engine_named
from gridwright.exports.model import Model
from gridwright.model.answers import values_in, with_values
from gridwright.model.rules import expand
from gridwright.puzzle.documents import puzzle_to_json
from gridwright.puzzle.registry import genre_named, genre_names
from gridwright.reading.sources import example_names
from tests.exports.solvers import dimacs_answers
from tests.support import OUTSIDE_ENGINES, json_lines, missing, run

GENRES = genre_names()
WITH_CLUES = [name for name in GENRES if genre_named(name).clue_fields]
TINY_RULES = {
    "rows": 2,
    "columns": 2,
    "colors": [{"name": "red", "hex": "#ff0000"}, {"name": "blue", "hex": "#0000ff"}],
    "adjacency": ["horizontal", "vertical"],
    "pins": [{"at": [0, 0], "color": "blue"}],
}


@cache
def sample(genre):
    """A small puzzle with one answer, and that answer: the genre's example, or else a new one."""
    if genre in example_names():
        made = gridwright.solve(f"example:{genre}")
    else:
        made = (
            gridwright.generate(genre, 6, 6, seed=1)
            if genre in WITH_CLUES
            else gridwright.paint(TINY_RULES, seed=1)
        )
    return made.puzzle, made.answer


def test_the_example_plug_in_is_registered():
    if "kurodoko" not in GENRES:
        missing("examples/kurodoko")
    made = run("generate", "kurodoko", "--rows", 5, "--columns", 4, "--level", "easy", "--seed", 1, "--json")
    (puzzle,), (solved,) = json_lines(made), json_lines(run("solve", "-", "--json", stdin=made.stdout))
    assert (solved["verdict"], solved["answer"]) == ("unique", puzzle["answer"])


@pytest.mark.parametrize("genre", GENRES)
class TestEveryGenre:
    def test_a_puzzle_is_an_immutable_value(self, genre):
        puzzle, _ = sample(genre)
        assert puzzle.genre == genre
        assert {pickle.loads(pickle.dumps(puzzle))} == {puzzle}
        with pytest.raises(AttributeError):
            puzzle.id = "changed"

    def test_every_rule_has_a_name_a_sentence_and_cells_on_the_grid(self, genre):
        puzzle, _ = sample(genre)
        rules = list(expand(puzzle.board, puzzle.all_rules()))
        assert rules
        for rule in rules:
            assert rule.name
            assert rule.text.endswith(".")
            assert rule.reason().cells
            assert all(
                0 <= r < puzzle.board.rows and 0 <= c < puzzle.board.columns for r, c in rule.reason().cells
            )

    def test_json_reads_back(self, genre):
        puzzle, _ = sample(genre)
        assert gridwright.read(gridwright.convert(puzzle, "json"))[0].puzzle == puzzle

    def test_text_reads_back(self, genre):
        puzzle, _ = sample(genre)
        (entry,) = gridwright.read(gridwright.convert(puzzle, "text"))
        assert puzzle_to_json(entry.puzzle) | {"seed": 0} == puzzle_to_json(puzzle) | {"seed": 0}

    def test_it_is_solved_and_checked(self, genre):
        puzzle, answer = sample(genre)
        solution = gridwright.solve(puzzle)
        assert (solution.verdict, solution.answer) == ("unique", answer)
        right = gridwright.check(puzzle, answer)
        assert right.complete
        assert not right.broken
        site, right_value = next(pair for pair in values_in(answer) if pair[0] in puzzle.board.variable_at)
        wrong = next(value for value in puzzle.board.layer_at(site).values if value != right_value)
        assert gridwright.check(puzzle, with_values(answer, {site: wrong})).broken

    @pytest.mark.parametrize("engine", OUTSIDE_ENGINES)
    def test_every_export_gives_the_same_answer(self, genre, engine):
        if not engine_named(engine).available():
            missing(engine)
        puzzle, answer = sample(genre)
        solution = gridwright.solve(puzzle, engine=engine)
        assert (solution.verdict, solution.answer) == ("unique", answer)

    def test_dimacs_has_that_answer_and_no_other(self, genre):
        puzzle, answer = sample(genre)
        found = dimacs_answers(gridwright.convert(puzzle, "dimacs"), Model(puzzle.board, puzzle.all_rules()))
        assert list(islice(found, 2)) == [answer]

    def test_it_is_explained_to_the_end(self, genre):
        puzzle, answer = sample(genre)
        explanation = gridwright.explain(puzzle)
        assert explanation.grid_after(None) == answer
        assert all(step.text and step.because for step in explanation.steps)
        assert explanation.level == gridwright.grade(puzzle).level

    def test_it_is_drawn_in_every_format(self, genre):
        puzzle, _ = sample(genre)
        picture = gridwright.solve(puzzle).picture()
        assert ElementTree.fromstring(picture.svg()).tag.endswith("svg")
        assert picture.png().startswith(b"\x89PNG")
        assert picture.pdf().startswith(b"%PDF")
        assert picture.text(unicode=False).isascii()


@pytest.mark.parametrize("genre", WITH_CLUES)
class TestEveryGenreWithClues:
    def test_each_clue_is_among_its_options(self, genre):
        puzzle, _ = sample(genre)
        assert puzzle.given_clues()
        for at, value in puzzle.given_clues():
            assert value in (puzzle.clue_options(at) or [value])  # a list has too many to name

    def test_its_answer_shows_in_a_picture(self, genre):
        puzzle, _ = sample(genre)
        solved, bare = gridwright.solve(puzzle).picture(), gridwright.draw(puzzle, answer=False)
        assert solved.text(unicode=False) != bare.text(unicode=False)
        assert solved.image().tobytes() != bare.image().tobytes()

    def test_a_typo_is_found(self, genre):
        puzzle, _ = sample(genre)
        typos = (
            (at, true, gridwright.solve(puzzle.with_clues({at: typed})))
            for at, true in puzzle.given_clues()
            for typed in puzzle.clue_options(at) or [other for _, other in puzzle.given_clues()]
        )
        at, true, solution = next(typo for typo in typos if typo[2].verdict == "impossible")
        assert (at, true, True) in [(repair.at, repair.value, repair.unique) for repair in solution.repairs]
        record = solution.to_json()
        assert list(at) in [clue["at"] for clue in record["conflicting_clues"]]
        assert record["conflict"]
        assert all(rule["name"] and rule["text"] and rule["cells"] for rule in record["conflict"])


@pytest.mark.parametrize(("rows", "columns", "seed"), [(4, 4, 1), (6, 6, 2), (6, 10, 3), (8, 4, 4)])
@pytest.mark.parametrize("genre", WITH_CLUES)
def test_a_new_puzzle_of_any_shape_has_every_feature(genre, rows, columns, seed):
    try:
        made = gridwright.generate(genre, rows, columns, seed=seed)
    except gridwright.InputError:
        assert rows != columns  # some genres are squares
        made = gridwright.generate(genre, rows, seed=seed)
    puzzle = made.puzzle
    is_wide = puzzle.board.columns > 8  # some of Tatham's games refuse small grids
    notations = {"json", "text", "puzzlink", *["tatham"] * is_wide}
    for notation in notations.intersection(formats_of(type(puzzle))):
        (entry,) = gridwright.read(gridwright.convert(puzzle, notation), genre=genre)
        assert gridwright.solve(entry.puzzle).answer == made.answer
    assert not gridwright.check(puzzle, made.answer).broken
    explanation = gridwright.explain(puzzle)
    assert (explanation.grid_after(None), explanation.level) == (made.answer, made.level)
    assert gridwright.draw(made, answer=True).svg() != gridwright.draw(made).svg()


def test_new_puzzles_of_every_genre_are_printed_in_a_book(tmp_path):
    gridwright.draw(
        *[gridwright.generate(genre, 4, seed=2) for genre in WITH_CLUES], output=tmp_path / "book.pdf"
    )
    assert (tmp_path / "book.pdf").read_bytes().startswith(b"%PDF")
