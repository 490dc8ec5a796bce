// Keeps one whole release of the page, and serves the page from that alone.
//
// The service puts two constants in front of this text. RELEASE names the release, and ASSETS has
// the address of each of its files but the page itself.

/* global RELEASE, ASSETS */

const { scope } = self.registration;
// Several services may share an origin, each under its own prefix.
const PREFIX = `little-forty ${scope} `;
const CACHE = PREFIX + RELEASE;
const FILES = [scope, ...ASSETS.map((name) => scope + name)];

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));
self.addEventListener("activate", (event) => event.waitUntil(removeOtherReleases()));
// A page asks for this once it has loaded all its files, and every tab then reloads.
self.addEventListener("message", (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener("fetch", (event) => {
  const { origin, pathname, searchParams } = new URL(event.request.url);
  const address = origin + pathname;
  // With `login`, the page is looking for a proxy's login page.
  if (event.request.method === "GET" && FILES.includes(address) && !searchParams.has("login"))
    event.respondWith(stored(address, event));
});

/** All or nothing. After a failure, the browser tries again at a later visit. */
async function storeRelease() {
  const answers = await Promise.all(FILES.map(fetchFile));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((address, index) => cache.put(address, answers[index])));
}

/**
 * Rejects another release's file, as during an upgrade, and a proxy's or a hotspot's own page. It
 * compares no digest, since a proxy may add to the page or shorten a script.
 */
async function fetchFile(address) {
  const answer = await fetch(address, { redirect: "error" });
  // Read at once, or unread answers could hold every connection.
  const text = await answer.clone().text();
  const isHtml = answer.headers.get("Content-Type")?.startsWith("text/html");
  if (answer.ok && (address === scope ? text.includes(RELEASE) : !isHtml)) return answer;
  throw new Error(`${address} is not of release ${RELEASE}.`);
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
