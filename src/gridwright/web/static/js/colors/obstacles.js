// Says why rules are impossible: beside the fields that state them, and with the remedies in a box that
// stays in view.

import { $, $$, button, el, fill } from "../dom.js";
import { Latest } from "../server.js";
import { studio } from "./state.js";

const TYPING_MILLISECONDS = 250;
const MOST_AT_A_FIELD = 3;
const MOST_IN_THE_BOX = 3;

const inquiry = new Latest();
let timer;
let showForm;

/** The place for obstacles at a path into the rules, and at any below it that has no place of its own. */
export const problemsAt = (...field) => el("div", { class: "problems", "data-field": field.join(".") });

export function watchForObstacles(onPointing) {
  showForm = onPointing;
  studio.on("rules pins", () => {
    stopInquiry();
    for (const remedy of $$("#reasons .remedies")) remedy.remove(); // it would undo this change
    timer = setTimeout(inquire, TYPING_MILLISECONDS);
  });
}

/** The reasons come at once. The remedies follow, since each is tried out. */
async function inquire() {
  const request = { rules: studio.statedRules };
  const { obstacles } = await inquiry.ask("glance", request);
  show(obstacles);
  if (obstacles.length === 0 || obstacles[0].is_misstated) return;
  $("#reasons .problem").append(el("p", { class: "remedies aside busy" }, "Trying ways around it…"));
  show((await inquiry.ask("rules", request).catch(passUnlessAborted))?.obstacles ?? obstacles);
}

/** The reasons stand without remedies if the trials run out of time. */
function passUnlessAborted(error) {
  if (error.name === "AbortError") throw error;
}

function stopInquiry() {
  clearTimeout(timer);
  inquiry.cancel();
}

/** What a search has found outranks a glance that is still to come. */
export function pointToObstacles(obstacles) {
  stopInquiry();
  show(obstacles);
  goTo(obstacles[0].field);
}

/** Returns whether something in the form is misstated. */
export async function pointToMistake() {
  stopInquiry();
  const { obstacles = [] } = await inquiry.ask("glance", { rules: studio.statedRules }).catch(() => ({}));
  if (obstacles[0]?.is_misstated) pointToObstacles(obstacles);
  return Boolean(obstacles[0]?.is_misstated);
}

function show(obstacles) {
  const byPlace = Map.groupBy(obstacles, ({ field }) => placeOf(field));
  for (const place of $$("#rules .problems")) {
    const problem = (obstacle) => el("div", { class: "problem" }, textOf(obstacle));
    fill(place, firstOf(byPlace.get(place) ?? [], MOST_AT_A_FIELD, problem));
  }
  const faulty = obstacles.filter(({ is_misstated }) => is_misstated).map(({ field }) => controlOf(field));
  for (const control of $$("#rules [name]")) control.setAttribute("aria-invalid", faulty.includes(control));
  fill($("#reasons"), obstacles.length > 0 && summary(obstacles));
}

function summary(obstacles) {
  const reason = (obstacle) => button(textOf(obstacle, true), () => goTo(obstacle.field), { class: "reason" });
  const remedy = ({ text, rules }) =>
    button(text, () => {
      studio.amend(rules);
      show([]);
      $("#paint").focus();
    });
  const remedies = obstacles.flatMap(({ remedies = [] }) => remedies);
  return el(
    "div",
    { class: "problem" },
    button("×", () => fill($("#reasons")), { class: "icon", "aria-label": "Hide the reasons" }),
    firstOf(obstacles, MOST_IN_THE_BOX, reason),
    remedies.length > 0 && el("div", { class: "remedies cluster" }, "Seen to paint:", remedies.map(remedy)),
  );
}

function firstOf(obstacles, most, render) {
  const more = obstacles.length - most;
  return [obstacles.slice(0, most).map(render), more > 0 && el("p", { class: "aside" }, `…and ${more} more.`)];
}

/** A mistake names its field, and away from that also its color or set. Remedies have buttons instead of words. */
function textOf({ text, field, is_misstated }, isAway = false) {
  if (!is_misstated) return text.split(" Seen to paint: ")[0];
  const item = isAway && placeOf(field).closest(".item")?.ariaLabel;
  const place = [item, controlOf(field)?.dataset.label].filter(Boolean).join(", ");
  return place ? `${place}: ${text}` : text;
}

function goTo(field) {
  showForm();
  placeOf(field).scrollIntoView({ block: "center" });
  controlOf(field)?.focus({ preventScroll: true });
}

const controlOf = (field) => $(`#rules [name="${field.join(".")}"]`);
const placeOf = (field) => $(`#rules [data-field="${field.join(".")}"]`) ?? placeOf(field.slice(0, -1));
