// Judges marks by the answers and the steps that came with a puzzle, since the page has no rules to go by.

import { changesOf, marksIn } from "../puzzle/marks.js";

export class Key {
  #puzzle;
  #answers;
  #hints;
  #tiles;

  constructor(puzzle, { verdict, answers, hints, picture, ...extent }) {
    Object.assign(this, { verdict, picture });
    this.hasEveryAnswer = extent.has_every_answer;
    this.isOutOfTime = extent.out_of_time;
    this.#puzzle = puzzle;
    this.#answers = answers.map(marksIn);
    this.#hints = hints;
    this.#tiles = puzzle.layers.flatMap(({ tiles }) => tiles);
  }

  /** What may stay empty need not be marked. */
  isSolvedBy(marks) {
    const valueAt = (site) => marks[site] ?? this.#puzzle.layerAt(site).blank;
    return this.#answers.some((answer) => this.#tiles.every(([site]) => valueAt(site) === answer[site]));
  }

  /** The sites that must change to reach the nearest answer; or, if some answers are unknown, any answer. */
  wrongSites(marks) {
    const known = this.hasEveryAnswer ? this.#answers : [this.#proved];
    const sites = this.#tiles.flat().filter((site) => site in marks);
    const against = (answer) => sites.filter((site) => site in answer && marks[site] !== answer[site]);
    return known.map(against).sort((one, other) => one.length - other.length)[0] ?? [];
  }

  countOpen(marks) {
    return this.#tiles.flat().filter((site) => !(site in marks)).length;
  }

  /** The first step that would add a mark. All that it rests on is then on the board. */
  hintFor(marks) {
    const isOpen = (key) => !(key in marks) && !(key in this.#puzzle.givens);
    return this.#hints.find(({ what }) => Object.keys(changesOf(what.sets)).some(isOpen));
  }

  get #proved() {
    return changesOf(this.#hints.flatMap(({ what }) => what.sets));
  }
}
