// The player's tool, put together from the gestures of a puzzle's layers.
//
// A gesture is a tool whose strokes are pure: changesBy(stroke) gives the changes that one would make, and the
// sketch of it, if any. Its `help` says how to use it. In a puzzle with two layers, each says if it takes(stroke).

import { counting } from "./gestures/counting.js";
import { cycling } from "./gestures/cycling.js";
import { lines } from "./gestures/lines.js";
import { rectangles } from "./gestures/rectangles.js";
import { typing } from "./gestures/typing.js";

const GESTURES = { cycle: cycling, type: typing, count: counting, line: lines, region: rectangles };
const FLIP = "x";

export function playingTool(board) {
  const gestures = board.puzzle.layers.map((layer) => GESTURES[layer.gesture](board, layer)).reverse();
  const [main] = gestures;
  let isFlipped = false; // a finger has no right button

  function outcome(stroke) {
    const gesture = gestures.find((each) => each.takes?.(stroke) ?? true) ?? main;
    return (
      gesture.changesBy?.({ ...stroke, isSecondary: stroke.isSecondary !== isFlipped }) ?? { changes: {} }
    );
  }

  function drag(stroke) {
    const { changes, sketch } = outcome(stroke);
    board.preview(changes, sketch);
  }

  function flip({ key }) {
    if (key !== FLIP || !main.secondary) return false;
    isFlipped = !isFlipped;
    board.announce("keys");
    return true;
  }

  return {
    help: gestures.map(({ help }) => help).join(" "),
    types: gestures.some(({ types }) => types),
    dims: true,
    spots: main.spots,
    drag: gestures.some(({ changesBy }) => changesBy) ? drag : undefined,
    release(stroke) {
      const { changes, remark } = outcome(stroke);
      if (remark) board.announce("remark", remark);
      board.move(changes);
    },
    key: (event) => gestures.some((gesture) => gesture.key(event)) || flip(event),
    keys: () => [
      ...gestures.flatMap((gesture) => gesture.keys?.() ?? []),
      ...(main.secondary ? [{ key: FLIP, label: main.secondary, isPressed: isFlipped }] : []),
    ],
    rest: () => gestures.forEach((gesture) => gesture.rest?.()),
  };
}
