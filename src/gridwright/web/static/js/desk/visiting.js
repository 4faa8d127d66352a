// Which document is on the desk. The address holds its puzzle, so that it serves as a link; the entry in the
// browser's history holds its id, since two documents may have the same puzzle.

import { Latest } from "../server.js";
import { capitalized } from "../words.js";
import { selectMode, showDesk } from "./modes.js";
import { notify, withdraw } from "./notices.js";
import { sheetOf } from "./sheets.js";
import { labelOf, workOf } from "./shelf.js";
import { desk } from "./state.js";

const MOST_NOTES = 3;

const vetting = new Latest();
let latest = null;

export const hashOf = (link) => `#${encodeURIComponent(link).replace(/%(3A|2F|2C|3F)/g, decodeURIComponent)}`;

export function linkInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

/** Puts a document on the desk, or none for null. It gets an entry in the history unless it `isInAddress`. */
export async function visit(id, { isInAddress = false, remarks = [] } = {}) {
  const mine = (latest = {});
  await desk.settled;
  const work = id && workOf(id);
  const sheet = work && (await sheetOf(work.draft.now.puzzle));
  if (mine !== latest) return;
  const isFirst = work && !labelOf(id).visited;
  vetting.cancel();
  withdraw("opening", "verdict", "shelf");
  if (!isInAddress && id !== desk.id) history.pushState(null, "");
  desk.close();
  showDesk();
  if (!work) return;
  desk.open(id, work, sheet);
  showDesk();
  showAddress();
  const notes = [...remarks, ...(isFirst ? work.notes : [])];
  if (notes.length > 0) notify("opening", "doubt", notes.slice(0, MOST_NOTES).map(capitalized).join(" · "));
  if (isFirst && desk.label.mode === "play") vet();
}

function showAddress() {
  const hash = hashOf(desk.sheet.link);
  if (history.state?.id !== desk.id || location.hash !== hash)
    history.replaceState({ id: desk.id }, "", hash);
}

/** Nobody should start on a miscopied puzzle unwarned. */
async function vet() {
  const { revision } = desk.work;
  const { verdict } = await vetting.ask("solve", { grid: desk.sheet.puzzle });
  if (desk.label.mode !== "play") return;
  if (verdict === "multiple")
    notify("verdict", "doubt", "This puzzle has more than one answer. Edit shows where.");
  if (verdict !== "impossible") return;
  if (desk.work.revision === revision) selectMode("edit");
  else notify("verdict", "problem", "This puzzle has no answer. Edit shows why.");
}

desk.addEventListener("change", () => history.state?.id === desk.id && showAddress());
