"""Seeded random puzzles of any genre, solvable or not, made from the fields that it declares."""

from gridwright.model.errors import InputError
from gridwright.model.geometry import cells, grid_of
from gridwright.plugin import Cages, InnerBorders, LineClues, Numbers, Regions, Setting, Walls
from gridwright.puzzle.registry import built_in_genre, built_in_names

GENRES = {name: built_in_genre(name) for name in built_in_names() if name != "colors"}
_CLUES = [0, 1, 1, 2, 2, 3, 4, 9, 10, 17, True, False, "white", "black"]
_CLUES += [(), (1,), (2,), (1, 1), (2, 10), (None, 3), (16, None), (None, None)]
_CLUES += [(count, way) for count in (0, 2, 16) for way in ("up", "down", "left", "right")]


def any_puzzle(genre, random, most=7):
    while True:
        rows = random.randint(1, most)
        columns = random.choice([rows, random.randint(1, most)])
        fields = {
            name: None if field.is_optional and random.random() < 0.5 else _held(field, random, rows, columns)
            for name, field in genre.fields.items()
        }
        try:
            return genre(**fields)
        except InputError:
            continue


def _held(field, random, rows, columns):
    share = random.choice([0, 0.3, 1])

    def clue(signs=()):
        fitting = [each for each in _CLUES if field.kind.parsed(each) is not None]
        small = [each for each in fitting if type(each) is not int or each <= rows] or fitting
        return random.choice([*random.choice([small, small, fitting] if rows < 3 else [small]), *signs])

    if isinstance(field, Setting):
        return rows if field.is_size else clue()
    if isinstance(field, LineClues):
        return [clue() if random.random() < share else None for _ in field.blank(rows, columns)]
    if isinstance(field, Regions):
        names = random.choice([range(99), "abcdefghxX", "AABBCDEFGH"])
        by_lines = grid_of(rows, columns, lambda cell: names[cell[0]])
        return random.choice([by_lines, grid_of(rows, columns, lambda _: names[random.randrange(10)])])
    if isinstance(field, Walls):
        return grid_of(rows, columns, lambda _: "#" if random.random() < share else ".")
    if isinstance(field, Numbers):
        return grid_of(rows, columns, lambda _: random.randint(1, max(rows, columns)))
    if isinstance(field, InnerBorders):
        return [((r, c), (r, c + 1)) for r, c in cells(rows, columns - 1) if random.random() < share / 2]
    if isinstance(field, Cages):
        return _cages(field, random, cells(rows, columns))
    size = rows + field.extra, columns + field.extra
    return grid_of(*size, lambda _: clue(field.signs) if random.random() < share else None)


def _cages(field, random, free):
    if random.random() < 0.5:
        free = random.choices(free, k=random.randint(0, len(free)))
    cages = []
    while free:
        taken, free = dict.fromkeys(free[: (length := random.randint(1, 3))]), free[length:]
        total, operation = random.choice([None, 0, 3, 12, 2400]), random.choice([None, *field.operations])
        cages.append({"cells": list(taken), "total": total, "operation": operation})
    return cages
