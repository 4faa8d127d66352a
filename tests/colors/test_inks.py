"""Default inks are judged by CIEDE2000, which shares nothing with the measure that picks them."""

import math
from itertools import combinations

import pytest

import gridwright
from gridwright.api.painting import read_rules


def lab_of(ink):
    parts = [part / 255 for part in bytes.fromhex(ink[1:])]
    r, g, b = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    shares = (
        (0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505,
        0.2126 * r + 0.7152 * g + 0.0722 * b,
        (0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089,
    )
    x, y, z = (math.cbrt(share) if share > 0.008856 else 7.787 * share + 16 / 116 for share in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def ciede2000(one, other):
    def saturation(chroma):
        return math.sqrt(chroma**7 / (chroma**7 + 25**7))

    def cos(degrees):
        return math.cos(math.radians(degrees))

    stretch = 1.5 - saturation((math.hypot(*one[1:]) + math.hypot(*other[1:])) / 2) / 2
    (l1, c1, h1), (l2, c2, h2) = (
        (light, math.hypot(a * stretch, b), math.degrees(math.atan2(b, a * stretch)))
        for light, a, b in (one, other)
    )
    turn = (h2 - h1 + 180) % 360 - 180
    light, chroma, hue = (l1 + l2) / 2 - 50, (c1 + c2) / 2, (h1 + turn / 2) % 360
    t = 1 - 0.17 * cos(hue - 30) + 0.24 * cos(2 * hue) + 0.32 * cos(3 * hue + 6) - 0.2 * cos(4 * hue - 63)
    dl = (l2 - l1) / (1 + 0.015 * light**2 / math.sqrt(20 + light**2))
    dc = (c2 - c1) / (1 + 0.045 * chroma)
    dh = 2 * math.sqrt(c1 * c2) * cos(turn / 2 - 90) / (1 + 0.015 * chroma * t)
    rotation = -2 * saturation(chroma) * cos(60 * math.exp(-(((hue - 275) / 25) ** 2)) - 90)
    return math.sqrt(dl**2 + dc**2 + dh**2 + rotation * dc * dh)


def nearest(inks):
    return min(ciede2000(*pair) for pair in combinations(map(lab_of, inks), 2))


def inks_of(colors):
    return [color.hex for color in read_rules({"rows": 1, "columns": 1, "colors": colors}).colors]


def test_the_measure_sees_inks_that_look_alike():
    assert nearest(["#2a9d5c", "#248f67"]) < 8
    assert nearest(["#000000", "#ffffff"]) == pytest.approx(100, abs=0.01)


def test_any_two_default_inks_differ_from_each_other_and_from_paper():
    assert nearest([*inks_of([f"fabric {number}" for number in range(32)]), "#ffffff"]) >= 19


def test_a_default_ink_gives_way_to_a_stated_one_that_looks_like_it():
    inks = inks_of(["first", "second", {"name": "third", "hex": "#d42a2a"}])
    assert inks[1:] == ["#f7c828", "#d42a2a"]
    assert nearest(inks) >= 19


def test_a_gallery_finds_the_grids_that_were_saved_in_the_former_inks(tmp_path):
    names = [f"fabric {number}" for number in range(9)]
    inks = [*inks_of(names[:8]), "#df9e7e"]
    former = [{"name": name, "hex": ink} for name, ink in zip(names, inks, strict=True)]
    with gridwright.Gallery(tmp_path / "art.db") as gallery:
        gallery.save(
            {"genre": "colors", "rules": {"rows": 1, "columns": 1, "colors": former}, "answer": [[8]]}
        )
        assert gallery.page(rules={"rows": 1, "columns": 1, "colors": names}).total == 1
