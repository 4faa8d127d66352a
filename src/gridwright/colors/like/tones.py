"""Inks and pictures as *tones*: a lightness and two axes of hue, which mix by taking their mean."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gridwright.colors.ruleset import RuleSet

Array: TypeAlias = NDArray[Any]

# JPEG's Y, Cb and Cr. Hue counts for less, since it is by light and dark that people know a face.
_AXES = np.array([[0.299, 0.587, 0.114], [-0.169, -0.331, 0.5], [0.5, -0.419, -0.081]]) * [[1], [0.6], [0.6]]


def tones_of_inks(inks: Sequence[str]) -> Array:
    return _tones(np.array([list(bytes.fromhex(ink[1:])) for ink in inks]))


def tones_of_picture(picture: Image.Image, rules: RuleSet, inks: Array) -> Array:
    """By row and column. The picture's middle is cut to the grid's proportions, and fitted to its inks."""
    proportions = rules.columns / (rules.rows * (rules.cell_aspect or 1))
    width, height = (
        min(picture.width, picture.height * proportions),
        min(picture.height, picture.width / proportions),
    )
    left, top = (picture.width - width) / 2, (picture.height - height) / 2
    box = left, top, picture.width - left, picture.height - top
    tones = _tones(np.asarray(picture.resize((rules.columns, rules.rows), Image.Resampling.BOX, box)))
    # A range of lightness that is wider than the inks' is squeezed, so that shadows keep their detail.
    ends = np.percentile(tones[..., 0], [2, 98])
    tones[..., 0] = np.interp(tones[..., 0], ends, ends.clip(inks[:, 0].min(), inks[:, 0].max()))
    return tones


def _tones(rgb: Array) -> Array:
    tones: Array = rgb / 255 @ _AXES.T
    return tones
