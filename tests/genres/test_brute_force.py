"""Counts, checks and repairs on tiny random puzzles, against trying every answer."""

import json
import os
from functools import cache
from random import Random

import pytest

import gridwright
from gridwright.reasoning.audit import shaped_by_clues
from tests.genres import plain_rules, tiny_boards
from tests.genres.names import GENRES, each_genre

BOARDS = int(os.environ.get("GRIDWRIGHT_CASES", 5))
"""For each genre. After a change to its rules, try some hundreds."""
WITHOUT_CLUES = {"hitori", "lits", "starbattle"}


def fields_of(puzzle):
    return json.loads(gridwright.convert(puzzle, "json"))


def obeying(puzzle, candidates):
    fields, obeys = fields_of(puzzle), getattr(plain_rules, puzzle.genre)
    return [answer for answer in candidates if obeys(fields, answer)]


class Case:
    """A board that mostly has answers, and clues that agree with one of them."""

    def __init__(self, genre, seed):
        self.random = random = Random(f"{genre} {seed}")
        for _ in range(1 if seed % 5 == 4 else 20):
            fields, self.candidates, self.values = getattr(tiny_boards, genre)(random)
            self.bare = gridwright.read({"genre": genre, **fields})[0].puzzle
            self.answers = obeying(self.bare, self.candidates)
            if self.answers:
                break
        self.puzzle = self.clued(random.choice(self.answers)) if self.answers else self.bare

    def values_at(self, at):
        return self.values(at) if callable(self.values) else self.values

    def clued(self, witness):
        clues, places = {}, list(self.bare.clue_places())
        for at in self.random.sample(places, min(len(places), self.random.randint(2, 7))):
            values = self.random.sample(values := self.values_at(at), len(values))
            fitting = (value for value in values if obeying(self.bare.with_clues({at: value}), [witness]))
            clues[at] = next(fitting, None)
        return self.bare.with_clues(clues)

    def mistyped(self):
        """The puzzle with a wrong clue that leaves it no answer, if a few tries find one."""
        for _ in range(6 if self.puzzle.given_clues() else 0):
            at, _ = self.random.choice(self.puzzle.given_clues())
            puzzle = self.puzzle.with_clues({at: self.random.choice(self.values_at(at))})
            if not obeying(puzzle, self.answers):
                return puzzle
        return None

    def mutated(self, answer):
        """The answer with other signs at one or two places. Blocks among numbers stay as they are."""
        parts = {key: list(map(list, rows)) for key, rows in as_parts(answer).items()}
        places = [(key, *at) for key, rows in parts.items() for at in plain_rules.table(rows)]
        are_numbers = isinstance(next(iter(as_parts(answer).values()))[0], list)
        for key, row, column in self.random.choices(places, k=self.random.randint(1, 2)):
            most = "2" * (self.puzzle.genre == "hashi")
            signs = [0, 1, 2, 3, 4, 12] if are_numbers else "#." if key == "cells" else f"01{most}"
            if not are_numbers or parts[key][row][column] != "#":
                parts[key][row][column] = self.random.choice(signs)
        parts = {key: rows if are_numbers else list(map("".join, rows)) for key, rows in parts.items()}
        return parts if isinstance(answer, dict) else parts["cells"]


def as_parts(answer):
    return answer if isinstance(answer, dict) else {"cells": answer}


@cache
def cases(genre):
    return [Case(genre, seed) for seed in range(BOARDS)]


@each_genre
def test_the_answers_are_those_that_brute_force_finds(genre):
    for case in cases(genre):
        answers = obeying(case.puzzle, case.answers)
        found = gridwright.solve(case.puzzle, count=True, diagnosis=False).to_json()
        assert found["count"] == len(answers), case.puzzle
        assert not answers or found["answer"] in answers, case.puzzle


@each_genre
def test_the_checker_agrees_with_the_plain_rules(genre):
    verdicts = set()
    for case in cases(genre):
        for puzzle in (case.bare, case.puzzle):
            right = obeying(puzzle, case.answers)[:2]
            others = case.random.choices(case.candidates, k=4)
            for answer in [*right, *others, *map(case.mutated, right * 4)]:
                is_right = bool(obeying(puzzle, [answer]))
                assert is_right != bool(gridwright.check(puzzle, answer).broken), (puzzle, answer)
                verdicts.add(is_right)
    assert verdicts == {True, False}


@pytest.mark.parametrize("genre", [genre for genre in GENRES if genre not in WITHOUT_CLUES])
def test_an_impossible_puzzle_gets_a_conflict_and_all_repairs(genre):
    mistyped = [(case, puzzle) for case in cases(genre) if (puzzle := case.mistyped())]
    assert mistyped
    for case, puzzle in mistyped:
        expected = {}
        for at, _ in puzzle.given_clues():
            left = obeying(puzzle.with_clues({at: None}), case.answers)
            for value in case.values_at(at) if left else ():
                if answers := obeying(changed := puzzle.with_clues({at: value}), left):
                    expected[changed] = len(answers) == 1
        solution = gridwright.solve(puzzle)
        repairs = {puzzle.with_clues({repair.at: repair.value}): repair.unique for repair in solution.repairs}
        assert repairs == expected, puzzle
        assert solution.conflict
        assert not obeying(case.bare.with_clues(dict(solution.conflicting_clues)), case.answers), puzzle


@each_genre
def test_no_rule_depends_on_another_rules_clue(genre):
    assert {shaped_by_clues(case.puzzle) for case in cases(genre)} == {None}
