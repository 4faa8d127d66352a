// Setting: a tool for each kind of field that the puzzle has, and its settings.

import { $, choice, el, fill, offer } from "../dom.js";
import { same } from "../points.js";
import { labelOf } from "../words.js";
import { withdraw } from "./notices.js";
import { showScreenshot } from "./screenshot.js";
import { board } from "./stage.js";
import { desk } from "./state.js";
import { borderTool, regionTool, showWalls } from "./tools/borders.js";
import { cageTool } from "./tools/cages.js";
import { clueTool, placedClues, showEmptyPlaces } from "./tools/clues.js";
import { toggleTool } from "./tools/toggles.js";
import { judge, stopJudging } from "./verdict.js";

let offered = null; // the genre and the names of its tools

export const editMode = {
  timeline: "draft",
  enter() {
    offered = null;
    withdraw("verdict");
  },
  refresh() {
    const { more_clues: moreClues, settings } = desk.sheet;
    offerTools();
    fill($("#more-clues"), `Add ${moreClues}`).hidden = !moreClues;
    showSettings(settings);
    showWalls();
    showEmptyPlaces();
    showScreenshot(goTo);
    judge(goTo);
    board.speak();
  },
  leave() {
    stopJudging();
    for (const name of ["wall", "place", "half"]) board.trace(name, "");
    $("#screenshot").hidden = true;
  },
};

/** The tool in hand stays there, in the midst of its typing, unless the puzzle now needs other tools. */
function offerTools() {
  const { takes_borders: takesBorders, toggles, cages, puzzle } = desk.sheet;
  const tools = [
    placedClues().length > 0 && clueTool(),
    cages && cageTool(),
    takesBorders && borderTool(),
    takesBorders && regionTool(),
    toggles && toggleTool(toggles),
  ].filter(Boolean);
  const needed = [puzzle.genre, ...tools.map(({ name }) => name)];
  if (same(needed, offered)) return;
  offered = needed;
  const option = (tool, index) =>
    choice({ type: "radio", name: "tool", checked: index === 0, change: () => use(tool) }, tool.name);
  fill($("#edit-tools"), tools.map(option)).hidden = tools.length < 2;
  use(tools[0] ?? null);
}

function use(tool) {
  board.trace("half", "");
  board.use(tool);
  $("#edit-help").textContent =
    tool?.help ?? "This puzzle cannot be changed here. Export it as text to edit it.";
}

/** Takes the cursor to the place of a clue. */
function goTo(place) {
  const { point } = placedClues().find(({ at }) => same(at, place)) ?? {};
  if (!point || $("#edit").hidden) return;
  $("#edit-tools input").click();
  board.moveTo(point);
  board.element.focus({ preventScroll: true });
  board.speak();
}

/** The fields stay while they are the same ones, and with them the focus. */
function showSettings(settings) {
  const { elements } = $("#settings");
  const [shown, needed] = [[...elements].map(({ name }) => name), settings.map(({ key }) => key)];
  if (!same(shown, needed)) fill($("#settings"), settings.map(settingField));
  for (const { key, value, options } of settings)
    elements[key].value = options ? options.indexOf(value) : value;
}

function settingField({ key, options }) {
  const nameOf = (option) => (typeof option === "boolean" ? (option ? "Yes" : "No") : labelOf(option));
  const change = async ({ target }) => {
    const value = options ? options[target.value] : target.valueAsNumber;
    await desk.revise(() => ({ grid: { ...desk.draft.puzzle, [key]: value } }));
    showSettings(desk.sheet.settings);
  };
  const menu = () =>
    offer(
      el("select", { name: key, change }),
      options.map((option, index) => [index, nameOf(option)]),
    );
  return el(
    "label",
    {},
    labelOf(key),
    options ? menu() : el("input", { name: key, type: "number", min: 0, change }),
  );
}

$("#more-clues").addEventListener("click", async () => {
  await desk.revise(() => ({ more_clues: true }));
  board.use(board.tool);
});
