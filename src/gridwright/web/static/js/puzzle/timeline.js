// A JSON value with its undo history. A timeline is {now, past, future}, and is itself plain JSON.
//
// Each step of the past or the future is a list of [path, value] to set. A path alone means to delete.

const MOST_CHARACTERS = 200_000; // of history, as JSON: about 10,000 moves

export const begun = (now) => ({ now, past: [], future: [] });

/** The same timeline if `next` is no different. */
export function advanced(timeline, next) {
  const back = [...differences(next, timeline.now)];
  return back.length === 0 ? timeline : { now: next, past: latest([...timeline.past, back]), future: [] };
}

export const undone = (timeline) => travelled(timeline, "past", "future");
export const redone = (timeline) => travelled(timeline, "future", "past");

export const isUntouched = ({ past, future }) => past.length + future.length === 0;

function travelled(timeline, from, to) {
  if (timeline[from].length === 0) return timeline;
  const now = patched(timeline.now, timeline[from].at(-1));
  return {
    now,
    [from]: timeline[from].slice(0, -1),
    [to]: [...timeline[to], [...differences(now, timeline.now)]],
  };
}

const isNested = (value) => typeof value === "object" && value !== null;

function* differences(from, to, path = []) {
  if (from === to) return;
  if (!isNested(from) || !isNested(to) || from.length !== to.length)
    return yield to === undefined ? [path] : [path, to];
  for (const key of Object.keys({ ...from, ...to })) yield* differences(from[key], to[key], [...path, key]);
}

function patched(original, step) {
  const copy = structuredClone(original);
  for (const [path, value] of step) {
    const holder = path.slice(0, -1).reduce((outer, key) => outer[key], copy);
    if (value === undefined) delete holder[path.at(-1)];
    else holder[path.at(-1)] = value;
  }
  return copy;
}

/** The last step stays whatever its size. */
function latest(steps) {
  let size = 0;
  const firstLeftOut = steps.findLastIndex((step) => (size += JSON.stringify(step).length) > MOST_CHARACTERS);
  return steps.slice(Math.min(firstLeftOut + 1, steps.length - 1));
}
