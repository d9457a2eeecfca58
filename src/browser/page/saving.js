// Getting a campaign out of the browser and into the umpire's own file.
import { BLOCK_BYTES } from "../blocks.js";
import { element } from "./elements.js";
import { messageOf, notify } from "./news.js";
import * as store from "./store.js";

/** A browser may ask where to put a download, and read it only then. */
const DOWNLOAD_LASTS_MS = 10 * 60 * 1000;
const MOST_NAME_CHARS = 50;

/** With an id, the browser comes back to the same folder. */
export const PICKER = {
  id: "mudmarch",
  types: [{ description: "Mudmarch campaign", accept: { "application/vnd.sqlite3": [".db"] } }],
};

/** @param {Entry} entry */
export function isFiled({ filed, revision }) {
  return filed !== undefined && filed.revision === revision;
}

/** @param {File} file */
export function stampOf(file) {
  return `${file.size} ${file.lastModified}`;
}

/**
 * For a file picker that was closed with nothing picked.
 * @param {unknown} error
 */
export function wasDismissed(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {Summary} campaign */
function plainName({ name }) {
  const words = name.replace(/[\p{C}/\\:*?"<>|~.\s]+/gu, " ");
  return [...words].slice(0, MOST_NAME_CHARS).join("").trim() || "Campaign";
}

/**
 * @param {string} fileName
 * @param {Uint8Array[]} pieces
 */
export function download(fileName, pieces) {
  const href = URL.createObjectURL(new Blob(pieces, { type: "application/octet-stream" }));
  element("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LASTS_MS);
}

/**
 * Whether a file is named for one turn, and so should stay as that turn left it.
 * @param {string} fileName
 */
export function isCopyOfTurn(fileName) {
  return /turn[ -]\d/.test(fileName);
}

/**
 * The time in its name tells which copy is the latest, after a result or an undo.
 * @param {Summary} campaign
 * @param {Patch} whole
 */
export function downloadCampaign(campaign, whole) {
  const now = new Date().toLocaleString("sv").replace(/:/g, "."); // Sweden writes the year first
  const fileName = `${plainName(campaign)} - turn ${campaign.turn} - ${now}.db`;
  download(fileName, whole.blocks.map(block => block.bytes));
  return fileName;
}

/**
 * @param {string} id
 * @param {number} since
 */
async function readStored(id, since) {
  const stored = await store.read(id, since);
  if (!stored) throw new Error("This browser no longer has that campaign.");
  return stored;
}

/**
 * It needs no engine, and so works whatever release stored the campaign.
 * @param {string} id
 */
export async function downloadCopy(id) {
  const { entry, patch } = await readStored(id, 0);
  const fileName = downloadCampaign(entry, patch);
  await store.note(id, { filed: { revision: entry.revision, fileName, how: "downloaded" } });
}

/**
 * The browser writes to a copy, and swaps it in at the end, so the file is never half written.
 * @param {string} id
 * @param {Link} link
 */
async function writeThrough(id, { handle, revision, stamp }) {
  if (await handle.requestPermission({ mode: "readwrite" }) !== "granted") {
    throw new Error("The browser was not given leave to.");
  }
  if (stampOf(await handle.getFile()) !== stamp) {
    throw new Error("Something else has changed it, so it is left as it is.");
  }
  const { entry, patch } = await readStored(id, revision);
  const draft = await handle.createWritable({ keepExistingData: revision > 0 });
  for (const { index, bytes } of patch.blocks) {
    await draft.write({ type: "write", position: index * BLOCK_BYTES, data: bytes });
  }
  await draft.truncate(patch.size);
  await draft.close();
  await store.note(id, {
    filed: { revision: entry.revision, fileName: handle.name, how: "written" },
    link: { handle, revision: entry.revision, stamp: stampOf(await handle.getFile()) },
  });
}

/**
 * Brings the campaign's linked file up to date. One that fails is unlinked. Tabs take turns.
 * @param {string} id
 * @returns {Promise<boolean>} whether there is such a file, and it now has everything
 */
function updateLinkedFile(id) {
  return navigator.locks.request(`mudmarch-${id}`, async () => {
    const entry = await store.find(id);
    if (!entry || !entry.link) return false;
    try {
      if (entry.link.revision !== entry.revision) await writeThrough(id, entry.link);
      return true;
    } catch (error) {
      notify(`“${entry.link.handle.name}” could not be written. ${messageOf(error)} ` +
        "Press “Save to a file” to choose where the campaign is kept.");
      await store.note(id, { link: undefined });
      return false;
    }
  });
}

/**
 * @param {Entry} entry as a change has left it
 * @param {boolean} milestone
 */
export async function fileChange({ id, link }, milestone) {
  const written = link && await updateLinkedFile(id);
  if (milestone && !written) await downloadCopy(id);
}

/**
 * Where the browser allows it, the umpire picks a file, which takes every change from then on.
 * @param {Entry} entry
 */
export async function saveToFile(entry) {
  if (!window.showSaveFilePicker) return downloadCopy(entry.id);
  try {
    const handle = await window.showSaveFilePicker({ ...PICKER, suggestedName: `${plainName(entry)}.db` });
    await store.note(entry.id, { link: { handle, revision: 0, stamp: stampOf(await handle.getFile()) } });
  } catch (error) {
    return wasDismissed(error) ? undefined : downloadCopy(entry.id);
  }
  if (!await updateLinkedFile(entry.id)) await downloadCopy(entry.id);
}
