// The buttons that go with a board: a keypad for a screen without keys, and those that zoom.

import { button, fill } from "../dom.js";
import { ZOOM_STEP } from "./board.js";

const keepFocus = (event) => event.preventDefault();

/** Keeps an element filled with the keys of the board's tool. */
export function keypad(element, board) {
  let shown = "";
  board.addEventListener("keys", () => {
    const keys = board.tool?.keys?.() ?? [];
    const layout = JSON.stringify(keys.map(({ key, label }) => [key, label]));
    if (layout !== shown)
      fill(
        element,
        keys.map((key) => buttonFor(key, board)),
      );
    shown = layout;
    for (const [index, { isPressed = null }] of keys.entries())
      element.children[index].ariaPressed = isPressed;
  });
}

const buttonFor = ({ key, label = key, name, shiftKey }, board) =>
  button(label, () => board.press({ key, shiftKey }), {
    mousedown: keepFocus,
    "aria-label": name,
    title: name,
  });

export function zoomButtons(element, { viewport }) {
  const zoom = (label, name, act) =>
    button(label, act, { class: "icon", mousedown: keepFocus, "aria-label": name, title: name });
  fill(
    element,
    zoom("−", "Zoom out", () => viewport.zoomBy(1 / ZOOM_STEP)),
    zoom("+", "Zoom in", () => viewport.zoomBy(ZOOM_STEP)),
    button("Fit", () => viewport.fit(), {
      class: "quiet",
      mousedown: keepFocus,
      title: "Show the whole grid",
    }),
  );
}
