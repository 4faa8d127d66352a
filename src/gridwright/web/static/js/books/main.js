// The book maker. The plan's text is what counts; the form is another way to write it.

import { $, el, fill, message } from "../dom.js";
import { complainIn } from "../messages.js";
import { download, Latest } from "../server.js";
import { recall, remember } from "../storage.js";
import { capitalized, counted } from "../words.js";
import { showForm } from "./form.js";
import { tomlOf } from "./toml.js";

const editor = $("#plan");
const checks = new Latest();
let plan = {};
let making;

const fileName = (ending) => `${`${plan.title ?? ""}`.trim().slice(0, 60) || "book"}.${ending}`;

/** Asks what is wrong with a plan, or without one for the example. */
async function check(text) {
  if (text !== undefined) remember("book", { text });
  if (!making) fill($("#outcome"));
  const reply = await checks.ask("plan", { text });
  const { count, problem } = reply;
  fill($("#verdict"), problem ? message("problem", capitalized(problem)) : el("p", {}, counted(count, "puzzle")));
  return reply;
}

/** Brings the form up to date. Until then it is locked, or it would write over the text. */
async function read(text) {
  $("#form").disabled = true;
  const reply = await check(text);
  if (text === undefined) remember("book", { text: (editor.value = reply.text) });
  if (!reply.table) return;
  showForm((plan = reply.table), () => check((editor.value = tomlOf(plan))));
  $("#form").disabled = false;
}

async function make() {
  making = new AbortController();
  $("#make").disabled = true;
  $("#cancel").hidden = false;
  fill($("#outcome"), message("busy", "Making and proving the puzzles…"));
  try {
    const name = fileName("pdf");
    await download({ text: editor.value }, name, "book", making.signal);
    fill($("#outcome"), message("success", `Downloaded ${name}.`));
  } catch (error) {
    fill($("#outcome"));
    if (!$("#verdict .problem")) complainIn($("#outcome"))(error);
  } finally {
    making = undefined;
    $("#make").disabled = false;
    $("#cancel").hidden = true;
  }
}

editor.addEventListener("input", () => read(editor.value));
$("#make").addEventListener("click", make);
$("#cancel").addEventListener("click", () => making?.abort());
addEventListener("pagehide", () => making?.abort());
$("#example").addEventListener("click", () => $("#discard").showModal());
$("#discard-yes").addEventListener("click", () => read(undefined));
$("#save").addEventListener("click", () => {
  const href = `data:application/toml;charset=utf-8,${encodeURIComponent(editor.value)}`;
  el("a", { href, download: fileName("toml") }).click();
});

const { text } = recall("book");
await read(typeof text === "string" ? (editor.value = text) : undefined);
