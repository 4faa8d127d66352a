"""How many random mixes of color rules `paint` decides, and whether others agree with its verdicts."""

import sys
from collections import Counter
from functools import cache
from itertools import product

from benchmarks.random_rules import mix
from benchmarks.support import grid_checker, run_parts, show
from gridwright.api.painting import read_rules
from gridwright.colors.painter import Painter
from tests.colors import oracle

MIXES, SECONDS, CPSAT_SECONDS = 500, 4, 10


@cache
def paintings(first):
    """Without the search for remedies, which comes after the verdict."""
    return {
        number: Painter(read_rules(mix(number))).paint(1, SECONDS) for number in range(first, first + MIXES)
    }


def decided(first=0):
    verdicts = Counter(painting.verdict for painting in paintings(first).values())
    figure = f"{verdicts['painted']} painted, {verdicts['impossible']} impossible"
    show(f"mixes {first} to {first + MIXES - 1}, {SECONDS} s each", figure)
    unknown = [number for number, painting in paintings(first).items() if painting.verdict == "unknown"]
    show("  undecided", f"{len(unknown)}: {unknown}", "at most 1%", 100 * len(unknown) <= MIXES)
    faults = grid_checker().faults
    grids = [
        (mix(number), painting.answer) for number, painting in paintings(first).items() if painting.answer
    ]
    wrong = sum(any(faults(rules, grid)) for rules, grid in grids)
    show("  grids that the outside checker rejects", str(wrong), "0", not wrong)


def fresh():
    """Mixes that no change to the search was tried on."""
    decided(first=10_000)


def proofs():
    found = Counter(by_cpsat(mix(number)) for number, painting in paintings(0).items() if painting.conflict)
    figure = f"{found['INFEASIBLE']} confirmed, {found['UNKNOWN']} open"
    show(f"impossible mixes by CP-SAT, {CPSAT_SECONDS} s each", figure)
    show("  that have a grid after all", str(found["OPTIMAL"]), "0", not found["OPTIMAL"])
    some = [number for number, painting in paintings(0).items() if painting.answer][:50]
    agreed = sum(by_cpsat(mix(number), paintings(0)[number].answer) == "OPTIMAL" for number in some)
    show("  painted grids that the same model accepts", str(agreed), str(len(some)), agreed == len(some))


def by_cpsat(rules, answer=None):
    """The status of a model that shares no code with the product."""
    from ortools.sat.python import cp_model

    model, colors = cp_model.CpModel(), range(len(rules["colors"]))
    has = [{cell: model.new_bool_var("") for cell in oracle.cells_of(rules)} for _ in colors]
    for row, column in has[0]:
        model.add_exactly_one(has[color][row, column] for color in colors)
        for color, image in product(colors, oracle.images_of(rules, row, column)):
            model.add(has[color][row, column] == has[color].get(image, 2))
        if answer:
            model.add(has[answer[row][column]][row, column] == 1)
    for cells, allowed in oracle.quotas_of(rules):
        for color, counts in enumerate(allowed):
            least, most = (counts[0], counts[-1]) if counts else (len(cells) + 1, len(cells) + 1)
            model.add_linear_constraint(sum(has[color][cell] for cell in cells), least, most)
    for cell, color in product(product(range(rules["rows"]), range(rules["columns"])), colors):
        add_neighbors(model, rules, has, cell, color)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_time_in_seconds = 1, CPSAT_SECONDS
    solver.parameters.linearization_level = 2
    return solver.status_name(solver.solve(model))


def add_neighbors(model, rules, has, cell, color):
    def at(offsets, color=color):
        places = (oracle.step(rules, cell, *offset) for offset in offsets)
        return [has[color][place] for place in places if place in has[color]]

    def ban(same, unless=()):
        if len(found := at([(0, 0), *same])) > len(same):
            model.add_bool_or([~each for each in found] + at(unless))

    own = rules["colors"][color]
    names = {*rules["adjacency"], *own["adjacency"]}
    for name in (names | {"slash", "backslash"} if "corner" in names else names) & oracle.STEPS.keys():
        ban([oracle.STEPS[name]])
    for down, across in product((-1, 1), repeat=2):
        if "rectangle" in names:
            ban([(down, 0), (0, across)])
        if "island" in names:
            ban([(down, across)], [(down, 0), (0, across)])
    model.add_at_most_one(at(product(range(max(rules.get("spacing", 1), own.get("spacing", 1))), repeat=2)))
    for rival, other in enumerate(rules["colors"]):
        if {own["name"], other["name"]} in map(set, rules.get("apart", ())):
            for pair in product(at([(0, 0)]), at([(0, 1), (1, 0)], rival)):
                model.add_at_most_one(pair)


if __name__ == "__main__":
    run_parts({part.__name__: part for part in (decided, proofs, fresh)}, sys.argv[1:])
