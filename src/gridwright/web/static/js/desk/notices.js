// Messages that stay until they are closed or out of date. They lie over the page, so that nothing moves.

import { $, button, el } from "../dom.js";
import { Refusal } from "../server.js";

const shown = new Map();

/** It takes the place of any other on its `topic`. `kind` is that of a `message`. */
export function notify(topic, kind, ...content) {
  withdraw(topic);
  const close = button("×", () => withdraw(topic), { class: "icon", "aria-label": "Close this message" });
  shown.set(topic, $("#notices").appendChild(el("div", {}, el("p", { class: kind }, content), close)));
}

export function withdraw(...topics) {
  for (const topic of topics) {
    shown.get(topic)?.remove();
    shown.delete(topic);
  }
}

/** For a promise's `catch`: tells of the server's refusal after some words, and passes on all else. */
export const notifyOf = (topic, words) => (error) => {
  if (!(error instanceof Refusal)) throw error;
  notify(topic, "problem", `${words} ${error.message}`);
};

/** For the `catch` of something that the user did not ask for. */
export function ignoreRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
}
