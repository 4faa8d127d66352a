// A puzzle that is drawn and played from its view. Nothing in this folder knows a genre or asks a server.
//
// A tool says what the pointer and the keys mean. All of its members are optional:
//   drag(stroke), release(stroke)   see pointers.js; without `drag`, a tool gets only taps, and a drag pans
//   cancel()                        called when a stroke is called off
//   key(event)                      says if it took the key; the arrows move the cursor otherwise
//   keys()                          those for a keypad: {key, label, name, shiftKey, isPressed}
//   spots                           the points where the cursor can stand, if not the centers of cells
//   describe()                      what is under the cursor, for a screen reader
//   types                           true to show the cursor to those who click too
//   dims                            true to dim the clues that are met
//   rest()                          called when the cursor has been put somewhere, or a command ends typing

import { el, picture, svgEl } from "../dom.js";
import { ARROWS, centerOf, nearest, nextToward, shifted, squares } from "../points.js";
import { Drawing } from "./drawing.js";
import { changed } from "./marks.js";
import { followPointers } from "./pointers.js";
import { Puzzle } from "./puzzle.js";
import { described } from "./speech.js";
import { Viewport } from "./viewport.js";

export const ZOOM_STEP = 1.4;

/**
 * It announces "move" with {changes, run, isWhole}, "remark" with a sentence on a move that it refuses,
 * "cursor" when that moves, and "keys" when those of the keypad change.
 */
export class PuzzleBoard extends EventTarget {
  puzzle = null;
  marks = {};
  /** The marks with any that are only previewed. */
  shown = {};
  cursor = centerOf([0, 0]);
  tool = null;
  #drawing = null;
  #voice = el("div", { class: "spoken", "aria-live": "polite" });
  #highlights = { under: svgEl("g", { class: "highlights" }), over: svgEl("g", { class: "highlights" }) };
  #overlay = svgEl("g", { class: "traces" });
  #traces = new Map();

  constructor(element) {
    super();
    this.element = element;
    this.viewport = new Viewport(element);
    element.append(this.#voice);
    element.tabIndex = 0;
    element.addEventListener("keydown", (event) => this.press(event) && event.preventDefault());
    element.addEventListener("focus", () => this.speak());
    followPointers(this.viewport, {
      drags: () => Boolean(this.tool?.drag),
      drag: (stroke) => this.tool?.drag?.(stroke),
      release: (stroke) => this.#release(stroke),
      cancel: () => {
        this.preview({});
        this.tool?.cancel?.();
      },
    });
  }

  /** Shows a puzzle without marks. An edited one `keepsPlace`: the zoom and the cursor stay. */
  show(view, { keepsPlace = false } = {}) {
    this.puzzle = new Puzzle(view);
    this.#drawing = new Drawing(this.puzzle);
    this.#drawing.svg.querySelector(".answer").before(this.#highlights.under);
    this.#overlay.setAttribute("transform", `scale(${view.cell})`);
    this.#drawing.svg.append(this.#highlights.over, this.#overlay);
    this.viewport.show(this.#drawing);
    this.mark({});
    if (keepsPlace) return;
    this.highlight(null);
    this.viewport.start();
    this.#put(centerOf([0, 0]));
  }

  use(tool) {
    this.tool = tool;
    for (const trait of ["drag", "types", "dims"])
      this.element.classList.toggle(trait, Boolean(tool?.[trait]));
    this.element.setAttribute("role", tool ? "application" : "img");
    this.#put(this.#spotNear(this.cursor) ?? centerOf([0, 0]));
    this.preview({});
    this.announce("keys");
  }

  mark(marks) {
    this.marks = this.puzzle.fitting(marks);
    this.preview({});
  }

  /** Shows the marks as they would be with some changes, and the `sketch` of a stroke as path data. */
  preview(changes, sketch = "") {
    const before = this.shown;
    this.shown = Object.keys(changes).length > 0 ? changed(this.marks, changes) : this.marks;
    if (this.shown !== before) this.#drawing?.paint(this.shown);
    this.trace("sketch", sketch);
  }

  /** Moves of one `run` belong together, as the digits of a number do. The last of them `isWhole`. */
  move(changes, { run = null, isWhole = true } = {}) {
    const news = Object.entries(changes).filter(
      ([key, value]) => `${this.marks[key] ?? null}` !== `${value}`,
    );
    this.mark(changed(this.marks, changes));
    if (news.length > 0) this.announce("move", { changes: Object.fromEntries(news), run, isWhole });
  }

  /** Lays the {under, over} pictures of some highlights on the puzzle. Null takes them away. */
  highlight(pictures) {
    this.element.classList.toggle("highlighted", Boolean(pictures));
    for (const [name, group] of Object.entries(this.#highlights))
      group.replaceChildren(...(pictures ? picture(pictures[name]).children : []));
  }

  /** Lays path data, in cells, over the puzzle. `name` is its class in CSS, and "" takes it away. */
  trace(name, path) {
    if (!this.#traces.has(name))
      this.#traces.set(name, this.#overlay.appendChild(svgEl("path", { class: name })));
    this.#traces.get(name).setAttribute("d", path);
  }

  get cell() {
    return this.puzzle.cellAt(this.cursor);
  }

  moveTo(point) {
    this.#put(point);
    this.viewport.reveal(point);
  }

  /** Pans a zoomed board to a cell or a segment, if one is given, and to its surroundings. */
  reveal(site) {
    if (site) this.viewport.reveal(centerOf(site), 3);
  }

  /** Acts on a key of the keyboard or the keypad. Returns whether it meant anything. */
  press(event) {
    // Some keyboards need AltGr for a backslash or a hash, and Windows reports that as Ctrl and Alt.
    const isShortcut =
      event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && event.key in ARROWS);
    if (!this.puzzle || isShortcut) return false;
    const isTaken = this.tool?.key?.(event) || this.#step(ARROWS[event.key]) || this.#zoom(event.key);
    if (isTaken) this.speak();
    return isTaken;
  }

  speak() {
    const words = this.tool && (this.tool.describe?.() ?? described(this.puzzle, this.marks, this.cursor));
    this.#voice.textContent = words ?? "";
  }

  announce(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #put(point) {
    this.cursor = point;
    this.trace("cursor", this.tool ? squares([shifted(point, [-0.5, -0.5])]) : "");
    this.tool?.rest?.();
    this.announce("cursor");
  }

  #spotNear(point) {
    if (this.tool?.spots) return nearest(this.tool.spots, point);
    const cell = this.puzzle?.cellAt(point);
    return cell && centerOf(cell);
  }

  #release(stroke) {
    if (!this.tool) return;
    this.preview({});
    this.#put(this.#spotNear(stroke.points.at(-1)) ?? this.cursor);
    this.tool.release?.(stroke);
    this.speak();
  }

  #step(direction) {
    if (!direction || !this.tool) return false;
    const { spots } = this.tool;
    const next = spots ? nextToward(spots, this.cursor, direction) : shifted(this.cursor, direction);
    this.moveTo(spots || this.puzzle.cellAt(next) ? next : this.cursor);
    return true;
  }

  #zoom(key) {
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[key];
    if (factor) this.viewport.zoomBy(factor);
    return Boolean(factor);
  }
}
