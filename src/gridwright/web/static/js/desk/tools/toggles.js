// The setter's tool for what a cell either is or is not: a hole, a wall, a tree.

import { isActivating } from "../../puzzle/typist.js";
import { capitalized } from "../../words.js";
import { board } from "../stage.js";
import { desk } from "../state.js";

const toggle = (cell) => cell && desk.revise(() => ({ hole: cell }));

/** `things` is what the server calls them. */
export const toggleTool = (things) => ({
  name: capitalized(things),
  help:
    things === "holes"
      ? "Click a cell, or press Space on it, to leave it out of the puzzle or to bring it back."
      : `Click a cell, or press Space on it, to add it to the ${things} or to clear it.`,
  release: ({ points }) => toggle(board.puzzle.cellAt(points[0])),
  key: ({ key }) => isActivating(key) && Boolean(toggle(board.cell)),
});
