// The puzzles that were last on the desk, with their progress, as this browser keeps them.

import { ask } from "../server.js";
import { recall, remember } from "../storage.js";
import { sizeOf } from "../words.js";

const MOST = 12;

export const shelved = () => recall("desk").puzzles ?? [];

export const hashOf = (link) => `#${encodeURIComponent(link).replace(/%(3A|2F|2C|3F)/g, decodeURIComponent)}`;

/** Keeps a puzzle first on the shelf. An edited one `replaces` the link that it had before. */
export function shelve({ sheet, answer }, mode, replaces) {
  const { link, puzzle, title, level, walls, screenshot } = sheet;
  const others = shelved().filter((other) => other.link !== link && other.link !== replaces);
  // Screenshots are large, so only the puzzle in hand keeps its own.
  const puzzles = [
    { link, puzzle, title, level, walls, screenshot, answer, mode, size: sizeOf(sheet.variables) },
    ...others.slice(0, MOST - 1).map((other) => ({ ...other, screenshot: undefined })),
  ];
  while (!remember("desk", { puzzles }) && puzzles.length > 1) puzzles.pop();
}

/** The sheet and the mode with which to go on with a puzzle, or null if it is not on the shelf. */
export async function unshelve(wanted) {
  const record = shelved().find(({ link }) => link === wanted);
  if (!record) return null;
  const { puzzle, level, walls, screenshot, answer, mode } = record;
  return { sheet: { ...(await ask("edit", { grid: puzzle })), level, walls, screenshot, answer }, mode };
}
