// What a tab remembers of each page that it has shown, for Back and for a reload.
import { hrefOf } from "./address.js";

/** @typedef {{scrolled?: number, reply?: string}} Memory */

const REPLY = "main > .reply";

history.scrollRestoration = "manual";

/** @returns {Memory} */
export function recall() {
  return history.state || {};
}

export function rememberScroll() {
  if (scrollY !== (recall().scrolled || 0)) history.replaceState({ ...recall(), scrolled: scrollY }, "");
}

/** @param {Address} address where the page on show is now to be found */
export function amendHistory(address) {
  history.replaceState(recall(), "", hrefOf(address));
}

/**
 * @param {Address} address
 * @param {HTMLElement} body the page that is about to be shown there
 */
export function enterInHistory(address, body) {
  const reply = body.querySelector(REPLY);
  const isHere = new URL(hrefOf(address), location.href).search === location.search;
  rememberScroll();
  history[isHere ? "replaceState" : "pushState"]({ reply: reply && reply.outerHTML }, "", hrefOf(address));
}

/**
 * The desk forgets its replies when its worker goes, as it does at a reload.
 * @param {HTMLElement} body
 */
export function restoreReply(body) {
  const { reply } = recall();
  const main = body.querySelector("main");
  if (!reply || !main || body.querySelector(REPLY)) return;
  const heading = main.querySelector(":scope > .heading");
  if (heading) heading.insertAdjacentHTML("afterend", reply);
  else main.insertAdjacentHTML("afterbegin", reply);
}
