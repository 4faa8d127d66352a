// The controls of the rule form. They change the studio's rules in place.
//
// A control is given the path to its value, such as ["colors", 2, "stock"]. That is also its name, by which
// an obstacle finds it.

import { $, $$, button, el, offer } from "../dom.js";
import { studio } from "./state.js";

/** For an edit that changes which controls there are. `focus` finds the one that the keyboard goes on from. */
export function restructure(edit, focus) {
  edit(studio.rules);
  studio.changed("loaded rules");
  $$(focus, $("#rules")).at(-1)?.focus();
}

export const section = (legend, attributes, ...content) =>
  el("fieldset", attributes, el("legend", {}, legend), content);

export const row = (...fields) => el("div", { class: "fields" }, fields);

/** Fields that most rules do without. They show if any has a value. */
export function folded(summary, ...content) {
  const details = el("details", {}, el("summary", {}, summary), content);
  details.open = $$("[name]", details).some(({ value }) => value !== "");
  return details;
}

export const valueAt = (path) => path.reduce((held, key) => held[key], studio.rules);

/** The attributes that tie a control to a value. Nothing typed leaves the key out. */
export const bound = (label, path, read = (text) => text) => ({
  name: path.join("."),
  "data-label": label,
  input({ target }) {
    valueAt(path.slice(0, -1))[path.at(-1)] = target.value.trim() === "" ? undefined : read(target.value);
    studio.changed("rules", target);
  },
});

export const textInput = (label, path, more = {}) =>
  el("input", { type: "text", maxlength: 100, value: valueAt(path), ...bound(label, path), ...more });

export const numberField = (label, path, more = {}) =>
  el(
    "label",
    { title: more.title },
    label,
    el("input", { type: "number", min: 1, value: valueAt(path), ...bound(label, path, Number), ...more }),
  );

export const menuField = (label, path, pairs) =>
  el("label", {}, label, offer(el("select", bound(label, path)), pairs, valueAt(path) ?? ""));

/** `label` names the field in a message, and `prompt` stands over it. */
export const linesField = (label, prompt, path, text = valueAt(path), read = undefined) =>
  el(
    "label",
    {},
    prompt,
    el("textarea", { rows: 4, wrap: "off", spellcheck: "false", ...bound(label, path, read) }, text),
  );

/** Lines of numbers. A word that is no number is kept, for the server to point out. */
export function tableField(label, prompt, path) {
  const number = (word) => (/^\d*\.?\d+$/.test(word) ? Number(word) : word);
  const read = (text) =>
    text
      .trim()
      .split(/\s*\n\s*/)
      .map((line) => line.match(/[^\s,;:[\]]+/g)?.map(number) ?? []);
  return linesField(label, prompt, path, valueAt(path)?.map((line) => line.join(" ")).join("\n"), read);
}

export const remover = (name, click) => button("×", click, { class: "icon", "aria-label": `Remove ${name}` });
