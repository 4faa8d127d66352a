// Pinning cells, to keep them or to choose their colors, while the rest is painted again.

import { $, choice, el, fill } from "../dom.js";
import { same } from "../points.js";
import { cellName, counted } from "../words.js";
import { nameOf, pinsInForce } from "./draft.js";
import { paint } from "./painter.js";
import { board, currentView, redraw } from "./stage.js";
import { studio } from "./state.js";

export function pinsView() {
  let chosen = null; // the id of the color to pin, or null for each cell's own
  let isFreeing = false;
  let hasChanged = false;

  const pinAt = (cell) => studio.rules.pins.find(({ at }) => same(at, cell));
  const paintedAt = ([row, column]) => studio.painted.ids[studio.painted.grid.answer[row][column]];
  const colorFor = (cell) => chosen ?? pinAt(cell)?.color ?? paintedAt(cell);

  function begin(cell) {
    if (!cell) return;
    isFreeing = Boolean(pinAt(cell)) && pinAt(cell).color === colorFor(cell);
    apply(cell);
  }

  function apply(cell) {
    if (!cell || !studio.fitsGrid || !paintedAt(cell)) return;
    const color = isFreeing ? undefined : colorFor(cell);
    if (pinAt(cell)?.color === color) return;
    const others = studio.rules.pins.filter(({ at }) => !same(at, cell));
    studio.rules.pins = isFreeing ? others : [...others, { at: cell, color }];
    hasChanged = true;
    showPins();
    redraw();
  }

  /** A whole drag is one change, so no message comes or goes to move the grid under the pointer. */
  function finish() {
    if (hasChanged) studio.changed("pins");
    hasChanged = false;
  }

  function listColors() {
    const { colors } = studio.rules;
    const option = (id, ...content) =>
      choice({ type: "radio", name: "pin", checked: id === chosen, change: () => (chosen = id) }, content);
    if (colors.every(({ id }) => id !== chosen)) chosen = null;
    fill(
      $("#pin-colors"),
      option(null, "Keep each cell’s color"),
      colors.map((color, index) =>
        option(color.id, el("span", { class: "swatch", "--ink": color.hex }), nameOf(color, index)),
      ),
    );
  }

  function enter() {
    listColors();
    showPins();
  }

  const view = {
    enter,
    leave: () => board.mark("pin", ""),
    cells: pinnedCells,
    tool: {
      press: (point) => begin(board.cellAt(point)),
      drag: (point) => apply(board.cellAt(point)),
      release: finish,
      activate() {
        begin(board.cellAt());
        finish();
      },
      describe() {
        const [row, column] = board.cellAt();
        const { name = "left out" } = studio.grid.rules.colors[pinnedCells()[row][column]] ?? {};
        return `${cellName([row, column])}: ${name}${pinAt([row, column]) ? ", pinned" : ""}`;
      },
    },
  };

  $("#repaint").addEventListener("click", () => paint());
  $("#unpin").addEventListener("click", freeAll);
  studio.on("rules pins inks", () => currentView() === view && studio.painted && enter());
  return view;
}

export function freeAll() {
  studio.rules.pins = [];
  studio.changed("pins");
}

const shownPins = () => (studio.fitsGrid ? pinsInForce(studio.rules) : []);

function pinnedCells() {
  const { grid, ids } = studio.painted;
  const cells = structuredClone(grid.answer);
  for (const { at, color } of studio.fitsGrid ? studio.newPins : []) {
    if (cells[at[0]][at[1]] !== "#") cells[at[0]][at[1]] = ids.indexOf(color);
  }
  return cells;
}

function showPins() {
  const pins = shownPins();
  const aspect = studio.inkedGrid.rules.cell_aspect ?? 1;
  const [across, down] = [0.26 * Math.min(1, aspect), 0.26 / Math.max(1, aspect)];
  const half = (width) => `a${across} ${down} 0 0 0 ${width} 0`;
  const dot = ({ at }) => `M${at[1] + 0.5 - across} ${at[0] + 0.5}${half(2 * across)}${half(-2 * across)}`;
  board.mark("pin", pins.map(dot).join(""));
  $("#pin-count").textContent = studio.fitsGrid
    ? `${counted(pins.length, "cell")} pinned.`
    : "The size or the colors have changed. Paint once, and then pin.";
  $("#unpin").disabled = studio.rules.pins.length === 0;
}
