// What draws a player's marks. A layer's view names its painters, and gives each its settings.
//
// A painter is made for a canvas, and then called with the marks whenever they change. It returns the keys of
// any cells that it has made dark.

import { svgEl } from "../dom.js";
import { ARROWS, cellsBetween, centerOf, shifted, squares } from "../points.js";
import { DEPTH } from "./canvas.js";
import { pencilOf, siteOf } from "./marks.js";

const ROOM = 1.14; // a number's size times its length, at most

/** Keeps the elements of each key in step with a value, and touches only those that change. */
function keeper(make) {
  const drawn = new Map();
  return (wanted) => {
    for (const [key, { value, elements }] of drawn) {
      if (wanted.get(key) === value) continue;
      for (const element of elements) element.remove();
      drawn.delete(key);
    }
    for (const [key, value] of wanted)
      if (!drawn.has(key)) drawn.set(key, { value, elements: make(siteOf(key), value) });
  };
}

const ownMarks = (layer, marks) => Object.entries(marks).filter(([key]) => layer.isFree(key));
const cellsIn = (marks) => Object.keys(marks).map(siteOf).filter((site) => site.length === 2);

function stamps({ stamps }, { canvas, layer, puzzle }) {
  const clueCells = new Set(puzzle.view.clue_cells.map(String));
  const kindOf = (site, value) => `${[site[2], clueCells.has(`${site}`), value]}`;
  const prepared = ({ sketches, ...stamp }) => ({
    ...stamp,
    parts: sketches.map((sketch) => [sketch.depth, canvas.sketch(sketch)]),
  });
  const known = new Map(stamps.map((stamp) => [kindOf(stamp.site, stamp.value), prepared(stamp)]));

  const keep = keeper((site, value) => {
    const stamp = known.get(kindOf(site, value));
    // One cross speaks for all the segments of a tile, such as those of a long bridge.
    if (layer.on === "lines" && value === layer.blank && `${layer.tileAt(site)[0]}` !== `${site}`) return [];
    return stamp.parts.map(([depth, part]) => {
      const copy = part.cloneNode(true);
      copy.setAttribute(
        "transform",
        `translate(${canvas.xy([site[0] - stamp.site[0], site[1] - stamp.site[1]])})`,
      );
      copy.setAttribute("class", value === layer.blank ? "mark blank" : "mark");
      return canvas.add(depth, copy);
    });
  });

  return (marks) => {
    const own = ownMarks(layer, marks);
    keep(new Map(own));
    return own.filter(([key, value]) => known.get(kindOf(siteOf(key), value)).is_dark).map(([key]) => key);
  };
}

function digits({ size, drop }, { canvas, layer }) {
  const keepNumbers = keeper(([row, column], value) => {
    const number = {
      at: [row + drop, column + 0.5],
      text: value,
      size: Math.min(size, ROOM / `${value}`.length),
    };
    return [canvas.add(DEPTH.writing, svgEl("g", { class: "mark" }, canvas.text(number)))];
  });
  const keepPencil = keeper((cell, listed) => {
    const texts = pencilled(cell, listed.split(","), layer.values, drop).map((text) => canvas.text(text));
    return [canvas.add(DEPTH.writing, svgEl("g", { class: "pencil" }, texts))];
  });
  return (marks) => {
    keepNumbers(new Map(ownMarks(layer, marks)));
    const cells = layer.tiles.flat().filter((cell) => pencilOf(cell) in marks && !(cell in marks));
    keepPencil(new Map(cells.map((cell) => [`${cell}`, `${marks[pencilOf(cell)]}`])));
  };
}

/** Up to nine values each have a place of their own in a cell. Of more, those that are marked close ranks. */
function pencilled([row, column], marked, values, drop) {
  const order = values.length <= 9 ? values.map(String) : marked;
  const across = Math.ceil(Math.sqrt(order.length));
  const down = Math.ceil(order.length / across);
  const height = 0.86 - 2.4 * (drop - 0.5); // small print takes the top of the cell
  const longest = Math.max(...marked.map((text) => text.length));
  const size = Math.min(0.28, height / down, 1.35 / across / longest);
  return marked.map((text) => {
    const index = order.indexOf(text);
    const [line, place] = [Math.floor(index / across) + 0.5, (index % across) + 0.5];
    return {
      at: [row + 0.93 - height * (1 - line / down), column + 0.07 + (0.86 * place) / across],
      text,
      size,
    };
  });
}

function trail(_, { canvas, layer, puzzle }) {
  const path = canvas.add(DEPTH.trail, canvas.inCells("path", { class: "s-trail", "stroke-width": 0.2 }));
  return (marks) => {
    const numbers = { ...puzzle.givens, ...marks };
    const onward = (cell) => layer.steps.filter((step) => numbers[shifted(cell, step)] === numbers[cell] + 1);
    const ribbons = (cell) =>
      onward(cell).map(([down, across]) => `M${centerOf(cell).reverse()}l${across} ${down}`);
    const cells = Object.keys(marks).length > 0 ? cellsIn(numbers) : [];
    path.setAttribute("d", cells.flatMap(ribbons).join(""));
  };
}

function beams({ value, runs }, { canvas }) {
  const path = canvas.add(DEPTH.tint, canvas.inCells("path", { class: "f-glow" }));
  return (marks) => {
    const lit = runs
      .map((ends) => cellsBetween(...ends))
      .filter((run) => run.some((cell) => marks[cell] === value));
    path.setAttribute("d", squares(lit.flat()));
  };
}

function boundaries({ tints }, { canvas, layer, puzzle }) {
  const tint = canvas.add(DEPTH.tint, canvas.inCells("path", { class: "f-trail blank" }));
  const lines = canvas.add(DEPTH.answer, canvas.inCells("path", { class: "s-answer", "stroke-width": 0.07 }));
  return (marks) => {
    const own = ownMarks(layer, marks).map(([key]) => siteOf(key));
    const values = { ...puzzle.givens, ...marks };
    // Without digits, a region must show its outline before it has neighbors.
    const differs = (cell, near) =>
      values[near] !== values[cell] && (near in values || (tints && puzzle.cellAt(near)));
    const sides = (cell) => Object.values(ARROWS).filter((step) => differs(cell, shifted(cell, step)));
    const drawn = own.length > 0 ? cellsIn(values) : [];
    lines.setAttribute("d", drawn.flatMap((cell) => sides(cell).map((step) => sideOf(cell, step))).join(""));
    tint.setAttribute("d", tints ? squares(own) : "");
  };
}

const sideOf = ([row, column], [down, across]) =>
  `M${column + (across > 0)} ${row + (down > 0)}${down ? "h1" : "v1"}`;

export const PAINTERS = { stamps, digits, trail, beams, boundaries };
