// The puzzle's board, the buttons under it, and the highlights that the server draws for it.

import { $ } from "../dom.js";
import { ARROWS, centerOf } from "../points.js";
import { PuzzleBoard } from "../puzzle/board.js";
import { keypad, zoomButtons } from "../puzzle/controls.js";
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

/** Pans a zoomed board to what some marks are about. */
export function reveal({ result, conflict, ...others }) {
  const [site] = [result, conflict, ...Object.values(others)].flatMap((marked) => marked?.[0] ?? []);
  if (site) board.viewport.reveal(centerOf(site), 3);
}

/** Keys are the board's wherever the focus is, unless they mean something there. */
function forward(event) {
  const { key, target } = event;
  const isKept =
    target.matches("select, textarea, input:not([type=radio]), #board") ||
    (key in ARROWS && target.matches("[role=tab], [type=radio]")) ||
    ((key === " " || key === "Enter") && target.matches("a, button, input"));
  if (!desk.id || isKept || !board.press(event)) return;
  event.preventDefault();
  board.element.focus({ preventScroll: true });
}

keypad($("#keypad"), board);
zoomButtons($("#zoom"), board);
board.addEventListener("remark", ({ detail }) => notify("move", "doubt", detail));
addEventListener("keydown", forward);
$("#desk").addEventListener("click", ({ target, detail: clicks }) => {
  // After a pointer's click, Space is for the board too.
  if (clicks > 0 && target.closest("button, .choice"))
    setTimeout(() => board.element.focus({ preventScroll: true }));
});
