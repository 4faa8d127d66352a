// Asking the server for puzzles, from a form or from what is pasted or dropped, and putting them on the desk.

import { $, $$, button, fill, message } from "../dom.js";
import { complainIn } from "../messages.js";
import { Latest, Refusal, encoded } from "../server.js";
import { notify, notifyOf, withdraw } from "./notices.js";
import { cached } from "./sheets.js";
import { relabel, shelve } from "./shelf.js";
import { desk } from "./state.js";
import { visit } from "./visiting.js";

const order = new Latest();

export const cancelOrder = () => order.cancel();

/** Shelves some sheets as siblings, and opens the first. */
export async function present(sheets, { isFresh, ...visiting } = {}) {
  const ids = [];
  for (const sheet of sheets) ids.push(await shelve(cached(sheet), { isFresh }));
  const siblings = [...new Set(ids)];
  if (siblings.length > 1) for (const id of siblings) relabel(id, { siblings });
  await visit(ids[0], visiting);
}

/** Progress and refusals show in the form, or over the desk, which stays as it is until `use` changes it. */
export async function submit(form, task, request, use) {
  const outcome = desk.id ? null : $(".outcome", form);
  const cancel = button("Cancel", cancelOrder, { class: "link" });
  const waiting = message("busy", "Working… ", cancel);
  for (const other of $$(".outcome")) fill(other);
  if (outcome) fill(outcome, waiting);
  else notify("order", "busy", "Reading… ", cancel);
  try {
    await use(await order.ask(task, await request()));
  } catch (error) {
    (outcome ? complainIn(outcome) : notifyOf("opening", "Nothing was opened."))(error);
    outcome?.scrollIntoView({ block: "nearest" });
  } finally {
    if (cancel.isConnected) withdraw("order");
    waiting.remove();
  }
}

/** Opens a text or a file. The form's genre holds only while it is in sight, and only until it has served. */
export function read(source, { isPasted = false, isInAddress = false } = {}) {
  const form = $("#open");
  const genre = (!desk.id && !isInAddress && form.genre.value) || null;
  const request = async () =>
    source instanceof Blob ? { genre, file: await encoded(source) } : { genre, text: source };
  return submit(form, "read", request, ({ sheets, remarks }) => {
    const meant = isPasted && !genre ? sheets.filter((sheet) => !isStray(sheet, source)) : sheets;
    if (meant.length === 0) throw new Refusal("That text does not look like a puzzle.");
    form.genre.value = "";
    return present(meant, { remarks, isInAddress });
  });
}

/** Any number, or any line of them, can be read as a puzzle. */
const isStray = ({ view, puzzle }, text) =>
  Math.min(view.rows, view.columns) < 2 && !text.toLowerCase().includes(puzzle.genre);

/** Opens what was dropped or pasted anywhere. What is meant for a field goes there. */
function receive(event, parcel) {
  document.body.classList.remove("dropping");
  const text = parcel.getData("text"); // as it is, since a spreadsheet's blank cells are mere tabs
  const [file] = text.includes("\t") ? [] : parcel.files; // a spreadsheet adds a picture of its cells
  const isForField = event.target.matches?.(
    file ? "#options [type=file]" : "textarea, [type=text], [type=number]",
  );
  if (isForField || !(file || text.trim())) return;
  event.preventDefault();
  read(file ?? text, { isPasted: !file });
}

addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
});
