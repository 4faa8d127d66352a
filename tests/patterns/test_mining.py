"""Mining, against the article's diagrams, the SAT engine and a count of classes by hand."""

import json
import pickle
import random
import re
from itertools import product

import pytest

from gridwright.api.patterns import pattern_book, patterns
from gridwright.genres.slant.puzzle import Slant
from gridwright.genres.slant.windows import SlantWindows
from gridwright.model.checker import broken_rules
from gridwright.model.errors import InputError
from gridwright.model.geometry import entries
from gridwright.reasoning.patterns.exhaustion import exhausted
from gridwright.reasoning.patterns.windows import WINDOWS
from gridwright.reasoning.patterns.wording import cell_letters
from gridwright.reasoning.solving import checked_answers
from tests.support import corpus


def puzzle_of(windows, clues):
    return windows.blank.with_clues({windows.place(at): clue for at, clue in entries(clues)})


def forced_by_sat(windows, clues):
    puzzle = puzzle_of(windows, clues)
    found = list(checked_answers(puzzle))
    if not found:
        return None
    return tuple(
        tuple(values[0] if len(set(values)) == 1 else None for values in zip(*rows, strict=True))
        for rows in zip(*found, strict=True)
    )


def test_2x2_has_the_known_counts():
    found = patterns("slant", "2x2")
    assert (found.assignments, found.classes, len(found.impossible), len(found.forcing)) == (256, 55, 4, 22)
    assert [pattern.clues for pattern in found.select(depth=2)] == [((2, 3), (3, 2))]
    assert pickle.loads(pickle.dumps(found)) == found


def test_2x2_matches_the_article_cell_for_cell():
    published = json.loads(corpus("slant-patterns-2x2.json").read_text())
    found = patterns("slant", (2, 2)).to_json()
    for name, keys in (("impossible", ["clues"]), ("forcing", ["clues", "forced"])):
        assert [{key: pattern[key] for key in keys} for pattern in found[name]] == published[name]


def test_without_the_loop_rule_17_patterns_force(monkeypatch):
    class Loopy(SlantWindows):
        pass

    monkeypatch.setattr(Slant, "rules", lambda self: ())
    monkeypatch.setitem(WINDOWS._registered, Slant, Loopy)
    assert len(patterns("slant", "2x2").forcing) == 17


def test_3x3_has_as_many_classes_as_burnside_counts():
    tables = exhausted(SlantWindows(3, 3))
    assert len(tables.possible) == 4**9
    assert len(tables.representatives) == (4**9 + 2 * 4**3 + 4**5 + 4 * 4**6) // 8


@pytest.mark.parametrize(
    ("window", "position"), [("2x3", "interior"), ("2x3", "edge"), ("3x2", "edge"), ("3x3", "corner")]
)
def test_patterns_agree_with_the_sat_engine(window, position):
    found = patterns("slant", window, position=position)
    windows, listed = found.windows, {pattern.clues: pattern.forced for pattern in found.patterns}
    for flat in random.Random(1).sample(list(product(*windows.options.values())), 40):
        grid = [flat[start : start + windows.columns] for start in range(0, len(flat), windows.columns)]
        clues = min(
            (turn.grid(grid) for turn in windows.symmetries), key=lambda g: [c or 0 for _, c in entries(g)]
        )
        forced = forced_by_sat(windows, clues)
        if forced is None or any(value for _, value in entries(forced)):
            assert listed[clues] == forced
        else:
            assert clues not in listed


def test_a_pattern_is_minimal_unless_smaller_ones_imply_it():
    minimal = {pattern.clues: pattern.minimal for pattern in patterns("slant", "2x2").patterns}
    assert minimal[(None, None), (1, 1)]
    assert minimal[(2, 3), (3, 2)]
    assert not minimal[(None, 1), (1, 1)]  # three pairs of 1s
    assert not minimal[(1, 1), (1, 3)]  # those, and then the 3's own count
    assert [p.clues for p in patterns("slant", "2x2", minimal=True).patterns] == list(
        filter(minimal.get, minimal)
    )


def test_every_proof_in_the_book_passes_the_checker_sentence_by_sentence():
    patterns = pattern_book("slant").patterns
    assert patterns
    for pattern in patterns:
        replay(pattern)


def replay(pattern):
    puzzle = puzzle_of(pattern.windows, pattern.clues)
    board, rules = puzzle.board, puzzle.all_rules()
    cells = {letter: cell for cell, letter in cell_letters(board).items()}
    other = {"/": "\\", "\\": "/"}

    def breaks(known):
        return any(
            broken_rules(
                board, rules, board.answer([board.index_of.get(known.get(c)) for c in cells.values()])
            )
        )

    stack, supposed, refuted = [{}], [], False
    for depth, text in pattern.proof():
        facts = {cells[letter]: slant for letter, slant in re.findall(r"\b([A-Z]) is ([/\\])", text)}
        if text.startswith("Suppose"):
            stack.append(stack[-1] | facts)
            supposed.append(facts)
        elif text.startswith("But"):
            refuted = breaks(stack[-1])
            assert refuted
        elif text.startswith("So ") and facts:
            assert refuted
            assert supposed.pop() == {cell: other[slant] for cell, slant in facts.items()}
            stack.pop()
            stack[-1] |= facts
            refuted = False
        else:
            for cell, slant in facts.items():
                assert breaks(stack[-1] | {cell: other[slant]})
            stack[-1] |= facts
        assert depth == len(supposed)
    assert max(line.depth for line in pattern.proof()) == pattern.depth
    if pattern.forced is None:
        assert refuted
    else:
        assert stack == [{cell: slant for cell, slant in entries(pattern.forced) if slant}]


@pytest.mark.parametrize(
    ("genre", "window", "position", "message"),
    [
        ("numbrix", "2x2", "interior", "Numbrix has no windows"),
        ("slant", "3x4", "interior", "limit of 9"),
        ("slant", "0x2", "interior", "at least one row"),
        ("slant", "two", "interior", "such as 2x3"),
        ("slant", "2x2", "egde", "did you mean 'edge'"),
    ],
)
def test_refusals(genre, window, position, message):
    with pytest.raises(InputError, match=message):
        patterns(genre, window, position=position)
