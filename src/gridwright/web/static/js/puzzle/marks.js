// A player's marks: an object with a value for each site that has one. It is replaced, and never changed.
//
// A site is [row, column] for a cell, with "horizontal" or "vertical" added for a segment, and with "pencil"
// added for the list of a cell's pencil marks. Its key is those parts joined by commas.

export function siteOf(key) {
  const [row, column, ...kind] = key.split(",");
  return [Number(row), Number(column), ...kind];
}

export const pencilOf = (cell) => [...cell, "pencil"];

/** A copy with some changes, in which null erases. */
export const changed = (marks, changes) =>
  Object.fromEntries(Object.entries({ ...marks, ...changes }).filter(([, value]) => value !== null));

/** The changes that give each of some sites one value. */
export const filled = (sites, value) => Object.fromEntries(sites.map((site) => [site, value]));

/** The changes that a step's [row, column, value] make. Those of segments end in their direction. */
export const changesOf = (settings) =>
  Object.fromEntries(
    settings.map(([row, column, value, ...direction]) => [[row, column, ...direction], value]),
  );

/** An answer is rows of values, with null where open; in a genre with lines, an object of such rows. */
function mapped(answer, change, ...direction) {
  if (Array.isArray(answer))
    return answer.map((values, row) =>
      values.map((value, column) => change([row, column, ...direction], value)),
    );
  const part = ([name, rows]) => [name, name === "cells" ? mapped(rows, change) : mapped(rows, change, name)];
  return Object.fromEntries(Object.entries(answer).map(part));
}

export const answerOf = (givens, marks) => mapped(givens, (site, given) => given ?? marks[site] ?? null);

/** All that an answer holds, givens too. */
export function marksIn(answer) {
  const marks = {};
  mapped(answer, (site, value) => value !== null && (marks[site] = value));
  return marks;
}
