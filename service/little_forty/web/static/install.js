// Starts the service worker, and moves on to a new release of the page. Where a browser allows no
// worker, as on plain HTTP, the page works without.

/** @import { Notice } from "./panels/messages.js" */

import { client } from "./session.js";

const SCRIPT = "service-worker.js";

/** @type {ServiceWorker | null} A new release that is stored whole. */
let waiting = null;

/** @param {() => void} onRelease Called when a new release is ready. */
export async function install(onRelease) {
  const workers = navigator.serviceWorker;
  // A browser that forbids storage refuses the worker too, and so does one with no network.
  const registration = await workers?.register(scriptAddress()).catch(() => null);
  if (!registration) return;
  // The client stores every move, and with `close` the time as well.
  workers.addEventListener("controllerchange", () => client.close().then(() => location.reload()));
  // The page has only just opened, so a reload interrupts nothing.
  registration.waiting?.postMessage({ isAsked: false });

  const note = () => {
    waiting = workers.controller && registration.waiting;
    onRelease();
  };
  const watch = () => registration.installing?.addEventListener("statechange", note);
  registration.addEventListener("updatefound", watch);
  watch();
  note();
  // An installed app may not be opened afresh for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** @returns {Notice | undefined} */
export function releaseNotice() {
  if (!waiting) return;
  const update = () => waiting?.postMessage({ isAsked: true });
  return { text: "A new version is ready. Your game is kept.", actions: { Update: update } };
}

/**
 * Where the browser has Trusted Types, it takes a script's address only from a policy.
 * @returns {string}
 */
function scriptAddress() {
  const types = Reflect.get(window, "trustedTypes");
  const policy = types?.createPolicy("service-worker", { createScriptURL: () => SCRIPT });
  return policy?.createScriptURL(SCRIPT) ?? SCRIPT;
}
