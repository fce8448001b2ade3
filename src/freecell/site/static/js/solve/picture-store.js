// Keeps the latest few pictures in the browser, for a tab that is reloaded. A draft holds only a
// picture's id and its reading, so where this fails the board is still there.

const [DATABASE, SHELF, MOST_KEPT] = ["freecell-pictures", "pictures", 10];

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @template T @param {(shelf: IDBObjectStore) => Promise<T>} use */
async function withShelf(use) {
  let database;
  try {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF);
    database = await resultOf(opening);
    return await use(database.transaction(SHELF, "readwrite").objectStore(SHELF));
  } catch {
    return null; // storage is switched off, or full
  } finally {
    database?.close();
  }
}

/** Ids sort by age. */
export const newPictureId = () => `${Date.now()}-${Math.random().toString(36).slice(2)}`;

/** @param {string} id @param {Blob} file */
export async function storePicture(id, file) {
  const bytes = await file.arrayBuffer(); // Safari's private windows store no Blob
  await withShelf(async (shelf) => {
    const ids = await resultOf(shelf.getAllKeys());
    for (const old of ids.slice(0, 1 - MOST_KEPT)) shelf.delete(old);
    await resultOf(shelf.put(bytes, id));
  });
}

/** @param {string} id */
export async function storedPicture(id) {
  const bytes = await withShelf((shelf) => resultOf(shelf.get(id)));
  return bytes ? new Blob([bytes]) : null;
}
