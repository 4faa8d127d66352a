"""The rules of color grids, written again in the plainest way, and small rule sets to try them on."""

import random
from collections import defaultdict

from gridwright.colors.adjacency import ADJACENCY

NAMES = ["red", "yellow", "blue", "purple", "green", "cyan"]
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


def groups_of(rules, spec):
    rows, columns = rules["rows"], rules["columns"]
    heights = [
        h for h in range(rows, 0, -2) if h * columns % rows == 0 == (columns - h * columns // rows) % 2
    ]
    keys = {
        "rows": lambda r, c: r // spec.get("span", 1),
        "columns": lambda r, c: c // spec.get("span", 1),
        "blocks": lambda r, c: (r // spec["rows"], c // spec["columns"]),
        "map": lambda r, c: spec["map"].split()[r][c],
        "rings": lambda r, c: min(
            h for h in heights if abs(2 * r + 1 - rows) < h and abs(2 * c + 1 - columns) * rows < h * columns
        ),
    }
    found = defaultdict(list)
    for r in range(rows):
        for c in range(columns):
            found[keys[spec["kind"]](r, c)].append((r, c))
    return [found[key] for key in sorted(found)]


def quotas_of(rules):
    """Each group's cells with its counts."""
    colors = len(rules["colors"])
    return [
        (cells, spec["counts"][number] if "counts" in spec else [len(cells) / colors] * colors)
        for spec in rules["distribution"]
        for number, cells in enumerate(groups_of(rules, spec))
    ]


def is_crowded(rules, grid):
    """Whether the filled cells of `grid`, a dict, break an adjacency rule."""
    for (r, c), color in grid.items():
        names = {*rules["adjacency"], *rules["colors"][color]["adjacency"]}
        names |= {"slash", "backslash"} if "corner" in names else set()
        near = {
            (a, b): grid[r + a, c + b] == color
            for a in (-1, 0, 1)
            for b in (-1, 0, 1)
            if (r + a, c + b) in grid
        }
        if any(near.get(STEPS[name]) for name in names & STEPS.keys()):
            return True
        if "rectangle" in names and any(
            near.get((0, b)) and near.get((a, 0)) for a in (-1, 1) for b in (-1, 1)
        ):
            return True
        if "island" in names and any(
            near.get((1, b)) and near.get((1, 0)) is near.get((0, b)) is False for b in (-1, 1)
        ):
            return True
    return False


def is_overdrawn(quotas, grid):
    return any(
        sum(grid.get(cell) == color for cell in cells) > count
        for cells, counts in quotas
        for color, count in enumerate(counts)
    )


def all_grids(rules):
    """Every grid that obeys the rules, by trying each color in each cell."""
    rows, columns, quotas = rules["rows"], rules["columns"], quotas_of(rules)
    pinned = [(tuple(pin["at"]), pin["color"]) for pin in rules.get("pins", ())]

    def extend(grid):
        if len(grid) == rows * columns:
            yield tuple(tuple(grid[r, c] for c in range(columns)) for r in range(rows))
            return
        cell = divmod(len(grid), columns)
        for color in range(len(rules["colors"])):
            larger = grid | {cell: color}
            is_pinned_otherwise = any(at == cell and held != color for at, held in pinned)
            if not (is_pinned_otherwise or is_crowded(rules, larger) or is_overdrawn(quotas, larger)):
                yield from extend(larger)

    return extend({})


def obeys(rules, answer):
    grid = {(r, c): color for r, row in enumerate(answer) for c, color in enumerate(row)}
    return (
        len(grid) == rules["rows"] * rules["columns"]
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
