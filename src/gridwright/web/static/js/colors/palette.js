// Named palettes, and inks mixed by hand.

import { choices } from "../choices.js";
import { $, choice, el, fill } from "../dom.js";
import { labelOf } from "../words.js";
import { nameOf } from "./draft.js";
import { inkInput, usePalette } from "./inks.js";
import { studio } from "./state.js";

export function paletteView() {
  studio.on("rules inks", listPalettes);
  studio.on("rules", listInks);
  return {};
}

function listPalettes() {
  const { colors } = studio.rules;
  const [inks, ownInks] = [colors.map(({ hex }) => hex), colors.map(({ own, hex }) => own ?? hex)];
  const row = (name, palette) => {
    const shown = (palette ?? ownInks).slice(0, inks.length);
    const change = () => {
      usePalette(palette);
      $("#palettes :checked").focus();
    };
    const swatches = shown.map((ink) => el("span", { "--ink": ink }));
    return choice(
      { type: "radio", name: "palette", checked: `${shown}` === `${inks}`, change },
      name,
      el("span", { class: "swatches" }, swatches),
    );
  };
  const named = Object.entries(choices.palettes).filter(
    ([, palette]) => palette.length >= inks.length && `${palette.slice(0, inks.length)}` !== `${ownInks}`,
  );
  fill(
    $("#palettes"),
    row("Your own", null),
    named.map(([name, palette]) => row(labelOf(name), palette)),
  );
}

function listInks() {
  const inputs = studio.rules.colors.map((color, index) => inkInput(color, `Ink for ${nameOf(color, index)}`));
  fill($("#inks"), inputs);
}
