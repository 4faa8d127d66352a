// Where lines can run. They join joints: the corners of cells, or their centers. A joint is [row, column],
// counted from the view's `line_origin`.

import { ARROWS, shifted } from "../points.js";

/** A point of the grid, in the units of joints. */
export const amongJoints = ({ view }, [row, column]) => [
  row - view.line_origin[0],
  column - view.line_origin[1],
];

export function segmentBetween(one, other) {
  const direction = one[0] === other[0] ? "horizontal" : "vertical";
  return [Math.min(one[0], other[0]), Math.min(one[1], other[1]), direction];
}

/** The segment that leaves the joint at a point, for each arrow key. */
export function segmentsAround(puzzle, point) {
  const joint = amongJoints(puzzle, point).map(Math.round);
  const leaving = ([arrow, step]) => [arrow, segmentBetween(joint, shifted(joint, step))];
  return Object.fromEntries(Object.entries(ARROWS).map(leaving));
}

/** The segments beside a point, the nearer first. */
export function segmentsNear(puzzle, point) {
  const [y, x] = amongJoints(puzzle, point);
  const level = [Math.round(y), Math.floor(x), "horizontal"];
  const upright = [Math.floor(y), Math.round(x), "vertical"];
  return Math.abs(y - Math.round(y)) < Math.abs(x - Math.round(x)) ? [level, upright] : [upright, level];
}

/** SVG path data for a narrow box around each segment. */
export function sleeves({ view }, segments) {
  const sleeve = ([row, column, direction]) => {
    const [y, x] = shifted([row, column], view.line_origin);
    return direction === "horizontal" ? `M${x} ${y - 0.17}h1v.34h-1z` : `M${x - 0.17} ${y}h.34v1h-.34z`;
  };
  return segments.map(sleeve).join("");
}
