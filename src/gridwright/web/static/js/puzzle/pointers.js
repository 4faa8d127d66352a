// Tells strokes from pinches and pans.
//
// A stroke is {points, isTap, isSecondary}: where one pointer has been, in points of the grid. It counts only
// once it is released, so a second finger or the browser can still call it off.

import { along, distance } from "../points.js";

const TAP_PIXELS = { touch: 10, pen: 6, mouse: 4 }; // how far a tap may slip
const MIDDLE_BUTTON = 1;

/** The `hand` has drags(), which says if it wants more than taps, and drag(stroke), release(stroke), cancel(). */
export function followPointers(viewport, hand) {
  const { element } = viewport;
  const down = new Map(); // each pointer's [x, y] on the screen
  let stroke = null;
  let start = null;

  const placeOf = ({ clientX, clientY }) => [clientX, clientY];

  function callOff() {
    if (stroke) hand.cancel();
    stroke = null;
  }

  function press(event) {
    if (event.target === element && event.pointerType === "mouse") return; // on a scrollbar
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, (start = placeOf(event)));
    if (event.button === MIDDLE_BUTTON) event.preventDefault();
    if (down.size > 1 || event.button === MIDDLE_BUTTON) return callOff();
    stroke = {
      points: [viewport.pointAt(start)],
      isTap: true,
      isSecondary: event.button !== 0 || event.ctrlKey,
    };
  }

  function move(event) {
    if (!down.has(event.pointerId)) return;
    const before = spread();
    down.set(event.pointerId, placeOf(event));
    if (stroke?.isTap && distance(start, placeOf(event)) < (TAP_PIXELS[event.pointerType] ?? TAP_PIXELS.pen))
      return;
    if (stroke && hand.drags()) return extend(viewport.pointAt(placeOf(event)));
    callOff();
    const after = spread();
    viewport.zoomBy(before.width > 0 ? after.width / before.width : 1, before.middle, after.middle);
  }

  function extend(point) {
    stroke = { ...stroke, points: [...stroke.points, ...along(stroke.points.at(-1), point)], isTap: false };
    hand.drag(stroke);
  }

  function spread() {
    const [one, other = one] = down.values();
    return { middle: [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2], width: distance(one, other) };
  }

  function release(event) {
    if (!down.delete(event.pointerId)) return;
    if (event.type !== "pointerup") return callOff();
    const finished = stroke;
    stroke = null;
    if (finished) hand.release(finished);
  }

  element.addEventListener("pointerdown", press);
  element.addEventListener("pointermove", move);
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);
  element.addEventListener("contextmenu", (event) => hand.drags() && event.preventDefault());
  addEventListener("blur", () => {
    down.clear();
    callOff();
  });
}
