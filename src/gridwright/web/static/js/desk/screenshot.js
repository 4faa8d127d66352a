// A screenshot beside its reading, and the clues of it that want a second look.

import { $, button, el, fill, list, message, svgEl } from "../dom.js";
import { same } from "../points.js";
import { capitalized, counted } from "../words.js";
import { imageOf } from "./images.js";
import { board } from "./stage.js";
import { desk } from "./state.js";
import { clueAtCursor, setClue } from "./tools/clues.js";

const figure = $("#screenshot");
const frames = svgEl("g");
let shownId = null;

const readAt = (place) => desk.work.screenshot.clues.find(({ at }) => same(at, place));

const rectangle = ([left, top, right, bottom], margin = 0) => ({
  x: left - margin,
  y: top - margin,
  width: right - left + 2 * margin,
  height: bottom - top + 2 * margin,
});

const frame = ({ box }, kind) => svgEl("rect", { class: kind, ...rectangle(box, (box[3] - box[1]) / 4) });

/** `goTo` takes the cursor to the place of a clue. */
export function showScreenshot(goTo) {
  const doubts = desk.draft.doubts.map(readAt);
  const warning = `${counted(doubts.length, "clue")} could not be read for sure. Type over any that is wrong.`;
  fill(
    $("#doubts"),
    doubts.length > 0 && [message("doubt", warning), list(doubts.map((clue) => doubt(clue, goTo)))],
  );
  figure.hidden = !desk.work.screenshot;
  if (figure.hidden) return;
  if (shownId !== desk.id) showImage((shownId = desk.id), rectangle(desk.work.screenshot.box));
  showFrames();
}

async function showImage(id, area) {
  fill(figure);
  const href = await imageOf(id);
  if (id !== shownId) return;
  const attributes = { viewBox: Object.values(area).join(" "), role: "img", "aria-label": "The screenshot" };
  if (href) return fill(figure, svgEl("svg", attributes, svgEl("image", { href, ...area }), frames));
  shownId = null;
  fill(
    figure,
    el("p", { class: "aside" }, "This browser did not keep the screenshot. Drop it here again to see it."),
  );
}

/** Frames the doubtful clues, and the one that the cursor is on, so that the two can be compared. */
function showFrames() {
  const chosen = readAt(clueAtCursor()?.at);
  fill(
    frames,
    desk.draft.doubts.map((at) => frame(readAt(at), "doubtful")),
    chosen && frame(chosen, "chosen"),
  );
}

function doubt({ at, value, was, confidence }, goTo) {
  const name = capitalized(desk.sheet.clues.find((clue) => same(clue.at, at))?.name ?? "a clue");
  const legible =
    was === null ? `${value}, ${Math.round(100 * confidence)}% sure` : `looks like ${was}, but ${value} fits`;
  return el(
    "div",
    { class: "doubtful" },
    button(`${name}: ${value === null ? "illegible" : legible}`, () => goTo(at)),
    button("✓", () => setClue(at, (held) => held), {
      class: "icon",
      title: "That is right",
      "aria-label": `${name} is right`,
    }),
  );
}

board.addEventListener("cursor", () => figure.hidden || showFrames());
