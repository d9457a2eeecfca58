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
 * Comes to what `work` does, unless the umpire cancels it first.
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
export function whileWorking(work) {
  label.textContent = "Working…";
  meter.removeAttribute("value");
  return new Promise((resolve, reject) => {
    const cancel = () => reject(new Error("It was cancelled."));
    const timer = setTimeout(() => {
      const dialog = openDialog(label, meter, element("div", {}, button("Cancel", () => dialog.close())));
      dialog.addEventListener("close", cancel);
      work.then(() => dialog.close(), () => dialog.close());
    }, QUIET_MS);
    work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
