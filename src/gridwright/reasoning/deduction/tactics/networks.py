"""Lines that join some points: each point needs a line, and the lines form one group."""

from collections.abc import Iterator

from gridwright.constraints.spanning import Spanning
from gridwright.model.rules import in_parts
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tactic import Propagator
from gridwright.reasoning.deduction.tactics import connectivity, counts


def place(stock: Stock) -> Iterator[Propagator]:
    for _, source in stock.take(Spanning):
        parts = [source._replace(rule=part) for part in in_parts(stock.board, [source.rule])]
        own = Stock(stock.board, parts, stock.level)
        yield from counts.place(own)
        yield from connectivity.place(own)
