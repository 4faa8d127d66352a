// The puzzle's board, and the keypad under it.

import { Board } from "../board.js";
import { $, button, fill } from "../dom.js";
import { ask, coalesced } from "../server.js";
import { desk, sameAnswer } from "./state.js";

const PAUSE_MILLISECONDS = 2000; // after which a digit starts a new number

export const board = new Board($("#board"));

let scene = {};

const redraw = coalesced(async () => {
  const { puzzle } = desk.sheet;
  const { answer, marks, notes } = scene;
  const { svg } = await ask("draw", { grid: { ...puzzle, answer }, marks, notes });
  if (puzzle !== desk.sheet.puzzle) return;
  board.show(svg, `${$("#name").textContent}. The arrow keys move about the grid.`);
});

/** Shows the puzzle with an answer, or null, and with marks and notes as the server gave them. */
export function draw(answer, marks = {}, notes = null) {
  scene = { answer: sameAnswer(answer, desk.sheet.givens) ? null : answer, marks, notes };
  return redraw();
}

/** Gives the board a tool. One that `types` gets digits on the page too, for a screen without keys. */
export function takeUp(tool) {
  board.use(tool);
  const key = (label, name, attributes = {}) =>
    button(label, () => tool.key({ key: name }), {
      mousedown: (event) => event.preventDefault(),
      ...attributes,
    });
  const digits = [..."1234567890"].map((digit) => key(digit, digit));
  fill($("#keypad"), tool?.types && [digits, key("⌫", "Delete", { "aria-label": "Erase" })]);
}

export const isDigit = (key) => /^\d$/.test(key);
export const isErasing = (key) => key === "Backspace" || key === "Delete";

/** Makes numbers of digits that are typed one after another in one place. */
export class Typist {
  #last = null;

  /** The number so far, and whether the digit went on from an earlier one. */
  type(digit, place, most) {
    const { number = 0, at, time } = this.#last ?? {};
    const longer = 10 * number + Number(digit);
    const goesOn =
      at === `${place}` && Date.now() - time < PAUSE_MILLISECONDS && number > 0 && longer <= most;
    this.#last = { number: goesOn ? longer : Number(digit), at: `${place}`, time: Date.now() };
    return { number: this.#last.number, goesOn };
  }

  stop() {
    this.#last = null;
  }
}
