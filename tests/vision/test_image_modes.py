"""Every kind of pixel shows the same figure, as a picture for a puzzle and as a screenshot."""

import struct
import zlib
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from gridwright.reading.vision.loading import load
from gridwright.reasoning.generation.bitmaps import cells_of_image

FIGURE = np.array([[1, 1, 1, 0], [1, 0, 1, 0], [1, 1, 0, 0]], bool)


def png(depth, color_type, ink, paper, clear=None):
    """Written by hand, since Pillow cannot write most of these."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    def line(row):
        bits = [
            int(bit) for dark in row for level in (ink if dark else paper) for bit in f"{level:0{depth}b}"
        ]
        return b"\0" + np.packbits(bits).tobytes()

    chunks = [chunk(b"IHDR", struct.pack(">IIBBBBB", 4, 3, depth, color_type, 0, 0, 0))]
    chunks += [chunk(b"tRNS", struct.pack(f">{len(clear)}H", *clear))] if clear else []
    chunks += [chunk(b"IDAT", zlib.compress(b"".join(map(line, FIGURE)))), chunk(b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def saved(mode, kind, **options):
    gray = Image.fromarray(np.where(FIGURE, 30, 240).astype(np.uint8))
    image = (
        gray.convert("RGB").convert(mode) if mode == "LAB" else gray.convert(mode, dither=Image.Dither.NONE)
    )
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


# Where the paper is clear, its hidden color is darker than the ink.
IMAGES = {
    "gray 16": png(16, 0, [9000], [60000]),
    "gray 16, clear unused": png(16, 0, [9000], [60000], [7]),
    "gray 16, clear": png(16, 0, [9000], [300], [300]),
    "gray 16, clear white": png(16, 0, [9000], [65535], [65535]),
    "gray 8, clear": png(8, 0, [30], [5], [5]),
    "gray 4, clear": png(4, 0, [3], [1], [1]),
    "gray 2, clear": png(2, 0, [0], [1], [1]),
    "gray 1, clear": png(1, 0, [0], [1], [1]),
    "gray and alpha 16": png(16, 4, [9000, 65535], [0, 0]),
    "color 16, clear": png(16, 2, [9000] * 3, [300, 600, 900], [300, 600, 900]),
    "color 8, clear": png(8, 2, [30] * 3, [1, 2, 3], [1, 2, 3]),
    "color and alpha 16": png(16, 6, [9000, 9000, 9000, 65535], [0] * 4),
    "GIF, clear": saved("P", "GIF", transparency=240),
    **{mode: saved(mode, "TIFF") for mode in ("1", "L", "LA", "P", "PA", "RGBA", "CMYK", "LAB", "I", "F")},
}


@pytest.mark.parametrize("name", IMAGES)
def test_the_figure_is_dark_on_light(name):
    assert cells_of_image(IMAGES[name], None, None, None, 50).tolist() == FIGURE.tolist()
    assert (np.asarray(load(IMAGES[name]).convert("L")) < 128).tolist() == FIGURE.tolist()
