// What is at the cursor, in words, for a screen reader.

import { cellName } from "../words.js";
import { pencilOf } from "./marks.js";
import { segmentsAround } from "./segments.js";

export function described(puzzle, marks, cursor) {
  const cell = puzzle.cellAt(cursor);
  const isCorner = cursor.every(Number.isInteger);
  const place = isCorner ? `Corner at ${cellName(cursor).toLowerCase()}` : cellName(cell);
  const content = [!isCorner && inCell(puzzle, marks, cell), ...linesAt(puzzle, marks, cursor)].filter(
    Boolean,
  );
  return [`${place}: ${content.join(", ") || "open"}`, ...labelsAt(puzzle, cursor)].join("; ");
}

function inCell({ cells, givens }, marks, cell) {
  if (!cells) return null;
  if (cell in marks)
    return cells.gesture === "region" ? inRegion(cells, marks[cell]) : cells.nameOf(marks[cell]);
  if (pencilOf(cell) in marks) return `pencilled ${marks[pencilOf(cell)].join(" ")}`;
  if (cells.isFree(cell)) return null;
  return givens[cell] !== cells.blank && cells.values.includes(givens[cell])
    ? `${givens[cell]}, given`
    : "blocked";
}

const inRegion = ({ anchors }, value) => `with the clue at ${cellName(anchors[value]).toLowerCase()}`;

function linesAt(puzzle, marks, cursor) {
  const around = puzzle.lines ? Object.entries(segmentsAround(puzzle, cursor)) : [];
  const name = (value) => (value === puzzle.lines.blank ? "no line" : puzzle.lines.nameOf(value));
  return around
    .filter(([, segment]) => segment in marks)
    .map(([arrow, segment]) => `${name(marks[segment])} ${arrow.replace("Arrow", "").toLowerCase()}`);
}

/** Those that touch the cursor, and those outside the grid that are in line with it. */
function labelsAt({ view }, cursor) {
  const sizes = [view.rows, view.columns];
  const reaches = (point, axis) =>
    Math.abs(point[axis] - cursor[axis]) <= 0.5 || point[axis] < 0 || point[axis] > sizes[axis];
  const isCorner = cursor.every(Number.isInteger);
  const spoken = ([point, words]) =>
    isCorner ? `${words} at ${cellName(point.map(Math.floor)).toLowerCase()}` : words;
  return view.labels.filter(([point]) => reaches(point, 0) && reaches(point, 1)).map(spoken);
}
