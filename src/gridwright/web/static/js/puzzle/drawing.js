// A puzzle drawn from its view, with a player's marks on it.

import { $$ } from "../dom.js";
import { Canvas } from "./canvas.js";
import { isMet } from "./goals.js";
import { PAINTERS } from "./painters.js";
import { Puzzle } from "./puzzle.js";

export class Drawing extends Canvas {
  #puzzle;
  #painters;
  #writing;
  #clues;

  constructor(puzzle) {
    super(puzzle.view);
    this.#puzzle = puzzle;
    for (const sketch of puzzle.view.sketches) this.add(sketch.depth, this.sketch(sketch));
    this.#writing = $$(".writing text", this.svg);
    this.#clues = $$("[data-clue]", this.svg);
    this.#painters = puzzle.layers.flatMap((layer) =>
      layer.painters.map((settings) => PAINTERS[settings.kind](settings, { canvas: this, layer, puzzle })),
    );
  }

  /** The marks must be `fitting` for the puzzle. */
  paint(marks) {
    const dark = new Set(this.#painters.flatMap((paint) => paint(marks) ?? []));
    for (const text of this.#writing) text.classList.toggle("on-dark", dark.has(text.dataset.cell));
    const met = this.#puzzle.view.goals.map((tests) => isMet(tests, this.#puzzle, marks));
    for (const text of this.#clues) text.classList.toggle("met", met[text.dataset.clue]);
  }
}

/** The SVG of a view with some marks, to be looked at and not played. */
export function stillOf(view, marks) {
  const puzzle = new Puzzle(view);
  const drawing = new Drawing(puzzle);
  drawing.paint(puzzle.fitting(marks));
  return drawing.svg;
}
