// A step in words, with its groundwork, its numbered chains and the legend of what the board shows.

import { button, el, fill, list } from "../dom.js";
import { changesOf } from "./marks.js";

/**
 * Shows a step over the board's marks, and returns its words. Each chain can take the board over.
 * `spotlight(view)` lays the highlights of a step or a chain on the board, and brings them into sight.
 */
export function present(step, board, spotlight) {
  const legend = el("p", { class: "legend" });
  const buttons = [];

  function show(view, pressed) {
    for (const each of buttons) each.ariaPressed = each === pressed;
    board.preview(changesOf(view.sets));
    spotlight(view);
    fill(
      legend,
      Object.entries(view.legend).map(([tone, meaning]) => el("span", { class: `key ${tone}` }, meaning)),
    );
  }

  function chain({ view, links: [start, ...links] }) {
    const failure = links.pop();
    const follow = ({ target }) => (target.ariaPressed === "true" ? show(step) : show(view, target));
    const toggle = button("Show where that would lead", follow);
    buttons.push(toggle);
    const items = links.map((link) => el("li", {}, link.text, working(link)));
    return el(
      "div",
      { class: "chain" },
      toggle,
      el("p", {}, start.text),
      items.length > 0 && el("ol", {}, items),
      el("p", {}, el("b", {}, "Broken: "), failure.text),
      working(failure),
    );
  }

  const working = (part) => (part.view ? chain(part) : list(part.rules));
  const words = step.parts.map((part) => [el("p", {}, part.text), working(part)]);
  show(step);
  return [words, legend, step.notation !== "" && el("p", { class: "help" }, step.notation)];
}
