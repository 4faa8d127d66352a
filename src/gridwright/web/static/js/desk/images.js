// The screenshots of puzzles on the shelf, as data URLs. They are in IndexedDB, so as never to crowd out marks.

const STORE = "screenshots";
const held = new Map(); // for a browser that refuses to keep them

const outcome = (target, success) =>
  new Promise((resolve, reject) => {
    target.addEventListener(success, () => resolve(target.result));
    for (const failure of ["error", "abort"]) target.addEventListener(failure, () => reject(target.error));
  });

async function inStore(mode, act) {
  const opening = indexedDB.open("gridwright.desk", 1);
  opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore(STORE));
  const database = await outcome(opening, "success");
  const transaction = database.transaction(STORE, mode);
  const request = act(transaction.objectStore(STORE));
  await outcome(transaction, "complete").finally(() => database.close());
  return request.result;
}

export const keepImage = (id, image) =>
  inStore("readwrite", (store) => store.put(image, id)).catch(() => held.set(id, image));

export const imageOf = async (id) =>
  held.get(id) ?? inStore("readonly", (store) => store.get(id)).catch(() => undefined);

export const dropImage = (id) =>
  inStore("readwrite", (store) => store.delete(id)).catch(() => held.delete(id));
