"""Keep users' text harmless, and legible where only some characters can be shown."""

import unicodedata

from gridwright.model.words import printable

_LONGEST_LINE = 2000  # far more than any picture has room for; normalizing can take quadratic time
_JOINERS = "\u200c\u200d"  # they are part of the spelling in Persian and in Indic scripts


def one_line(value: object) -> str:
    """Text without line breaks, or the control characters that could steer a terminal or break XML."""
    text = unicodedata.normalize("NFC", " ".join(str(value).split())[:_LONGEST_LINE])
    return text if text.isprintable() else "".join(c if c in _JOINERS else printable(c) for c in text)


def in_ascii(text: str) -> str:
    """The nearest ASCII: accents are dropped, and what has no likeness is "?"."""
    letters = unicodedata.normalize("NFKD", text.translate(_LIKENESSES))
    return "".join(c if c.isascii() else "?" for c in letters if not unicodedata.combining(c))


_LIKENESSES = str.maketrans(
    "×÷–−’·•∙○●★☼▲♣↑↓←→↖↘↗↙╱╲╳█░─│━┃═║╌╎╸╺╹╻┏┓┗┛┣┫┳┻╋╴╶╵╷╭╮╰╯├┤┬┴┼",
    "x/--'.oxo@*OAT^v<>\\\\///\\X#:-|-|=H.:++++++++++++++++++++++++++",
)
