// Seeing the groups: those of a set, those of a cell, and the hidden ones.

import { choices } from "../choices.js";
import { $, $$, button, el, fill, picture } from "../dom.js";
import { complainIn } from "../messages.js";
import { same } from "../points.js";
import { Latest } from "../server.js";
import { cellName, counted, labelOf } from "../words.js";
import { board, redraw } from "./stage.js";
import { studio } from "./state.js";

export function groupsView() {
  const search = new Latest();
  let hiddenGroups = [];
  // Which set is outlined or darkened, whose groups are lit, and which hidden group: {outline, darken, ...}.
  let chosen = {};

  /** A cell's groups and a hidden group each dim the rest of the grid, so they exclude all else. */
  function toggle(option, value) {
    const { outline, darken } = chosen;
    const kept = option === "outline" || option === "darken" ? { outline, darken } : {};
    chosen = { ...kept, [option]: same(chosen[option], value) ? undefined : value };
    showChoice();
    redraw();
  }

  function showChoice() {
    for (const control of $$("#groups [data-option]")) {
      control.setAttribute("aria-pressed", same(chosen[control.dataset.option], control.value));
    }
    $("#group-note").textContent = chosen.groups_of
      ? `${cellName(chosen.groups_of)}, with all of its groups. Click it again for the whole grid.`
      : "Each group has its share of every color. Click a cell to see all of its groups.";
    $("#hidden-note").textContent = hiddenGroups[chosen.hidden]?.text ?? "";
  }

  const toggler = (label, option, value, name) =>
    button(label, () => toggle(option, value), { value, "data-option": option, "aria-label": name });

  const setRow = ({ name, kind, groups }) =>
    el(
      "div",
      { class: "set" },
      picture(choices.kinds.find((known) => known.name === kind).svg),
      el("span", {}, labelOf(name), el("small", {}, counted(groups, "group"))),
      toggler("Outline", "outline", name, `Outline ${name}`),
      toggler("Darken", "darken", name, `Darken ${name}`),
    );

  async function findHidden() {
    if (!studio.painted) return;
    fill($("#hidden-note"), el("span", { class: "busy" }, "Adding and subtracting…"));
    ({ groups: hiddenGroups } = await search.ask("hidden", { grid: studio.grid }));
    $("#find-hidden").hidden = true;
    fill(
      $("#hidden-groups"),
      hiddenGroups.map(({ size }, index) => toggler(counted(size, "cell"), "hidden", index)),
    );
    if (hiddenGroups.length === 0) return fill($("#hidden-note"), "These rules have none.");
    toggle("hidden", 0);
    $("#hidden-groups button").focus();
  }

  $("#find-hidden").addEventListener("click", () => findHidden().catch(complainIn($("#hidden-note"))));

  // The server drew the hidden groups, in the inks of that moment.
  studio.on("inks", () => hiddenGroups.length > 0 && view.enter());

  const view = {
    enter() {
      const { sets } = studio.painted;
      const kept = (name) => sets.find((set) => set.name === name)?.name;
      chosen = { outline: kept(chosen.outline), darken: kept(chosen.darken) };
      hiddenGroups = [];
      fill(
        $("#sets"),
        sets.length > 0 ? sets.map(setRow) : "These rules have no distribution, and so no groups.",
      );
      fill($("#hidden-groups"));
      $("#find-hidden").hidden = false;
      showChoice();
    },
    leave: () => search.cancel(),
    get look() {
      return { ...chosen, hidden: undefined };
    },
    get sight() {
      return chosen.hidden === undefined ? undefined : { of: "hidden", number: chosen.hidden };
    },
    get picture() {
      return hiddenGroups[chosen.hidden]?.svg;
    },
    tool: {
      press: (point) => board.cellAt(point) && toggle("groups_of", board.cellAt(point)),
      activate: () => toggle("groups_of", board.cellAt()),
      describe: () => cellName(board.cellAt()),
    },
  };
  return view;
}
