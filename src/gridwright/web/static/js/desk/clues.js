// The setter's tools for clues, and for holes, walls and the like.

import { toast } from "../messages.js";
import { distance, nearest, same } from "../points.js";
import { capitalized, cellName } from "../words.js";
import { revise } from "./revising.js";
import { Typist, board, isDigit, isErasing } from "./stage.js";
import { desk } from "./state.js";

const REACH = 0.75; // how far from a clue's place a click still means it
const NO_NUMBER = "Only a single number can be typed here. To write this kind of clue, export the puzzle as text.";

const typist = new Typist();
const spots = () => board.places.map(({ point }) => point);

export function clueAtCursor() {
  const { at } = board.places.find(({ point }) => same(point, board.cursor)) ?? {};
  return desk.sheet.clues.find((clue) => same(clue.at, at));
}

/** A dot wherever a clue could be typed. */
export function showEmptyPlaces() {
  const empty = new Set(desk.sheet.clues.filter((clue) => clue.value === null && clue.is_number).map(({ at }) => `${at}`));
  const dots = board.places.filter(({ at }) => empty.has(`${at}`)).map(({ point: [y, x] }) => `M${x} ${y}h0`);
  board.mark("place", dots.join(""));
}

export const clueTool = {
  name: "Clues",
  get help() {
    return desk.sheet.clues.every((clue) => clue.is_number)
      ? "Choose a place and type its clue. Delete takes one away, and the arrow keys move on."
      : `Choose a clue, and Delete takes it away. ${NO_NUMBER}`;
  },
  types: true,
  spots,
  press(point) {
    const spot = nearest(spots(), point);
    if (spot && distance(spot, point) < REACH) board.moveTo(spot);
    typist.stop();
  },
  key({ key }) {
    const clue = clueAtCursor();
    if (!isDigit(key)) typist.stop();
    if (!clue || !(isDigit(key) || isErasing(key))) return false;
    if (isDigit(key) && !clue.is_number) {
      toast(NO_NUMBER);
      return true;
    }
    const { number = null, goesOn = false } = isDigit(key) ? typist.type(key, clue.at, clue.most) : {};
    revise({ clue: [clue.at, number] }, goesOn).then(() => board.speak());
    return true;
  },
  describe() {
    const clue = clueAtCursor();
    return clue && `${capitalized(clue.name)}: ${clue.value ?? "no clue"}`;
  },
};

const toggle = (cell) => cell && revise({ hole: cell });

/** `things` is what the server calls them: holes, walls, trees. */
export const toggleTool = (things) => ({
  name: capitalized(things),
  help:
    things === "holes"
      ? "Click a cell, or press Space on it, to leave it out of the puzzle or to bring it back."
      : `Click a cell, or press Space on it, to add it to the ${things} or to clear it.`,
  press: (point) => toggle(board.cellAt(point)),
  activate: () => toggle(board.cellAt()),
  describe() {
    const [row, column] = board.cellAt();
    const isBlocked = desk.sheet.variables[row][column] === null && desk.sheet.noun !== "segment";
    return `${cellName([row, column])}${isBlocked ? `: ${things === "holes" ? "hole" : "blocked"}` : ""}`;
  },
});
