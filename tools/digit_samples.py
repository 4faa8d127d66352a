"""Numbers as screenshots and photos show them: in many fonts, small, blurred, compressed and smudged."""

import random
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gridwright.reading.vision.arrays import resized
from gridwright.reading.vision.digits import JUNK

# Left out: O, l, S, B and the like, which may well be digits in another font.
NOT_DIGITS = "ACEFHKMNPRUVWXYacdefhkmnpruvwxy#+×?%*=@"
NOT_TEXT_FONTS = ("math", "symbol", "d050000l", "z003", "_i.", "_k.", "hairline", "thin", "extralight")
NUMBERS = {
    range(10): 9,
    range(10, 100): 10,
    range(10, 20): 2,
    (11,): 0.5,
    range(100, 1000): 2,
    range(1000, 1700): 0.4,
}
"""How often each kind of number is drawn. Puzzles are full of ones, which are also the easiest to lose."""
LIKE_HELVETICA = ("NimbusSans", "FreeSans", "LiberationSans")
SIZES = (10, 11, 12, 13, 15, 18, 40, 40, 40, 40, 40, 40)
"""Small sizes are hinted, as on a screen. The large one is shrunk, as in a scaled picture."""


def font_families(folder):
    """The text fonts under a folder, by their own folders, so that no big family outweighs the rest."""
    families = {}
    for path in sorted(Path(folder).rglob("*.[ot]tf")):
        if not path.is_symlink() and not any(word in path.name.lower() for word in NOT_TEXT_FONTS):
            families.setdefault(path.parent, []).append(path)
    common = [path for family in families.values() for path in family if path.name.startswith(LIKE_HELVETICA)]
    return [*families.values(), *[common] * (4 if common else 0)]  # most puzzles are set in such a font


def sample(families, rng: random.Random):
    """A tightly cropped scrap of ink, and what it says."""
    font, size = _pick_font(rng.choice(families), rng), rng.choice(SIZES)
    text = label = str(rng.choice(rng.choices(list(NUMBERS), NUMBERS.values())[0]))
    kind = rng.random()
    if kind < 0.07:
        text, label = "".join(rng.choices(NOT_DIGITS, k=rng.choice([1, 1, 2, 3]))), JUNK
    ink = _typeset(font, size, text, rng)
    if 0.07 <= kind < 0.11:
        ink, label = _scribble(rng), JUNK
    elif 0.11 <= kind < 0.14:
        ink, label = _blotted(ink, rng.uniform(0.75, 1.2), rng), JUNK
    elif 0.14 <= kind < 0.17:
        ink = _blotted(ink, rng.uniform(0.15, 0.45), rng)
    ink = _bent(ink, rng)
    if len(ink) > 18 and rng.random() < 0.4:
        ink = _photographed(ink, rng)
    return _cropped(_worn(ink, rng), rng), label


def _pick_font(family, rng):
    """Mostly an upright one."""
    weights = [0.15 if any(w in path.name for w in ("Ital", "Obl", "I.")) else 1 for path in family]
    return rng.choices(family, weights)[0]


@cache
def _font(path, size):
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _glyph(path, size, sign, smooth):
    image = Image.new("L", (2 * size, 2 * size))
    draw = ImageDraw.Draw(image)
    draw.fontmode = "L" if smooth else "1"
    draw.text((size // 4, 3 * size // 2), sign, 255, _font(path, size), anchor="ls")
    return np.asarray(image), _font(path, size).getlength(sign)


def _typeset(font, size, text, rng):
    spacing, smooth = rng.uniform(0.8, 1.1), rng.random() > 0.1
    line, left = np.zeros((2 * size, (2 * len(text) + 1) * size), np.uint8), 0.0
    for sign in text:
        glyph, advance = _glyph(font, size, sign, smooth)
        window = line[:, round(left) : round(left) + 2 * size]
        np.maximum(window, glyph, out=window)
        left += advance * spacing
    if size > 30 and rng.random() < 0.2:
        line = cv2.dilate(line, np.ones((rng.randint(1, 3), rng.randint(2, 3)), np.uint8))
    x, y, width, height = cv2.boundingRect(line)
    return line[y : y + height, x : x + width] if height else _scribble(rng)


def _scribble(rng):
    """What else a cell may hold: crossing lines, a disc or a box."""
    ink, thickness = np.zeros((31, 31), np.uint8), rng.randint(1, 5)
    shape = rng.random()
    if shape < 0.15:
        cv2.circle(ink, (15, 15), 14, 255, -1)
    elif shape < 0.3:
        cv2.rectangle(ink, (0, 0), (rng.randint(20, 30), 30), 255, rng.choice([-1, thickness]))
    else:
        lines = [((0, 15), (30, 15)), ((15, 0), (15, 30)), ((0, 0), (30, 30)), ((0, 30), (30, 0))]
        for start, end in rng.sample(lines, rng.randint(2, 4)):
            cv2.line(ink, start, end, rng.randint(140, 255), thickness, cv2.LINE_AA)
    return ink


def _blotted(ink, share, rng):
    height, width = ink.shape
    center = round(width * rng.uniform(0.2, 0.8)), round(height * rng.uniform(0.2, 0.8))
    axes = round(max(width, 0.8 * height) * share / 2), round(height * share / 2)
    shade = rng.randint(170, 255) if share > 0.5 else rng.choice([0, 130, 255])
    return cv2.ellipse(ink.copy(), center, axes, 0, 0, 360, shade, -1)


def _bent(ink, rng):
    """Stretched, tilted and put on a margin, at the size that it has in the picture."""
    height = ink.shape[0]
    ink = np.pad(ink, height // 3 + 2)
    if height > 16 or rng.random() < 0.4:
        turn = cv2.getRotationMatrix2D((ink.shape[1] / 2, ink.shape[0] / 2), rng.gauss(0, 2), 1)
        turn[0, 1] += rng.gauss(0, 0.03)
        ink = cv2.warpAffine(ink, turn, ink.shape[::-1], flags=cv2.INTER_CUBIC)
        scale = min(1, 6 * 4.5 ** rng.random() / height) if height > 16 else rng.uniform(0.85, 1.3)
        ink = resized(ink, ink.shape[1] * scale * rng.uniform(0.68, 1.2), ink.shape[0] * scale)
    return ink


def _photographed(ink, rng):
    """Out of focus, or smeared or doubled by a hand that shook."""
    side, kind = len(ink), rng.random()
    if kind < 0.5:
        seen = cv2.GaussianBlur(np.float32(ink), (0, 0), rng.uniform(0.02, 0.05) * side)
    else:
        way = rng.uniform(0.04, 0.12) * side * np.exp(2j * np.pi * rng.random())
        stops = np.linspace(-0.5, 0.5, 2 if kind < 0.7 else 5) * way
        moves = (np.float32([[1, 0, stop.real], [0, 1, stop.imag]]) for stop in stops)
        seen = sum(rng.uniform(0.5, 1) * cv2.warpAffine(ink, move, ink.shape[::-1]) for move in moves)
    return np.uint8(seen * rng.uniform(130, 255) / max(seen.max(), 1))


def _worn(ink, rng):
    """Blurred, noisy and compressed, then enlarged as a reader enlarges a cell."""
    gray = (ink / np.float32(255)) ** rng.uniform(0.6, 1.5)
    if rng.random() < 0.5:
        gray = cv2.GaussianBlur(gray, (0, 0), rng.uniform(0.3, 0.3 + 0.03 * len(gray)))
    noise = np.random.default_rng(rng.getrandbits(32)).normal(0, rng.choice([0, 0, 2, 5, 9]), gray.shape)
    gray = np.clip(20 + gray * rng.uniform(110, 235) + noise, 0, 255).astype(np.uint8)
    if rng.random() < 0.5:
        packed = cv2.imencode(".jpg", gray, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(30, 90)])[1]
        gray = cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE)
    scale = rng.uniform(30, 50) / len(gray)
    gray = cv2.resize(gray, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
    return cv2.subtract(gray, np.full_like(gray, rng.randint(18, 35)))


def _cropped(ink, rng):
    """Cut out a little carelessly, now and then with a piece of a neighbor or a line."""
    x, y, width, height = cv2.boundingRect((ink > ink.max() * rng.uniform(0.35, 0.55)).astype(np.uint8))
    left, top, right, bottom = (round(rng.gauss(0, 0.025) * height) for _ in range(4))
    crop = ink[max(0, y - top) : y + height + bottom, max(0, x - left) : x + width + right]
    if min(crop.shape) < 2:
        return ink
    if rng.random() < 0.06:
        crop = np.pad(crop, [(0, 0), rng.sample([0, rng.randint(1, 4)], 2)])
        start = rng.randrange(len(crop))
        crop[start : start + rng.randint(2, 8), rng.choice([0, -1])] = ink.max() * rng.uniform(0.4, 0.8)
    return crop
