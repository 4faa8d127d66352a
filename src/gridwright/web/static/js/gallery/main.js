// The gallery: a page of grids at a time. The address holds the rule set, the ranking and the page.

import { $, el, fill, offer } from "../dom.js";
import { measureInWords } from "../measures.js";
import { complainIn } from "../messages.js";
import { Latest } from "../server.js";
import { THIS_TAB, remember } from "../storage.js";
import { counted, dotted, labelOf } from "../words.js";
import { compareBox } from "./comparison.js";

const listing = new Latest();
const filters = $("#filters").elements;

const query = () => ({
  rank: "newest",
  rules: "",
  page: 1,
  ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))),
});
const go = (changes) => (location.hash = new URLSearchParams({ ...query(), ...changes }));

async function show() {
  const { rank, rules, page } = query();
  const found = await listing.ask("gallery", { rank, rules, page });
  const last = Math.max(1, found.pages);
  if (page > last) return location.replace(`#${new URLSearchParams({ rank, rules, page: last })}`);
  remember("wall", { hash: location.hash }, THIS_TAB); // for the way back from a grid's own page
  const ruleSet = ({ key, label, count }) => [key, `${label} (${count.toLocaleString("en")})`];
  offer(filters.rules, [["", "All"], ...found.rule_sets.map(ruleSet)], rules);
  offer(
    filters.rank,
    found.rankings.map((name) => [name, labelOf(name)]),
    rank,
  );
  fill($("#trouble"));
  fill(
    $("#grids"),
    found.grids.map((grid) => card(grid, found.measure)),
  );
  $("#count").textContent = counted(found.total, "saved grid");
  $("#empty").hidden = found.total > 0;
  $("#filters").hidden = found.total === 0;
  $("#pages").hidden = found.pages < 2;
  $("#page").textContent = `Page ${page} of ${found.pages}`;
  $("#previous").disabled = page <= 1;
  $("#next").disabled = page >= found.pages;
  scrollTo(0, 0);
}

const card = (grid, measure) =>
  el(
    "li",
    {},
    el(
      "a",
      { href: `/gallery/${grid.number}` },
      el("img", { src: grid.image, alt: "" }),
      el("span", { title: grid.label }, dotted(`No. ${grid.number}`, grid.label)),
    ),
    el("p", { class: "aside" }, measure ? measureInWords(grid, measure) : grid.size),
    compareBox(grid),
  );

const refresh = () => show().catch(complainIn($("#trouble")));

$("#filters").addEventListener("change", () =>
  go({ rank: filters.rank.value, rules: filters.rules.value, page: 1 }),
);
$("#previous").addEventListener("click", () => go({ page: Number(query().page) - 1 }));
$("#next").addEventListener("click", () => go({ page: Number(query().page) + 1 }));
addEventListener("hashchange", refresh);
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
refresh();
