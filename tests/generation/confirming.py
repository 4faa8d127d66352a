"""Second opinions on a generated puzzle."""

import gridwright
from gridwright.engines.choice import second_opinion


def confirm(made, level):
    solution = gridwright.solve(made.to_json(), engine=second_opinion("sat"))
    assert (solution.verdict, solution.answer) == ("unique", made.answer)
    grade = gridwright.grade(made.puzzle)
    assert (grade.level, grade.score) == (made.level, made.score)
    assert made.level == level
