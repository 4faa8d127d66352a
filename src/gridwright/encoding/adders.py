"""A long sum as a circuit of adders, whose size grows only with the number of terms."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import combinations, product
from math import prod

from gridwright.encoding.cnf import Cnf


def add_long_sum(cnf: Cnf, terms: Iterable[tuple[int, int]], total: int) -> None:
    """The weights of the true Booleans among `terms` add up to `total`."""
    terms = list(terms)
    digits = max(total, sum(weight for _, weight in terms)).bit_length()
    columns = [deque(b for b, weight in terms if weight >> digit & 1) for digit in range(digits)]
    columns.append(deque())  # carries out of the last digit, which can never hold
    for digit, column in enumerate(columns[:-1]):
        while len(column) > 1:
            inputs = [column.popleft() if column else -cnf.true for _ in range(3)]
            column.append(_parity(cnf, inputs))
            columns[digit + 1].append(_majority(cnf, inputs))
        bit = column[0] if column else -cnf.true
        cnf.clauses.append([bit if total >> digit & 1 else -bit])


def _parity(cnf: Cnf, inputs: Sequence[int]) -> int:
    odd = cnf.fresh()
    a, b, c = inputs
    cnf.clauses += ([i * a, j * b, k * c, -prod((i, j, k)) * odd] for i, j, k in product((1, -1), repeat=3))
    return odd


def _majority(cnf: Cnf, inputs: Sequence[int]) -> int:
    most = cnf.fresh()
    for a, b in combinations(inputs, 2):
        cnf.clauses += ([-a, -b, most], [a, b, -most])
    return most
