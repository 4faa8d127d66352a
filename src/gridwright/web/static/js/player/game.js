// The puzzle that is being played: its board, its moves and their undoing.

import { $, fill, message } from "../dom.js";
import { PuzzleBoard } from "../puzzle/board.js";
import { forwardKeys, keypad, undoControls, zoomButtons } from "../puzzle/controls.js";
import { changed, filled } from "../puzzle/marks.js";
import { playingTool } from "../puzzle/playing.js";
import { advanced } from "../puzzle/timeline.js";
import { Adviser } from "./advice.js";
import { Clock } from "./clock.js";
import { unpacked } from "./contents.js";
import { Key } from "./key.js";
import { Progress } from "./progress.js";

const board = new PuzzleBoard($("#board"));
const clock = new Clock($("#clock"));
const adviser = new Adviser(board, move);
let game = null;
let wanted = null; // the entry that is being unpacked
let run = null; // moves that one undo takes back: their token, and the timeline before them
let isUnjudged = false; // the grid is full, but its last number may yet get another digit

/** Resolves to whether it is on the board, which it is not if another was asked for meanwhile. */
export async function open(entry) {
  close();
  wanted = entry;
  const [view, key] = await Promise.all([entry.view, entry.key].map(unpacked));
  if (wanted !== entry) return false;
  $("#game").hidden = false;
  board.show(view);
  board.use(playingTool(board));
  board.element.ariaLabel = `${entry.title}, ${view.rows} by ${view.columns}`;
  $("#rules").textContent = entry.instructions;
  $("#credit").textContent = entry.credit;
  $("#help").textContent = board.tool.help;
  game = { entry, key: new Key(board.puzzle, key), progress: new Progress(entry) };
  adviser.attend(game);
  refresh();
  board.viewport.start();
  return true;
}

export function close() {
  clock.stop();
  game = wanted = run = null;
  isUnjudged = false;
  board.use(null);
  $("#game").hidden = true;
}

function move(changes, { run: token = null, isWhole = true } = {}) {
  const { timeline } = game.progress;
  const before = token && run?.token === token ? run.before : timeline;
  keep(advanced(before, changed(timeline.now, changes)), isWhole);
  run = { token, before };
}

function keep(timeline, isWhole = true) {
  const isSolved = game.key.isSolvedBy(board.puzzle.fitting(timeline.now));
  run = null;
  $("#unsaved").hidden = game.progress.keep(timeline, isSolved);
  refresh(isWhole);
}

function refresh(isWhole = true) {
  const { key, progress } = game;
  const { now, past, future } = progress.timeline;
  board.mark(now);
  const isSolved = key.isSolvedBy(board.marks);
  const isFull = !isSolved && board.puzzle.isFull(board.marks);
  board.element.classList.toggle("solved", isSolved);
  $("#game").classList.toggle("solved", isSolved);
  $("#undo").disabled = past.length === 0;
  $("#redo").disabled = future.length === 0;
  clock.follow(progress, !isSolved);
  adviser.refresh(isSolved);
  isUnjudged = isFull && !isWhole;
  if (isFull && isWhole) adviser.check();
}

/** Only a puzzle that was solved starts its time afresh. */
function restart() {
  if (game.key.isSolvedBy(board.marks)) game.progress.clearTally();
  move(filled(Object.keys(game.progress.timeline.now), null));
}

keypad($("#keypad"), board);
zoomButtons($("#zoom"), board);
forwardKeys($("#game"), board);
undoControls($("#undo"), $("#redo"), board, (way) => keep(way(game.progress.timeline)));
board.addEventListener("move", ({ detail: { changes, ...how } }) => move(changes, how));
board.addEventListener("remark", ({ detail }) => fill($("#advice"), message("doubt", detail)));
board.addEventListener("cursor", () => {
  if (isUnjudged) adviser.check();
  isUnjudged = false;
});
$("#restart").addEventListener("click", restart);
addEventListener("storage", ({ key }) => {
  if (!game?.progress.hasMarksUnder(key)) return;
  run = null;
  refresh();
});
