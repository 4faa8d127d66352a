// Cells that take a few signs: a click turns to the next, and a drag marks several.

import { filled } from "../marks.js";
import { stations } from "../tracks.js";
import { isActivating, isErasing } from "../typist.js";

/** The value after another, or before it. The mark comes first, then the sign for none, and then no value. */
export function turned({ values, blank }, value = null, isBackward = false) {
  const marks = values.filter((each) => each !== blank);
  const cycle = [null, ...marks, ...(blank === null ? [] : [blank])];
  return cycle.at((cycle.indexOf(value) + (isBackward ? -1 : 1)) % cycle.length);
}

export function cycling(board, layer) {
  const signs = layer.values.filter((value) => `${value}`.length === 1);

  /** A drag changes only cells that are as its first was, so that it spares other marks. */
  function changesBy({ points, isSecondary }) {
    const cells = stations(points).filter((cell) => layer.isFree(cell));
    const first = board.marks[cells[0]];
    const alike = cells.filter((cell) => board.marks[cell] === first);
    return {
      changes: filled(
        alike.flatMap((cell) => layer.tileAt(cell)),
        turned(layer, first, isSecondary),
      ),
    };
  }

  function valueFor({ key, shiftKey }) {
    if (isActivating(key)) return turned(layer, board.marks[board.cell], shiftKey);
    return isErasing(key) ? null : signs.find((sign) => `${sign}`.toLowerCase() === key.toLowerCase());
  }

  return {
    help: board.puzzle.lines
      ? "Click the middle of a cell, or press Space, to mark it."
      : "Click a cell to change it, right-click to go the other way, and drag to mark several. " +
        `Or move with the arrow keys, and press Space or one of the signs ${signs.join(" ")}`,
    secondary: layer.blank === null ? "Other way" : "Mark as empty",
    changesBy,
    key(event) {
      const value = valueFor(event);
      if (value !== undefined) board.move(filled(layer.tileAt(board.cell), value));
      return value !== undefined;
    },
  };
}
