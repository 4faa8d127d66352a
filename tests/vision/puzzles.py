"""Random puzzles, each made from an answer so that it has one, and ways to compare them with a reading."""

import json
from itertools import groupby

from gridwright.genres.crossapix.puzzle import CrossAPix
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.genres.slant.geometry import ends, touching
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.geometry import SIDES, cells, entries, grid_of, shifted
from gridwright.puzzle.documents import Entry, entry_from_json


def slant(rng, rows, columns, share=0.55):
    tree, lines = {point: {point} for point in cells(rows + 1, columns + 1)}, {}
    for cell in rng.sample(cells(rows, columns), rows * columns):
        for mark in rng.sample("/\\", 2):
            one, other = ends(cell, mark)
            if tree[one] is not tree[other]:
                lines[cell] = mark
                tree |= dict.fromkeys(joined := tree[one] | tree[other], joined)
                break

    def clue(point):
        count = sum(lines[cell] == mark for cell, mark in touching(point, rows, columns).items())
        return count if rng.random() < share else None

    return Slant(grid_of(rows + 1, columns + 1, clue)), grid_of(rows, columns, lines.get)


def numbrix(rng, rows, columns, holes=0):
    """A snake, queue by joining its head to a neighbor and turning the loose end around."""
    path = [(row, columns - 1 - column if row % 2 else column) for row, column in cells(rows, columns)]
    for _ in range(20 * len(path)):
        near = rng.choice(shifted(path[0], SIDES))
        turn = path.index(near) if near in path else 0
        path = (path[:turn][::-1] + path[turn:])[:: rng.choice([1, -1])]
    numbers = {cell: number for number, cell in enumerate(path[holes:], 1)}
    answer = grid_of(rows, columns, lambda cell: numbers.get(cell, "#"))
    return Numbrix([[n if n == "#" or rng.random() < 0.45 else None for n in row] for row in answer]), answer


def crossapix(rng, rows, columns, double=False):
    labels = {}
    for cell in rng.sample(cells(rows, columns), rows * columns):
        taken = [labels[near] for near in shifted(cell, SIDES) if near in labels]
        labels[cell] = rng.choice(taken) if taken and rng.random() < 0.9 else len(labels)
    colors = [rng.choice("#.") for _ in labels]
    answer = grid_of(rows, columns, lambda cell: colors[labels[cell]])
    lines = answer, list(zip(*answer, strict=True))
    counts = [[line.count("#") for line in direction] for direction in lines]
    runs = [[[color for color, _ in groupby(line)].count("#") for line in direction] for direction in lines]
    return CrossAPix(grid_of(rows, columns, labels.get), *counts, *(runs if double else ())), answer


def half_played(rng, puzzle, answer):
    played = {cell for tile in puzzle.board.tiles if rng.random() < 0.5 for cell in tile}
    kept = {cell: value for cell, value in entries(answer) if cell in played}
    return grid_of(len(answer), len(answer[0]), kept.get)


def essence(puzzle):
    """What a picture can show of a puzzle: neither its id nor the labels of its regions."""
    fields = Entry(puzzle).to_json() | {"id": None}
    if regions := fields.get("regions"):
        labels = {}
        fields["regions"] = [[labels.setdefault(label, len(labels)) for label in row] for row in regions]
    return fields


def shown_in(path):
    """The puzzles in a screenshot of the corpus. `name-1-and-2.png` shows `name-1` and `name-2`."""
    first, *others = path.stem.split("-and-")
    wanted = [first, *(f"{first.rpartition('-')[0]}-{other}" for other in others)]
    files = [path.parent.parent / "puzzles" / f"{genre}.jsonl" for genre in ("numbrix", "crossapix", "slant")]
    documents = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    by_id = {document["id"]: document for document in documents}
    return [entry_from_json(by_id[name]).puzzle for name in wanted]


def photos(folder):
    """The path of each photo in a folder of the corpus, with the puzzle that it shows."""
    documents = map(json.loads, (folder / "givens.jsonl").read_text(encoding="utf-8").splitlines())
    return [(folder / f"{each['id']}.jpg", entry_from_json(each).puzzle) for each in documents]
