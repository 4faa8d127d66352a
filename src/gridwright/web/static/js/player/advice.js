// Checks and hints, in words and on the board.

import { $, el, message } from "../dom.js";
import { squares } from "../points.js";
import { Coach, revealed } from "../puzzle/coach.js";
import { filled } from "../puzzle/marks.js";
import { sleeves } from "../puzzle/segments.js";
import { counted, dotted } from "../words.js";
import { timeOf } from "./clock.js";

const WARNINGS = {
  impossible: "This puzzle has no answer, so it has no checks or hints.",
  multiple: "This puzzle has more than one answer.",
  unknown: "This puzzle was not solved in the time allowed when the page was made, so it has no hints.",
};
const CANNOT_JUDGE = "This page does not hold every answer, so it cannot tell whether yours is one.";

export class Adviser {
  #board;
  #coach;
  #move;
  #game = null;

  constructor(board, move) {
    this.#board = board;
    this.#move = move;
    this.#coach = new Coach(board, {
      place: $("#advice"),
      scroller: $("#panel"),
      button: $("#hint"),
      ask: () => this.#hint(),
      spotlight({ pictures, site }) {
        board.highlight(pictures);
        board.reveal(site);
      },
      move,
    });
    $("#check").addEventListener("click", () => this.check());
  }

  /** A game is {entry, key, progress}. */
  attend(game) {
    const warning = WARNINGS[game.key.verdict];
    this.#game = game;
    Object.assign($("#warning"), { hidden: !warning, textContent: warning ?? "" });
  }

  /** Takes back all that was said, since the marks have changed. */
  refresh(isSolved) {
    const isMute = isSolved || ["impossible", "unknown"].includes(this.#game.key.verdict);
    this.#forget();
    $("#hint").disabled = $("#check").disabled = isMute;
    if (isSolved) this.#congratulate();
  }

  /** Says how many marks are wrong, but not which. */
  check() {
    if ($("#check").disabled) return;
    const [{ entry, key }, { marks }] = [this.#game, this.#board];
    const [wrong, open] = [key.wrongSites(marks).length, key.countOpen(marks)];
    const say = (kind, words) => this.#coach.advise(message(kind, words));
    this.#forget();
    if (wrong > 0) say("problem", `${counted(wrong, entry.noun)} will have to change. A hint shows where.`);
    else if (key.hasEveryAnswer) say("success", `All right so far. ${counted(open, entry.noun)} to go.`);
    else say("doubt", `No mistake was found. ${CANNOT_JUDGE}`);
  }

  #forget() {
    this.#coach.forget();
    this.#board.highlight(null);
    this.#board.trace("wrong", "");
  }

  #congratulate() {
    const { key, progress } = this.#game;
    const { seconds, hints } = progress.tally;
    const tally = dotted(timeOf(seconds), hints > 0 ? counted(hints, "hint") : "no hints");
    this.#coach.advise(message("success", `Solved. ${tally}`), revealed(key.picture));
  }

  #hint() {
    const [{ key, progress }, { marks }] = [this.#game, this.#board];
    const [wrong, hint] = [key.wrongSites(marks), key.hintFor(marks)];
    this.#forget();
    if (wrong.length === 0 && !hint) return this.#coach.advise(el("p", {}, endingOf(key)));
    progress.add("hints", 1);
    if (wrong.length > 0) this.#showMistakes(wrong);
    else this.#coach.begin(hint);
  }

  #showMistakes(sites) {
    const board = this.#board;
    const [cells, segments] = [2, 3].map((length) => sites.filter((site) => site.length === length));
    board.trace("wrong", squares(cells) + sleeves(board.puzzle, segments));
    board.reveal(sites[0]);
    this.#coach.advise(el("p", {}, "There is a mistake. What is marked in red is wrong."));
    this.#coach.offer("Rub it out", () => this.#move(filled(sites, null)));
  }
}

const endingOf = ({ isOutOfTime }) =>
  isOutOfTime
    ? "The hints end here. The rest were not worked out in the time allowed when the page was made."
    : "The hints end here. The puzzle has more than one answer, so you have a choice to make.";
