// A window onto an SVG, which zooms, and pans by scrolling. At zoom 1 the whole picture fits.

import { el } from "../dom.js";
import { UNIT } from "../points.js";

const CELL_PIXELS = { tooSmall: 13, usual: 22, largest: 110 };

export class Viewport {
  element = el("div", { class: "viewport" });
  #zoom = 1;
  #canvas = null;

  /** `frame` is the element whose size the picture fits. */
  constructor(frame) {
    this.frame = frame;
    frame.append(this.element);
    this.element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  get isZoomed() {
    return this.#zoom > 1;
  }

  /** Keeps the zoom and the place. */
  show(canvas) {
    const { scrollLeft, scrollTop } = this.element;
    const { width, height } = canvas.svg.viewBox.baseVal;
    this.#canvas = canvas;
    this.frame.style.setProperty("--aspect", width / height);
    this.frame.style.setProperty("--across", width / UNIT);
    this.element.replaceChildren(canvas.svg);
    this.element.scrollTo(scrollLeft, scrollTop);
  }

  /** Shows the whole picture, unless its cells would then be too small to play. */
  start() {
    this.fit();
    const pixels = this.#cellPixels;
    if (pixels > 0 && pixels < CELL_PIXELS.tooSmall) this.#setZoom(CELL_PIXELS.usual / pixels);
    this.element.scrollTo(0, 0);
  }

  fit() {
    this.#setZoom(1);
  }

  /** Zooms about a place on the screen, and brings what was there `to` another. */
  zoomBy(factor, from = this.#middle, to = from) {
    const point = this.pointAt(from);
    this.#setZoom(Math.max(1, this.#zoom * Math.min(factor, CELL_PIXELS.largest / this.#cellPixels)));
    const [x, y] = this.#onScreen(point);
    this.element.scrollBy(x - to[0], y - to[1]);
  }

  /** The point of the grid at an [x, y] of the screen. */
  pointAt([x, y]) {
    const found = new DOMPoint(x, y).matrixTransform(this.#canvas.svg.getScreenCTM().inverse());
    return [found.y / this.#canvas.cell[1], found.x / this.#canvas.cell[0]];
  }

  /** Pans as little as it takes to show a point, with a margin of some cells. The page itself stays still. */
  reveal(point, margin = 1) {
    if (!this.isZoomed) return;
    const [x, y] = this.#onScreen(point);
    const { left, top } = this.element.getBoundingClientRect();
    const beyond = (at, size) => {
      const room = Math.min(margin * this.#cellPixels, size / 2);
      return Math.min(0, at - room) + Math.max(0, at + room - size);
    };
    this.element.scrollBy(
      beyond(x - left, this.element.clientWidth),
      beyond(y - top, this.element.clientHeight),
    );
  }

  #onScreen(point) {
    const { x, y } = new DOMPoint(...this.#canvas.xy(point)).matrixTransform(this.#canvas.svg.getScreenCTM());
    return [x, y];
  }

  get #cellPixels() {
    const { svg } = this.#canvas;
    return (svg.getBoundingClientRect().width / svg.viewBox.baseVal.width) * UNIT;
  }

  get #middle() {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }

  #setZoom(zoom) {
    this.#zoom = zoom < 1.02 ? 1 : zoom;
    this.frame.style.setProperty("--zoom", this.#zoom);
    this.frame.classList.toggle("zoomed", this.isZoomed);
  }

  /** A pinch on a touchpad comes as Ctrl with the wheel. */
  #wheel(event) {
    if (!this.#canvas || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    this.zoomBy(Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 120), [event.clientX, event.clientY]);
  }
}
