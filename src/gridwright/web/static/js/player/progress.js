// What a player has done with each puzzle. Where the browser keeps nothing, it lasts as long as the page.
//
// A puzzle has two records, so that a clock which runs in one tab can never overwrite a move in another:
//   marks   {now, past, future, isSolved}: a timeline
//   tally   {seconds, hints}

import { begun } from "../puzzle/timeline.js";
import { recall, remember } from "../storage.js";

const unsaved = new Map();

const isObject = (value) => typeof value === "object" && value !== null;
const isListOf = (fits) => (value) => Array.isArray(value) && value.every(fits);
const isHistory = isListOf(isListOf((change) => Array.isArray(change) && change[0]?.length === 1));
const countOf = (value) => (Number.isFinite(value) && value > 0 ? value : 0);

export class Progress {
  #fingerprint;

  constructor({ fingerprint }) {
    this.#fingerprint = fingerprint;
  }

  get timeline() {
    const { now, past, future } = this.#read("marks");
    if (!isObject(now)) return begun({});
    return [past, future].every(isHistory) ? { now, past, future } : begun(now);
  }

  get isSolved() {
    return this.#read("marks").isSolved === true;
  }

  get tally() {
    const { seconds, hints } = this.#read("tally");
    return { seconds: countOf(seconds), hints: countOf(hints) };
  }

  /** Returns whether it will outlast the page. */
  keep(timeline, isSolved) {
    return this.#write("marks", { ...timeline, isSolved });
  }

  add(name, amount) {
    const { tally } = this;
    this.#write("tally", { ...tally, [name]: tally[name] + amount });
  }

  clearTally() {
    this.#write("tally", {});
  }

  /** For the key of a "storage" event, which is null when all was cleared. */
  hasMarksUnder(key) {
    return key === null || key.endsWith(this.#nameOf("marks"));
  }

  #nameOf(kind) {
    return `play.${kind}.${this.#fingerprint}`;
  }

  #read(kind) {
    return unsaved.get(this.#nameOf(kind)) ?? recall(this.#nameOf(kind));
  }

  #write(kind, record) {
    const name = this.#nameOf(kind);
    if (remember(name, record)) unsaved.delete(name);
    else unsaved.set(name, record);
    return !unsaved.has(name);
  }
}
