// The page that `draw` writes. It shows one puzzle, or the list of them. An address that ends in #3 opens the third.

import { $ } from "../dom.js";
import { dotted } from "../words.js";
import { factsOf, nameOf, puzzles, title } from "./contents.js";
import { close, open } from "./game.js";
import { showList } from "./list.js";

const isFramed = top !== self;
const hasList = puzzles.length > 1;
let current = null;

function inAddress() {
  const index = Number(location.hash.slice(1)) - 1;
  return hasList ? (index in puzzles ? index : null) : 0;
}

/** Shows a puzzle by its index, or the list for null. */
async function show(index, takesFocus) {
  const last = current;
  current = index;
  $("#list").hidden = index !== null;
  if (index === null) {
    close();
    showList(go);
    if (takesFocus) $("#cards").children[last]?.firstChild.focus();
    return;
  }
  const entry = puzzles[index];
  const isHeaded = title !== "" && !hasList;
  $("#name").textContent = isHeaded ? title : `${hasList ? `${index + 1}. ` : ""}${nameOf(entry)}`;
  $("#facts").textContent = dotted(isHeaded && nameOf(entry), factsOf(entry));
  $("#next").hidden = index + 1 === puzzles.length;
  if ((await open(entry)) && takesFocus) $("#board").focus({ preventScroll: true });
}

/** In a frame, the history belongs to the page around it. */
function go(index) {
  if (!isFramed) history.pushState(null, "", `#${index === null ? "" : index + 1}`);
  show(index, true);
}

const theme = new URLSearchParams(location.search).get("theme");
if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;

$("#all").hidden = !hasList;
$("#all").addEventListener("click", () => go(null));
$("#next").addEventListener("click", () => go(current + 1));
addEventListener("hashchange", () => show(inAddress(), !isFramed));
show(inAddress(), !isFramed);
