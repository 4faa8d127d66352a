"""Two genres with paths, written as plug-ins are: from the guide, with the public API alone."""

from itertools import combinations, pairwise

from gridwright import plugin as gw


class Thermometers(gw.Genre):
    """Fill each thermometer from its bulb on, as far as need be. A number counts its line's filled cells."""

    thermometers = gw.Paths()
    row_counts = gw.LineClues(gw.Number(), "left")
    column_counts = gw.LineClues(gw.Number(), "top")
    filled = gw.Marks("filled", "empty")

    def rules(self):
        for path in self.thermometers:
            for lower, upper in pairwise(path):
                rising = gw.Clause([self.filled.at(lower), -self.filled.at(upper)])
                sentence = f"Mercury reaches {gw.describe(upper)} only through {gw.describe(lower)}."
                yield gw.Rule("mercury", rising, [lower, upper], sentence)

    @row_counts.rule
    @column_counts.rule
    def count(self, line, count):
        sentence = f"Mercury fills {gw.counted(count, 'cell')} of {line}."
        return gw.Rule("count", gw.Sum(self.filled[line], count), line, sentence)


class Thermo(gw.Genre):
    """Fill a Latin square. Numbers rise from each bulb, and those on an arrow add up to its circle's."""

    number = gw.Values(lambda puzzle: range(1, puzzle.grid.rows + 1))
    givens = gw.Givens(number)
    thermometers = gw.Paths()
    arrows = gw.Paths(look=gw.looks.Traced("arrow")).optional()

    def rules(self):
        number, values = self.number, self.number.values
        yield from gw.latin_square(number)
        for pair in (pair for path in self.thermometers for pair in pairwise(path)):
            rising = gw.Allowed(number.of(pair), list(combinations(values, 2)))
            yield gw.Rule("rising", rising, pair, f"The numbers rise from {gw.describe(pair[0])} on.")
        for circle, *shaft in self.arrows or ():
            literals = [number.has(cell, value) for cell in shaft for value in values]
            for total in values:
                adding = gw.If(number.has(circle, total), gw.Sum(literals, total, [*values] * len(shaft)))
                yield gw.Rule("arrow", adding, [circle, *shaft], "An arrow adds up to its circle.")
