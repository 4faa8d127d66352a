"""Batches, in Python and through the command."""

import pytest

import gridwright
from gridwright.reasoning.generation.loop import NotFound
from tests.support import json_lines, run

pytestmark = pytest.mark.slow

SMALL = "generate", "slant", "--rows", 2, "--level", "easy", "--seed", 7


def guises(grid):
    for _ in range(4):
        grid = tuple(zip(*grid[::-1], strict=True))
        yield from (grid, grid[::-1])


def test_a_batch_has_no_turned_copies_and_each_seed_makes_its_item_again():
    batch = list(gridwright.generate_many("slant", 2, count=15, seed=1))
    assert len({frozenset(guises(made.puzzle.clues)) for made in batch}) == 15
    assert [gridwright.generate("slant", 2, seed=made.seed) for made in batch] == batch


@pytest.mark.parametrize(("genre", "there_are"), [("slant", 2), ("numbrix", 1), ("crossapix", 1)])
def test_a_size_with_too_few_puzzles_ends_with_a_message(genre, there_are):
    """A lone Slant cell is settled by a 0 or by a 1."""
    with pytest.raises(NotFound, match=f"found only {there_are} "):
        list(gridwright.generate_many(genre, 1, count=3, seed=0))


def test_a_path_and_its_reverse_are_one_puzzle():
    found = []
    with pytest.raises(NotFound):
        found.extend(gridwright.generate_many("numbrix", 1, 2, count=2, seed=0))
    assert len(found) == 1


def test_jobs_and_resume_change_nothing(tmp_path):
    whole, file = run(*SMALL, "--count", 15, "--json", "--jobs", 2).stdout, tmp_path / "batch.jsonl"
    file.write_text(whole[: len(whole) * 2 // 3])
    assert run(*SMALL, "--count", 15, "--jobs", 1, "-o", file, "--resume").returncode == 0
    assert file.read_text() == whole
    refused = run(*SMALL, "--count", 20, "--symmetry", "mirror", "-o", file, "--resume")
    assert (refused.returncode, file.read_text()) == (2, whole)


def test_running_out_of_puzzles_keeps_those_found():
    done = run("generate", "slant", "--rows", 1, "--count", 5, "--json")
    assert (done.returncode, len(json_lines(done))) == (1, 2)
    assert "found only 2" in done.stderr


def test_an_item_out_of_time_keeps_its_seed():
    done = run("generate", "slant", "--rows", 40, "--count", 2, "--seed", 4, "--time-limit", 0.001, "--json")
    first, second = json_lines(done)
    assert (done.returncode, first["seed"], first["verdict"]) == (3, 4, "unknown")
    assert "error" in second


def test_piped_text_is_valid_input():
    done = run("generate", "crossapix", "--rows", 5, "--clues", "double", "--count", 2, "--seed", 1)
    made = gridwright.generate_many("crossapix", 5, clues="double", count=2, seed=1)
    assert [entry.puzzle.to_text() for entry in gridwright.read(done.stdout)] == [
        m.puzzle.to_text() for m in made
    ]


def test_preview_makes_no_puzzle():
    [record] = json_lines(run("generate", "crossapix", "--text", "I", "--preview", "--json"))
    assert set(record) == {"preview"}
    assert "##" in record["preview"][3]


@pytest.mark.parametrize(
    "words",
    [
        ("numbrix", "--rows", 5, "--symmetry"),
        ("--symmetry", "numbrix", "--rows", 5),
        ("numbrix", "--symmetry", "--rows", 5),
    ],
)
def test_a_bare_symmetry_is_a_half_turn(words):
    made = gridwright.generate("numbrix", 5, symmetry=True, seed=1)
    assert made.options == {"symmetry": "rotational"}
    assert json_lines(run("generate", "--seed", 1, "--json", *words)) == [made.to_json()]


def test_a_stray_word_is_refused():
    done = run("generate", "slant", 9)
    assert (done.returncode, "extra arguments (9)" in done.stderr) == (2, True)


def test_a_seed_that_runs_out_of_time_says_so_and_leaves_an_older_file(tmp_path):
    (path := tmp_path / "kept.json").write_text("older", encoding="utf-8")
    done = run("generate", "slant", "--rows", 200, "--seed", 4, "--time-limit", 0.01, "-o", path)
    assert (done.returncode, path.read_text(encoding="utf-8")) == (3, "older")
    assert "seed 4: out of time" in done.stderr
