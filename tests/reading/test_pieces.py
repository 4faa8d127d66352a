"""Links and game IDs that are composed from pieces, against the programs that they come from."""

import os
import subprocess
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from gridwright import plugin as gw
from gridwright.api.convert import convert, formats_of
from gridwright.api.reading import read, read_one
from gridwright.model.errors import InputError
from gridwright.model.rules import expand
from gridwright.plugin import Cage
from gridwright.reading.notations import linked
from gridwright.reasoning.solving import solve_puzzle
from tests.reading.any_genre import GENRES, any_puzzle
from tests.reading.test_forms import DIGITS, FOUR, JIGSAW, KENKEN, KILLER, NINE, PICTURE, TENTS
from tests.support import corpus, run, tathams_ids, with_pzpr

FORMS = [
    (name, to)
    for name, genre in GENRES.items()
    for to in ("tatham", "puzzlink", "non")
    if to in formats_of(genre)
]
GAMES = {
    "sudoku": ("solo", "2x3", "3x3", "5j", "2x3k", "6jk"),
    "nonogram": ("pattern", "8x5"),
    "slitherlink": ("loopy", "7x5t0"),
    "akari": ("lightup", "7x6"),
    "calcudoku": ("keen", "4", "6"),
    "skyscrapers": ("towers", "4", "5dh"),
    "binairo": ("unruly", "6x8", "8x8u"),
    "fillomino": ("filling", "5x4"),
    "shikaku": ("rect", "9x6"),
    "mosaic": ("mosaic", "5x4"),
    "hitori": ("singles", "7x5"),
    "tents": ("tents", "8x6"),
    "masyu": ("pearl", "7x6"),
    "hashi": ("bridges", "7x6"),
}
SPIRAL = "https://puzz.link/p?heyawake/3/3/8000g"


def pzpr(cases):
    return with_pzpr(Path(__file__).with_name("pzpr_answers.js"), cases=cases)


def meaning(puzzle):
    """What each rule is about, whatever the labels, the order of cages or the cell of a room's clue."""
    rules = [(rule.name, sorted(map(str, rule.cells))) for rule in puzzle.clue_rules()]
    areas = sorted(puzzle.grid.regions(getattr(puzzle, "regions", None) or ()))
    return sorted(rules), sorted(str(clue) for _, clue in puzzle.given_clues()), areas, puzzle.grid.cells


@pytest.mark.parametrize(("name", "to"), FORMS)
def test_what_is_written_reads_back_and_the_rest_is_refused(name, to):
    random, written = Random(name), 0
    for puzzle in [
        read_one(f"example:{name}").puzzle,
        *(any_puzzle(GENRES[name], random) for _ in range(40)),
    ]:
        with suppress(InputError):
            text = convert(puzzle, to)
            back = read_one(text, name).puzzle
            assert (meaning(back), convert(back, to)) == (meaning(puzzle), text)
            written += 1
    assert written


@pytest.mark.parametrize("name", GAMES)
def test_tathams_ids_are_unique_puzzles_and_are_written_as_he_writes_them(name):
    game, *sizes = GAMES[name]
    for game_id in (each for size in sizes for each in tathams_ids(game, 2, f"{size}#1")):
        puzzle = read_one(game_id, name).puzzle
        assert solve_puzzle(puzzle).verdict == "unique"
        assert convert(puzzle, "tatham").strip() == game_id
        link = f"https://example.com/puzzles/js/{game}.html#{game_id.replace(':', '%3A')}"
        assert [entry.puzzle for entry in read(f'Two:\n"{link}",easy\n{link}\n')] == [puzzle] * 2


@pytest.mark.parametrize("name", GAMES)
def test_tathams_games_take_every_id_that_we_write(name):
    random, refusals = Random(name), []
    for source in [f"example:{name}", *(any_puzzle(GENRES[name], random, 10) for _ in range(15))]:
        with suppress(InputError):
            try:
                tathams_ids(GAMES[name][0], 1, convert(source, "tatham").strip())
            except subprocess.CalledProcessError as error:
                refusals.append(error.stderr)
    # A clue that does not fit its line is a typo to mend, so Pattern alone may mind it.
    assert [refusal for refusal in refusals if "more numbers than will fit" not in refusal] == []


def test_pzpr_accepts_our_answers_to_our_links_and_writes_links_that_we_read_alike():
    cases = [
        {
            "genre": name,
            "url": convert(source, to).strip(),
            "answer": solve_puzzle(read_one(source).puzzle).to_json()["answer"],
        }
        for name, to in FORMS
        if to == "puzzlink" and not GENRES[name].detectable and (source := f"example:{name}")
    ]
    unsolved = [case | {"answer": None} for case in cases]
    for case, seen in zip(cases + unsolved, pzpr(cases + unsolved), strict=True):
        if seen is None:
            assert case["genre"] in ("nonogram", "skyscrapers", "tents")  # which need a newer build
            assert "GRIDWRIGHT_PZPR" not in os.environ
            continue
        assert seen["complete"] == bool(case["answer"]), case
        assert read_one(seen["url"]).puzzle == read_one(case["url"]).puzzle


def test_the_links_of_setters_are_unique_puzzles():
    entries = read(corpus("setters-links.txt"))
    assert len(entries) == 100
    assert {solve_puzzle(entry.puzzle).verdict for entry in entries} == {"unique"}


def test_a_border_inside_a_region_is_kept():
    puzzle = read_one(SPIRAL).puzzle
    assert (puzzle.borders, convert(puzzle, "puzzlink").strip()) == ((((0, 1), (0, 2)),), SPIRAL)
    twice = replace(puzzle, borders=[*puzzle.borders, ((0, 0), (0, 1))])
    rules = expand(twice.board, twice.rules())
    assert [rule.cells for rule in rules if rule.name == "run"] == [((0, 0), (0, 1), (0, 2))]
    strip = GENRES["lits"]([[1] * 5])
    assert solve_puzzle(strip).verdict == "multiple"
    assert solve_puzzle(replace(strip, borders=[((0, 0), (0, 1))])).to_json()["answer"] == [".####"]


def test_a_bare_id_is_slant_if_it_can_be_and_else_the_only_game_that_it_fits():
    assert read_one("2x2:a1a2e").puzzle.genre == "slant"
    assert read_one("2x2:a1a2l", "sudoku").puzzle.genre == "sudoku"
    ids = {"2x2:1_2n": "sudoku", "2x2:1/1/1/1": "nonogram", "2x2t0:3c": "slitherlink", "2x2:Wc": "masyu"}
    assert [entry.puzzle.genre for entry in read(",".join(ids))] == [*ids.values()]
    assert "no whole Slant, but reads as Shikaku" in read_one("1x1:40").notes[0]
    assert read_one("Numbrix of 12:30\n1 .\n. 3\n").puzzle.genre == "numbrix"


def test_boxes_that_stand_upright_become_regions():
    assert read_one("2x3:zj", "sudoku").puzzle.regions is None
    assert read_one("3x2:zj", "sudoku").puzzle.regions[2] == (0, 0, 1, 1, 2, 2)


def test_several_puzzles_do_not_go_into_one_non_file():
    done = run("convert", "-", "--to", "non", stdin=PICTURE.to_text() * 2)
    assert (done.returncode, done.stdout) == (2, "")
    assert "a .non file holds one puzzle" in done.stderr


def test_a_line_and_a_non_file_are_written_as_players_trade_them():
    assert convert(NINE, "line") == f"{DIGITS}\n"
    assert convert(PICTURE, "non") == "width 3\nheight 3\n\nrows\n1,1\n0\n3\n\ncolumns\n1,1\n1\n1,1\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2x2x:p", "the variant with diagonals"),
        ("2x2t1:d", "the variant with cells of other shapes"),
        ("3x3m3:i", "the variant with another limit than two bridges"),
        ("https://example.com/bridges.html#3x3m2L:i", "the variant with no loops"),
        ("https://example.com/pattern.html#1x1:1/1,A", "the variant with cells that are filled in"),
        ("https://example.com/pearl.html#3x3q:i", "the option 'q'"),
        ("https://puzz.link/p?slither/f/2/2/j", r"the variant 'f' \(the loop visits every point\)"),
        ("https://puzz.link/p?sudoku/v:/4/4/v", r"the variant 'v' \(rules of its own\)"),
        ("https://puzz.link/p?fillomino/2/2/jg0", "the variant with given borders"),
        ("https://puzz.link/p?nonogram/1/1/.1", "the variant with runs of hidden length"),
        ("https://puzz.link/p?yajilin/2/1/02a", "row 1, column 1: expected a count with up"),
        ("https://puzz.link/p?starbattle/2/2/x/00", "expected the number of stars"),
        ("2x2:5c", "could be fillomino, shikaku, mosaic or hashi, so choose with --genre"),
        ("3x3:a2a0b2b3a", "ends after 11 of 16 points"),
        ("4:_9999,a1", "more borders than the grid"),
    ],
)
def test_a_variant_or_a_doubt_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("puzzle", "to", "message"),
    [
        (JIGSAW, "puzzlink", "cannot hold regions"),
        (replace(NINE, cages=KILLER.cages), "line", "cannot hold cages"),
        (FOUR, "line", "holds 9×9 cells"),
        (KILLER, "tatham", "every cell in exactly one cage"),
        (
            replace(KENKEN, cages=[replace(cage, operation=None) for cage in KENKEN.cages]),
            "tatham",
            "an operation",
        ),
        (
            replace(KENKEN, cages=[Cage(((0, n), (1, 1 - n)), 2, "+") for n in (0, 1)]),
            "tatham",
            "is in pieces",
        ),
        *(
            (replace(PICTURE, row_clues=[None] * 3), to, "cannot hold a blank")
            for to in ("tatham", "puzzlink", "non")
        ),
        (TENTS, "tatham", "cannot hold a blank, as in column_counts, entry 3"),
        (GENRES["fillomino"]([[4, None], [None, None]]), "tatham", "no number above 3 at this size"),
        (GENRES["hashi"]([[1, 1, None], *[[None] * 3] * 2]), "tatham", "with water between"),
        (GENRES["masyu"].blank(4, 9), "tatham", "needs at least 5 rows and columns"),
        (GENRES["skyscrapers"].blank(10, 10), "tatham", "needs 3 to 9 rows and columns"),
        (GENRES["shikaku"]([["?"]]), "tatham", r"cannot hold '\?'"),
        (GENRES["heyawake"]([[1, 1]], [[0, 1]]), "puzzlink", "a second clue in a region"),
        (GENRES["kakuro"]([["#", (3, 4)], ["#", None]]), "puzzlink", "read back with other clues"),
    ],
)
def test_a_format_refuses_what_it_cannot_hold(puzzle, to, message):
    with pytest.raises(InputError, match=message):
        convert(puzzle, to)


def test_an_optional_grid_after_a_comma_is_read():
    class Walled(gw.Genre):
        shaded, walls, clues = gw.Marks(), gw.Walls(), gw.CellClues(gw.Number(0, 9))
        notations = (
            gw.tatham.GameId(
                "walled", gw.tatham.Walls(walls), gw.tatham.Optional(gw.tatham.Digits(clues), after=",")
            ),
        )

    assert linked("2x1:_a,a2", Walled).puzzle.clues == ((None, 2),)
