"""Files, standard input, JSON, pictures and answers."""

import io
import json
import subprocess
import sys

import pytest
from PIL import Image, PngImagePlugin

from gridwright.api.reading import (
    answer_in,
    example_names,
    read,
    read_answer,
    read_one,
    stream,
    stream_content,
)
from gridwright.drawing.picture import picture_of
from gridwright.model.errors import InputError
from gridwright.puzzle.documents import Entry
from gridwright.reasoning.solving import solve_puzzle
from tests.support import corpus, corpus_puzzles

DOCUMENT = {"format": 1, "genre": "numbrix", "id": "né <1>", "givens": [[1, None], [None, "#"]]}
LINE = json.dumps(DOCUMENT)
SLANT = read_one("2x2:i").puzzle
NUMBRIX = read_one("1 . .\n. . X\n").puzzle
TILES = read_one("rows: 1 2\ncolumns: 2 1\nA B\nC C\n").puzzle


@pytest.mark.parametrize(
    "text",
    [
        f"{LINE}\n\n{LINE}\n",
        f"[{LINE}, {LINE}]",
        json.dumps([DOCUMENT] * 2, indent=0),
        (json.dumps(DOCUMENT, indent=2) + "\n") * 2,
        f"```json\n{LINE}{LINE}\n```\n",
        f"{LINE}\r\n{LINE}".encode("utf-16"),
    ],
)
def test_json_in_any_layout(text):
    assert [entry.to_json() for entry in read(text)] == [DOCUMENT] * 2


def test_a_bad_line_names_the_file_and_line_and_the_others_go_on(tmp_path):
    path = tmp_path / "a é.jsonl"
    path.write_text("\n".join(["oops", LINE, LINE[:30], LINE.replace("givens", "givns"), "[" * 9999, LINE]))
    items = list(stream(path))
    errors = {number: str(item) for number, item in enumerate(items, 1) if isinstance(item, InputError)}
    assert (len(items), list(errors)) == (6, [1, 3, 4, 5])
    assert all(message.startswith(f"{path}: line {number}") for number, message in errors.items())


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(LINE.encode("utf-8-sig"))))
    assert read_one("-").to_json() == DOCUMENT


def test_files_that_cannot_be_read(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(50_000_001)
    for source, message in [
        (tmp_path / "huge.txt", "past the limit of 50 MB"),
        (tmp_path, "it is a folder"),
        ("no such puzzle.txt", "^no such puzzle.txt: no such file$"),
        ("featurd", "did you mean 'featured'"),
        ("example:slnt", "did you mean 'slant'"),
        ("x" * 5000, "cannot read it|no such file"),
        ("a\0b", "no such file"),
        (f"{LINE}\n{LINE}", "several puzzles"),
    ]:
        with pytest.raises(InputError, match=message):
            read_one(source)


def test_content_is_never_taken_for_a_path(tmp_path, monkeypatch):
    (tmp_path / "secret").write_text(LINE)
    monkeypatch.chdir(tmp_path)
    assert read_one("secret").to_json() == DOCUMENT
    for text in ("secret", str(tmp_path / "secret"), "example:../../secret"):
        assert [type(item) for item in stream_content(text)] == [InputError]
        with pytest.raises(InputError):
            answer_in(text, NUMBRIX)


@pytest.mark.parametrize("name", example_names())
def test_each_example_is_of_its_genre_and_has_one_answer(name):
    puzzle = read_one(f"example:{name}").puzzle
    assert (puzzle.genre, solve_puzzle(puzzle).verdict) == (name, "unique")


def test_a_painted_picture_carries_its_grid():
    puzzle = read_one("first").puzzle
    answer = puzzle.board.answer([cell % 3 for cell in range(len(puzzle.board.tiles))])
    picture = picture_of(puzzle, answer)
    assert read_one(picture.png()) == read_one(picture.svg().encode()) == Entry(puzzle, answer)


@pytest.mark.parametrize("zipped", [False, True])
def test_a_png_from_another_writer(zipped):
    info, file = PngImagePlugin.PngInfo(), io.BytesIO()
    info.add_itxt("gridwright", LINE, lang="en", tkey="Puzzle", zip=zipped)
    Image.new("L", (1, 1)).save(file, "PNG", pnginfo=info)
    assert read_one(file.getvalue()).to_json() == DOCUMENT


def test_reading_a_slant_stays_light():
    script = (
        "import sys; from gridwright.api.reading import read;"
        "read('2 2\\n1 . .\\n. . .\\n. . .'); read('2x2:i');"
        "print(sorted({'numpy', 'PIL', 'importlib.metadata'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


@pytest.mark.parametrize(
    ("puzzle", "expected", "spellings"),
    [
        (
            SLANT,
            (("/", "/"), (None, "\\")),
            [
                *("//\n?\\\n", "/ /\n. \\\n", "╱,╱\n,╲\n", "2 2\n//\n-\\\n", "solution\n//\n?\\\nend\n"),
                *(["//", "?\\"], '["//", "?\\\\"]', '{"verdict": "unique", "answer": ["//", "?\\\\"]}'),
            ],
        ),
        (
            NUMBRIX,
            ((1, 2, None), (None, 3, "#")),
            ["1 2 .\n0 3 X\n", "1,2,\n,3,\n", '[[1,2,null],[null,3,"#"]]', "[[1, 2, None], [None, 3, 0]]"],
        ),
        (
            TILES,
            (("#", "."), ("#", None)),
            ["#.\n#?\n", "# .\n# ?\n", "x -\nx ?\n", {"answer": ["#.", "#?"]}],
        ),
    ],
)
def test_answers_in_every_form(puzzle, expected, spellings):
    for spelling in spellings:
        assert read_answer(spelling, puzzle) == expected, spelling


def test_the_answer_is_picked_from_a_batch_by_its_id():
    puzzle = read_one(DOCUMENT).puzzle
    results = [{"id": "other", "answer": [[9]]}, {"id": puzzle.id, "answer": [[1, 2], [None, "#"]]}]
    assert read_answer("\n".join(map(json.dumps, results)), puzzle) == ((1, 2), (None, "#"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("//\n/x\n", "line 2: row 2, column 2: expected /, "),
        ("///\n///\n", "it is 2×3, but the puzzle is 2×2"),
        ('{"verdict": "impossible"}', "holds no answer"),
        ('["//", "/', "not valid JSON"),
        ("nothing here\n", "found none"),
    ],
)
def test_bad_answers(text, message):
    with pytest.raises(InputError, match=message):
        read_answer(text, SLANT)


@pytest.mark.parametrize("genre", ["slant", "numbrix", "crossapix"])
def test_peoples_typed_files(genre):
    known = {read_one(document | {"id": None}).puzzle for document, _ in corpus_puzzles(genre)}
    matched = 0
    for path in sorted(corpus("typed", genre).iterdir()):
        if "invalid" in path.name:
            with pytest.raises(InputError, match=r"row \d+ has \d+ entries"):
                read(path)
            continue
        entries = read(path)
        assert entries == read(path, genre)
        for entry in entries:
            solution = solve_puzzle(entry.puzzle)
            assert solution.verdict != "impossible", path.name
            assert entry.answer in (None, solution.answer)
            matched += entry.puzzle in known
    assert matched


@pytest.mark.parametrize("depth", [400, 900, 100_000])
def test_deep_json_is_bad_input(depth):
    with pytest.raises(InputError):
        read('{"genre": "slant", "clues": ' + "[" * depth + "]" * depth + "}")
