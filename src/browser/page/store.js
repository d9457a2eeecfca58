// The browser's store, which guards against crashes. Each function is one transaction.
// Every release must read what earlier ones stored, so fields may be added but not changed.
import { blockCount } from "../blocks.js";

/** @typedef {{entries: IDBObjectStore, blocks: IDBObjectStore}} Tables */

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("mudmarch", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("entries", { keyPath: "id" });
    request.result.createObjectStore("blocks", { keyPath: ["id", "index"] })
      .createIndex("age", ["id", "revision"]);
  };
  const database = await resultOf(request);
  // These come when the store is cleared under an open tab.
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** @param {unknown} cause */
function refusal(cause) {
  if (!(cause instanceof DOMException)) return cause;
  return new Error(cause.name === "QuotaExceededError"
    ? "This browser's store is full. Make room on the disk, or save and then remove a campaign."
    : `This browser would not let Mudmarch use its store (${cause.name}). Allow this page to ` +
      "keep site data, or leave private browsing.");
}

/**
 * It is on the disk by the time that this returns.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(tables: Tables) => Promise<T>} work
 */
async function transact(mode, work) {
  try {
    const database = await (connection = connection || connect());
    const transaction = database.transaction(["entries", "blocks"], mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error || new DOMException("", "AbortError"));
    });
    const tables = { entries: transaction.objectStore("entries"), blocks: transaction.objectStore("blocks") };
    const worked = work(tables).catch(error => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([worked, ended]))[0];
  } catch (error) {
    connection = undefined;
    throw refusal(error);
  }
}

/**
 * @param {string} id
 * @param {number} first
 */
function rangeFrom(id, first) {
  return IDBKeyRange.bound([id, first], [id, Infinity]);
}

/** @returns {Promise<Entry[]>} the latest first */
export async function list() {
  const all = await transact("readonly", ({ entries }) => resultOf(entries.getAll()));
  return all.sort((one, other) => other.changedAt - one.changedAt);
}

/**
 * @param {string} id
 * @returns {Promise<Entry | undefined>}
 */
export function find(id) {
  return transact("readonly", ({ entries }) => resultOf(entries.get(id)));
}

/**
 * A campaign as it is now, and what has changed since a revision. Since 0, that is all of it.
 * @param {string} id
 * @param {number} since
 * @returns {Promise<{entry: Entry, patch: Patch} | undefined>}
 */
export function read(id, since) {
  return transact("readonly", async ({ entries, blocks }) => {
    /** @type {Entry | undefined} */
    const entry = await resultOf(entries.get(id));
    if (!entry) return undefined;
    /** @type {Block[]} */
    const changed = entry.revision === since
      ? [] : await resultOf(blocks.index("age").getAll(rangeFrom(id, since + 1)));
    if (since === 0 && changed.length !== blockCount(entry.size)) {
      throw new Error(`This browser has lost part of “${entry.name}”. Open your saved file instead.`);
    }
    changed.sort((one, other) => one.index - other.index);
    return { entry, patch: { size: entry.size, blocks: changed } };
  });
}

/**
 * @param {Tables} tables
 * @param {Pick<Entry, "id" | "revision" | "filed" | "link">} old
 * @param {Change} change
 * @returns {Entry}
 */
function putChange({ entries, blocks }, old, { patch, summary }) {
  const { id } = old, revision = old.revision + 1;
  const entry = { ...old, ...summary, revision, size: patch.size, changedAt: Date.now() };
  entries.put(entry);
  for (const { index, bytes } of patch.blocks) blocks.put({ id, index, revision, bytes });
  blocks.delete(rangeFrom(id, blockCount(patch.size)));
  return entry;
}

/**
 * Stores a change that was made to `base`. If that is no longer the latest, it is refused: this is
 * what keeps two tabs from writing over each other.
 * @param {Entry} base
 * @param {Change} change
 * @returns {Promise<Entry | undefined>} nothing, if the campaign has gone from the store
 */
export function commit(base, change) {
  return transact("readwrite", async tables => {
    /** @type {Entry | undefined} */
    const old = await resultOf(tables.entries.get(base.id));
    if (old && old.revision !== base.revision) {
      throw new Error("The campaign was changed meanwhile, in another tab. Look, and try again.");
    }
    return old && putChange(tables, old, change);
  });
}

/**
 * Stores a whole file beside the other campaigns, as revision 1.
 * @param {Change} change
 * @param {Pick<Entry, "filed" | "link">} [notes]
 */
export function add(change, notes) {
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map(part => part.toString(36)).join("");
  return transact("readwrite", async tables => putChange(tables, { id, revision: 0, ...notes }, change));
}

/**
 * Records what the umpire's files hold.
 * @param {string} id
 * @param {Pick<Entry, "filed" | "link">} notes
 */
export function note(id, notes) {
  return transact("readwrite", async ({ entries }) => {
    const entry = await resultOf(entries.get(id));
    if (entry) entries.put({ ...entry, ...notes });
  });
}

/**
 * Unless it has changed since `seen` was read.
 * @param {Entry} seen
 */
export function remove({ id, revision }) {
  return transact("readwrite", async ({ entries, blocks }) => {
    const entry = await resultOf(entries.get(id));
    if (entry && entry.revision !== revision) {
      throw new Error("It was not removed, because it has just been changed in another tab.");
    }
    entries.delete(id);
    blocks.delete(rangeFrom(id, 0));
  });
}
