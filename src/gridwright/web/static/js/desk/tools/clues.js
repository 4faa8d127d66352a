// The setter's tool for clues. Each place takes in its clue by the entry that the sheet names for it.

import { nearest, same } from "../../points.js";
import { Typist, isDigit } from "../../puzzle/typist.js";
import { capitalized } from "../../words.js";
import { board } from "../stage.js";
import { desk } from "../state.js";
import { ENTRIES } from "./entries.js";

/** Cages have a tool of their own. */
export const placedClues = () =>
  desk.sheet.clues.filter(({ at, point }) => point && at[0] !== desk.sheet.cages?.name);

const spots = () => placedClues().map(({ point }) => point);

export function clueAtCursor() {
  const spot = nearest(spots(), board.cursor);
  return placedClues().find(({ point }) => point === spot);
}

/** `change` gives the new value from the one that the clue has by then. It is in no doubt afterwards. */
export const setClue = (at, change, run = null) =>
  desk.revise(() => {
    const held = desk.sheet.clues.find((clue) => same(clue.at, at))?.value ?? null;
    const value = change(held);
    const draft = { doubts: desk.draft.doubts.filter((place) => !same(place, at)) };
    return same(value, held) ? { grid: desk.draft.puzzle, draft } : { clue: [at, value], draft };
  }, run);

/** A dot wherever a clue could stand outside the cells, since nothing else shows those places. */
export function showEmptyPlaces() {
  const isUnseen = (point) => !board.puzzle.cellAt(point) || point.every(Number.isInteger);
  const empty = placedClues().filter(({ value, point }) => value === null && isUnseen(point));
  board.trace("place", empty.map(({ point: [y, x] }) => `M${x} ${y}h0`).join(""));
}

export function clueTool() {
  const typist = new Typist();
  const entryOf = (name) => {
    const clues = () => placedClues().filter(({ entry }) => entry === name);
    return [name, ENTRIES[name]({ clues, typist, set: setClue })];
  };
  const entries = Object.fromEntries([...new Set(placedClues().map(({ entry }) => entry))].map(entryOf));
  const ask = (member, ...more) => {
    const clue = clueAtCursor();
    return entries[clue?.entry]?.[member]?.(clue, ...more);
  };

  return {
    name: "Clues",
    help: [
      ...Object.values(entries).map(({ help }) => help),
      "Delete takes a clue away, and the arrow keys move on.",
    ].join(" "),
    types: true,
    get spots() {
      return spots();
    },
    keys: () => ask("keys") ?? [],
    key(event) {
      if (!isDigit(event.key) && event.key !== "Shift") typist.stop();
      return ask("key", event);
    },
    release: (stroke) => ask("tap", stroke),
    rest() {
      typist.stop();
      ask("rest");
      board.announce("keys");
    },
    describe() {
      const { name, value } = clueAtCursor();
      return `${capitalized(name)}: ${ask("spoken") ?? (value === null ? "no clue" : [value].flat().join(" ") || "0")}`;
    },
  };
}
