// Setting: the tools, and after each edit the verdict, with what is open or what conflicts.

import { $, button, choice, el, fill, list } from "../dom.js";
import { complainIn, message } from "../messages.js";
import { same } from "../points.js";
import { Latest } from "../server.js";
import { counted } from "../words.js";
import { borderTool, showWalls, tileTool } from "./borders.js";
import { clueTool, showEmptyPlaces, toggleTool } from "./clues.js";
import { revise } from "./revising.js";
import { doubtfulClues, followCursor, showScreenshot } from "./screenshot.js";
import { board, draw, takeUp } from "./stage.js";
import { desk } from "./state.js";

const TYPING_MILLISECONDS = 200;

const inquiry = new Latest();
const tell = (...content) => fill($("#verdict"), content);
let timer;
let stillOpen; // the mark of the last verdict stays until the next, so that it does not flicker

export const editMode = {
  enter() {
    const { clues, has_tiles: hasTiles, toggles } = desk.sheet;
    const tools = [
      ...(clues.length > 0 || toggles ? [clueTool] : []),
      ...(hasTiles ? [borderTool(), tileTool()] : []),
      ...(toggles ? [toggleTool(toggles)] : []),
    ];
    const first = (clues.length === 0 && tools.find((tool) => tool !== clueTool)) || tools[0];
    const option = (tool) =>
      choice({ type: "radio", name: "tool", checked: tool === first, change: () => use(tool) }, tool.name);
    fill($("#edit-tools"), tools.map(option)).hidden = tools.length < 2;
    use(first ?? null);
  },
  refresh() {
    const { more_clues: moreClues } = desk.sheet;
    fill($("#more-clues"), `Add ${moreClues}`).hidden = !moreClues;
    showWalls();
    showScreenshot(goTo);
    followCursor();
    drawWith({ difference: stillOpen });
    stopJudging();
    tell(message("busy", "Solving…"));
    timer = setTimeout(judge, TYPING_MILLISECONDS);
  },
  leave() {
    stopJudging();
    stillOpen = undefined;
    board.mark("wall", "");
    board.mark("place", "");
    $("#screenshot").hidden = true;
  },
};

function use(tool) {
  takeUp(tool);
  $("#edit-help").textContent = tool?.help ?? "This puzzle cannot be changed here. Export it as text to edit it.";
}

function goTo(place) {
  $("#edit-tools input")?.click();
  board.moveTo(board.places.find(({ at }) => same(at, place))?.point ?? board.cursor);
  board.element.focus();
  board.speak();
}

/** A screenshot's reading includes the marks of its player, so those are shown too. */
async function drawWith(marks) {
  const doubts = [[], doubtfulClues().map(({ at }) => at)];
  await draw(desk.sheet.screenshot ? desk.answer : null, { ...marks, reason: doubts });
  if (!$("#edit").hidden) showEmptyPlaces();
}

function stopJudging() {
  clearTimeout(timer);
  inquiry.cancel();
}

const judge = () =>
  inquiry.ask("solve", { grid: desk.sheet.puzzle }).then(
    (found) => {
      stillOpen = found.marks.difference;
      drawWith(found.marks);
      tell(VERDICTS[found.verdict](found));
    },
    complainIn($("#verdict")),
  );

const VERDICTS = {
  unique: () => message("success", "Exactly one answer."),
  unknown: () => message("doubt", "The time ran out before there was a verdict."),
  multiple: ({ open, is_exact: isExact }) =>
    message(
      "doubt",
      `More than one answer. Marked as still open: ${isExact ? "" : "at least "}${counted(open, desk.sheet.noun)}.`,
    ),
  impossible: ({ conflict, repairs }) => [
    message("problem", "No answer. What is marked cannot all hold."),
    repairs?.length > 0 && [el("h3", {}, "Change one clue"), list(repairs.map(repair))],
    repairs?.length === 0 && el("p", {}, "No change to a single clue mends it."),
    conflict.length > 0 && [el("h3", {}, "The conflict"), list(conflict)],
  ],
};

const repair = ({ at, value, text }) =>
  button(el("span", {}, text), () => revise({ clue: [at, value] }).then(() => goTo(at)));

$("#more-clues").addEventListener("click", () => revise({ more_clues: true }));
board.element.addEventListener("cursor", () => desk.sheet && !$("#screenshot").hidden && followCursor());
