// Stepping through the whole explanation, with each step's reasons highlighted.

import { $, el, fill, message } from "../dom.js";
import { complainIn } from "../messages.js";
import { changesOf } from "../puzzle/marks.js";
import { present } from "../puzzle/working.js";
import { Latest } from "../server.js";
import { counted, dotted } from "../words.js";
import { NUMBERED, board, highlight, spotlight } from "./stage.js";
import { desk } from "./state.js";

const inquiry = new Latest();
const scrubber = $("#scrubber");
let explanation = null;
let shownSheet = null;

export const explainMode = {
  timeline: null,
  enter() {
    shownSheet = null;
  },
  refresh() {
    if (shownSheet === desk.sheet) return;
    shownSheet = desk.sheet;
    return explanation?.sheet === desk.sheet ? seek(desk.label.step ?? 0) : load();
  },
  leave: () => inquiry.cancel(),
};

function tell(...content) {
  fill($("#step"), content);
  $("#panels").scrollTo(0, 0);
}

async function load() {
  const { sheet } = desk;
  explanation = null;
  $("#stepper").hidden = true;
  board.mark({});
  highlight();
  tell(message("busy", "Working it out…"));
  const found = await inquiry.ask("explain", { grid: sheet.puzzle }).catch(complainIn($("#step")));
  if (!found) return;
  if (found.verdict === "impossible")
    return tell(message("problem", "This puzzle has no answer. Edit shows why."));
  explanation = { ...found, sheet };
  scrubber.max = found.steps.length + 1;
  $("#stepper").hidden = false;
  seek(desk.label.step ?? 0);
}

/** Position 0 is the empty puzzle, and the one after the last step is the ending. */
function seek(position) {
  scrubber.value = position;
  const number = scrubber.valueAsNumber;
  const { steps, level, ending } = explanation;
  const step = steps[number - 1];
  desk.relabel({ step: number });
  board.mark(changesOf(steps.slice(0, Math.max(0, number - 1)).flatMap(({ sets }) => sets)));
  board.element.classList.toggle("finished", number > steps.length);
  if (step) {
    const place = dotted(`Step ${number} of ${steps.length}`, step.level);
    return tell(
      el("header", {}, el("h3", {}, step.technique), el("p", { class: "aside" }, place)),
      present(step, board, spotlight),
    );
  }
  highlight({}, NUMBERED);
  if (number > 0) return tell(el("h3", {}, "The end"), el("p", {}, ending));
  tell(
    el("h3", {}, dotted(counted(steps.length, "step"), level)),
    el("p", {}, "Each is the simplest that there is at that point."),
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
