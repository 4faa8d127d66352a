"""Inputs that grow: a start, a piece repeated any number of times, and an end."""

from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from gridwright.api.reading import answer_in, stream_content
from gridwright.genres.akari import Akari
from gridwright.genres.masyu import Masyu
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.errors import InputError

_DIGITS_AS_LETTERS = str.maketrans("0123456789", "abcdefghij")
RULES = 'rows = 2\ncolumns = 2\ncolors = ["red", "blue"]\n'
STARTS = [
    "", "", "", "genre: slant\n", "genre: crossapix\n", "genre: numbrix\nsize: 3x3\n", "id: ", "id:", "size ",
    "# a: ",
    "1 2\n4 3\n", "1 2\n4 3\nsolution\n", "row counts: ", "[", "[[", "3x3:", "3x3:p\n", "9\n", "|", "+-",
    "https://puzz.link/p?", "https://puzz.link/p?gokigen/3/3/", "https://puzz.link/p?tilepaint/2/2/",
    "{", '{"genre":"slant","clues":[', '{"genre":"slant",', '{"genre":"',
    '{"genre":"numbrix","givens":[[1]],"answer":[',
    RULES, RULES + "[", RULES + "pins = [", RULES + 'pins = """', RULES + "adjacency = [", "```\n" + RULES,
    "<svg>", "<svg><metadata ", '<svg><metadata id="gridwright">', "<?xml?>", "<!",
]  # fmt: skip
PIECES = [
    *" \t\n.,;:|-+=#?/\\\"'`[](){}<>&%*_x0129aAé─",
    "\n", "\n\n", " ", "1 ", "1 2\n", "4 3\n", ". . .\n", "+-1-+\n", "| |\n", "---\n", "2x2\n", "2 2\n",
    "1 1 1\n", ".0",
    "a.", '"a".', "Title\n", "# note\n", "genre: slant\n", "id: a\n", "solution\n", "ab: 1\n", "/p?", "a-",
    "://", "1x1:d\n",
    "[1],", "{},", "{}\n", '"a":1,', "null,", '"""', "```", "[[distribution]]\n", 'kind = "rows"\n',
    '"corner",',
    'id="gridwright" ', "<metadata ", "<a:", "&amp;", "&#1", "<svg", "\u0301\u0316", "\ufdfa",
    "@ ", "a@: 1\n", '"@":1,', "@ = 1\n", "[@]\n", "1 2\n4 3\n^", "\n^", "1^", "\t^", "[^", "[1^],",
]  # fmt: skip
ENDS = ["", "", "x", "\n", "\n1 2\n4 3\n", " = 1\n", "]", "]}", '"}', '"z":1}', '"""', ">", "!"]


FORM_STARTS = [
    "sudoku\n", "sudoku\n1 .\n. 2\nregions:\n", "kenken\ncages:\n", "kenken\nab\nab\ntotals: ",
    "lits\n", "masyu\n",
    "nonogram\nrows:\n", "nonogram\nrows: ", "skyscrapers\n", "width 2\nheight 2\nrows\n", "horizontal\n",
    "puzzle nonogram\nsolution\n", "4:", "4:_", "2x2k:p,", "2x2:", "2x2", "https://puzz.link/p?kakuro/2/2/",
]  # fmt: skip
FORM_PIECES = [
    *"\n ,/_.9aw+-|", "\n\n", "AB\n", "A B\n\n", "3 r1c1\n", " r1c1", "1 1\n", "regions:\n", "@:\n",
    "Title\n", "a9", "rows:\n", "clabels\n", "+-+\n", "1,", "d0",
    "x -\n", "width 2\n", "stars: 2\n", "5" * 81 + "\n",
]  # fmt: skip


class Growing(NamedTuple):
    start: str
    piece: str
    end: str = ""

    def text(self, length):
        """In a piece, `@` is a word that never repeats, and `^` is ever more of the character before it."""
        if "@" not in self.piece and "^" not in self.piece:
            return self.start + self.piece * (length // len(self.piece)) + self.end
        pieces = []
        while length > 0:
            number = len(pieces)
            piece = self.piece.replace("@", str(number).translate(_DIGITS_AS_LETTERS))
            first, *rest = piece.split("^")
            pieces.append(reduce(lambda made, part: made + made[-1:] * number + part, rest, first))
            length -= len(pieces[-1]) or 1
        return self.start + "".join(pieces) + self.end


def growing(random):
    piece = "".join(random.choices(PIECES, k=random.choice([1, 1, 2, 2, 3, 4])))
    return Growing(random.choice(STARTS), piece, random.choice(ENDS))


def growing_form(random):
    piece = "".join(random.choices(FORM_PIECES, k=random.choice([1, 1, 2, 3])))
    return Growing(random.choice(FORM_STARTS), piece, random.choice(["", "\n", ",a1", ":a"]))


def read_every_way(text):
    """As puzzles and as an answer. Returns the first puzzle or error."""
    items = stream_content(text)
    first = next(items)
    for _ in items:
        pass
    for genre in (Slant, Akari, Masyu):
        with suppress(InputError):
            answer_in(text, genre([[None] * 3] * 3))
    return first
