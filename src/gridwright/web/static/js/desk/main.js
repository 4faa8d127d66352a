// The puzzle desk. The address holds the puzzle, so every puzzle has a link and the Back button works.
//
// A mode has refresh(), for every change on the desk, and enter() and leave().

import { $, offer } from "../dom.js";
import { toast } from "../messages.js";
import { Latest } from "../server.js";
import { tabs } from "../tabs.js";
import { capitalized, dotted, sizeOf } from "../words.js";
import { editMode } from "./edit.js";
import { explainMode } from "./explain.js";
import { playMode } from "./play.js";
import { offerFormats } from "./sharing.js";
import { hashOf, shelve, unshelve } from "./shelf.js";
import { board } from "./stage.js";
import { setUpStart, showShelf } from "./start.js";
import { desk, sameAnswer } from "./state.js";

const MODES = { play: playMode, explain: explainMode, edit: editMode };

const vetting = new Latest();
let mode = null; // null while no puzzle is on the desk
let siblings = [];
let shelvedLink = null;

const read = setUpStart(present);
const selectMode = tabs($("#modes"), (name) => {
  MODES[mode]?.leave();
  mode = name;
  MODES[mode].enter();
  refresh();
});

/** Puts the first of some newly found puzzles on the desk. */
async function present(sheets, startingMode, remarks = []) {
  siblings = sheets;
  offer(
    $("#siblings"),
    sheets.map((_, index) => [index, `${index + 1} of ${sheets.length}`]),
    0,
  );
  await takeUp(sheets[0], startingMode);
  const notes = [...remarks, ...sheets[0].notes];
  if (notes.length > 0) toast(notes.slice(0, 3).map(capitalized).join(" · "));
}

/** A puzzle that was here before goes on where it was left, unless it comes with marks or a screenshot. */
async function takeUp(found, startingMode = found.screenshot ? "edit" : "play") {
  const isBare = !found.screenshot && sameAnswer(found.answer, found.givens) && startingMode === "play";
  const { sheet = found } = (isBare && (await unshelve(found.link))) || {};
  history.pushState(null, "", hashOf(sheet.link));
  open(sheet, startingMode);
  if (startingMode === "play") vet();
}

/** Nobody should start on a miscopied puzzle unwarned. */
async function vet() {
  const { verdict } = await vetting.ask("solve", { grid: desk.sheet.puzzle });
  if (mode !== "play") return;
  if (verdict === "multiple") toast("This puzzle has more than one answer. Edit shows where.");
  if (verdict === "impossible" && desk.past.length === 0) selectMode("edit");
  else if (verdict === "impossible") toast("This puzzle has no answer. Edit shows why.");
}

function open(sheet, startingMode) {
  showDesk(true);
  desk.open(sheet);
  $("#siblings").hidden = siblings.length < 2;
  selectMode(startingMode);
  scrollTo(0, 0);
  board.element.focus({ preventScroll: true });
}

function showDesk(isShown) {
  MODES[mode]?.leave();
  vetting.cancel();
  mode = shelvedLink = null;
  board.clear();
  $("#desk").hidden = !isShown;
  $("#start").hidden = isShown;
  if (!isShown) showShelf();
}

function refresh() {
  if (mode === null) return;
  const { sheet, past, future } = desk;
  $("#name").textContent = dotted(`${sheet.title} ${sizeOf(sheet.variables)}`, sheet.level, sheet.puzzle.id);
  $("#instructions").textContent = sheet.instructions;
  $("#tools").inert = mode === "explain";
  $("#undo").disabled = past.length === 0;
  $("#redo").disabled = future.length === 0;
  $("#restart").hidden = mode === "edit";
  if (sheet.link !== shelvedLink) history.replaceState(null, "", hashOf(sheet.link));
  shelve(desk, mode, shelvedLink);
  shelvedLink = sheet.link;
  offerFormats();
  MODES[mode].refresh();
}

function linkInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

async function followAddress() {
  const link = linkInAddress();
  const kept = link && (await unshelve(link));
  siblings = [];
  if (kept) return open(kept.sheet, kept.mode);
  showDesk(false);
  if (link) {
    history.replaceState(null, "", location.pathname);
    await read(link, null);
  }
}

/** Opens what was dropped or pasted anywhere. Text that is meant for a field goes there. */
function receive(event, parcel) {
  document.body.classList.remove("dropping");
  const [file] = parcel.files;
  const text = parcel.getData("text").trim();
  const isForField = event.target.matches(file ? "#options input" : "input, textarea");
  if (isForField || !(file || text)) return;
  event.preventDefault();
  if (mode !== null) history.pushState(null, "", location.pathname);
  showDesk(false);
  read(file ?? text);
}

function undoByKey(event) {
  const key = event.key.toLowerCase();
  if (mode === null || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) desk.redo();
  else desk.undo();
}

desk.addEventListener("change", refresh);
$("#undo").addEventListener("click", () => desk.undo());
$("#redo").addEventListener("click", () => desk.redo());
$("#restart").addEventListener("click", () => desk.change({ answer: desk.sheet.givens }));
$("#siblings").addEventListener("change", ({ target }) => takeUp(siblings[target.value]));
addEventListener("keydown", undoByKey);
addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("hashchange", followAddress);
followAddress().catch((error) => {
  showDesk(false);
  throw error;
});
