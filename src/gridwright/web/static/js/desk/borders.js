// The setter's tools for borders. The server makes tiles of what the walls enclose; the page keeps the
// walls themselves, since one with a loose end is part of no tile yet.
//
// A wall is the pair of cells on its two sides, in reading order.

import { ARROWS, distance, same, shifted } from "../points.js";
import { cellName } from "../words.js";
import { revise } from "./revising.js";
import { board } from "./stage.js";
import { cellsOf, desk } from "./state.js";

const REACH = 0.35; // how near a drag must pass a corner
const SIDES = { ArrowUp: "above", ArrowDown: "below", ArrowLeft: "left", ArrowRight: "right" };

let walls = new Map();

/** Takes the walls from the puzzle on the desk, and shows them. */
export function showWalls() {
  const { has_tiles: hasTiles } = desk.sheet;
  const regions = desk.sheet.regions ?? [];
  const tileOf = ([row, column]) => regions[row]?.[column];
  const pairs = cellsOf(regions).flatMap((cell) =>
    [ARROWS.ArrowRight, ARROWS.ArrowDown].map((step) => [cell, shifted(cell, step)]),
  );
  const dividing = pairs.filter(([one, other]) => ![undefined, tileOf(one)].includes(tileOf(other)));
  const drawn = desk.sheet.walls ?? [...dividing, ...desk.sheet.borders];
  walls = new Map((hasTiles ? drawn : []).map((wall) => [`${wall}`, wall]));
  trace();
}

function trace() {
  const line = ([first, [row, column]]) => `M${column} ${row}${first[0] === row ? "v1" : "h1"}`;
  board.mark("wall", [...walls.values()].map(line).join(""));
}

const wallBetween = (one, other) => [one, other].sort((a, b) => a[0] - b[0] || a[1] - b[1]);

function setWall(wall, isThere) {
  if (!wall.every((cell) => board.cellAt(cell))) return;
  if (isThere) walls.set(`${wall}`, wall);
  else walls.delete(`${wall}`);
  trace();
}

const toggleWall = (wall) => setWall(wall, !walls.has(`${wall}`));
const commit = () => revise({ walls: [...walls.values()] });

/** The wall on the grid line that is nearest to a point. */
function wallNear([y, x]) {
  const isLevel = Math.abs(y - Math.round(y)) < Math.abs(x - Math.round(x));
  const cell = isLevel ? [Math.round(y), Math.floor(x)] : [Math.floor(y), Math.round(x)];
  return [shifted(cell, isLevel ? ARROWS.ArrowUp : ARROWS.ArrowLeft), cell];
}

const keyboard = {
  key({ key, shiftKey }) {
    if (!shiftKey || !ARROWS[key]) return false;
    toggleWall(wallBetween(board.cellAt(), shifted(board.cellAt(), ARROWS[key])));
    commit();
    return true;
  },
  describe() {
    const cell = board.cellAt();
    const walled = Object.keys(SIDES).filter((key) =>
      walls.has(`${wallBetween(cell, shifted(cell, ARROWS[key]))}`),
    );
    return `${cellName(cell)}. Borders: ${walled.map((key) => SIDES[key]).join(", ") || "none"}`;
  },
};

export function borderTool() {
  let pressed, corner, isDrawing;

  function drag(point) {
    const next = point.map(Math.round);
    if (distance(point, next) > REACH) return;
    if (corner && distance(corner, next) === 1) {
      const wall = wallNear([(corner[0] + next[0]) / 2, (corner[1] + next[1]) / 2]);
      setWall(wall, (isDrawing ??= !walls.has(`${wall}`)));
    }
    corner = next;
  }

  return {
    name: "Borders",
    help: "Click a grid line, or drag along the lines, to draw or erase a border. Shift with an arrow key does too.",
    ...keyboard,
    drag,
    press(point) {
      [pressed, corner, isDrawing] = [point, point.map(Math.round), null];
    },
    release() {
      if (isDrawing === null) toggleWall(wallNear(pressed));
      commit();
    },
  };
}

export function tileTool() {
  let tile = [];

  function drag(point) {
    const cell = board.cellAt(point);
    if (!cell || tile.some((other) => same(other, cell))) return;
    tile.push(cell);
    for (const near of Object.values(ARROWS).map((step) => shifted(cell, step))) {
      setWall(wallBetween(cell, near), !tile.some((other) => same(other, near)));
    }
  }

  return {
    name: "Tiles",
    help: "Drag through some cells to make them one tile.",
    ...keyboard,
    drag,
    press(point) {
      tile = [];
      drag(point);
    },
    release: commit,
  };
}
