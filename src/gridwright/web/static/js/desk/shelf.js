// The puzzles that this browser keeps. Each is a document with an id, and goes only when the user removes it.
//
// A document has two records, so that merely looking at it in one tab can never overwrite a move in another:
//   work    {marks, draft, origin, screenshot, notes}: the first two are timelines, and the rest never change.
//           A draft is {puzzle, level, picture, walls, unfinished, doubts}.
//   label   {link, title, size, siblings, mode, step, isSolved, visited}

import { marksIn } from "../puzzle/marks.js";
import { Puzzle } from "../puzzle/puzzle.js";
import { begun, isUntouched } from "../puzzle/timeline.js";
import { dropImage, imageOf, keepImage } from "./images.js";
import { eraseRecord, readRecord, recordNames, writeRecord } from "./records.js";

const WORK = "desk.work.";
const LABEL = "desk.label.";

export function workOf(id) {
  const work = readRecord(WORK + id);
  return work.draft && work.marks ? work : null;
}

export const labelOf = (id) => readRecord(LABEL + id);
export const keepWork = (id, work) => writeRecord(WORK + id, work);
export const relabel = (id, changes) => writeRecord(LABEL + id, { ...labelOf(id), ...changes });
export const describing = ({ link, title, view }) => ({ link, title, size: `${view.rows}×${view.columns}` });

/** Each {id, work, label}, the last visited first. Siblings that were never visited come last. */
export function documents() {
  const ids = recordNames().flatMap((name) => (name.startsWith(WORK) ? name.slice(WORK.length) : []));
  const all = ids.map((id) => ({ id, work: workOf(id), label: labelOf(id) })).filter(({ work }) => work);
  return all.sort((one, other) => (other.label.visited ?? 0) - (one.label.visited ?? 0));
}

export const isWorkedOn = ({ marks, draft }) =>
  Object.keys(marks.now).length > 0 || !isUntouched(marks) || !isUntouched(draft);

/**
 * The id of the document for a sheet from the server. A bare puzzle goes on in any document that now holds it.
 * One with marks or a screenshot goes on only in the one that began as it. An empty grid `isFresh`.
 */
export async function shelve(sheet, { isFresh = false, walls, label } = {}) {
  const { image, ...screenshot } = sheet.screenshot ?? {};
  const marks = new Puzzle(sheet.view).fitting(marksIn(sheet.answer));
  const isBare = !image && !walls && Object.keys(marks).length === 0;
  const origin = isBare ? null : digest([sheet.puzzle, marks, screenshot.box, walls]);
  const goesOn = ({ work, label }) =>
    isBare ? holds(work, label, sheet) && !(isFresh && isWorkedOn(work)) : work.origin === origin;
  const known = documents().find(goesOn);
  const id = known?.id ?? Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
  if (!known) {
    const doubts = screenshot.clues?.filter(({ doubtful }) => doubtful).map(({ at }) => at) ?? [];
    const draft = begun({ puzzle: sheet.puzzle, level: sheet.level, picture: sheet.picture, walls, doubts });
    keepWork(id, { marks: begun(marks), draft, origin, screenshot: image && screenshot, notes: sheet.notes });
  }
  if (!known || isFresh)
    relabel(id, { ...describing(sheet), mode: image || isFresh ? "edit" : "play", ...label });
  if (image) await keepImage(id, image);
  return id;
}

/** A link leaves out the puzzle's own id, so only two different ones tell puzzles apart. */
function holds(work, label, { link, puzzle }) {
  const names = [work.draft.now.puzzle.id, puzzle.id];
  return label.link === link && (names.includes(undefined) || names[0] === names[1]);
}

/** FNV-1a, in 64 bits. The browser's own hashes are not there on a plain address of the local network. */
function digest(value) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(value)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/** Also removes the siblings that nothing would lead to any more. Returns a function that puts all back. */
export async function remove(ids) {
  const all = documents();
  const staying = all.filter(({ id, label }) => label.visited && !ids.includes(id));
  const reachable = new Set(staying.flatMap(({ id, label }) => [id, ...(label.siblings ?? [])]));
  const gone = all.filter(({ id }) => ids.includes(id) || !reachable.has(id));
  const images = await Promise.all(gone.map(({ id, work }) => work.screenshot && imageOf(id)));
  for (const { id, work } of gone) {
    for (const kind of [WORK, LABEL]) eraseRecord(kind + id);
    if (work.screenshot) dropImage(id);
  }
  return () =>
    Promise.all(
      gone.map(({ id, work, label }, index) => {
        if (!workOf(id)) keepWork(id, work);
        relabel(id, label);
        return images[index] && keepImage(id, images[index]);
      }),
    );
}
