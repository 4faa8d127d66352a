// Lines and bridges: a drag draws or erases them, and a click or the other button crosses a segment out.

import { ARROWS, cellsBetween, distance, shifted } from "../../points.js";
import { filled } from "../marks.js";
import { amongJoints, segmentBetween, segmentsAround, segmentsNear } from "../segments.js";
import { hasStayed, retracted, stations } from "../tracks.js";
import { isErasing } from "../typist.js";
import { turned } from "./cycling.js";

const HEART_OF_A_CELL = 0.32; // a tap this near a cell's center is meant for the cell, if it can be marked

export function lines(board, layer) {
  const { puzzle } = board;
  const { rows, columns, line_origin: origin } = puzzle.view;
  const isOnCorners = origin.every(Number.isInteger);
  const isLine = (value) => value !== undefined && value !== layer.blank;
  const isDoubled = layer.values.length > 2;

  function tapped([point], isSecondary) {
    const segment = segmentsNear(puzzle, point).find((each) => layer.isFree(each));
    return filled(layer.tileAt(segment), turned(layer, board.marks[segment], isSecondary));
  }

  function tilesAlong(points) {
    const track = retracted(stations(points, origin).flatMap(withoutJumps));
    const segments = track.slice(1).map((joint, index) => segmentBetween(track[index], joint));
    return [...new Set(segments.filter((each) => layer.isFree(each)).map((each) => layer.tileAt(each)))];
  }

  /** One more line, or none after the most. */
  function added(value) {
    const next = turned(layer, isLine(value) ? value : null);
    return next === layer.blank ? null : next;
  }

  function changesBy({ points, isTap, isSecondary }) {
    const tiles = isTap ? [] : tilesAlong(points);
    if (tiles.length === 0) return { changes: hasStayed(points) ? tapped(points, isSecondary) : {} };
    const first = board.marks[tiles[0][0]];
    const valueOn = ([segment]) => {
      if (!isSecondary) return added(isDoubled ? board.marks[segment] : first);
      return isLine(board.marks[segment]) ? board.marks[segment] : first === layer.blank ? null : layer.blank;
    };
    return { changes: Object.assign({}, ...tiles.map((tile) => filled(tile, valueOn(tile)))) };
  }

  function key({ key, shiftKey }) {
    const around = segmentsAround(puzzle, board.cursor);
    if (isErasing(key)) {
      const sites = Object.values(around).flatMap((segment) => layer.tileAt(segment));
      board.move(filled([...sites, ...(puzzle.cells?.tileAt(board.cell) ?? [])], null));
    } else if (shiftKey && key in ARROWS) {
      board.move(filled(layer.tileAt(around[key]), turned(layer, board.marks[around[key]])));
    } else return false;
    return true;
  }

  return {
    help:
      `Drag to draw a line${isDoubled ? ", again to add one," : ""} and along it to erase it. ` +
      "Right-click, or click once more, to cross a place out. Shift with an arrow key does all three.",
    secondary: "Cross out",
    spots: isOnCorners ? cellsBetween([0, 0], [rows, columns]) : undefined,
    takes({ points }) {
      const joint = amongJoints(puzzle, points[0]).map(Math.round);
      const middle = isOnCorners ? points[0].map((at) => Math.floor(at) + 0.5) : shifted(joint, origin);
      return !puzzle.cells || points.some((point) => distance(point, middle) > HEART_OF_A_CELL);
    },
    changesBy,
    key,
  };
}

/** A stroke that cuts a corner goes round it instead: first across, and then down. */
function withoutJumps(joint, index, joints) {
  const steps = [];
  for (let [row, column] = joints[index - 1] ?? joint; row !== joint[0] || column !== joint[1];) {
    if (column !== joint[1]) column += Math.sign(joint[1] - column);
    else row += Math.sign(joint[0] - row);
    steps.push([row, column]);
  }
  return index === 0 ? [joint] : steps;
}
