// After each edit: whether the answer is unique, with what is open or what conflicts, and the answer if asked for.

import { $, button, el, fill, list, message } from "../dom.js";
import { complainIn } from "../messages.js";
import { marksIn } from "../puzzle/marks.js";
import { isUntouched } from "../puzzle/timeline.js";
import { Latest } from "../server.js";
import { capitalized, counted } from "../words.js";
import { withdraw } from "./notices.js";
import { NUMBERED, board, highlight } from "./stage.js";
import { desk } from "./state.js";
import { setClue } from "./tools/clues.js";

const TYPING_MILLISECONDS = 200;

const inquiry = new Latest();
const toggle = $("#show-answer");
const tell = (...content) => fill($("#verdict"), content);
let timer;
let last = {}; // its answer and open cells stay until the next verdict, so that they do not flicker

/** `goTo` takes the cursor to the place of a clue. */
export function judge(goTo) {
  clearTimeout(timer);
  inquiry.cancel();
  const { unfinished } = desk.draft;
  showOnBoard(unfinished ? {} : { answer: last.answer, marks: { difference: last.marks?.difference } });
  if (unfinished) return tell(message("doubt", `The borders do not count yet. ${capitalized(unfinished)}.`));
  tell(message("busy", "Solving…"));
  timer = setTimeout(() => solve(goTo).catch(complainIn($("#verdict"))), TYPING_MILLISECONDS);
}

export function stopJudging() {
  clearTimeout(timer);
  inquiry.cancel();
  last = {};
  toggle.ariaPressed = false;
}

async function solve(goTo) {
  const request = { grid: desk.sheet.puzzle };
  const found = await inquiry.ask("solve", request);
  const mayBeMistaken = found.verdict === "impossible" && isUntouched(desk.work.draft);
  const { genres } = mayBeMistaken ? await inquiry.ask("lookalikes", request) : { genres: [] };
  showOnBoard(genres.length > 0 ? {} : found);
  tell(genres.length > 0 ? lookalikes(genres, found, goTo) : VERDICTS[found.verdict](found, goTo));
}

/** A screenshot's reading includes the marks of its player, so those are shown too. */
function showOnBoard(found) {
  last = found;
  const showsAnswer = toggle.ariaPressed === "true" && Boolean(found.answer);
  const { doubts } = desk.draft;
  board.mark(showsAnswer ? marksIn(found.answer) : desk.work.screenshot ? desk.marks : {});
  board.element.classList.toggle("finished", showsAnswer);
  const marks = Object.fromEntries(Object.entries(found.marks ?? {}).filter(([, marked]) => marked));
  if (doubts.length > 0) marks.reason = [[], doubts];
  highlight(marks, doubts.length > 0 || found.verdict === "impossible" ? NUMBERED : null);
}

const VERDICTS = {
  unique: () => message("success", "Exactly one answer."),
  unknown: () => message("doubt", "The time ran out before there was a verdict."),
  multiple({ open, is_exact: isExact }) {
    const stillOpen = `${isExact ? "" : "at least "}${counted(open, desk.sheet.noun)}`;
    return message("doubt", `More than one answer. Marked as still open: ${stillOpen}.`);
  },
  impossible({ conflict, repairs }, goTo) {
    const repair = ({ at, value, text }) =>
      button(el("span", {}, text), () => setClue(at, () => value).then(() => goTo(at)));
    return [
      message("problem", "No answer. What is marked cannot all hold."),
      repairs?.length > 0 && [el("h3", {}, "Change one clue"), list(repairs.map(repair))],
      repairs?.length === 0 && el("p", {}, "No change to a single clue mends it."),
      conflict.length > 0 && [el("h3", {}, "The conflict"), list(conflict)],
    ];
  },
};

/** No clue is blamed while the genre is the likelier mistake. */
function lookalikes(genres, found, goTo) {
  const { title } = desk.sheet;
  const become = (genre) => {
    withdraw("opening"); // any warning was of the other genre
    desk.revise(() => ({ grid: { ...desk.draft.puzzle, genre } }));
  };
  const insist = () => {
    showOnBoard(found);
    tell(VERDICTS.impossible(found, goTo));
  };
  const others = genres.map((genre) => genre.title).join(" or ");
  return [
    message("doubt", `As ${title} this has no answer, but as ${others} it has exactly one.`),
    el(
      "div",
      { class: "cluster" },
      genres.map((genre) => button(`Make it ${genre.title}`, () => become(genre.name), { class: "primary" })),
      button(`It is ${title}`, insist),
    ),
  ];
}

toggle.addEventListener("click", () => {
  toggle.ariaPressed = toggle.ariaPressed !== "true";
  showOnBoard(last);
});
