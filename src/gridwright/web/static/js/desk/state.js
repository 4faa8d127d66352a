// The puzzle on the desk, the player's marks on it, and the way back through both.

const MOST_UNDONE = 1000;

/** Announces "change" after every move, edit and undo. */
class Desk extends EventTarget {
  /** The server's sheet of the puzzle, with any `screenshot` and the `walls` that the setter has drawn. */
  sheet = null;
  /**
   * Rows of values, with null where open; in a genre with lines, {horizontal, vertical, cells} of such rows.
   * Like a sheet, it is replaced and never changed.
   */
  answer = null;
  past = [];
  future = [];

  /** The puzzle's document, with the marks as its answer. */
  get grid() {
    return { ...this.sheet.puzzle, answer: this.answer };
  }

  get isUnplayed() {
    return sameAnswer(this.answer, this.sheet.givens);
  }

  open(sheet) {
    Object.assign(this, { past: [], future: [] });
    this.#become({ sheet, answer: sheet.answer });
  }

  /** Moves on to another sheet or answer. With `amend`, one undo takes back this and the change before. */
  change({ sheet = this.sheet, answer = this.answer }, amend = false) {
    if (!amend) this.past = [...this.past.slice(-MOST_UNDONE), this.#present];
    this.future = [];
    this.#become({ sheet, answer });
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  get #present() {
    return { sheet: this.sheet, answer: this.answer };
  }

  #travel(from, to) {
    if (from.length === 0) return;
    to.push(this.#present);
    this.#become(from.pop());
  }

  #become(state) {
    Object.assign(this, state);
    this.dispatchEvent(new Event("change"));
  }
}

export const desk = new Desk();

export const sameAnswer = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const isFull = (answer) => !Object.values(answer).flat(2).includes(null);

/** A copy of an answer with some [row, column, value] written in. Those of lines end in their direction. */
export function withSettings(answer, settings) {
  const copy = structuredClone(answer);
  for (const [row, column, value, part = "cells"] of settings) (copy[part] ?? copy)[row][column] = value;
  return copy;
}

export const cellsOf = (rows) => rows.flatMap((values, row) => values.map((_, column) => [row, column]));
