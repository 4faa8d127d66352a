// The form, which changes a plan's table in place. Keys that it has no field for stay as they are.

import { choices } from "../choices.js";
import { $, button, el, fill, offer } from "../dom.js";
import { labelOf } from "../words.js";

const PAPERS = { a4: "A4", a5: "A5", letter: "Letter", "6x9in": "6 × 9 in", "8x10in": "8 × 10 in" };
const PER_PAGE = { "": "As many as suit", 1: "1", 2: "2", 4: "4", 6: "6" };
const BLEEDS = { "": "None", "3mm": "3 mm", "0.125in": "⅛ in" };
const OF_ANY_GENRE = ["count", "level", "levels", "per_page", "hints", "example", "seed"];

const genres = choices.genres.filter((genre) => genre.can_be_generated);

/** Shows `plan`, and calls `changed` after each change to it. */
export function showForm(plan, changed) {
  const sections = (plan.section ??= []);

  function set(table, key, value) {
    if (value === "" || value === undefined) delete table[key];
    else table[key] = value;
    changed();
  }

  const typed = (text) => (/^\d{1,15}$/.test(text) ? Number(text) : text);

  function field(table, key, label, attributes = {}) {
    const input = ({ target }) => set(table, key, attributes.type ? typed(target.value) : target.value);
    return el("label", {}, label, el("input", { value: `${table[key] ?? ""}`, input, ...attributes }));
  }

  const number = (table, key, label, placeholder, min = 1) =>
    field(table, key, label, { type: "number", min, placeholder });

  function menu(table, key, label, offers, chosen = (value) => set(table, key, typed(value))) {
    const value = `${table[key] ?? offers[0][0]}`;
    const own = offers.some(([each]) => each === value) ? [] : [[value, value]];
    const select = el("select", { "aria-label": label, change: ({ target }) => chosen(target.value) });
    return el("label", {}, label, offer(select, [...offers, ...own], value));
  }

  function tick(label, checked, ticked, title) {
    const box = el("input", { type: "checkbox", checked, change: ({ target }) => ticked(target.checked) });
    return el("label", { class: "check", title }, box, label);
  }

  const toggle = (table, key, label, title) =>
    tick(label, table[key] === true, (on) => set(table, key, on || undefined), title);

  function levelTicks(section) {
    const chosen = () => [section.levels ?? section.level ?? []].flat();
    return choices.levels.map((level) =>
      tick(labelOf(level), chosen().includes(level), (on) => {
        const levels = choices.levels.filter((each) => (each === level ? on : chosen().includes(each)));
        delete section.level;
        set(section, "levels", levels.length ? levels : undefined);
      }),
    );
  }

  const pictureTick = (section) =>
    tick(
      "Pictures",
      !["none", false].includes(section.picture),
      (on) => set(section, "picture", on ? undefined : "none"),
      "Each answer shows a picture, where one suits the size and the level.",
    );

  /** Changes the list of sections, and puts the focus where the work goes on. */
  function rearrange(change, index, control = "select") {
    change();
    showSections();
    changed();
    ($(`#sections li:nth-child(${index + 1}) ${control}:enabled`) ?? $("#add")).focus();
  }

  function row(section, index) {
    const genre = genres.find(({ name }) => name === section.genre);
    const kept = () => Object.fromEntries(Object.entries(section).filter(([key]) => OF_ANY_GENRE.includes(key)));
    const regenre = (name) => rearrange(() => (sections[index] = { genre: name, ...kept() }), index);
    const titles = genres.map(({ name, title }) => [name, title]);
    const move = (sign, label, to) =>
      button(
        sign,
        () => rearrange(() => sections.splice(to, 0, ...sections.splice(index, 1)), to, `[title="${label}"]`),
        { class: "icon", "aria-label": label, title: label, disabled: !sections[to] },
      );
    const remove = () => rearrange(() => sections.splice(index, 1), index);
    return el(
      "li",
      {},
      menu(section, "genre", "Genre", section.genre ? titles : [["", "Choose"], ...titles], regenre),
      number(section, "count", "Puzzles"),
      number(section, "rows", "Rows", genre?.takes_pictures ? "Auto" : genre?.side),
      number(section, "columns", "Columns", "Same"),
      el(
        "div",
        { class: "ticks" },
        levelTicks(section),
        genre?.takes_pictures ? pictureTick(section) : [],
        Object.entries(genre?.switches ?? {}).map(([key, help]) => toggle(section, key, labelOf(key), help)),
      ),
      el(
        "div",
        { class: "moves" },
        move("↑", "Move up", index - 1),
        move("↓", "Move down", index + 1),
        button("×", remove, { class: "icon", "aria-label": "Remove", title: "Remove" }),
      ),
    );
  }

  const showSections = () => fill($("#sections"), sections.map(row));

  fill(
    $("#whole"),
    el(
      "div",
      { class: "columns" },
      ["title", "subtitle", "author"].map((key) => field(plan, key, labelOf(key), { dir: "auto" })),
    ),
    el(
      "div",
      { class: "columns" },
      menu(plan, "paper", "Paper", Object.entries(PAPERS)),
      menu(plan, "per_page", "Puzzles to a page", Object.entries(PER_PAGE).sort()),
      menu(plan, "bleed", "Bleed", Object.entries(BLEEDS)),
      number(plan, "seed", "Seed", "From the title", 0),
    ),
    el("div", { class: "ticks" }, toggle(plan, "hints", "Hints"), toggle(plan, "large_print", "Large print")),
  );
  showSections();
  $("#add").onclick = () => {
    const { name } = genres.find((each) => !sections.some(({ genre }) => genre === each.name)) ?? genres[0];
    rearrange(() => sections.push({ genre: name, count: 6, levels: ["easy", "medium"] }), sections.length);
  };
}
