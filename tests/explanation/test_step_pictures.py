"""Pictures, pages and terminal text of steps agree with their words."""

import re
from dataclasses import replace
from html import escape
from xml.etree import ElementTree

import pytest

import gridwright
from gridwright.drawing.marks import BRACKETS
from gridwright.drawing.notes import Notes, rulers
from gridwright.model.answers import site_of
from gridwright.reasoning.explanation.pictures import chain_views
from gridwright.reasoning.explanation.steps import Step
from gridwright.reasoning.explanation.working import notation, working
from tests.explanation.lessons import (
    PUZZLES,
    WITH_CHAINS,
    explained,
    first_with_a_chain,
    hint_with_groundwork,
)


def words_in(picture):
    return [each.text for each in ElementTree.fromstring(picture.svg()).iter() if each.tag.endswith("text")]


@pytest.mark.parametrize("genre", PUZZLES)
def test_rows_and_columns_are_numbered_and_each_tone_has_its_legend(genre):
    explanation = explained(genre)
    board = explanation.puzzle.board
    numbers = {f"r{row + 1}" for row in range(board.rows)} | {f"c{c + 1}" for c in range(board.columns)}
    chains = [explanation.chain_picture(first_with_a_chain(explanation))] if genre in WITH_CHAINS else []
    for picture in (explanation.step_picture(0), *chains, *explanation.pictures()):
        text, drawn = picture.text(), words_in(picture)
        assert numbers <= set(re.findall(r"[rc]\d+", text)) & set(drawn)
        assert set(picture.notes.legend) == {mark.tone for mark in picture.marks}
        for tone, meaning in picture.notes.legend.items():
            assert meaning in drawn
            assert f"{' '.join(BRACKETS[tone])} {meaning}" in text
        assert picture.text(unicode=False).isascii()
        assert picture.png().startswith(b"\x89PNG")


def test_grid_lines_are_numbered_where_they_name_the_clues():
    plain = {
        genre: [text.at for text in rulers(explained(genre).step_picture(0).scene) if text.text == "8"]
        for genre in ("slant", "sudoku")
    }
    assert plain == {"slant": [(7, -1), (-1, 7)], "sudoku": []}


def test_numbers_keep_out_of_margins_that_hold_clues():
    scene = explained("crossapix").step_picture(0).scene
    assert all(max(text.at) > 6 for text in rulers(scene))


@pytest.mark.parametrize("genre", WITH_CHAINS)
def test_a_chain_has_the_same_numbers_in_the_picture_the_text_and_the_page(genre):
    explanation = explained(genre)
    text, page = str(explanation), explanation.to_html()
    assert first_with_a_chain(explanation) >= 0
    for index, step in enumerate(explanation.steps):
        if not step.chain:
            continue
        links, picture = step.chain[1:-1], explanation.chain_picture(index)
        assert {number for _, number in picture.notes.labels} == set(range(1, len(links) + 1))
        for number, link in enumerate(links, 1):
            assert all((site_of(setting), number) in picture.notes.labels for setting in link.sets)
            assert f"{number}. {link.text}" in text
            assert f"<li>{escape(link.text)}" in page
            assert str(number) in words_in(picture)
        assert ("¹" in picture.text()) == bool(links)
        if said := re.search(r"after the (\d+) steps shown", step.text):
            assert int(said[1]) == len(links)


def test_a_chain_within_a_link_is_listed_under_it_and_drawn_after_the_links_before():
    explanation = explained("numbrix")
    inner = explanation.steps[first_with_a_chain(explanation)]
    start = Step("supposition", "hard", "Suppose so.", (), sets=((0, 0, 25),))
    outer = replace(inner, chain=(start, inner, inner.chain[-1]))
    lines = list(working(explanation.puzzle, outer))
    assert lines[:3] == ["Suppose so.", f"1. {inner.text}", f"   {inner.chain[0].text}"]
    _, nested = chain_views(outer)
    assert nested.title == inner.chain[0].text
    assert nested.sets[0] == (0, 0, 25)


def test_a_hint_shows_the_chains_of_its_groundwork_and_strikes_what_they_rule_out():
    hint = hint_with_groundwork()
    (step,) = hint.steps
    chained = [part for part in (*step.groundwork, step) if part.chain]
    own, *chains = hint.pictures()
    assert [picture.caption for picture in chains] == [part.chain[0].text for part in chained]
    for link in (link for part in chained for link in part.chain):
        assert link.text in str(hint)
        assert escape(link.text) in hint.to_html()
    filled = set(map(site_of, step.sets))
    denied = [each for part in step.groundwork for each in part.rules_out if site_of(each) not in filled]
    assert set(own.notes.struck) == {(site_of(each), str(each[2])) for each in denied}


def test_struck_candidates_are_drawn():
    picture = replace(explained("sudoku").step_picture(0), notes=Notes(struck=[((0, 0), "3"), ((0, 0), "6")]))
    assert "-3,6" in picture.text()
    assert len(words_in(picture)) == len(words_in(replace(picture, notes=Notes()))) + 2


@pytest.mark.parametrize("genre", PUZZLES)
def test_a_picture_marks_the_sites_of_its_step_and_no_others(genre):
    explanation = explained(genre)
    for index, step in list(enumerate(explanation.steps))[:30]:
        marked = {mark.tone: set(mark.cells) for mark in explanation.step_picture(index).marks}
        decided = set(map(site_of, (*step.sets, *step.rules_out)))
        named = set() if step.technique == "supposition" else set(step.cells) - decided
        assert (marked["result"], marked.get("reason", set())) == (decided, named)


def test_short_names_are_explained_only_where_they_are_used():
    assert notation(["Row 1, column 2 is 5."]) == ""
    assert notation(["So r1c2 is 5."]) == "In short, r2c4 is the cell at row 2, column 4."
    assert "side between" in notation(["So r1c2|r1c3 is empty."])
    assert "way from" in notation(["So r1c2–r1c3 is empty."])
    explanation = explained("slant")
    assert "r2c4 is the cell" in str(explanation)
    assert "r2c4 is the cell" in explanation.to_html()


def test_text_names_what_a_sentence_leaves_to_the_picture():
    puzzle = explained("slitherlink").puzzle
    step = Step("parity", "medium", "So the 2 sides shown get a line.", ())
    value = next(each for each in puzzle.board.line_layer.values if puzzle.describe_value(each) == "a line")
    step = replace(step, sets=((1, 1, value, "vertical"), (1, 1, value, "horizontal")))
    assert list(working(puzzle, step)) == ["Shown: a line at r2c1|r2c2 and r1c2|r2c2."]
    step = Step("parity", "medium", "The area shown has none.", (), cells=((0, 0), (0, 1)))
    assert list(working(puzzle, step)) == ["Shown: r1c1 and r1c2."]


def test_a_wrong_side_is_named_as_a_side():
    whole = explained("slitherlink")
    row, column, value, direction = next(each for each in whole.steps[0].sets)
    other = next(each[2] for step in whole.steps for each in step.sets if each[2] != value)
    marks = replace(whole, steps=(replace(whole.steps[0], sets=((row, column, other, direction),)),))
    found = gridwright.explain(whole.puzzle, marks.grid_after())
    assert re.match(r"The mark at the \w+ side of", found.steps[0].text)
    assert " side of " in found.preface()


def test_numbers_in_the_right_margin_stay_on_a_narrow_screen():
    picture = explained("crossapix").step_picture(0)
    for width in range(20, 40):
        assert max(map(len, picture.text(width=width).splitlines())) <= width
