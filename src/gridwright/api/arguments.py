"""Checks on the Python values that callers pass, which no parser has seen."""

from collections.abc import Mapping

from gridwright.model.errors import InputError, located, quoted
from gridwright.model.validation import frozen, is_count


def whole_number(name: str, value: object, least: int = 1) -> int:
    require_short_numbers({name: value})
    number: int = frozen(value)
    if not is_count(number) or number < least:
        raise InputError(f"{name}: expected a whole number from {least} up, found {quoted(value)}")
    return number


def require_short_numbers(document: object) -> None:
    """Refuse an integer of thousands of digits, as the parsers do. Python could not write it in a message."""
    try:
        repr(document)
    except RecursionError:
        raise InputError("the values are nested too deeply") from None
    except ValueError:
        for place, part in _named_parts(document).items():
            with located(place):
                require_short_numbers(part)
        raise InputError("a number is too long") from None


def _named_parts(document: object) -> dict[str, object]:
    """The value of each key. Tables in a list are named as other messages name them, as in `section 2`."""
    parts: dict[str, object] = {}
    for key, value in document.items() if isinstance(document, Mapping) else ():
        if isinstance(key, str):
            items = enumerate(value, 1) if isinstance(value, list | tuple) else ()
            parts |= {f"{key} {number}": item for number, item in items if isinstance(item, Mapping)}
            parts[key] = value
    return parts
