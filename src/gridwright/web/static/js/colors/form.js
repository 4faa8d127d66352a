// The form for a rule set.

import { choices } from "../choices.js";
import { $, $$, button, choice, el, fill, offer, picture } from "../dom.js";
import { capitalized, counted } from "../words.js";
import { distributionSection } from "./distributions.js";
import { addColor, nameOf, removeColor } from "./draft.js";
import { folded, numberField, remover, restructure, row, section, textInput } from "./fields.js";
import { inkInput, spareInk } from "./inks.js";
import { likenessSection } from "./likeness.js";
import { problemsAt } from "./obstacles.js";
import { freeAll } from "./pins.js";
import { studio } from "./state.js";
import { surfaceSection } from "./surface.js";

const SPACING = { placeholder: 1, title: "Cells of one color are at least this many rows or columns apart." };

export function setUpForm() {
  $("#rules").addEventListener("submit", (event) => event.preventDefault());
  studio.on("loaded", render);
  studio.on("rules", namePairs);
  studio.on("pins", () => $("#pinned").replaceWith(pinsSection()));
}

function render() {
  fill(
    $("#rules"),
    sizeSection(),
    colorsSection(),
    adjacencySection(),
    distributionSection(),
    surfaceSection(),
    likenessSection(),
    pinsSection(),
  );
}

const sizeSection = () =>
  section(
    "Size",
    {},
    row(
      numberField("Rows", ["rows"]),
      numberField("Columns", ["columns"]),
      numberField("Cell height", ["cell_aspect"], { min: 0, step: 0.5, placeholder: 1 }),
    ),
    el("label", {}, "Title", textInput("Title", ["title"])),
    problemsAt(),
  );

function colorsSection() {
  const { colors } = studio.rules;
  const add = () => restructure((rules) => addColor(rules, spareInk()), "#colors [type=text]");
  return section(
    "Colors, and what each may not do",
    { id: "colors" },
    colors.map(colorItem),
    problemsAt("colors"),
    button("Add a color", add, { disabled: colors.length >= choices.most.colors }),
  );
}

function colorItem(color, index) {
  const name = `color ${index + 1}`;
  const at = (key) => ["colors", index, key];
  const remove = () => restructure((rules) => removeColor(rules, index), "#colors > button");
  return el(
    "div",
    { class: "item", role: "group", "aria-label": capitalized(name) },
    el(
      "div",
      { class: "item-head" },
      inkInput(color, `Ink of ${name}`),
      textInput("Name", at("name"), { "aria-label": `Name of ${name}` }),
      studio.rules.colors.length > 1 && remover(name, remove),
    ),
    bans(color, "This color", studio.rules.adjacency),
    folded(
      "Weight, stock and spacing",
      row(
        numberField("Weight", at("weight"), { min: 0, placeholder: 1, title: "Its share beside the others." }),
        numberField("Stock", at("stock"), { min: 0, placeholder: "Any", title: "At most this many cells." }),
        numberField("Spacing", at("spacing"), SPACING),
      ),
    ),
    problemsAt("colors", index),
  );
}

function adjacencySection() {
  const { colors, apart } = studio.rules;
  const add = () => restructure(() => apart.push([colors[0].id, colors[1].id]), "#adjacency select");
  return section(
    "What no color may do",
    { id: "adjacency" },
    bans(studio.rules, "Each color"),
    problemsAt("adjacency"),
    row(numberField("Spacing", ["spacing"], SPACING), el("p", { class: "hint" }, SPACING.title)),
    problemsAt("spacing"),
    apart.map(pairItem),
    button("Keep two colors apart", add, { disabled: colors.length < 2 }),
  );
}

function pairItem(pair, index) {
  const name = `pair ${index + 1}`;
  const remove = () => restructure((rules) => rules.apart.splice(index, 1), "#adjacency > button");
  const menu = (side) => {
    const change = ({ target }) => {
      pair[side] = target.value;
      studio.changed("rules");
    };
    const label = `${["First", "Second"][side]} of ${name}`;
    return offer(el("select", { class: "paired", "aria-label": label, change }), colorNames(), pair[side]);
  };
  return el(
    "div",
    { class: "item", role: "group", "aria-label": capitalized(name) },
    el("div", { class: "item-head" }, menu(0), "not beside", menu(1), remover(name, remove)),
    problemsAt("apart", index),
  );
}

const colorNames = () => studio.rules.colors.map((color, index) => [color.id, nameOf(color, index)]);
const namePairs = () => $$("#rules .paired").forEach((menu) => offer(menu, colorNames()));

/** The adjacency rules of a color or of the whole grid. Those in `inherited` hold anyway. */
function bans(owner, subject, inherited = []) {
  const ban = ({ name, meaning, svgs }) => {
    const toggle = () => {
      const others = owner.adjacency.filter((other) => other !== name);
      owner.adjacency = others.length < owner.adjacency.length ? others : [...others, name];
    };
    return choice(
      {
        type: "checkbox",
        value: name,
        title: `${subject} ${meaning}.`,
        checked: [...owner.adjacency, ...inherited].includes(name),
        disabled: inherited.includes(name),
        change() {
          if (owner === studio.rules) return restructure(toggle, `#adjacency [value=${name}]`);
          toggle();
          studio.changed("rules");
        },
      },
      el("span", {}, svgs.map(picture)),
      name,
    );
  };
  return el("div", { class: "bans" }, choices.adjacency.map(ban));
}

function pinsSection() {
  const { pins } = studio.rules;
  return section(
    "Pins",
    { id: "pinned", hidden: pins.length === 0 },
    problemsAt("pins"),
    button(`Free ${counted(pins.length, "pinned cell")}`, freeAll),
  );
}
