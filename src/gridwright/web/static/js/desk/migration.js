// Release 1.0 kept its last puzzles in one record. Each leaves that record once it is safe on the shelf.

import { Refusal } from "../server.js";
import { forget, recall, remember } from "../storage.js";
import { isAllSaved } from "./records.js";
import { sheetOf } from "./sheets.js";
import { labelOf, relabel, shelve } from "./shelf.js";

const RECORD = "desk";

/** Returns why any could not be opened, as when its plug-in is missing. Those are tried again next time. */
export async function migrate() {
  const { puzzles } = recall(RECORD);
  if (!Array.isArray(puzzles)) return [];
  const [left, reasons, now] = [[], [], Date.now()];
  for (const [index, old] of puzzles.entries()) {
    try {
      const sheet = await sheetOf(old.puzzle);
      const { level = null, answer = sheet.givens, screenshot, mode = "play" } = old;
      const walls = old.walls && Object.fromEntries(old.walls.map((wall) => [wall, true]));
      const id = await shelve({ ...sheet, level, answer, screenshot }, { walls, label: { mode } });
      if (!labelOf(id).visited) relabel(id, { visited: now - index });
      if (!isAllSaved()) left.push(old);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      left.push(old);
      reasons.push(`A ${old.title} that this browser keeps cannot be opened now. ${error.message}`);
    }
  }
  if (left.length > 0) remember(RECORD, { puzzles: left });
  else forget(RECORD);
  return reasons;
}
