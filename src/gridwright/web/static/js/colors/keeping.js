// Saving and downloading. Each gives what is shown, or says why it cannot.

import { $, el, fill } from "../dom.js";
import { offerDownloads } from "../downloads.js";
import { complainIn } from "../messages.js";
import { Refusal, ask } from "../server.js";
import { currentView } from "./stage.js";
import { studio } from "./state.js";

export function setUpKeeping() {
  offerDownloads($("#downloads"), toDownload, { gif: "Replay" });
  $("#save").addEventListener("click", () => save().catch(complainIn($("#saved"))));
  studio.on("change", () => [$("#saved"), $("#downloads [role=status]")].forEach((note) => fill(note)));
}

async function save() {
  const { number } = await ask("save", { grid: shownGrid() });
  fill($("#saved"), el("a", { href: `/gallery/${number}` }, `Saved as no. ${number}`));
}

function toDownload(to) {
  if (to === "toml") {
    const isPainted = studio.painted && !studio.outdated;
    const label = isPainted ? studio.label : (studio.rules.title ?? "rules");
    return { grid: { genre: "colors", rules: studio.statedRules }, label };
  }
  const { look, sight } = currentView();
  return { grid: shownGrid(), label: studio.label, look, sight: ["png", "svg"].includes(to) ? sight : undefined };
}

function shownGrid() {
  if (!studio.painted) throw new Refusal("Paint a grid first.");
  const { answer } = studio.painted.grid;
  if (`${currentView().cells?.() ?? answer}` !== `${answer}`) {
    throw new Refusal("Repaint first: the pins show colors that the grid does not have yet.");
  }
  return studio.grid;
}
