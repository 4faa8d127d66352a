// Telling the user what happened.

import { $, el, fill } from "./dom.js";
import { Refusal } from "./server.js";

const TOAST_MILLISECONDS = { plain: 3500, problem: 12000 };
let toastTimer;

export function toast(content) {
  const isPlain = typeof content === "string";
  fill($("#toast"), isPlain ? el("p", {}, content) : content);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill($("#toast")), TOAST_MILLISECONDS[isPlain ? "plain" : "problem"]);
}

/** For a promise's `catch`: shows the server's refusal in a place of its own, and passes on all else. */
export const complainIn = (place) => (error) => {
  if (!(error instanceof Refusal)) throw error;
  fill(place, el("span", { class: "problem" }, error.message));
};

export async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
    toast("Link copied.");
  } catch {
    toast("The link is in the address bar; copy it from there.");
  }
}
