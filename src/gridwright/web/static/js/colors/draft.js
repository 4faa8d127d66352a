// A draft is a rule file as the form holds it, perhaps half typed.
//
// Every list is present. Each color has an `id`, by which pins, pairs and painted grids know it through any
// change of name or place, and while a named palette stands in for its ink, that ink is its `own`.

const MOST_TYPED_STOPS = 8;

export const newId = () => Math.random().toString(36).slice(2, 9);

/** A color with the name of one among `known` is that color, and keeps its ink. */
export function draftOf(given, known = []) {
  const { format, ...rules } = structuredClone(given);
  const colors = rules.colors.map((color) => {
    const same = known.find((other, index) => nameOf(other, index) === color.name);
    return { adjacency: [], ...color, id: same?.id ?? newId(), hex: same?.hex ?? color.hex, own: same?.own };
  });
  const idOf = (color) => colors.find(({ name }, index) => name === color || index === color).id;
  return {
    adjacency: [],
    distribution: [],
    ...rules,
    colors,
    apart: (rules.apart ?? []).map((pair) => pair.map(idOf)),
    pins: (rules.pins ?? []).map(({ at, color }) => ({ at, color: idOf(color) })),
  };
}

/** The rule file that a draft states. */
export function rulesOf(draft) {
  const indexes = new Map(draft.colors.map(({ id }, index) => [id, index]));
  const name = (id) => nameOf(draft.colors[indexes.get(id)], indexes.get(id));
  return {
    ...draft,
    colors: draft.colors.map(({ id, own, ...color }) => color),
    apart: draft.apart.map((pair) => pair.map(name)),
    pins: pinsInForce(draft).map(({ at, color }) => ({ at, color: indexes.get(color) })),
  };
}

export const nameOf = ({ name }, index) => name?.trim() ?? `color ${index + 1}`;

/** Pins off the grid or its shape wait, in case that is only half typed. */
export function pinsInForce({ rows, columns, shape = "", pins }) {
  const lines = shape.trim().replace(/[^\S\n]/g, "").split(/\n+/);
  return pins.filter(({ at: [row, column] }) => row < rows && column < columns && lines[row]?.[column] !== ".");
}

/** A text that changes with any rule but the pins, and not with a name, an ink or the cells' shape. */
export function substanceOf({ title, cell_aspect, pins, ...rules }) {
  const colors = rules.colors.map(({ name, hex, own, ...color }) => color);
  return JSON.stringify({ ...rules, colors }, (key, value) => {
    if (key === "adjacency") return value.toSorted();
    return value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(byKey)) : value;
  });
}

const byKey = ([one], [other]) => (one < other ? -1 : 1);

/** The sets of groups without a picture's: blocks with a slack of their own, and more stops than anyone types. */
export function setsBesidePicture({ distribution }) {
  const { kind, slack, weights = [] } = distribution.at(-1) ?? {};
  const isPicture = kind === "blocks" && slack !== undefined && weights.length > MOST_TYPED_STOPS;
  return isPicture ? distribution.slice(0, -1) : distribution;
}

export function addColor({ colors, distribution }, hex) {
  let number = colors.length + 1;
  while (colors.some(({ name }) => name === `color ${number}`)) number += 1;
  colors.push({ id: newId(), name: `color ${number}`, hex, adjacency: [] });
  for (const { counts = [], weights = [] } of distribution) {
    for (const line of counts) line.push(0);
    for (const line of weights) line.push(1);
  }
}

export function removeColor(draft, index) {
  const [{ id }] = draft.colors.splice(index, 1);
  for (const { counts = [], weights = [] } of draft.distribution) {
    for (const line of [...counts, ...weights]) line.splice(index, 1);
  }
  draft.pins = draft.pins.filter(({ color }) => color !== id);
  draft.apart = draft.apart.filter((pair) => !pair.includes(id));
}
