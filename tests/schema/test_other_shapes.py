"""Clues between cells, givens that are letters, and structure that seldom has an answer by chance."""

import pytest

import gridwright
from gridwright import plugin as gw
from tests.generation.confirming import confirm
from tests.schema.other_shapes import Arms, Pairs, Signs, Stones
from tests.schema.plug_ins import registered


@pytest.fixture
def install(tmp_path):
    return lambda kind: registered(tmp_path, {kind.lower(): f"tests.schema.other_shapes:{kind}"})


@pytest.mark.parametrize(
    ("kind", "size"), [("Signs", (4, 4)), ("Pairs", (3, 5)), ("Pairs", (4, 1)), ("Stones", (4, 5))]
)
def test_a_new_puzzle_reads_back(install, kind, size):
    with install(kind):
        made = gridwright.generate(kind.lower(), *size, level="easy", seed=1)
        confirm(made, "easy")
        for form in ("text", "json"):
            assert gridwright.read(gridwright.convert(made.puzzle, form))[0].puzzle == made.puzzle


def test_a_clue_between_cells_knows_them_and_stands_between_them():
    puzzle = Pairs([[0, None], [None, None, 1], [None, 2]])
    rules, points = puzzle.clue_rules(), puzzle.draw().places
    assert [rule.cells for rule in rules] == [((0, 0), (0, 1)), ((0, 2), (1, 2)), ((1, 1), (1, 2))]
    assert [points[at] for at, _ in puzzle.given_clues()] == [(0.5, 1), (1, 2.5), (1.5, 2)]


def test_a_sign_may_be_typed_from_either_side(install):
    with install("Signs"):
        (entry,) = gridwright.read("Signs\nsize: 2\nsigns: r1c1<r1c2 r2c2<r1c2\n. .\n. .")
    assert entry.puzzle == Signs([["<"], [None, ">"], [None]])
    assert gridwright.solve(entry.puzzle).answer == ((1, 2), (2, 1))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("r1c1<r2c2", "two neighbors"),
        ("r1c2<r1c3", "two neighbors"),
        ("r1c1<r1c2 r1c2<r1c1", "no clue yet"),
        ("r1c1-r1c2", "expected r1c1<r1c2"),
        ("r1c1-r1c2=7", 'expected "<", ">"'),
    ],
)
def test_a_mistyped_sign_is_refused(install, typed, message):
    with install("Signs"), pytest.raises(gridwright.InputError, match=f"line 3: signs: .*{message}"):
        gridwright.read(f"Signs\nsize: 2\nsigns: {typed}\n. .\n. .")


@pytest.mark.parametrize(
    ("rows", "message"),
    [([[1], [1, 1]], "odd number"), ([[1], [1], [1]], "row 2: expected 2 clues"), ([[3]], "expected 0 to 2")],
)
def test_misshapen_rows_are_refused(rows, message):
    with pytest.raises(gridwright.InputError, match=message):
        Pairs(rows)


def test_a_typo_between_cells_is_found():
    solution = gridwright.solve(Pairs([[0, 2]]))
    assert {(repair.at, repair.value) for repair in solution.repairs} >= {
        (("counts", 0), 1),
        (("counts", 1), 1),
    }


def test_givens_may_be_letters():
    puzzle = Stones([["w", "w"], ["w", None]])
    assert gridwright.solve(puzzle).answer == (("w", "w"), ("w", "b"))
    assert gridwright.draw(puzzle).text().count("○") == 3


def test_givens_that_are_symbols_stand_on_tinted_cells():
    puzzle = Stones([["w", "w"], ["w", None]])
    shapes = puzzle.draw(gridwright.solve(puzzle).answer).plain_shapes()
    assert gw.Fill([(0, 0), (0, 1), (1, 0)], "wash") in shapes


def test_words_that_name_symbols_are_drawn_as_those():
    assert gw.Word("white", "star").look == gw.looks.Symbols({"white": "white pearl", "star": "star"})
    assert gw.Word("white", "odd").look == gw.looks.Numerals()


def test_walls_are_fitted_to_a_loop(install):
    with install("Tour"):
        made = gridwright.generate("tour", 8, level="easy", seed=1)
        confirm(made, "easy")
    assert len(made.puzzle.grid.blocked) < len(made.puzzle.grid.cells) / 2


def test_structure_that_a_genre_refuses_is_passed_over(install):
    with install("ClearCorner"):
        made = [gridwright.generate("clearcorner", 6, seed=seed).puzzle for seed in range(3)]
    assert [puzzle.walls[0][0] for puzzle in made] == ["."] * 3


class Walled(gw.Genre):
    walls = gw.Walls()
    shaded = gw.Marks()

    def rules(self):
        yield from gw.scattered(self.shaded)


@pytest.mark.parametrize(("walls", "count"), [(["..", ".#"], 4), ([".#.", "##."], 3)])
def test_walls_may_leave_one_unshaded_cell_alone(walls, count):
    assert gridwright.solve(Walled(walls), count=True).count == count


class WalledGivens(gw.Genre):
    walls = gw.Walls()
    number = gw.Values((1, 2, 3))
    givens = gw.Givens(number)


def test_a_given_on_a_wall_is_a_typo():
    solution = gridwright.solve(WalledGivens([".#"], [[1, 2]]))
    assert [rule.text for rule in solution.conflict] == [
        "2 is given at row 1, column 2, where nothing can stand."
    ]


@pytest.mark.parametrize(
    ("values", "literals", "count"),
    [("abc", [1, 3], 6), ("abc", [-1], 6), ("abc", [1, 4], 5), ("ab", [1, 2], 3)],
)
def test_one_of_any_literals_has_the_answers_of_a_clause(values, literals, count):
    class Either(gw.Genre):
        walls = gw.Walls()
        letter = gw.Values(values)

        def rules(self):
            yield gw.Rule("either", gw.OneOf(literals), self.grid.cells, "One holds.")

    assert gridwright.solve(Either([".."]), count=True).count == count


def test_a_list_in_a_cell_is_one_word_and_0_is_the_empty_one(install):
    puzzle = Arms([[(2, 1), None, None], [None, (), (1,)]])
    with install("Arms"):
        assert gridwright.read("Arms\n2/1 . .\n. 0 1")[0].puzzle == puzzle
        assert gridwright.read(gridwright.convert(puzzle, "text"))[0].puzzle == puzzle


def test_clues_with_listed_options_keep_off_the_cells_where_none_can_stand(install):
    with install("ListedArms"):
        confirm(gridwright.generate("listedarms", 3, level="easy", seed=1), "easy")


def test_a_clue_without_options_is_named_at_once(install):
    with install("Arms"), pytest.raises(gridwright.GridwrightError, match=r"lists no values.*@options"):
        gridwright.generate("arms", 3, seed=1)


def test_loops_between_other_walls_are_other_puzzles(install):
    with install("Tour"):
        batch = list(gridwright.generate_many("tour", 5, level="easy", count=3, seed=1))
    assert len({made.puzzle.walls for made in batch}) == 3


def test_a_sentence_that_begins_with_a_place_gets_a_capital():
    assert Arms([[(), None]]).clue_rules()[0].text == "A clue is never shaded. Row 1, column 1 counts."
