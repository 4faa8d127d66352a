import json
import pickle
import random
import tomllib

import pytest

from gridwright.api.painting import presets, read_rules
from gridwright.api.reading import read_one
from gridwright.api.solving import check
from gridwright.colors.groups import group_sizes, quotas
from gridwright.colors.presets import preset_text
from gridwright.model.errors import InputError
from tests.colors.oracle import blocks, groups_of, rules_of, tiny_format_2, tiny_rules
from tests.support import ROOT

SAMPLER = ROOT / "tests" / "fixtures" / "rules-1.toml"
SECOND = SAMPLER.with_name("rules-2.toml")
PLAIN = 'rows = 2\ncolumns = 4\ncolors = ["red", "blue"]\n'


@pytest.mark.parametrize("name", presets())
def test_a_preset_as_an_object_is_its_file(name):
    assert presets()[name].to_json() == tomllib.loads(preset_text(name).replace('\n"""', '"""'))


def test_rules_survive_toml_json_and_pickling():
    odd = rules_of(1, 2, 2, "", [{"kind": "map", "map": '"\\'}], title='A "b"\n\x7f\\ é 🎨')
    for rules in map(
        read_rules, [SAMPLER, SECOND, odd, *map(tiny_rules, range(40)), *map(tiny_format_2, range(40))]
    ):
        assert read_rules(rules.to_toml()) == rules
        assert read_rules(json.loads(json.dumps(rules.to_json()))) == rules
        assert pickle.loads(pickle.dumps(rules)) == rules


def test_keys_that_say_nothing_leave_a_file_at_format_1():
    idle = 'format = 2\nslack = 0\nspacing = 1\napart = []\nshape = "#### oooo"\n'
    assert read_rules(idle + PLAIN) == read_rules(PLAIN)
    assert [read_rules(text).to_json()["format"] for text in (idle + PLAIN, PLAIN + "slack = 1")] == [1, 2]


def test_a_lone_pair_or_stop_needs_no_outer_list():
    lone = PLAIN + 'apart = ["Red", "blue"]\n[[distribution]]\nkind = "whole"\nweights = [3, 1]'
    rules = read_rules(lone)
    assert (rules.apart, rules.distribution[0].weights) == ((("red", "blue"),), ((3, 1),))


@pytest.mark.parametrize("version", [1, 2])
def test_a_painting_of_each_format_still_checks(version):
    painted = SAMPLER.with_name(f"colors-{version}.json")
    assert read_rules(painted) == read_rules(SAMPLER.with_name(f"rules-{version}.toml"))
    assert check(painted).complete
    assert not check(painted).broken


@pytest.mark.parametrize("name", ["rules.toml", "RULES.TXT"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_people_save_them_read_the_same(tmp_path, name, encoding):
    text = preset_text("featured")
    for clean, typed in {
        "colors": "Colours",
        "kind": "KIND",
        '"corner"': "“Corner”",
        "#d62828": "D62828",
    }.items():
        text = text.replace(clean, typed)
    (tmp_path / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_rules(tmp_path / name) == read_rules(" Featured") == presets()["featured"]


def test_a_pasted_file_may_have_a_fence_quoted_numbers_and_blank_values():
    pasted = '```toml\nformat = "1"\ntitle = ""\n' + PLAIN.replace("2", '"2"') + "```\n"
    assert read_rules(pasted) == read_rules(PLAIN)


def test_rules_may_be_a_json_file_of_their_own(tmp_path):
    (tmp_path / "rules.json").write_text(json.dumps(presets()["uneven"].to_json()))
    assert read_rules(tmp_path / "rules.json") == presets()["uneven"]


def test_every_command_reads_a_rule_file_and_a_preset():
    assert read_one(SAMPLER).puzzle.rule_set == read_rules(SAMPLER)
    assert read_one("slash").puzzle.rule_set == presets()["slash"]


def test_pins_may_be_drawn_or_listed():
    listed = 'pins = [{ at = [0, 1], colour = "RED" }, { at = [1, 3], color = 1 }]'
    assert read_rules(PLAIN + 'pins = """\n. r . .\n. . . B\n"""') == read_rules(PLAIN + listed)


def test_colors_without_hex_values_get_different_inks():
    rules = read_rules({"rows": 1, "columns": 1, "colors": ["navy", *[f"c{n}" for n in range(31)]]})
    assert rules.colors[0].hex == "#000080"
    assert len({color.hex for color in rules.colors}) == 32


@pytest.mark.parametrize(("rows", "columns"), [(16, 32), (6, 9), (9, 15), (7, 5), (12, 12), (18, 42), (1, 6)])
def test_groups_are_those_of_the_plain_definition(rows, columns):
    written = rules_of(
        rows, columns, 1, "", ["rings", "columns", {"kind": "rows", "span": rows}, blocks(1, columns)]
    )
    rules = read_rules(written)
    for index, spec in enumerate(written["distribution"]):
        assert quotas(rules, index).groups == groups_of(written, spec)
        assert group_sizes(rules.distribution[index], rows, columns) == list(
            map(len, groups_of(written, spec))
        )


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("adjacancy = []", "unknown key 'adjacancy'; did you mean 'adjacency'"),
        ('adjacency = ["cornor"]', "adjacency: unknown rule 'cornor'; did you mean 'corner'"),
        ('[[distribution]]\nkind = "ring"', "distribution 1: unknown kind 'ring'; did you mean 'rings'"),
        ('[[distribution]]\nkind = "blocks"\nrows = 2', "distribution 1: 'columns' is missing"),
        ('[[distribution]]\nkind = "rings"\nspan = 2', "the kind 'rings' takes no 'span'"),
        ('[[distribution]]\nkind = "rows"\nspan = 0', "span: expected a whole number, 1 or more"),
        ('[[distribution]]\nkind = "rows"\nadjacency = ["corner"]', "move it above the first"),
        ('[[distribution]]\nkind = "rows"\ncounts = [[2, 2]]', "a list for each of 2 groups, found 1"),
        ('[[distribution]]\nkind = "rows"\ncounts = [[4], [4]]', "a count for each of 2 colors, found 1"),
        ('[[distribution]]\nkind = "rows"\ncounts = [[5, -1], [2, 2]]', "counts, row 1, column 2"),
        ('[[distribution]]\nkind = "map"\nmap = "aabb abb"', "map: row 2 has 3 cells, not 4"),
        ('pins = [{ at = [2, 0], color = "red" }]', r"pin 1: at: \[2, 0\] is off the grid"),
        ('pins = [{ at = [0, 0], color = "bleu" }]', "pin 1: unknown color 'bleu'; did you mean 'blue'"),
        ('pins = "R... ..X."', "pins, row 2, column 3: expected R, B or a dot"),
        ("cell_aspect = nan", "cell_aspect: expected a number"),
        ("format = 3\nlayers = 3", "format 3 is newer"),
        ("slack = -1", "slack: expected a whole number, 0 or more"),
        ("spacing = 51", "spacing: expected a whole number from 1 to 50"),
        ("wrap = true", "wrap: unknown value"),
        ('symmetry = "mirorr"', "symmetry: unknown value 'mirorr'; did you mean 'mirror'"),
        ('apart = [["red", "bleu"]]', "apart: pair 1: unknown color 'bleu'"),
        ('apart = [["red"]]', "apart: pair 1: expected the names of two colors"),
        ('shape = "#### ###"', "shape: row 2 has 3 cells, not 4"),
        ('shape = ".... ...."', "shape: every cell is a dot"),
        (
            'shape = ".### ####"\npins = "R... ...."',
            "pin 1: the shape leaves out the cell at row 1, column 1",
        ),
        ('[[distribution]]\nkind = "rows"\nweights = [[1, 2, 3]]', "a weight for each of 2 colors, found 3"),
        ('[[distribution]]\nkind = "rows"\nweights = [[1, 2], [0, 0]]', "every weight of stop 2 is 0"),
        ('[[distribution]]\nkind = "rows"\nweights = [1, nan]', "weights, row 1, column 2"),
        ('[[distribution]]\nkind = "whole"\nweights = [1, 1]\ncounts = [4, 4]', "give one of them"),
        ('[[distribution]]\nkind = "rows"\nwrap = "both"', "move it above the first"),
        ("Rows = 3", "'rows' is given twice"),
        ("title = oops", "line 4, column 9: not valid TOML"),
    ],
)
def test_a_mistake_is_named_with_its_place(more, message):
    with pytest.raises(InputError, match=message):
        read_rules(PLAIN + more)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("featurd", "did you mean 'featured'"),
        ("nowhere.toml", "nowhere.toml: no such file"),
        ("example:slant", "found a Slant puzzle"),
        (rules_of(1001, 1000, 2), "past the limit of 1,000,000 cells"),
        (rules_of(10**5000, 1, 2), "rows: a number is too long"),
        (rules_of(2, 2, 2) | {"colors": [f"c{n}" for n in range(33)]}, "colors: 33 is past the limit of 32"),
        (rules_of(2, 2, 2) | {"colors": ["red", "Red"]}, "color 2: the name 'red' is taken"),
        (rules_of(2, 2, 2) | {"colors": [{"hex": "#12"}]}, "color 1: hex: expected a hex color"),
        (rules_of(True, 2, 2), "rows: expected a whole number"),
    ],
    ids=range(9),
)
def test_bad_sources_are_refused(source, message):
    with pytest.raises(InputError, match=message):
        read_rules(source)


def test_any_value_in_any_place_gives_rules_or_an_input_error():
    junk = [None, True, -1, 0, 2.5, 10**30, "", "x", "rows", [], [[]], [1], ["x"], {}, {"a": 1}, [{}], [None]]
    rng, refused = random.Random(0), 0
    for _ in range(1500):
        holder = document = read_rules(rng.choice([SAMPLER, SECOND])).to_json()
        while True:
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not isinstance(holder[key], dict | list) or rng.random() < 0.3:
                break
            holder = holder[key]
        holder[key] = rng.choice(junk)
        try:
            assert read_one(read_rules(document).to_toml()).puzzle.all_rules()
        except InputError:
            refused += 1
    assert refused > 1000
