"""Tells which number a scrap of ink shows.

A small convolutional network, which `tools/train_digits.py` trains on rendered digits, scores each narrow
slice of the scrap. The slices are then spelled out together (CTC), so digits that touch need no cutting.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gridwright.jobs.clock import checkpoint
from gridwright.reading.vision.arrays import Array, resized

HEIGHT, WIDTH = 20, 56
"""The size of the network's input, which holds up to four digits."""
GAP, JUNK = "_", "?"
ALPHABET = f"{GAP}0123456789{JUNK}"
POOLS = ((2, 2), (2, 2), (1, 1), (1, 1), (1, 1))
"""How much each layer shrinks its output."""

_WIDENING = 1.6
"""Ink is stretched, so that a narrow 11 has slices enough for two signs and the gap between them."""
_BATCH = 128
_BEAM = 8
_NEGLIGIBLE = 1e-4


def framed(ink: Array) -> Array:
    """Tightly cropped ink as the network takes it: one height, centered, and at most 1."""
    height = HEIGHT - 4
    width = min(WIDTH - 4, _WIDENING * height * ink.shape[1] / ink.shape[0])
    scaled = resized(ink.astype(np.float32), width, height)
    frame = np.zeros((HEIGHT, WIDTH), np.float32)
    left = (WIDTH - scaled.shape[1]) // 2
    frame[2:-2, left : left + scaled.shape[1]] = scaled / max(scaled.max(), 1e-6)
    return frame


def recognize(inks: Sequence[Array]) -> list[dict[int, float]]:
    """For each scrap, the chance of each number that it may be. The rest is the chance that it is none."""
    found = []
    for start in range(0, len(inks), _BATCH):
        checkpoint()
        frames = np.stack([framed(ink) for ink in inks[start : start + _BATCH]])
        found += [_numbers(_spellings(slices)) for slices in _slice_chances(frames)]
    return found


@cache
def _layers() -> list[tuple[Array, Array]]:
    with (files(__package__) / "digits.npz").open("rb") as file, np.load(file) as stored:
        return [
            (stored[f"kernel{depth}"].astype(np.float32), stored[f"bias{depth}"].astype(np.float32))
            for depth in range(len(POOLS))
        ]


def _slice_chances(frames: Array) -> Array:
    """The chance of each sign of the alphabet, by frame and slice."""
    features = frames[..., None]
    for (kernel, bias), (down, across) in zip(_layers(), POOLS, strict=True):
        scores = _convolved(features, kernel) + bias
        count, height, width, depth = scores.shape
        pooled = scores.reshape(count, height // down, down, width // across, across, depth).max((2, 4))
        features = np.maximum(pooled, 0)
    odds: Array = np.exp(scores[:, 0] - scores[:, 0].max(-1, keepdims=True))
    return np.asarray(odds / odds.sum(-1, keepdims=True))


def _convolved(features: Array, kernel: Array) -> Array:
    """A kernel as tall as the features folds them into one row; any other keeps their size."""
    height, width = kernel.shape[:2]
    above = 0 if height == features.shape[1] else height // 2
    padded = np.pad(features, ((0, 0), (above, above), (width // 2, width // 2), (0, 0)))
    windows = sliding_window_view(padded, (height, width), axis=(1, 2))
    return np.tensordot(windows, kernel, axes=((4, 5, 3), (0, 1, 2)))


def _spellings(slices: Array) -> dict[str, float]:
    """The likely digits. A sign that goes on over several slices counts once, unless a gap parts them."""
    beam = {("", GAP): 1.0}
    for chances in slices[:, :-1].tolist():
        signs = [pair for pair in zip(ALPHABET[:-1], chances, strict=True) if pair[1] > _NEGLIGIBLE]
        longer: dict[tuple[str, str], float] = defaultdict(float)
        for (text, last), so_far in beam.items():
            for sign, chance in signs:
                if so_far * chance > _NEGLIGIBLE:
                    longer[text if sign in (GAP, last) else text + sign, sign] += so_far * chance
        beam = dict(sorted(longer.items(), key=lambda item: -item[1])[: 2 * _BEAM])
    texts: dict[str, float] = defaultdict(float)
    for (text, _), chance in beam.items():
        texts[text] += chance
    return texts


def _numbers(texts: dict[str, float]) -> dict[int, float]:
    numbers: dict[int, float] = defaultdict(float)
    for text, chance in texts.items():
        if text:
            numbers[int(text)] += chance
    return dict(sorted(numbers.items(), key=lambda item: -item[1])[:_BEAM])
