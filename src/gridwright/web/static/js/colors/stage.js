// The grid in the middle, as the chosen view wants it.
//
// A view may have: enter(), leave(), a `tool` for the board, a `look` for the server to draw in,
// cells() to draw instead of the painted ones, a `picture` to show instead of any, and the `sight` by which
// the server draws the same for a download.

import { Board } from "../board.js";
import { $ } from "../dom.js";
import { ask, coalesced } from "../server.js";
import { studio } from "./state.js";

export const board = new Board($("#board"));

let view = {};
let drawn = null;

export const currentView = () => view;

export const redraw = coalesced(async () => {
  if (!studio.painted) {
    drawn = null;
    return board.clear();
  }
  const grid = studio.inkedGrid;
  const request = { grid: { ...grid, answer: view.cells?.() ?? grid.answer }, look: view.look ?? {} };
  const wanted = view.picture ?? JSON.stringify(request);
  if (wanted === drawn) return;
  const { rows, columns } = grid.rules;
  board.show(view.picture ?? (await ask("draw", request)).svg, `Color grid, ${rows} by ${columns}`);
  drawn = wanted;
});

export function showView(next) {
  view.leave?.();
  view = next;
  board.use(view.tool ?? null);
  if (studio.painted) view.enter?.();
  redraw();
}

studio.on("painted", () => showView(view));
studio.on("change", redraw);
