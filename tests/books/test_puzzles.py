"""Which puzzles a book gets."""

import json

import pytest

import gridwright
from gridwright import GridwrightError, InputError
from gridwright.api.books.hints import first_hint
from gridwright.reasoning.generation.icons.catalog import icons
from tests.support import json_lines, run

LEVELS = ["easy", "medium", "hard", "expert"]
SLANT = {"genre": "slant", "rows": 5, "count": 5, "levels": ["medium", "easy"]}
AKARI = {"genre": "akari", "rows": 5, "count": 2}


def book_of(*sections, **keys):
    return gridwright.book({"title": "Test", "example": False, "section": list(sections), **keys})


def answers(edition):
    return [puzzle.answer for puzzle in edition.puzzles]


def test_puzzles_rise_and_each_is_what_the_solver_and_the_grader_say():
    puzzles = book_of(SLANT, AKARI).puzzles
    assert [puzzle.number for puzzle in puzzles] == [1, 2, 3, 4, 5, 6, 7]
    assert [puzzle.level for puzzle in puzzles[:5]] == ["easy"] * 2 + ["medium"] * 3
    for section in (puzzles[:5], puzzles[5:]):
        ranks = [(LEVELS.index(puzzle.level), puzzle.score) for puzzle in section]
        assert ranks == sorted(ranks)
    for each in puzzles:
        solution, grade = gridwright.solve(each.puzzle), gridwright.grade(each.puzzle)
        assert (solution.verdict, solution.answer) == ("unique", each.answer)
        assert (grade.level, grade.score) == (each.level, each.score)


def test_no_answer_comes_twice_even_where_there_are_few():
    tiny = {"genre": "slant", "rows": 2, "columns": 3, "count": 8}
    assert len(set(answers(book_of(tiny, tiny)))) == 16
    with pytest.raises(GridwrightError, match=r"section 1 .* no 1×1 Slant with a new answer"):
        book_of({"genre": "slant", "rows": 1, "count": 3})


def test_the_seed_decides_and_a_section_stays_when_another_changes():
    first = answers(book_of(SLANT, AKARI, seed=1))
    assert answers(book_of(SLANT, AKARI | {"rows": 6}, seed=1))[:5] == first[:5]
    assert set(answers(book_of(SLANT, AKARI, seed=2))).isdisjoint(first)


@pytest.mark.slow
def test_the_command_makes_the_same_book_with_any_jobs_and_prints_what_generate_does(tmp_path):
    plan = (
        'title = "Jobs"\nhints = true\n[[section]]\ngenre = "slant"\nrows = 2\ncolumns = 3\ncount = 9\n'
        '[[section]]\ngenre = "nonogram"\nrows = 8\ncount = 9\n'
    )
    done = run("book", "-", "-o", tmp_path / "book.pdf", "--json", "--jobs", 2, stdin=plan)
    edition = gridwright.book(plan)
    assert (tmp_path / "book.pdf").read_bytes() == edition.pdf()
    assert json_lines(done) == [puzzle.to_json() for puzzle in edition.puzzles]
    for line in json_lines(done)[8:10]:
        size = (2, 3) if line["genre"] == "slant" else (8, 8)
        again = gridwright.generate(line["genre"], *size, seed=line["seed"], **line.get("options", {}))
        assert again.to_json().items() <= line.items()


def test_pictures_are_the_default_and_none_comes_twice():
    sections = [{"genre": genre, "rows": 10, "count": 8} for genre in ("nonogram", "crossapix")]
    names = [puzzle.to_json()["picture"] for puzzle in book_of(*sections).puzzles]
    assert len(set(names)) == 16
    assert set(names) <= {icon.name for icon in icons()}


@pytest.mark.parametrize(
    "keys", [{"rows": 10, "picture": "none"}, {"rows": 10, "picture": False}, {"rows": 5}]
)
def test_a_section_can_do_without_pictures(keys):
    assert "picture" not in book_of({"genre": "nonogram", **keys}).puzzles[0].to_json()


def test_a_random_picture_makes_way_for_a_named_one():
    chance = {"genre": "nonogram", "rows": 12}
    name = book_of(chance).puzzles[0].to_json()["picture"]
    first, second = (
        each.to_json()["picture"] for each in book_of(chance, chance | {"picture": name}).puzzles
    )
    assert first != second == name


def test_puzzles_from_files_are_proved_and_graded_afresh(tmp_path):
    made = [gridwright.generate("slant", 5, level=level, seed=1) for level in ("medium", "easy")]
    for number, each in enumerate(made):
        misleading = each.to_json() | {"level": "expert", "answer": ["/////"] * 5}
        (tmp_path / f"mine-{number}.json").write_text(json.dumps(misleading))
    (tmp_path / "plan.toml").write_text('title = "Mine"\n[[section]]\nfiles = ["mine-*.json"]\n')
    puzzles = gridwright.book(tmp_path / "plan.toml").puzzles
    assert [(each.level, each.answer) for each in puzzles] == [(m.level, m.answer) for m in reversed(made)]


@pytest.mark.parametrize(
    ("grids", "message"),
    [
        ([[[1, None], [None, None]]], "puzzle 1 has more than one answer"),
        ([[[None, 1, None]]], "puzzle 1 has no answer"),
        ([[[1, None, None]], [[None, None, 3]]], "puzzle 2 has the same answer as .*puzzle 1"),
    ],
)
def test_a_flawed_puzzle_in_a_file_stops_the_book(tmp_path, grids, message):
    lines = (json.dumps({"genre": "numbrix", "givens": grid}) for grid in grids)
    (path := tmp_path / "mine.jsonl").write_text("\n".join(lines))
    with pytest.raises(InputError, match=f"section 1: .*{message}"):
        book_of({"files": [str(path)]})


@pytest.mark.parametrize(
    ("genre", "mark"),
    [("nurikabe", " shaded"), ("tents", "a tent"), ("slitherlink", "a line"), ("akari", "a bulb")],
)
def test_a_hint_makes_a_mark_and_needs_no_picture(genre, mark):
    hint, _ = first_hint(gridwright.read(f"example:{genre}")[0].puzzle)
    assert mark in hint
    assert "shown" not in hint.lower()


@pytest.mark.parametrize(
    ("genre", "options", "words"),
    [
        ("crossapix", {"clues": "double"}, "a second"),
        ("sudoku", {"cages": True}, "cage"),
        ("sudoku", {"jigsaw": True}, "region"),
        ("binairo", {"distinct_lines": True}, "No two rows"),
    ],
)
def test_instructions_tell_of_a_variant_only_where_it_is_used(genre, options, words):
    variant, plain = (gridwright.generate(genre, 6, seed=1, **own).puzzle for own in (options, {}))
    assert words in variant.fitting_instructions()
    assert words not in plain.fitting_instructions()


def test_instructions_tell_of_a_hidden_number():
    hidden, given = (gridwright.read({"genre": "shikaku", "clues": [[clue, None]]})[0] for clue in ("?", 2))
    assert "question mark" in hidden.puzzle.fitting_instructions()
    assert "question mark" not in given.puzzle.fitting_instructions()
