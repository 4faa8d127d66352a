// Numbers along a path: they are typed, or a drag from one counts on from it, up or down.

import { same, shifted } from "../../points.js";
import { siteOf } from "../marks.js";
import { retracted, stations } from "../tracks.js";
import { typing } from "./typing.js";

export function counting(board, layer) {
  const { puzzle } = board;
  const typed = typing(board, layer);
  const isStep = (from, to) => layer.steps.some((step) => same(shifted(from, step), to));

  /** How many steps each cell is from one, through those that are not blocked. */
  function stepsFrom(start, numbers) {
    const steps = new Map([[`${start}`, 0]]);
    for (const [key, count] of steps)
      for (const near of layer.steps.map((step) => `${shifted(siteOf(key), step)}`))
        if (!steps.has(near) && (layer.isFree(near) || Number.isInteger(numbers[near])))
          steps.set(near, count + 1);
    return (cell) => steps.get(`${cell}`) ?? Infinity;
  }

  /** Counting `way`, 1 or -1, along a track: its changes, and a ranking of how likely it is what was meant. */
  function count(track, way, numbers, cellOf) {
    const changes = {};
    let [last, number] = [track[0], numbers[track[0]]];
    let [from, passed] = [last, 0];
    for (const cell of track.slice(1)) {
      const next = number + way;
      const isOpen = layer.isFree(cell) && !(cell in numbers) && !(cell in changes);
      if (isOpen && layer.values.includes(next) && !cellOf.has(next)) changes[cell] = next;
      else if (numbers[cell] === next) from = cell;
      else break;
      [last, number, passed] = [cell, next, passed + 1];
    }
    const ahead = [...cellOf.keys()].map((known) => (known - number) * way).filter((gap) => gap > 0);
    if (ahead.length === 0) return { changes, ranking: [passed, 1, 0, -Infinity] };
    const gap = Math.min(...ahead);
    const stepsTo = stepsFrom(cellOf.get(number + gap * way), numbers);
    const slack = gap - stepsTo(last);
    return { changes, ranking: [passed, Number(slack >= 0), stepsTo(from) - stepsTo(last), -slack] };
  }

  /** The way that gets farthest; then one that can reach its next number; then the one that it heads for. */
  function changesBy({ points }) {
    const numbers = { ...puzzle.givens, ...board.marks };
    const track = retracted(stations(points), isStep);
    if (!Number.isInteger(numbers[track[0]])) return { changes: {} };
    const placed = Object.entries(numbers).filter(([, number]) => Number.isInteger(number));
    const cellOf = new Map(placed.map(([key, number]) => [number, siteOf(key)]));
    const [up, down] = [1, -1].map((way) => count(track, way, numbers, cellOf));
    const decisive = up.ranking.findIndex((rank, index) => rank !== down.ranking[index]);
    return down.ranking[decisive] > up.ranking[decisive] ? down : up;
  }

  return {
    ...typed,
    help: `${typed.help} Or drag from any number to count on from it, up or down.`,
    changesBy,
  };
}
