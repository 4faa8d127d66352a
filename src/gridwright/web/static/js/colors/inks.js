// A color's ink, wherever it is shown or mixed. There is one for each color, and the rules hold it.

import { choices } from "../choices.js";
import { $$, el } from "../dom.js";
import { studio } from "./state.js";

const colorOf = (id) => studio.rules.colors.find((color) => color.id === id);

export function inkInput({ id, hex }, label) {
  const input = ({ target }) => {
    for (const color of studio.rules.colors) delete color.own;
    colorOf(id).hex = target.value;
    studio.changed("inks", target);
  };
  return el("input", { type: "color", value: hex, "data-ink": id, "aria-label": label, input });
}

/** Inks the colors from a named palette or, without one, as they were before any. */
export function usePalette(palette) {
  studio.rules.colors.forEach((color, index) => {
    color.own ??= color.hex;
    color.hex = palette?.[index] ?? color.own;
  });
  studio.changed("inks");
}

/** An ink for one more color: from the palette in use, if that has one left. */
export function spareInk() {
  const used = studio.rules.colors.map(({ hex }) => hex);
  const palettes = Object.values(choices.palettes);
  const inUse = palettes.filter((palette) => used.every((ink) => palette.includes(ink)));
  return [...inUse, ...palettes].flat().find((ink) => !used.includes(ink));
}

// The fields stay in place, since one of them may have its picker open.
studio.on("inks", () => $$("[data-ink]").forEach((field) => (field.value = colorOf(field.dataset.ink).hex)));
