"""Random Latin squares."""

from random import Random

from gridwright.model.geometry import Grid


def random_latin_square(size: int, rng: Random) -> Grid[int]:
    """Row by row, each a random matching of columns with the numbers they lack. Hall's theorem gives one."""
    lacking = [list(range(1, size + 1)) for _ in range(size)]
    rows = []

    def augment(column: int, tried: set[int]) -> bool:
        for number in rng.sample(lacking[column], len(lacking[column])):
            if number not in tried:
                tried.add(number)
                if number not in column_of or augment(column_of[number], tried):
                    column_of[number] = column
                    return True
        return False

    for _ in range(size):
        column_of: dict[int, int] = {}
        for column in rng.sample(range(size), size):
            augment(column, set())
        rows.append(tuple(sorted(column_of, key=column_of.__getitem__)))
        for numbers, number in zip(lacking, rows[-1], strict=True):
            numbers.remove(number)
    return tuple(rng.sample(rows, size))
