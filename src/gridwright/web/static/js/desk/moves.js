// The player's tools: one for cells that take a few signs, and one for cells that take numbers.

import { centerOf, distance } from "../points.js";
import { cellName } from "../words.js";
import { Typist, board, isDigit, isErasing } from "./stage.js";
import { cellsOf, desk, withSettings } from "./state.js";

const HEART_OF_A_CELL = 0.45; // a drag must come this near a cell's center, so that it can cut corners

const valueAt = ([row, column], rows = desk.answer) => rows[row][column];
const isPlayable = (cell) => cell !== null && valueAt(cell, desk.sheet.givens) === null;

/** Writes in a cell and in the rest of its tile. Returns whether that changed anything. */
function write(cell, value, amend = false) {
  if (!isPlayable(cell) || valueAt(cell) === value) return false;
  const { variables } = desk.sheet;
  const tile = cellsOf(variables).filter((other) => valueAt(other, variables) === valueAt(cell, variables));
  desk.change(
    {
      answer: withSettings(
        desk.answer,
        tile.map((other) => [...other, value]),
      ),
    },
    amend,
  );
  return true;
}

const blockedWord = () => (desk.sheet.takes_holes ? "hole" : "blocked");

function describe() {
  const cell = board.cellAt();
  const isHole = valueAt(cell, desk.sheet.variables) === null;
  const content = isHole ? blockedWord() : `${valueAt(cell) ?? "empty"}${isPlayable(cell) ? "" : ", given"}`;
  return `${cellName(cell)}: ${content}`;
}

function cellEntered(point) {
  const cell = board.cellAt(point);
  return cell && distance(point, centerOf(cell)) < HEART_OF_A_CELL ? cell : null;
}

const WITHOUT_A_TOOL = { line: "lines", region: "regions" };

/** Null where the genre is played by a gesture that the desk lacks. */
export function toolFor(sheet) {
  if (sheet.gesture in WITHOUT_A_TOOL) return null;
  return sheet.values.length <= 2 || typeof sheet.values[0] === "string" ? signTool(sheet) : numberTool(sheet);
}

export const excuseFor = ({ gesture }) =>
  `You cannot draw ${WITHOUT_A_TOOL[gesture]} on this page. Print the puzzle, or follow it with Hint or Explain.`;

function signTool({ values }) {
  const cycle = [null, ...values.toReversed()];
  let brush;

  function turn(cell, step) {
    brush = isPlayable(cell) ? cycle.at((cycle.indexOf(valueAt(cell)) + step) % cycle.length) : undefined;
    write(cell, brush);
  }

  return {
    help:
      "Click a cell to change it, right-click to go the other way, and drag to mark several. " +
      `Or move with the arrow keys, and press Space or ${values.join(" or ")}`,
    describe,
    press: (point, { button }) => turn(board.cellAt(point), button === 0 ? 1 : -1),
    drag: (point) => brush !== undefined && write(cellEntered(point), brush, true),
    activate: () => turn(board.cellAt(), 1),
    key({ key }) {
      const value = isErasing(key) ? null : values.find((known) => `${known}` === key);
      if (value !== undefined) write(board.cellAt(), value);
      return value !== undefined;
    },
  };
}

function numberTool({ values, gesture }) {
  const isPath = gesture === "count";
  const typist = new Typist();
  let hasWritten = false; // whether this number or this drag already has its step to undo
  let count = null; // while a drag counts on: the number last passed, and which way it is going

  function type(digit, cell) {
    const { number, goesOn } = typist.type(digit, cell, values.at(-1));
    const amend = goesOn && hasWritten;
    hasWritten = write(cell, values.includes(number) ? number : null, amend) || amend;
  }

  function startCount(cell) {
    const number = cell && valueAt(cell);
    const step = [1, -1].find((way) => isUnused(number + way));
    count = isPath && typeof number === "number" && step ? { number, step } : null;
    hasWritten = false;
  }

  function countOn(cell) {
    if (!count || !cell || valueAt(cell) === count.number) return;
    const next = count.number + count.step;
    if (valueAt(cell) === null && isUnused(next)) hasWritten = write(cell, next, hasWritten);
    if (valueAt(cell) !== next) return (count = null);
    count.number = next;
    board.moveTo(centerOf(cell));
  }

  const isUnused = (number) => values.includes(number) && !desk.answer.some((row) => row.includes(number));

  return {
    help: `Choose a cell and type its number.${isPath ? " Or drag from any number to count on from it." : ""}`,
    types: true,
    describe,
    press(point) {
      typist.stop();
      startCount(board.cellAt(point));
    },
    ...(isPath && { drag: (point) => countOn(cellEntered(point)) }),
    key({ key }) {
      if (isDigit(key)) type(key, board.cellAt());
      else typist.stop();
      if (isErasing(key)) write(board.cellAt(), null);
      return isDigit(key) || isErasing(key);
    },
  };
}
