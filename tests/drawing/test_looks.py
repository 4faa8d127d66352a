"""Every genre's picture follows from the looks of its fields and layers."""

import json
from dataclasses import asdict, replace
from functools import cache

import pytest

import gridwright
from gridwright import plugin as gw
from gridwright.drawing.book.plates import Plate
from gridwright.drawing.inks import lightness
from gridwright.drawing.marks import BRACKETS, Mark
from gridwright.drawing.picture import Picture, picture_of
from gridwright.model.answers import values_in, with_values
from gridwright.model.errors import GenreError
from gridwright.model.scene import Scene, Text
from gridwright.puzzle.registry import built_in_genre, built_in_names
from gridwright.views.view import view_of

GENRES = [name for name in built_in_names() if name != "colors"]


@cache
def solved(genre):
    solution = gridwright.solve(f"example:{genre}", time_limit=60)
    assert solution.verdict == "unique"
    return solution.puzzle, solution.answer


def made(genre, **fields):
    return built_in_genre(genre)(**fields)


def opened(puzzle, answer, variables):
    return with_values(answer, {site: None for each in variables for site in puzzle.board.tiles[each]})


def text(puzzle, answer=None, *marks, **options):
    return picture_of(puzzle, answer, marks).text(**options).splitlines()


@pytest.mark.parametrize("genre", GENRES)
def test_blank_partial_and_solved_differ_in_every_format(genre):
    puzzle, answer = solved(genre)
    partial = opened(puzzle, answer, puzzle.board.visible[::2])
    pictures = [picture_of(puzzle, each) for each in (None, partial, answer)]
    for render in (Picture.svg, Picture.text, lambda p: p.png(120), Picture.pdf, Plate.of):
        assert len({render(picture) for picture in pictures}) == 3
    for picture in pictures:
        plain = picture.text(unicode=False)
        assert plain.isascii()
        assert "?" not in plain


@pytest.mark.parametrize("genre", GENRES)
def test_each_clue_has_a_place_of_its_own_and_shows(genre):
    puzzle, _ = solved(genre)
    picture = picture_of(puzzle)
    assert picture.scene.places.keys() >= puzzle.clue_places().keys()
    assert len(set(picture.scene.places.values())) == len(picture.scene.places)
    for at, _ in puzzle.given_clues()[::7]:
        without = picture_of(puzzle.with_clues({at: None}))
        assert (without.svg() != picture.svg(), without.text() != picture.text()) == (True, True)


@pytest.mark.parametrize("genre", GENRES)
def test_marks_show_on_cells_segments_and_clues(genre):
    puzzle, answer = solved(genre)
    sites, places = list(puzzle.board.variable_at), [at for at, _ in puzzle.given_clues()]
    for mark in [
        Mark("result", sites[:1]),
        Mark("result", sites[-1:]),
        *[Mark("result", (), [at]) for at in places[:1]],
    ]:
        picture = picture_of(puzzle, answer, [mark])
        assert "s-result" in picture.svg()
        assert set("[]") <= set(picture.text())


@pytest.mark.parametrize(
    "genre", ["akari", "nonogram", "nurikabe", "hitori", "mosaic", "slitherlink", "tents"]
)
def test_a_site_known_to_be_empty_differs_from_an_open_one(genre):
    puzzle, answer = solved(genre)
    board, values = puzzle.board, dict(values_in(answer))
    clued = dict(puzzle.given_clues()) if genre == "nurikabe" else {}
    empty = [
        v for site, v in board.variable_at.items() if values[site] == board.values[0] and site not in clued
    ]
    known, unknown = (picture_of(puzzle, opened(puzzle, answer, empty[:count])) for count in (1, 2))
    assert known.svg() != unknown.svg()
    assert known.text(unicode=False) != unknown.text(unicode=False)


@pytest.mark.parametrize("genre", GENRES)
def test_looks_are_plain_data(genre):
    kind = built_in_genre(genre)
    looks = [look for spec in (*kind.fields.values(), *kind.layers.values()) for look in spec.looks]
    assert looks
    for look in looks:
        assert type(look)(**json.loads(json.dumps(asdict(look)))) == look


def test_slitherlink_joins_its_lines_and_marks_a_side_not_a_link():
    puzzle = made("slitherlink", clues=[[4, 1]])
    answer = gridwright.solve(puzzle).answer
    assert text(puzzle, answer) == ["╭───╮   ·", "│ 4 │ 1", "╰───╯   ·"]
    partial = with_values(answer, {(1, 1, "horizontal"): None})
    assert text(puzzle, partial, Mark("result", [(0, 1, "horizontal")])) == [
        "╭───╮[×]·",
        "│ 4 │ 1 ×",
        "╰───╯   ·",
    ]


def test_a_marked_list_is_bracketed_whole():
    puzzle = made("nonogram", row_clues=[[1, 1], [], [1]], column_clues=[[1, 1], None, [1]])
    assert text(puzzle, None, Mark("reason", (), [("row_clues", 0), ("column_clues", 0)]))[:6] == [
        "      (1)",
        "      (1)      1",
        "     ┏━━━━━━━━━━━┓",
        "(1 1)┃           ┃",
        "     ┃   ·   ·   ┃",
        "   0 ┃           ┃",
    ]


def test_a_killer_cage_opens_the_box_that_it_crosses():
    cages = [{"cells": [[0, 1], [0, 2]], "total": 7}]
    puzzle = made("sudoku", givens=[[None] * 4] * 4, cages=cages)
    assert text(puzzle)[:3] == ["┏━━━━━7━┳━━━━━━━┓", "┃   ╎       ╎   ┃", "┃   ·╌╌╌┃╌╌╌·   ┃"]


def test_a_minus_is_not_lost_in_an_ascii_border():
    puzzle = made("calcudoku", size=2, cages=[{"cells": [[0, 0], [0, 1]], "total": 1, "operation": "-"}])
    assert text(puzzle, unicode=False)[0] == "+ 1- -----+"


def test_a_wall_and_its_mark_both_show():
    puzzle = made("akari", clues=[[1, None]])
    assert text(puzzle, None, Mark("conflict", (), [(0, 0)]))[1] == "┃█!1!█      ┃"
    for tone in BRACKETS:
        cell = picture_of(puzzle, None, [Mark(tone, (), [(0, 0)])]).image(250).crop((30, 30, 120, 120))
        bare = picture_of(puzzle).image(250).crop((30, 30, 120, 120))
        assert sum(cell.convert("L").histogram()[100:]) > 2 * sum(bare.convert("L").histogram()[100:])


def test_writing_is_white_on_shade_but_not_in_a_ring():
    class Both(gw.Genre):
        shaded = gw.Marks()
        numbers = gw.Numbers()
        clues = gw.CornerClues(gw.Number())

    scene = Both([[5, 6]], [[7, None, None], [None] * 3]).draw((("#", "."),))
    inks = {shape.text: shape.ink for shape in scene.plain_shapes() if isinstance(shape, Text)}
    assert inks == {5: "chalk", 6: "ink", 7: "ink"}


def test_a_page_has_a_stamp_for_a_clue_anywhere_in_a_tile():
    class Tiled(gw.Genre):
        regions = gw.Regions()
        shaded = gw.Marks(tiles=regions)
        numbers = gw.CellClues(gw.Number())

        @numbers.rule
        def alone(self, cell, number):
            return gw.Rule("alone", gw.Sum(self.shaded[[cell]], number), [cell], "It counts itself.")

    (layer,) = view_of(Tiled([[0, 0]], [[None, 1]]))["layers"]
    assert {stamp["site"] for stamp in layer["painters"][0]["stamps"]} == {(0, 0), (0, 1)}


def test_a_page_has_a_cross_for_a_long_bridge():
    (layer,) = view_of(made("hashi", islands=[[1, None, 1]]))["layers"]
    (cross,) = (stamp for stamp in layer["painters"][0]["stamps"] if stamp["value"] == "0")
    assert "<path" in str(cross["sketches"])


def test_region_borders_show_between_shaded_cells():
    assert text(made("lits", regions=[[0, 1]]), (("#", "#"),))[1] == "┃███┃███┃"


def test_settings_that_change_the_rules_are_printed():
    assert text(made("starbattle", regions=[[0]], stars=2))[-1] == "Stars: 2"
    givens = [[None] * 2] * 2
    assert text(made("binairo", givens=givens, distinct_lines=True))[-1] == "Distinct lines"
    assert text(made("binairo", givens=givens, distinct_lines=False)) == text(made("binairo", givens=givens))


def test_borders_follow_the_answer():
    puzzle = made("fillomino", givens=[[1, 2, None]])
    assert (text(puzzle)[1], text(puzzle, ((1, 2, 2),))[1]) == ("┃ 1   2     ┃", "┃ 1 │ 2   2 ┃")


def test_pearls_keep_their_colors_on_a_dark_page():
    shapes = made("masyu", pearls=[["white", "black"]]).draw().plain_shapes()
    fills = [shape.fill for shape in shapes if isinstance(shape, gw.Disc)]
    assert [(fill[0], lightness(fill) > 0.5) for fill in fills] == [("#", True), ("#", False)]


@pytest.mark.parametrize(
    ("declare", "message"),
    [
        (lambda: gw.Marks(look=gw.looks.Margin()), "Margin is for margins, not cells"),
        (lambda: gw.Lines("links", look=gw.looks.Strokes), "a look is an object"),
        (lambda: gw.looks.Symbols({"#": "cat"}), "no symbol 'cat'"),
    ],
)
def test_a_look_that_does_not_suit_is_named(declare, message):
    with pytest.raises(GenreError, match=message):
        declare()


@pytest.mark.parametrize("render", [Picture.text, Picture.svg])
def test_no_format_skips_an_unknown_shape(render):
    with pytest.raises(TypeError, match="cannot hold"):
        render(Picture(replace(Scene(1, 1, []), shapes=[("a", "b")])))
