// The setter's tools for borders. The server makes regions of what the walls enclose; the draft keeps the
// walls themselves, since one with a loose end is part of no region yet.
//
// A wall is the pair of cells on its two sides, in reading order. Walls are held as marks are: true by their keys.

import { ARROWS, cellsBetween, distance, inReadingOrder, same, shifted } from "../../points.js";
import { changed, filled } from "../../puzzle/marks.js";
import { hasStayed, retracted, stations } from "../../puzzle/tracks.js";
import { cellName } from "../../words.js";
import { board } from "../stage.js";
import { desk } from "../state.js";

const SIDES = { ArrowUp: "above", ArrowDown: "below", ArrowLeft: "left", ArrowRight: "right" };

const wallBetween = (one, other) => inReadingOrder([one, other]);
const isInside = (wall) => wall.every((cell) => board.puzzle.cellAt(cell));

function wallOf(key) {
  const numbers = key.split(",").map(Number);
  return [numbers.slice(0, 2), numbers.slice(2)];
}

function walls() {
  if (desk.draft.walls) return desk.draft.walls;
  const { regions, borders, view } = desk.sheet;
  const regionOf = ([row, column]) => regions?.[row][column];
  const pairs = cellsBetween([0, 0], [view.rows - 1, view.columns - 1]).flatMap((cell) =>
    [ARROWS.ArrowRight, ARROWS.ArrowDown].map((step) => [cell, shifted(cell, step)]),
  );
  return filled(
    [...pairs.filter(isInside).filter(([one, other]) => regionOf(one) !== regionOf(other)), ...borders],
    true,
  );
}

/** Shows the draft's walls, with the changes that a stroke would make. */
export function showWalls(changes = {}) {
  const line = ([first, [row, column]]) => `M${column} ${row}${first[0] === row ? "v1" : "h1"}`;
  const keys = desk.sheet.takes_borders ? Object.keys(changed(walls(), changes)) : [];
  board.trace("wall", keys.map(wallOf).map(line).join(""));
}

/** `changes` is asked at the edit's turn. What the server does not take is not left on the board. */
async function commit(changes) {
  await desk.revise(() => {
    const drawn = changed(walls(), changes());
    return { walls: Object.keys(drawn).map(wallOf), is_draft: true, draft: { walls: drawn } };
  });
  if (board.tool?.cancel === showWalls) showWalls();
}

/** Draws them all, or erases them all if the first is there. */
function toggled(some) {
  const inside = some.filter(isInside);
  return filled(inside, inside[0] in walls() ? null : true);
}

/** The wall on the grid line that is nearest to a point. */
function wallNear([y, x]) {
  const isLevel = Math.abs(y - Math.round(y)) < Math.abs(x - Math.round(x));
  const cell = isLevel ? [Math.round(y), Math.floor(x)] : [Math.floor(y), Math.round(x)];
  return [shifted(cell, isLevel ? ARROWS.ArrowUp : ARROWS.ArrowLeft), cell];
}

function alongLines({ points }) {
  const corners = retracted(stations(points, [0, 0]), (from, to) => distance(from, to) === 1);
  const middles = corners
    .slice(1)
    .map((corner, index) => corner.map((at, axis) => (at + corners[index][axis]) / 2));
  return toggled((hasStayed(points) ? [points[0]] : middles).map(wallNear));
}

function aroundCells({ points }) {
  const cells = stations(points).filter((cell) => board.puzzle.cellAt(cell));
  const sides = cells.flatMap((cell) =>
    Object.values(ARROWS).map((step) => wallBetween(cell, shifted(cell, step))),
  );
  const isWithin = (wall) => wall.every((end) => cells.some((cell) => same(cell, end)));
  return Object.fromEntries(sides.filter(isInside).map((wall) => [wall, isWithin(wall) ? null : true]));
}

const wallTool = (name, help, changesBy) => ({
  name,
  help: `${help} Shift with an arrow key draws or erases one side of a cell.`,
  drag: (stroke) => showWalls(changesBy(stroke)),
  release: (stroke) => commit(() => changesBy(stroke)),
  cancel: showWalls,
  key({ key, shiftKey }) {
    if (!shiftKey || !(key in ARROWS)) return false;
    const wall = wallBetween(board.cell, shifted(board.cell, ARROWS[key]));
    commit(() => toggled([wall]));
    return true;
  },
  describe() {
    const [{ cell }, drawn] = [board, walls()];
    const walled = Object.keys(SIDES).filter((key) => wallBetween(cell, shifted(cell, ARROWS[key])) in drawn);
    return `${cellName(cell)}. Borders: ${walled.map((key) => SIDES[key]).join(", ") || "none"}`;
  },
});

export const borderTool = () =>
  wallTool("Borders", "Click a grid line, or drag along the lines, to draw or erase a border.", alongLines);

export const regionTool = () =>
  wallTool("Regions", "Drag through some cells to make them one region.", aroundCells);
