"""Sentences that once failed a reader."""

import re

import pytest

import gridwright
from gridwright.model.answers import site_of, values_in, with_values
from tests.explanation.lessons import PUZZLES, all_steps, explained, hint_with_groundwork

MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
OPPOSITE = {"/": "\\", "\\": "/", "#": ".", ".": "#"}


def hint_for(explanation, marks):
    return gridwright.explain(explanation.puzzle, with_values(explanation.start, marks), hint=True)


def wrong_marks(explanation):
    return {site: OPPOSITE[value] for site, value in values_in(explanation.grid_after())}


@pytest.mark.parametrize("genre", PUZZLES)
def test_no_sentence_has_over_40_words(genre):
    assert max(len(step.text.split()) for step in all_steps(explained(genre).steps)) <= 40


def test_steps_that_a_hint_speaks_of_are_there():
    hint = hint_with_groundwork()
    suppositions = [step for step in all_steps(hint.steps) if step.text.startswith("If ")]
    assert suppositions
    for step in suppositions:
        assert step.chain
        assert all(link.text in str(hint) for link in step.chain)


@pytest.mark.parametrize("genre", ["numbrix", "hidato"])
def test_a_dead_end_says_the_case_that_holds(genre):
    ends = [step for step in explained(genre).steps if step.technique == "dead end"]
    assert ends
    for step in ends:
        assert "unless" not in step.text
        assert ("the path ends there" in step.text) == (step.sets[0][2] in (1, 25))


@pytest.mark.parametrize("genre", ["numbrix", "hidato"])
def test_a_route_can_be_walked_from_its_sentence(genre):
    explanation = explained(genre)
    where = {number: cell for cell, number in values_in(explanation.grid_after())}
    routes = [step for step in explanation.steps if step.technique == "only route"]
    assert routes
    for step in routes:
        first, last = map(int, re.search(r"from (\d+) (?:down )?to (\d+)", step.text).groups())
        walked = [where[first]]
        for move, length in re.findall(r"([a-z-]+)(?: (\d+))?[,.]", step.text.split(": ")[1]):
            down, across = map(sum, zip(*[MOVES[part] for part in move.split("-")], strict=True))
            for _ in range(int(length or 1)):
                walked.append((walked[-1][0] + down, walked[-1][1] + across))
        way = 1 if last > first else -1
        assert walked == [where[number] for number in range(first, last + way, way)]


def test_a_search_says_how_large_it_is_and_lists_rules_that_a_reader_can_place():
    givens = [[None] * 6 for _ in range(6)]
    givens[1][4], givens[2][3], givens[3][3], givens[4][0] = 16, 8, 3, 29
    explanation = gridwright.explain({"format": 1, "genre": "numbrix", "givens": givens})
    step = next(step for step in explanation.steps if step.level == "expert")
    assert re.search(r"search through \d+ open cells", step.text)
    for reason in step.because:
        assert re.search(r"\d", reason.text)
        assert f"- {reason.text}" in str(explanation)


def test_a_large_slant_pattern_offers_its_proof():
    explanation = explained("slant")
    step = next(step for step in explanation.steps if step.technique == "pattern" and len(step.places) > 4)
    assert step.chain[0].text.startswith("Suppose")
    assert all(link.text in str(explanation) for link in step.chain)


def test_a_slant_count_says_truly_whether_lines_point_at_the_clue():
    counts = [step for step in explained("slant").steps if step.technique == "clue count"]
    assert counts
    for step in counts:
        ((row, column),) = step.places
        touches = {(slant == "\\") == (row - r == column - c) for r, c, slant in step.sets}
        assert touches == {"must point at it" in step.text} == {"slant away" not in step.text}


def test_the_reason_for_one_of_two_mistakes_sets_the_other_aside():
    explanation = explained("slant")
    wrong = wrong_marks(explanation)
    hint = hint_for(explanation, {site: wrong[site] for site in [(3, 3), (3, 4)]})
    assert "with the other wrong marks rubbed out" in hint.steps[0].text
    assert hint.start == explanation.start


def test_the_reason_for_a_mistake_gives_little_away():
    explanation = explained("slant")
    steps = [
        hint_for(explanation, dict([mark])).steps[0] for mark in list(wrong_marks(explanation).items())[::3]
    ]
    assert 0 < max(len(step.chain) for step in steps) <= 6
    assert max(len(step.text.split()) for step in steps) <= 40


def test_a_wrong_tile_is_marked_whole_and_rubbed_out_whole():
    explanation = explained("crossapix")
    wrong, tile = wrong_marks(explanation), {(1, 3), (2, 3), (2, 4)}
    for marked in (tile, {(2, 4)}):
        hint = hint_for(explanation, {cell: wrong[cell] for cell in marked})
        assert hint.steps[0].text.startswith("The tile at")
        assert set(map(site_of, hint.steps[0].rules_out)) == marked
        assert [set(mark.cells) for mark in hint.step_picture(0).marks if mark.tone == "conflict"] == [tile]


def test_shaded_cells_are_not_called_black():
    explanation = explained("crossapix")
    said = str(explanation) + explanation.puzzle.instructions
    assert "shaded" in said
    assert not re.search("black|white", said)
