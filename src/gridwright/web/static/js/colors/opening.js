// The ways in which work comes into the studio. None loses what was there: Undo brings that back.

import { choices } from "../choices.js";
import { ask, encoded } from "../server.js";
import { forget, recall } from "../storage.js";
import { draftOf } from "./draft.js";
import { paint } from "./painter.js";
import { studio } from "./state.js";

/** Takes up rules that came with a painted grid, or else paints one. */
export async function takeUp(found) {
  const run = Symbol();
  studio.open(draftOf(found.rules ?? found.grid.rules), found.grid && found, { run });
  if (!found.grid) await paint({ run });
}

export const openFile = async (file) => takeUp(await ask("load", { file: await encoded(file) }));

/** Opens the saved grid that the address names, if it names one. */
export async function followLink() {
  const number = new URLSearchParams(location.hash.slice(1)).get("saved");
  history.replaceState(null, "", location.pathname);
  if (number) await takeUp(await ask("saved", { number }));
}

/** The last work, and over it what the address names; or else the first preset. */
export async function start() {
  studio.resume();
  try {
    await adoptFirstRelease();
    await followLink();
  } finally {
    if (!studio.rules) await takeUp(choices.presets.find(({ name }) => name === choices.first_preset));
  }
}

/** Release 1.0 kept one record of the form, the grid and a palette that stood in for the inks of both. */
async function adoptFirstRelease() {
  const { rules, grid, palette } = recall("colors");
  if (!rules) return;
  const draft = draftOf(rules);
  const inked = (color, index) => palette?.[index] && Object.assign(color, { own: color.hex, hex: palette[index] });
  draft.colors.forEach(inked);
  const reply = grid && (await ask("load", { grid }));
  const paintedAs = reply && draftOf(reply.rules, draft.colors);
  reply?.grid.rules.colors.forEach((color, index) => (color.hex = palette?.[index] ?? color.hex));
  studio.open(draft, reply, { paintedAs });
  studio.history.markEnd();
  if (studio.history.store()) forget("colors");
}
