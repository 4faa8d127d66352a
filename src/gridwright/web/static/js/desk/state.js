// The document on the desk. Each change starts from what the shelf holds, which another tab may have changed.

import { changed } from "../puzzle/marks.js";
import { advanced } from "../puzzle/timeline.js";
import { ask } from "../server.js";
import { notifyOf, withdraw } from "./notices.js";
import { cached, sheetOf } from "./sheets.js";
import { describing, keepWork, labelOf, relabel, workOf } from "./shelf.js";

const sameJson = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Announces "change" after every move, edit and undo, with whether a number being typed `isWhole`. */
class Desk extends EventTarget {
  id = null;
  work = null;
  /** What the server says of the draft's puzzle. */
  sheet = null;
  #label = {};
  #run = null; // changes that one undo takes back: their token, and the timeline before them
  #queue = Promise.resolve();

  /** An edit leaves them all, so that undoing it brings back any that it hid. */
  get marks() {
    return this.work.marks.now;
  }

  get draft() {
    return this.work.draft.now;
  }

  get label() {
    return { ...this.#label, ...labelOf(this.id) };
  }

  open(id, work, sheet) {
    Object.assign(this, { id, work, sheet });
    this.#label = this.#run = null;
    this.relabel({ ...describing(sheet), visited: Date.now() });
    this.catchUp();
  }

  close() {
    this.id = null;
  }

  relabel(changes) {
    this.#label = { ...this.label, ...changes };
    if (workOf(this.id)) relabel(this.id, this.#label);
  }

  move(changes, { run = null, isWhole = true } = {}) {
    this.catchUp();
    this.#advance("marks", changed(this.marks, changes), run);
    this.#announce(isWhole);
  }

  /**
   * Edits the puzzle. At its turn, `plan` gives the request for the `edit` task, or null; and under `draft`,
   * what else changes in that. Nothing is kept or shown unless the server takes it.
   */
  revise(plan, run = null) {
    return this.#inTurn(async (isCurrent) => {
      const { draft: more, ...request } = plan() ?? {};
      if (Object.keys(request).length === 0) return;
      const sheet = cached(await ask("edit", { grid: this.draft.puzzle, ...request }));
      if (!isCurrent()) return;
      const outdated = !sameJson(sheet.puzzle, this.draft.puzzle) && { level: null, picture: null };
      const unfinished = request.walls ? sheet.unfinished : this.draft.unfinished;
      this.#advance("draft", { ...this.draft, ...more, ...outdated, puzzle: sheet.puzzle, unfinished }, run);
      this.#take(sheet);
    });
  }

  /** `way` undoes or redoes, on the timeline of the "marks" or of the "draft". */
  travel(name, way) {
    if (name === "draft") return this.#inTurn((isCurrent) => this.#travelDraft(way, isCurrent));
    this.catchUp();
    this.#keep("marks", way(this.work.marks));
    this.#announce();
  }

  /** Takes in what another tab has done. */
  catchUp() {
    const kept = this.id && workOf(this.id);
    if (!kept || kept.revision === this.work.revision) return;
    this.work = kept;
    this.#run = null;
    this.#announce();
    if (!sameJson(this.draft.puzzle, this.sheet.puzzle)) this.#inTurn(() => {});
  }

  async #travelDraft(way, isCurrent) {
    const timeline = way(this.work.draft);
    const sheet = await sheetOf(timeline.now.puzzle);
    if (!isCurrent()) return;
    this.#keep("draft", timeline);
    this.#take(sheet);
  }

  /** Work on the draft waits for the server, so it goes in order, and first brings the sheet up to date. */
  #inTurn(act) {
    const { id } = this;
    const turn = async () => {
      this.catchUp();
      const { draft } = this;
      const isCurrent = () => {
        this.catchUp();
        return this.id === id && sameJson(this.draft, draft);
      };
      const sheet = await sheetOf(draft.puzzle);
      if (!isCurrent()) return;
      if (!sameJson(sheet.puzzle, this.sheet.puzzle)) this.#take(sheet);
      await act(isCurrent);
    };
    const done = this.#queue.then(turn).catch(notifyOf("move", "That edit was not made."));
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Resolves once every edit so far has been made or refused. */
  get settled() {
    return this.#queue;
  }

  #advance(name, next, run) {
    const before = run && this.#run?.run === run ? this.#run.before : this.work[name];
    this.#keep(name, advanced(before, next));
    this.#run = { run, before };
  }

  #keep(name, timeline) {
    this.#run = null;
    if (timeline === this.work[name]) return;
    this.work = { ...this.work, [name]: timeline, revision: Math.random() };
    keepWork(this.id, this.work);
    this.relabel({ isSolved: false, visited: Date.now(), ...(name === "draft" && { step: 0 }) });
    withdraw("move");
  }

  #take(sheet) {
    this.sheet = sheet;
    this.relabel(describing(sheet));
    this.#announce();
  }

  #announce(isWhole = true) {
    this.dispatchEvent(new CustomEvent("change", { detail: { isWhole } }));
  }
}

export const desk = new Desk();

for (const type of ["storage", "pageshow"]) addEventListener(type, () => desk.catchUp());
