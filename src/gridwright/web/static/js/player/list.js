// The list of a file's puzzles, each with a small picture of how far it is.

import { $, button, el, fill } from "../dom.js";
import { stillOf } from "../puzzle/drawing.js";
import { timeOf } from "./clock.js";
import { factsOf, nameOf, puzzles, unpacked } from "./contents.js";
import { Progress } from "./progress.js";

const MARGIN = 4;

const undrawn = new WeakMap();

// A long list draws only what is scrolled to.
const watcher = new IntersectionObserver((sightings) => {
  for (const { target, isIntersecting } of sightings) if (isIntersecting) draw(target);
});

async function draw(frame) {
  watcher.unobserve(frame);
  const entry = undrawn.get(frame);
  const svg = stillOf(await unpacked(entry.view), new Progress(entry).timeline.now);
  fill(frame, svg);
  // The view leaves room for the numbers of rows and columns, which would put it off center.
  const { x, y, width, height } = svg.getBBox();
  svg.setAttribute("viewBox", `${x - MARGIN} ${y - MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`);
}

function card(entry, choose, index) {
  const { isSolved, tally, timeline } = new Progress(entry);
  const isBegun = Object.keys(timeline.now).length > 0;
  const state = isSolved ? `Solved in ${timeOf(tally.seconds)}` : isBegun ? "Begun" : "";
  const frame = el("span", { class: "thumbnail" });
  undrawn.set(frame, entry);
  watcher.observe(frame);
  const content = [
    frame,
    el("b", {}, `${index + 1}. `, el("bdi", {}, nameOf(entry))),
    el("span", { class: "aside" }, factsOf(entry)),
    el("span", { class: "state" }, state),
  ];
  return el("li", { class: isSolved && "solved" }, button(content, () => choose(index)));
}

export function showList(choose) {
  const solved = puzzles.filter((entry) => new Progress(entry).isSolved).length;
  watcher.disconnect();
  $("#score").textContent = `${solved} of ${puzzles.length} solved`;
  fill($("#cards"), puzzles.map((entry, index) => card(entry, choose, index)));
}
