// The stations that a stroke passes: cells, or the joints of lines.

import { distance, same } from "../points.js";

const REACH = 0.45; // a stroke must come this near a station, so that it can cut corners
const STAY = 0.25; // one that strays no farther was meant as a tap

export const hasStayed = (points) => points.every((point) => distance(point, points[0]) < STAY);

/** The stations stand at whole numbers from `origin`. One that is passed twice in a row is listed once. */
export function stations(points, origin = [0.5, 0.5]) {
  const passed = [];
  for (const [index, [row, column]] of points.entries()) {
    const point = [row - origin[0], column - origin[1]];
    const station = point.map((at) => Math.floor(at + 0.5));
    if ((index === 0 || distance(point, station) < REACH) && !same(station, passed.at(-1)))
      passed.push(station);
  }
  return passed;
}

/** Going back the way that it came takes a track's last station off. `joins` says if one can follow another. */
export function retracted(passed, joins = () => true) {
  const track = passed.slice(0, 1);
  for (const station of passed.slice(1)) {
    if (same(station, track.at(-2))) track.pop();
    else if (!same(station, track.at(-1)) && joins(track.at(-1), station)) track.push(station);
  }
  return track;
}
