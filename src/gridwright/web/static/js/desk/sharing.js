// Printing, exporting and linking to the puzzle on the desk.

import { $, offer } from "../dom.js";
import { copyLink } from "../messages.js";
import { download } from "../server.js";
import { desk } from "./state.js";

/** A label and the ending of the file, by the server's name for each format. */
const FORMATS = {
  pdf: ["PDF, with the answer", "pdf"],
  png: ["PNG picture", "png"],
  svg: ["SVG picture", "svg"],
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

const formatOf = (name) => FORMATS[name] ?? [name, "txt"];
const menu = $("#export select");

export const offerFormats = () =>
  offer(
    menu,
    desk.sheet.formats.map((name) => [name, formatOf(name)[0]]),
  );

$("#print").addEventListener("click", () => print());
$("#copy").addEventListener("click", copyLink);
$("#export").addEventListener("submit", (event) => {
  event.preventDefault();
  const { puzzle } = desk.sheet;
  const grid = desk.isUnplayed ? puzzle : desk.grid;
  download({ grid, to: menu.value }, `${puzzle.id ?? puzzle.genre}.${formatOf(menu.value)[1]}`);
});
