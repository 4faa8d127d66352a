"""The pages of a book, as poppler reads them."""

import json
import re
from importlib.resources import files
from itertools import combinations

import pytest

import gridwright
from tests.books.reading import bookmarks, box, fonts, pages, poppler, words
from tests.support import FIXTURES

pytestmark = pytest.mark.slow

SMALL = [{"genre": "sudoku", "rows": 6, "count": 5}, {"genre": "nonogram", "rows": 8, "count": 2}]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    path = tmp_path_factory.mktemp("book") / "book.pdf"
    return gridwright.book(FIXTURES / "book-plan-1.toml", path), path


@pytest.fixture
def printed(tmp_path):
    def make(section=SMALL, **keys):
        path = tmp_path / "book.pdf"
        return gridwright.book({"title": "Test", "hints": True, "section": section, **keys}, path), path

    return make


def test_the_parts_come_in_order(whole):
    edition, path = whole
    title, imprint, contents, opener, *rest = texts = pages(path)
    assert len(texts) == edition.page_count
    assert len(texts) % 2 == 0
    assert re.fullmatch("Every key A plan of format 1 .*The Editors", title)
    assert re.match("First edition All puzzles are new. .*Font Awesome", imprint)
    assert re.match("Contents Diagonals 4 Puzzles 1–4, easy to medium Nonogram", contents)
    assert re.match("Diagonals .* Begin at the edges. Rules Draw a diagonal.* Example .* First steps", opener)
    assert [text.split()[0] for text in rest if text.startswith(("Hints A place", "Answers Diag"))] == [
        "Hints",
        "Answers",
    ]
    assert re.search(r"Title: +Every key\n.*Author: +The Editors", poppler("pdfinfo", path), re.DOTALL)


def test_the_contents_the_bookmarks_and_the_references_lead_to_the_right_pages(whole):
    edition, path = whole
    texts, marks = ["", *pages(path)], dict(bookmarks(path))
    for title in ("Diagonals", "Nonogram", "Cross-a-Pix", "Hints", "Answers"):
        assert texts[marks[title]].startswith(title)
        assert f"{title} {marks[title]} " in texts[marks["Contents"]]
    for puzzle in edition.puzzles:
        assert [page for title, page in marks.items() if title.split()[0] == str(puzzle.number)] == [
            puzzle.page
        ]
        assert re.search(rf"Answers? on pages? (\d+–)?{puzzle.answer_page}\b", texts[puzzle.page])
        assert re.search(rf"\b{puzzle.number} \D*p\. {puzzle.page}\b", texts[puzzle.answer_page])
    assert f"Hints on page {marks['Hints']}" in texts[edition.puzzles[0].page]
    assert len({puzzle.page for puzzle in edition.puzzles[:4]}) == 1


def test_only_the_key_names_a_picture(whole):
    edition, path = whole
    naming = [number for number, text in enumerate(pages(path), 1) if re.search(r"\bCat\b", text)]
    assert naming == [edition.puzzles[4].answer_page]


def test_a_key_prints_the_answer(printed):
    edition, path = printed([{"genre": "sudoku", "rows": 6}])
    (puzzle,) = edition.puzzles
    assert (
        " ".join(str(number) for row in puzzle.answer for number in row)
        in pages(path)[puzzle.answer_page - 1]
    )


def test_every_font_is_embedded(whole):
    embedded = fonts(whole[1])
    assert "SourceSerifPro-Regular" in embedded
    assert all(embedded.values())


def test_the_bleed_lies_outside_the_trim_and_not_at_the_spine(whole):
    for page, left in ((1, 0), (2, 8.5)):
        assert box(whole[1], "MediaBox", page) == pytest.approx([0, 0, 481.9 + 8.5, 680.3 + 17], abs=0.1)
        assert box(whole[1], "TrimBox", page) == pytest.approx([left, 8.5, left + 481.9, 688.8], abs=0.1)


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        ({}, (595.28, 841.89)),
        ({"paper": "A5", "per_page": 4}, (419.53, 595.28)),
        ({"paper": "a6", "title": "Wordy " * 30, "author": "M" * 90}, (297.64, 419.53)),
        ({"paper": "6x9in", "large_print": True}, (432, 648)),
        ({"paper": "297x210mm"}, (841.89, 595.28)),
    ],
)
def test_words_keep_to_mirrored_margins_and_off_each_other(printed, keys, size):
    _, path = printed(margin="30pt", gutter="12pt", **keys)
    assert box(path, "MediaBox")[2:] == pytest.approx(size)
    for number, page in enumerate(words(path), 1):
        left, right = (42, size[0] - 30) if number % 2 else (30, size[0] - 42)
        for word in page:
            assert left - 1 <= word.left < word.right <= right + 1, (number, word)
            assert 26 <= word.top < word.bottom <= size[1] - 26, (number, word)
        for one, other in combinations([word for word in page if word.text[1:].isalpha()], 2):
            across = min(one.right, other.right) - max(one.left, other.left)
            down = min(one.bottom, other.bottom) - max(one.top, other.top)
            assert across < 1 or down < (one.bottom - one.top) / 3, (number, one, other)
        if number > 2 and page:
            folio = max((word for word in page if word.text == str(number)), key=lambda word: word.bottom)
            assert abs(folio.right - right if number % 2 else folio.left - left) < 1


def test_large_print_has_no_small_words(printed):
    _, path = printed(paper="letter", large_print=True)
    listing = poppler("pdftohtml", "-xml", "-zoom", "1", "-i", "-q", "-stdout", path)
    sizes = dict(re.findall(r'<fontspec id="(\d+)" size="(\d+)"', listing))
    used = re.findall(r'font="(\d+)">(?:<\w>)*[^<]*[a-z]{3}', listing)
    assert min(int(sizes[font]) for font in used) == 16


def test_a_font_of_the_users_own_sets_everything(printed):
    folder = files("reportlab") / "fonts"
    _, path = printed(font=str(folder / "Vera.ttf"), bold_font=str(folder / "VeraBd.ttf"))
    assert fonts(path) == {"BitstreamVeraSans-Roman": True, "BitstreamVeraSans-Bold": True}


def test_the_users_text_stays_text(printed):
    text = r"<b>#a</b> $1 \n (x)) it's"
    _, path = printed([{"genre": "slant", "rows": 3, "title": text, "note": text}], subtitle=text)
    assert [page.count(text) for page in pages(path)[:4]] == [1, 0, 1, 2]


def test_a_puzzle_with_other_rules_than_its_section_says_so(printed, tmp_path):
    made = [gridwright.generate("binairo", 6, seed=seed, distinct_lines=seed == 3) for seed in (1, 2, 3)]
    (mine := tmp_path / "mine.jsonl").write_text("\n".join(json.dumps(each.to_json()) for each in made))
    edition, path = printed([{"files": [str(mine)]}])
    (odd,) = (puzzle for puzzle in edition.puzzles if puzzle.answer == made[2].answer)
    texts = pages(path)
    assert [number for number, text in enumerate(texts, 1) if "No two rows" in text] == [odd.page]
    assert f"Puzzle {odd.number}: Fill each row" in texts[odd.page - 1]


def test_draw_takes_the_same_papers_fits_its_rules_and_names_pictures(tmp_path):
    made = gridwright.generate("crossapix", picture="cat", seed=1)
    gridwright.draw(made.to_json(), output=(path := tmp_path / "one.pdf"), paper="6x9in")
    front, back = pages(path)
    assert box(path, "MediaBox") == [0, 0, 432, 648]
    assert "Shade whole tiles" in front
    assert "second" not in front
    assert re.search("1 Cat .*Font Awesome", back)
    assert all(fonts(path).values())
