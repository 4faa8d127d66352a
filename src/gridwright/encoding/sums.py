"""Sums as clauses. Each holds only while its `switch` literal does."""

from collections.abc import Mapping
from itertools import combinations, product

from gridwright.encoding.adders import add_long_sum
from gridwright.encoding.cnf import Cnf
from gridwright.jobs.clock import checkpoint

_DIRECT_LIMIT = 6
_MOST_MEAN_WEIGHT = 16
_MOST_ODD_WEIGHTS = 7
_MOST_GRAPH_NODES = 1_000_000


def add_sum(cnf: Cnf, terms: Mapping[int, int], total: int, switch: int) -> None:
    """The weights of the true literals among `terms` add up to `total`."""
    weight = sum(terms.values())
    if not 0 <= total <= weight:
        cnf.clauses.append([-switch])
    elif weight == len(terms) <= _DIRECT_LIMIT:
        # No `total + 1` of the literals all hold, and no more than the rest all fail.
        too_many = combinations([-literal for literal in terms], total + 1)
        clauses = *too_many, *combinations(terms, weight - total + 1)
        cnf.clauses += clauses if switch == cnf.true else [(-switch, *clause) for clause in clauses]
    elif cnf.native_counts and switch == cnf.true and weight <= _MOST_MEAN_WEIGHT * len(terms):
        # A native count takes a literal once for each unit of its weight.
        units = [literal for literal, times in terms.items() for _ in range(times)]
        cnf.at_most += (units, total), ([-literal for literal in units], weight - total)
        if weight > len(terms):
            cnf.bounded_sums.append((terms, total))
    else:
        _add_heavy_sum(cnf, terms, total, switch)


def add_bounds(cnf: Cnf, terms: Mapping[int, int], least: int, most: int, switch: int) -> None:
    """The weights of the true literals among `terms` add up to between `least` and `most`."""
    _add_at_most(cnf, terms, most, switch)
    _add_at_most(
        cnf, {-literal: weight for literal, weight in terms.items()}, sum(terms.values()) - least, switch
    )


def _add_at_most(cnf: Cnf, terms: Mapping[int, int], most: int, switch: int) -> None:
    weight, unless = sum(terms.values()), [] if switch == cnf.true else [-switch]
    if most >= weight:
        return
    if most < 0:
        cnf.clauses.append([-switch])
    elif most >= weight - min(terms.values()):
        cnf.clauses.append([*unless, *[-literal for literal in terms]])
    elif weight == len(terms) and (weight <= _DIRECT_LIMIT or not most):
        cnf.clauses += [(*unless, *some) for some in combinations([-literal for literal in terms], most + 1)]
    elif cnf.native_counts and weight <= _MOST_MEAN_WEIGHT * len(terms):
        # While the switch is off, the room that it took up is enough for all the rest.
        room = 0 if switch == cnf.true else weight - most
        units = [literal for literal, times in terms.items() for _ in range(times)]
        cnf.at_most.append((units + [switch] * room, most + room))
    else:
        _add_heavy_sum(cnf, {**terms, **slack_terms(cnf, most)}, most, switch)


def slack_terms(cnf: Cnf, most: int) -> dict[int, int]:
    """New Booleans whose weights can add up to anything from 0 to `most`. They make a bound an equation."""
    powers = [1 << digit for digit in range(most.bit_length() - 1)]
    return {cnf.fresh(): weight for weight in (*powers, most - sum(powers)) if weight}


def add_parities(cnf: Cnf) -> None:
    """A total's parity depends on the odd weights alone. Where those are few, a few clauses say so."""
    for terms, total in cnf.bounded_sums:
        odd = [literal for literal, weight in terms.items() if weight % 2]
        if len(odd) <= _MOST_ODD_WEIGHTS:
            checkpoint()
            for held in product((False, True), repeat=len(odd)):
                if (sum(held) - total) % 2:
                    cnf.clauses.append(
                        [-literal if holds else literal for literal, holds in zip(odd, held, strict=True)]
                    )


def tighten_sums(cnf: Cnf) -> None:
    """Teach the solver which totals each weighted sum can make. It pays only in a long search."""
    if sum(len(terms) * total for terms, total in cnf.bounded_sums) <= _MOST_GRAPH_NODES:
        for terms, total in cnf.bounded_sums:
            checkpoint()
            _add_subset_graph(cnf, terms, total, cnf.true)
    cnf.bounded_sums.clear()


def _add_heavy_sum(cnf: Cnf, terms: Mapping[int, int], total: int, switch: int) -> None:
    """The graph is found with a bit for each total, so huge weights are added up in binary instead."""
    if sum(terms.values()) <= _MOST_GRAPH_NODES:
        _add_subset_graph(cnf, terms, total, switch)
        return
    start = len(cnf.clauses)
    add_long_sum(cnf, terms.items(), total)
    cnf.clauses[start:] = [[-switch, *clause] for clause in cnf.clauses[start:]]


def _add_subset_graph(cnf: Cnf, weights: Mapping[int, int], total: int, switch: int) -> None:
    """A Boolean for "the terms from here on add up to s", for each s that some solution passes through."""
    terms = sorted(weights.items(), key=lambda term: -term[1])
    makeable = [1]  # bit s of entry i: terms[i:] can add up to s
    for _, weight in reversed(terms):
        makeable.append(makeable[-1] | makeable[-1] << weight)
    makeable.reverse()
    if not makeable[0] >> total & 1:
        cnf.clauses.append([-switch])
        return
    add, layer = cnf.clauses.append, {total: switch}
    for (literal, weight), rest in zip(terms, makeable[1:], strict=True):
        sums = {
            after for left in layer for after in (left, left - weight) if after >= 0 and rest >> after & 1
        }
        below = {after: cnf.fresh() if len(sums) > 1 else switch for after in sorted(sums)}
        for left, node in layer.items():
            skip, take = below.get(left), below.get(left - weight)
            if skip and take:
                add((-node, literal, skip))
                add((-node, -literal, take))
                add((-node, skip, take))
            elif skip:
                add((-node, -literal))
                add((-node, skip))
            elif take:
                add((-node, literal))
                add((-node, take))
        layer = below
