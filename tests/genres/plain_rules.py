"""Each genre's rules, said plainly over its JSON, with no code of the product."""

from collections import Counter, defaultdict
from itertools import accumulate, groupby, pairwise, product
from math import isqrt, prod

STEPS = {"right": (0, 1), "down": (1, 0), "left": (0, -1), "up": (-1, 0)}


def table(rows):
    return {(r, c): rows[r][c] for r in range(len(rows)) for c in range(len(rows[r]))}


def holding(rows, wanted):
    return {cell for cell, value in table(rows).items() if value == wanted}


def numbers_in(rows):
    return [(cell, value) for cell, value in table(rows).items() if isinstance(value, int)]


def columns_of(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def king_distance(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def pairs_at(cells, measure):
    return [(a, b) for a in cells for b in cells if a < b and measure(a, b) == 1]


def pieces(cells, pairs=None):
    """The connected groups, by merging."""
    found = [{cell} for cell in cells]
    for a, b in pairs_at(cells, distance) if pairs is None else pairs:
        met = [piece for piece in found if a in piece or b in piece]
        found = [piece for piece in found if piece not in met] + [set().union(*met)]
    return found


def by_value(rows):
    found = defaultdict(set)
    for cell, value in table(rows).items():
        found[value].add(cell)
    return found


def beyond(cell, way, among):
    """The cells one way from a cell, for as long as they are among some."""
    following = cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]
    return [following, *beyond(following, way, among)] if following in among else []


def is_latin(rows):
    return all(set(line) == set(range(1, len(rows) + 1)) for line in [*rows, *columns_of(rows)])


def keeps_givens(puzzle, answer):
    return all(answer[r][c] == given for (r, c), given in numbers_in(puzzle["givens"]))


def is_wall(shaded):
    has_pool = any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= shaded for r, c in shaded)
    return not has_pool and len(pieces(shaded)) < 2


def is_scattered(answer):
    return not pairs_at(holding(answer, "#"), distance) and len(pieces(holding(answer, "."))) == 1


def drawn(answer):
    """The number of lines between each two points that have any."""
    across = {((r, c), (r, c + 1)): int(n) for (r, c), n in table(answer["horizontal"]).items()}
    down = {((r, c), (r + 1, c)): int(n) for (r, c), n in table(answer["vertical"]).items()}
    return {pair: n for pair, n in (across | down).items() if n}


def loop_points(answer):
    """The points on the one loop; none if the lines are no such thing."""
    degrees = Counter(point for pair in drawn(answer) for point in pair)
    return (
        set(degrees) if set(degrees.values()) == {2} and len(pieces(degrees, drawn(answer))) == 1 else set()
    )


# Numbers


def sudoku(puzzle, answer):
    size, high = len(answer), isqrt(len(answer))
    regions = puzzle.get("regions") or [
        [(r // high, c * high // size) for c in range(size)] for r in range(size)
    ]
    cages = [([answer[r][c] for r, c in cage["cells"]], cage["total"]) for cage in puzzle.get("cages", ())]
    return (
        keeps_givens(puzzle, answer)
        and all(len({answer[r][c] for r, c in region}) == size for region in by_value(regions).values())
        and all(
            len(set(numbers)) == len(numbers) and total in (None, sum(numbers)) for numbers, total in cages
        )
        and is_latin(answer)
    )


def calcudoku(puzzle, answer):
    def makes(cells, total, operation):
        first, *others = numbers = sorted((answer[r][c] for r, c in cells), reverse=True)
        tests = {
            "+": sum(numbers) == total,
            "-": sum(others) + total == first,
            "*": prod(numbers) == total,
            "/": prod(others) * total == first,
        }
        return tests[operation] if operation else any(tests.values())

    return all(cage["total"] is None or makes(**cage) for cage in puzzle["cages"]) and is_latin(answer)


def skyscrapers(puzzle, answer):
    views = {"left": answer, "top": columns_of(answer)}
    views |= {"right": [row[::-1] for row in answer], "bottom": [line[::-1] for line in views["top"]]}
    clues = (each for edge, lines in views.items() for each in zip(puzzle[edge], lines, strict=True))
    seen = all(clue is None or clue == len(set(accumulate(line, max))) for clue, line in clues)
    return seen and keeps_givens(puzzle, answer) and is_latin(answer)


def kakuro(puzzle, answer):
    white = holding(puzzle["clues"], None)
    for block, clue in table(puzzle["clues"]).items():
        for half, way in enumerate(("right", "down") if clue else ()):
            digits = [answer[r][c] for r, c in beyond(block, way, white)]
            if len(set(digits)) < len(digits) or (clue != "#" and clue[half] not in (None, sum(digits))):
                return False
    return all(answer[r][c] in range(1, 10) for r, c in white)


def binairo(puzzle, answer):
    for lines in (answer, columns_of(answer)):
        for line in lines:
            if sorted(line) != sorted([0, 1] * (len(line) // 2)) or any(
                len([*run]) > 2 for _, run in groupby(line)
            ):
                return False
            if puzzle.get("distinct_lines") and lines.count(line) > 1:
                return False
    return keeps_givens(puzzle, answer)


def fillomino(puzzle, answer):
    sizes = ((size, len(piece)) for size, cells in by_value(answer).items() for piece in pieces(cells))
    return keeps_givens(puzzle, answer) and all(size == found for size, found in sizes)


def shikaku(puzzle, answer):
    clues, covered = [each for each in table(puzzle["clues"]).items() if each[1]], 0
    for label, (place, area) in enumerate(clues):
        cells = holding(answer, label)
        rows, columns = ([cell[axis] for cell in (place, *cells)] for axis in (0, 1))
        box = set(product(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)))
        if cells != box or area not in ("?", len(box)):
            return False
        covered += len(cells)
    return covered == len(table(answer))


# Marks


def nonogram(puzzle, answer):
    lines = [*answer, *map("".join, columns_of(answer))]
    clues = zip(puzzle["row_clues"] + puzzle["column_clues"], lines, strict=True)
    return all(clue is None or clue == [len(run) for run in line.split(".") if run] for clue, line in clues)


def mosaic(puzzle, answer):
    shaded = holding(answer, "#")
    return all(
        sum(king_distance(at, cell) < 2 for cell in shaded) == n for at, n in numbers_in(puzzle["clues"])
    )


def akari(puzzle, answer):
    free, bulbs = holding(puzzle["clues"], None), holding(answer, "#")
    return (
        bulbs <= free
        and all(sum(distance(at, bulb) == 1 for bulb in bulbs) == n for at, n in numbers_in(puzzle["clues"]))
        and all(
            (at in bulbs) != any(bulbs.intersection(beyond(at, way, free)) for way in STEPS) for at in free
        )
    )


def nurikabe(puzzle, answer):
    clues = {cell: clue for cell, clue in table(puzzle["clues"]).items() if clue}
    islands = pieces(holding(answer, "."))
    owned = (any(clues.get(cell) in ("?", len(island)) for cell in island) for island in islands)
    return len(islands) == len(clues) and all(owned) and is_wall(holding(answer, "#"))


def hitori(puzzle, answer):
    shown = [(r, c, puzzle["numbers"][r][c]) for r, c in holding(answer, ".")]
    in_rows, in_columns = {(r, n) for r, _, n in shown}, {(c, n) for _, c, n in shown}
    return len(in_rows) == len(in_columns) == len(shown) and is_scattered(answer)


def inner_borders(puzzle):
    return {tuple(map(tuple, pair)) for pair in puzzle.get("borders", ())}


def heyawake(puzzle, answer):
    room, white = table(puzzle["regions"]), holding(answer, ".")
    counts = Counter(room[cell] for cell in holding(answer, "#"))
    runs = ([cell, *beyond(cell, way, white)] for cell in white for way in ("right", "down"))
    inner = inner_borders(puzzle)
    return (
        all(counts[room[cell]] == n for cell, n in numbers_in(puzzle["clues"]))
        and is_scattered(answer)
        and all(sum(room[a] != room[b] or (a, b) in inner for a, b in pairwise(run)) < 2 for run in runs)
    )


def lits(puzzle, answer):
    def letter(piece):
        longest = max(max(Counter(axis).values()) for axis in zip(*piece, strict=True))
        has_fork = any(sum(distance(cell, other) == 1 for other in piece) == 3 for cell in piece)
        return "T" if has_fork else {2: "S", 3: "L", 4: "I"}[longest]

    shaded, region = holding(answer, "#"), table(puzzle["regions"])
    placed = {label: cells & shaded for label, cells in by_value(puzzle["regions"]).items()}
    if any(len(piece) != 4 or len(pieces(piece)) > 1 for piece in placed.values()) or not is_wall(shaded):
        return False
    if any(a in shaded and b in shaded for a, b in inner_borders(puzzle)):
        return False
    meeting = [(region[a], region[b]) for a, b in pairs_at(shaded, distance)]
    return all(a == b or letter(placed[a]) != letter(placed[b]) for a, b in meeting)


def starbattle(puzzle, answer):
    stars = holding(answer, "#")
    counts = [line.count("#") for line in [*answer, *columns_of(answer)]]
    counts += [len(region & stars) for region in by_value(puzzle["regions"]).values()]
    return set(counts) == {puzzle["stars"]} and not pairs_at(stars, king_distance)


def tents(puzzle, answer):
    trees, pitched = holding(puzzle["trees"], "#"), holding(answer, "#")
    if len(trees) != len(pitched) or trees & pitched or pairs_at(pitched, king_distance):
        return False
    counts = zip(puzzle["row_counts"] + puzzle["column_counts"], [*answer, *columns_of(answer)], strict=True)
    choices = product(*[[tent for tent in pitched if distance(tent, tree) == 1] for tree in trees])
    return all(n in (None, line.count("#")) for n, line in counts) and pitched in map(set, choices)


# Lines


def slitherlink(puzzle, answer):
    def sides_used(r, c):
        corners = set(product((r, r + 1), (c, c + 1)))
        return sum(corners.issuperset(pair) for pair in drawn(answer))

    return all(sides_used(*cell) == n for cell, n in numbers_in(puzzle["clues"])) and bool(
        loop_points(answer)
    )


def masyu(puzzle, answer):
    def linked(cell):
        return [a if b == cell else b for a, b in drawn(answer) if cell in (a, b)]

    def turns(cell):
        return king_distance(*linked(cell)) == 1

    whites, blacks, points = (
        holding(puzzle["pearls"], "white"),
        holding(puzzle["pearls"], "black"),
        loop_points(answer),
    )
    return (
        bool(points)
        and whites | blacks <= points
        and all(not turns(cell) and any(map(turns, linked(cell))) for cell in whites)
        and all(turns(cell) and not any(map(turns, linked(cell))) for cell in blacks)
    )


def yajilin(puzzle, answer):
    shaded, points, clues = holding(answer["cells"], "#"), loop_points(answer), table(puzzle["clues"])
    arrows = [(cell, *clue) for cell, clue in clues.items() if isinstance(clue, list)]
    return (
        bool(points)
        and sorted([*shaded, *points]) == sorted(holding(puzzle["clues"], None))
        and not pairs_at(shaded, distance)
        and all(len(shaded.intersection(beyond(cell, way, clues))) == n for cell, n, way in arrows)
    )


def spans_in(puzzle):
    """The cells from each island to the next one across or down."""
    water = holding(puzzle["islands"], None)
    islands = table(puzzle["islands"]).keys() - water
    for island, way in product(sorted(islands), ("right", "down")):
        span = [island, *beyond(island, way, water)]
        if ends := beyond(span[-1], way, islands):
            yield [*span, ends[0]]


def hashi(puzzle, answer):
    lines, counts, built = drawn(answer), Counter(), []
    for span in spans_in(puzzle):
        number, *uneven = {lines.pop(pair, 0) for pair in pairwise(span)}
        if uneven:
            return False
        counts.update([span[0], span[-1]] * number)
        built += [span] * bool(number)
    water = [cell for span in built for cell in span[1:-1]]
    islands = {cell: clue for cell, clue in table(puzzle["islands"]).items() if clue}
    return (
        bool(built)
        and not lines
        and len(set(water)) == len(water)
        and all(clue in ("?", counts[cell]) for cell, clue in islands.items())
        and len(pieces(islands, [(span[0], span[-1]) for span in built])) == 1
    )
