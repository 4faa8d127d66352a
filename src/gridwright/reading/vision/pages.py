"""The pages of a picture: those of a PDF, or the one that an image is."""

from collections.abc import Container, Iterator
from math import inf
from threading import Lock
from typing import Any

from PIL import Image

from gridwright.jobs.clock import checkpoint
from gridwright.model.errors import InputError, missing_extra
from gridwright.reading.images import is_pdf
from gridwright.reading.vision.loading import load

MOST_PAGES = 200

_LONGER_SIDE = 2400
"""In pixels, whatever the paper. That is about 200 to an inch of A4."""
_PDFIUM = Lock()
"""PDFium may not be called from two threads at once."""


def pages_of(data: bytes, wanted: Container[int] = range(MOST_PAGES)) -> Iterator[Image.Image]:
    if not is_pdf(data):
        yield load(data)
        return
    try:
        import pypdfium2
    except ImportError as error:
        raise missing_extra("reading a PDF", "vision") from error
    try:
        with _PDFIUM:
            document = pypdfium2.PdfDocument(data)
            count = len(document)
        try:
            if count > MOST_PAGES:
                raise InputError(f"the PDF has {count:,} pages; the limit is {MOST_PAGES}")
            for number in filter(wanted.__contains__, range(count)):
                checkpoint()
                with _PDFIUM:
                    page = document[number]
                    image = _rendered(page)
                    page.close()
                yield image
        finally:
            with _PDFIUM:
                document.close()
    except pypdfium2.PdfiumError as error:
        is_locked = "password" in str(error).lower()
        raise InputError("the PDF needs a password" if is_locked else "the PDF is damaged") from None


def _rendered(page: Any) -> Image.Image:
    """A page whose boxes leave it no proper size is blank, and the others are still read."""
    if not all(0 < side < inf for side in page.get_size()):
        return Image.new("RGB", (1, 1), "white")
    image: Image.Image = page.render(scale=_LONGER_SIDE / max(page.get_size())).to_pil()
    return image.convert("RGB")
