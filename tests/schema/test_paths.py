"""Plug-ins with paths: against brute force, through every command, and with bad input."""

import re
from itertools import pairwise, permutations, product
from random import Random

import pytest
from playwright.sync_api import expect

import gridwright
from gridwright import plugin as gw
from gridwright.algorithms.backbite import Walk
from gridwright.model.square_grid import SquareGrid
from gridwright.reasoning.solving import checked_answers
from tests.generation.confirming import confirm
from tests.schema.plug_ins import registered
from tests.schema.thermometers import Thermo, Thermometers
from tests.web.desk import finish

HEAD = "Thermometers\nrow counts: 2 1 2\ncolumn counts: 3 1 1 0\n"
PATHS = [
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(2, 0), (1, 0)],
    [(2, 2), (2, 1), (1, 1)],
    [(2, 3), (1, 3), (1, 2)],
]
PUZZLE = Thermometers(PATHS, [2, 1, 2], [3, 1, 1, 0])
ANSWER = tuple(map(tuple, ["##..", "#...", "#.#."]))


@pytest.fixture(autouse=True)
def plug_ins(tmp_path):
    kinds = {kind.genre: f"{kind.__module__}:{kind.__name__}" for kind in (Thermo, Thermometers)}
    with registered(tmp_path, kinds):
        yield


def random_paths(rows, columns, rng):
    walk = Walk(SquareGrid(rows, columns).graph, rng)
    assert walk.cover(1000)
    walk.mix(50)
    pieces = (walk.path[start:stop] for start, stop in pairwise([0, 3, rng.choice([5, 6]), 9]))
    return [piece[:: rng.choice([1, -1])] for piece in pieces]


@pytest.mark.parametrize("seed", range(12))
def test_thermometers_has_the_answers_of_brute_force(seed):
    rng = Random(seed)
    paths, counts = random_paths(3, 3, rng), [rng.choice([None, None, None, 1, 2]) for _ in range(6)]

    def is_right(rows):
        lines = zip([*rows, *zip(*rows, strict=True)], counts, strict=True)
        tubes = ("".join(rows[row][column] for row, column in path) for path in paths)
        return all(n in (None, line.count("#")) for line, n in lines) and not any(".#" in t for t in tubes)

    expected = set(filter(is_right, product(product(".#", repeat=3), repeat=3)))
    assert set(checked_answers(Thermometers(paths, counts[:3], counts[3:]))) == expected


def test_thermo_has_the_answers_of_brute_force():
    squares = [
        rows
        for rows in permutations(permutations((1, 2, 3, 4)), 2)
        for rows in [(*rows, *rest) for rest in permutations(_unlike(rows), 2)]
        if all(len(set(column)) == 4 for column in zip(*rows, strict=True))
    ]
    expected = {s for s in squares if s[0][0] < s[1][1] < s[1][2] and s[3][3] == s[2][2] + s[2][1]}
    puzzle = Thermo([[None] * 4] * 4, [[(0, 0), (1, 1), (1, 2)]], [[(3, 3), (2, 2), (2, 1)]])
    assert set(checked_answers(puzzle)) == expected != set()


def _unlike(rows):
    return [new for new in permutations((1, 2, 3, 4)) if all(all(map(int.__ne__, new, row)) for row in rows)]


def test_it_is_solved_checked_and_explained():
    solution = gridwright.solve(PUZZLE)
    assert (solution.verdict, solution.answer) == ("unique", ANSWER)
    assert "mercury" in {rule.name for rule in gridwright.check(PUZZLE, [".#??", "????", "????"]).broken}
    assert gridwright.explain(PUZZLE).grid_after(None) == ANSWER


@pytest.mark.parametrize("form", ["json", "text"])
@pytest.mark.parametrize(
    "puzzle",
    [
        PUZZLE,
        Thermometers.blank(2, 3),
        Thermo.blank(3, 3),
        Thermo([[None, 1], [None, None]], [], []),
        Thermo([[None, 1], [None, None]], [[(0, 0), (1, 1)], [(0, 0), (0, 1)]], [[(1, 0), (1, 1)]]),
    ],
)
def test_it_reads_back(puzzle, form):
    written = gridwright.convert(puzzle, form)
    assert [entry.puzzle for entry in gridwright.read(f"{written}\n{written}")] == [puzzle] * 2


@pytest.mark.parametrize(
    "typed",
    [
        "\nr1c1 r1c2 r1c3 r1c4\nr3c1 r2c1\nr3c3-r3c2-r2c2\nR3C4, R2C4, R2C3",
        " r1c1-r1c2-r1c3-r1c4 r3c1-r2c1 r3c3-r3c2-r2c2 r3c4-r2c4-r2c3",
        " r1c1 r1c2 r1c3 r1c4 / r3c1 r2c1 / r3c3 r3c2 r2c2 / r3c4 r2c4 r2c3",
    ],
)
def test_paths_are_typed_below_their_label_or_beside_it(typed):
    assert [entry.puzzle for entry in gridwright.read(f"{HEAD}thermometers:{typed}")] == [PUZZLE]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("r1c1 r1c3", "row 1, column 3 does not touch the cell before it, row 1, column 1"),
        ("r1c1 r1c2 r1c1", "row 1, column 1 is listed twice"),
        ("r3c4 r4c4", "row 4, column 4 is off the 3×4 grid"),
        ("r2c2", "two cells or more"),
        ("r1c1 c2", "expected a cell such as r1c2, found 'c2'"),
        ("r0c1 r1c1", "expected a cell such as r1c2, found 'r0c1'"),
        ("x1c1 r1c2", "expected a cell such as r1c2, found 'x1c1'"),
    ],
)
def test_a_mistyped_path_is_refused(typed, message):
    with pytest.raises(gridwright.InputError, match=f"line 6: .*{message}"):
        gridwright.read(f"{HEAD}thermometers:\nr3c1 r2c1\n{typed}\n")


@pytest.mark.parametrize(
    ("paths", "message"),
    [
        (None, "thermometers: expected a list of paths"),
        ([[]], "entry 1: expected a list of [row, column]"),
        ([[0, 0], [0, 1]], "entry 1: expected [row, column], counted from 0, found 0"),
        ([[[0, 0], [0, -1]]], "found (0, -1)"),
        ([[[0, 0], [0, 1]]] * 49, "limit of 4 for each cell"),
    ],
)
def test_misshapen_paths_are_refused(paths, message):
    with pytest.raises(gridwright.InputError, match=re.escape(message)):
        PUZZLE.with_fields(thermometers=paths)


def test_a_picture_shows_which_way_a_path_runs():
    turned = PUZZLE.with_fields(thermometers=[PATHS[0][::-1], *PATHS[1:]])
    assert [gridwright.draw(each).text().count("→") for each in (PUZZLE, turned)] == [3, 0]
    assert gridwright.draw(PUZZLE).png() != gridwright.draw(turned).png()


def test_each_style_has_its_own_picture():
    def drawn(style):
        class Styled(Thermometers):
            thermometers = gw.Paths(look=gw.looks.Traced(style))

        return Styled(PATHS, [None] * 3, [None] * 4).draw().shapes

    assert len({repr(drawn(style)) for style in ("thermometer", "arrow", "line")}) == 3
    with pytest.raises(gridwright.GridwrightError, match="there is no style 'snake'"):
        drawn("snake")


def test_new_thermometers_cover_the_grid():
    made = gridwright.generate("thermometers", 5, 6, level="easy", seed=1)
    confirm(made, "easy")
    assert sorted(cell for path in made.puzzle.thermometers for cell in path) == gw.cells(5, 6)


def test_paths_are_fewer_where_many_leave_no_answer():
    made = gridwright.generate("thermo", 5, level="easy", seed=1)
    confirm(made, "easy")
    assert 0 < sum(map(len, made.puzzle.thermometers)) < 25


def test_it_is_played(browser, tmp_path):
    gridwright.draw(PUZZLE, output=(path := tmp_path / "page.html"))
    with browser.new_context(offline=True) as context:
        (page := context.new_page()).goto(path.as_uri())
        finish(page, PUZZLE)
        expect(page.locator("#advice")).to_contain_text("Solved")
