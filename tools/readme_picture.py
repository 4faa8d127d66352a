"""Draws the picture at the top of the README: `python -m tools.readme_picture`."""

from pathlib import Path

from PIL import Image, ImageOps

import gridwright

PATH = Path(__file__).parent.parent / "docs" / "images" / "overview.png"
GENRES = ("slant", "sudoku", "nonogram", "masyu", "akari", "hashi", "kakuro", "slitherlink")
SIDE, GAP = 210, 16


def overview():
    height, across = 2 * SIDE + GAP, len(GENRES) // 2
    art = gridwright.paint("featured", seed=1, palette="bauhaus").picture().image(width=4 * height)
    art = ImageOps.contain(art, (2 * height, height))
    sheet = Image.new("RGB", (art.width + across * (SIDE + GAP) + GAP, height), "white")
    sheet.paste(art)
    for index, genre in enumerate(GENRES):
        solved = gridwright.draw(f"example:{genre}", answer=True).image(width=3 * SIDE).convert("RGB")
        row, column = divmod(index, across)
        corner = art.width + 2 * GAP + column * (SIDE + GAP), row * (SIDE + GAP)
        sheet.paste(ImageOps.pad(solved, (SIDE, SIDE), color="white"), corner)
    return sheet


if __name__ == "__main__":
    overview().quantize(128).save(PATH, optimize=True)
