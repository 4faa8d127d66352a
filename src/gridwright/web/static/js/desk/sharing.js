// Printing, exporting and linking to the puzzle on the desk. What is exported has the marks that are on the screen.

import { $, offer } from "../dom.js";
import { copyLink } from "../messages.js";
import { download } from "../server.js";
import { notifyOf } from "./notices.js";
import { board } from "./stage.js";
import { desk } from "./state.js";

const DOUBLE_CLICK_MILLISECONDS = 400;

/** A label and the ending of the file, by the server's name for each format. */
const FORMATS = {
  pdf: ["PDF, with the answer", "pdf"],
  png: ["PNG picture", "png"],
  svg: ["SVG picture", "svg"],
  play: ["Web page that plays", "html"],
  html: ["Explanation, as a web page", "html"],
  text: ["Plain text", "txt"],
  json: ["JSON", "json"],
  tatham: ["Game ID", "txt"],
  puzzlink: ["puzz.link address", "txt"],
  line: ["81 characters", "txt"],
  non: [".non file", "non"],
  dimacs: ["DIMACS model", "cnf"],
  lp: ["LP model", "lp"],
  asp: ["ASP model", "asp"],
  minizinc: ["MiniZinc model", "mzn"],
};

/** These are for someone else to solve, so they have no marks. */
const WITH_A_KEY = ["pdf", "play"];

const formatOf = (name) => FORMATS[name] ?? [name, "txt"];
const menu = $("#export select");
const exporter = $("#export button");

export const offerFormats = () =>
  offer(
    menu,
    desk.sheet.formats.map((name) => [name, formatOf(name)[0]]),
  );

$("#print").addEventListener("click", () => print());
$("#copy").addEventListener("click", copyLink);
$("#export").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (exporter.ariaBusy) return;
  const { puzzle } = desk.sheet;
  const to = menu.value;
  const { level, picture } = desk.draft;
  const hasMarks = Object.keys(board.shown).length > 0;
  const marked = hasMarks ? { ...puzzle, answer: board.puzzle.answer(board.shown) } : puzzle;
  const grid = WITH_A_KEY.includes(to) ? { level, ...(picture && { picture }), ...puzzle } : marked;
  showProgress(true);
  await download({ grid, to }, `${puzzle.id ?? puzzle.genre}.${formatOf(to)[1]}`)
    .catch(notifyOf("move", "Nothing was exported."))
    .finally(() => setTimeout(showProgress, DOUBLE_CLICK_MILLISECONDS, false));
});

function showProgress(isBusy) {
  exporter.ariaBusy = exporter.ariaDisabled = isBusy || null;
  exporter.textContent = isBusy ? "Exporting…" : "Export";
  exporter.classList.toggle("busy", isBusy);
}
