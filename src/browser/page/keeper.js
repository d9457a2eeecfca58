// Keeps the umpire's files up with the store, and says so when they are not. None of this holds
// up a page: it goes on after the reply has been shown.
import { updateBar } from "./bar.js";
import { announce, messageOf, notify, showNotices } from "./news.js";
import { isFiled } from "./saving.js";
import * as store from "./store.js";

/** @type {Set<string>} the campaigns that this tab has seen with changes that no file has */
const unfiled = new Set();
let savesUnderWay = 0;

addEventListener("beforeunload", event => {
  if (unfiled.size === 0) return;
  event.preventDefault();
  event.returnValue = "There are changes that no file has.";
});

/** @param {Entry} entry */
export function showFiling(entry) {
  if (isFiled(entry)) unfiled.delete(entry.id);
  else unfiled.add(entry.id);
  const bar = document.querySelector(`.keeping[data-id="${entry.id}"]`);
  if (bar) updateBar(bar, entry, savesUnderWay > 0);
}

/** @param {Entry[]} entries all that there are */
export function showFilings(entries) {
  unfiled.clear();
  entries.forEach(showFiling);
}

/** @param {string} id */
export async function refreshFiling(id) {
  const entry = await store.find(id);
  if (entry) showFiling(entry);
  return entry;
}

/**
 * @param {Entry} entry
 * @param {(entry: Entry) => Promise<void>} save
 */
export async function keep(entry, save) {
  savesUnderWay++;
  showFiling(entry);
  await save(entry).catch(error => notify(`No file was saved. ${messageOf(error)}`));
  const latest = await store.find(entry.id).catch(() => undefined);
  savesUnderWay--;
  showFiling(latest || entry);
  showNotices();
  announce(entry.id);
}
