// Hands IndexedDB to Python, as texts by key. page/browser/storage.py is its only user.
import { createStore, promisifyRequest } from "idb-keyval";

let store;

async function transact(mode, work) {
  try {
    return await (store ??= createStore(document.documentElement.dataset.storagePrefix, "kept"))(mode, work);
  } catch (error) {
    store = undefined; // Safari drops connections, and the next call then needs a new one.
    throw error ?? new Error("The transaction was aborted.");
  }
}

export const database = {
  read: (first, last) =>
    transact("readonly", (kept) => {
      const range = IDBKeyRange.bound(first, last);
      return Promise.all([kept.getAllKeys(range), kept.getAll(range)].map(promisifyRequest));
    }),

  readEach: (keys) => transact("readonly", (kept) => Promise.all(keys.map((key) => promisifyRequest(kept.get(key))))),

  // As JSON, because Python reads one long text much sooner than thousands of short ones.
  keys: (first, last) =>
    transact("readonly", (kept) => promisifyRequest(kept.getAllKeys(IDBKeyRange.bound(first, last))).then(JSON.stringify)),

  count: (first, last) => transact("readonly", (kept) => promisifyRequest(kept.count(IDBKeyRange.bound(first, last)))),

  // One transaction, so that all the changes are made or none. A key without a text is deleted.
  write: (changes) =>
    transact("readwrite", (kept) => {
      try {
        for (const [key, text] of changes) text === undefined ? kept.delete(key) : kept.put(text, key);
      } catch (error) {
        kept.transaction.abort();
        throw error;
      }
      return promisifyRequest(kept.transaction);
    }),
};

// Opening it is the slow part, and can be done while Python loads.
database.count("", "").catch(() => {});
