import json
import pickle
import subprocess
from io import BytesIO
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageColor, ImageFilter

from gridwright.drawing import raster
from gridwright.drawing.inks import ROLES, stylesheet
from gridwright.drawing.marks import Mark
from gridwright.drawing.picture import Picture, picture_of
from gridwright.drawing.sheet import Sheet
from gridwright.model.errors import InputError
from gridwright.model.geometry import entries
from gridwright.model.scene import Fill, Line, Scene, Text
from tests.drawing import samples
from tests.drawing.samples import PALETTE, SOLVED, TONES, marked, mosaic, random_indexes
from tests.support import program

SVG = "{http://www.w3.org/2000/svg}"
PICTURES = {
    **{genre: marked(genre) for genre in SOLVED},
    "mosaic": mosaic(4, 9, cell_aspect=3),
    "sheet": Sheet([marked("slant"), mosaic(3, 3), marked("crossapix")]),
}


@pytest.fixture(scope="module")
def page(browser):
    return browser.new_page()


def in_browser(page, svg, css=""):
    page.set_content(f"<style>body{{margin:0}}{css}</style>{svg}")
    return Image.open(BytesIO(page.locator("svg").screenshot())).convert("RGB")


def greatest_difference(one, other):
    """From 0 to 255, with a squint, since programs smooth edges and choose fonts differently."""
    blurred = [
        image.convert("RGB").resize(one.size).filter(ImageFilter.GaussianBlur(6)) for image in (one, other)
    ]
    return max(high for _, high in ImageChops.difference(*blurred).getextrema())


def color_at(picture, image, point):
    """The color at a point of the scene, found as a page's script would find it."""
    root = ElementTree.fromstring(picture.svg())
    left, top, width, _ = map(float, root.get("viewBox").split())
    across, down = map(float, root.get("data-cell").split())
    zoom = image.width / width
    return image.getpixel((int((point[1] * across - left) * zoom), int((point[0] * down - top) * zoom)))


def rgb(role, theme=0):
    return ImageColor.getrgb(ROLES[role][theme])


@pytest.mark.parametrize("name", PICTURES)
def test_poppler_sees_in_the_pdf_what_the_png_shows(name):
    picture = PICTURES[name]
    shown = subprocess.check_output([program("pdftoppm"), "-r", "96", "-png", "-"], input=picture.pdf(300))
    assert greatest_difference(picture.image(300), Image.open(BytesIO(shown))) < 40


@pytest.mark.parametrize("inline", [False, True])
@pytest.mark.parametrize("name", [name for name in PICTURES if name != "mosaic"])
def test_a_browser_sees_in_the_svg_what_the_png_shows(page, name, inline):
    picture = PICTURES[name]
    assert greatest_difference(picture.image(160), in_browser(page, picture.svg(160, inline=inline))) < 60


def test_a_page_can_make_a_picture_dark(page):
    picture = picture_of(*SOLVED["crossapix"])
    page.emulate_media(color_scheme="dark")
    image = in_browser(page, picture.svg(), stylesheet())
    page.emulate_media(color_scheme="light")
    assert color_at(picture, image, (0.5, 0.5)) == rgb("shade", 1)
    assert color_at(picture, image, (0.5, 2.5)) == rgb("paper", 1)


@pytest.mark.parametrize(("rows", "columns", "aspect"), [(4, 9, 3), (5, 4, 0.5), (150, 160, 1)])
def test_every_cell_of_a_mosaic_has_its_color_and_shape(page, rows, columns, aspect):
    picture = mosaic(rows, columns, cell_aspect=aspect)
    for image in (picture.image(), picture.image(4 * columns), in_browser(page, picture.svg(4 * columns))):
        assert image.height / image.width == aspect * rows / columns
        cells = image.resize((columns, rows), Image.Resampling.NEAREST)
        for (row, column), index in entries(random_indexes(rows, columns)):
            assert cells.getpixel((column, row)) == ImageColor.getrgb(PALETTE[index])


def test_slants_lean_the_way_of_the_answer():
    picture = picture_of(*SOLVED["slant"])
    image = picture.image(400)
    for (row, column), slant in entries(samples.SLANT_ANSWER):
        on, off = (0.35, 0.65) if slant == "\\" else (0.65, 0.35)
        assert color_at(picture, image, (row + 0.35, column + on)) == rgb("answer")
        assert color_at(picture, image, (row + 0.35, column + off)) == rgb("paper")


def test_only_borders_between_tiles_are_thick():
    picture = picture_of(samples.CROSSAPIX)
    image, regions = picture.image(600), samples.CROSSAPIX.regions
    for row, column in [(0, 1), (0, 2), (1, 1), (1, 2)]:
        is_border = regions[row][column - 1] != regions[row][column]
        assert color_at(picture, image, (row + 0.5, column + 0.03)) == rgb("ink" if is_border else "paper")


@pytest.mark.parametrize("where", [{"cells": [(0, 1), (1, 1)]}, {"places": [(1, 2)]}])
def test_tones_differ_in_shape_and_leave_the_size_alone(where):
    pictures = [
        picture_of(samples.SLANT),
        *(picture_of(samples.SLANT, None, [Mark(t, **where)]) for t in TONES),
    ]
    images = [picture.image(400).convert("L").point(lambda gray: 255 * (gray < 180)) for picture in pictures]
    for one, other in combinations(images, 2):
        assert one.size == other.size
        assert ImageChops.difference(one, other).histogram()[255] > 500


@pytest.mark.parametrize("genre", SOLVED)
def test_a_clickable_svg_lists_every_place_within_its_view(genre):
    puzzle, _ = SOLVED[genre]
    root = ElementTree.fromstring(picture_of(puzzle).svg(inline=True, clickable=True))
    places = {tuple(place): (row, column) for place, row, column in json.loads(root.get("data-places"))}
    left, top, width, height = map(float, root.get("viewBox").split())
    across, down = map(float, root.get("data-cell").split())
    assert places.keys() == puzzle.clue_places().keys()
    assert len(set(places.values())) == len(places)
    assert all(0 < c * across - left < width and 0 < r * down - top < height for r, c in places.values())


def test_files_carry_the_document():
    document = '{"id": "é </metadata> & ]]>"}'
    picture = mosaic(2, 2, document=document)
    assert Image.open(BytesIO(picture.png())).text["gridwright"] == document
    assert ElementTree.fromstring(picture.svg()).find(f"{SVG}metadata[@id='gridwright']").text == document
    assert Image.open(BytesIO(Sheet([picture] * 2).png())).text["gridwright"].splitlines() == [document] * 2


def test_captions_stay_text():
    root = ElementTree.fromstring(Sheet([Picture(Scene(1, 1, []), caption="<script>é&\x00")]).svg())
    assert [text.text for text in root.iter(f"{SVG}text")] == ["<script>é&\\x00"]


def test_a_long_caption_keeps_to_its_own_picture():
    blank = Picture(Scene(1, 1, []))
    image = Sheet([Picture(blank.scene, caption="W" * 500), blank], columns=2).image(400)
    left, _, right, _ = ImageChops.invert(image).getbbox()
    assert 0 < left < 20
    assert 180 < right <= 200


def test_a_huge_digit_is_whole():
    picture = Picture(Scene(1, 1, [Text((0.5, 0.5), 8, size=1.3)]))
    huge = picture.image(3000).reduce(10)
    assert greatest_difference(picture.image(300), huge) < 10


def test_print_sizes():
    picture = mosaic(2, 4)
    image = Image.open(BytesIO(picture.png("2in", 150)))
    assert (image.size, round(image.info["dpi"][0])) == ((300, 150), 150)
    assert (
        picture.image("2.54 CM").width == picture.image("25.4mm").width == picture.image("300px").width == 300
    )
    assert ElementTree.fromstring(picture.svg("12cm")).get("width") == "120mm"
    assert b"/MediaBox [ 0 0 144 72 ]" in picture.pdf("2in")


@pytest.mark.parametrize(
    ("name", "width", "dpi", "complaint"),
    [
        ("a.gif", None, None, "must end in .svg, .png or .pdf"),
        ("a.png", "wide", None, "expected a length"),
        ("a.png", 0, None, "expected a length"),
        ("a.png", -5, None, "expected a length"),
        ("a.png", "9in", 0, "dpi"),
        ("a.png", "9in", "300", "dpi"),
        ("a.png", 50_000, None, "over the limit"),
        ("a.svg", "9" * 400, None, "over the limit"),
    ],
)
def test_bad_requests_leave_no_file(tmp_path, name, width, dpi, complaint):
    with pytest.raises(InputError, match=complaint):
        mosaic(2, 2).save(tmp_path / name, width, dpi)
    assert not list(tmp_path.iterdir())


def test_a_line_of_one_point_is_a_dot():
    picture = Picture(Scene(1, 1, [Line([(0.5, 0.5)], width=0.5)]))
    assert color_at(picture, picture.image(), (0.5, 0.5)) == rgb("answer")


@pytest.mark.parametrize("height", [0, 0.1])
def test_a_flat_clue_can_be_marked(height):
    scene = Scene(1, 1, [], extents={(0, 0): ((0.5, 0.1), (0.5 + height, 0.9))})
    assert "s-conflict" in Picture(scene, [Mark("conflict", (), [(0, 0)])]).svg()


@pytest.mark.parametrize("columns", [0, 1.5, "2"])
def test_the_columns_of_a_sheet_are_a_whole_number(columns):
    with pytest.raises(InputError, match="columns: expected a whole number"):
        Sheet([mosaic(1, 1)] * 2, columns)


def test_a_misspelled_ink_is_named():
    with pytest.raises(InputError, match="did you mean 'shade'"):
        Picture(Scene(1, 1, [Fill([(0, 0)], "shaed")])).svg()


def test_bands_leave_no_seams(monkeypatch):
    whole = PICTURES["sheet"].image(300)
    monkeypatch.setattr(raster, "_BAND_PIXELS", 300 * 16 * 7)
    assert greatest_difference(whole, PICTURES["sheet"].image(300)) <= 2


@pytest.mark.parametrize("name", PICTURES)
def test_output_repeats_even_after_pickling(name):
    picture, copy = PICTURES[name], pickle.loads(pickle.dumps(PICTURES[name]))
    assert (copy.svg(), copy.png(1), copy.pdf()) == (picture.svg(), picture.png(1), picture.pdf())
    assert ElementTree.fromstring(copy._repr_svg_()).tag == f"{SVG}svg"
