// The part of the rule form for sets of groups.

import { choices } from "../choices.js";
import { button, el, offer, picture } from "../dom.js";
import { capitalized, labelOf } from "../words.js";
import { folded, linesField, numberField, remover, restructure, row, section, tableField } from "./fields.js";
import { problemsAt } from "./obstacles.js";
import { studio } from "./state.js";
import { drawn } from "./surface.js";

const USUAL_BLOCK_SIDE = 4;
const LABELS = { span: "Lines in a band", rows: "Rows", columns: "Columns" };

export function distributionSection() {
  const { distribution } = studio.rules;
  const unused = choices.kinds.find(({ name }) => distribution.every(({ kind }) => kind !== name));
  const add = () => distribution.push(newDistribution((unused ?? choices.kinds[0]).name));
  return section(
    "Groups that share out the colors",
    { id: "distribution" },
    row(
      numberField("Slack", ["slack"], { min: 0, placeholder: 0 }),
      el("p", { class: "hint" }, "With 0, each group has its exact shares. With 1, it is as even as can be."),
    ),
    problemsAt("slack"),
    distribution.map(distributionItem),
    button("Add a set of groups", () => restructure(add, "#distribution select"), {
      disabled: distribution.length >= choices.most.distribution,
    }),
  );
}

const kindNamed = (name) => choices.kinds.find((kind) => kind.name === name);

/** Weights and slack suit groups of any kind, so they carry over. Counts do not. */
function newDistribution(kind, { weights, slack } = {}) {
  const starts = {
    rows: () => USUAL_BLOCK_SIDE,
    columns: () => USUAL_BLOCK_SIDE,
    map: () => drawn(studio.rules, (down) => (down <= 0 ? "a" : "b")),
  };
  const sizes = kindNamed(kind).keys.map((key) => [key, starts[key]?.()]);
  return { kind, ...Object.fromEntries(sizes), weights, slack };
}

function distributionItem(spec, index) {
  const name = `set ${index + 1}`;
  const at = (key) => ["distribution", index, key];
  const { keys, svg } = kindNamed(spec.kind);
  const change = ({ target }) =>
    restructure((rules) => (rules.distribution[index] = newDistribution(target.value, spec)), `#kind-${index}`);
  const remove = () => restructure((rules) => rules.distribution.splice(index, 1), "#distribution > button");
  const menu = el("select", { id: `kind-${index}`, "aria-label": `Kind of ${name}`, change });
  const sizeField = (key) => numberField(LABELS[key], at(key), { placeholder: key === "span" && 1 });
  return el(
    "div",
    { class: "item", role: "group", "aria-label": capitalized(name) },
    el(
      "div",
      { class: "item-head" },
      picture(svg),
      offer(
        menu,
        choices.kinds.map((kind) => [kind.name, labelOf(kind.name)]),
        spec.kind,
      ),
      remover(name, remove),
    ),
    row(keys.filter((key) => key in LABELS).map(sizeField)),
    keys.includes("map") && linesField("Map", "A letter for each cell’s group", at("map")),
    folded(
      "Ratio or gradient",
      tableField("Weights", "A weight for each color; more lines blend from group to group", at("weights")),
      numberField("Slack of this set", at("slack"), { min: 0, placeholder: "As above" }),
    ),
    folded(
      "Uneven counts",
      tableField("Counts", "A line for each group, with a count for each color", at("counts")),
    ),
    problemsAt("distribution", index),
  );
}
