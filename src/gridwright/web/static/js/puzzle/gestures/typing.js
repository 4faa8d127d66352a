// Cells that take numbers, in ink or in pencil.

import { filled, pencilOf } from "../marks.js";
import { DIGIT_KEYS, ERASE_KEY, Typist, isActivating, isDigit, isErasing, keysFor } from "../typist.js";

const PENCIL = "p";

export function typing(board, layer) {
  const [least, most] = [Math.min(...layer.values), Math.max(...layer.values)];
  const typist = new Typist();
  const before = new WeakMap(); // for each number being typed, the marks as they were
  let isPencil = false;

  function type(digit, inPencil) {
    const { cell } = board;
    if (!layer.isFree(cell)) return;
    const { number, isWhole, run } = typist.type(digit, [cell, inPencil], most);
    if (!before.has(run)) before.set(run, board.marks);
    const marks = before.get(run);
    const sites = inPencil ? [pencilOf(cell)] : layer.tileAt(cell);
    const old = marks[sites[0]] ?? null;
    const isKnown = layer.values.includes(number);
    if (inPencil && cell in marks)
      return board.announce("remark", "Erase the number to pencil in this cell.");
    const written = inPencil ? toggled(old ?? [], number) : number;
    board.move(filled(sites, isKnown ? written : old), { run, isWhole });
    if (!isKnown && isWhole)
      board.announce("remark", `There is no ${number} here: the numbers are ${least} to ${most}.`);
  }

  /** The number goes first, which brings back the pencil marks under it. */
  const erase = ({ cell, marks }) =>
    board.move(filled(cell in marks ? layer.tileAt(cell) : [pencilOf(cell)], null));

  function key({ key, code = "", shiftKey }) {
    // Some keyboards need Shift for the digits themselves.
    const shifted = shiftKey && !isDigit(key) && code.match(/^Digit(\d)$/)?.[1];
    if (isDigit(key) || shifted) {
      type(shifted || key, isPencil !== Boolean(shifted));
      return true;
    }
    if (key !== "Shift") typist.stop();
    if (isErasing(key)) erase(board);
    else if (key.toLowerCase() === PENCIL) {
      isPencil = !isPencil;
      board.announce("keys");
    } else return isActivating(key); // taken, or it would scroll the page
    return true;
  }

  return {
    help: "Choose a cell and type its number. P changes between ink and pencil, and so does holding Shift.",
    types: true,
    key,
    keys: () => [
      ...(most <= 9 ? keysFor(layer.values) : DIGIT_KEYS),
      ERASE_KEY,
      { key: PENCIL, label: "✎", name: "Pencil", isPressed: isPencil },
    ],
    rest: () => typist.stop(),
  };
}

function toggled(numbers, number) {
  const others = numbers.filter((other) => other !== number);
  if (others.length === numbers.length) return [...numbers, number].sort((one, other) => one - other);
  return others.length > 0 ? others : null;
}
