import pickle
import random
from itertools import product

import pytest

from gridwright.api.explaining import explain
from gridwright.api.reading import read_one
from gridwright.genres.crossapix.puzzle import CrossAPix
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.geometry import grid_of
from gridwright.puzzle.answer_json import answer_from_json
from gridwright.reasoning.solving import checked_answers
from tests.deduction.puzzles import answer_of, full, sparse
from tests.deduction.rederiving import rederive
from tests.support import corpus_puzzles

PATH = {"square between", "only neighbor", "only route", "only place", "dead end", "only number"}


@pytest.mark.parametrize(
    ("kind", "size", "seeds", "techniques"),
    [
        ("slant", 8, 10, {"clue count", "loop", "pattern", "linked cells", "dead end", "supposition"}),
        ("numbrix", 5, 6, {*PATH, "reach", "supposition"}),
        ("hidato", 4, 8, {*PATH, "supposition"}),
        ("crossapix", 8, 4, {"too large", "needed", "supposition"}),
        ("double", 7, 6, {"too large", "needed", "sums", "runs", "supposition"}),
        ("latin", 5, 3, {"needed", "last value"}),
    ],
)
def test_each_step_follows_from_its_reasons_and_earlier_steps(kind, size, seeds, techniques):
    used = set()
    for seed in range(seeds):
        puzzle = sparse(kind, size, seed)
        explanation = explain(puzzle)
        rederive(explanation)
        assert explanation.grid_after() == answer_of(puzzle)
        used |= {step.technique for step in explanation.steps}
    assert used >= techniques


@pytest.mark.parametrize(("kind", "size"), [("slant", 8), ("numbrix", 5), ("double", 7)])
def test_cores_finish_what_nothing_else_can(kind, size, monkeypatch):
    monkeypatch.setattr("gridwright.reasoning.deduction.course.soonest_refuted", lambda *_: None)
    explanations = [explain(sparse(kind, size, seed)) for seed in range(6)]
    experts = [explanation for explanation in explanations if explanation.level == "expert"]
    assert experts
    for explanation in experts[:2]:
        rederive(explanation)
        assert explanation.grid_after() == answer_of(explanation.puzzle)


def test_the_rederivation_notices_a_missing_reason():
    explanation = explain(sparse("slant", 8, 0))
    first, *rest = explanation.steps
    object.__setattr__(first, "because", rest[-1].because)
    with pytest.raises(AssertionError):
        rederive(explanation)


def test_a_chain_has_no_step_to_spare():
    puzzle = sparse("slant", 8, next(s for s in range(10) if explain(sparse("slant", 8, s)).level == "hard"))
    chained = [step for step in explain(puzzle).steps if len(step.chain) > 2]
    assert chained
    for step in chained:
        for index, link in enumerate(step.chain[1:-1], 1):
            read_later = {
                cell for later in step.chain[index + 1 :] for r in later.because for cell in r.cells
            }
            assert read_later & {(row, column) for row, column, _ in link.sets}


def test_the_reason_for_a_loop_is_that_loop():
    steps = [step for seed in range(3) for step in explain(sparse("slant", 8, seed)).steps]
    loops = [step for step in steps if step.technique == "loop"]
    assert loops
    for step in loops:
        assert f"a loop of {len(step.because[0].cells)} lines" in step.text


@pytest.mark.parametrize(
    ("kind", "size"), [("slant", 4), ("numbrix", 4), ("hidato", 3), ("double", 6), ("latin", 4)]
)
def test_any_clues_get_the_verdict_and_the_cells_that_all_answers_give(kind, size):
    verdicts = set()
    for seed in range(24):
        rng, puzzle = random.Random(seed), sparse(kind, size, seed % 4)
        at = rng.choice(puzzle.given_clues()).at
        options = range(1, size + 1) if kind == "latin" else puzzle.clue_options(at)
        puzzle = puzzle.with_clues({at: rng.choice(options) if seed % 2 else None})
        found = list(checked_answers(puzzle))
        explanation = explain(puzzle)
        assert explanation.verdict == ("impossible", "unique", "multiple")[min(len(found), 2)]
        verdicts.add(explanation.verdict)
        if found:
            assert explanation.grid_after() == _shared_by(found)
            rederive(explanation)
        else:
            assert not explanation.steps
    assert verdicts >= {"impossible", "multiple"}


def _cells(board):
    return board.rows * board.columns


def _shared_by(found):
    def shared(cell):
        values = {answer[cell[0]][cell[1]] for answer in found}
        return values.pop() if len(values) == 1 else None

    return grid_of(len(found[0]), len(found[0][0]), shared)


def test_every_tiny_puzzle_is_explained_to_what_its_answers_share():
    slants = [Slant([clues[:2], clues[2:]]) for clues in product((None, 0, 1, 2), repeat=4)]
    paths = [Numbrix([row]) for n in (1, 2, 3) for row in product((None, 1, 2, 4), repeat=n)]
    tiles = [
        CrossAPix([[0, 1, 0]], [count], [None] * 3, [runs], [None] * 3)
        for count in range(5)
        for runs in range(4)
    ]
    for puzzle in [*slants, *paths, *tiles]:
        found = list(checked_answers(puzzle))
        explanation = explain(puzzle)
        assert (explanation.verdict == "impossible") == (not found), puzzle
        assert not found or explanation.grid_after() == _shared_by(found), puzzle


def test_a_color_rule_set_is_explained_from_its_pins():
    rules = {
        "rows": 3,
        "columns": 3,
        "colors": [{"name": name} for name in ("red", "green", "blue")],
        "adjacency": ["slash"],
        "distribution": [{"kind": "rows"}, {"kind": "columns"}],
        "pins": [{"at": [0, 0], "color": "red"}, {"at": [0, 1], "color": "green"}],
    }
    explanation = explain({"genre": "colors", "rules": rules})
    rederive(explanation)
    assert explanation.grid_after() == ((0, 1, 2), (2, 0, 1), (1, 2, 0))
    assert any(
        "Since row 1, column 2 is green, row 2, column 1 is not green." in step.text
        for step in explanation.steps
    )


def test_an_explanation_survives_pickling():
    explanation = explain(full("double", 7, 0))
    assert pickle.loads(pickle.dumps(explanation)) == explanation


@pytest.mark.parametrize("genre", ["slant", "numbrix", "hidato", "crossapix"])
def test_corpus_puzzles_are_explained_to_their_answers(genre):
    """A sample. The benchmark takes them all."""
    unique = [pair for pair in corpus_puzzles(genre) if pair[1]["verdict"] == "unique"]
    for document, record in random.Random(1).sample(unique, 15):
        explanation = explain(document)
        assert explanation.grid_after() == answer_from_json(explanation.puzzle.board, record["answer"])


@pytest.mark.slow
@pytest.mark.parametrize("genre", ["sudoku", "nonogram", "slitherlink", "akari", "nurikabe"])
def test_each_step_for_a_published_puzzle_is_proved_again(genre):
    small = [pair for pair in corpus_puzzles(genre) if _cells(read_one(pair[0]).puzzle.board) <= 400]
    for document, record in random.Random(1).sample(small, 12):
        explanation = explain(document)
        rederive(explanation)
        if explanation.verdict == "unique":
            assert explanation.to_json()["answer"] == record["answer"]
