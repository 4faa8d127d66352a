// The part of the rule form for the grid as a whole: its seams, its symmetry and its shape.

import { choices } from "../choices.js";
import { button, el } from "../dom.js";
import { labelOf } from "../words.js";
import { folded, linesField, menuField, restructure, row, section } from "./fields.js";
import { problemsAt } from "./obstacles.js";

const LARGEST_DRAWING = 250_000;

/** Whether a point is inside, on a grid that reaches from -1 to 1 both ways. */
const SHAPES = {
  Oval: (down, across) => Math.hypot(down, across) <= 1,
  Diamond: (down, across) => Math.abs(down) + Math.abs(across) <= 1.0001,
};

/** A character for each cell, or nothing while the size makes no sense. */
export function drawn({ rows, columns }, mark) {
  if (!(rows * columns <= LARGEST_DRAWING)) return undefined;
  const each = (length, make) => Array.from({ length }, (_, index) => make((2 * index + 1 - length) / length));
  return each(rows, (down) => each(columns, (across) => mark(down, across)).join("")).join("\n");
}

export function surfaceSection() {
  const orNone = (none, names) => [["", none], ...names.map((name) => [name, labelOf(name)])];
  const shaper = ([name, isInside]) => {
    const mark = (down, across) => (isInside(down, across) ? "#" : ".");
    const edit = (rules) => (rules.shape = isInside && drawn(rules, mark));
    return button(name, () => restructure(edit, "[name=shape]"), { class: "link" });
  };
  return section(
    "The grid as a whole",
    {},
    row(
      menuField("Copies join seamlessly", ["wrap"], orNone("No", choices.wraps)),
      menuField("Symmetry", ["symmetry"], orNone("None", choices.symmetries)),
    ),
    problemsAt("wrap"),
    problemsAt("symmetry"),
    folded(
      "Shape",
      el("div", { class: "cluster" }, Object.entries({ ...SHAPES, Rectangle: undefined }).map(shaper)),
      linesField("Shape", "A # for each cell, and a dot for each that is left out", ["shape"]),
    ),
    problemsAt("shape"),
  );
}
