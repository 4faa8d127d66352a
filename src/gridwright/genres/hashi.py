"""Hashi, also called Hashiwokakero and Bridges."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from gridwright import plugin as gw


def _lacks_water(puzzle: "Hashi") -> str | None:
    islands = {cell for cell, clue in gw.entries(puzzle.islands) if clue is not None}
    are_apart = all(islands.isdisjoint(puzzle.grid.neighbors(cell)) for cell in islands)
    return None if are_apart and len(islands) > 1 else "needs two islands or more, with water between"


class Hashi(gw.Genre):
    """Join all islands into one group by straight bridges, at most two between a pair and none crossing
    another. A number counts the bridges at its island.
    """

    other_names = ("bridges", "hashiwokakero")
    technique_names = {
        "sum": "bridge count",
        "full": "no crossing",
        "needed": "last bridge",
        "way out": "isolation",
        "cut cell": "only link",
    }

    look = gw.looks.Guides()
    bridges = gw.Lines("links", most=2, tiles=lambda puzzle: puzzle.spans, look=gw.looks.Strokes(0.07))
    islands = gw.CellClues(gw.Number(1, 8), bare="?", look=gw.looks.Numerals(0.5, ring=0.4))

    recipe = gw.recipes.Bridges(islands)
    notations = (
        gw.tatham.GameId(
            "bridges",
            gw.tatham.Digits(islands),
            writes="m2",
            ignores=r"[ied]\d+",
            variants={r"m\d+": "another limit than two bridges", "L": "no loops"},
            sides=(3, None),
            objection=_lacks_water,
        ),
        gw.puzzlink.Link("hashi hashikake bridges", gw.puzzlink.Numbers(islands)),
    )

    def rules(self) -> Iterator[gw.Rule]:
        over: dict[gw.Cell, gw.Segment] = {}
        for span in self.spans:
            for link in span[1:]:
                water = link.ends[0]
                if (other := over.setdefault(water, link)) != link:
                    one = gw.Count(self.bridges[link, other], at_most=1)
                    yield gw.Rule(
                        "crossing", one, [link, other], f"No bridges cross at {gw.describe(water)}."
                    )
        if not self.links_at:
            yield gw.Rule("connected", gw.Clause([]), [], "There are islands to join.")
        yield self.one_group()

    def one_group(self) -> gw.Rule:
        joined = gw.Spanning({island: self.bridges[links] for island, links in self.links_at.items()})
        return gw.Rule("connected", joined, list(self.links_at), "All islands are joined into one group.")

    @islands.rule
    def bridges_at(self, island: gw.Cell, count: int) -> gw.Rule:
        links = self.links_at[island]
        sentence = f"The {count} at {gw.describe(island)} has {gw.counted(count, 'bridge')}."
        return gw.Rule("count", gw.Total(self.bridges.of(links), count), [island, *links], sentence)

    def lemmas(self) -> Iterator[gw.Lemma]:
        one_group = self.one_group()
        for span in self.spans if len(self.links_at) > 2 else ():
            ends = span[0].ends[0], span[-1].ends[1]
            count, other = (self.islands[row][column] for row, column in ends)
            if count == other and count in (1, 2):
                pair = f"The {count}s at {' and '.join(map(gw.describe, ends))}"
                sentence = f"{pair} would be cut off if they had bridges only to each other."
                fewer = gw.Clause([-self.bridges.has(span[0], str(count))])
                yield gw.Lemma(
                    "isolation", fewer, sentence, ends, [one_group], effort=4, sites=[*ends, *span]
                )

    @cached_property
    def spans(self) -> list[list[gw.Segment]]:
        """The links from each island to the next one in its row, and in its column."""
        spans = []
        for line in self.grid.lines:
            ashore = [at for at, (row, column) in enumerate(line) if self.islands[row][column] is not None]
            links = self.grid.links_along(line) if ashore[1:] else []
            spans += [links[start:end] for start, end in pairwise(ashore)]
        return spans

    @cached_property
    def links_at(self) -> dict[gw.Cell, list[gw.Segment]]:
        """For each island, the nearest link of each span that ends there."""
        links: dict[gw.Cell, list[gw.Segment]] = {
            cell: [] for cell, clue in gw.entries(self.islands) if clue is not None
        }
        for span in self.spans:
            links[span[0].ends[0]].append(span[0])
            links[span[-1].ends[1]].append(span[-1])
        return links
