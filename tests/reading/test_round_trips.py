"""Every notation reads back what it wrote."""

from dataclasses import replace
from random import Random

import pytest

from gridwright.api.convert import convert
from gridwright.api.reading import read, read_one
from gridwright.genres.crossapix.puzzle import CrossAPix
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.model.errors import InputError
from tests.reading.samples import crossapix, linkable_crossapix, numbrix, slant

IDS = [None, "a", "12", "no. 7, Rätsel", " edges ", "two\nlines", '"quoted"', "3x3:p", "hidato", "", "x;"]
IDS += ["long" * 1250, "é, " * 2000, "\ud800x", "\x00\x1a", "\ufeff"]


@pytest.mark.parametrize("to", ["json", "text"])
@pytest.mark.parametrize("make", [slant, numbrix, crossapix])
def test_json_and_text_hold_everything(make, to):
    random = Random(1)
    puzzles = [replace(make(random, random.choice([2, 4, 12])), id=random.choice(IDS)) for _ in range(200)]
    texts = [convert(puzzle, to) for puzzle in puzzles]
    for puzzle, text in zip(puzzles, texts, strict=True):
        entry = read_one(text)
        assert (entry.puzzle, entry.notes) == (puzzle, ()), text
    assert [entry.puzzle for entry in read("".join(texts))] == puzzles


@pytest.mark.parametrize(
    ("make", "to"),
    [(slant, "tatham"), (slant, "puzzlink"), (linkable_crossapix, "puzzlink")],
)
def test_links_hold_every_clue(make, to):
    random = Random(2)
    puzzles = [make(random) for _ in range(200)]
    assert [entry.puzzle for entry in read("".join(convert(puzzle, to) for puzzle in puzzles))] == puzzles


@pytest.mark.parametrize("labels", [("A", "x"), ("top left", "."), ("1", 1), (-1, 0)])
def test_any_labels_keep_their_tiles_in_text(labels):
    first, second = labels
    puzzle = CrossAPix([[first, second], [first, first]], [1, 2], [2, 1])
    assert read_one(puzzle.to_text()).puzzle.board.tiles == puzzle.board.tiles


@pytest.mark.parametrize("puzzle", [Numbrix([[10**9, None]]), CrossAPix([[1]], [10**12], [1])])
def test_text_that_could_not_be_read_back_is_not_written(puzzle):
    with pytest.raises(InputError, match="the text form cannot hold this puzzle"):
        convert(puzzle, "text")
    assert read_one(convert(puzzle, "json")).puzzle == puzzle


def test_a_rule_set_reads_back():
    puzzle = read_one("featured").puzzle
    assert read_one(convert(puzzle, "text")).puzzle == read_one(convert(puzzle, "json")).puzzle == puzzle
