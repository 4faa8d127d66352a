// The ways to get a puzzle onto the desk: open it, generate it, start it from nothing, or go on with it.

import { choices } from "../choices.js";
import { $, $$, button, el, fill, offer, picture } from "../dom.js";
import { complainIn, message } from "../messages.js";
import { Latest, ask, encoded } from "../server.js";
import { dotted, labelOf, sizeOf } from "../words.js";
import { hashOf, shelved } from "./shelf.js";

const USUAL_LEVEL = 1; // the second easiest
const order = new Latest();

const generable = choices.genres.filter((genre) => genre.can_be_generated);
const settable = choices.genres.filter((genre) => genre.can_start_blank);
const genreMenu = (genres) => genres.map(({ name, title }) => [name, title]);

/**
 * `present` gets the sheets that were found, and the mode to start in if that is not playing.
 * Returns the function that opens a text or a file.
 */
export function setUpStart(present) {
  offer($("#generate").genre, genreMenu(generable));
  offer($("#blank").genre, genreMenu(settable));
  for (const form of [$("#generate"), $("#blank")]) {
    form.elements.rows.value = form.elements.columns.value = choices.side;
  }
  const examples = choices.genres.filter(({ example }) => example);
  const cards = examples.map(({ title, example }) => card(example, title));
  fill($("#examples"), cards);
  addEventListener("hashchange", () => order.cancel());
  setUpGenerate($("#generate"), present);
  setUpBlank($("#blank"), present);
  return setUpOpen($("#open"), present);
}

function setUpOpen(form, present) {
  function read(source, genre = form.genre.value || null) {
    const request = async () =>
      source instanceof Blob ? { genre, file: await encoded(source) } : { genre, text: source };
    return submit(form, "read", request, ({ sheets, remarks }) => present(sheets, undefined, remarks));
  }

  offer(form.genre, [["", "Detect it"], ...genreMenu(choices.genres)]);
  onSubmit(form, () => read(form.elements.text.value));
  form.elements.file.addEventListener("change", async ({ target }) => {
    if (target.files[0]) await read(target.files[0]);
    target.value = "";
  });
  return read;
}

function setUpGenerate(form, present) {
  const levels = choices.levels.map((level) => [level, labelOf(level)]);
  offer(form.level, levels, choices.levels[USUAL_LEVEL]);

  const showOptions = () => fill($("#options"), optionsOf(generable[form.genre.selectedIndex]));
  form.genre.addEventListener("change", showOptions);
  showOptions();

  // A word or a picture finds a size of its own, unless the user has chosen one.
  $("#options").addEventListener("input", ({ target }) => {
    const sides = [form.elements.rows, form.elements.columns];
    const isUsual = sides.every((side) => side.valueAsNumber === choices.side);
    if (target.matches("input") && isUsual) for (const side of sides) side.value = "";
  });

  const request = async () => {
    const [image] = form.elements.picture?.files ?? [];
    return { ...valuesOf(form), picture: image && (await encoded(image)) };
  };
  onSubmit(form, () => submit(form, "generate", request, (sheet) => present([sheet])));
}

function setUpBlank(form, present) {
  const startEditing = (sheet) => present([sheet], "edit");
  onSubmit(form, () => submit(form, "blank", () => valuesOf(form), startEditing));
}

const onSubmit = (form, act) =>
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });

/** What was filled in, by the names of the controls. */
const valuesOf = (form) => Object.fromEntries([...new FormData(form)].filter(([, value]) => value));

async function submit(form, task, request, use) {
  const outcome = $(".outcome", form);
  for (const other of $$(".outcome")) fill(other);
  const waiting = message(
    "busy",
    "Working… ",
    button("Cancel", () => order.cancel(), { class: "link" }),
  );
  fill(outcome, waiting);
  try {
    use(await order.ask(task, await request()));
  } catch (error) {
    complainIn(outcome)(error);
    outcome.scrollIntoView({ block: "nearest" });
  } finally {
    waiting.remove();
  }
}

function optionsOf({ options, takes_pictures: takesPictures }) {
  const menu = ([name, values]) =>
    el(
      "label",
      {},
      labelOf(name),
      offer(el("select", { name }), [["", "Default"], ...values.map((value) => [value, labelOf(value)])]),
    );
  return [
    Object.entries(options).map(menu),
    takesPictures && [
      el("label", {}, "Hide a word", el("input", { name: "text", type: "text" })),
      el(
        "label",
        { class: "wide" },
        "Or a picture",
        el("input", { name: "picture", type: "file", accept: "image/*" }),
      ),
    ],
  ];
}

export function showShelf() {
  const cards = shelved().map(({ link, puzzle, title, level, answer, size = sizeOf(answer) }) =>
    card(
      {
        link,
        grid: { ...puzzle, answer },
        about: dotted(size, level, puzzle.id),
      },
      title,
    ),
  );
  $("#recent").hidden = cards.length === 0;
  fill($("#recent-puzzles"), cards);
}

function card({ link, grid, about }, title) {
  const frame = el("div");
  ask("draw", { grid }).then(({ svg }) => fill(frame, picture(svg)));
  return el(
    "li",
    {},
    el("a", { class: "button", href: hashOf(link) }, frame, title, " ", el("small", {}, about)),
  );
}
