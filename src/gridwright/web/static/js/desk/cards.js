// The start page's pictures: the documents on the shelf, and the genres.

import { $, button, el, fill } from "../dom.js";
import { stillOf } from "../puzzle/drawing.js";
import { ask } from "../server.js";
import { counted, dotted } from "../words.js";
import { choose, genres } from "./forms.js";
import { ignoreRefusal, notify, withdraw } from "./notices.js";
import { documents, isWorkedOn, remove } from "./shelf.js";
import { hashOf, visit } from "./visiting.js";

const SHOWN_AT_FIRST = 6;
let showsAll = false;

/** It is drawn once it comes near the screen. One that the server refuses stays empty, and opening it says why. */
function thumbnail(grid, marks = {}) {
  const frame = el("div", { class: "thumbnail" });
  const watch = (entries, observer) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    ask("view", { grid }).then((view) => fill(frame, stillOf(view, marks)), ignoreRefusal);
  };
  new IntersectionObserver(watch, { rootMargin: "300px" }).observe(frame);
  return frame;
}

export function showShelf() {
  const all = documents().filter(({ label }) => label.visited);
  const unplayed = all.filter(({ work }) => !isWorkedOn(work) && !work.screenshot);
  $("#recent").hidden = all.length === 0;
  fill($("#recent-puzzles"), all.slice(0, showsAll ? Infinity : SHOWN_AT_FIRST).map(documentCard));
  fill(
    $("#shelf-actions"),
    all.length > SHOWN_AT_FIRST && !showsAll && button(`Show all ${all.length}`, showAll, { class: "link" }),
    unplayed.length > 1 &&
      button(`Remove the ${unplayed.length} unplayed`, () => discard(unplayed), { class: "link" }),
  );
}

function showAll() {
  showsAll = true;
  showShelf();
}

function stateOf(work, label) {
  if (label.isSolved) return "Solved";
  if (work.draft.past.length > 0) return "Edited";
  return isWorkedOn(work) && "Begun";
}

function documentCard({ id, work, label }) {
  const { puzzle, level } = work.draft.now;
  const state = stateOf(work, label);
  const open = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(id);
  };
  return el(
    "li",
    { class: label.isSolved && "solved" },
    el(
      "a",
      { class: "button", href: hashOf(label.link), click: open },
      thumbnail(puzzle, work.marks.now),
      `${label.title} `,
      el("small", {}, dotted(label.size, level, puzzle.id)),
      state && el("b", { class: "state" }, state),
    ),
    button("×", () => discard([{ id }]), {
      class: "icon",
      title: "Remove",
      "aria-label": `Remove ${label.title} ${label.size}`,
    }),
  );
}

async function discard(some) {
  const putBack = await remove(some.map(({ id }) => id));
  const undo = async () => {
    withdraw("shelf");
    await putBack();
    showShelf();
  };
  showShelf();
  notify(
    "shelf",
    "success",
    `Removed ${counted(some.length, "puzzle")}. `,
    button("Put back", undo, { class: "link" }),
  );
}

function genreCard({
  name,
  title,
  instructions,
  example,
  can_be_generated: isGenerable,
  can_start_blank: isSettable,
}) {
  const toForm = (form, label) =>
    button(label, () => choose($(form), name), { class: "link", "aria-label": `${label} ${title}` });
  const toExample = (...content) =>
    el("a", { href: hashOf(example.link), "aria-label": `Play the ${title} example` }, content);
  return el(
    "li",
    { class: "card" },
    example && toExample(thumbnail(example.grid), "Play this example"),
    el("h3", {}, title),
    el("p", { class: "aside" }, instructions),
    el(
      "div",
      { class: "cluster actions" },
      isGenerable && toForm("#generate", "Generate"),
      isSettable && toForm("#blank", "Set your own"),
    ),
  );
}

fill($("#genres"), genres.map(genreCard));
