// The user's font, kept between visits. It is too large for local storage, so it goes into IndexedDB.

const [DATABASE, STORE, KEY] = ["puzzlesat.1", "files", "font"];

/** Gives nothing where storage is full or switched off. @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} act @returns {Promise<unknown>} */
function inStore(mode, act) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => resolve(opening.result);
  })
    .then((/** @type {IDBDatabase} */ database) => {
      const transaction = database.transaction(STORE, mode);
      const request = act(transaction.objectStore(STORE));
      database.close();
      return new Promise((resolve) => (transaction.oncomplete = transaction.onabort = () => resolve(request.result)));
    })
    .catch(() => undefined);
}

/** @type {Promise<Attachment | undefined> | undefined} */
let kept;

export function keptFont() {
  return (kept ??= inStore("readonly", (store) => store.get(KEY)).then((found) => {
    const { name, base64 } = Object(found);
    return typeof name === "string" && typeof base64 === "string" ? { name, base64 } : undefined;
  }));
}

/** @param {Attachment | undefined} font Without one, the last is forgotten. */
export function keepFont(font) {
  kept = Promise.resolve(font);
  return inStore("readwrite", (store) => (font ? store.put(font, KEY) : store.delete(KEY)));
}
