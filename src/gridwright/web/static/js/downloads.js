// The links that download a painted grid.

import { button, el, fill, offer } from "./dom.js";
import { complainIn } from "./messages.js";
import { download } from "./server.js";

const PICTURES = { png: "PNG", svg: "SVG", toml: "Rule file" };
const FOR_MAKERS = { chart: "Chart", csv: "CSV" };
const PAPERS = { a4: "A4", letter: "Letter" };
const USES_LETTER = /-(US|CA|MX)\b/;

/** `current(to)` gives the {grid, label, look, sight} to download at the moment of a click, or refuses. */
export function offerDownloads(place, current, more = {}) {
  const note = el("p", { role: "status" });
  const paper = el("select", { "aria-label": "Paper size" });
  offer(paper, Object.entries(PAPERS), USES_LETTER.test(navigator.language) ? "letter" : "a4");

  async function fetchFile(to, link) {
    if (link.classList.contains("busy")) return;
    link.classList.add("busy");
    fill(note);
    try {
      const { grid, label, look = {}, sight } = current(to);
      await download({ grid, look, sight, to, paper: paper.value }, fileName(label, grid, to, sight));
    } catch (error) {
      complainIn(note)(error);
    } finally {
      link.classList.remove("busy");
    }
  }

  const link = ([to, text]) => button(text, ({ target }) => fetchFile(to, target), { class: "link" });
  const row = (heading, formats, ...rest) =>
    el("div", { class: "cluster downloads" }, heading, Object.entries(formats).map(link), rest);
  fill(place, row("Download", { ...PICTURES, ...more }), row("To build from", FOR_MAKERS, paper), note);
}

function fileName(label, { seed = "grid" }, to, sight) {
  if (to === "toml") return `${label}.toml`;
  if (to === "chart") return `${label}-${seed}-chart.pdf`;
  return `${label}-${seed}${sight ? `-${sight.of === "chart" ? "choices" : sight.of}` : ""}.${to}`;
}
