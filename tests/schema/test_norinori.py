"""Two plug-ins against brute force, and one of them through every command."""

import json
import os
from itertools import product
from pathlib import Path
from random import Random

import pytest

import gridwright
from gridwright.algorithms import partitions
from gridwright.engines.choice import engine_named
from gridwright.model.geometry import cells
from gridwright.reasoning.solving import checked_answers
from tests.generation.confirming import confirm
from tests.schema import norinori
from tests.schema.plug_ins import example_genre, installed
from tests.support import OUTSIDE_ENGINES, json_lines, missing, run

SOURCE = Path(norinori.__file__).read_text(encoding="utf-8")
WAYS = (0, 1), (1, 0), (0, -1), (-1, 0)


def shadings(rows, columns):
    every = cells(rows, columns)
    return (
        frozenset(at for at, bit in zip(every, bits, strict=True) if bit)
        for bits in product((0, 1), repeat=len(every))
    )


def shadings_found(puzzle):
    every = cells(puzzle.grid.rows, puzzle.grid.columns)
    return {frozenset((r, c) for r, c in every if answer[r][c] == "#") for answer in checked_answers(puzzle)}


def beside(cell):
    return {(cell[0] + down, cell[1] + across) for down, across in WAYS}


def test_norinori_has_the_answers_of_brute_force():
    dominoes = [shaded for shaded in shadings(3, 4) if all(len(beside(at) & shaded) == 1 for at in shaded)]
    counts = set()
    for seed in range(30):
        regions = partitions.polyominoes(cells(3, 4), {3: 1, 4: 1, 6: 1}, Random(seed))
        expected = {each for each in dominoes if all(len(each.intersection(area)) == 2 for area in regions)}
        assert shadings_found(norinori.Norinori(partitions.labels(regions, 3, 4))) == expected
        counts.add(len(expected))
    assert min(counts) == 0 < max(counts)


def test_kurodoko_has_the_answers_of_brute_force():
    def seen(white, row, column):
        lines = ([(row + down * k, column + across * k) for k in range(1, 5)] for down, across in WAYS)
        return (row, column) in white and 1 + sum([at in white for at in line].index(False) for line in lines)

    kurodoko, every, random = example_genre(), frozenset(cells(3, 4)), Random(0)
    apart = [shaded for shaded in shadings(3, 4) if not any(beside(at) & shaded for at in shaded)]
    whites = [every - shaded for shaded in apart if partitions.is_connected(every - shaded)]
    for _ in range(30):
        clues = {at: random.randint(2, 6) for at in random.sample(sorted(every), random.randint(0, 3))}
        expected = {every - white for white in whites if all(seen(white, *at) == clues[at] for at in clues)}
        assert shadings_found(kurodoko([[clues.get((r, c)) for c in range(4)] for r in range(3)])) == expected


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It holds the plug-in, which this process and the commands both find."""
    folder = tmp_path_factory.mktemp("norinori")
    with installed(folder, "norinori", SOURCE, "Norinori"), pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        patch.chdir(folder)
        yield folder


@pytest.fixture(scope="module")
def made(folder):
    assert (
        run("generate", "norinori", "--rows", 6, "--level", "medium", "--seed", 2, "-o", "p.json").returncode
        == 0
    )
    return json.loads(Path("p.json").read_text(encoding="utf-8"))


def record(*arguments, **options):
    (found,) = json_lines(run(*arguments, "--json", **options))
    return found


def test_it_is_listed(folder):
    assert "Shade two cells in each region." in run("genres", "norinori").stdout


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_each_level_is_generated_at_the_usual_size(folder, level):
    confirm(gridwright.generate("norinori", level=level, seed=2), level)


def test_it_is_solved_and_counted(made):
    solved = record("solve", "p.json")
    assert (solved["verdict"], solved["answer"]) == ("unique", made["answer"])
    assert "4 answers." in run("solve", "-", "--count", stdin="Norinori\nAA\nAA").stdout


@pytest.mark.parametrize("engine", OUTSIDE_ENGINES)
def test_every_engine_agrees(made, engine):
    if not engine_named(engine).available():
        missing(engine)
    solved = record("solve", "p.json", "--engine", engine)
    assert (solved["verdict"], solved["answer"]) == ("unique", made["answer"])


def test_a_typo_is_pointed_out(folder):
    solved = record("solve", "-", stdin="Norinori\nAAA\nAAA\nAAB")
    assert [rule["cells"] for rule in solved["conflict"]] == [[[2, 2]]]


def test_a_wrong_answer_is_checked(folder):
    document = {"genre": "norinori", "regions": [[1, 1], [1, 1]], "answer": ["#.", ".#"]}
    assert [rule["name"] for rule in record("check", "-", stdin=json.dumps(document))["broken"]] == [
        "domino"
    ] * 2


def test_it_is_explained_and_graded(made):
    techniques = {step["technique"] for step in record("explain", "p.json")["steps"]}
    assert {"condition", "two rules"} <= techniques
    graded = record("grade", "p.json")
    assert (graded["level"], graded["score"]) == ("medium", made["score"])


@pytest.mark.parametrize("form", ["text", "json", "puzzlink"])
def test_each_form_reads_back(made, form):
    written = run("convert", "p.json", "--to", form).stdout
    assert record("solve", "-", "--genre", "norinori", stdin=written)["answer"] == made["answer"]


def test_its_picture_reads_back(made):
    pytest.importorskip("cv2")
    run("draw", "p.json", "-o", "p.png")
    assert record("solve", "p.png", "--genre", "norinori")["answer"] == made["answer"]


@pytest.mark.parametrize(("name", "start"), [("p.pdf", b"%PDF"), ("p.html", b"<!doctype html")])
def test_it_is_drawn(made, name, start):
    run("draw", "p.json", "-o", name)
    assert Path(name).read_bytes().lower().startswith(start.lower())


def test_it_fills_a_book(folder):
    plan = 'title = "Two"\n[[section]]\ngenre = "norinori"\ncount = 2\nrows = 5\nlevels = ["easy"]'
    puzzles = json_lines(run("book", "-", "-o", "book.pdf", "--seed", 1, "--json", stdin=plan))
    assert [puzzle["genre"] for puzzle in puzzles] == ["norinori"] * 2
    assert Path("book.pdf").read_bytes().startswith(b"%PDF")
