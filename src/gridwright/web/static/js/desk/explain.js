// Stepping through the whole explanation, with each step's reasons highlighted.

import { $, el, fill } from "../dom.js";
import { complainIn, message } from "../messages.js";
import { Latest } from "../server.js";
import { counted, dotted } from "../words.js";
import { draw, takeUp } from "./stage.js";
import { desk, withSettings } from "./state.js";
import { present } from "./working.js";

const ONLY_NUMBERED = {};

const inquiry = new Latest();
const scrubber = $("#scrubber");
const tell = (...content) => fill($("#step"), content);
let explanation = null;

export const explainMode = {
  enter: () => takeUp(null),
  refresh: () => (explanation?.puzzle === desk.sheet.puzzle ? seek(scrubber.valueAsNumber) : load()),
  leave: () => inquiry.cancel(),
};

async function load() {
  const { puzzle } = desk.sheet;
  explanation = null;
  $("#stepper").hidden = true;
  draw(null);
  tell(message("busy", "Working it out…"));
  const found = await inquiry.ask("explain", { grid: puzzle }).catch(complainIn($("#step")));
  if (!found) return;
  if (found.verdict === "impossible")
    return tell(message("problem", "This puzzle has no answer. Edit shows why."));
  explanation = { ...found, puzzle };
  scrubber.max = found.steps.length + 1;
  $("#stepper").hidden = false;
  seek(0);
}

const gridAfter = (count) =>
  withSettings(
    desk.sheet.givens,
    explanation.steps.slice(0, count).flatMap(({ sets }) => sets),
  );

/** Position 0 is the empty puzzle, and the one after the last step is the ending. */
function seek(position) {
  scrubber.value = position;
  const number = scrubber.valueAsNumber;
  const { steps, level, ending } = explanation;
  if (steps[number - 1]) return showStep(number);
  draw(gridAfter(number), {}, ONLY_NUMBERED);
  if (number > 0) return tell(el("h3", {}, "The end"), el("p", {}, ending));
  tell(
    el("h3", {}, dotted(counted(steps.length, "step"), level)),
    el("p", {}, "Each is the simplest that there is at that point."),
  );
}

function showStep(number) {
  const step = explanation.steps[number - 1];
  tell(
    el("p", { class: "aside" }, dotted(`Step ${number} of ${explanation.steps.length}`, step.level)),
    el("h3", {}, step.technique),
    present(step, gridAfter(number - 1)),
  );
}

scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
$("#back").addEventListener("click", () => seek(scrubber.valueAsNumber - 1));
$("#forward").addEventListener("click", () => seek(scrubber.valueAsNumber + 1));
addEventListener("keydown", ({ key, target, altKey }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const hasOwnArrows = target.matches("input, select, [role=tab]");
  if (step && !altKey && !hasOwnArrows && $("#stepper").checkVisibility())
    seek(scrubber.valueAsNumber + step);
});
