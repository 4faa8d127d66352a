// The shelf's records in the browser. One that finds no room is held in the page, and tried again with the next.

import { forget, recall, remember, remembered } from "../storage.js";
import { notify, withdraw } from "./notices.js";

const NO_ROOM =
  "This browser is not keeping your work: its storage is full or switched off. " +
  "Before you leave, remove some puzzles from the shelf or export this one as JSON.";

const unsaved = new Map();

export const isAllSaved = () => unsaved.size === 0;
export const recordNames = () => [...new Set([...remembered(), ...unsaved.keys()])];
export const readRecord = (name) => unsaved.get(name) ?? recall(name);

export function writeRecord(name, record) {
  const wasAllSaved = isAllSaved();
  unsaved.set(name, record);
  save();
  if (wasAllSaved && !isAllSaved()) notify("storage", "problem", NO_ROOM);
}

export function eraseRecord(name) {
  unsaved.delete(name);
  forget(name);
  save();
}

function save() {
  for (const [name, record] of unsaved) if (remember(name, record)) unsaved.delete(name);
  if (isAllSaved()) withdraw("storage");
}

addEventListener("beforeunload", (event) => {
  save();
  if (!isAllSaved()) event.preventDefault();
});
