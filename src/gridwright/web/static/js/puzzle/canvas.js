// The SVG of a puzzle: a group for each depth, and the means to put sketches and texts at points of the grid.

import { picture, svgEl } from "../dom.js";
import { UNIT } from "../points.js";

/** What covers what, from the bottom up. A view's sketches count their depths in the same way. */
export const DEPTH = { tint: 1, trail: 2, grid: 3, fill: 4, border: 5, answer: 6, symbol: 7, writing: 8 };

const CAP_HEIGHT = 0.72; // of a digit, as a share of its size

export class Canvas {
  #groups = new Map();

  constructor({ bounds, cell }) {
    this.cell = cell;
    this.svg = svgEl("svg", { class: "sheet", viewBox: bounds.join(" "), "aria-hidden": "true" });
    for (const [name, depth] of Object.entries(DEPTH)) this.#groups.set(depth, svgEl("g", { class: name }));
    this.svg.append(...this.#groups.values());
  }

  /** Puts an element above all that is at a depth so far. */
  add(depth, element) {
    this.#groups.get(depth).append(element);
    return element;
  }

  /** An element whose own coordinates are in cells. */
  inCells(tag, attributes) {
    return svgEl(tag, { transform: `scale(${this.cell})`, ...attributes });
  }

  xy([row, column]) {
    return [column * this.cell[0], row * this.cell[1]];
  }

  sketch({ svg, texts }) {
    return svgEl("g", {}, svg ? [...picture(svg).children] : texts.map((text) => this.text(text)));
  }

  text({ at, text, size, ink = "answer", bold = false, align = "middle", clue = null }) {
    const [x, y] = this.xy(at);
    const isRole = !ink.startsWith("#");
    const attributes = {
      x,
      y: y + (size * UNIT * CAP_HEIGHT) / 2,
      class: isRole && `f-${ink}`,
      fill: !isRole && ink,
      "font-size": size * UNIT,
      "font-weight": bold && "bold",
      "text-anchor": align,
      "data-cell": `${at.map(Math.floor)}`,
      "data-clue": clue,
    };
    return svgEl("text", attributes, `${text}`);
  }
}
