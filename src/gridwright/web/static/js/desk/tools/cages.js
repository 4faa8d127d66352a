// The setter's tool for cages: their cells, their totals and their operations.

import { ARROWS, centerOf, inReadingOrder, same, shifted, squares } from "../../points.js";
import { stations } from "../../puzzle/tracks.js";
import { DIGIT_KEYS, ERASE_KEY, Typist, isDigit, isErasing } from "../../puzzle/typist.js";
import { board } from "../stage.js";
import { desk } from "../state.js";

const MOST_TOTAL = 999_999_999;
const SIGNS = { "-": "−", "*": "×", "/": "÷" };

const cages = () => desk.draft.puzzle[desk.sheet.cages.key] ?? [];
const includes = (cells, cell) => cells.some((other) => same(other, cell));
const cageAt = (cell) => cages().find(({ cells }) => includes(cells, cell));

/** `change` gives the new cage from the one at a cell, or null for none. Other cages give up its cells. */
const recage = (cell, change, run = null) =>
  desk.revise(() => {
    const old = cageAt(cell);
    const cage = change(old ?? { cells: [cell], total: null });
    const taken = cage?.cells ?? old?.cells ?? [];
    const rests = cages().map((other) => ({
      ...other,
      cells: other.cells.filter((each) => !includes(taken, each)),
    }));
    const all = [...rests, cage].filter((each) => each?.cells.length > 0);
    return { grid: { ...desk.draft.puzzle, [desk.sheet.cages.key]: all } };
  }, run);

const cellsOf = ({ points }) => {
  const passed = stations(points).filter((cell) => board.puzzle.cellAt(cell));
  return inReadingOrder([...new Map(passed.map((cell) => [`${cell}`, cell])).values()]);
};

export function cageTool() {
  const typist = new Typist();
  const { operations } = desk.sheet.cages;

  function extend(cell, next) {
    if (!board.puzzle.cellAt(next)) return;
    recage(cell, (cage) =>
      includes(cage.cells, next) ? cage : { ...cage, cells: inReadingOrder([...cage.cells, next]) },
    );
    board.moveTo(centerOf(next));
  }

  function key({ key, shiftKey }) {
    const { cell } = board;
    if (isDigit(key)) {
      const { number, run } = typist.type(key, cell, MOST_TOTAL);
      recage(cell, (cage) => ({ ...cage, total: number }), run);
      return true;
    }
    if (key !== "Shift") typist.stop();
    if (operations.includes(key))
      recage(cell, (cage) => ({ ...cage, operation: cage.operation === key ? null : key }));
    else if (isErasing(key)) recage(cell, (cage) => (cage.total === null ? null : { ...cage, total: null }));
    else if (shiftKey && key in ARROWS) extend(cell, shifted(cell, ARROWS[key]));
    else return false;
    return true;
  }

  return {
    name: "Cages",
    help:
      "Drag through some cells to make them a cage, or extend one with Shift and an arrow key. " +
      `Then type its total${operations.length > 0 ? ` and one of ${operations.join(" ")}` : ""}. ` +
      "Delete takes the total away, and then the cage.",
    types: true,
    drag: (stroke) => board.preview({}, squares(cellsOf(stroke))),
    release(stroke) {
      const cells = cellsOf(stroke);
      if (cells.length > 1) recage(cells[0], () => ({ cells, total: null }));
    },
    key,
    keys: () => [...DIGIT_KEYS, ...operations.map((key) => ({ key, label: SIGNS[key] ?? key })), ERASE_KEY],
    rest: () => typist.stop(),
  };
}
