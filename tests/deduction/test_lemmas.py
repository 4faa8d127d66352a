"""A genre's lemmas follow from its rules, and its steps have its players' names."""

import pytest

import gridwright as gw
from gridwright.engines.sat import Sat
from gridwright.genres.akari import Akari
from gridwright.genres.binairo import Binairo
from gridwright.genres.hashi import Hashi
from gridwright.genres.masyu import Masyu
from gridwright.genres.yajilin import Yajilin
from tests.deduction.rederiving import rederive

_, B, W = None, "black", "white"


@pytest.mark.parametrize(
    ("puzzle", "names"),
    [
        (Binairo([[_] * 6] * 2), {"line solving"}),
        (Hashi([[2, _, 2], [_, _, _], ["?", _, "?"]]), {"isolation"}),
        (Hashi([[1, _, 1], [_, _, _], ["?", _, "?"]]), {"isolation"}),
        (Masyu([[_, _, B, B, _, _], *[[_] * 6] * 3]), {"two black pearls", "clear leg"}),
        (Masyu([[_] * 5, [_, W, W, W, _], [_] * 5, [_] * 5]), {"three white pearls", "room to turn"}),
        (Yajilin([[_] * 4, [_] * 4, [_] * 4, [_, _, _, "#"]]), {"two ways", "dead end"}),
        (Masyu([[_] * 5, [_, W, _, _, _], [_] * 5, [_, _, _, W, _]]), {"room to turn"}),
        (Masyu([[_] * 5, [_, _, B, _, _], [_] * 5, [_] * 5]), {"clear leg"}),
    ],
)
def test_every_answer_obeys_a_lemma(puzzle, names):
    lemmas = list(puzzle.lemmas())
    with Sat(puzzle.board, list(puzzle.all_rules())) as sat:
        fillings = list(sat.fillings())
    assert fillings
    assert {lemma.name for lemma in lemmas} == names
    assert not [fault for lemma in lemmas for each in fillings for fault in lemma.constraint.faults(each)]


def test_two_islands_alone_may_have_bridges_only_to_each_other():
    assert not list(Hashi([[2, _, 2]]).lemmas())


@pytest.mark.parametrize(
    ("genre", "names"),
    [
        ("binairo", {"no three", "balance"}),
        ("fillomino", {"group grows", "room to grow", "only number"}),
        ("hashi", {"bridge count", "no crossing"}),
        ("heyawake", {"room count", "no neighbors", "two borders"}),
        ("masyu", {"white pearl", "black pearl"}),
        ("tents", {"pairing", "line count", "no touching"}),
        ("yajilin", {"arrow count", "two ways"}),
    ],
)
def test_an_example_is_explained_by_named_techniques(genre, names):
    explanation = gw.explain(f"example:{genre}")
    assert names <= {step.technique for step in explanation.steps}
    rederive(explanation)


@pytest.mark.parametrize(
    ("puzzle", "technique", "level"),
    [
        (Masyu([[_, _, W, _, _], *[[_] * 5] * 3]), "white pearl", "easy"),
        (Akari([[_] * 5, [_] * 5, [_, _, 3, _, _], [_] * 5, [_] * 5]), "diagonal", "medium"),
        (Yajilin([[_] * 4] * 4), "dead end", "medium"),
    ],
)
def test_a_genres_opening_move_takes_no_supposition(puzzle, technique, level):
    explanation = gw.explain(puzzle)
    assert (explanation.steps[0].technique, explanation.steps[0].level) == (technique, level)
    rederive(explanation)


def test_shikaku_looks_for_an_only_owner_once_no_rectangle_is_forced():
    made = gw.generate("shikaku", 7, needs="only owner", seed=1)
    explanation = gw.explain(made.puzzle)
    techniques = [step.technique for step in explanation.steps]
    assert made.level == "medium"
    assert 0 < techniques.count("only owner") < techniques.count("rectangles that fit")
    rederive(explanation)


def test_clues_that_state_a_fact_in_the_same_words_make_one_step():
    made = gw.generate("kurodoko", 6, seed=1)
    explanation = gw.explain(made.puzzle)
    assert explanation.steps[0].technique == "clue cell"
    assert sorted(explanation.steps[0].sets) == [(*at, ".") for at, _ in made.puzzle.given_clues()]
    rederive(explanation)
