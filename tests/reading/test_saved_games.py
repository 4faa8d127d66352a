"""What other programs save and link to: games, files, tables of IDs and addresses with options."""

from random import Random
from urllib.parse import quote

import pytest

import gridwright
from gridwright.api.reading import read, read_one, stream_content
from gridwright.genres.hidato import Hidato
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.model.errors import InputError
from gridwright.puzzle.documents import Entry
from tests.reading.test_layouts import LAYOUTS
from tests.support import tathams_ids, with_pzpr

_ = None
BODY = "1b1b3b1b0a11"
SLANT = read_one(f"3x3:{BODY}").puzzle
PZPR = "pzprv3\ngokigen\n3\n3\n1 . . 1 \n. . 3 . \n. 1 . . \n0 . 1 1 \n1 . . \n. . 2 \n. . . \n"
LINK = gridwright.convert(SLANT, "puzzlink").strip()


def save(game, game_id, *moves, position=None):
    size, body = game_id.split(":")
    records = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("GAME", game), ("PARAMS", "9x9")]
    records += [("CPARAMS", size), ("DESC", body), ("STATEPOS", str(position or len(moves) + 1))]
    records += [("RESTART", body) if move is None else ("MOVE", move) for move in moves]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records)


@pytest.mark.parametrize(
    ("moves", "position", "first_row"),
    [
        (["\\0,0", "/2,0"], None, ("\\", _, "/")),
        (["\\0,0", "/2,0"], 2, ("\\", _, _)),
        (["\\0,0", "/1,0", "C0,0"], None, (_, "/", _)),
        (["\\0,0", None, "/1,0"], None, (_, "/", _)),
    ],
    ids=["played", "undone", "cleared", "restarted"],
)
def test_a_saved_game_has_the_moves_that_stand(moves, position, first_row):
    entry = read_one(save("Slant", f"3x3de:{BODY}", *moves, position=position))
    assert (entry.puzzle, entry.answer[0], entry.notes) == (SLANT, first_row, ())


@pytest.mark.parametrize(
    ("game", "game_id", "moves", "first_row"),
    [
        ("Solo", "2x2:1o", ["R1,0,3", "P2,0,4", "R3,0,2", "R3,0,0"], (_, 3, _, _)),
        ("Light Up", "3x3:d1d", ["L0,0", "I1,0", "L2,0", "L2,0"], ("#", ".", _)),
        ("Pattern", "3x1:1/1//2", ["F0,0,2,1", "E2,0,1,1", "U0,0,1,1"], (_, "#", ".")),
        ("Filling", "3x1:a2a", ["0,2_2", "2_0"], (2, _, _)),
    ],
)
def test_each_game_has_its_own_moves(game, game_id, moves, first_row):
    assert read_one(save(game, game_id, *moves)).answer[0] == first_row


@pytest.mark.parametrize(("game", "move"), [("Slant", "Z1,1"), ("Slant", "/7,7"), ("Mosaic", "t0,0")])
def test_moves_that_cannot_be_replayed_are_left_out_with_a_note(game, move):
    entry = read_one(save(game, f"3x3:{BODY if game == 'Slant' else 'd4d'}", move))
    assert entry.answer is None
    assert "moves were left out" in entry.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        f"3:{BODY}",
        f"3de:{BODY}",
        f"Monday 10:30am 3:{BODY}\n",
        PZPR,
        PZPR.replace("\n", "/"),
        "https://puzz.link/p?" + PZPR.replace(" ", "_").replace("\n", "/"),
        "http://pzv.jp/p.html?" + quote(PZPR),
        *(
            LINK.replace("?", f"?{start}")
            for start in ("type=editor&", "lang=en&", "type=editor&lang=ja&", "pzprv3/")
        ),
        LINK + "&lang=en",
    ],
)
def test_other_spellings_of_a_link(text):
    assert read_one(text).puzzle == SLANT


def test_a_pzpr_file_brings_the_marks():
    assert read_one(PZPR).answer == (("\\", _, _), (_, _, "/"), (_, _, _))


@pytest.mark.parametrize(
    ("text", "genre", "puzzle"),
    [
        ("3x2:1b6a4", None, Hidato([[1, _, _], [6, _, 4]])),
        ("3x2mR:1aA5a3", None, Hidato([[1, _, "#"], [5, _, 3]])),
        ("3x2mOEdn:a2d", None, Numbrix([[_, 2, _], [_, _, _]])),
        ("3x2:a2d", "numbrix", Numbrix([[_, 2, _], [_, _, _]])),
        (save("Ascent", "3x2mR:1b6a4"), None, Hidato([[1, _, _], [6, _, 4]])),
    ],
)
def test_ascent_ids(text, genre, puzzle):
    assert read_one(text, genre).puzzle == puzzle


def test_an_id_of_rectangles_is_not_taken_for_ascent():
    assert read_one("4x4:a12j4c").puzzle.genre == "shikaku"


@pytest.mark.parametrize(
    "table",
    [
        "# name, width, height, givens\none\t3\t2\t1b1b3e\ntwo\t3\t2\t1b1b3e\n",
        "name,height,width,id,level\none,2,3,1b1b3e,easy\ntwo,2,3,1b1b3e,hard\n",
        "one 3x2 1b1b3e\ntwo 3x2 1b1b3e\n",
    ],
)
def test_a_table_of_ids(table):
    found = [(entry.puzzle.id, entry.puzzle.clues) for entry in read(table)]
    assert found == [(name, read_one("3x2:1b1b3e").puzzle.clues) for name in ("one", "two")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRNb9s4EL3rVxQ8", "Penpa+ links are not"),
        ("Today:\nhttps://opt-pan.github.io/penpa-edit/?m=edit&p=tVRd+/b=\n", "line 2: Penpa+ links are not"),
        ("3x3mH:A1e7A", "hexagonal cells are not supported"),
        ("3x2mR:1b6", "expected 6 cells, found 4"),
        (save("Mines", "3x3:abc"), "a saved game of 'Mines', which is not among the genres"),
        (save("Slant", f"3x3:{BODY}").replace(BODY, BODY[:4]), "cut short in its DESC line"),
        (PZPR.replace("gokigen", "creek"), "a 'creek' puzzle, which is not among the genres"),
        (PZPR.replace(". . 3 .", ". . 3"), "line 6: expected 4 entries, found 3"),
        (PZPR[:30], "line 6"),
        ("one 3 2 1b1b3e\ntwo 3 2 1b1b3\n", "line 2: game ID"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(text, message):
    *_, error = stream_content(text)
    assert isinstance(error, InputError)
    assert message in str(error)


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [
        "slant",
        "solo",
        "keen",
        "towers",
        "unruly",
        "pattern",
        "filling",
        "tents",
        "singles",
        "lightup",
        "pearl",
        "bridges",
        "loopy",
    ],
)
def test_a_game_that_the_real_program_solved_and_saved(game, tmp_path):
    tathams_ids(game, 1, "--with-solutions", "--save", f"{tmp_path}/game")
    entry = read_one(next(tmp_path.iterdir()))
    assert entry.answer is not None
    assert gridwright.solve(entry, count=True).to_json()["count_with_marks"] == 1
    assert entry.notes == ()


def test_the_files_that_pzpr_writes():
    genres = ["akari", "crossapix", "fillomino", "hashi", "heyawake", "hitori", "kakuro", "lits", "masyu"]
    genres += [
        "nurikabe",
        "shikaku",
        "skyscrapers",
        "slant",
        "slitherlink",
        "starbattle",
        "sudoku",
        "yajilin",
    ]
    links = [gridwright.convert(f"example:{genre}", "puzzlink").strip() for genre in genres]
    links[genres.index("skyscrapers")] = "https://puzz.link/p?skyscrapers/3/3/1g3h2i2g1"  # it knows no givens
    script = """const pzpr = require("pzpr");
        const saved = (url) => new pzpr.Puzzle().open(url).getFileData(pzpr.parser.FILE_PZPR);
        console.log(JSON.stringify(process.argv.slice(1).map(saved)));"""
    (files,) = with_pzpr("-e", script, *links)
    for link, file in zip(links, files, strict=True):
        entry = read_one(file)
        assert (gridwright.convert(entry, "puzzlink").strip(), entry.answer, entry.notes) == (link, None, ())


@pytest.mark.parametrize(("body", "genre"), [("aBbWd", "masyu"), ("1/1.1/3/2/1/3", "nonogram")])
def test_other_games_take_the_short_size_too(body, genre):
    assert read_one(f"3:{body}", genre) == read_one(f"3x3:{body}", genre)


@pytest.mark.parametrize(
    ("text", "across", "down"),
    [
        (save("Loopy", "2x1t0:3a", "0y1n", "4y", "4u"), ["1?", "??"], ["?0?"]),
        (save("Pearl", "2x2:Bc", "F1,0,0;F4,1,0", "M8,0,0;M2,0,1", "F8,1,0", "F8,1,0"), ["1", "?"], ["0?"]),
        (save("Bridges", "3x3m2:3a2c1b", "L2,0,0,0,2", "L0,0,0,2,1"), ["22", "00", "00"], ["100", "100"]),
        ("pzprv3/mashu/2/2/2 ./. ./1/0/-1 0/", ["1", "?"], ["0?"]),
        ("pzprv3.1/slither/1/2/3 ./0 0/0 -1 0/1 0/0 0/", ["1?", "??"], ["?0?"]),
    ],
    ids=["Loopy", "Pearl", "Bridges", "mashu", "slither"],
)
def test_the_lines_of_a_saved_game(text, across, down):
    answer = read_one(text).to_json()["answer"]
    assert (answer["horizontal"], answer["vertical"]) == (across, down)


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_file_gives_a_puzzle_or_a_message(seed):
    random = Random(seed)
    texts = [PZPR, save("Slant", f"3x3:{BODY}", "/0,0"), save("Loopy", "2x1t0:3a", "0y1n"), "3x2mR:1aA5a3"]
    texts += [
        "pzprv3/kakuro/2/2/0 3 4/3 . ./4 . 0,0/. ./. ./",
        "pzprv3/yajirin/1/2/3,0 ./. ./0/",
        *LAYOUTS.values(),
    ]
    for text in texts * 5:
        at = random.randrange(len(text))
        damaged = text[:at] + random.choice(["", *"09,-/: \nx|"]) + text[at + random.randint(0, 3) :]
        assert all(isinstance(item, Entry | InputError) for item in stream_content(damaged)), damaged


@pytest.mark.parametrize("start", ["", "https://example.com/pzprv3/p?"])
def test_a_question_mark_in_a_file_on_one_line(start):
    with pytest.raises(InputError, match=r"line 5: unexpected '\?'"):
        read_one(f"{start}pzprv3/nurikabe/2/2/?_./._./")


def test_an_error_among_joined_files_says_which_it_is_in():
    good, bad = stream_content(PZPR + PZPR.replace("3 .", "x ."))
    assert (good.puzzle, str(bad)) == (SLANT, "game 2: line 6: unexpected 'x'")
