// The part of the rule form that paints a grid like a picture.

import { $, button, el } from "../dom.js";
import { section } from "./fields.js";
import { paint } from "./painter.js";

let picture = null; // the last file, to try again under other rules

export function likenessSection() {
  const choose = ({ target: field }) => {
    if (field.files.length === 0) return;
    [picture] = field.files;
    field.value = "";
    $("#like-again").hidden = false;
    paint({ picture });
  };
  const field = el("input", { type: "file", accept: "image/*", change: choose });
  return section(
    "Like a picture",
    {},
    el(
      "p",
      { class: "hint" },
      "From afar, the grid shows it in your inks. It becomes the last set of groups, made for this size. " +
        "Many cells and few rules show it best.",
    ),
    el(
      "div",
      { class: "cluster" },
      el("label", { class: "button file" }, "Choose a picture…", field),
      button("The same again", () => paint({ picture }), { id: "like-again", hidden: !picture }),
    ),
  );
}
