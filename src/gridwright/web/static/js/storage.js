// What survives a reload. A browser may refuse to keep it, and the studio works on without.

const FORMAT = 1;

/** Where a record is kept, if not for every tab and for good. */
export const THIS_TAB = "sessionStorage";

export function recall(name, place = "localStorage") {
  try {
    const record = JSON.parse(window[place].getItem(`gridwright.${name}`));
    return record?.format === FORMAT ? record : {};
  } catch {
    return {};
  }
}

/** Returns whether there was room. */
export function remember(name, record, place = "localStorage") {
  try {
    window[place].setItem(`gridwright.${name}`, JSON.stringify({ ...record, format: FORMAT }));
    return true;
  } catch {
    return false;
  }
}

export function forget(name) {
  try {
    localStorage.removeItem(`gridwright.${name}`);
  } catch {
    // Then it keeps nothing anyway.
  }
}

/** The names of all that is remembered. */
export function remembered() {
  try {
    return Object.keys(localStorage).flatMap((key) => key.match(/^gridwright\.(.*)/)?.[1] ?? []);
  } catch {
    return [];
  }
}
