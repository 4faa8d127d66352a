// What works a board from outside: a keypad for a screen without keys, buttons that zoom, and the page's keys.

import { button, fill } from "../dom.js";
import { ARROWS } from "../points.js";
import { ZOOM_STEP } from "./board.js";
import { redone, undone } from "./timeline.js";
import { isActivating } from "./typist.js";

const keepFocus = (event) => event.preventDefault();
const isCommand = (target) => target.closest("button") && !target.closest(".keypad");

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

/** While the element around a board shows, keys are the board's wherever the focus is, unless they mean something there. */
export function forwardKeys(around, board) {
  const focus = () => board.element.focus({ preventScroll: true });
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isKept =
      target === board.element ||
      target.matches("select, textarea, input:not([type=radio])") ||
      (key in ARROWS && target.matches("[role=tab], [type=radio]")) ||
      (isActivating(key) && target.matches("a, button, input, summary"));
    if (around.hidden || isKept || !board.press(event)) return;
    event.preventDefault();
    focus();
  });
  // Any other command ends a number that is being typed.
  around.addEventListener("click", ({ target }) => isCommand(target) && board.tool?.rest?.(), { capture: true });
  around.addEventListener("click", ({ target, detail: clicks }) => {
    // After a pointer's click, Space is for the board too.
    if (clicks > 0 && target.closest("button, .choice")) setTimeout(focus);
  });
}

/** Has two buttons, and their usual keys, call `travel` with a way through a timeline. */
export function undoControls(undo, redo, board, travel) {
  undo.addEventListener("click", () => travel(undone));
  redo.addEventListener("click", () => travel(redone));
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const isShortcut = (event.ctrlKey || event.metaKey) && (key === "z" || key === "y");
    const isInField = event.target.matches("textarea, [type=text], [type=number]");
    if (!isShortcut || isInField || !board.element.checkVisibility()) return;
    event.preventDefault();
    board.tool?.rest?.();
    travel(key === "y" || event.shiftKey ? redone : undone);
  });
}
