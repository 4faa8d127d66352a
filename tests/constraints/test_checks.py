"""What each kind says of itself, held to its plain definition."""

import pkgutil
from importlib import import_module
from random import Random

import pytest

import gridwright
from gridwright.model.constraint import Constraint, facts_in
from gridwright.model.filling import Filling
from tests.constraints.cases import MAKERS, cases

each_kind = pytest.mark.parametrize("kind", MAKERS, ids=lambda kind: kind.__name__)


def kinds_under(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_under(kind)


def test_each_kind_in_the_package_has_cases():
    for package in ("constraints", "rules", "genres", "colors"):
        folder = f"{gridwright.__path__[0]}/{package}"
        for module in pkgutil.walk_packages([folder], f"gridwright.{package}."):
            import_module(module.name)
    own = [kind for kind in kinds_under(Constraint) if kind.__module__.startswith("gridwright.")]
    # One is abstract, one is tested as Binairo's lemma, and one only stands in for Polyominoes.
    exempt = {"Linear", "_Line", "_Lumped"}
    # By name, since a dataclass with slots leaves its first version among the subclasses.
    assert {kind.__name__ for kind in own} - exempt == {kind.__name__ for kind in MAKERS}


@each_kind
def test_the_cases_are_neither_all_easy_nor_all_impossible(kind):
    assert sum(case.is_telling for case in cases(kind)) >= len(cases(kind)) / 3


def fillings_of(case, random):
    """A sample of whole and partial fillings, each with the whole assignments that complete it."""
    every = list(case.truths)
    for whole in [*random.sample(every, min(len(every), 6)), *sorted(case.obeying)[:4]]:
        for share in (0, 0.2, 0.5):
            indexes = [None if random.random() < share else index for index in whole]
            filled = [(variable, index) for variable, index in enumerate(indexes) if index is not None]
            completions = {each for each in every if all(each[variable] == i for variable, i in filled)}
            yield Filling.of(case.board, indexes), completions


def obeys(constraint, board, indexes):
    return not any(True for _ in constraint.faults(Filling.of(board, indexes)))


@each_kind
def test_a_whole_answer_has_a_fault_unless_it_obeys(kind):
    for case in cases(kind):
        assert {each for each in case.truths if obeys(case.constraint, case.board, each)} == case.obeying, (
            case
        )


@each_kind
def test_a_partial_answer_has_a_fault_only_if_it_is_doomed_and_a_nogood_says_why(kind):
    random = Random(0)
    for case in cases(kind):
        for filling, completions in fillings_of(case, random):
            for fault in case.constraint.faults(filling):
                assert not completions & case.obeying, (case, filling.indexes)
                assert (fault.nogood and fault.lesson) or not kind.is_global, (case, filling.indexes)
                if nogood := set(fault.nogood):
                    assert all(nogood <= case.truths[each] for each in completions), (case, filling.indexes)
                    assert not any(nogood <= case.truths[each] for each in case.obeying), (case, nogood)


@each_kind
def test_the_parts_together_say_the_same(kind):
    for case in cases(kind):
        if parts := [part.constraint for part in case.constraint.parts(case.board, "the area")]:
            obeying = {each for each in case.truths if all(obeys(part, case.board, each) for part in parts)}
            assert obeying == case.obeying, case


@each_kind
def test_nothing_outside_the_scope_matters(kind):
    for case in cases(kind):
        scope, verdicts = frozenset(case.constraint.scope(case.board)), {}
        for indexes, true in case.truths.items():
            holds = indexes in case.obeying
            assert verdicts.setdefault(scope & true, holds) == holds, case


@each_kind
def test_what_it_states_or_narrows_follows_from_it(kind):
    for case in cases(kind):
        if literal := case.constraint.stated():
            assert case.obeying == {each for each, true in case.truths.items() if literal in true}, case
        facts = list(facts_in(case.board, [other.constraint for other in case.company]))
        domains = case.constraint.domains(case.board, facts)
        for indexes in case.obeying_all:
            assert domains is not None, case
            assert all(indexes[variable] in left for variable, left in domains.items()), case


@each_kind
def test_what_settles_a_measurement_holds_and_gives_the_same_value_everywhere(kind):
    for case in cases(kind):
        measured = {each: case.constraint.measure(Filling.of(case.board, each)) for each in case.truths}
        for indexes, measurement in [each for each in measured.items() if each[1] is not None][::7]:
            settled_by = set(measurement.settled_by)
            assert settled_by <= case.truths[indexes], case
            alike = [each for each, true in case.truths.items() if settled_by <= true]
            assert all(measured[each].value == measurement.value for each in alike), case
