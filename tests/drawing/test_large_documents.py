"""A PNG opens both here and in Pillow, however long the document that it carries."""

import json
from io import BytesIO

import pytest
from PIL import Image, PngImagePlugin

from gridwright import read
from gridwright.drawing import raster
from gridwright.drawing.picture import picture_of
from gridwright.drawing.sheet import Sheet
from gridwright.reading.vision.loading import load


def painting(side):
    rules = {"rows": side, "columns": side, "colors": ["red", "blue"]}
    (entry,) = read({"genre": "colors", "rules": rules, "answer": [[0, 1] * (side // 2)] * side})
    return entry, picture_of(entry.puzzle, entry.answer)


@pytest.mark.slow
@pytest.mark.parametrize(("side", "copies"), [(750, 1), (1000, 1), (400, 4)])
def test_pillow_opens_it_as_it_comes(side, copies):
    entry, picture = painting(side)
    png = (picture if copies == 1 else Sheet([picture] * copies)).png(100)
    with Image.open(BytesIO(png)) as image:
        image.load()
        assert json.loads(image.text["gridwright"].split("\n")[0])["rules"]["rows"] == side
    assert read(png) == (entry,) * copies


@pytest.mark.slow
def test_one_that_release_1_0_packed_still_opens_as_a_grid_and_as_an_image():
    entry, picture = painting(750)
    chunks, file = PngImagePlugin.PngInfo(), BytesIO()
    chunks.add_itxt("gridwright", picture.scene.document, zip=True)
    Image.new("RGB", (3, 2)).save(file, "PNG", pnginfo=chunks)
    assert read(file.getvalue()) == (entry,)
    assert load(file.getvalue()).size == (3, 2)


def test_a_document_too_long_for_any_reader_is_left_out(monkeypatch):
    monkeypatch.setattr(raster, "_LONGEST_DOCUMENT", 50)
    assert Image.open(BytesIO(painting(4)[1].png())).text == {}
