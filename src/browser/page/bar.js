// The strip across the top of every page, which says whether the umpire's file has everything.
import { NO_CAMPAIGN, firstPage, hrefOf } from "./address.js";
import { button, element } from "./elements.js";
import { isFiled } from "./saving.js";

/** @type {Record<Filing["how"], (fileName: string) => string>} */
const FILED_WORDS = {
  opened: fileName => `No changes since “${fileName}” was opened.`,
  written: fileName => `Saved in “${fileName}”.`,
  downloaded: fileName => `Sent to your downloads as “${fileName}”.`,
};

/** @param {Entry} entry */
export function filingWords(entry) {
  if (!entry.filed) return "This campaign is in no file yet.";
  if (isFiled(entry)) return FILED_WORDS[entry.filed.how](entry.filed.fileName);
  return "There are changes that no file has.";
}

/**
 * @param {HTMLElement} body
 * @param {Entry} entry
 * @param {() => void} save
 */
export function addBar(body, entry, save) {
  const bar = element("aside", { className: "edition keeping screen-only", ariaLabel: "Your file" },
    element("span", {}),
    button("Save to a file", save),
    element("a", { href: hrefOf(firstPage(NO_CAMPAIGN)) }, "Your campaigns"));
  bar.dataset.id = entry.id;
  bar.children[0].setAttribute("role", "status");
  updateBar(bar, entry);
  body.insertBefore(bar, body.querySelector(":scope > :not(.skip)"));
}

/**
 * @param {Element} bar
 * @param {Entry} entry
 * @param {boolean} [writing] its file is being brought up to date at this moment
 */
export function updateBar(bar, entry, writing) {
  bar.children[0].textContent = writing ? "Saving…" : filingWords(entry);
  bar.classList.toggle("unfiled", !writing && !isFiled(entry));
}
