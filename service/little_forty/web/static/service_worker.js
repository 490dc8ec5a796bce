// Keeps one whole release of the page, and serves the page from that alone.
//
// The service puts two constants in front of this text. RELEASE names the release, and FILES gives
// the digest of each of its files, by address.

/* global RELEASE, FILES */

const { scope } = self.registration;
// Several services may share an origin, each under its own prefix.
const PREFIX = `little-forty ${scope} `;
const CACHE = PREFIX + RELEASE;

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));
self.addEventListener("activate", (event) => event.waitUntil(removeOtherReleases()));
// A page asks for this once it has loaded all its files, and every tab then reloads.
self.addEventListener("message", (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const name = address.startsWith(scope) && (address.slice(scope.length) || "./");
  if (event.request.method === "GET" && Object.hasOwn(FILES, name))
    event.respondWith(stored(address, event));
});

/**
 * All or nothing. A file of another release, as during an upgrade, or a hotspot's page fails its
 * digest, and the browser tries again at a later visit.
 */
async function storeRelease() {
  const requests = Object.entries(FILES).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function removeOtherReleases() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
}

async function stored(address, event) {
  const file = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // The browser has cleared the cache.
  if (!file && address === scope) event.waitUntil(storeRelease());
  return file ?? fetch(event.request);
}
