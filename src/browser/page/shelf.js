// What this edition adds to the desk's welcome: the stored campaigns, and a way to open a file.
import { firstPage, hrefOf } from "./address.js";
import { filingWords } from "./bar.js";
import { ask, button, element } from "./elements.js";
import { openFile } from "./opening.js";
import { PICKER, downloadCopy, isFiled, wasDismissed } from "./saving.js";
import * as store from "./store.js";

/**
 * Does some work in its turn, and then shows the campaign that it names, or else the shelf again.
 * @typedef {(work: () => Promise<string | void>) => void} Act
 */

const NOTICES = /** @type {HTMLTemplateElement} */ (document.getElementById("notices")).content;

/** @param {Entry} entry */
async function remove(entry) {
  const loss = isFiled(entry)
    ? "Your files are left alone. Make sure that you still have the latest."
    : "It has changes that no file has, and they would be lost for good.";
  const question = `Remove “${entry.name}”, at turn ${entry.turn}, from this browser? ${loss}`;
  if (await ask(question, { safe: "Keep it", bold: "Remove it" })) await store.remove(entry);
}

/**
 * @param {Entry} entry
 * @param {Act} act
 */
function makeRow(entry, act) {
  const when = new Date(entry.changedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return element("li", {},
    element("div", {},
      element("a", { href: hrefOf(firstPage(entry.id)) }, entry.name),
      element("small", {}, `Turn ${entry.turn} · ${entry.date} · kept here ${when}`),
      element("small", { className: isFiled(entry) ? "" : "unfiled" }, filingWords(entry))),
    button("Download a copy", () => act(() => downloadCopy(entry.id))),
    button("Remove", () => act(() => remove(entry))));
}

/** @param {Act} act */
function makeOpener(act) {
  const input = element("input", { type: "file", hidden: true });
  input.onchange = () => {
    const [file] = input.files || [];
    if (file) act(() => openFile(file));
  };
  const pick = async () => {
    if (!window.showOpenFilePicker) return input.click();
    try {
      const [handle] = await window.showOpenFilePicker(PICKER);
      act(async () => openFile(await handle.getFile(), handle));
    } catch (error) {
      if (!wasDismissed(error)) input.click();
    }
  };
  return element("p", { className: "opener" }, button("Open a saved campaign", pick), input,
    element("small", {}, "Browsers clear their stores, some within a week. Your own file is what lasts."));
}

/**
 * @param {HTMLElement} body
 * @param {Entry[]} entries
 * @param {Act} act
 */
export function addShelf(body, entries, act) {
  const desk = body.querySelector(".desk");
  if (!desk) return;
  const shelf = element("section", { className: "edition shelf panel" },
    element("h2", {}, entries.length > 0 ? "Your campaigns" : "Carry on"),
    element("ul", {}, ...entries.map(entry => makeRow(entry, act))),
    makeOpener(act));
  desk.before(shelf);
  desk.after(NOTICES.cloneNode(true));
}
