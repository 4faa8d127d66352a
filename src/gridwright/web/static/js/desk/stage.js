// The puzzle's board, the buttons under it, and the highlights that the server draws for it.

import { $ } from "../dom.js";
import { PuzzleBoard } from "../puzzle/board.js";
import { forwardKeys, keypad, zoomButtons } from "../puzzle/controls.js";
import { Latest } from "../server.js";
import { notify } from "./notices.js";
import { desk } from "./state.js";

/** Notes that say nothing, but still have the rows and columns numbered, as reasons name them. */
export const NUMBERED = {};

export const board = new PuzzleBoard($("#board"));
const drawing = new Latest();

/** Shows marks and notes as the server gave them. Without any, it takes the last away. */
export async function highlight(marks = {}, notes = null) {
  drawing.cancel();
  const isEmpty = !notes && Object.values(marks).flat(2).length === 0;
  board.highlight(isEmpty ? null : await drawing.ask("highlight", { grid: desk.sheet.puzzle, marks, notes }));
}

/** Highlights a view of a step, and pans a zoomed board to what it is about. */
export function spotlight({ marks, notes = NUMBERED }) {
  highlight(marks, notes);
  const { result, conflict, ...others } = marks;
  const [site] = [result, conflict, ...Object.values(others)].flatMap((marked) => marked?.[0] ?? []);
  board.reveal(site);
}

keypad($("#keypad"), board);
zoomButtons($("#zoom"), board);
board.addEventListener("remark", ({ detail }) => notify("move", "doubt", detail));
forwardKeys($("#desk"), board);
