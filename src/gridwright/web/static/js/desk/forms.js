// The start page's three forms: open a puzzle, generate one, or start from an empty grid.

import { choices } from "../choices.js";
import { $, button, el, fill, offer } from "../dom.js";
import { encoded } from "../server.js";
import { capitalized, labelOf } from "../words.js";
import { present, read, submit } from "./intake.js";

const USUAL_LEVEL = 1; // the second easiest

export const genres = choices.genres.toSorted((one, other) => one.title.localeCompare(other.title));

const menuOf = (some) => some.map(({ name, title }) => [name, title]);
const genreOf = (form) => genres.find(({ name }) => name === form.genre.value);
const sidesOf = (form) => [form.elements.rows, form.elements.columns];
const usualSide = (form) => genreOf(form).side ?? choices.side;

/** What was filled in, by the names of the controls, as the type that each holds. */
function valuesOf(form) {
  const valueOf = ({ type, value, checked }) =>
    type === "checkbox" ? checked : type === "number" ? Number(value) : value;
  const filledIn = [...form.elements].filter(
    (control) => control.name && control.value && valueOf(control) !== false,
  );
  return Object.fromEntries(filledIn.map((control) => [control.name, valueOf(control)]));
}

function onSubmit(form, act) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

/** Brings a form into view with a genre chosen. */
export function choose(form, name) {
  form.genre.value = name;
  form.genre.dispatchEvent(new Event("change"));
  form.scrollIntoView({ block: "center" });
  $(".primary", form).focus();
}

/** Fills the menu, and starts each genre at its usual size. */
function offerGenres(form, some, changed = () => {}) {
  const follow = () => {
    for (const side of sidesOf(form)) side.value = usualSide(form);
    changed();
  };
  offer(form.genre, menuOf(some), choices.genres.find((genre) => some.includes(genre)).name);
  form.genre.addEventListener("change", follow);
  follow();
}

function setUpOpen(form) {
  offer(form.genre, [["", "Detect it"], ...menuOf(genres)]);
  onSubmit(form, () => read(form.elements.text.value));
  form.elements.file.addEventListener("change", async ({ target }) => {
    if (target.files[0]) await read(target.files[0]);
    target.value = "";
  });
}

function setUpGenerate(form) {
  let isLevelChosen = false;
  offer(form.level, [["", "Any"], ...choices.levels.map((level) => [level, labelOf(level)])]);
  form.level.addEventListener("change", () => (isLevelChosen = true));
  const generable = genres.filter((genre) => genre.can_be_generated);
  offerGenres(form, generable, () => {
    const genre = genreOf(form);
    fill($("#options"), optionsOf(genre));
    // Many a picture allows only one level.
    if (!isLevelChosen) form.level.value = genre.takes_pictures ? "" : choices.levels[USUAL_LEVEL];
  });

  // A word or a picture finds a size of its own, unless the user has chosen one.
  $("#options").addEventListener("input", ({ target: { name, value } }) => {
    const isUsual = sidesOf(form).every((side) => side.valueAsNumber === usualSide(form));
    const isNamed = name === "picture_name" && choices.pictures.includes(value);
    if ((name === "text" || name === "picture" || isNamed) && isUsual)
      for (const side of sidesOf(form)) side.value = "";
  });

  const request = async () => {
    const [image] = form.elements.picture?.files ?? [];
    return { picture_name: null, ...valuesOf(form), picture: image && (await encoded(image)) };
  };
  onSubmit(form, () => submit(form, "generate", request, (sheet) => present([sheet])));
}

function optionsOf({ options, switches = {}, numbers = {}, takes_pictures: takesPictures }) {
  const menu = ([name, values]) => {
    const pairs = [["", "Default"], ...values.map((value) => [value, labelOf(value)])];
    return el("label", {}, labelOf(name), offer(el("select", { name }), pairs));
  };
  const number = ([name, title]) =>
    el(
      "label",
      { title },
      labelOf(name),
      el("input", { name, type: "number", min: 1, placeholder: "Default" }),
    );
  const box = ([name, title]) =>
    el("label", { class: "check", title }, el("input", { name, type: "checkbox" }), labelOf(name));
  return [
    Object.entries(options).map(menu),
    Object.entries(numbers).map(number),
    Object.entries(switches).map(box),
    takesPictures && [
      pictureMenu(),
      el("label", {}, "Or a word", el("input", { name: "text", type: "text" })),
      pictureField(),
      el("small", { class: "aside wide" }, choices.picture_credit),
    ],
  ];
}

function pictureMenu() {
  const named = choices.pictures.map((name) => [name, capitalized(name)]);
  const pairs = [["auto", "A surprise"], ["", "Random blots"], ...named];
  return el("label", {}, "Hidden picture", offer(el("select", { name: "picture_name" }), pairs, "auto"));
}

function pictureField() {
  const follow = () => (clear.hidden = input.files.length === 0);
  const input = el("input", { name: "picture", type: "file", accept: "image/*", change: follow });
  const empty = () => {
    input.value = "";
    follow();
  };
  const clear = button("Remove the picture", empty, { class: "link wide", hidden: true });
  return [el("label", { class: "wide" }, "Or a picture of your own", input), clear];
}

function setUpBlank(form) {
  offerGenres(
    form,
    genres.filter((genre) => genre.can_start_blank),
  );
  onSubmit(form, () =>
    submit(
      form,
      "blank",
      () => valuesOf(form),
      (sheet) => present([sheet], { isFresh: true }),
    ),
  );
}

setUpOpen($("#open"));
setUpGenerate($("#generate"));
setUpBlank($("#blank"));
