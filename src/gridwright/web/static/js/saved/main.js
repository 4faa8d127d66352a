// The page of one saved grid.

import { Board } from "../board.js";
import { $, el, fill } from "../dom.js";
import { offerDownloads } from "../downloads.js";
import { measureRows, tableRow } from "../measures.js";
import { complainIn, copyLink } from "../messages.js";
import { ask } from "../server.js";
import { THIS_TAB, recall } from "../storage.js";
import { dotted } from "../words.js";

const number = location.pathname.split("/").at(-1);
const wall = `/gallery${recall("wall", THIS_TAB).hash ?? ""}`;
const board = new Board($("#board"));
const { title } = $("#renaming form").elements;

async function show() {
  const saved = await ask("saved", { number });
  const { rules, seed } = saved.grid;
  const { svg } = await ask("draw", { grid: saved.grid, look: {} });
  board.show(svg, `Color grid, ${saved.size}`);
  $("#name").textContent = dotted(`No. ${saved.number}`, saved.label);
  $("#about").textContent = dotted(
    saved.size,
    rules.symmetry && `${rules.symmetry} symmetry`,
    rules.wrap && (rules.wrap === "both" ? "no seam" : `no seam ${rules.wrap}`),
    seed !== undefined && `seed ${seed}`,
  );
  $("#reopen").href = `/#saved=${saved.number}`;
  title.defaultValue = rules.title ?? "";
  fill($("#legend"), legendOf(saved.grid));
  fill($("#measures"), measureRows([saved]));
  offerDownloads($("#downloads"), () => saved);
  $("#details").hidden = false;
}

function legendOf({ rules, answer }) {
  const cells = Object.groupBy(answer.flat(), (index) => index);
  return rules.colors.map(({ name, hex, stock }, index) => {
    const amounts = [cells[index]?.length ?? 0, stock].filter((amount) => amount !== undefined);
    const text = amounts.map((amount) => amount.toLocaleString("en")).join(" of ");
    return tableRow([el("span", { class: "swatch", "--ink": hex }), name], [text]);
  });
}

async function rename() {
  await ask("rename", { number, title: title.value });
  $("#renaming").close();
  await show();
}

$("#back").href = wall;
$("#rename").addEventListener("click", () => {
  title.form.reset();
  fill($("#refused"));
  $("#renaming").showModal();
  title.select();
});
title.form.addEventListener("submit", (event) => {
  event.preventDefault();
  rename().catch(complainIn($("#refused")));
});
$("#copy").addEventListener("click", copyLink);
$("#delete").addEventListener("click", () => $("#confirm").showModal());
$("#confirmed").addEventListener("click", async () => {
  $("#confirm").close();
  await ask("delete", { number });
  location.replace(wall);
});
show().catch(complainIn($("#trouble")));
