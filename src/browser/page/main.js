// The page's start: it takes over links and forms, which have no server to go to.
import { addressOf, follow } from "./address.js";
import { element } from "./elements.js";
import { rememberScroll } from "./history.js";
import { followHistory, followOtherTab, inTurn, showAgain, visit } from "./navigation.js";
import { onAnnouncement } from "./news.js";

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest('a[href^="?"]');
  const wantsWindow = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || (wantsWindow && !link.hasAttribute("download"))) return;
  event.preventDefault();
  const address = addressOf(new URL(link.getAttribute("href") || "", location.href));
  inTurn(() => visit(address));
}

/** @param {SubmitEvent} event */
function sendForm(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const values = [...new FormData(form)];
  const pressed = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (pressed && pressed.name) values.push([pressed.name, pressed.value]);

  inTurn(async () => {
    if (!form.isConnected) return; // the first click of two has already been answered
    const action = form.getAttribute("action") || "";
    const query = new URLSearchParams(values.map(([name, value]) => [name, String(value)]));
    await (form.getAttribute("method") === "post"
      ? visit(follow(addressOf(location), action), { posted: values })
      : visit(follow(addressOf(location), `${action}?${query}`)));
  });
}

/** A host that was given mudmarch.html alone has neither of these files, and that is no fault. */
function offerToInstall() {
  document.head.append(element("link", { rel: "manifest", href: "mudmarch.webmanifest" }),
    element("link", { rel: "apple-touch-icon", href: "mudmarch-192.png" }));
  navigator.serviceWorker.register("mudmarch-offline.js", { scope: location.pathname }).catch(() => {});
}

addEventListener("click", followLink);
addEventListener("submit", sendForm);
addEventListener("popstate", () => inTurn(followHistory));
addEventListener("beforeunload", rememberScroll);
addEventListener("appinstalled", () => navigator.storage.persist());
onAnnouncement(id => inTurn(() => followOtherTab(id)));
if (location.protocol.startsWith("http") && navigator.serviceWorker) offerToInstall();
inTurn(showAgain);
