"""Sentences for deductions from the model alone. They quote the rules' own."""

from typing import TYPE_CHECKING

from gridwright.constraints.count import Linear
from gridwright.constraints.no_loop import NoLoop
from gridwright.model.layer import Literal
from gridwright.model.rules import Reason
from gridwright.model.sites import describe_site
from gridwright.model.words import capitalized, listed
from gridwright.reasoning.deduction.deducer import CONTRADICTION, Account, Facts
from gridwright.reasoning.deduction.forcing import loop_through
from gridwright.reasoning.deduction.premises import loop_reason
from gridwright.reasoning.deduction.sentences import as_clause, statement

if TYPE_CHECKING:
    from gridwright.reasoning.deduction.generic import RuleDeducer


def last_value(state: "RuleDeducer", variable: int, facts: Facts) -> Account:
    tile = tuple(state.board.tiles[variable])
    reason = Reason.at("one value", f"{capitalized(describe_site(tile[0]))} holds exactly one value.", tile)
    if facts is CONTRADICTION:
        return Account(f"No value is left for {describe_site(tile[0])}.", [reason])
    return Account(f"Every other value is ruled out, so {statement(state.puzzle, facts)}.", [reason])


def one_rule(state: "RuleDeducer", premise: int, facts: Facts) -> Account:
    reason = _reason(state, premise, facts)
    ending = "but that can no longer be" if facts is CONTRADICTION else f"so {statement(state.puzzle, facts)}"
    text = f"{reason.text.rstrip('.')}{_used_up(state, premise, facts)}, {ending}."
    return Account(text, [reason], state.premises[premise].places)


def _used_up(state: "RuleDeducer", premise: int, facts: Facts) -> str:
    """Where a sum rules values out, the filled cells that leave no room for them."""
    match state.premises[premise].constraint:
        case Linear() as constraint if facts is not CONTRADICTION and not _claims(state, facts):
            if held := _claims(state, [literal for literal in constraint.literals if state.truth[literal]]):
                return f", and {statement(state.puzzle, held)}"
    return ""


def _claims(state: "RuleDeducer", literals: Facts) -> Facts:
    return [literal for literal in literals if state.board.meaning(literal)[2]]


def two_rules(state: "RuleDeducer", subject: tuple[Literal, int, int], facts: Facts) -> Account:
    literal, *premises = subject
    reasons = [reason for premise in premises for reason in _reasons_under(state, subject, premise)]
    both = listed(f'"{as_clause(reason.text)}"' for reason in reasons)
    text = f"If {state.describe(literal)}, then {both} cannot hold together, so {state.describe(-literal)}."
    return Account(text, reasons, [at for premise in premises for at in state.premises[premise].places])


def _reason(state: "RuleDeducer", premise: int, facts: Facts) -> Reason:
    match state.premises[premise].constraint:
        case NoLoop() as constraint:
            loop = loop_through(constraint, state.truth, [-literal for literal in facts])
            return loop_reason(cell for literal in loop for cell in state.board.sites_of(literal))
    return state.premises[premise].reason()


def _reasons_under(state: "RuleDeducer", subject: tuple[Literal, int, int], premise: int) -> list[Reason]:
    """A premise's reason in a refutation by two rules: for loops, each loop that came into it."""
    literal, *premises = subject
    trial = state.copy()
    trial.learn(literal)
    used = [_reason(trial, number, facts) for number, facts in trial.by_only(premises) if number == premise]
    return list(dict.fromkeys(used))
