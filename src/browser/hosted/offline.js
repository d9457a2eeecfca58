// The service worker of a hosted copy. It keeps one whole release, and never touches a campaign.
/* global RELEASE, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// One host may have copies in several folders.
const CACHE_PREFIX = `mudmarch ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

/** If any file fails to come, the last release stays in use. */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(file => new Request(file, { cache: "reload" })));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter(name => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map(name => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  return await caches.match(request, { cacheName: CACHE, ignoreSearch: true }) || fetch(request);
}

worker.addEventListener("install", event => event.waitUntil(keepRelease()));
worker.addEventListener("activate", event => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", event => event.respondWith(answer(event.request)));
