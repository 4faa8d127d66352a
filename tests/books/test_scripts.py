"""Text in other scripts than Latin. DejaVu Sans has Hebrew and Arabic."""

import pytest
from PIL import ImageChops

import gridwright
from gridwright.drawing.picture import Picture
from gridwright.drawing.type.fonts import font_at, font_with, source_face
from gridwright.drawing.type.shaping import shaped
from gridwright.model.scene import Scene, Text
from tests.books.reading import fonts, words
from tests.support import missing

FACE = source_face("Serif", "Regular")


@pytest.fixture
def hebrew_and_arabic():
    if not (font_with("א", FACE) and font_with("ب", FACE)):
        missing("a font with Hebrew and Arabic")


@pytest.mark.usefixtures("hebrew_and_arabic")
@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ("אבג דה", "הד גבא"),
        ("אב 12.5 גד!", "!דג 12.5 בא"),
        ("ab אב גד cd", "ab דג בא cd"),
        ("אב cd ef גד", "דג cd ef בא"),
        ("ab אב 12", "ab 12 בא"),
    ],
)
def test_letters_stand_in_the_order_of_their_script(typed, from_the_left):
    glyphs = sorted(shaped(typed, FACE).glyphs, key=lambda glyph: glyph.x)
    assert "".join(glyph.text for glyph in glyphs) == from_the_left


@pytest.mark.usefixtures("hebrew_and_arabic")
def test_arabic_letters_join():
    """Unicode has the final, the middle and the first form of this letter as characters of their own."""
    glyphs = shaped("ببب", FACE).glyphs
    forms = [font_at(glyphs[0].font).get_nominal_glyph(code) for code in (0xFE90, 0xFE92, 0xFE91)]
    assert [glyph.id for glyph in glyphs] == forms


@pytest.mark.usefixtures("hebrew_and_arabic")
def test_a_hebrew_title_starts_at_the_right_of_its_line(tmp_path):
    gridwright.draw("example:slant", output=(path := tmp_path / "book.pdf"), title="אא בב גג")
    place = {word.text: word.left for word in words(path)[0]}
    assert place["אא"] > place["בב"] > place["גג"]
    assert all(fonts(path).values())


@pytest.mark.usefixtures("hebrew_and_arabic")
def test_a_png_sets_hebrew_from_the_right_too():
    """The first letter is the only one that rises above the others."""
    image = Picture(Scene(1, 2, [Text((0.5, 1), "לםםם")])).image(400)
    ink = ImageChops.invert(image.convert("L"))
    top = ink.getbbox()[1]
    assert ink.crop((0, top, ink.width, top + 2)).getbbox()[0] > ink.width / 2


def test_a_title_that_no_font_has_is_refused_with_the_font_that_it_needs(tmp_path):
    with pytest.raises(gridwright.InputError, match=r"title: .*U\+10D00.*Noto Sans Hanifi"):
        gridwright.draw("example:slant", output=tmp_path / "book.pdf", title="\U00010d00")
    assert list(tmp_path.iterdir()) == []
