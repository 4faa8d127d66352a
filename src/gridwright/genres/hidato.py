"""Hidato: Numbrix with diagonal steps."""

from gridwright.genres.numbrix.puzzle import Numbrix


class Hidato(Numbrix):
    """A Hidato puzzle. `givens` holds a number, None for an open cell, or "#" for a hole."""

    genre = "hidato"
    title = "Hidato"
    instructions = (
        "Fill in the numbers from 1 up, so that each touches the one before, by a side or a corner."
    )
    other_names = ("hidoku",)
    detectable = False  # it looks just like Numbrix
    steps = (*Numbrix.steps, (-1, -1), (-1, 1), (1, -1), (1, 1))
