"""What poppler makes of a PDF."""

import re
import subprocess
from typing import NamedTuple

from tests.support import program


class Word(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    text: str


def poppler(name, *arguments):
    done = subprocess.run([program(name), *arguments], capture_output=True, encoding="utf-8", check=True)
    assert not done.stderr.replace("no word list", "").strip()  # which is said of a blank page
    return done.stdout


def pages(path):
    """The text of each page, on one line."""
    text = poppler("pdftotext", "-enc", "UTF-8", "-layout", path, "-")
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def words(path):
    """The words of each page, with their boxes."""
    word = r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>'
    return [
        [Word(*map(float, box), text) for *box, text in re.findall(word, page)]
        for page in poppler("pdftotext", "-enc", "UTF-8", "-bbox", path, "-").split("<page ")[1:]
    ]


def box(path, name, page=1):
    listing = poppler("pdfinfo", "-box", "-f", str(page), "-l", str(page), path)
    return [float(number) for number in re.search(rf"{name}:(.*)", listing)[1].split()]


def fonts(path):
    """Whether each font is embedded, by its name."""
    rows = [line.split() for line in poppler("pdffonts", path).splitlines()[2:]]
    return {row[0].partition("+")[2] or row[0]: row[-5] == "yes" for row in rows}


def bookmarks(path):
    listing = poppler("pdftohtml", "-xml", "-i", "-q", "-stdout", path)
    return [(title, int(page)) for page, title in re.findall(r'<item page="(\d+)">(.*?)</item>', listing)]
