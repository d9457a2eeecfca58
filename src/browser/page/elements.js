// This edition's own bits of page. They are never made from markup, so a name is always text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} words
 * @param {() => unknown} onclick
 */
export function button(words, onclick) {
  return element("button", { type: "button", onclick }, words);
}

/**
 * Shows a box over the page, which removes itself when it is closed.
 * @param {...Node} children
 */
export function openDialog(...children) {
  const dialog = element("dialog", { className: "edition" }, ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Whether the umpire picks `bold`. The other choice has the focus, and is what Escape gives.
 * @param {string} question
 * @param {{safe: string, bold: string}} choices
 * @returns {Promise<boolean>}
 */
export function ask(question, { safe, bold }) {
  return new Promise(resolve => {
    const choices = [safe, bold].map(words => button(words, () => dialog.close(words)));
    const dialog = openDialog(element("p", {}, question), element("div", {}, ...choices));
    dialog.addEventListener("close", () => resolve(dialog.returnValue === bold));
  });
}
