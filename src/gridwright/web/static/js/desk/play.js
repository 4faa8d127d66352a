// Playing: moves, a check that spoils nothing, and hints that come in stages.

import { $, el, fill, list } from "../dom.js";
import { complainIn, message } from "../messages.js";
import { changesOf, filled } from "../puzzle/marks.js";
import { playingTool } from "../puzzle/playing.js";
import { Latest } from "../server.js";
import { counted } from "../words.js";
import { ignoreRefusal } from "./notices.js";
import { NUMBERED, board, highlight, reveal } from "./stage.js";
import { desk } from "./state.js";
import { present } from "./working.js";

const PAUSE_MILLISECONDS = 300;

const inquiry = new Latest();
let toolsPuzzle = null;
let nextStage = null;
let isUnjudged = false; // the grid is full, but its last number may yet get another digit
let timer;

export const playMode = {
  timeline: "marks",
  enter() {
    toolsPuzzle = null;
  },
  refresh({ isWhole }) {
    forgetAdvice();
    if (toolsPuzzle !== board.puzzle) {
      toolsPuzzle = board.puzzle;
      board.use(playingTool(board));
      $("#play-help").textContent = board.tool.help;
    }
    board.mark(desk.marks);
    board.element.classList.remove("solved");
    const isFull = board.puzzle.isFull(board.marks);
    if (isFull && isWhole) return check();
    isUnjudged = isFull;
    const isBegun = Object.keys(board.marks).length > 0;
    if (isBegun && board.puzzle.couldBeSolved(board.marks))
      timer = setTimeout(checkQuietly, PAUSE_MILLISECONDS);
  },
  leave: stopAsking,
};

const played = () => ({ grid: { ...desk.sheet.puzzle, answer: board.puzzle.answer(board.marks) } });

function stopAsking() {
  isUnjudged = false;
  clearTimeout(timer);
  inquiry.cancel();
}

function advise(...content) {
  fill($("#advice"), content);
  $("#panels").scrollTo(0, 0);
}

function forgetAdvice() {
  stopAsking();
  offerStage("Hint", null);
  fill($("#advice"));
  board.preview({});
  highlight();
}

function consult(task, waiting, show) {
  forgetAdvice();
  advise(message("busy", waiting));
  return inquiry.ask(task, played()).then(show, complainIn($("#advice")));
}

function congratulate() {
  isUnjudged = false;
  board.element.classList.add("solved");
  desk.relabel({ isSolved: true });
  advise(message("success", "Solved. Every rule holds."));
}

/** Where empty cells need no mark, a grid can be solved without being full. Play goes on without a server. */
const checkQuietly = () =>
  inquiry
    .ask("solved", played())
    .then(({ is_solved: isSolved }) => isSolved && congratulate(), ignoreRefusal);

const check = () =>
  consult("check", "Checking…", ({ is_solved: isSolved, open, broken, wrong, marks }) => {
    if (isSolved) return congratulate();
    if (broken.length > 0) {
      highlight(marks, NUMBERED);
      return advise(message("problem", "This breaks the rules."), list(broken));
    }
    const toGo = `${counted(open, desk.sheet.noun)} to go.`;
    if (wrong === null) return advise(message("success", `No rule is broken so far. ${toGo}`));
    if (wrong === 0) return advise(message("success", `All right so far. ${toGo}`));
    const toChange = counted(wrong, desk.sheet.noun);
    advise(
      message("doubt", `No rule is broken yet, but ${toChange} will have to change. A hint shows where.`),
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
  if (hint.is_solved) return congratulate();
  if (!hint.what) return advise(el("p", {}, hint.ending));
  const isMistake = hint.erases.length > 0;
  highlight(hint.where, NUMBERED);
  reveal(hint.where);
  advise(el("p", {}, isMistake ? "There is a mistake. Look at what is marked." : "Look at what is marked."));
  offerStage("Why?", () => showWhy(hint));
}

function showWhy(hint) {
  advise(el("h3", {}, hint.what.technique), list(hint.why));
  offerStage("Show me", () => showWhat(hint));
}

function showWhat({ what, erases }) {
  advise(present(what));
  const erased = erases.flatMap((site) => board.puzzle.layerAt(site).tileAt(site));
  const apply = () => desk.move({ ...filled(erased, null), ...changesOf(what.sets) });
  offerStage(erases.length > 0 ? "Rub it out" : "Fill it in", apply);
}

board.addEventListener("move", ({ detail: { changes, ...how } }) => desk.move(changes, how));
board.addEventListener("cursor", () => isUnjudged && check());
$("#check").addEventListener("click", check);
$("#hint").addEventListener("click", () =>
  nextStage ? nextStage() : consult("hint", "Thinking…", showWhere),
);
