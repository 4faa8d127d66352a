// Whether a player's marks meet a clue. A view gives each clue some tests, on the values at some sites.

import { ARROWS, shifted } from "../points.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const holds = (value, [claimed, has]) => (value === claimed) === has;
const truths = (values, { claims }) => values.map((value, index) => holds(value, claims[index]));
const runsOf = (values, test) => truths(values, test).map(Number).join("").match(/1+/g) ?? [];

const TESTS = {
  sum(values, test) {
    const total = sum(truths(values, test).map((truth, index) => truth * test.weights[index]));
    return total >= test.bounds[0] && total <= (test.bounds[1] ?? Infinity);
  },
  runs: (values, test) => runsOf(values, test).length === test.count,
  lengths: (values, test) => `${runsOf(values, test).map((run) => run.length)}` === `${test.lengths}`,
  sight(values, test) {
    const clear = truths(values, test);
    return sum(test.lengths.map((length) => [...clear.splice(0, length), false].indexOf(false))) === test.total;
  },
  total: (values, { total }) => sum(values.map(Number)) === total,
  table: (values, { tuples }) => tuples.some((tuple) => `${tuple}` === `${values}`),
  automaton: (values, { moves, accepted }) =>
    accepted.includes(values.reduce((state, value) => moves[state]?.[value], 0)),
  group(_, { sites: [root], claims: [claim], size }, valueAt, puzzle) {
    const belongs = (cell) => puzzle.cells.isFree(cell) && holds(valueAt(cell), claim);
    const group = new Map(belongs(root) ? [[`${root}`, root]] : []);
    for (const cell of group.values()) {
      if (group.size > size) break;
      for (const near of Object.values(ARROWS).map((step) => shifted(cell, step)))
        if (belongs(near)) group.set(`${near}`, near);
    }
    return group.size === size;
  },
};

/** An open site counts as empty where it may stay so. A 0 is met only once all its sites are marked empty. */
export function isMet(tests, puzzle, marks) {
  const written = (site) => marks[site] ?? puzzle.givens[site];
  const valueAt = (site) => written(site) ?? puzzle.layerAt(site).blank;
  const isKnown = (site) => valueAt(site) !== null || puzzle.layerAt(site).gesture === "region";
  const isEmpty = (site) => valueAt(site) === puzzle.layerAt(site).blank;

  return tests.every((test) => {
    const { sites } = test;
    const isBegun =
      test.test === "group" || !sites.every(isEmpty) || sites.every((site) => written(site) !== undefined);
    return isBegun && sites.every(isKnown) && TESTS[test.test](sites.map(valueAt), test, valueAt, puzzle);
  });
}
