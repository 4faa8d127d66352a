// The puzzle desk: it shows the start page, or the document that the address leads to.

import { $, fill, list } from "../dom.js";
import { showShelf } from "./cards.js";
import "./forms.js";
import { cancelOrder, read } from "./intake.js";
import { migrate } from "./migration.js";
import { notifyOf } from "./notices.js";
import { documents, workOf } from "./shelf.js";
import { desk } from "./state.js";
import { linkInAddress, visit } from "./visiting.js";

async function followAddress() {
  cancelOrder();
  const link = linkInAddress();
  const own = history.state?.id;
  const id = link && (workOf(own) ? own : documents().find(({ label }) => label.link === link)?.id);
  if (id) await visit(id, { isInAddress: true }).catch(notifyOf("opening", "The puzzle was not opened."));
  if (id && desk.id) return;
  await visit(null, { isInAddress: true });
  showShelf();
  if (link && !id) await read(link, { isInAddress: true });
}

fill($("#unopened"), list(await migrate()));
$("#siblings").addEventListener("change", ({ target }) =>
  visit(target.value).finally(() => (target.value = desk.id)),
);
addEventListener("storage", () => desk.id || showShelf());
addEventListener("popstate", followAddress);
followAddress();
