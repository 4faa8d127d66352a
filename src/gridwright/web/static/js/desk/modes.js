// The open desk: its heading, its three modes, and undo.
//
// A mode has enter(), leave(), and refresh({isWhole}) for every change on the desk. Its `timeline` names the one
// that it shows, so that undo never changes what is out of sight.

import { $, offer } from "../dom.js";
import { undoControls } from "../puzzle/controls.js";
import { filled } from "../puzzle/marks.js";
import { tabs } from "../tabs.js";
import { dotted } from "../words.js";
import { editMode } from "./edit.js";
import { explainMode } from "./explain.js";
import { withdraw } from "./notices.js";
import { playMode } from "./play.js";
import { offerFormats } from "./sharing.js";
import { workOf } from "./shelf.js";
import { board, highlight } from "./stage.js";
import { desk } from "./state.js";

const MODES = { play: playMode, explain: explainMode, edit: editMode };

let mode = null; // null while no puzzle is on the desk
let shownSheet = null;

export const selectMode = tabs($("#modes"), (name) => {
  leaveMode();
  mode = MODES[name];
  $("#desk").dataset.mode = name;
  desk.relabel({ mode: name });
  showSheet();
  mode.enter();
  refresh();
});

function leaveMode() {
  mode?.leave();
  mode = null;
  board.use(null);
  board.element.classList.remove("solved", "finished");
  highlight();
  withdraw("move");
}

/** Shows the document that the desk has just opened, or the start page if it has none. */
export function showDesk() {
  leaveMode();
  shownSheet = null;
  $("#desk").hidden = !desk.id;
  $("#start").hidden = Boolean(desk.id);
  if (!desk.id) return;
  const { siblings = [], mode: name } = desk.label;
  const numbered = siblings
    .map((id, index) => [id, `${index + 1} of ${siblings.length}`])
    .filter(([id]) => workOf(id));
  offer($("#siblings"), numbered, desk.id).hidden = numbered.length < 2;
  scrollTo(0, 0);
  selectMode(name in MODES ? name : "play");
  board.viewport.start();
  board.element.focus({ preventScroll: true });
}

function showSheet() {
  const { sheet, label, draft } = desk;
  $("#name").textContent = dotted(`${sheet.title} ${label.size}`, draft.level, sheet.puzzle.id);
  if (sheet === shownSheet) return;
  board.show(sheet.view, { keepsPlace: shownSheet !== null });
  shownSheet = sheet;
  board.element.ariaLabel = `${sheet.title}, ${sheet.view.rows} by ${sheet.view.columns}`;
  $("#instructions").textContent = $("#rules").textContent = sheet.instructions;
  offerFormats();
}

function refresh({ detail = { isWhole: true } } = {}) {
  if (!mode) return;
  const timeline = desk.work[mode.timeline];
  showSheet();
  $("#undo").disabled = !timeline?.past.length;
  $("#redo").disabled = !timeline?.future.length;
  mode.refresh(detail);
}

desk.addEventListener("change", refresh);
undoControls($("#undo"), $("#redo"), board, (way) => mode?.timeline && desk.travel(mode.timeline, way));
$("#restart").addEventListener("click", () => desk.move(filled(Object.keys(desk.marks), null)));
