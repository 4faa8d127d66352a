// What a player is told: advice, and hints in stages that each give away a little more.

import { el, fill, list } from "../dom.js";
import { changesOf, filled } from "./marks.js";
import { present } from "./working.js";

/** The name of what a solved puzzle shows, if it has one. */
export const revealed = (name) =>
  name ? el("p", { class: "revealed" }, "The picture: ", el("b", {}, el("bdi", {}, name))) : null;

export class Coach {
  #board;
  #page;
  #nextStage = null;

  /**
   * Advice goes into `place`, within `scroller`. The `button` will `ask()` for a hint, and then leads through its
   * stages, so that the keyboard need not move. `spotlight` is that of `present`; `move(changes)` takes a hint.
   */
  constructor(board, page) {
    this.#board = board;
    this.#page = page;
    page.button.addEventListener("click", () => (this.#nextStage ?? page.ask)());
  }

  advise(...content) {
    fill(this.#page.place, content);
    this.#page.scroller.scrollTo(0, 0);
  }

  forget() {
    this.offer("Hint", null);
    fill(this.#page.place);
    this.#board.preview({});
  }

  offer(label, stage) {
    this.#page.button.textContent = label;
    this.#nextStage = stage;
  }

  /** A hint has a view of `where` to look, the rules that say `why`, `what` follows, and any sites that it `erases`. */
  begin({ where, why, what, erases = [] }) {
    this.#page.spotlight(where);
    this.advise(el("p", {}, `${erases.length > 0 ? "There is a mistake. " : ""}Look at what is marked.`));
    this.offer("Why?", () => {
      this.advise(el("h3", {}, what.technique), list(why));
      this.offer("Show me", () => this.#show(what, erases));
    });
  }

  #show(step, erases) {
    this.advise(present(step, this.#board, this.#page.spotlight));
    const erased = erases.flatMap((site) => this.#board.puzzle.layerAt(site).tileAt(site));
    const apply = () => this.#page.move({ ...filled(erased, null), ...changesOf(step.sets) });
    this.offer(erases.length > 0 ? "Rub it out" : "Fill it in", apply);
  }
}
