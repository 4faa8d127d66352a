"""The errors that users see, and help in wording them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class GridwrightError(Exception):
    """A failure with a message for people. The command prints it without a traceback."""


class InputError(GridwrightError, ValueError):
    """Bad input. The message names the place, then the cause."""


class GenreError(GridwrightError):
    """A mistake in a genre's own code, which its author has to mend."""

    def __str__(self) -> str:
        return f"a mistake in the genre: {super().__str__()}"


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place` in front of any input error raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    """The choice that `word` is probably a misspelling of."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word.lower(), list(choices), n=1, cutoff=likeness)), None)


def unknown(what: str, word: object, choices: Iterable[str]) -> InputError:
    """The error for a name that is not among `choices`, with the likely one or else all of them."""
    choices = list(choices)
    guess = nearest(word, choices) if isinstance(word, str) else None
    advice = f"did you mean {guess!r}?" if guess else f"choose from {', '.join(choices)}"
    return InputError(f"unknown {what} {quoted(word)}; {advice}")


def quoted(value: object) -> str:
    """A user's value for a message: escaped, and cut short if long."""
    try:
        text = repr(value)
    except ValueError:  # Python does not write out an integer of thousands of digits
        return "a very long number"
    return text if len(text) <= 40 else text[:37] + "..."


def missing_extra(feature: str, extra: str) -> GridwrightError:
    """The error for a feature whose optional packages are not installed."""
    return GridwrightError(
        f'{feature} needs the {extra} extra; in the checkout, run: pip install ".[{extra}]"'
    )
