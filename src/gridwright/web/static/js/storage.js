// What survives a reload. A browser may refuse to keep it, and the studio works on without.

const FORMAT = 1;

export function recall(name) {
  try {
    const record = JSON.parse(localStorage.getItem(`gridwright.${name}`));
    return record?.format === FORMAT ? record : {};
  } catch {
    return {};
  }
}

/** Returns whether there was room. */
export function remember(name, record) {
  try {
    localStorage.setItem(`gridwright.${name}`, JSON.stringify({ ...record, format: FORMAT }));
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
