// What the file holds. A puzzle's view and its key are packed, and are opened only when they are needed.

import { $ } from "../dom.js";
import { dotted } from "../words.js";

const contents = JSON.parse($("#contents").textContent);

export const title = contents.title;
export const puzzles = contents.puzzles;

export function unpacked(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt());
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
}

export const nameOf = (entry) => entry.id ?? entry.title;

export const factsOf = (entry) => dotted(entry.id !== null && entry.title, entry.size, entry.level);
