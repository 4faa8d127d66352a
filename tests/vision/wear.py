"""What happens to a picture of a puzzle on its way to us. Each step takes and gives a Pillow image."""

import io

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **({"compress_level": 1} if kind == "PNG" else {}) | options)
    return file.getvalue()


def scaled(image, factor):
    return image.resize((round(image.width * factor), round(image.height * factor)), Image.Resampling.LANCZOS)


def compressed(image, quality):
    return Image.open(io.BytesIO(encoded(image, "JPEG", quality=quality)))


def tilted(image, degrees, fill=None):
    return image.rotate(
        degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=fill or image.getpixel((0, 0))
    )


def noisy(image, deviation, seed=0):
    noise = np.random.default_rng(seed).normal(0, deviation, (image.height, image.width, 1))
    return Image.fromarray((np.asarray(image) + noise).clip(0, 255).astype(np.uint8))


def on_page(image):
    """In a window with a toolbar, a frame and lines of text, some with numbers in them."""
    page = Image.new("RGB", (image.width + 420, image.height + 260), "#f4f4f0")
    draw, font = ImageDraw.Draw(page), ImageFont.load_default(17)
    draw.rectangle((0, 0, page.width, 44), "#28384a")
    draw.text((20, 12), "Puzzle 2417 of 3000     Time 03:18     Undo   Redo   Check", "white", font)
    for line in range(9):
        draw.rectangle((16, 80 + 38 * line, 170, 110 + 38 * line), "white", "#888888")
        draw.text((28, 85 + 38 * line), f"Level {line + 1}: {5 + line} by {7 + line}", "black", font)
    for line in range(4):
        words = "Fill in the grid so that all 81 cells obey the rules. " * 4
        draw.text((200, image.height + 140 + 24 * line), words[line * 7 :], "#222222", font)
    page.paste(image, (230, 100))
    draw.rectangle((222, 92, 237 + image.width, 107 + image.height), outline="#777777", width=2)
    return page


def photographed(image, seed=0):
    """On a desk, a little askew, in uneven light and slightly out of focus."""
    rng = np.random.default_rng(seed)
    sheet = np.asarray(ImageOps.expand(scaled(image, 1.5), 40, image.getpixel((0, 0))))
    size = np.array(sheet.shape[1::-1])
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * size
    moved = corners + size * (0.08 + rng.uniform(-0.045, 0.045, (4, 2)))
    view = cv2.getPerspectiveTransform(np.float32(corners), np.float32(moved))
    photo = cv2.warpPerspective(sheet, view, (size * 1.16).astype(int).tolist(), borderValue=(110, 84, 60))
    light = np.linspace(0.95, 0.72, photo.shape[1])[:, None] * np.linspace(1, 0.88, len(photo))[:, None, None]
    lit = Image.fromarray((photo * light + 12).astype(np.uint8)).filter(ImageFilter.GaussianBlur(0.8))
    return compressed(noisy(lit, 4, seed), 80)


def curled(image):
    """On a page that bulges, so that its lines bow by about a thirtieth of its side."""
    down, across = np.indices((image.height, image.width), np.float32)
    bulge = np.sin(np.pi * across / image.width) * (0.4 + down / image.height) * image.height / 30
    places = across + np.sin(np.pi * down / image.height) * image.width / 50, down + bulge
    return Image.fromarray(
        cv2.remap(np.asarray(image), *places, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    )


WEAR = {
    "clean": lambda image: image,
    "three quarters": lambda image: scaled(image, 0.75),
    "enlarged": lambda image: scaled(image, 1.7),
    "JPEG 40": lambda image: compressed(image, 40),
    "inverted": ImageOps.invert,
    "noisy": lambda image: noisy(image, 10),
    "on a page": on_page,
    "tilted": lambda image: tilted(image, 4),
    "photographed": photographed,
    "curled": curled,
}
