// Points on a grid, as [row, column] in cells. Cell [0, 0] reaches from point [0, 0] to point [1, 1].

export const UNIT = 20; // a cell's shorter side in the server's SVG

export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export const centerOf = ([row, column]) => [row + 0.5, column + 0.5];
export const shifted = ([row, column], [down, across]) => [row + down, column + across];
export const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);
export const same = (one, other) => `${one}` === `${other}`;

export const inReadingOrder = (cells) => cells.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);

/** The cell that holds a point, or null off a grid of that size. */
export function cellIn({ rows, columns }, point) {
  const [row, column] = point.map(Math.floor);
  return row >= 0 && column >= 0 && row < rows && column < columns ? [row, column] : null;
}

export const nearest = (points, to) =>
  points.reduce((best, point) => (best && distance(best, to) <= distance(point, to) ? best : point), null);

/** The point that an arrow key leads to: the next one that way, and in line if there is any. */
export function nextToward(points, from, [down, across]) {
  const ahead = (point) => (point[0] - from[0]) * down + (point[1] - from[1]) * across;
  const candidates = points.filter((point) => ahead(point) > 0.01);
  const inLine = candidates.filter((point) => distance(from, point) - ahead(point) < 0.01);
  return nearest(inLine.length > 0 ? inLine : candidates, from) ?? from;
}

/** Points close together along a line, without its start, so that a quick drag skips no cell. */
export function along(from, to) {
  const steps = Math.ceil(distance(from, to) * 5);
  const at = (share) => from.map((start, axis) => start + (to[axis] - start) * share);
  return Array.from({ length: steps }, (_, step) => at((step + 1) / steps));
}

/** SVG path data for whole cells. */
export const squares = (cells) => cells.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join("");

/** The cells of the rectangle that has two cells in opposite corners. */
export function cellsBetween(one, other) {
  const span = (axis) =>
    Array.from({ length: Math.abs(one[axis] - other[axis]) + 1 }, (_, k) => Math.min(one[axis], other[axis]) + k);
  return span(0).flatMap((row) => span(1).map((column) => [row, column]));
}
