// A puzzle as its view describes it: which sites a player can mark, and with what.

import { cellIn } from "../points.js";
import { answerOf, marksIn, siteOf } from "./marks.js";

/** The cells or the segments of a puzzle. It has the keys of its view: gesture, values, blank and so on. */
class Layer {
  #tileAt = new Map();

  constructor(view) {
    Object.assign(this, view);
    for (const tile of this.tiles) for (const site of tile) this.#tileAt.set(`${site}`, tile);
  }

  /** The sites that share their value with one. There are none where the player cannot write. */
  tileAt(site) {
    return this.#tileAt.get(`${site}`) ?? [];
  }

  isFree(site) {
    return this.#tileAt.has(`${site}`);
  }

  /** The marks of a site's tile, if they can stand: a tile has one value, and a region holds its anchor. */
  fittingTile(site, marks, givens) {
    const [tile, value] = [this.tileAt(site), marks[site]];
    if (`${tile[0]}` !== `${site}` || !this.values.includes(value)) return [];
    const anchor = this.anchors?.[this.values.indexOf(value)];
    const isAnchored = !anchor || (givens[anchor] ?? marks[anchor] ?? value) === value;
    return isAnchored && tile.every((each) => marks[each] === value) ? tile.map((each) => [each, value]) : [];
  }

  nameOf(value) {
    return this.names?.[this.values.indexOf(value)] ?? `${value}`;
  }
}

export class Puzzle {
  constructor(view) {
    this.view = view;
    this.layers = view.layers.map((layer) => new Layer(layer));
    this.cells = this.layers.find(({ on }) => on === "cells");
    this.lines = this.layers.find(({ on }) => on === "lines");
    /** As marks. They include what a wall or a hole holds in an answer. */
    this.givens = marksIn(view.givens);
  }

  layerAt([, , kind]) {
    return kind === undefined || kind === "pencil" ? this.cells : this.lines;
  }

  cellAt(point) {
    return cellIn(this.view, point);
  }

  /** Those of some marks that suit this puzzle, which may have been edited since they were made. */
  fitting(marks) {
    const fitting = (key) => {
      const site = siteOf(key);
      const layer = this.layerAt(site);
      if (site[2] === "pencil") return layer?.isFree(site.slice(0, 2)) ? [[key, marks[key]]] : [];
      return layer?.fittingTile(key, marks, this.givens) ?? [];
    };
    return Object.fromEntries(Object.keys(marks).flatMap(fitting));
  }

  answer(marks) {
    return answerOf(this.view.givens, marks);
  }

  isFull(marks) {
    return this.layers.every(({ tiles }) => tiles.every(([site]) => site in marks));
  }

  /** Whether the marks leave nothing open but what may stay empty. */
  couldBeSolved(marks) {
    return this.layers.every(({ tiles, blank }) => blank !== null || tiles.every(([site]) => site in marks));
  }
}
