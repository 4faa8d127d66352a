// Regions that are rectangles, each around one anchor. A drag from corner to corner draws one.

import { cellsBetween, same } from "../../points.js";
import { filled } from "../marks.js";
import { isActivating, isErasing } from "../typist.js";

export function rectangles(board, layer) {
  const { rows, columns } = board.puzzle.view;
  const cellNear = ([row, column]) => [clamped(row, rows), clamped(column, columns)];
  let corner = null; // where the keyboard began a rectangle

  /** The changes that take away each region that has one of some cells. */
  function cleared(cells, ...more) {
    const values = new Set([...cells.map((cell) => board.marks[cell]), ...more]);
    return filled(
      Object.keys(board.marks).filter((key) => values.has(board.marks[key])),
      null,
    );
  }

  function drawn(first, last) {
    const cells = cellsBetween(first, last);
    const held = layer.anchors.filter((anchor) => cells.some((cell) => same(cell, anchor)));
    const sketch = outline(cells[0], cells.at(-1));
    if (held.length !== 1) return { changes: {}, sketch, remark: "A rectangle holds exactly one clue." };
    const value = layer.values[layer.anchors.indexOf(held[0])];
    return { changes: { ...cleared(cells, value), ...filled(cells, value) }, sketch };
  }

  function changesBy({ points }) {
    corner = null;
    const [first, last] = [points[0], points.at(-1)].map(cellNear);
    if (!board.puzzle.cellAt(points[0])) return { changes: {} };
    if (!same(first, last)) return drawn(first, last);
    if (points.some((point) => !same(cellNear(point), first))) return { changes: {} };
    return first in board.marks ? { changes: cleared([first]) } : { changes: drawn(first, last).changes };
  }

  function finish() {
    const { changes, remark } = drawn(corner, board.cell);
    corner = null;
    if (remark) board.announce("remark", remark);
    board.move(changes);
  }

  const showBegun = () => corner && board.preview({}, drawn(corner, board.cell).sketch);

  function key({ key }) {
    if (isActivating(key)) {
      if (corner) finish();
      else corner = board.cell;
      showBegun();
    } else if (isErasing(key) || (key === "Escape" && corner)) {
      board.move(corner ? {} : cleared([board.cell]));
      corner = null;
    } else return false;
    return true;
  }

  return {
    help:
      "Drag from corner to corner to draw a rectangle, and click one to take it away. " +
      "Or press Space on one corner, and again on the opposite one.",
    changesBy,
    key,
    rest: showBegun,
  };
}

const clamped = (at, size) => Math.max(0, Math.min(Math.floor(at), size - 1));
const outline = ([top, left], [bottom, right]) => `M${left} ${top}H${right + 1}V${bottom + 1}H${left}z`;
