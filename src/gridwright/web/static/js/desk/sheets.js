// The server's sheets of the latest puzzles, so that going back to one need not ask again.

import { ask } from "../server.js";

const MOST = 60;
const sheets = new Map();

export function cached(sheet) {
  sheets.set(JSON.stringify(sheet.puzzle), sheet);
  if (sheets.size > MOST) sheets.delete(sheets.keys().next().value);
  return sheet;
}

export const sheetOf = async (puzzle) =>
  sheets.get(JSON.stringify(puzzle)) ?? cached(await ask("edit", { grid: puzzle }));
