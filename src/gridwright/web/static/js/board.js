// Shows the server's SVG of a color grid, and turns the pointer and the keys into points on it.
//
// A tool says what they mean. All of its members are optional:
//   press(point, event), drag(point), release()   the pointer, at a point that may lie off the grid
//   activate()                                    Enter or Space
//   describe()                                    what is under the cursor, for a screen reader

import { el, picture, svgEl } from "./dom.js";
import { ARROWS, UNIT, along, cellIn, centerOf, shifted, squares } from "./points.js";

export class Board {
  #overlay = svgEl("g", { class: "overlay" });
  #voice = el("div", { class: "spoken", "aria-live": "polite" });
  #layers = new Map();
  #svg = null;
  #tool = null;
  #dragged = null;

  constructor(element) {
    this.element = element;
    element.append(this.#voice);
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#drag(event));
    element.addEventListener("lostpointercapture", (event) => this.#release(event));
    element.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    element.addEventListener("contextmenu", (event) => this.#tool?.drag && event.preventDefault());
    this.moveTo(centerOf([0, 0]));
    this.use(null);
  }

  show(source, label) {
    const svg = picture(source);
    const { width, height } = svg.viewBox.baseVal;
    this.element.style.setProperty("--aspect", width / height);
    this.element.style.setProperty("--across", width / UNIT);
    this.element.setAttribute("aria-label", label);
    this.#overlay.setAttribute("transform", `scale(${svg.dataset.cell})`);
    svg.append(this.#overlay);
    this.#svg?.remove();
    this.element.prepend((this.#svg = svg));
    this.#settleCursor();
  }

  clear() {
    this.#svg?.remove();
    this.#svg = null;
    this.moveTo(centerOf([0, 0]));
  }

  cellAt(point = this.cursor) {
    return cellIn(this.#svg?.dataset ?? {}, point);
  }

  use(tool) {
    this.#tool = tool;
    this.#dragged = null;
    this.element.classList.toggle("drags", Boolean(tool?.drag));
    this.element.setAttribute("role", tool ? "application" : "img");
    if (tool) this.element.tabIndex = 0;
    else this.element.removeAttribute("tabindex");
    this.#settleCursor();
  }

  /** Lays path data, in cells, over the picture. `name` is its class in CSS, and "" takes it away. */
  mark(name, path) {
    if (!this.#layers.has(name)) this.#layers.set(name, svgEl("path", { class: name }));
    this.#layers.get(name).setAttribute("d", path);
    this.#overlay.append(this.#layers.get(name));
  }

  moveTo(point) {
    this.cursor = point;
    this.mark("cursor", squares([shifted(point, [-0.5, -0.5])]));
  }

  #settleCursor() {
    if (this.#svg) this.moveTo(centerOf(this.cellAt() ?? [0, 0]));
  }

  #pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#overlay.getScreenCTM().inverse());
    return [y, x];
  }

  #press(event) {
    if (!this.#tool || !this.#svg || !event.isPrimary) return;
    // The picture under a finger is replaced in mid-drag, so the events must go to what stays.
    this.element.setPointerCapture(event.pointerId);
    this.#dragged = this.#pointOf(event);
    const cell = this.cellAt(this.#dragged);
    if (cell) this.moveTo(centerOf(cell));
    this.#tool.press?.(this.#dragged, event);
  }

  #drag(event) {
    if (!this.#dragged || !event.isPrimary) return;
    const point = this.#pointOf(event);
    for (const passed of along(this.#dragged, point)) this.#tool.drag?.(passed);
    this.#dragged = point;
  }

  #release(event) {
    if (!this.#dragged || event.target !== this.element) return;
    this.#dragged = null;
    this.#tool.release?.();
  }

  /** Returns whether it meant anything. */
  #key({ key, ctrlKey, metaKey, altKey }) {
    if (!this.#tool || !this.#svg || ctrlKey || metaKey || altKey) return false;
    if (key in ARROWS) this.#step(ARROWS[key]);
    else if (key === "Enter" || key === " ") this.#tool.activate?.();
    else return false;
    this.#voice.textContent = this.#tool?.describe?.() ?? "";
    return true;
  }

  #step(direction) {
    const next = shifted(this.cursor, direction);
    if (this.cellAt(next)) this.moveTo(next);
    this.#layers.get("cursor").scrollIntoView({ block: "nearest" });
  }
}
