// The presets, as thumbnails that are painted once and then remembered.

import { choices } from "../choices.js";
import { $, button, el, fill } from "../dom.js";
import { ask } from "../server.js";
import { recall, remember } from "../storage.js";
import { takeUp } from "./opening.js";

export function offerPresets() {
  const { presets, version } = choices;
  const remembered = recall("thumbnails");
  const images = remembered.version === version ? remembered.images : {};
  const frames = new Map(presets.map(({ name }) => [name, el("span", { class: "thumbnail" })]));
  const hang = (name) => fill(frames.get(name), images[name] && el("img", { src: images[name], alt: "" }));

  const start = (rules) => () => takeUp({ rules });
  fill(
    $("#thumbnails"),
    presets.map(({ name, rules }) =>
      button([hang(name), name], start(rules), { class: "preset", title: `${rules.rows}×${rules.columns}` }),
    ),
  );

  // One at a time and the large ones last, so that a worker stays free for the user's own painting.
  return async function paintThumbnails() {
    const area = ({ rules }) => rules.rows * rules.columns;
    for (const { name } of presets.toSorted((one, other) => area(one) - area(other))) {
      if (images[name]) continue;
      images[name] = (await ask("thumbnail", { name })).image;
      remember("thumbnails", { version, images });
      hang(name);
    }
  };
}
