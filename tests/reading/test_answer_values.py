"""An answer reads back whatever values its genre has."""

import json
from random import Random
from types import SimpleNamespace

import pytest

from gridwright.model.board import Board
from gridwright.model.errors import InputError
from gridwright.model.geometry import cells
from gridwright.puzzle.answer_json import answer_from_json, answer_to_json
from gridwright.reading.answers import answer_in_text

VALUES = [
    ("empty", "star"),
    ("light blue", "light", "none"),
    ("?", "!"),
    (".", 1, 2),
    (0, 1, "wall"),
    (-1, 0, 1),
    ("A", "B", "C"),
    ("x", "#"),
    ("-", "|"),
    ("a", "bb"),
]


def answers(values, may_be_open):
    random = Random(0)
    for _ in range(40):
        rows, columns = random.randint(1, 4), random.randint(1, 4)
        tiles = [[cell] for cell in cells(rows, columns) if cell == (0, 0) or random.random() < 0.9]
        board = Board(rows, columns, values, tiles)
        indexes = [*range(len(values)), *[None] * may_be_open]
        yield board, board.answer([random.choice(indexes) for _ in tiles])


@pytest.mark.parametrize("values", [*VALUES, ("1", 1), ("", " ")], ids=str)
def test_as_json(values):
    for board, answer in answers(values, may_be_open=True):
        text = json.dumps(answer_to_json(board, answer))
        assert answer_from_json(board, json.loads(text)) == answer
        assert answer_in_text(SimpleNamespace(board=board), text) == answer


@pytest.mark.parametrize("separator", [" ", ",", "\t"])
@pytest.mark.parametrize("values", VALUES, ids=str)
def test_as_typed_rows(values, separator):
    for board, answer in answers(values, may_be_open="?" not in values):
        rows = [separator.join("?" if value is None else str(value) for value in row) for row in answer]
        assert answer_in_text(SimpleNamespace(board=board), "\n".join(["My answer", *rows])) == answer


def test_words_are_listed_and_letters_are_joined():
    words, letters = Board(1, 3, ("empty", "star")), Board(1, 3, "AB")
    assert answer_to_json(words, words.answer([0, None, 1])) == [["empty", None, "star"]]
    assert answer_to_json(letters, letters.answer([0, None, 1])) == ["A?B"]
    assert answer_in_text(SimpleNamespace(board=letters), "ABB\n") == (("A", "B", "B"),)


def test_a_misspelled_word_is_placed():
    with pytest.raises(InputError, match=r"line 2: row 2, column 1: expected .*found 'stra'"):
        answer_in_text(SimpleNamespace(board=Board(2, 2, ("empty", "star"))), "empty star\nstra empty")
