// The pattern catalog: cards to filter, each of which opens its proof. The address holds the filters.

import { choices } from "../choices.js";
import { $, button, el, fill, offer, picture } from "../dom.js";
import { complainIn } from "../messages.js";
import { ask } from "../server.js";
import { counted, dotted, labelOf } from "../words.js";

const FILTERS = ["window", "depth", "position", "kind"];
const menus = $("#filters").elements;
const inAddress = (name) => new URLSearchParams(location.search).get(name) ?? "";
let cards = [];

async function start() {
  const genres = choices.genres.filter((genre) => genre.has_patterns);
  offer(
    menus.genre,
    genres.map(({ name, title }) => [name, title]),
    inAddress("genre"),
  );
  menus.genre.parentElement.hidden = genres.length < 2;
  await load();
}

async function load() {
  const { patterns } = await ask("patterns", { genre: menus.genre.value });
  for (const name of FILTERS) {
    const values = [...new Set(patterns.map((pattern) => pattern[name]))].sort();
    offer(menus[name], [["", "Any"], ...values.map((value) => [value, labelOf(value)])], inAddress(name));
  }
  cards = patterns.map((pattern, number) => ({ pattern, element: card(pattern, number) }));
  filter();
}

function filter() {
  const fits = ({ pattern }) => FILTERS.every((name) => ["", `${pattern[name]}`].includes(menus[name].value));
  const shown = cards.filter(fits);
  const chosen = [...menus].filter((menu) => menu.value && !menu.parentElement.hidden);
  const query = `${new URLSearchParams(chosen.map(({ name, value }) => [name, value]))}`;
  history.replaceState(null, "", query ? `?${query}` : location.pathname);
  const genre = menus.genre.selectedOptions[0].text;
  fill(
    $("#cards"),
    shown.map(({ element }) => element),
  );
  $("#count").textContent =
    `${shown.length} of ${counted(cards.length, `${genre} pattern`)}. ` +
    "A pattern’s depth is how many cells must be supposed at once to prove it.";
}

function card({ window, position, depth, kind, svg }, number) {
  const [place, nature] = [`${window} ${position}`, dotted(kind, `depth ${depth}`)];
  const caption = el("span", {}, place, " ", el("small", {}, nature));
  return el(
    "li",
    {},
    button([picture(svg), caption], () => prove(number, dotted(place, nature))),
  );
}

async function prove(number, title) {
  const { svg, proof } = await ask("patterns", { genre: menus.genre.value, number });
  $("#proof-title").textContent = title;
  fill($("#proof-picture"), picture(svg));
  fill(
    $("#proof-lines"),
    proof.map(([depth, text]) => el("li", { "--depth": depth, class: depth > 0 && "supposed" }, text)),
  );
  $("#proof").showModal();
}

$("#filters").addEventListener("change", ({ target }) => (target === menus.genre ? load() : filter()));
start().catch(complainIn($("#trouble")));
