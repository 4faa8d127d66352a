// Playing: moves, a check that spoils nothing, and hints that come in stages.

import { $, el, list, message } from "../dom.js";
import { complainIn } from "../messages.js";
import { Coach, revealed } from "../puzzle/coach.js";
import { playingTool } from "../puzzle/playing.js";
import { Latest } from "../server.js";
import { counted } from "../words.js";
import { ignoreRefusal } from "./notices.js";
import { NUMBERED, board, highlight, spotlight } from "./stage.js";
import { desk } from "./state.js";

const PAUSE_MILLISECONDS = 300;

const inquiry = new Latest();
const coach = new Coach(board, {
  place: $("#advice"),
  scroller: $("#panels"),
  button: $("#hint"),
  ask: () => consult("hint", "Thinking…", showHint),
  spotlight,
  move: (changes) => desk.move(changes),
});
let toolsPuzzle = null;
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

function forgetAdvice() {
  stopAsking();
  coach.forget();
  highlight();
}

function consult(task, waiting, show) {
  forgetAdvice();
  coach.advise(message("busy", waiting));
  return inquiry.ask(task, played()).then(show, complainIn($("#advice")));
}

function congratulate() {
  isUnjudged = false;
  board.element.classList.add("solved");
  desk.relabel({ isSolved: true });
  coach.advise(message("success", "Solved. Every rule holds."), revealed(desk.draft.picture));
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
      return coach.advise(message("problem", "This breaks the rules."), list(broken));
    }
    const toGo = `${counted(open, desk.sheet.noun)} to go.`;
    if (wrong === null) return coach.advise(message("success", `No rule is broken so far. ${toGo}`));
    if (wrong === 0) return coach.advise(message("success", `All right so far. ${toGo}`));
    const toChange = counted(wrong, desk.sheet.noun);
    coach.advise(
      message("doubt", `No rule is broken yet, but ${toChange} will have to change. A hint shows where.`),
    );
  });

function showHint(hint) {
  if (hint.verdict === "impossible")
    return coach.advise(message("problem", "This puzzle has no answer. Edit shows why."));
  if (hint.is_solved) return congratulate();
  if (!hint.what) return coach.advise(el("p", {}, hint.ending));
  coach.begin({ ...hint, where: { marks: hint.where } });
}

board.addEventListener("move", ({ detail: { changes, ...how } }) => desk.move(changes, how));
board.addEventListener("cursor", () => isUnjudged && check());
$("#check").addEventListener("click", check);
