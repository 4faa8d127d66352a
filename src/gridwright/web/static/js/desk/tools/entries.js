// How each type of clue is taken in. An entry is made with clues(), a `typist` and set(at, change, run).
//
// It has `help`, and key(clue, event), which says if it took the key. It may have keys(clue) for the keypad,
// tap(clue, stroke), rest(clue) for when the cursor arrives, and spoken(clue).

import { ARROWS } from "../../points.js";
import { DIGIT_KEYS, ERASE_KEY, isActivating, isDigit, isErasing, keysFor } from "../../puzzle/typist.js";
import { capitalized } from "../../words.js";
import { board } from "../stage.js";
import { desk } from "../state.js";

const MOST_OF_A_PART = 99; // of a pair or an arrow, as typed

function number({ clues, typist, set }) {
  // One bound serves all places, so that the keypad stays the same as the cursor moves. Edits can change it.
  const most = () => clues().reduce((largest, clue) => Math.max(largest, clue.most), 0);
  return {
    help: "Choose a place and type its number.",
    keys: () => [...(most() < 9 ? keysFor([...Array(most() + 1).keys()]) : DIGIT_KEYS), ERASE_KEY],
    key({ at }, { key }) {
      if (isErasing(key)) set(at, () => null);
      if (!isDigit(key)) return isErasing(key);
      const { number, run } = typist.type(key, at, most());
      set(at, () => number, run);
      return true;
    },
  };
}

function list({ set }) {
  let typed = "";
  let run = {};
  return {
    help: "Choose a line and type its numbers, with a space after each. Backspace takes the last one back.",
    keys: () => [
      ...DIGIT_KEYS,
      { key: " ", label: "␣", name: "Next number" },
      { ...ERASE_KEY, key: "Backspace" },
    ],
    rest() {
      typed = "";
      run = {};
    },
    key({ at }, { key }) {
      if (isErasing(key)) {
        typed = key === "Delete" ? "" : typed.replace(/\d+\D*$/, "");
        run = {};
        set(at, (held) => (key === "Backspace" && held?.length > 1 ? held.slice(0, -1) : null));
      } else if (isDigit(key)) {
        const numbers = (typed += key).match(/\d+/g).map(Number).filter(Boolean);
        set(at, () => (numbers.length > 0 ? numbers : [0]), run);
      } else if (key === " " || key === ",") typed += " ";
      else return false;
      return true;
    },
  };
}

function word({ set }) {
  const turn = ({ at, words }) => set(at, (held) => words[words.indexOf(held) + 1] ?? null);
  return {
    help: "Click a place, or press Space, to change its clue. Its first letter sets one too.",
    keys: ({ words }) => [...words.map((key) => ({ key, label: capitalized(key) })), ERASE_KEY],
    tap: (clue, { points }) => board.puzzle.cellAt(points[0]) && turn(clue),
    key(clue, { key }) {
      const named =
        clue.words.find((each) => each === key) ?? clue.words.find((each) => each[0] === key.toLowerCase());
      if (isActivating(key)) turn(clue);
      else if (named || isErasing(key)) set(clue.at, () => named ?? null);
      else return false;
      return true;
    },
  };
}

/** The halves of a split cell: 0 is the sum across, at the upper right, and 1 is the sum down. */
function pair({ typist, set }) {
  let half = 0;

  function choose({ at: [row, column] }, chosen = half) {
    half = chosen;
    board.trace("half", `M${column} ${row}l1 1${half ? "h" : "v"}-1z`);
  }

  function setHalf(at, value, run) {
    const index = half;
    const change = (held) => {
      const halves = (held ?? [null, null]).with(index, value);
      return halves.every((each) => each === null) ? null : halves;
    };
    set(at, change, run);
  }

  return {
    help: "Click a cell above its diagonal for the sum across, or below it for the sum down, and type. Space changes halves.",
    keys: () => [...DIGIT_KEYS, { key: " ", label: "⧅", name: "Other half" }, ERASE_KEY],
    rest: (clue) => choose(clue),
    tap: (clue, { points: [[y, x]] }) => choose(clue, Number(y - clue.at[0] > x - clue.at[1])),
    spoken: ({ value }) => `${value?.[half] ?? "no sum"} ${half ? "down" : "across"}`,
    key(clue, { key }) {
      if (isDigit(key)) {
        const { number, run } = typist.type(key, clue.at, MOST_OF_A_PART);
        setHalf(clue.at, number, run);
      } else if (isErasing(key)) setHalf(clue.at, null);
      else if (isActivating(key)) choose(clue, 1 - half);
      else return false;
      return true;
    },
  };
}

function arrow({ typist, set }) {
  const directionOf = (key) => key.replace("Arrow", "").toLowerCase();
  const arrowKey = (key, index) => ({
    key,
    shiftKey: true,
    label: "↑↓←→"[index],
    name: `Point ${directionOf(key)}`,
  });
  return {
    help: "Choose a cell and type its number. Shift with an arrow key points its arrow.",
    keys: () => [...DIGIT_KEYS, ...Object.keys(ARROWS).map(arrowKey), ERASE_KEY],
    key({ at }, { key, shiftKey }) {
      if (isDigit(key)) {
        const { rows, columns } = desk.sheet.view;
        const { number, run } = typist.type(key, at, Math.min(Math.max(rows, columns) - 1, MOST_OF_A_PART));
        set(at, (held) => [number, held?.[1] ?? "up"], run);
      } else if (shiftKey && key in ARROWS) set(at, (held) => [held?.[0] ?? 0, directionOf(key)]);
      else if (isErasing(key)) set(at, () => null);
      else return false;
      return true;
    },
  };
}

/** For a plug-in's own type of clue, which only the server can read. */
function text({ set }) {
  return {
    help: "Choose a place, press Enter, and write its clue as a text file would.",
    keys: () => [{ key: "Enter", label: "Write…" }, ERASE_KEY],
    key({ at, name }, { key }) {
      if (isErasing(key)) set(at, () => null);
      if (!isActivating(key)) return isErasing(key);
      const typed = prompt(capitalized(name));
      if (typed) desk.revise(() => ({ typed: [at, typed] }));
      return true;
    },
  };
}

export const ENTRIES = { number, list, word, pair, arrow, text };
