// Playing: moves, a check that spoils nothing, and hints that come in stages.

import { $, el, fill, list } from "../dom.js";
import { complainIn, message } from "../messages.js";
import { Latest } from "../server.js";
import { counted } from "../words.js";
import { excuseFor, toolFor } from "./moves.js";
import { draw, takeUp } from "./stage.js";
import { desk, isFull, withSettings } from "./state.js";
import { present } from "./working.js";

const PAUSE_MILLISECONDS = 400;

const inquiry = new Latest();
let toolsSheet = null;
let nextStage = null;
let timer;

export const playMode = {
  enter() {
    toolsSheet = null;
  },
  refresh() {
    if (toolsSheet !== desk.sheet) {
      const tool = toolFor((toolsSheet = desk.sheet));
      takeUp(tool);
      $("#play-help").textContent = tool?.help ?? excuseFor(toolsSheet);
    }
    forgetAdvice();
    if (isFull(desk.answer)) check();
    else if (desk.sheet.has_blank) timer = setTimeout(checkQuietly, PAUSE_MILLISECONDS);
  },
  leave: stopAsking,
};

function stopAsking() {
  clearTimeout(timer);
  inquiry.cancel();
}

/** On a phone the advice stands below the board, where it may be out of sight. */
const advise = (...content) =>
  fill($("#advice"), content).scrollIntoView({ block: "nearest", behavior: "smooth" });

function forgetAdvice() {
  stopAsking();
  offerStage("Hint", null);
  fill($("#advice"));
  draw(desk.answer);
}

function consult(task, waiting, show) {
  forgetAdvice();
  advise(message("busy", waiting));
  return inquiry.ask(task, { grid: desk.grid }).then(show, complainIn($("#advice")));
}

const congratulate = () => advise(message("success", "Solved. Every rule holds."));

/** Where empty cells need no mark, a grid can be solved without being full. */
async function checkQuietly() {
  if ((await inquiry.ask("check", { grid: desk.grid })).is_solved) congratulate();
}

const check = () =>
  consult("check", "Checking…", ({ is_solved: isSolved, open, broken, wrong, marks }) => {
    draw(desk.answer, marks);
    if (broken.length > 0) return advise(message("problem", "This breaks the rules."), list(broken));
    if (isSolved) return congratulate();
    const toGo = `${counted(open, desk.sheet.noun)} to go.`;
    if (wrong === null) return advise(message("success", `No rule is broken so far. ${toGo}`));
    if (wrong === 0) return advise(message("success", `All right so far. ${toGo}`));
    advise(
      message(
        "doubt",
        `No rule is broken yet, but ${counted(wrong, desk.sheet.noun)} will have to change. A hint shows where.`,
      ),
    );
  });

/** The one button leads through the stages, so that the keyboard need not move. */
function offerStage(label, stage) {
  $("#hint").textContent = label;
  nextStage = stage;
}

function showWhere(hint) {
  if (hint.verdict === "impossible")
    return advise(message("problem", "This puzzle has no answer. Edit shows why."));
  if (!hint.what) return advise(el("p", {}, hint.ending));
  const isMistake = hint.erases.length > 0;
  draw(desk.answer, hint.where, {}); // numbered, as the reasons name rows and columns
  advise(
    el("h3", {}, "Where"),
    el("p", {}, isMistake ? "There is a mistake. Look at what is marked." : "Look at what is marked."),
  );
  offerStage("Why?", () => showWhy(hint));
}

function showWhy(hint) {
  advise(el("h3", {}, `Why: ${hint.what.technique}`), list(hint.why));
  offerStage("Show me", () => showWhat(hint));
}

function showWhat({ what, erases }) {
  advise(el("h3", {}, "What"), present(what, desk.answer));
  const erased = erases.map(([row, column, ...direction]) => [row, column, null, ...direction]);
  const answer = withSettings(desk.answer, [...erased, ...what.sets]);
  offerStage(erases.length > 0 ? "Rub it out" : "Fill it in", () => desk.change({ answer }));
}

$("#check").addEventListener("click", check);
$("#hint").addEventListener("click", () =>
  nextStage ? nextStage() : consult("hint", "Thinking…", showWhere),
);
