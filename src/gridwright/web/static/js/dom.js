// Building elements. A string always becomes text, never markup.

const SVG = "http://www.w3.org/2000/svg";

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

/** An element. A function among the attributes listens for the event of its name. */
export const el = (tag, attributes, ...children) => built(document.createElement(tag), attributes, children);

export const svgEl = (tag, attributes, ...children) =>
  built(document.createElementNS(SVG, tag), attributes, children);

function built(element, attributes = {}, children = []) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (isPresent(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

/** Replaces the children. Lists are spread, and false, null and undefined are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isPresent));
  return element;
}

const isPresent = (value) => value !== false && value !== null && value !== undefined;

export const button = (label, click, attributes = {}) =>
  el("button", { type: "button", click, ...attributes }, label);

export const list = (items) =>
  items.length > 0 &&
  el(
    "ul",
    {},
    items.map((item) => el("li", {}, item)),
  );

/** `kind` is "problem", "success", "doubt" or "busy". */
export const message = (kind, ...content) => el("p", { class: kind }, content);

/** A checkbox or radio button that looks like its content. */
export const choice = (attributes, ...content) =>
  el("label", { class: "choice", title: attributes.title }, el("input", attributes), content);

/** Fills a menu from [value, label] pairs, and keeps its value if that is still among them. */
export function offer(select, pairs, chosen = select.value) {
  const option = ([value, label]) => el("option", { value, selected: `${value}` === `${chosen}` }, label);
  return fill(select, pairs.map(option));
}

/** An SVG that the server drew. Whatever stands around it says what it shows. */
export function picture(source) {
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  svg.setAttribute("aria-hidden", "true");
  return document.adoptNode(svg);
}
