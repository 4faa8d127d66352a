"""Opens an image file as people see it: upright and in 8-bit color."""

import io
import re
import warnings

import numpy as np
from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError

from gridwright.model.errors import GridwrightError, InputError, missing_extra
from gridwright.reading.images import without_document

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF", "HEIF")
MOST_PIXELS = 64_000_000
LONGEST_SIDE = 30_000

_HEIF = re.compile(rb".{4}ftyp(?:he[iv].|m[is]f1)", re.DOTALL)
_TOO_LARGE = f"the image is too large; the limit is {MOST_PIXELS:,} pixels, and {LONGEST_SIDE:,} a side"


def load(data: bytes) -> Image.Image:
    """The image in RGB, with a backdrop where it is clear."""
    return _opaque(decoded(data))


def decoded(data: bytes) -> Image.Image:
    """The image in RGB or, if it has transparency, in RGBA."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of odd metadata, and of sizes that are refused here
            image = _eight_bit(ImageOps.exif_transpose(_with_clear_color_scaled(_opened(data))))
            return image.convert("RGBA" if image.has_transparency_data else "RGB")
    except GridwrightError:
        raise
    except Image.DecompressionBombError:
        raise InputError(_TOO_LARGE) from None
    except UnidentifiedImageError:
        raise InputError(f"the image is damaged, or is none of {', '.join(FORMATS)}") from None
    except Exception as error:  # each of Pillow's decoders fails in ways of its own
        raise InputError(f"the image is damaged: {str(error).strip()}") from None


def _opened(data: bytes) -> ImageFile.ImageFile:
    """Reads the header alone, so that a huge image is refused before it is unpacked."""
    Image.init()
    if _HEIF.match(data):
        _register_heif()
    image = Image.open(
        io.BytesIO(without_document(data)), formats=[name for name in FORMATS if name in Image.OPEN]
    )
    if image.width * image.height > MOST_PIXELS or max(image.size) > LONGEST_SIDE:
        raise InputError(_TOO_LARGE)
    return image


def _register_heif() -> None:
    try:
        from pillow_heif import register_heif_opener
    except ImportError as error:
        raise missing_extra("reading a HEIC photo", "vision") from error
    register_heif_opener()


def _with_clear_color_scaled(image: ImageFile.ImageFile) -> Image.Image:
    """Pillow scales the pixels of these PNGs to 8 bits, but not the color that stands for clear."""
    if image.format == "PNG" and (clear := image.info.get("transparency")) is not None:
        match image.tile[0].args:
            case "L;2":
                image.info["transparency"] = clear * 85
            case "L;4":
                image.info["transparency"] = clear * 17
            case "RGB;16B":
                image.info["transparency"] = tuple(level >> 8 for level in clear)
    return image


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow would clip deep grays, not scale them."""
    if not image.mode.startswith(("I", "F")):
        return image
    levels = np.nan_to_num(np.asarray(image, np.float32), posinf=0).clip(0)
    clear = image.info.get("transparency")
    # The lightest level is taken for the paper, unless the paper is clear and that level may be ink.
    white = max(levels.max(), 1e-6) if clear is None else 2**16 - 1
    gray = Image.fromarray((levels * (255 / white)).round().astype(np.uint8))
    if clear is not None:
        gray.putalpha(Image.fromarray(levels != clear))
    return gray


def _opaque(image: Image.Image) -> Image.Image:
    """Puts white behind a clear image, or black where the drawing is all light."""
    if not image.has_transparency_data:
        return image
    shown = np.asarray(image.convert("L"))[np.asarray(image.getchannel("A")) > 127]
    is_light = 0 < shown.size < image.width * image.height / 2 and np.mean(shown > 160) > 0.15
    backdrop = Image.new("RGBA", image.size, "black" if is_light and np.mean(shown < 48) < 0.01 else "white")
    return Image.alpha_composite(backdrop, image).convert("RGB")
