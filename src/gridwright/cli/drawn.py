"""Files that show a result beside the usual output: pictures, animations and pages."""

from pathlib import Path
from typing import TYPE_CHECKING

from gridwright.cli.streams import note
from gridwright.drawing.drawable import Drawable
from gridwright.jobs.files import require_folder, write_whole

if TYPE_CHECKING:
    from gridwright.colors.drawing import Look
    from gridwright.colors.study.fill import Fill

PAGE_FILES = (".html", ".htm")


def file_among(output: Path | None, *endings: str) -> Path | None:
    """`output`, if its name has one of the endings."""
    if output is None or output.suffix.lower() not in endings:
        return None
    require_folder(output)
    return output


def write_picture(
    path: Path, picture: Drawable | None, width: str | None = None, dpi: float | None = None
) -> None:
    if picture is None:
        _note_nothing_to_draw(path)
    else:
        picture.save(path, width, dpi)
        note(f"Wrote {path}")


def write_animation(path: Path, fill: "Fill | None", look: "Look", width: str | None) -> None:
    if fill is None:
        _note_nothing_to_draw(path)
    else:
        write_whole(path, fill.animation(look, width))
        note(f"Wrote {path}")


def _note_nothing_to_draw(path: Path) -> None:
    note(f"There is nothing to draw, so {path} was not written.")
