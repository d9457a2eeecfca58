// Putting one of the desk's pages on the screen, as a browser would if it had been served.
/* global PAGE_SCRIPTS, EDITION_CSS */
import { follow, hrefOf } from "./address.js";
import { button, element } from "./elements.js";

const deskStyle = new CSSStyleSheet();
const editionStyle = new CSSStyleSheet();
editionStyle.replaceSync(EDITION_CSS);
document.adoptedStyleSheets = [deskStyle, editionStyle];

// The document outlasts its pages, so what their scripts listen for must be ended with them.
let pageLife = new AbortController();
/** @type {EventTarget["addEventListener"]} */
document.addEventListener = (type, listener, options) => {
  const given = typeof options === "object" ? options : { capture: options };
  EventTarget.prototype.addEventListener.call(document, type, listener, { ...given, signal: pageLife.signal });
};

/** @param {Answer} answer */
function textOf({ body }) {
  const decoder = new TextDecoder();
  return body.map(piece => decoder.decode(piece, { stream: true })).join("");
}

export function hasDeskStyle() {
  return deskStyle.cssRules.length > 0;
}

/** @param {Answer} stylesheet */
export function setDeskStyle(stylesheet) {
  deskStyle.replaceSync(textOf(stylesheet));
}

/**
 * Text for a chat. It needs its own way back, since an installed copy has no browser round it.
 * @param {string} text
 */
function pageOfText(text) {
  const page = document.implementation.createHTMLDocument("Mudmarch");
  const shown = element("pre", { className: "edition" }, text);
  const copy = button("Copy it", () => {
    /** @type {Selection} */ (getSelection()).selectAllChildren(shown);
    if (document.execCommand("copy")) copy.textContent = "Copied";
  });
  page.body.className = "site";
  page.body.append(element("nav", { className: "desk-bar screen-only" }, button("Back", () => history.back()), copy),
    element("main", {}, shown));
  return page;
}

/**
 * Each link gets a real address, so that it can be opened in another window too.
 * @param {Answer} answer
 * @param {Address} address
 */
export function pageOf(answer, address) {
  if (!answer.type.startsWith("text/html")) return pageOfText(textOf(answer));
  const page = new DOMParser().parseFromString(textOf(answer), "text/html");
  for (const link of page.querySelectorAll("a[href]")) {
    const href = link.getAttribute("href") || "";
    if (!/^(#|[a-z]+:)/.test(href)) link.setAttribute("href", hrefOf(follow(address, href)));
  }
  return page;
}

/**
 * The desk's scripts were packed into this file, and no others are ever run.
 * @param {Document} page
 */
function takeScripts(page) {
  return [...page.scripts].flatMap(script => {
    script.remove();
    return PAGE_SCRIPTS[(script.getAttribute("src") || "").replace("/", "")] || [];
  });
}

/**
 * @param {Document} page
 * @param {number} [scrolled] how far down it was when it was last seen
 */
export function showPage(page, scrolled) {
  const scripts = takeScripts(page);
  pageLife.abort();
  pageLife = new AbortController();
  document.title = page.title;
  document.body = page.body;
  scrollTo(0, scrolled || 0);
  const wanted = document.querySelector("[autofocus]") || document.getElementById(location.hash.slice(1));
  if (wanted instanceof HTMLElement && scrolled === undefined) {
    wanted.scrollIntoView({ block: "nearest" });
    wanted.focus();
  }
  for (const script of scripts) script();
}
