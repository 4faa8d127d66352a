"""Messages that name a flag of the command, as they read on a page, which has a menu instead."""

import re

_REWORDED = {
    r"to choose, give --genre .*": "to choose, open it again from the Genre menu",
    r"--genre says which it is": "the Genre menu says which it is",
    r"with --genre": "in the Genre menu",
    r"--overlay shows what was read": "Edit shows what was read beside the screenshot",
    r"no such file or picture as (.*)--list-pictures": r"no such picture as \1the menu",
    r"try another size, level or seed": "try again, or choose another size or level",
    r"try --(\w+), or another size, level or seed": r"tick \1, or choose another size or level",
    r"try --(\w+)": r"tick \1",
    r"raise --time-limit": "start the studio with a longer time limit",
}


def for_the_page(message: str) -> str:
    for flagged, plain in _REWORDED.items():
        message = re.sub(flagged, plain, message)
    return message
