// Paint, paint again and cancel, with the line that says how it went.

import { $, el, fill } from "../dom.js";
import { complainIn } from "../messages.js";
import { Latest, Refusal, encoded } from "../server.js";
import { counted, dotted } from "../words.js";
import { rulesOf, setsBesidePicture } from "./draft.js";
import { pointToMistake, pointToObstacles } from "./obstacles.js";
import { studio } from "./state.js";

const PATIENCE_MILLISECONDS = 400; // a quicker painting needs no Cancel button flashing by
const NO_OTHER = {
  true: "This is the only grid that these rules and pins allow. Free some cells for another.",
  false: "No other grid was found, though there may be one. Free some cells, or loosen a rule.",
};

const search = new Latest();
let attempts = 0;
let isWorking = false;

export function setUpPainter() {
  $("#paint").addEventListener("click", () => paint());
  $("#cancel").addEventListener("click", cancel);
  studio.on("resumed painted", abandon); // other work has taken the place of that which is being painted
  studio.on("rules pins painted", () => fill($("#trouble")));
  studio.on("change", describeGrid);
}

/** `run` joins the grid to an earlier change, to be undone with it. `picture` is a file for the grid to show. */
export async function paint({ run = null, picture = null } = {}) {
  const attempt = ++attempts;
  const timer = setTimeout(() => attempt === attempts && showWorking(true), PATIENCE_MILLISECONDS);
  const draft = structuredClone(studio.rules);
  fill($("#trouble"));
  try {
    const reply = await search.ask("paint", picture ? await imitating(draft, picture) : anew(draft));
    showWorking(false);
    if (reply.verdict !== "painted") reportFailure(reply, draft);
    else if ("is_only" in reply) report("doubt", NO_OTHER[reply.is_only]);
    else if (picture) showImitation(reply, draft);
    else studio.show(reply, draft, run);
  } catch (error) {
    if (attempt === attempts) showWorking(false);
    if (!(error instanceof Refusal && (await pointToMistake()))) complainIn($("#trouble"))(error);
  } finally {
    clearTimeout(timer);
  }
}

const anew = (draft) => ({
  rules: rulesOf(draft),
  unlike: studio.painted && !studio.outdated ? studio.painted.grid.answer : undefined,
});

const imitating = async (draft, picture) => ({
  rules: rulesOf({ ...draft, distribution: setsBesidePicture(draft) }),
  like: await encoded(picture),
});

/** The picture's set of groups joins the form, in the place of an earlier picture's. */
function showImitation(reply, draft) {
  const run = Symbol();
  const added = reply.grid.rules.distribution?.slice(setsBesidePicture(draft).length) ?? [];
  for (const each of [draft, studio.rules]) {
    each.distribution = [...setsBesidePicture(each), ...structuredClone(added)];
  }
  studio.changed("loaded rules", run);
  studio.show(reply, draft, run);
  if (document.activeElement === document.body) $("#paint").focus(); // the form has new controls
  if (reply.shortfall) report("doubt", reply.shortfall);
}

function reportFailure({ verdict, obstacles }, draft) {
  $("#status").textContent = "Nothing was painted.";
  if (JSON.stringify(rulesOf(draft)) !== JSON.stringify(studio.statedRules)) {
    report("doubt", "No grid was found for the rules as they were. They have changed since, so paint again.");
  } else if (verdict === "impossible") {
    report("problem", "No grid obeys these rules. The reasons stand beside them.");
    pointToObstacles(obstacles);
  } else report("doubt", "No grid was found in time, nor a proof that there is none. Try looser rules.");
}

const report = (kind, text) => fill($("#trouble"), el("span", { class: kind }, text));

function abandon() {
  attempts += 1;
  search.cancel();
  showWorking(false);
}

function cancel() {
  abandon();
  $("#status").textContent = "Cancelled.";
}

function showWorking(isNow) {
  isWorking = isNow;
  const [leaving, coming] = (isWorking ? ["#paint", "#cancel"] : ["#cancel", "#paint"]).map((id) => $(id));
  const hadFocus = document.activeElement === leaving;
  [leaving.hidden, coming.hidden] = [true, false];
  if (hadFocus) coming.focus();
  $("#board").setAttribute("aria-busy", isWorking);
  describeGrid();
}

function describeGrid() {
  const { painted, outdated } = studio;
  $("#name").textContent = painted ? studio.label : "Color studio";
  $("#paint").textContent = painted ? "Paint again" : "Paint";
  $("#outdated").hidden = !outdated;
  $("#board").classList.toggle("outdated", Boolean(outdated));
  const busy = isWorking && el("span", { class: "busy" }, "Painting…");
  fill($("#status"), busy || outdated || (painted && summaryOf(painted.grid)));
}

const summaryOf = ({ rules, seed, seconds }) =>
  dotted(
    `${rules.rows}×${rules.columns}`,
    rules.pins && counted(rules.pins.length, "pin"),
    seed !== undefined && `seed ${seed}`,
    seconds && `${Math.max(seconds, 0.01).toFixed(2)} s`,
  );
