"""Variables that share no value."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from gridwright.constraints.count import Count
from gridwright.model.answers import Value
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault, Part
from gridwright.model.encoder import Encoder
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal, Variable
from gridwright.model.sites import describe_site
from gridwright.model.words import capitalized, listed


@dataclass(frozen=True, slots=True)
class AllDifferent(Constraint):
    """No two of the variables have the same value."""

    variables: Sequence[Variable]

    def scope(self, board: Board) -> list[Literal]:
        return [literal for variable in self.variables for literal in variable.values()]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        used = [value for each in self.variables for value, literal in each.items() if filling[literal]]
        if len(set(used)) == len(used):
            return
        held = defaultdict(list)
        for variable in self.variables:
            for value, literal in variable.items():
                if filling[literal]:
                    held[value].append(filling.board.sites_of(literal)[0])
        for value, sites in held.items():
            if len(sites) > 1:
                yield Fault(f"{value} stands at {listed(map(describe_site, sites))}.", sites)

    def claims(self) -> Mapping[Value, Sequence[Literal]]:
        """For each value, the literals that would use it."""
        if len(orders := set(map(tuple, self.variables))) == 1:
            columns = zip(*[variable.values() for variable in self.variables], strict=True)
            return dict(zip(*orders, columns, strict=True))
        claims = defaultdict(list)
        for variable in self.variables:
            for value, literal in variable.items():
                claims[value].append(literal)
        return claims

    def encode(self, encoder: Encoder) -> None:
        """Each value is used at most once; with no value to spare, exactly once."""
        claims = claims_in_house(encoder, self.variables) or self.claims()
        if len(claims) < len(self.variables):  # a solver would take an age to count the pigeons
            encoder.clauses([[]])
        rows = claims.values() if encoder.is_direct else map(encoder.booleans, claims.values())
        encoder.counts(rows, int(len(claims) == len(self.variables)), 1)

    def parts(self, board: Board, area: str) -> Iterator[Part]:
        claims = self.claims()
        is_full = len(claims) == len(self.variables)
        for value, literals in claims.items():
            sites = [site for literal in literals for site in board.sites_of(literal)]
            count = Count(literals, exactly=1) if is_full else Count(literals, at_most=1)
            amount = "exactly" if is_full else "at most"
            yield Part("", count, sites, capitalized(f"{area} has {amount} one {value}."))


def claims_in_house(
    encoder: Encoder, variables: Sequence[Variable]
) -> Mapping[Value, Sequence[Literal]] | None:
    """The `claims` of a standing rule on these very variables, if there is one. They are worked out once."""
    houses = encoder.shared(
        claims_in_house,
        lambda: {tuple(map(id, house.variables)): house.claims() for house in encoder.standing(AllDifferent)},
    )
    return houses.get(tuple(map(id, variables)))
