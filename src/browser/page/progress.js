// What long work looks like, and the button that cancels it.
import { button, element, openDialog } from "./elements.js";

const QUIET_MS = 400;

const label = element("p", { id: "doing" });
const meter = element("progress", {});
meter.setAttribute("aria-labelledby", label.id);

/**
 * @param {string} doing
 * @param {number} share
 */
export function showProgress(doing, share) {
  label.textContent = `${doing}…`;
  meter.value = share;
}

/**
 * Covers the page for as long as some work lasts, if that is long enough to notice.
 * @template T
 * @param {string} doing
 * @param {Promise<T>} work
 * @param {() => void} [cancel]
 */
export function whileDoing(doing, work, cancel) {
  label.textContent = `${doing}…`;
  meter.removeAttribute("value");
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const timer = setTimeout(() => {
    dialog = openDialog(label, meter, element("div", {}, cancel ? button("Cancel", cancel) : ""));
    if (cancel) dialog.addEventListener("cancel", cancel);
  }, QUIET_MS);
  return work.finally(() => {
    clearTimeout(timer);
    if (dialog) dialog.close();
  });
}

/**
 * Comes to what `work` does, unless the umpire cancels it first.
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
export function unlessCancelled(work) {
  let cancel = () => {};
  /** @type {Promise<never>} */
  const cancelled = new Promise((_, reject) => (cancel = () => reject(new Error("It was cancelled."))));
  return whileDoing("Working", Promise.race([work, cancelled]), cancel);
}
