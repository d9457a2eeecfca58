// News for the umpire, at the top of the page; and for other tabs, that a campaign has changed.
import { element } from "./elements.js";

const tabs = new BroadcastChannel("mudmarch");

/** @type {HTMLElement[]} */
const waiting = [];

/**
 * It waits for showNotices, since the page is usually about to be replaced.
 * @param {string} words
 */
export function notify(words) {
  if (waiting.some(notice => notice.textContent === words)) return;
  const notice = element("p", { className: "edition notice screen-only", tabIndex: -1 }, words);
  notice.setAttribute("role", "alert");
  waiting.push(notice);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export function showNotices() {
  if (waiting.length === 0) return;
  for (const old of document.querySelectorAll(".edition.notice")) old.remove();
  (document.querySelector("main") || document.body).prepend(...waiting);
  waiting.splice(0)[0].focus();
}

/** @param {string} id */
export function announce(id) {
  tabs.postMessage(id);
}

/** @param {(id: string) => void} listener */
export function onAnnouncement(listener) {
  tabs.onmessage = ({ data }) => listener(data);
}
