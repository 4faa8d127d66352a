"""Random instances of each kind, each with a plain definition that uses no code of the product."""

import os
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, groupby, pairwise, product
from math import prod
from random import Random

from gridwright.constraints.all_different import AllDifferent
from gridwright.constraints.automaton import Automaton
from gridwright.constraints.bundle import Bundle, bundled
from gridwright.constraints.clause import Clause
from gridwright.constraints.conditional import If
from gridwright.constraints.conjunction import All
from gridwright.constraints.connected import Connected
from gridwright.constraints.count import Count, Sum
from gridwright.constraints.differ import Differ
from gridwright.constraints.each import Counts
from gridwright.constraints.islands import Islands, IslandSize
from gridwright.constraints.loop import Loop
from gridwright.constraints.no_loop import NoLoop
from gridwright.constraints.one_of import OneOf
from gridwright.constraints.path import Path
from gridwright.constraints.placement import Placement
from gridwright.constraints.polyominoes import Polyominoes
from gridwright.constraints.rectangle import Rectangle
from gridwright.constraints.run_lengths import RunLengths
from gridwright.constraints.runs import Runs
from gridwright.constraints.sight import Sight
from gridwright.constraints.spanning import Spanning
from gridwright.constraints.table import Allowed
from gridwright.constraints.total import Total, _PartialSums
from gridwright.genres.calcudoku import _Arithmetic
from gridwright.genres.skyscrapers import _View
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint
from gridwright.model.graphs import Graph
from gridwright.model.rules import Rule
from tests.constraints.boards import BOARDS, assignments, layered, some_literals, true_literals, variables_of

MAKERS = {}
CASES = int(os.environ.get("GRIDWRIGHT_CASES", len(BOARDS)))
"""For each kind. After a change to an encoding, try some hundreds."""


@dataclass
class Case:
    board: Board
    constraint: Constraint
    holds: Callable
    """The definition: whether the constraint holds, given the set of true literals."""
    company: tuple = ()
    """Cases that stand beside it, since some encodings lean on others."""

    @cached_property
    def truths(self):
        return truths_on(self.board)

    @cached_property
    def obeying(self):
        """The assignments that obey the constraint itself."""
        return {indexes for indexes, true in self.truths.items() if self.holds(true)}

    @property
    def obeying_company(self):
        return set(self.truths).intersection(*[other.obeying for other in self.company])

    @property
    def obeying_all(self):
        return self.obeying & self.obeying_company

    @property
    def is_telling(self):
        return 0 < len(self.obeying_all) < len(self.obeying_company)

    @property
    def rules(self):
        """Its own comes last."""
        return [rule_of(case.constraint) for case in (*self.company, self)]

    def __repr__(self):
        board = next((name for name, board in BOARDS.items() if board is self.board), self.board.values)
        return f"{self.constraint} on {board!r}, with {[other.constraint for other in self.company]}"


def rule_of(constraint):
    return Rule("any", constraint, (), "A rule.")


@cache
def truths_on(board):
    variables = variables_of(board)
    return {indexes: true_literals(variables, indexes) for indexes in assignments(board)}


@cache
def cases(kind, count=CASES):
    """The boards take turns. One case in four is taken as it comes; for the rest, a telling one is sought."""
    random, boards = Random(kind.__name__), list(BOARDS.values())
    random.shuffle(boards)
    found = []
    for number in range(count):
        for _ in range(1 if number % 4 == 3 else 10):
            if (case := MAKERS[kind](random, boards[number % len(boards)])).is_telling:
                break
        found.append(case)
    return found


def makes(kind):
    return lambda maker: MAKERS.setdefault(kind, maker)


def any_truth(random, board):
    """The true literals of some assignment. Clues are taken from one, or few cases would have an answer."""
    return random.choice(list(truths_on(board).values()))


def nearly(random, number):
    return number + random.choice([0, 0, 0, 0, 0, 1, -1, 9, -9])


# Clauses and counts


@makes(Clause)
def clause(random, board):
    literals = some_literals(random, board, random.randint(0, 4))
    return Case(board, Clause(literals), lambda true: any(literal in true for literal in literals))


@makes(Counts)
def counts(random, board):
    rows = [some_literals(random, board, random.randint(1, 4)) for _ in range(random.randint(0, 3))]
    least, most = random.choice([(1, None), (0, 1), (1, 1), (1, 2), (2, None), (0, 0), (2, 3)])

    def holds(true):
        return all(
            least <= sum(each in true for each in row) <= (9 if most is None else most) for row in rows
        )

    return Case(board, Counts(rows, least, most), holds)


@makes(OneOf)
def one_of(random, board):
    literals = [*random.choice(variables_of(board)).values()]
    literals = random.choices(literals, k=random.randint(0, 3))
    return Case(board, OneOf(literals), lambda true: any(literal in true for literal in literals))


@makes(Differ)
def differ(random, board):
    literals = some_literals(random, board, 2 * random.randint(0, 3))
    one, other = literals[::2], literals[1::2]
    return Case(
        board, Differ(one, other), lambda true: [a in true for a in one] != [b in true for b in other]
    )


def several(random, board):
    """Constraints of any kinds that suit the board, and the definition of all at once."""
    made = [maker(random, board) for maker in random.choices([*MAKERS.values()], k=random.randint(0, 3))]
    members = [case for case in made if case.board is board]
    return [case.constraint for case in members], lambda true: all(case.holds(true) for case in members)


@makes(All)
def conjunction(random, board):
    constraints, holds = several(random, board)
    return Case(board, All(constraints), holds)


@makes(Bundle)
def bundle(random, board):
    constraints, holds = several(random, board)
    return Case(board, bundled("all", map(rule_of, constraints)).constraint, holds)


def weighted(random, board):
    literals = some_literals(random, board, random.randint(0, 9))
    weights = random.choice([None, None, (0, 1, 2, 3), (1, 40, 75)])
    weights = weights and random.choices(weights, k=len(literals))

    def weigh(true):
        return sum(weights[n] if weights else 1 for n, literal in enumerate(literals) if literal in true)

    return literals, weights, weigh


@makes(Sum)
def exact_sum(random, board):
    literals, weights, weigh = weighted(random, board)
    total = nearly(random, weigh(any_truth(random, board)))
    return Case(board, Sum(literals, total, weights), lambda true: weigh(true) == total)


@makes(Count)
def bounded_count(random, board):
    literals, weights, weigh = weighted(random, board)
    low, high = (nearly(random, n) for n in sorted(weigh(any_truth(random, board)) for _ in "12"))
    bounds, test = random.choice(
        [
            ({"exactly": low}, lambda n: n == low),
            ({"at_least": high}, lambda n: n >= high),
            ({"at_most": low}, lambda n: n <= low),
            ({"at_least": low, "at_most": high}, lambda n: low <= n <= high),
        ]
    )
    return Case(board, Count(literals, weights=weights, **bounds), lambda true: test(weigh(true)))


@makes(If)
def conditional(random, board):
    (condition,), then = (
        some_literals(random, board, 1),
        random.choice([clause, exact_sum, bounded_count])(random, board),
    )
    return Case(board, If(condition, then.constraint), lambda true: condition not in true or then.holds(true))


# Lines


def run_lengths_in(literals, true):
    return [len(list(run)) for holds, run in groupby(literal in true for literal in literals) if holds]


@makes(Runs)
def runs(random, board):
    literals = some_literals(random, board, random.randint(0, 8))
    count = nearly(random, len(run_lengths_in(literals, any_truth(random, board))))
    return Case(board, Runs(literals, count), lambda true: len(run_lengths_in(literals, true)) == count)


@makes(RunLengths)
def run_lengths(random, board):
    literals = some_literals(random, board, random.randint(0, 8))
    lengths = run_lengths_in(literals, any_truth(random, board)) + random.choice([[], [], [], [1], [2, 3]])
    return Case(board, RunLengths(literals, lengths), lambda true: run_lengths_in(literals, true) == lengths)


@makes(Sight)
def sight(random, board):
    rays = [some_literals(random, board, random.randint(0, 4)) for _ in range(random.randint(0, 4))]

    def seen(true):
        return sum(true.issuperset(ray[: last + 1]) for ray in rays for last in range(len(ray)))

    count = nearly(random, seen(any_truth(random, board)))
    return Case(board, Sight(rays, count), lambda true: seen(true) == count)


# Variables


def some_variables(random, variables):
    count = random.choice([0, 1, 2, 2, 3, 3, 3, 4])
    if random.random() < 0.2:
        return random.choices(variables, k=count)
    return random.sample(variables, min(count, len(variables)))


def values_in(variables, true):
    return tuple(value for variable in variables for value, literal in variable.items() if literal in true)


def different(board, variables):
    return Case(
        board, AllDifferent(variables), lambda true: len({*values_in(variables, true)}) == len(variables)
    )


@makes(AllDifferent)
def all_different(random, board):
    return different(board, some_variables(random, variables_of(board)))


@makes(Total)
def total(random, board):
    numbers = [variable for variable in variables_of(board) if str(next(iter(variable))).isdigit()]
    if not numbers:
        return total(random, BOARDS["numbers"])
    variables = some_variables(random, numbers)

    def added(true):
        return sum(map(int, values_in(variables, true)))

    house = different(board, random.choice([variables, numbers[:3]]))
    company = (house,) if house.obeying and random.random() < 0.6 else ()
    witness = house.truths[random.choice(sorted(house.obeying))] if company else any_truth(random, board)
    wanted = nearly(random, added(witness))
    return Case(board, Total(variables, wanted), lambda true: added(true) == wanted, company)


@makes(Allowed)
def allowed(random, board):
    variables = some_variables(random, variables_of(board))
    tuples = [
        tuple(random.choice([*variable] * 4 + [99]) for variable in variables)
        for _ in range(random.randint(0, 6))
    ]
    return Case(board, Allowed(variables, tuples), lambda true: values_in(variables, true) in tuples)


@dataclass(frozen=True)
class Tabled(Automaton):
    moves: dict
    accepted: set

    start = 0

    def step(self, state, value):
        return self.moves[state, value]

    def accepts(self, state):
        return state in self.accepted


@makes(Automaton)
def automaton(random, board):
    variables, accepted = some_variables(random, variables_of(board)), set(random.choices(range(3), k=2))
    values = [value for variable in variables for value in variable]
    moves = {move: random.choice([0, 1, 2, 0, 1, 2, None]) for move in product(range(3), values)}

    def holds(true):
        state = 0
        for value in values_in(variables, true):
            state = moves.get((state, value))
        return state in accepted

    return Case(board, Tabled(variables, moves, accepted), holds)


@makes(_PartialSums)
def partial_sums(random, _):
    board = BOARDS[random.choice(["numbers", "numbers with gaps", "double links"])]
    variables, wanted = some_variables(random, variables_of(board)), random.randint(0, 9)
    return Case(
        board,
        _PartialSums(variables, wanted),
        lambda true: sum(map(int, values_in(variables, true))) == wanted,
    )


@makes(_View)
def view(random, _):
    board, count = (
        random.choice([numbered(3, ((0, 0), (0, 1), (1, 0))), numbered(2, ((0, 0), (0, 1)))]),
        random.randint(0, 3),
    )
    variables = variables_of(board)

    def holds(true):
        """A line of a Latin square has the tallest building, and the automaton counts on it."""
        heights = values_in(variables, true)
        seen = [height for n, height in enumerate(heights) if all(height > other for other in heights[:n])]
        return len(seen) == count and len(heights) in heights

    return Case(board, _View(variables, count), holds)


@makes(_Arithmetic)
def arithmetic(random, _):
    board, signs = BOARDS["numbers"], random.choice(["+", "-", "*", "/", "+-*/"])
    variables, wanted = variables_of(board)[: random.randint(2, 3)], random.choice([0, 1, 2, 3, 4, 6, 8, 12])

    def holds(true):
        *rest, largest = numbers = sorted(values_in(variables, true))
        results = {"+": sum(numbers), "*": prod(numbers), "-": largest - sum(rest), "/": largest / prod(rest)}
        return any(results[sign] == wanted for sign in signs)

    return Case(board, _Arithmetic(variables, signs, wanted, 4), holds)


# Shapes

SHAPES = [
    [(0, 0)],
    [(4, 4), (4, 5)],
    [(0, 0), (1, 0)],
    [(0, 1), (1, 0)],
    [(1, 1), (0, 0), (1, 0)],
    [(0, 0), (0, 1), (0, 2), (1, 0)],
    [(0, 0), (0, 1), (0, 2), (0, 3)],
]


def normalized(cells):
    return {(r - min(r for r, _ in cells), c - min(c for _, c in cells)) for r, c in cells}


def poses(shape, turned):
    flips = [[(down * r, across * c) for r, c in shape] for down, across in product((1, -1), repeat=2)]
    return map(normalized, [*flips, *[[(c, r) for r, c in flip] for flip in flips]] if turned else [shape])


@makes(Placement)
def placement(random, board):
    places = random.sample(sorted(product(range(2), range(3))), random.choice([0, 4, 5, 6, 6, 6]))
    shapes, turned = random.choices(SHAPES, k=random.choice([0, 1, 2, 3, 3, 4])), random.random() < 0.5
    literals = some_literals(random, board, len(places) + random.choice([0, len(shapes)]))
    cells, tags = dict(zip(places, literals, strict=False)), literals[len(places) :]
    covering = random.choice([None, None, (0, 1), (1, 2)])

    def holds(true):
        if covering and cells.get(covering) not in true:
            return False
        held = normalized([cell for cell, literal in cells.items() if literal in true])
        raised = [index for index, tag in enumerate(tags) if tag in true]
        return any(
            held in poses(shape, turned) and (not tags or raised == [n]) for n, shape in enumerate(shapes)
        )

    return Case(board, Placement(cells, shapes, turned=turned, tags=tags, covering=covering), holds)


@makes(Rectangle)
def rectangle(random, board):
    places = [cell for cell in some_cells(random) if random.random() < 0.9]
    cells = dict(zip(places, some_literals(random, board, len(places)), strict=True))
    covering = random.choice([*places, (0, 0)])

    def holds(true):
        held = {cell for cell, literal in cells.items() if literal in true}
        rows, columns = {row for row, _ in held}, {column for _, column in held}
        return covering in held and normalized(held) == set(product(range(len(rows)), range(len(columns))))

    return Case(board, Rectangle(cells, covering), holds)


# Graphs


def pieces(nodes, pairs):
    """The connected components of some nodes."""
    found = [{node} for node in nodes]
    for pair in pairs:
        if all(node in nodes for node in pair):
            joined = [piece for piece in found if piece & set(pair)]
            found = [piece for piece in found if piece not in joined] + [set().union(*joined)]
    return found


def some_pairs(random, nodes):
    """The sides that cells share, or the edges of any graph."""
    if random.random() < 0.6:
        return [(a, b) for a, b in combinations(nodes, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
    return [pair for pair in combinations(nodes, 2) if random.random() < 3 / len(nodes)]


def some_cells(random, sizes=((1, 1), (1, 4), (2, 2), (2, 3), (2, 3), (3, 3))):
    return list(product(*map(range, random.choice(sizes))))


def neighbors_in(nodes, pairs):
    return {node: [a if b == node else b for a, b in pairs if node in (a, b)] for node in nodes}


def some_graph(random, board, nodes):
    """A graph, and the function that gives its groups. A large one can be present nearly whole."""
    pairs, literals = some_pairs(random, nodes), some_literals(random, board, len(nodes))
    if len(nodes) > 9:
        witness = any_truth(random, board)
        literals = [
            literal if literal in witness or random.random() < 0.1 else -literal for literal in literals
        ]
    graph = Graph(dict(zip(nodes, literals, strict=True)), neighbors_in(nodes, pairs))
    return graph, lambda true: pieces([node for node in nodes if graph.literals[node] in true], pairs)


@makes(Connected)
def connected(random, board):
    graph, groups = some_graph(random, board, some_cells(random) if random.random() < 0.9 else [])
    return Case(board, Connected(graph), lambda true: len(groups(true)) <= 1)


def archipelago(random, board):
    """An `Islands`, and an `IslandSize` for most of its roots, or for one other cell."""
    nodes = some_cells(random, [(1, 1), (1, 5), (2, 3), (2, 3), (3, 3), (3, 3), (4, 4)])
    graph, groups = some_graph(random, board, nodes)
    found = max((groups(any_truth(random, board)) for _ in range(3)), key=lambda some: sum(map(len, some)))
    sizes = {random.choice(sorted(group)): len(group) for group in found}
    if random.random() < 0.15:
        sizes = {
            node: random.randint(0, 4) for node in random.sample(nodes, random.randint(0, len(nodes)) // 2)
        }
    roots = list(sizes)

    def holds(true):
        return sorted(sorted(group & set(roots)) for group in groups(true)) == sorted(
            [root] for root in roots
        )

    def sized(root, size):
        def holds(true):
            return any(root in group and len(group) == size for group in groups(true))

        return Case(board, IslandSize(graph, root, size), holds)

    clues = [sized(root, size) for root, size in sizes.items() if random.random() < 0.7]
    if not clues or random.random() < 0.15:
        clues.append(sized(random.choice(nodes), random.randint(0, 4)))
    return Case(board, Islands(graph, roots), holds), clues


@makes(Islands)
def islands(random, board):
    case, clues = archipelago(random, board)
    case.company = tuple(clues) if random.random() < 0.6 else ()
    return case


@makes(IslandSize)
def island_size(random, board):
    whole, (*clues, case) = archipelago(random, board)
    case.company = (whole, *clues) if random.random() < 0.5 else ()
    return case


def some_edges(random, board, pairs):
    pairs = pairs + random.sample(pairs, min(len(pairs), random.choice([0, 0, 1])))
    literals = some_literals(random, board, len(pairs))
    return [(literal, *random.sample(pair, 2)) for literal, pair in zip(literals, pairs, strict=True)]


def drawn_in(edges, true):
    """The pairs that are joined, and how many lines meet at each point."""
    pairs = [(start, end) for literal, start, end in edges if literal in true]
    return pairs, Counter(point for pair in pairs for point in pair)


@makes(NoLoop)
def no_loop(random, board):
    from_a_point_to_itself = [((0, 0), (0, 0))] * (random.random() < 0.2)
    edges = some_edges(random, board, some_pairs(random, some_cells(random)) + from_a_point_to_itself)

    def holds(true):
        pairs, points = drawn_in(edges, true)
        return len(pairs) == len(points) - len(pieces(points, pairs))

    return Case(board, NoLoop(edges), holds)


@makes(Spanning)
def spanning(random, board):
    """Each line has a literal of its own, since that is what names it."""
    points = some_cells(random)
    pairs = some_pairs(random, points)
    lines = dict(zip(some_literals(random, board, len(pairs)), pairs, strict=True))
    lines_at = {point: [line for line, pair in lines.items() if point in pair] for point in points}

    def holds(true):
        drawn = [pair for line, pair in lines.items() if line in true]
        return not points or (bool(drawn) and len(pieces(points, drawn)) == 1)

    return Case(board, Spanning(lines_at), holds)


@makes(Loop)
def loop(random, board):
    nodes = some_cells(random, [(1, 1), (2, 2), (2, 2), (2, 3), (2, 3), (2, 4), (2, 4)])
    edges = some_edges(random, board, some_pairs(random, nodes))
    if len(nodes) == 8:  # two squares apart, each drawn by one literal
        first, second = some_literals(random, board, 2)
        edges = [
            (first if a[1] < 2 and b[1] < 2 else second if a[1] > 1 and b[1] > 1 else literal, a, b)
            for literal, a, b in edges
        ]

    def holds(true):
        pairs, points = drawn_in(edges, true)
        return set(points.values()) == {2} and len(pieces(points, pairs)) == 1

    return Case(board, Loop(edges), holds)


@cache
def numbered(length, cells, has_helper=False):
    helper = [("helper", "ab", cells[:1])] * has_helper
    return layered(2, 2, ("cells", range(1, length + 1), cells), *helper)


@makes(Path)
def path(random, _):
    """Now and then there is a cell too many or too few, or one that is not on the path."""
    cells = tuple(
        sorted(random.sample(sorted(product(range(2), repeat=2)), random.choice([1, 2, 3, 3, 4, 4])))
    )
    nodes = cells[: max(1, len(cells) - (random.random() < 0.15))]
    length = min(4, max(1, len(nodes) + random.choice([0] * 8 + [1, -1])))
    board, pairs = (
        numbered(length, cells, len(cells) < 4 and random.random() < 0.4),
        some_pairs(random, nodes),
    )

    def holds(true):
        order = sorted(
            (value, cell) for cell in nodes for value in board.values if board.has(cell, value) in true
        )
        steps = pairwise(cell for _, cell in order)
        return [value for value, _ in order] == [*board.values] and all(
            tuple(sorted(s)) in pairs for s in steps
        )

    return Case(board, Path(neighbors_in(nodes, pairs)), holds, some_givens(random, board, cells))


@makes(Polyominoes)
def polyominoes(random, _):
    cells = tuple(sorted(random.sample(sorted(product(range(2), repeat=2)), random.choice([1, 2, 3, 4, 4]))))
    board, pairs = numbered(len(cells), cells), some_pairs(random, cells)

    def holds(true):
        alike = {size: [cell for cell in cells if board.has(cell, size) in true] for size in board.values}
        return all(len(group) == size for size in alike for group in pieces(alike[size], pairs))

    return Case(board, Polyominoes(neighbors_in(cells, pairs)), holds, some_givens(random, board, cells))


def some_givens(random, board, cells):
    def given(literal):
        return Case(board, Clause([literal]), lambda true: literal in true)

    facts = [(random.choice(cells), random.choice(board.values)) for _ in range(random.randint(0, 2))]
    return tuple(given(board.has(*fact)) for fact in facts)
