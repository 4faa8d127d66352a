"""Boards small enough to try every filling, and random literals on them."""

from itertools import product

from gridwright.model.board import Board
from gridwright.model.layer import Layer
from gridwright.model.square_grid import SquareGrid

MARKS = ".", "#"


def layered(rows, columns, *specs):
    """A layer for each `(name, values, sites)`. Any name but "cells" and "lines" is a helper's."""
    layers = []
    for name, values, sites in specs:
        options = {"name": name, "is_helper": name not in ("cells", "lines")}
        tiles = [site if isinstance(site, list) else [site] for site in sites]
        layers.append(Layer(values, tiles, after=layers[-1] if layers else None, **options))
    return Board.of(rows, columns, layers, next((layer for layer in layers if layer.name == "lines"), None))


_PAIR, _SQUARE = SquareGrid(1, 2), SquareGrid(2, 2)
_SIDES = _PAIR.sides

BOARDS = {
    "marks": Board(2, 3, MARKS),
    "bits in tiles, with a hole": Board(2, 3, (0, 1), [[(0, 0), (1, 0)], [(0, 1)], [(1, 1)], [(1, 2)]]),
    "letters": Board(2, 2, "abc"),
    "numbers": Board(1, 3, (1, 2, 3, 4)),
    "numbers with gaps": Board(2, 2, (0, 2, 7)),
    "sides": layered(1, 2, ("lines", "01", _PAIR.sides)),
    "double links": layered(2, 2, ("lines", "012", _SQUARE.links)),
    "sides in tiles": layered(1, 2, ("lines", "012", [_SIDES[:2], _SIDES[2:3], _SIDES[3:5], _SIDES[6:]])),
    "links and marks": layered(2, 2, ("lines", "01", _SQUARE.links), ("cells", MARKS, _PAIR.cells)),
    "numbers and one link": layered(1, 2, ("cells", (1, 2, 3), _PAIR.cells), ("lines", "01", _PAIR.links)),
    "marks, and marks as helpers": layered(2, 2, ("cells", MARKS, _SQUARE.cells), ("in", MARKS, _PAIR.cells)),
    "marks, and helpers of all sorts": layered(
        1,
        2,
        ("cells", MARKS, _PAIR.cells),
        ("Größe", (1, 2, 3), _PAIR.cells),
        ("x", "01", _PAIR.links),
        ("constant", (5,), _PAIR.cells[1:]),
    ),
}


def assignments(board):
    """Each way to give every variable a value index."""
    return product(*[range(len(layer.values)) for layer in board.layers for _ in layer.tiles])


def variables_of(board):
    """Each variable, as the literal for each of its values."""
    return [
        {value: layer.has(tile[0], value) for value in layer.values}
        for layer in board.layers
        for tile in layer.tiles
    ]


def true_literals(variables, indexes):
    """The literals that hold in a whole assignment."""
    return {
        literal if place == index else -literal
        for variable, index in zip(variables, indexes, strict=True)
        for place, literal in enumerate(variable.values())
    }


def some_literals(random, board, count):
    """Half of the time they are spread over the variables. Otherwise they repeat and contradict at will."""
    variables = variables_of(board)
    if random.random() < 0.5:
        chosen = (random.sample(variables, len(variables)) * count)[:count]
    else:
        chosen = random.choices(variables, k=count)
    return [random.choice([1, -1]) * random.choice([*variable.values()]) for variable in chosen]
