"""Mangled input gives puzzles or an `InputError`, and nothing else. GRIDWRIGHT_FUZZ sets the rounds."""

import io
import os
from contextlib import suppress
from html import escape
from random import Random

import pytest
from PIL import Image, PngImagePlugin

from gridwright.api.convert import convert
from gridwright.api.reading import answer_in, read_one, stream_content
from gridwright.model.errors import InputError
from gridwright.puzzle.answer_json import answer_to_json
from gridwright.puzzle.documents import Entry
from tests.reading.any_genre import GENRES, any_puzzle
from tests.reading.samples import crossapix, numbrix, slant
from tests.reading.test_forms import SPELLINGS
from tests.reading.test_typed import NUMBRIX, NUMBRIX_SPELLINGS, POINTS, SLANT, TILES
from tests.reading.test_typed_answers import ANSWERS

ROUNDS = int(os.environ.get("GRIDWRIGHT_FUZZ", "700"))
SCRAPS = [
    *"\n\n\n  \t,,;|-+./\\#:=?%[]{}\"'0123459xXgz²٣é\ufeff\0",
    *(
        "\n\n",
        "-1",
        "1e999",
        "9" * 30,
        "9" * 5000,
        "null",
        "true",
        "[]",
        "{}",
        "1.5",
        "NaN",
        "\\ud800",
        "---",
        "3x3",
    ),
    *(
        "\nsolution\n",
        "\nend\n",
        "\nbegin\n",
        "\nmoves\n",
        "\nareas\n",
        "\nclabels\n",
        "\nrows: 2\n",
        "\nsize 2\n",
    ),
    *(
        "\nregions:\n",
        "\ncages:\n",
        "\ntotals: ",
        "\nrows:\n",
        "\nproblem\n",
        " r1c1",
        "\npatternx 0\n",
        "w",
        "^",
    ),
    *("\ngenre: colors\n", "\nid: ", "\nhidato\n", "\n|---|\n", "\n,,,\n", "\n2\n", "\nrow counts: 1\n"),
]


IDS = ["4:_a_7a5ba,a5a6d2m3s1m32s2", "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a", "2j:d,aa_"]


def samples(*formats):
    random = Random(0)
    puzzles = [make(random, 4) for make in (slant, numbrix, crossapix) for _ in range(5)]
    puzzles += [any_puzzle(genre, random, 4) for genre in GENRES.values() for _ in range(3)]
    texts = []
    for to in formats:
        for puzzle in puzzles:
            with suppress(InputError):
                texts.append(convert(puzzle, to))
    return texts


SEEDS = {
    "json": lambda: [*samples("json"), convert("uneven", "json")],
    "links": lambda: [*samples("tatham", "puzzlink", "non"), *IDS],
    "forms": lambda: [text for text, _ in SPELLINGS],
    "text": lambda: samples("text"),
    "tables": lambda: [
        *(text for text in NUMBRIX_SPELLINGS.values() if isinstance(text, str)),
        *[
            "2 3\n1/1 2 0\n2 -\n1 1 2\n3 4 2\n",
            f"begin\nsize 3\nproblem\n{POINTS}solution\n///\n///\n///\nend",
        ]
        * 9,
    ],
    "rule files": lambda: [convert(name, "text") for name in ("first", "uneven", "mixed")],
    "svg": lambda: [
        f'<?xml version="1.0"?><svg><metadata id="gridwright">{escape(text)}</metadata></svg>'
        for text in samples("json")
    ],
}


def mangled(random, text, scraps=SCRAPS):
    for _ in range(random.choice([1, 1, 2, 3, 8])):
        start = random.randint(0, len(text))
        end = start + random.choice([0, 0, 1, 1, 2, 10, 1000])
        elsewhere = random.randint(0, len(text))
        new = random.choice([text[:0], random.choice(scraps), random.choice(scraps), text[elsewhere:][:20]])
        text = text[:start] + new + text[end:]
    return text


def assert_handled(content, genre=None):
    try:
        items = list(stream_content(content, genre))
    except Exception as error:
        error.add_note(f"while reading {content!r:.600} as {genre}")
        raise
    assert items
    assert all(isinstance(item, Entry | InputError) for item in items)


@pytest.mark.parametrize("parser", SEEDS)
def test_mangled_puzzles(parser):
    random, seeds = Random(parser), SEEDS[parser]()
    for _ in range(ROUNDS):
        genre = random.choice([None, None, None, "slant", "numbrix", "crossapix", random.choice([*GENRES])])
        assert_handled(mangled(random, random.choice(seeds)), genre)


def test_mangled_bytes():
    random = Random(0)
    seeds = [POINTS.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")]
    info, file = PngImagePlugin.PngInfo(), io.BytesIO()
    info.add_itxt("gridwright", convert(SLANT, "json"), zip=True)
    Image.new("L", (1, 1)).save(file, "PNG", pnginfo=info)
    seeds.append(file.getvalue())
    for _ in range(ROUNDS):
        assert_handled(mangled(random, random.choice(seeds), [bytes([byte]) for byte in range(256)]))


def test_mangled_marks_and_lines():
    random, read = Random(0), 0
    cases = [(read_one(typed).puzzle, text) for typed, text, _ in ANSWERS]
    for _ in range(ROUNDS):
        puzzle, text = random.choice(cases)
        with suppress(InputError):
            read += bool(answer_to_json(puzzle.board, answer_in(mangled(random, text), puzzle)))
    assert read


def test_mangled_answers():
    random = Random(0)
    cases = [
        *(
            (SLANT, text)
            for text in ("//\\\n/?/\n///\n", '["///","///","///"]', '{"answer":["///","///","///"]}')
        ),
        *((NUMBRIX, text) for text in SEEDS["tables"]()[::8]),
        (TILES, "# . #\n. . ?\n"),
        (read_one("first").puzzle, "0 1 2\n"),
    ]
    read = 0
    for _ in range(ROUNDS):
        puzzle, text = random.choice(cases)
        with suppress(InputError):
            answer = answer_in(mangled(random, text), puzzle)
            assert (len(answer), len(answer[0])) == (puzzle.board.rows, puzzle.board.columns)
            read += 1
    assert read
