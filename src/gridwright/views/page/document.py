"""The HTML file: the desk's own board, a script that plays it, and the puzzles."""

import hashlib
import json
import os
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template

from gridwright.drawing.inks import stylesheet
from gridwright.drawing.plain import one_line
from gridwright.jobs.files import write_whole
from gridwright.views.page.linking import linked
from gridwright.views.page.playable import Playable

MOST_PUZZLES = 500

_WEB = Path(str(files("gridwright"))) / "web"
"""Only its files are read. The studio serves the same ones, so the two boards cannot drift apart."""
_STYLES = ("theme", "controls", "puzzle", "notes", "player")


@dataclass(frozen=True)
class Page:
    """Puzzles as one HTML file that plays with no server and no network."""

    puzzles: Sequence[Playable] = field(repr=False)
    title: str = ""

    def html(self) -> str:
        records, script = [puzzle.record for puzzle in self.puzzles], _script()
        genres = {record["title"] for record in records}
        title = one_line(self.title)
        data = json.dumps({"title": title, "puzzles": records}, separators=(",", ":"))
        return Template(_read("pages/player.html")).substitute(
            title=escape(title or (genres.pop() if len(genres) == 1 else "Puzzles")),
            styles=stylesheet() + "".join(_read(f"static/css/{name}.css") for name in _STYLES),
            data=data.replace("<", r"\u003c"),  # so that no text can end the element
            script=script,
            digest=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """The file is written whole or not at all."""
        write_whole(path, self.html().encode())


@cache
def _script() -> str:
    return linked(_WEB / "static/js/player/main.js")


def _read(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")
