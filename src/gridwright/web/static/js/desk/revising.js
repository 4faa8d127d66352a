// Sends a setter's edits to the server, in order, and takes the puzzle that comes back.

import { same } from "../points.js";
import { ask } from "../server.js";
import { desk } from "./state.js";

let queue = Promise.resolve();

/** `request` holds the keys of the `edit` task. With `amend`, one undo takes back this edit and the last. */
export function revise(request, amend = false) {
  const turn = queue.then(() => apply(request, amend));
  queue = turn.catch(() => {}); // the caller's promise reports the error
  return turn;
}

async function apply(request, amend) {
  const before = desk.sheet;
  const edited = await ask("edit", { grid: before.puzzle, ...request });
  if (desk.sheet !== before) return;
  const screenshot = request.clue ? settled(before.screenshot, request.clue[0]) : before.screenshot;
  const sheet = { ...edited, walls: request.walls ?? before.walls, screenshot };
  desk.change({ sheet, answer: keptMarks(before, sheet) }, amend);
}

/** A clue that the user has set is in no doubt any more. */
const settled = (screenshot, place) =>
  screenshot && {
    ...screenshot,
    clues: screenshot.clues.map((clue) => (same(clue.at, place) ? { ...clue, doubtful: false } : clue)),
  };

/** The player's marks outlast a change of clues, but not one of tiles or holes. Lines are never kept. */
function keptMarks(before, after) {
  if (!same(before.variables, after.variables) || !Array.isArray(after.givens)) return after.givens;
  const mark = (row, column) => (before.givens[row][column] === null ? desk.answer[row][column] : null);
  return after.givens.map((givens, row) => givens.map((given, column) => given ?? mark(row, column)));
}
