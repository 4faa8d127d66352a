"""Random mixes of color rules, as an artist might try them. Nothing here knows which of them have a grid."""

import math
import random

from gridwright.colors.adjacency import ADJACENCY

MOST_SIDES = 20, 40


def mix(number):
    """Even numbers give format 1, and odd ones add keys of format 2."""
    dice = random.Random(number)
    rules = _even_mix(dice, dice.randint(2, 8))
    return _with_format_2(dice, rules) if number % 2 else rules


def _even_mix(dice, colors):
    """The sizes always divide, so that arithmetic alone settles few."""
    height, width = dice.choice(
        [(h, w) for h in range(2, 9) for w in range(2, 9) if h * w % colors == 0 and _steps(colors, h, w)]
    )
    rows, columns = (
        step * dice.randint(math.ceil(6 / step), most // step)
        for step, most in zip(_steps(colors, height, width), MOST_SIDES, strict=True)
    )
    kinds = [{"kind": "rows"}, {"kind": "columns"}, {"kind": "blocks", "rows": height, "columns": width}]
    own = dice.choice([[0], [0, 1], [0, 1, 2]])
    return {
        "rows": rows,
        "columns": columns,
        "adjacency": dice.sample(list(ADJACENCY), dice.choice([0, 1, 1, 2, 2, 3])),
        "colors": [
            {"name": f"ink {index}", "adjacency": dice.sample(list(ADJACENCY), dice.choice(own))}
            for index in range(colors)
        ],
        "distribution": [kind for kind in kinds if dice.random() < 0.8],
    }


def _steps(colors, height, width):
    steps = math.lcm(colors, height), math.lcm(colors, width)
    return steps if all(step <= most for step, most in zip(steps, MOST_SIDES, strict=True)) else None


def _with_format_2(dice, rules):
    changes = [_uneven, _weights, _gradient, _whole, _stock, _spacing, _apart, _wrap, _symmetry, _shape]
    for change in sorted(dice.sample(changes, dice.randint(1, 4)), key=changes.index):
        change(dice, rules)
    return rules


def _loosen(dice, rules):
    rules.setdefault("slack", dice.choice([1, 1, 2, 3]))


def _uneven(dice, rules):
    rules |= {key: rules[key] + dice.randint(-1, 3) for key in ("rows", "columns")}
    _loosen(dice, rules)


def _weights(dice, rules):
    for color in rules["colors"]:
        color["weight"] = dice.choice([1, 1, 1.5, 2, 3])
    _loosen(dice, rules)


def _gradient(dice, rules):
    stops = [[dice.randint(0, 4) for _ in rules["colors"]] for _ in range(dice.randint(2, 3))]
    stops = [stop if any(stop) else [1] * len(stop) for stop in stops]
    rules["distribution"] = [{"kind": dice.choice(["rows", "columns", "rings"]), "weights": stops}]
    _loosen(dice, rules)


def _whole(dice, rules):
    rules["distribution"].append({"kind": "whole"})


def _stock(dice, rules):
    share = rules["rows"] * rules["columns"] / len(rules["colors"])
    dice.choice(rules["colors"])["stock"] = round(share * dice.uniform(0.7, 1.2))
    _loosen(dice, rules)


def _spacing(dice, rules):
    dice.choice([rules, *rules["colors"][:2]])["spacing"] = dice.choice([2, 2, 3])


def _apart(dice, rules):
    names = [color["name"] for color in rules["colors"]]
    rules["apart"] = [dice.sample(names, 2) for _ in range(dice.randint(1, 2))]


def _wrap(dice, rules):
    rules["wrap"] = dice.choice(["across", "down", "both"])


def _symmetry(dice, rules):
    rules["symmetry"] = dice.choice(["mirror", "rotational", "diagonal", "quarter", "full"])
    if rules["symmetry"] not in ("mirror", "rotational"):
        rules["columns"] = rules["rows"]
    if dice.random() < 0.7:
        _loosen(dice, rules)


def _shape(dice, rules):
    """A diamond, an ellipse or a rounded rectangle."""
    rows, columns, power = rules["rows"], rules["columns"], dice.choice([1, 2, 4])

    def is_inside(row, column):
        return (
            abs((2 * row + 1 - rows) / rows) ** power + abs((2 * column + 1 - columns) / columns) ** power
            <= 1
        )

    lines = ["".join(".#"[is_inside(row, column)] for column in range(columns)) for row in range(rows)]
    rules["shape"] = "\n".join(lines)
    _loosen(dice, rules)
