// The steps that Undo and Redo go through, and how the browser keeps them.
//
// Each tab has its own steps, so that a reload shows its own work. All tabs also write to one shared record,
// from which a new tab starts. A tab never writes over another's last step there, but sets it aside, and
// the next page to load takes it among its own.

import { message } from "../dom.js";
import { toast } from "../messages.js";
import { THIS_TAB, recall, remember } from "../storage.js";
import { newId } from "./draft.js";

const NAME = "easel";
const MOST_STEPS = 100;
const MOST_ASIDE = 8;
const MOST_CHARACTERS = 1_500_000; // of about five million, which the puzzle desk shares
const QUIET_MILLISECONDS = 150;

/** A step is an object that never changes, with an `id` and perhaps a large `painted` that others share. */
export class History {
  #steps;
  #at;
  #known = new Set();
  #run = null;
  #timer = null;
  #hasWarned = false;

  constructor() {
    const shared = read();
    const own = read(THIS_TAB);
    ({ steps: this.#steps, at: this.#at } = own.steps.length > 0 ? own : shared);
    for (const { id } of this.#steps) this.#known.add(id);
    for (const step of this.#strangersIn(shared)) {
      this.#known.add(step.id);
      this.#steps.splice(this.#at++, 0, step);
    }
    if (this.present) this.#storeSoon();
    addEventListener("pagehide", () => this.#timer && this.store());
  }

  get present() {
    return this.#steps[this.#at];
  }

  can(direction) {
    return this.#at + direction in this.#steps;
  }

  /** -1 undoes and 1 redoes. */
  move(direction) {
    this.#at += direction;
    this.#run = null;
    this.#storeSoon();
  }

  /** Changes in a row with the same `run`, such as the keystrokes in one field, make one step. */
  record(work, run = null) {
    const step = { ...work, id: newId() };
    const before = this.#steps.slice(0, run && run === this.#run ? this.#at : this.#at + 1);
    this.#known.add(step.id);
    this.#steps = trimmed([...before, step], step, (steps) => steps.length <= MOST_STEPS);
    this.#at = this.#steps.length - 1;
    this.#run = run;
    this.#storeSoon();
  }

  /** Marks the present step as the last of a piece of work. Such steps are the last to be dropped. */
  markEnd() {
    this.#steps[this.#at] = { ...this.present, isEnd: true };
  }

  /** Returns whether there was room. */
  store() {
    clearTimeout(this.#timer);
    this.#timer = null;
    const aside = this.#strangersIn(read()).slice(-MOST_ASIDE);
    write(this.#steps, this.present, [], THIS_TAB);
    const isKept = write(this.#steps, this.present, aside);
    if (!isKept && !this.#hasWarned) {
      toast(message("problem", "The browser cannot keep this work. Save it or download it before you leave."));
    }
    this.#hasWarned = !isKept;
    return isKept;
  }

  #storeSoon() {
    this.#timer ??= setTimeout(() => this.store(), QUIET_MILLISECONDS);
  }

  #strangersIn({ steps, at, aside }) {
    const strangers = [...aside, steps[at]].filter((step) => step && !this.#known.has(step.id));
    return strangers.map((step) => ({ ...step, isEnd: true }));
  }
}

function read(place = undefined) {
  const { steps = [], at = -1, aside = [], paintings = [] } = recall(NAME, place);
  const unpacked = (step) => ({ ...step, painted: paintings[step.painted] ?? null });
  return { steps: steps.map(unpacked), at, aside: aside.map(unpacked) };
}

/** As many steps as there is room for. */
function write(steps, present, aside, place = undefined) {
  return [MOST_CHARACTERS, MOST_CHARACTERS / 10, 0].some((room) => {
    const kept = trimmed([...aside, ...steps], present, (some) => charactersIn(some) <= room);
    const paintings = paintingsIn(kept);
    const packed = (step) => ({ ...step, painted: paintings.indexOf(step.painted) });
    const own = kept.filter((step) => !aside.includes(step));
    const others = kept.filter((step) => aside.includes(step));
    const record = { steps: own.map(packed), at: own.indexOf(present), aside: others.map(packed), paintings };
    return remember(NAME, record, place);
  });
}

/** Drops the oldest steps until the rest fit, but never the present one. */
function trimmed(steps, present, fits) {
  const spare = steps.filter((step) => step !== present);
  const inTurn = [...spare.filter(({ isEnd }) => !isEnd), ...spare.filter(({ isEnd }) => isEnd)];
  while (inTurn.length > 0 && !fits(steps)) steps = steps.toSpliced(steps.indexOf(inTurn.shift()), 1);
  return steps;
}

const paintingsIn = (steps) => [...new Set(steps.map(({ painted }) => painted))].filter(Boolean);

const lengths = new WeakMap();

function charactersIn(steps) {
  let total = 0;
  for (const part of [...steps, ...paintingsIn(steps)]) {
    if (!lengths.has(part)) lengths.set(part, JSON.stringify({ ...part, painted: 0 }).length);
    total += lengths.get(part);
  }
  return total;
}
