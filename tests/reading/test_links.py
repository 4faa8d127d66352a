"""Links and game IDs, against the programs that they come from."""

from itertools import chain
from pathlib import Path
from random import Random

import pytest

from gridwright.api.convert import convert
from gridwright.api.reading import read, read_one, stream
from gridwright.genres.crossapix.puzzle import CrossAPix
from gridwright.model.errors import InputError
from gridwright.reasoning.solving import solve_puzzle
from tests.reading.samples import linkable_crossapix, slant
from tests.support import tathams_ids, with_pzpr

GAME_ID = "3x3:a2a0b2b3a1c0"
GOKIGEN = "https://puzz.link/p?gokigen/3/3/g7ac8bga"
TILEPAINT = "https://puzz.link/p?tilepaint/6/6/mfttf5ovqrrvzv234232243331"


def pzpr(cases):
    return with_pzpr(Path(__file__).with_name("pzpr.js"), cases=cases)


def slant_ids(*kinds):
    return [game_id for kind in kinds for game_id in tathams_ids("slant", 3, kind)]


def link(puzzle):
    return convert(puzzle, "puzzlink").strip()


def test_the_two_spellings_of_one_puzzle():
    assert (link(GAME_ID), convert(GOKIGEN, "tatham").strip(), link(TILEPAINT)) == (
        GOKIGEN,
        GAME_ID,
        TILEPAINT,
    )


@pytest.mark.parametrize(
    "text",
    [
        "http://pzv.jp/p.html?gokigen/3/3/g7ac8bga",
        "puzz.link/p?gokigen_edit/3/3/g7ac8bga/",
        "https://pzprxs.vercel.app/p?gokigen/3/3/g7ac8bgah",
        f"  {GOKIGEN} ",
        f"Try [this one]({GOKIGEN}), it is easy\n",
        "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/slant.html#3x3%3Aa2a0b2b3a1c0",
        "3x3dh:a2a0b2b3a1c0",
        f'"{GAME_ID}",easy\n',
    ],
)
def test_links_as_people_paste_them(text):
    assert read_one(text).puzzle == read_one(GAME_ID).puzzle


def test_tathams_ids_are_unique_puzzles_and_are_written_as_he_writes_them():
    ids = slant_ids("5x5de#1", "12x7dh#2", "3x9dh#3")
    assert len(ids) == 9
    for game_id in ids:
        assert solve_puzzle(read_one(game_id).puzzle).verdict == "unique"
        assert convert(game_id, "tatham").strip() == game_id


def test_pzpr_reads_our_links_and_writes_them_alike():
    random = Random(3)
    slants = [slant(random) for _ in range(40)]
    tiled = [CrossAPix([[1] * 17], [17], [1] * 17), *(linkable_crossapix(random) for _ in range(60))]
    clues = [[*chain(*p.clues)] for p in slants] + [[*p.column_counts, *p.row_counts] for p in tiled]
    urls = [link(puzzle) for puzzle in slants + tiled]
    for url, expected, seen in zip(urls, clues, pzpr({"url": url} for url in urls), strict=True):
        assert seen["clues"][: len(expected)] == expected
        assert seen["url"].partition("?")[2] == url.partition("?")[2]


def test_pzpr_accepts_our_answers_and_no_others():
    cases = []
    for source in (GAME_ID, TILEPAINT, "example:slant", *slant_ids("8x5dh#4")):
        answer = solve_puzzle(read_one(source).puzzle).to_json()["answer"]
        wrong = [answer[0].translate(str.maketrans("/\\#.", "\\/.#")), *answer[1:]]
        cases += [{"url": link(source), "answer": rows} for rows in (answer, wrong)]
    assert [seen["complete"] for seen in pzpr(cases)] == [True, False] * (len(cases) // 2)


def test_a_column_clue_that_puzzlink_would_misread_is_read_but_never_written():
    tall = CrossAPix([[1]] * 17, [1] * 17, [17])
    fitting = link(tall.with_clues({("column_counts", 0): 15}))
    large = fitting.replace("wf", "w-11")
    assert read_one(large).puzzle == tall
    with pytest.raises(InputError, match="column 1 has the clue 16"):
        link(tall.with_clues({("column_counts", 0): 16}))


@pytest.mark.parametrize(
    ("puzzle", "to", "message"),
    [
        (CrossAPix([[1, 2]], [1], [1, 0], [1], None), "puzzlink", "cannot hold double clues"),
        (CrossAPix([[1, 2, 1]], [1], [0, 1, 0]), "puzzlink", "is in pieces"),
        (CrossAPix([[1]], [256], [0]), "puzzlink", "cannot hold 256"),
        ("example:numbrix", "puzzlink", "Numbrix has no puzzlink form"),
        (TILEPAINT, "tatham", "Cross-a-Pix has no tatham form"),
        (GAME_ID, "dimax", "did you mean 'dimacs'"),
    ],
)
def test_a_format_refuses_what_it_cannot_hold(puzzle, to, message):
    with pytest.raises(InputError, match=message):
        convert(puzzle, to)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3x3:a2a0b2", "ends after 7 of 16 points"),
        (GAME_ID + "a", "runs on past its 16 points"),
        ("3x3:a5n", "unexpected '5' at point 2"),
        ("5x5de#123456", "random seed"),
        ("999999999x9:a", "past the limit"),
        ("0x3:d", "at least one cell"),
        (GOKIGEN[:-3], "ends after"),
        (GOKIGEN + "1", "runs on past"),
        ("https://puzz.link/p?gokigen/3", "expected gokigen/WIDTH/HEIGHT/"),
        ("https://puzz.link/p?tilepaint/2/1/0g111", "no clue cells inside the grid"),
        ("https://puzz.link/p?kurotto/5/5/g5k2o1k3g", "'kurotto' puzzle"),
        ("https://example.com/puzzle.txt", "never fetched"),
    ],
)
def test_a_bad_link_says_why(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_bad_line_in_a_list_of_links_gets_its_own_error():
    items = list(stream(f"{GAME_ID}\n3x3:a\n{GOKIGEN}\nnonsense\n# a comment\n{TILEPAINT}\n"))
    assert [str(item)[:7] if isinstance(item, InputError) else "ok" for item in items] == [
        *("ok", "line 2:", "ok", "line 4:", "ok")
    ]
