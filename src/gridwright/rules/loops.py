"""Rules on lines."""

from gridwright.constraints.loop import Loop
from gridwright.model.rules import Rule
from gridwright.schema.layers import Variables


def single_loop(lines: Variables) -> Rule:
    """The lines form exactly one loop."""
    return Rule("loop", Loop(lines.edges), list(lines.variable_at), "The lines form a single loop.")
