// What every page does: mark its place in the masthead, close dialogs, and show errors that nobody caught.

import { $$, message } from "./dom.js";
import { toast } from "./messages.js";
import { Refusal } from "./server.js";

const section = `/${location.pathname.split("/")[1]}`;
$$(".masthead nav a")
  .find((link) => link.pathname === section)
  ?.setAttribute("aria-current", "page");

for (const dialog of $$("dialog")) {
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const onBackdrop = target === dialog && (x < left || x > right || y < top || y > bottom);
    if (onBackdrop || target.closest("[data-close]")) dialog.close();
  });
}

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) toast(message("problem", event.reason.message));
  if (event.reason instanceof Refusal || event.reason?.name === "AbortError") event.preventDefault();
});
