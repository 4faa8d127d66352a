"""The rules of color grids, written again in the plainest way, and small rule sets to try them on."""

import random
from collections import defaultdict
from fractions import Fraction

from gridwright.colors.adjacency import ADJACENCY

NAMES = ["red", "yellow", "blue", "purple", "green", "cyan", "orange", "black"]
STEPS = {"horizontal": (0, 1), "vertical": (1, 0), "slash": (1, -1), "backslash": (1, 1)}


def rules_of(rows, columns, colors, adjacency="", distribution=(), **more):
    """`colors` is how many, or each one's own adjacency rules."""
    own = [""] * colors if isinstance(colors, int) else colors
    return {
        "rows": rows,
        "columns": columns,
        "colors": [{"name": NAMES[index], "adjacency": names.split()} for index, names in enumerate(own)],
        "adjacency": adjacency.split(),
        "distribution": [{"kind": spec} if isinstance(spec, str) else spec for spec in distribution],
        **more,
    }


def blocks(rows, columns, **more):
    return {"kind": "blocks", "rows": rows, "columns": columns, **more}


def pins(*triples):
    return [{"at": [row, column], "color": color} for row, column, color in triples]


def cells_of(rules):
    drawn = rules.get("shape", "").split()
    every = [(r, c) for r in range(rules["rows"]) for c in range(rules["columns"])]
    return [(r, c) for r, c in every if not drawn or drawn[r][c] != "."]


def groups_of(rules, spec):
    rows, columns = rules["rows"], rules["columns"]
    heights = [
        h for h in range(rows, 0, -2) if h * columns % rows == 0 == (columns - h * columns // rows) % 2
    ]
    keys = {
        "whole": lambda r, c: 0,
        "rows": lambda r, c: r // spec.get("span", 1),
        "columns": lambda r, c: c // spec.get("span", 1),
        "blocks": lambda r, c: (r // spec["rows"], c // spec["columns"]),
        "map": lambda r, c: spec["map"].split()[r][c],
        "rings": lambda r, c: min(
            h for h in heights if abs(2 * r + 1 - rows) < h and abs(2 * c + 1 - columns) * rows < h * columns
        ),
    }
    found = defaultdict(list)
    for r, c in cells_of(rules):
        found[keys[spec["kind"]](r, c)].append((r, c))
    return [found[key] for key in sorted(found)]


def shares_of(rules, spec, groups, number):
    if "counts" in spec:
        return spec["counts"][number]
    stops = spec.get("weights", [[color.get("weight", 1) for color in rules["colors"]]])
    place = Fraction(number * (len(stops) - 1), len(groups) - 1 or 1)
    pulls = [max(0, 1 - abs(place - at)) for at in range(len(stops))]
    weights = [
        sum(pull * Fraction(str(weight)) for pull, weight in zip(pulls, line, strict=True))
        for line in zip(*stops, strict=True)
    ]
    return [len(groups[number]) * weight / sum(weights) for weight in weights]


def quotas_of(rules):
    """Each group's cells, with the counts that each color may have there."""
    every = cells_of(rules)
    found = [(every, [range(color.get("stock", len(every)) + 1) for color in rules["colors"]])]
    for spec in rules["distribution"]:
        groups, slack = groups_of(rules, spec), spec.get("slack", rules.get("slack", 0))
        for number, cells in enumerate(groups):
            allowed = [
                [n for n in range(len(cells) + 1) if n == share or (share and abs(n - share) < slack)]
                for share in shares_of(rules, spec, groups, number)
            ]
            found.append((cells, allowed))
    return found


def step(rules, cell, down, across):
    r, c = cell[0] + down, cell[1] + across
    wrap = rules.get("wrap", "none")
    return r % rules["rows"] if wrap in "down both" else r, c % rules[
        "columns"
    ] if wrap in "across both" else c


def images_of(rules, r, c):
    up, back = rules["rows"] - 1 - r, rules["columns"] - 1 - c
    return {
        None: [],
        "mirror": [(r, back)],
        "rotational": [(up, back)],
        "diagonal": [(c, r)],
        "quarter": [(c, up)],
        "full": [(c, up), (r, back)],
    }[rules.get("symmetry")]


def is_crowded(rules, grid):
    """Whether the filled cells of `grid`, a dict, break a rule on neighbors or the symmetry."""
    waiting = set(cells_of(rules)) - grid.keys()
    return any(is_crowded_at(rules, grid, waiting, cell) for cell in grid)


def is_crowded_at(rules, grid, waiting, cell):
    color, own = grid[cell], rules["colors"][grid[cell]]
    names = {*rules["adjacency"], *own.get("adjacency", ())}
    names |= {"slash", "backslash"} if "corner" in names else set()
    reach = max(rules.get("spacing", 1), own.get("spacing", 1))

    def same(*offset):
        return grid.get(step(rules, cell, *offset)) == color

    def differs(*offset):
        return not same(*offset) and step(rules, cell, *offset) not in waiting

    sides = [grid.get(step(rules, cell, *offset)) for offset in ((0, 1), (1, 0))]
    pairs = [{own["name"], rules["colors"][other]["name"]} for other in sides if other is not None]
    return (
        any(same(*STEPS[name]) for name in names & STEPS.keys())
        or ("rectangle" in names and any(same(0, b) and same(a, 0) for a in (-1, 1) for b in (-1, 1)))
        or ("island" in names and any(same(1, b) and differs(1, 0) and differs(0, b) for b in (-1, 1)))
        or any(same(a, b) for a in range(1 - reach, reach) for b in range(1 - reach, reach) if a or b)
        or any(set(pair) in pairs for pair in rules.get("apart", ()))
        or any(at not in waiting and grid.get(at) != color for at in images_of(rules, *cell))
    )


def is_overdrawn(quotas, grid):
    """Whether some count can no longer come out right."""
    for cells, allowed in quotas:
        held = [grid.get(cell) for cell in cells]
        for color, counts in enumerate(allowed):
            if not any(0 <= count - held.count(color) <= held.count(None) for count in counts):
                return True
    return False


def answer_of(rules, grid):
    return tuple(tuple(grid.get((r, c), "#") for c in range(rules["columns"])) for r in range(rules["rows"]))


def all_grids(rules):
    """Every grid that obeys the rules, by trying each color in each cell."""
    cells, quotas = cells_of(rules), quotas_of(rules)
    pinned = [(tuple(pin["at"]), pin["color"]) for pin in rules.get("pins", ())]

    def extend(grid):
        if len(grid) == len(cells):
            yield answer_of(rules, grid)
            return
        cell = cells[len(grid)]
        for color in range(len(rules["colors"])):
            larger = grid | {cell: color}
            is_pinned_otherwise = any(at == cell and held != color for at, held in pinned)
            if not (is_pinned_otherwise or is_overdrawn(quotas, larger) or is_crowded(rules, larger)):
                yield from extend(larger)

    return extend({})


def obeys(rules, answer):
    grid = {(r, c): color for r, row in enumerate(answer) for c, color in enumerate(row) if color != "#"}
    return (
        list(grid) == cells_of(rules)
        and all(grid[tuple(pin["at"])] == pin["color"] for pin in rules.get("pins", ()))
        and not is_crowded(rules, grid)
        and not is_overdrawn(quotas_of(rules), grid)
    )


def tiny_rules(seed):
    """A random rule set of at most 12 cells, with every kind of rule. About half are impossible."""
    rng = random.Random(seed)
    rows, columns, colors = rng.choice([(2, 6, 2), (3, 3, 3), (3, 4, 2), (2, 4, 2), (2, 3, 3), (4, 2, 4)])
    own = [" ".join(rng.sample(list(ADJACENCY), rng.choice([0, 0, 1, 2]))) for _ in range(colors)]
    drawn = "\n".join("".join(rng.choices("abc", k=columns)) for _ in range(rows))
    kinds = ["rows", "columns", "rings", {"kind": "map", "map": drawn}, blocks(rows, 2 - columns % 2)]
    pinned = [
        [rng.randrange(limit) for limit in (rows, columns, colors)] for _ in range(rng.choice([0, 1, 3]))
    ]
    common = rng.choice(["", "", "", *ADJACENCY])
    rules = rules_of(rows, columns, own, common, rng.sample(kinds, rng.randint(1, 3)), pins=pins(*pinned))
    sample = {(r, c): rng.randrange(colors) for r in range(rows) for c in range(columns)}
    for spec in rules["distribution"]:
        if rng.random() < 0.25:  # the same colors in other places, so that only the totals agree
            sample = dict(zip(sample, rng.sample(list(sample.values()), len(sample)), strict=True))
        if any(len(cells) % colors for cells in groups_of(rules, spec)) or rng.random() < 0.3:
            spec["counts"] = [
                [sum(sample[cell] == color for cell in cells) for color in range(colors)]
                for cells in groups_of(rules, spec)
            ]
    return rules


def tiny_format_2(seed):
    """A random rule set of at most 9 cells, with any keys of format 2. About half are impossible."""
    rng = random.Random(seed)
    rows, columns, colors = rng.choice(
        [(3, 3, 3), (3, 3, 2), (2, 4, 3), (1, 6, 3), (5, 1, 3), (2, 2, 4), (2, 3, 4)]
    )
    own = [" ".join(rng.sample(list(ADJACENCY), rng.choice([0, 0, 1]))) for _ in range(colors)]
    kinds = ["whole", "rows", "columns", "rings", blocks(2, 2)]
    rules = rules_of(
        rows, columns, own, "", rng.sample(kinds, rng.randint(0, 2)), slack=rng.choice([1, 1, 2])
    )

    def sometimes(table, odds, **choices):
        table |= {key: rng.choice(values) for key, values in choices.items() if rng.random() < odds}

    marks = ["#", *rng.choices("####.", k=rows * columns - 1)]
    sometimes(
        rules,
        0.3,
        wrap=["across", "down", "both"],
        symmetry=["mirror", "rotational", *["diagonal", "quarter", "full"] * (rows == columns)],
        shape=["\n".join("".join(marks[r * columns :][:columns]) for r in range(rows))],
        apart=[[rng.choices(NAMES[:colors], k=2)]],
    )
    sometimes(rules, 0.1, spacing=[2], pins=[pins(*[(*rng.choice(cells_of(rules)), k) for k in (0, 1)])])
    for color in rules["colors"]:
        sometimes(color, 0.15, weight=[0.1, 0.5, 2, 3], stock=[0, 1, 2, 4], spacing=[2, 3])
    for spec in rules["distribution"]:
        stops = [rng.sample([0, 0.3, 1, 1, 2], colors) for _ in range(rng.randint(1, 3))]
        sometimes(spec, 0.2, weights=[stops], slack=[0, 1, 3])
    if rng.random() < 0.3:
        drawn = "\n".join("".join(rng.choices("abc", k=columns)) for _ in range(rows))
        bands = [{"kind": kind, "span": 2} for kind in ("rows", "columns")]
        rules["distribution"].append(spec := rng.choice([*bands, {"kind": "map", "map": drawn}]))
        dealt = [rng.choices(range(colors), k=len(cells)) for cells in groups_of(rules, spec)]
        sometimes(spec, 0.5, counts=[[[hand.count(color) for color in range(colors)] for hand in dealt]])
    return rules
